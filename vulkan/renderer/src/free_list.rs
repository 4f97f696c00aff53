use std::ops::Range;

/// Hands out parts of a span, best fit first, without allocating. With a few hundred meshes a list
/// is quick enough, and an allocator with bins would round their sizes up.
#[derive(Debug)]
pub(crate) struct FreeList {
    /// In order, and never touching one another.
    gaps: Vec<Range<u32>>,
}

impl FreeList {
    /// All of `0..length` is free. At most `most_parts` will be out at once.
    pub fn new(length: u32, most_parts: usize) -> Self {
        let mut gaps = Vec::with_capacity(most_parts + 1);
        gaps.extend((length > 0).then_some(0..length));
        Self { gaps }
    }

    pub fn take(&mut self, length: u32) -> Option<Range<u32>> {
        if length == 0 {
            return Some(0..0);
        }
        let (index, gap) = (self.gaps.iter_mut().enumerate())
            .filter(|(_, gap)| gap.end - gap.start >= length)
            .min_by_key(|(_, gap)| gap.end - gap.start)?;
        let part = gap.start..gap.start + length;
        gap.start = part.end;
        if gap.start == gap.end {
            self.gaps.remove(index);
        }
        Some(part)
    }

    pub fn give_back(&mut self, mut part: Range<u32>) {
        if part.is_empty() {
            return;
        }
        let index = self.gaps.partition_point(|gap| gap.start < part.start);
        if self.gaps.get(index).is_some_and(|next| next.start == part.end) {
            part.end = self.gaps.remove(index).end;
        }
        match self.gaps[..index].last_mut() {
            Some(previous) if previous.end == part.start => previous.end = part.end,
            _ => self.gaps.insert(index, part),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn takes_the_tightest_gap() {
        let mut list = FreeList::new(100, 4);
        let parts = [30, 5, 10, 5].map(|length| list.take(length).unwrap());
        list.give_back(parts[0].clone());
        list.give_back(parts[2].clone());
        assert_eq!(list.take(9), Some(35..44));
        assert_eq!(list.take(51), None);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn parts_never_overlap_and_all_comes_back(
            steps in prop::collection::vec((0..90_u32, any::<Option<usize>>()), 0..120),
        ) {
            let mut list = FreeList::new(1000, 120);
            let mut out: Vec<Range<u32>> = Vec::new();
            for (length, release) in steps {
                if let Some(part) = list.take(length) {
                    prop_assert!(part.len() == length as usize && part.end <= 1000);
                    prop_assert!(out.iter().all(|o| o.end <= part.start || part.end <= o.start));
                    out.push(part);
                }
                if let Some(pick) = release.filter(|_| !out.is_empty()) {
                    list.give_back(out.swap_remove(pick % out.len()));
                }
            }
            out.into_iter().for_each(|part| list.give_back(part));
            prop_assert_eq!(list.take(1000), Some(0..1000));
        }
    }
}
