//! From spectra to samples: the inverse MDCT, by way of a Fourier transform a quarter as long.

use std::f64::consts::{FRAC_PI_2, PI};

/// Complex numbers with their parts kept apart, so that loops over them vectorise.
#[derive(Default)]
pub(super) struct Row {
    re: Vec<f32>,
    im: Vec<f32>,
}

impl Row {
    fn turns(count: usize, angle: impl Fn(usize) -> f64) -> Self {
        let turn = |at| (-angle(at) as f32).sin_cos();
        let (im, re) = (0..count).map(turn).unzip();
        Self { re, im }
    }

    fn parts(&self, count: usize) -> (&[f32], &[f32]) {
        (&self.re[..count], &self.im[..count])
    }

    fn parts_mut(&mut self, count: usize) -> (&mut [f32], &mut [f32]) {
        if self.re.len() < count {
            (self.re, self.im) = (vec![0.0; count], vec![0.0; count]);
        }
        (&mut self.re[..count], &mut self.im[..count])
    }
}

/// The tables for one size of block.
pub(super) struct Transform {
    /// How many lines its spectrum has, which is half the block.
    pub(super) lines: usize,
    before: Row,
    stages: Vec<Row>,
    /// The stages leave their results in bit-reversed order.
    order: Vec<u16>,
    after: Row,
    /// The window, from the middle of an overlap outward: where it is high, and where low.
    slopes: [Vec<f32>; 2],
}

impl Transform {
    pub(super) fn new(lines: usize) -> Self {
        let (points, size) = (lines / 2, lines as f64);
        let stage =
            |s| Row::turns(points / 2, |at| 2.0 * PI * (at >> s << s) as f64 / points as f64);
        let slope = |sign: f64| {
            let share = |at| 0.5 + sign * (at as f64 + 0.5) / size;
            (0..points)
                .map(|at| (FRAC_PI_2 * (FRAC_PI_2 * share(at)).sin().powi(2)).sin() as f32)
                .collect()
        };
        Self {
            lines,
            before: Row::turns(points, |at| PI * (at as f64 + 0.25) / size),
            stages: (0..points.ilog2()).map(stage).collect(),
            order: (0..points as u16)
                .map(|at| at.reverse_bits() >> (16 - points.ilog2()))
                .collect(),
            after: Row::turns(points, |at| PI * at as f64 / size),
            slopes: [slope(1.0), slope(-1.0)],
        }
    }

    /// Turns a spectrum into its block, folded in half: a type IV cosine transform.
    pub(super) fn fold(&self, values: &mut [f32], [from, to]: &mut [Row; 2]) {
        let points = self.lines / 2;
        let pairs = &mut values.as_chunks_mut::<2>().0[..points];
        let ((re, im), (cos, sin)) = (from.parts_mut(points), self.before.parts(points));
        for at in 0..points {
            let (a, b) = (pairs[at][0], pairs[points - 1 - at][1]);
            (re[at], im[at]) = (a * cos[at] - b * sin[at], a * sin[at] + b * cos[at]);
        }
        for stage in &self.stages {
            let ((re, im), (to_re, to_im)) = (from.parts(points), to.parts_mut(points));
            butterflies(re, im, stage, to_re.as_chunks_mut().0, to_im.as_chunks_mut().0);
            std::mem::swap(from, to);
        }
        let ((re, im), (cos, sin)) = (from.parts(points), self.after.parts(points));
        for (at, &source) in self.order[..points].iter().enumerate() {
            let (a, b) = (re[usize::from(source)], im[usize::from(source)]);
            pairs[at][0] = a * cos[at] - b * sin[at];
            pairs[points - 1 - at][1] = -(a * sin[at] + b * cos[at]);
        }
    }

    /// Unfolds the samples from the middle of one folded block to the middle of the next. `self` is
    /// for the shorter of the two.
    pub(super) fn overlap(&self, earlier: &[f32], later: &[f32], out: &mut [f32]) {
        let (going, coming) = (&earlier[..earlier.len() / 2], &later[later.len() / 2..]);
        let (left, right) = out.split_at_mut(going.len());
        let shared = self.lines / 2;
        let (left_alone, left) = left.split_at_mut(going.len() - shared);
        let (right, right_alone) = right.split_at_mut(shared);
        let (going, going_alone) = going.split_at(shared);
        let (coming_alone, coming) = coming.split_at(coming.len() - shared);
        let (left, coming) = (&mut left[..shared], &coming[..shared]);
        let (high, low) = (&self.slopes[0][..shared], &self.slopes[1][..shared]);
        for at in 0..shared {
            let (a, b) = (going[at], coming[shared - 1 - at]);
            left[shared - 1 - at] = b * low[at] - a * high[at];
            right[at] = -(a * low[at] + b * high[at]);
        }
        for (out, alone) in [(left_alone, going_alone), (right_alone, coming_alone)] {
            out.iter_mut().zip(alone.iter().rev()).for_each(|(out, value)| *out = -value);
        }
    }
}

/// One stage of Pease's transform, in which every stage reads and writes in the same order.
#[inline(never)]
fn butterflies(
    re: &[f32],
    im: &[f32],
    turns: &Row,
    to_re: &mut [[f32; 2]],
    to_im: &mut [[f32; 2]],
) {
    let half = to_re.len();
    let (re, far_re, im, far_im) =
        (&re[..half], &re[half..][..half], &im[..half], &im[half..][..half]);
    let ((cos, sin), to_im) = (turns.parts(half), &mut to_im[..half]);
    for at in 0..half {
        let (a, b) = (re[at] - far_re[at], im[at] - far_im[at]);
        to_re[at] = [re[at] + far_re[at], a * cos[at] - b * sin[at]];
        to_im[at] = [im[at] + far_im[at], a * sin[at] + b * cos[at]];
    }
}
