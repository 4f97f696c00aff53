//! The game's end: what to play, and how.

use rtrb::Producer;

use crate::wiring::{Cue, Plan, Settings, Shot};
use crate::{Ambience, Effect, SongTime, Take, Tune};

/// A share from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Level(f32);

impl Level {
    /// None.
    pub const OFF: Self = Self(0.0);
    /// All.
    pub const FULL: Self = Self(1.0);

    /// The nearest level to `share`. What is not a number is off.
    pub const fn new(share: f32) -> Self {
        Self(if share > 0.0 { share.min(1.0) } else { 0.0 })
    }

    /// As a number.
    pub const fn get(self) -> f32 {
        self.0
    }
}

/// The player's volumes. Each is squared, so that a slider sounds even.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    /// The tunes.
    pub music: Level,
    /// Effects and ambience.
    pub effects: Level,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { music: Level::FULL, effects: Level::FULL }
    }
}

/// How things sound. The mixer glides to each change.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mix {
    /// How full the music is: the fill comes in over the first half, and the hook over the second.
    pub flow: Level,
    /// How much of the music's top is taken off.
    pub muffle: Level,
    /// Whether the ambience is the one below the surface.
    pub under_water: bool,
    /// The player's volumes.
    pub volumes: Volumes,
}

/// Tells the mixer what to play. No call waits or allocates, whether or not anything is listening.
pub struct MixerHandle {
    settings: Producer<Settings>,
    shots: Producer<Shot>,
    plans: Producer<Plan>,
    plan: Plan,
    sent: Plan,
    /// The deck of the latest cue.
    deck: usize,
    serial: u32,
    take: u32,
}

impl MixerHandle {
    pub(crate) fn new(
        settings: Producer<Settings>,
        shots: Producer<Shot>,
        plans: Producer<Plan>,
    ) -> Self {
        let (plan, sent) = Default::default();
        Self { settings, shots, plans, plan, sent, deck: 0, serial: 0, take: 0 }
    }

    /// Plays `effect` as soon as can be.
    pub fn play(&mut self, effect: Effect) {
        self.play_from(effect, Level::FULL, 0.0, None);
    }

    /// Plays `effect` at `loudness`, from `pan`, which runs from -1 on the left to 1 on the right.
    /// Given a time `at`, it starts on that sample of the song, if it was asked for soon enough.
    pub fn play_from(&mut self, effect: Effect, loudness: Level, pan: f32, at: Option<SongTime>) {
        log::trace!("effect {}", effect.name());
        let pan = if pan.is_nan() { 0.0 } else { pan };
        let gains = [1.0 - pan, 1.0 + pan].map(|side| loudness.get() * Level::new(side).get());
        // The ring is full only when no device is taking from it.
        let _ = self.shots.push(Shot { effect, at: at.map(SongTime::frame), gains });
    }

    /// Changes to `tune` at `from`, or as soon after as can be, with its first beat at `downbeat`.
    /// Before that beat comes the end of its loop. It replaces a change that is after `now`.
    ///
    /// Asking again for the same tune and downbeat does nothing.
    pub fn change_tune(&mut self, tune: Tune, downbeat: SongTime, from: SongTime, now: SongTime) {
        let (downbeat, latest) = (downbeat.frame(), self.plan.cues[self.deck]);
        if latest.is_some_and(|cue| (cue.tune, cue.downbeat) == (tune, downbeat)) {
            return;
        }
        if latest.is_some_and(|cue| cue.from <= now.frame()) {
            self.deck ^= 1;
        }
        self.serial += 1;
        let cue = Cue { serial: self.serial, take: self.take, tune, downbeat, from: from.frame() };
        self.plan.cues[self.deck] = Some(cue);
    }

    /// Whether any tune has been asked for.
    pub fn has_tune(&self) -> bool {
        self.plan.cues[self.deck].is_some()
    }

    /// Fades over to the sound of another place.
    pub fn set_place(&mut self, place: Ambience) {
        self.plan.place = Some(place);
    }

    /// Ends a frame, with the clock's [`take`](crate::BeatClock::take). If this is not called for
    /// [`STALL`](crate::BeatClock::STALL), the song stops.
    pub fn send(&mut self, take: Option<Take>, mix: Mix) {
        if let Some(take) = take.filter(|take| take.number != self.take) {
            self.cue_again(take);
        }
        if self.plan != self.sent && self.take > 0 && self.plans.push(self.plan).is_ok() {
            self.sent = self.plan;
        }
        let mut cues = self.plan.cues.iter().flatten();
        let has_music = take.is_some_and(|take| cues.any(|cue| cue.from <= take.from.frame()));
        let _ = self.settings.push(Settings { take, has_music, mix });
    }

    /// The mixer is always ahead of what was heard, so a new take needs its music decoded afresh.
    fn cue_again(&mut self, take: Take) {
        let from = take.from.frame();
        self.take = take.number;
        if self.plan.cues[self.deck].is_some_and(|latest| latest.from <= from) {
            self.plan.cues[self.deck ^ 1] = None;
        }
        for deck in [self.deck ^ 1, self.deck] {
            if let Some(cue) = &mut self.plan.cues[deck] {
                self.serial += 1;
                (cue.serial, cue.take, cue.from) = (self.serial, self.take, cue.from.max(from));
            }
        }
    }
}
