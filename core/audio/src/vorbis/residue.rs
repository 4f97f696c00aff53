//! The fine detail of a block's spectrum: the specification's residues 1 and 2.

use std::ops::Range;

use super::bits::Bits;
use super::codebook::Codebook;

const PASSES: usize = 8;

pub(super) struct Residue {
    /// Whether the channels are coded as one, sample about.
    pub(super) is_interleaved: bool,
    coded: Range<usize>,
    partition: usize,
    class_book: usize,
    /// Each class's book in each pass.
    books: Vec<[Option<u8>; PASSES]>,
    passes: usize,
}

impl Residue {
    pub(super) fn read(bits: &mut Bits, all: &[Codebook]) -> Option<Self> {
        let kind = bits.index(16, 3).filter(|&kind| kind > 0)?;
        let (coded, partition) = (bits.read(24)..bits.read(24), bits.read(24) + 1);
        let (classes, class_book) = (bits.read(6) + 1, bits.index(8, all.len())?);
        let used =
            (0..classes).map(|_| bits.read(3) | if bits.flag() { bits.read(5) << 3 } else { 0 });
        let (mut books, mut passes) = (vec![[None; PASSES]; classes], 1);
        for (books, used) in books.iter_mut().zip(Vec::from_iter(used)) {
            for pass in (0..PASSES).filter(|pass| used >> pass & 1 == 1) {
                let book = bits.index(8, all.len())?;
                (all[book].has_vectors() && partition % all[book].dimensions == 0).then_some(())?;
                (books[pass], passes) = (Some(book as u8), passes.max(pass + 1));
            }
        }
        Some(Self { is_interleaved: kind == 2, coded, partition, class_book, books, passes })
    }

    /// Adds to `vectors`, which are of one length. A packet may end early, and then so does this.
    pub(super) fn decode(
        &self,
        bits: &mut Bits,
        all: &[Codebook],
        vectors: &mut [&mut [f32]],
        classes: &mut Vec<u8>,
    ) -> Option<()> {
        let end = self.coded.end.min(vectors.first()?.len());
        let count = end.saturating_sub(self.coded.start) / self.partition;
        let class_book = &all[self.class_book];
        let (group, row) = (class_book.dimensions, count + class_book.dimensions);
        classes.resize(vectors.len() * row, 0);
        for pass in 0..self.passes {
            for first in (0..count).step_by(group) {
                for classes in classes.chunks_exact_mut(row).take_while(|_| pass == 0) {
                    let mut digits = class_book.entry(bits)?;
                    for class in classes[first..][..group].iter_mut().rev() {
                        (*class, digits) =
                            ((digits % self.books.len()) as u8, digits / self.books.len());
                    }
                }
                for partition in first..count.min(first + group) {
                    for (channel, vector) in vectors.iter_mut().enumerate() {
                        let class = usize::from(classes[channel * row + partition]);
                        if let Some(book) = self.books[class][pass] {
                            let from = self.coded.start + partition * self.partition;
                            let part = &mut vector[from..from + self.partition];
                            all[usize::from(book)].add_vectors(bits, part)?;
                        }
                    }
                }
            }
        }
        Some(())
    }
}
