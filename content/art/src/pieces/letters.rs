//! Solid capitals, for signs.

use std::sync::LazyLock;

use glam::{Vec2, Vec3, vec3};

use crate::model::Model;
use sockeye_text::{Face, Fonts, Outline};

const TRACKING_EM: f32 = 0.06;
/// More than the longest name in Latin letters has. One of dense kanji is cut short, to fit a mesh.
const MOST_EDGES: usize = 2800;

static FONTS: LazyLock<Fonts> = LazyLock::new(|| Fonts::new(sockeye_words::FONTS));

/// One line of text.
pub(crate) struct Capitals(Vec<Outline>);

impl Capitals {
    /// How far their fronts stand proud.
    pub const DEPTH_EM: f32 = 0.2;

    /// With curves kept to within `tolerance_em`.
    pub fn of(text: &str, tolerance_em: f32) -> Self {
        let letters = FONTS.outlines(Face::Strong, &text.trim().to_uppercase(), tolerance_em);
        let mut edges = 0;
        let fits = |letter: &Outline| {
            edges += letter.edges.len();
            edges <= MOST_EDGES
        };
        Self(letters.into_iter().take_while(fits).collect())
    }

    /// How many straight lines their outlines have.
    pub fn edges(&self) -> usize {
        self.0.iter().map(|letter| letter.edges.len()).sum()
    }

    /// Moves their corners onto a grid, so that their faces take fewer pieces.
    pub fn snap(&mut self, grid_em: f32) {
        for Outline { edges, .. } in &mut self.0 {
            edges
                .as_flattened_mut()
                .iter_mut()
                .for_each(|end| *end = (*end / grid_em).round() * grid_em);
            edges.retain(|[from, to]| from != to);
        }
    }

    pub fn width_em(&self) -> f32 {
        self.0.iter().map(|letter| letter.advance + TRACKING_EM).sum()
    }

    /// Each letter, after how far right of the line's middle its own is.
    pub fn letters(&self) -> impl Iterator<Item = (f32, &Outline)> {
        self.0.iter().scan((TRACKING_EM - self.width_em()) / 2.0, |pen_em, letter| {
            let middle_em = *pen_em + letter.advance / 2.0;
            *pen_em += letter.advance + TRACKING_EM;
            Some((middle_em, letter))
        })
    }
}

fn lift(letter: &Outline, point: Vec2, z: f32) -> Vec3 {
    vec3(point.x - letter.advance / 2.0, point.y, z)
}

impl Model {
    /// The front of a letter, in ems from the middle of its foot, standing proud of Z = 0.
    pub(crate) fn letter_face(&mut self, letter: &Outline) {
        for corners in letter.trapezoids() {
            self.face(&corners.map(|corner| lift(letter, corner, Capitals::DEPTH_EM)));
        }
    }

    /// What joins that to Z = 0.
    pub(crate) fn letter_sides(&mut self, letter: &Outline) {
        for &[from, to] in &letter.edges {
            let corners =
                [(from, Capitals::DEPTH_EM), (to, Capitals::DEPTH_EM), (to, 0.0), (from, 0.0)];
            self.face(&corners.map(|(point, z)| lift(letter, point, z)));
        }
    }
}
