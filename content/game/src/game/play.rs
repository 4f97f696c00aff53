//! Runs the rules up to the song, with each input at its own moment.

use std::time::Duration;

use sockeye_app::{FrameInput, Pulse};
use sockeye_audio::{Calibration, PlaybackStatus, SongTime};
use sockeye_draw::Overlay;
use sockeye_input::Intent;
use sockeye_profile::zone;
use sockeye_rules::{Action, Event};
use sockeye_sound::Effect;
use sockeye_stages::Knock;
use sockeye_time::HostTime;

use super::Game;
use crate::screens::Request;
use crate::session::Mode;
use crate::{Phase, Pilot, Screen};

/// How long the autopilot reads the results.
const READING_TIME: Duration = Duration::from_secs(3);

impl Game {
    /// `scratch` is painted on as the screens answer, and must be cleared afterwards.
    pub(super) fn play(&mut self, moment: FrameInput, scratch: &mut Overlay) {
        zone!("rules");
        // Whoever has lost their headphones has lost the beat too.
        if moment.heard == Some(PlaybackStatus::Lost)
            && matches!(self.status.phase, Phase::Countdown | Phase::Racing | Phase::Breakout)
        {
            self.interrupt();
        }
        self.count_in(moment.now);
        if self.is_paused() || self.loading {
            self.clock.pause();
        } else {
            self.clock.advance(moment.now, moment.heard);
        }
        for &timed in moment.inputs {
            self.wait_for_gestures(timed.at);
            self.swim_to(self.clock.at(timed.at));
            let screen = self.stack.top();
            if !self.listen(timed, scratch) {
                continue;
            }
            if screen == Screen::Breakout {
                self.steer_the_fish(timed);
            } else {
                let intents =
                    self.controls.read(timed, self.run.here().segment.swim.takes_side_swipes());
                self.act(&intents);
            }
        }
        self.repeat_held_direction(scratch);
        self.wait_for_gestures(moment.now);
        self.swim_to(self.clock.now());
        self.move_on();
    }

    /// Does what falls due with no press.
    fn move_on(&mut self) {
        let now = self.run.now();
        match (self.stack.top(), self.session.mode) {
            (_, Mode::Watching(Some(which))) => self.await_replay(which),
            (Screen::Film(film), _) if film.at(self.stack.seconds(now)).is_none() => {
                self.end_film()
            }
            (Screen::Race, Mode::Training(training)) if self.run.next().is_some() => {
                self.train(training)
            }
            (Screen::Breakout, _) if self.has_frolicked_enough() => self.break_out(),
            (Screen::Race, Mode::Checkup) if self.checkup_is_done() => self.end_checkup(),
            (Screen::Race, mode)
                if (self.pilot == Pilot::Autopilot || matches!(mode, Mode::Checkup))
                    && self.run.since_gate() >= Some(READING_TIME) =>
            {
                self.handle_request(Request::Continue);
            }
            _ => {}
        }
        self.tend_the_cover();
        self.screens.lab.update(self.stack.top() == Screen::Lab, &mut self.run, &mut self.saves);
        if self.stack.top() == Screen::Calibration {
            self.screens.calibration.get_or_insert_with(|| Calibration::new(now));
        } else {
            self.screens.calibration = None;
        }
    }

    /// Ticks off the beats before play resumes.
    fn count_in(&mut self, now: HostTime) {
        self.resumes.take_if(|resumes| *resumes <= now);
        let beat_s = self.run.here().segment.leg.stage().tempo().beat_s();
        let beats = self.resumes.map(|resumes| (resumes.0 - now.0).as_secs_f32() / beat_s);
        let before = std::mem::replace(&mut self.screens.beats_to_resume, beats);
        if beats.is_some() && beats.map(f32::ceil) != before.map(f32::ceil) {
            self.click(Effect::Count);
        }
    }

    /// A still finger sends nothing, so what it comes to is worked out at its own moment.
    fn wait_for_gestures(&mut self, until: HostTime) {
        while let Some(at) = self.controls.deadline().filter(|&at| at <= until) {
            self.swim_to(self.clock.at(at));
            let intents =
                self.controls.wait_until(at, self.run.here().segment.swim.takes_side_swipes());
            self.act(&intents);
        }
    }

    pub(super) fn act(&mut self, intents: &[Intent]) {
        let held = self.controls.held();
        // What is held must stay true through a pause or a countdown, but no move is stored up.
        let idle = self.is_paused() || self.loading || self.run.phase() == Phase::Countdown;
        for intent in intents {
            let action = if idle && !held.contains(&intent.action) {
                Action::Charge(false)
            } else {
                intent.action
            };
            self.run.act(action, self.clock.at(intent.made_at), held);
        }
    }

    fn swim_to(&mut self, time: SongTime) {
        if self.stack.bottom() == Screen::Breakout {
            self.flop_to(time);
        }
        if self.is_on_the_cover() {
            return self.run.advance_to(time, &mut |_, event| self.scene.notice(event));
        }
        let Self { run, scene, screens, sound, session, saves, pulse, .. } = self;
        if self.stack.top() == Screen::Lab {
            return screens.lab.swim_to(time, run, scene);
        }
        if run.next().is_none() {
            session.follow(run, saves);
            if self.stack.bottom() != Screen::Race {
                return run.wait_until(time);
            }
        }
        let (mut finished, mut learnt) = (None, false);
        let best = if session.counts { session.best } else { u32::MAX };
        run.advance_to(time, &mut |run, event| {
            scene.notice(event);
            screens.calls.notice(event, run.now());
            sound.iter_mut().for_each(|sound| sound.notice(event, run, best));
            *pulse = (*pulse).max(pulse_of(event).filter(|_| run.is_the_players()));
            if let Mode::Training(training) = &mut session.mode {
                learnt |= training.watch(&run.here().segment.swim, Some(event));
            }
            if let Event::Finished(report) = event {
                finished = Some(report);
            }
        });
        if let Some(report) = finished {
            session.pass_the_gate(&report, scene.has_golden_trout(), run, saves);
        }
        if let Mode::Training(training) = &mut session.mode {
            learnt |= training.watch(&run.here().segment.swim, None);
            if training.lesson().is_none() && !saves.progress().trained {
                saves.progress_mut().trained = true;
            }
        }
        if learnt {
            self.click(Effect::GoalMet);
        }
    }
}

fn pulse_of(event: Event) -> Option<Pulse> {
    match event {
        Event::Graded(grade) if grade.is_on_beat() => Some(Pulse::Tick),
        Event::Landed { .. } | Event::Knocked(Knock::Bump) => Some(Pulse::Thud),
        Event::Knocked(Knock::Wipeout) | Event::Tumbled => Some(Pulse::Crash),
        _ => None,
    }
}
