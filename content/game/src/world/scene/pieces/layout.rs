//! Every piece of a course at once.

use sockeye_art::Part;
use sockeye_draw::Instance;
use sockeye_rules::Swim;
use sockeye_stages::{Course, PhraseIndex};

use super::easel::{Batch, Easel};
use super::{forks, gate, gold_ring, pose_parts};

/// Measured from the course's start.
pub(in crate::world::scene) struct Layout {
    pub rings: Vec<Instance>,
    pub parts: Vec<(Part, Instance)>,
    pub gate: Option<Instance>,
}

impl Layout {
    pub fn of(course: &Course) -> Self {
        let swim = Swim::new(course.clone());
        let easel = Easel::of_everything(&swim);
        let mut layout = Self { rings: Vec::new(), parts: Vec::new(), gate: gate(&easel) };
        // A batch has room for one view's worth, so each piece gets its own.
        let mut gather = |pose: &dyn Fn(&mut Batch)| {
            let mut batch = Batch::default();
            pose(&mut batch);
            layout.parts.extend(batch.iter());
        };
        gather(&|batch| forks::draw(&easel, batch));
        for index in (0..=course.phrase_at(course.length_m()).0).map(PhraseIndex) {
            for piece in course.phrase(index).pieces.iter().chain(&course.deep_phrase(index).pieces)
            {
                layout.rings.extend(gold_ring(&easel, piece));
                gather(&|batch| pose_parts(&easel, piece, batch));
            }
        }
        layout
    }
}
