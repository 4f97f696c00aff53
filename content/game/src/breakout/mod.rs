//! An attempt at the Breakout, kept in time with the song.

mod news;

use std::time::Duration;

use arrayvec::ArrayVec;
use glam::Vec2;
use sockeye_audio::SongTime;
use sockeye_breakout::{Action, Escape, Event, Pilot, Stick, TICK_RATE};
use sockeye_stages::fish_farm::RoomId;

pub(crate) use self::news::{Call, News};
use crate::Setup;

/// More than any one tick has.
const MOST_EVENTS: usize = 16;

/// Counts the attempts, so that each has rules of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct AttemptId(u32);

#[derive(Default)]
pub(crate) struct Breakout {
    last_attempt: AttemptId,
    is_on: bool,
    has_built_in_level: bool,
    /// `None` until a worker has built it.
    escape: Option<Box<Escape>>,
    /// One that is finished with, for a worker to free.
    spent: Option<Box<Escape>>,
    pilot: Option<Pilot>,
    /// Whether its rules and the rooms in view are all there. Until they are, it stands still.
    pub(crate) is_supplied: bool,
    /// When it was asked for, which is its tune's first beat.
    pub(crate) began: SongTime,
    now: SongTime,
    /// For how long it has run.
    played: Duration,
    /// Where the player is pointing, to the right and ahead.
    pub(crate) direction: Vec2,
    /// Whether this can be a best: it is the player's own, of the built-in level, with nothing skipped.
    pub(crate) counts: bool,
    /// The best time, as it stood at the start.
    pub(crate) best: Option<Duration>,
    pub(crate) news: News,
}

impl Breakout {
    pub(crate) fn new(setup: &Setup) -> Self {
        Self { has_built_in_level: setup.level.is_none(), ..Self::default() }
    }

    /// Begins a new attempt. The pilot knows only the built-in level, so another is left to the player.
    pub(crate) fn begin(&mut self, is_piloted: bool, best: Option<Duration>, now: SongTime) {
        self.end();
        let has_built_in_level = self.has_built_in_level;
        *self = Self {
            last_attempt: AttemptId(self.last_attempt.0 + 1),
            is_on: true,
            has_built_in_level,
            spent: self.spent.take(),
            pilot: (is_piloted && has_built_in_level).then(Pilot::expert),
            began: now,
            now,
            counts: has_built_in_level && !is_piloted,
            best: best.filter(|_| has_built_in_level),
            ..Self::default()
        };
    }

    pub(crate) fn end(&mut self) {
        (self.is_on, self.is_supplied) = (false, false);
        self.spent = self.escape.take().or(self.spent.take());
    }

    /// `None` while it is not being played.
    pub(crate) fn attempt(&self) -> Option<AttemptId> {
        self.is_on.then_some(self.last_attempt)
    }

    pub(crate) fn set_out(&mut self, escape: Box<Escape>) {
        self.escape = Some(escape);
    }

    pub(crate) fn take_spent(&mut self) -> Option<Box<Escape>> {
        self.spent.take()
    }

    pub(crate) fn escape(&self) -> Option<&Escape> {
        self.escape.as_deref()
    }

    pub(crate) fn is_the_players(&self) -> bool {
        self.pilot.is_none()
    }

    /// How long the fish has been free.
    pub(crate) fn since_escape(&self) -> Option<Duration> {
        self.escape()?.since_escape()
    }

    /// For how long it has run, which goes on after the escape.
    pub(crate) fn played(&self) -> Duration {
        self.played
    }

    /// How far the song is through the tick that is under way. The picture is one tick behind.
    pub(crate) fn share(&self) -> f32 {
        (self.played.as_secs_f64() * f64::from(TICK_RATE)).fract() as f32
    }

    pub(crate) fn room(&self) -> RoomId {
        self.escape().map(Escape::room).unwrap_or_default()
    }

    /// The room behind, which the camera may be in, and the two ahead, which doors show.
    pub(crate) fn rooms_near(&self) -> impl Iterator<Item = RoomId> + use<> {
        let (here, count) = (self.room().0, self.escape().map_or(1, |e| e.level().rooms().len()));
        (here.saturating_sub(1)..(here + 3).min(count as u8)).map(RoomId)
    }

    /// Gives the rules what the player did, in the tick that is under way.
    pub(crate) fn act(&mut self, action: Action) {
        if let Some(escape) = self.escape.as_mut().filter(|_| self.pilot.is_none()) {
            escape.act(action);
        }
    }

    /// Tester mode's leap, to the first water of the next room, or to the last before the sea.
    pub(crate) fn skip_room(&mut self) {
        let Some(escape) = &mut self.escape else { return };
        let waters = || escape.level().pools().map(|(water, _)| water);
        let inland = || waters().take(waters().count() - 1);
        let onward = inland().find(|water| water.room > escape.room()).or(inland().last());
        if let Some(water) = onward {
            escape.skip_to(water);
            self.counts = false;
            self.news.notice(escape, Event::Revived, self.played);
        }
    }

    /// Runs every tick that has ended by `time`, telling `notice` what happens in them.
    pub(crate) fn advance_to(&mut self, time: SongTime, notice: &mut impl FnMut(&Escape, Event)) {
        let elapsed = time.since(self.now);
        self.now = self.now.max(time);
        let Some(escape) = self.escape.as_mut().filter(|_| self.is_supplied) else { return };
        self.played += elapsed;
        while escape.tick() < (self.played.as_secs_f64() * f64::from(TICK_RATE)) as u32 {
            match &mut self.pilot {
                Some(pilot) => pilot.act(escape).into_iter().for_each(|action| escape.act(action)),
                None => escape.act(Action::Steer(Stick::new(self.direction.x, self.direction.y))),
            }
            let mut events = ArrayVec::<_, MOST_EVENTS>::new();
            escape.step(&mut |event| _ = events.try_push(event));
            for event in events {
                self.news.notice(escape, event, self.played);
                notice(escape, event);
            }
        }
        self.news.follow(escape, self.played);
    }
}
