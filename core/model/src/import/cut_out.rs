//! Turns alpha into shape. A mesh has no texture, so what is clear has to be cut away.

use super::Import;
use super::contour::{self, Lattice};
use super::paint::Face;
use crate::error::Refusal;
use crate::limits;
use crate::triangle::{Triangle, bounds, corners, longest_edge, spread};

/// A face is searched in steps of this share of the model's longest side.
const FINEST_STEP: f32 = 1.0 / 256.0;
/// Steps grow so that a model's faces are searched in about this many places, at most.
const MOST_PLACES: f32 = 2e6;
/// However small a face is, it gets up to this many steps along a side: a leaf is small.
const STEPS_OF_A_LEAF: f32 = 16.0;
/// A bend in an outline is kept if it adds or takes the area of this many square steps,
const LEAST_BEND_STEPS: f32 = 4.0;
/// or this share of its face.
const LEAST_BEND_SHARE: f32 = 1.0 / 32.0;
/// How many times the finest step each cut takes.
const ROUGHNESSES: [f32; 4] = [1.0, 2.0, 4.0, 8.0];
/// A rougher cut is kept only if its area is within this share of the finest one's.
const MOST_AREA_CHANGE: f32 = 0.25;

/// Gathers a model's faces, since how finely each is cut depends on them all.
#[derive(Default)]
pub(super) struct Cutter {
    whole: Vec<Triangle>,
    /// Those that may be clear in places.
    doubtful: Vec<Face>,
    has_clear_faces: bool,
}

#[derive(Clone, Copy)]
struct Fineness {
    step: f32,
    least_steps: f32,
    roughness: f32,
}

impl Cutter {
    pub fn add(&mut self, face: Face) {
        match face.shows_evenly() {
            Some(true) => self.whole.push(face.whole()),
            Some(false) => self.has_clear_faces = true,
            None => self.doubtful.push(face),
        }
    }

    pub fn finish(mut self) -> Result<Import, Refusal> {
        let fineness = self.fineness();
        self.doubtful.retain(|face| {
            let mut verdicts = fineness.lattice(face).places().map(|share| face.shows(share));
            let first = verdicts.next() == Some(true);
            let is_mixed = verdicts.any(|shows| shows != first);
            self.whole.extend((first && !is_mixed).then(|| face.whole()));
            self.has_clear_faces |= !first || is_mixed;
            is_mixed
        });

        let mut cuts = (ROUGHNESSES.into_iter())
            .filter_map(|roughness| self.cut(Fineness { roughness, ..fineness }));
        let finest = cuts.next().unwrap_or_else(|| self.uncut());
        let area = |pieces: &[Triangle]| pieces.iter().map(Triangle::area).sum::<f32>();
        let is_alike = |pieces: &Vec<_>| {
            (area(pieces) - area(&finest)).abs() < MOST_AREA_CHANGE * area(&finest)
        };
        let rougher_pieces = cuts.filter(is_alike).collect();

        let (whole_faces, mut triangles) = (self.whole.len(), self.whole);
        triangles.extend(finest);
        let has_area = |triangle: &Triangle| triangle.normal().abs().max_element() > 1e-18;
        if !triangles.iter().any(has_area) {
            return Err(if self.has_clear_faces { Refusal::Clear } else { Refusal::Flat });
        }
        Ok(Import { triangles, whole_faces, rougher_pieces })
    }

    fn fineness(&self) -> Fineness {
        let faces = || self.doubtful.iter().map(|face| face.corners);
        let [low, high] = bounds(corners(&self.whole).chain(faces().flatten()));
        let room: f32 = faces().map(|corners| longest_edge(corners).powi(2) / 2.0).sum();
        let places_each = MOST_PLACES / self.doubtful.len() as f32;
        Fineness {
            step: (FINEST_STEP * (high - low).max_element()).max((room / MOST_PLACES).sqrt()),
            least_steps: (2.0 * places_each).sqrt().min(STEPS_OF_A_LEAF),
            roughness: 1.0,
        }
    }

    /// What shows of the doubtful faces, if the model can have that many triangles.
    fn cut(&self, fineness: Fineness) -> Option<Vec<Triangle>> {
        let mut pieces = Vec::new();
        for face in &self.doubtful {
            let (lattice, least_bend) = (fineness.lattice(face), fineness.least_bend(face));
            let parts = contour::triangles(lattice, least_bend, |at| face.shows_smoothly(at));
            pieces.extend(parts.into_iter().map(|shares| face.piece(shares)));
            if (self.whole.len() + pieces.len()) as u64 > limits::MAX_TRIANGLES {
                return None;
            }
        }
        Some(pieces)
    }

    /// The doubtful faces that mostly show. With so many, each is too small to need an outline.
    fn uncut(&self) -> Vec<Triangle> {
        let vote = |face: &Face, share| if face.shows(share) { 1 } else { -1 };
        let shows = |face: &&Face| spread(4).map(|share| vote(face, share)).sum::<i32>() >= 0;
        self.doubtful.iter().filter(shows).map(Face::whole).collect()
    }
}

impl Fineness {
    fn lattice(self, face: &Face) -> Lattice {
        let steps = (longest_edge(face.corners) / self.step).max(self.least_steps);
        Lattice::new((steps / self.roughness).ceil() as u16)
    }

    /// As a share of the face's area.
    fn least_bend(self, face: &Face) -> f32 {
        let [a, b, c] = face.corners;
        let area = (b - a).cross(c - a).length() / 2.0;
        let by_steps = LEAST_BEND_STEPS * (self.step * self.roughness).powi(2) / area;
        by_steps.min(LEAST_BEND_SHARE * self.roughness)
    }
}
