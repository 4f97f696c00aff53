//! Judges whether a stroke is a swipe or a flick.

use glam::Vec2;

use crate::stroke::Stroke;
use crate::trail::{Ms, Trail};
use crate::{Compass, Hand, Kind};

const SWIPE_MM: f32 = 8.0;
/// A shorter one may be the first half leg of an upright wiggle, so it is never reported at once.
pub(crate) const SURE_MM: f32 = 9.0;
const SWIPE_MM_S: f32 = 75.0;
const SWIPE_RISE: Ms = 150.0;
const SWIPE_BOW: f32 = 0.22;
/// In two-way mode, a stroke further than this from the vertical is steering.
const UPRIGHT_DEGREES: f32 = 35.0;

/// A stroke this fast, upright and straight is a swipe before it ends.
const EARLY_MM_S: f32 = 160.0;
const EARLY_DEGREES: f32 = 26.0;
/// Wider than any circle that a thumb draws.
const EARLY_RADIUS_MM: f32 = 21.0;
/// No thumb circles this fast, so the stroke need not prove that it is straight.
const OUTRUNS_CIRCLES_MM_S: f32 = 560.0;

const FLICK_MM: f32 = 32.0;
/// From the stick's centre: a reversal of the steering is as long as a flick, but ends nearer.
const FLICK_REACH_MM: f32 = 29.0;
const FLICK_RISE: Ms = 105.0;
const FLICK_DEGREES: f32 = 30.0;

/// A stroke back that sets off this soon after a swipe did is the thumb returning.
const RETURN_WITHIN: Ms = 280.0;
/// Until this long after, so is one that retraces the swipe more slowly.
const SLOW_RETURN_WITHIN: Ms = 1000.0;
const LEISURELY_RISE: Ms = 120.0;
/// The thumb cannot make the same swipe again sooner, though a wiggle can.
const REPEAT_AFTER: Ms = 230.0;

/// A swipe or flick that has been made.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Swipe {
    pub(crate) kind: Kind,
    pub(crate) began: Ms,
    pub(crate) stroke: Stroke,
    pub(crate) rise: Ms,
}

impl Swipe {
    pub(crate) fn new(kind: Kind, stroke: Stroke, trail: &Trail) -> Self {
        Self { kind, began: stroke.set_off(trail), stroke, rise: stroke.rise(trail) }
    }

    /// Whether `next` heads back soon enough that it may be the thumb returning.
    pub(crate) fn may_return_by(&self, next: &Self) -> bool {
        next.stroke.is_within(35.0, -self.stroke.way())
            && next.began - self.began < SLOW_RETURN_WITHIN
    }

    /// Whether `stroke` heads straight back before the next beat.
    pub(crate) fn is_undone_by(&self, stroke: &Stroke) -> bool {
        stroke.is_within(35.0, -self.stroke.way()) && stroke.from.at - self.began < RETURN_WITHIN
    }

    /// Whether `next` is only the aftermath of this one.
    pub(crate) fn accounts_for(&self, next: &Self) -> bool {
        let after = next.began - self.began;
        let retraces = (0.7..1.25).contains(&(next.stroke.length_mm() / self.stroke.length_mm()));
        let leisurely = retraces && next.rise > LEISURELY_RISE.max(1.3 * self.rise);
        after < REPEAT_AFTER && next.stroke.is_along(60.0, self.stroke.way())
            || self.may_return_by(next) && (after < RETURN_WITHIN || leisurely)
    }
}

/// The flick that `stroke` has become, with the finger `pull_mm` from the stick's centre.
pub(crate) fn flick(stroke: &Stroke, trail: &Trail, pull_mm: Vec2) -> Option<Kind> {
    let way = stroke.way();
    (stroke.length_mm() >= FLICK_MM
        && stroke.is_along(FLICK_DEGREES, Vec2::X)
        && pull_mm.x * way.x.signum() >= FLICK_REACH_MM
        && stroke.rise(trail) <= FLICK_RISE
        && stroke.bow(trail) <= SWIPE_BOW)
        .then_some(Kind::Flick(if way.x < 0.0 { Hand::Left } else { Hand::Right }))
}

/// The swipe up or down that `stroke` is sure to be, though it is still at speed.
pub(crate) fn early(stroke: &Stroke, trail: &Trail, circling: bool) -> Option<Kind> {
    let caution = if circling { 2.0 } else { 1.0 };
    let is_straight = || trail.curvature_bound(stroke.from) * EARLY_RADIUS_MM * caution < 1.0;
    (stroke.length_mm() >= SURE_MM * caution
        && stroke.peak_mm_s >= EARLY_MM_S
        && stroke.is_along(EARLY_DEGREES, Vec2::Y)
        && stroke.rise(trail) <= SWIPE_RISE
        && (stroke.mm_s >= OUTRUNS_CIRCLES_MM_S * caution || is_straight()))
    .then(|| upright(stroke))
}

/// The swipe that `stroke` is, now that it is coming to a stop.
pub(crate) fn whole(stroke: &Stroke, trail: &Trail, eight_way: bool) -> Option<Kind> {
    // Steering that goes on through a swipe leans it over.
    let lean = if stroke.branches { UPRIGHT_DEGREES + 5.0 } else { UPRIGHT_DEGREES };
    (stroke.is_slowing()
        && stroke.length_mm() >= SWIPE_MM
        && stroke.peak_mm_s >= SWIPE_MM_S
        && (eight_way || stroke.is_along(lean, Vec2::Y))
        && stroke.rise(trail) <= SWIPE_RISE
        && stroke.bow(trail) <= SWIPE_BOW)
        .then(
            || {
                if eight_way {
                    Kind::Swipe(Compass::nearest(stroke.way()))
                } else {
                    upright(stroke)
                }
            },
        )
}

/// Whether `stroke`, which ends `pull_mm` from the centre, is a piece of a slow drag, or only lets
/// go of or reverses the steering.
pub(crate) fn belongs_to_steering(stroke: &Stroke, trail: &Trail, pull_mm: Vec2) -> bool {
    if stroke.peak_mm_s < EARLY_MM_S && stroke.carries_on(trail) {
        return true;
    }
    let held_mm = pull_mm - (stroke.to.mm - stroke.from.mm);
    stroke.is_along(35.0, Vec2::X)
        && held_mm.x * stroke.way().x < -10.0
        && stroke.rise(trail) > 95.0
}

fn upright(stroke: &Stroke) -> Kind {
    Kind::Swipe(Compass { x: 0, y: stroke.way().y.signum() as i8 })
}
