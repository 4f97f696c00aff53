//! Where each bar stands in its tune.

use super::notation::STEPS;

/// A stretch of a tune.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// A plain two-step, keys and long bass notes.
    Intro,
    /// A snare roll and a riser, while the bass thins out.
    Build,
    /// Everything.
    Drop,
    /// Pads and the hook over a rim click, with no sub.
    Breakdown,
}

/// One bar of a tune.
#[derive(Clone, Copy)]
pub struct Bar {
    /// Its section.
    pub section: Section,
    /// Bars since the tune began.
    pub number: usize,
    /// Bars since its section began.
    pub done: usize,
    /// Bars of its section that follow it.
    pub left: usize,
}

impl Bar {
    /// Its first sixteenth, counted from the start of the tune.
    pub fn step(self) -> usize {
        self.number * STEPS
    }

    /// How far through its section it starts, from 0 to 1.
    pub fn progress(self) -> f32 {
        self.done as f32 / (self.done + 1 + self.left) as f32
    }

    /// Whether it varies what came before: a drop's second eight bars, and the tune's last.
    pub fn answers(self) -> bool {
        self.section == Section::Drop && (self.done / 8 == 1 || self.number >= 40)
    }

    /// How far open the filters are, from 0 to 1.
    pub fn brightness(self) -> f32 {
        match self.section {
            Section::Intro => 0.25 + 0.2 * self.progress(),
            Section::Build => 0.45 + 0.55 * self.progress(),
            Section::Drop => 1.0,
            Section::Breakdown => 0.5,
        }
    }
}
