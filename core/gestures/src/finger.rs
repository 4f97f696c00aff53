//! One finger from landing to lifting: settles which of the gestures that begin alike it means.

use arrayvec::ArrayVec;
use glam::Vec2;

use crate::circle::Circle;
use crate::stick::Stick;
use crate::stroke::{Stroke, Strokes};
use crate::swipe::{self, Swipe};
use crate::trail::{Ms, Sample, Trail};
use crate::wiggle::Wiggle;
use crate::{Compass, Kind};

/// A finger unheard of for this long has stopped. One dropped report at 60 Hz is shorter.
const SILENCE: Ms = 40.0;
/// How long a finished swipe waits to see whether it reverses into a wiggle.
const REVERSAL_WAIT: Ms = 55.0;
/// The longest that reversals can hold it back.
const LONGEST_WAIT: Ms = 300.0;
/// From the swipe's setting off. Resting until the next beat is not a grab.
const GRAB_AFTER: Ms = 450.0;
/// A finger that lifts sooner has grabbed if it was still for this long.
const GRAB_HOLD: Ms = 250.0;
const GRAB_DRIFT_MM: f32 = 3.0;

/// The gestures of one step, each with the time it began.
pub(crate) struct Found {
    eight_way: bool,
    pub(crate) gestures: ArrayVec<(Kind, Ms), 4>,
}

impl Found {
    pub(crate) fn new(eight_way: bool) -> Self {
        Self { eight_way, gestures: ArrayVec::new() }
    }

    fn add(&mut self, kind: Kind, began: Ms) {
        if kind.exists(self.eight_way) && !self.gestures.is_full() {
            self.gestures.push((kind, began));
        }
    }
}

/// A finger that has stayed where its eight-way swipe ended.
#[derive(Clone, Copy, Debug)]
struct Hold {
    way: Compass,
    began: Ms,
    since: Sample,
    grabbed: bool,
}

#[derive(Debug)]
pub(crate) struct Finger {
    trail: Trail,
    strokes: Strokes,
    wiggle: Wiggle,
    circle: Circle,
    stick: Stick,
    /// The usual time between reports.
    cadence: Ms,
    last: Option<Swipe>,
    /// A swipe that may yet prove to be the start of a wiggle or a circle.
    doubtful: Option<Swipe>,
    hold: Option<Hold>,
}

impl Finger {
    pub(crate) fn new() -> Self {
        Self {
            trail: Trail::new(),
            strokes: Strokes::default(),
            wiggle: Wiggle::default(),
            circle: Circle::default(),
            stick: Stick::default(),
            cadence: 12.0,
            last: None,
            doubtful: None,
            hold: None,
        }
    }

    pub(crate) fn pull_mm(&self) -> Vec2 {
        self.stick.pull_mm()
    }

    pub(crate) fn moved(&mut self, now: Sample, found: &mut Found) {
        self.bridge_silence(now.at);
        self.trail.push(now);
        if self.hold.is_some_and(|hold| hold.grabbed) {
            self.stick.await_return(now.at);
        }
        self.hold.take_if(|hold| now.mm.distance(hold.since.mm) > GRAB_DRIFT_MM);
        self.stick.follow(now);

        if let Some(began) = self.wiggle.follow(&self.trail)
            && !self.circle.is_going_on()
        {
            found.add(Kind::Wiggle, began);
        }
        if let Some((hand, began)) = self.circle.follow(&self.trail) {
            found.add(Kind::Circle(hand), began);
        }
        if let Some(ended) = self.strokes.follow(&self.trail) {
            self.judge(ended, true, found);
        }
        if let Some(current) = self.strokes.current {
            self.judge(current, false, found);
        }
        if self.wiggle.axis().is_some() || self.circle.is_going_on() {
            (self.doubtful, self.hold) = (None, None);
            self.stick.recentre();
        }
    }

    pub(crate) fn lifted(&mut self, now: Ms, found: &mut Found) {
        self.stop(found);
        self.confirm(found);
        if self.hold.is_some_and(|hold| now - hold.since.at >= GRAB_HOLD) {
            self.grab(found);
        }
    }

    pub(crate) fn deadline(&self) -> Option<Ms> {
        [self.stop_due(), self.confirm_due(), self.grab_due()].into_iter().flatten().reduce(Ms::min)
    }

    /// Deals with what fell due at `deadline`, which is then no longer due.
    pub(crate) fn waited(&mut self, deadline: Ms, found: &mut Found) {
        if self.stop_due() == Some(deadline) {
            self.stop(found);
        } else if self.confirm_due() == Some(deadline) {
            self.confirm(found);
        } else {
            self.grab(found);
        }
    }

    fn stop_due(&self) -> Option<Ms> {
        self.strokes.current.map(|_| self.trail.latest().at + SILENCE)
    }

    fn confirm_due(&self) -> Option<Ms> {
        let ended = self.doubtful?.stroke.to.at;
        let suspected = self.wiggle.suspected_until().filter(|&until| until > ended + 100.0);
        Some(suspected.unwrap_or(ended + REVERSAL_WAIT).min(ended + LONGEST_WAIT))
    }

    fn grab_due(&self) -> Option<Ms> {
        let hold = self.hold.filter(|hold| !hold.grabbed && self.doubtful.is_none())?;
        // A stroke that has just started may be the next swipe.
        let stirring = if self.strokes.current.is_some() { SILENCE } else { 0.0 };
        Some(hold.began + GRAB_AFTER + stirring)
    }

    /// After a silence the finger stayed put until about one report ago; it did not creep.
    fn bridge_silence(&mut self, now: Ms) {
        let last = self.trail.latest();
        if now - last.at < SILENCE {
            self.cadence += 0.25 * ((now - last.at).clamp(4.0, 17.0) - self.cadence);
        } else {
            for before in [SILENCE, self.cadence] {
                self.trail.push(Sample { at: now - before, ..last });
            }
        }
    }

    fn stop(&mut self, found: &mut Found) {
        if let Some(ended) = self.strokes.stop() {
            self.judge(ended, true, found);
        }
    }

    fn confirm(&mut self, found: &mut Found) {
        if let Some(swipe) = self.doubtful.take() {
            found.add(swipe.kind, swipe.began);
        }
    }

    fn grab(&mut self, found: &mut Found) {
        if let Some(hold) = self.hold.as_mut().filter(|hold| !hold.grabbed) {
            hold.grabbed = true;
            found.add(Kind::Grab(hold.way), hold.began);
        }
    }

    fn judge(&mut self, stroke: Stroke, ended: bool, found: &mut Found) {
        if let Some(last) = self.last.as_mut().filter(|last| last.stroke.from.at == stroke.from.at)
        {
            // One stroke is one gesture, however far it goes on.
            (last.stroke, last.rise) = (stroke, stroke.rise(&self.trail));
            return self.stick.discount(&stroke);
        }
        if ended && stroke.is_slowing() && self.last.is_some_and(|last| last.is_undone_by(&stroke))
        {
            // The corner between a return and the next swipe is no part of a circle.
            self.circle.interrupt();
        }
        let Some((kind, is_sure)) = self.classify(&stroke, ended, found.eight_way) else { return };
        let swipe = Swipe::new(kind, stroke, &self.trail);
        let is_flick = matches!(kind, Kind::Flick(_));
        if let Some(last) = self.last {
            // Only the whole of a stroke shows whether it is leisurely enough to be a return.
            let too_soon = last.may_return_by(&swipe) && !ended && !is_flick;
            if too_soon || last.accounts_for(&swipe) {
                return;
            }
        }
        self.confirm(found);
        (self.last, self.hold, self.doubtful) = (Some(swipe), None, Some(swipe));
        self.wiggle.interrupt();
        self.circle.interrupt();
        self.stick.discount(&stroke);
        if is_sure {
            self.confirm(found);
        }
        if let (Kind::Swipe(way), true) = (kind, found.eight_way) {
            self.hold = Some(Hold { way, began: swipe.began, since: stroke.to, grabbed: false });
        }
    }

    /// What `stroke` looks like, and whether that is sure enough to report at once.
    fn classify(&self, stroke: &Stroke, ended: bool, eight_way: bool) -> Option<(Kind, bool)> {
        let (trail, pull_mm) = (&self.trail, self.stick.pull_mm());
        let circling = self.circle.is_suspected();
        if !circling && let Some(flick) = swipe::flick(stroke, trail, pull_mm) {
            return Some((flick, true));
        }
        if self.wiggle.axis().is_some_and(|axis| stroke.is_along(45.0, axis)) {
            return None;
        }
        // A two-way swipe stands in for a button, and cannot wait. An eight-way one is dated instead.
        let is_urgent =
            !eight_way && stroke.length_mm() >= swipe::SURE_MM && !stroke.rebounds(trail);
        if is_urgent && let Some(kind) = swipe::early(stroke, trail, circling) {
            return Some((kind, true));
        }
        if circling || !(ended || is_urgent) {
            return None;
        }
        let kind = swipe::whole(stroke, trail, eight_way)?;
        // After a swipe, it was that and the return, not steering, which moved the finger.
        let was_steering = self.last.is_none_or(|last| stroke.from.at - last.began > GRAB_AFTER);
        let steers = was_steering && swipe::belongs_to_steering(stroke, trail, pull_mm);
        (!steers).then_some((kind, is_urgent))
    }
}
