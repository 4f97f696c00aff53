//! Plays the Breakout: its input, its events and its ending.

use std::time::Duration;

use sockeye_app::{Input, Pulse, TimedInput};
use sockeye_audio::SongTime;
use sockeye_breakout::{Action, Escape, Event};
use sockeye_saves::Move;

use super::Game;
use crate::{Pilot, Screen};

/// How long the autopilot enjoys the sea before it starts again.
const FROLIC_TIME: Duration = Duration::from_secs(8);
/// A landing that is any softer is not felt.
const THUD_M_S: f32 = 3.0;

impl Game {
    /// The Breakout's rules, while it is being played.
    pub fn escape(&self) -> Option<&Escape> {
        self.breakout.escape()
    }

    pub(super) fn break_out(&mut self) {
        self.leave_for(Screen::Breakout);
        let best = self.saves.progress().best_escape();
        self.breakout.begin(self.pilot != Pilot::Player, best, self.run.now());
        self.controls.let_go();
    }

    /// Gives the fish an input that no screen has taken.
    pub(super) fn steer_the_fish(&mut self, timed: TimedInput) {
        let is_tapped = self.joystick.read(timed);
        let pressed = (!matches!(timed.input, Input::Pointer { .. })).then(|| {
            self.controls.read(timed, false);
            self.controls.pressed()
        });
        let action = match pressed.flatten().or(is_tapped.then_some(Move::Jump)) {
            Some(Move::Jump) => Action::Jump,
            Some(Move::DashLeft) => Action::Shrink,
            Some(Move::DashRight) => Action::Grow,
            _ => return,
        };
        self.breakout.act(action);
    }

    pub(super) fn flop_to(&mut self, time: SongTime) {
        let Self { breakout, scene, sound, pulse, saves, .. } = self;
        breakout.direction = self.controls.direction() + self.joystick.direction();
        let (is_felt, counts, best) = (breakout.is_the_players(), breakout.counts, breakout.best);
        breakout.advance_to(time, &mut |escape, event| {
            let is_best =
                event == Event::Escaped && counts && best.is_none_or(|b| escape.time() < b);
            if is_best {
                saves.progress_mut().offer_escape(escape.time());
            }
            scene.plant.notice(escape, event);
            sound.iter_mut().for_each(|sound| sound.notice_flop(event, is_best, time));
            *pulse = (*pulse).max(pulse_of(event).filter(|_| is_felt));
        });
    }

    pub(super) fn has_frolicked_enough(&self) -> bool {
        self.pilot == Pilot::Autopilot && self.breakout.since_escape() >= Some(FROLIC_TIME)
    }
}

fn pulse_of(event: Event) -> Option<Pulse> {
    match event {
        Event::Grew | Event::Shrank | Event::Gasped => Some(Pulse::Tick),
        Event::Landed { fall_m_s } if fall_m_s > THUD_M_S => Some(Pulse::Thud),
        Event::Refused(_) | Event::Struck => Some(Pulse::Thud),
        Event::Died(_) => Some(Pulse::Crash),
        _ => None,
    }
}
