/// Reads a packet's bits, lowest first. Past its end come zeros.
pub(super) struct Bits<'packet> {
    bytes: &'packet [u8],
    at: usize,
}

impl<'packet> Bits<'packet> {
    pub(super) fn new(bytes: &'packet [u8]) -> Self {
        Self { bytes, at: 0 }
    }

    /// The next 32.
    #[inline]
    pub(super) fn peek(&self) -> u32 {
        let rest = self.bytes.get(self.at / 8..).unwrap_or_default();
        let word = match rest.first_chunk() {
            Some(&word) => u64::from_le_bytes(word),
            None => rest.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
        };
        (word >> (self.at % 8)) as u32
    }

    #[inline]
    pub(super) fn skip(&mut self, count: usize) {
        self.at += count;
    }

    /// Up to 32, as a number.
    pub(super) fn read(&mut self, count: usize) -> usize {
        let value = u64::from(self.peek()) & ((1 << count) - 1);
        self.skip(count);
        value as usize
    }

    pub(super) fn flag(&mut self) -> bool {
        self.read(1) == 1
    }

    /// A number that must be under `limit`.
    pub(super) fn index(&mut self, count: usize, limit: usize) -> Option<usize> {
        Some(self.read(count)).filter(|&index| index < limit)
    }

    /// Whether more has been read than there was.
    #[inline]
    pub(super) fn is_overrun(&self) -> bool {
        self.at > 8 * self.bytes.len()
    }
}

/// How many bits `value` needs.
pub(super) fn width(value: usize) -> usize {
    (usize::BITS - value.leading_zeros()) as usize
}
