//! Huffman codes, and the vectors that they stand for.

use super::bits::{Bits, width};

/// Codes up to this long are found in one step.
const QUICK_BITS: usize = 10;
/// Far more numbers than any encoder puts in a book.
const MOST_VALUES: usize = 1 << 20;

#[derive(Clone, Copy, Default)]
struct Code {
    entry: u16,
    length: u8,
}

pub(super) struct Codebook {
    pub(super) dimensions: usize,
    /// By the next bits. A length of 0 means that the code is longer.
    quick: Box<[Code; 1 << QUICK_BITS]>,
    /// Every code, by its bits from the top down.
    sorted: Vec<(u32, Code)>,
    /// Each entry's vector in turn, if it has vectors.
    values: Vec<f32>,
}

impl Codebook {
    pub(super) fn read(bits: &mut Bits) -> Option<Self> {
        (bits.read(24) == 0x56_4342).then_some(())?;
        let (dimensions, entries) = (bits.read(16), bits.index(24, 1 << 16)?);
        (1..=MOST_VALUES).contains(&(dimensions * entries)).then_some(())?;
        let sorted = assign_codes(&read_lengths(bits, entries)?)?;
        let mut quick = Box::new([Code::default(); 1 << QUICK_BITS]);
        for &(word, code) in sorted.iter().filter(|it| usize::from(it.1.length) <= QUICK_BITS) {
            let slots = quick[word.reverse_bits() as usize..].iter_mut();
            slots.step_by(1 << code.length).for_each(|slot| *slot = code);
        }
        let values = match bits.read(4) {
            0 => Vec::new(),
            1 => read_lattice(bits, dimensions, entries, &sorted)?,
            _ => return None,
        };
        Some(Self { dimensions, quick, sorted, values })
    }

    pub(super) fn has_vectors(&self) -> bool {
        !self.values.is_empty()
    }

    /// The next entry, unless the packet has ended.
    #[inline]
    pub(super) fn entry(&self, bits: &mut Bits) -> Option<usize> {
        let next = bits.peek();
        let mut code = self.quick[next as usize % (1 << QUICK_BITS)];
        if code.length == 0 {
            code = self.search(next.reverse_bits())?;
        }
        bits.skip(code.length.into());
        (!bits.is_overrun()).then_some(code.entry.into())
    }

    #[cold]
    fn search(&self, word: u32) -> Option<Code> {
        let after = self.sorted.partition_point(|&(start, _)| start <= word);
        Some(self.sorted[after.checked_sub(1)?].1)
    }

    /// Adds vectors to `out`, end to end.
    pub(super) fn add_vectors(&self, bits: &mut Bits, out: &mut [f32]) -> Option<()> {
        // With its length known, each of the usual sizes is added in an instruction or two.
        match self.dimensions {
            2 => self.add_vectors_of(2, bits, out),
            4 => self.add_vectors_of(4, bits, out),
            8 => self.add_vectors_of(8, bits, out),
            other => self.add_vectors_of(other, bits, out),
        }
    }

    #[inline(always)]
    fn add_vectors_of(&self, size: usize, bits: &mut Bits, out: &mut [f32]) -> Option<()> {
        for part in out.chunks_exact_mut(size) {
            let from = self.entry(bits)? * size;
            let vector = self.values.get(from..from + size)?;
            part.iter_mut().zip(vector).for_each(|(sum, value)| *sum += value);
        }
        Some(())
    }
}

/// The length of each entry's code; 0 if it has none.
fn read_lengths(bits: &mut Bits, entries: usize) -> Option<Vec<u8>> {
    if !bits.flag() {
        let is_sparse = bits.flag();
        let length = |_| if !is_sparse || bits.flag() { bits.read(5) as u8 + 1 } else { 0 };
        return Some((0..entries).map(length).collect());
    }
    let mut lengths = Vec::new();
    for length in bits.read(5) as u8 + 1..=32 {
        let left = entries - lengths.len();
        lengths.resize(lengths.len() + bits.index(width(left), left + 1)?, length);
        if lengths.len() == entries {
            return Some(lengths);
        }
    }
    None
}

/// Gives each entry in turn the lowest free code of its length.
fn assign_codes(lengths: &[u8]) -> Option<Vec<(u32, Code)>> {
    // The one free branch at each depth of the tree.
    let mut free = [None; 33];
    free[0] = Some(0_u32);
    let mut codes = Vec::new();
    for (entry, &length) in lengths.iter().enumerate().filter(|&(_, &length)| length > 0) {
        let depth = free[..=length.into()].iter().rposition(Option::is_some)?;
        let word = free[depth].take()?;
        for (deeper, branch) in free[..=length.into()].iter_mut().enumerate().skip(depth + 1) {
            *branch = Some(word | 1 << (32 - deeper));
        }
        codes.push((word, Code { entry: entry as u16, length }));
    }
    codes.sort_unstable_by_key(|&(word, _)| word);
    Some(codes)
}

/// Vectors whose parts are the digits of their entry's number.
fn read_lattice(
    bits: &mut Bits,
    dimensions: usize,
    entries: usize,
    used: &[(u32, Code)],
) -> Option<Vec<f32>> {
    let [least, step] = [(); 2].map(|()| {
        let (mantissa, exponent, is_negative) = (bits.read(21), bits.read(10), bits.flag());
        let size = (mantissa as f64 * 2_f64.powi(exponent as i32 - 788)) as f32;
        if is_negative { -size } else { size }
    });
    let (value_bits, accumulates) = (bits.read(4) + 1, bits.flag());
    let fits = |base: &usize| base.checked_pow(dimensions as u32).is_some_and(|all| all <= entries);
    let base = (1..=entries).take_while(fits).last()?;
    let digits = Vec::from_iter((0..base).map(|_| least + step * bits.read(value_bits) as f32));
    let mut values = vec![0.0; entries * dimensions];
    for (_, code) in used {
        let (mut left, mut last) = (usize::from(code.entry), 0.0);
        for value in &mut values[left * dimensions..][..dimensions] {
            *value = digits[left % base] + last;
            (left, last) = (left / base, if accumulates { *value } else { 0.0 });
        }
    }
    Some(values)
}
