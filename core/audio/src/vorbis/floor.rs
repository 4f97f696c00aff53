//! The outline of a block's spectrum: the specification's floor 1.

use super::bits::{Bits, width};
use super::codebook::Codebook;

const MOST_POSTS: usize = 65;
/// The gain of the lowest of the 256 heights. They rise evenly in decibels to 1.
const LEAST_GAIN: f32 = 1.064_986_3e-7;

/// The height at each post that the outline passes through.
pub(super) type Outline = [Option<u8>; MOST_POSTS];

#[derive(Clone)]
struct Class {
    posts: usize,
    /// The book that chooses among `books`, and how many bits of its entry go to each post.
    chooser: Option<usize>,
    choice_bits: usize,
    books: Vec<Option<usize>>,
}

pub(super) struct Floor {
    partitions: Vec<Class>,
    multiplier: i32,
    /// Where each post is.
    places: Vec<i32>,
    /// For each post after the first two, the nearest earlier ones on either side.
    neighbours: Vec<[usize; 2]>,
    left_to_right: Vec<usize>,
    gains: [f32; 256],
}

impl Floor {
    pub(super) fn read(bits: &mut Bits, books: usize) -> Option<Self> {
        (bits.read(16) == 1).then_some(())?;
        let kinds = Vec::from_iter((0..bits.read(5)).map(|_| bits.read(4)));
        let mut classes = Vec::new();
        for _ in 0..kinds.iter().max().map_or(0, |most| most + 1) {
            let (posts, choice_bits) = (bits.read(3) + 1, bits.read(2));
            let chooser = if choice_bits > 0 { Some(bits.index(8, books)?) } else { None };
            let book = |_| Some(bits.index(8, books + 1)?.checked_sub(1));
            let books = (0..1 << choice_bits).map(book).collect::<Option<_>>()?;
            classes.push(Class { posts, chooser, choice_bits, books });
        }
        let partitions = Vec::from_iter(kinds.iter().map(|&kind| classes[kind].clone()));
        let (multiplier, place_bits) = (bits.read(2) as i32 + 1, bits.read(4));
        let mut places = vec![0, 1 << place_bits];
        let inner: usize = partitions.iter().map(|class| class.posts).sum();
        places.extend((0..inner).map(|_| bits.read(place_bits) as i32));

        let mut left_to_right = Vec::from_iter(0..places.len());
        left_to_right.sort_by_key(|&post| places[post]);
        let are_apart = left_to_right.windows(2).all(|pair| places[pair[0]] < places[pair[1]]);
        (are_apart && places.len() <= MOST_POSTS).then_some(())?;
        let neighbours = (2..places.len()).map(|post| {
            let side = |sign: i32| {
                let gaps = (0..post).map(|other| (sign * (places[other] - places[post]), other));
                Some(gaps.filter(|&(gap, _)| gap > 0).min()?.1)
            };
            Some([side(-1)?, side(1)?])
        });
        let neighbours = neighbours.collect::<Option<_>>()?;
        let gains = std::array::from_fn(|height| LEAST_GAIN.powf(1.0 - height as f32 / 255.0));
        Some(Self { partitions, multiplier, places, neighbours, left_to_right, gains })
    }

    /// `None` if the channel is silent in this block.
    pub(super) fn decode(&self, bits: &mut Bits, books: &[Codebook]) -> Option<Outline> {
        bits.flag().then_some(())?;
        let range = [256, 128, 86, 64][self.multiplier as usize - 1];
        let (mut heights, mut outline) = ([0; MOST_POSTS], [None; MOST_POSTS]);
        let scaled = |height: i32| Some((height * self.multiplier).clamp(0, 255) as u8);
        for end in 0..2 {
            heights[end] = bits.read(width(range as usize - 1)) as i32;
            outline[end] = scaled(heights[end]);
        }
        let mut post = 2;
        for class in &self.partitions {
            let mut choices = class.chooser.map_or(Some(0), |book| books[book].entry(bits))?;
            for _ in 0..class.posts {
                let book = class.books[choices & ((1 << class.choice_bits) - 1)];
                choices >>= class.choice_bits;
                let coded = book.map_or(Some(0), |book| books[book].entry(bits))? as i32;

                let [low, high] = self.neighbours[post - 2];
                let rise = (heights[high] - heights[low]) * (self.places[post] - self.places[low]);
                let guess = heights[low] + rise / (self.places[high] - self.places[low]);
                heights[post] = correct(guess, coded, range).clamp(0, range);
                if coded != 0 {
                    for used in [low, high, post] {
                        outline[used] = scaled(heights[used]);
                    }
                }
                post += 1;
            }
        }
        Some(outline)
    }

    /// Scales `spectrum` by straight lines from post to post.
    pub(super) fn apply(&self, outline: &Outline, spectrum: &mut [f32]) {
        let posts = self.left_to_right.iter();
        let mut posts =
            posts.filter_map(|&post| Some((self.places[post] as usize, outline[post]?)));
        let Some((mut from, mut height)) = posts.next() else { return };
        for (to, next) in posts {
            // In fixed point, rounded so as to step exactly where the specification's whole numbers do.
            let pace = (u64::from(next.abs_diff(height)) << 32).div_ceil((to - from) as u64) as i64;
            let (pace, part) = if next < height { (-pace, (1 << 32) - 1) } else { (pace, 0) };
            let mut level = i64::from(height) << 32 | part;
            let end = to.min(spectrum.len());
            for value in &mut spectrum[from.min(end)..end] {
                *value *= self.gains[usize::from((level >> 32) as u8)];
                level += pace;
            }
            (from, height) = (to, next);
        }
        spectrum.iter_mut().skip(from).for_each(|value| *value *= self.gains[usize::from(height)]);
    }
}

/// Corrections go down and up by turns, until there is room on one side only.
fn correct(guess: i32, coded: i32, range: i32) -> i32 {
    let (above, below) = (range - guess, guess);
    match () {
        () if coded == 0 => guess,
        () if coded < 2 * above.min(below) && coded % 2 == 1 => guess - (coded + 1) / 2,
        () if coded < 2 * above.min(below) => guess + coded / 2,
        () if above > below => coded,
        () => range - 1 - coded,
    }
}
