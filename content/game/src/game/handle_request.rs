//! Does what the screens ask: goes from one to another, and starts each kind of swim.

use std::task::Poll;
use std::time::Duration;

use sockeye_input::Intent;
use sockeye_saves::{SavedRun, Stored};
use sockeye_sound::Effect;
use sockeye_stages::{Direction, Leg, Seed};
use sockeye_storage::Notice;
use sockeye_time::HostTime;

use super::Game;
use crate::run::Swimmer;
use crate::screens::Request;
use crate::session::{Mode, Session};
use crate::stack::ScreenStack;
use crate::training::{self, Training};
use crate::{Film, Phase, Pilot, Screen};

const COUNT_IN_BEATS: f32 = 3.0;

impl Game {
    pub(super) fn handle_request(&mut self, request: Request) {
        let now = self.run.now();
        let effect = match request {
            Request::Continue if self.run.phase() != Phase::Results => return,
            Request::Flop(action) if self.stack.top() == Screen::Breakout => {
                return self.breakout.act(action);
            }
            Request::Back | Request::Title | Request::Open(Screen::Pause) => Effect::Back,
            Request::Turn(_) => Effect::Focus,
            _ => Effect::Press,
        };
        self.click(effect);
        match request {
            Request::Open(screen) => self.open(screen),
            Request::Turn(screen) => {
                self.screens.turned = None;
                self.stack.turn(screen, now);
            }
            Request::Back if self.stack.top() == Screen::Title => self.open(Screen::Leave),
            Request::Back => self.close(),
            Request::Title => self.leave_for(Screen::Title),
            Request::Quit => self.quit = true,
            Request::NewRun(leg) => self.new_run(leg),
            Request::ResumeRun => self.resume_run(),
            Request::Practise(leg) => self.practise(leg),
            Request::Train => self.train(Training::default()),
            Request::SkipLesson => {
                if let Mode::Training(training) = &mut self.session.mode {
                    training.next_lesson();
                }
                self.close();
            }
            Request::Watch(which) => {
                self.saves.ask_for_replay(which);
                self.session.mode = Mode::Watching(Some(which));
            }
            Request::Continue => match (self.session.mode, Film::due(&self.run)) {
                (Mode::Run { .. }, Some(film)) => {
                    self.stack = ScreenStack::new(Screen::Film(film), now)
                }
                (Mode::Run { .. } | Mode::Checkup, None) => self.run.press_continue(),
                _ => self.leave_for(Screen::Practice),
            },
            Request::BreakOut => self.break_out(),
            Request::Flop(action) => {
                self.breakout.act(action);
                self.close();
            }
            Request::SkipRoom => {
                self.breakout.skip_room();
                self.close();
            }
            Request::Checkup => self.start_checkup(),
            Request::ShareReport => self.share_report = true,
            Request::SkipStage { goal_met } => {
                self.run.skip_to_the_end(goal_met);
                self.close();
            }
        }
    }

    pub(super) fn end_film(&mut self) {
        let is_over = self.run.is_over() && self.run.next().is_some();
        self.run.cut();
        let screen =
            if is_over && self.pilot != Pilot::Autopilot { Screen::Summary } else { Screen::Race };
        if is_over && screen == Screen::Race {
            self.session.log = SavedRun::new(self.run.seed(), &self.run.here().segment.leg);
        }
        self.stack = ScreenStack::new(screen, self.run.now());
    }

    /// Starts the replay that was asked for, once it has been read.
    pub(super) fn await_replay(&mut self, which: Stored) {
        let Poll::Ready(found) = self.saves.replay() else { return };
        let playable = found.filter(|replay| replay.can_be_swum());
        match playable.and_then(|replay| Some((replay.leg.clone()?, replay.clone()))) {
            Some((leg, replay)) => {
                let leg = self.run.at_home(leg);
                self.begin(Mode::Watching(None), leg, replay.seed, Swimmer::Replay(replay))
            }
            None => {
                self.tell(Notice::new(match (found, which) {
                    (Some(_), _) => {
                        "The stage has changed since that swim. It can still be raced as a ghost."
                    }
                    (None, Stored::Last) => "That swim was not kept.",
                    (None, _) => "There is no replay of that best.",
                }));
                self.session.mode = Mode::Practice;
            }
        }
    }

    /// Starts the course, at the lesson that `training` has got to.
    pub(super) fn train(&mut self, training: Training) {
        self.training_course = self.training_course.take().or_else(training::course);
        if let Some(leg) = self.training_course.clone() {
            self.begin(Mode::Training(training), leg, Seed(1), self.swimmer());
        }
    }

    fn open(&mut self, screen: Screen) {
        if screen == Screen::Globe {
            let ocean = self.run.map().ocean();
            self.screens.cards = [ocean.clone(), ocean];
            if self.stack.top() == Screen::Race {
                return self.leave_for(screen);
            }
        }
        (self.resumes, self.screens.turned) = (None, None);
        self.stack.open(screen, self.run.now());
        self.controls.let_go();
        self.joystick.let_go();
        // The stick has gone with the finger.
        self.act(&self.controls.held().map(|action| Intent { made_at: self.now, action }));
    }

    fn close(&mut self) {
        self.stack.close(self.run.now());
        if self.stack.top() == Screen::Race
            && self.run.phase() == Phase::Racing
            && self.run.is_the_players()
        {
            let beat_s = self.run.here().segment.leg.stage().tempo().beat_s();
            self.resumes =
                Some(HostTime(self.now.0 + Duration::from_secs_f32(COUNT_IN_BEATS * beat_s)));
        }
    }

    /// Gives up the swim for a menu.
    pub(super) fn leave_for(&mut self, screen: Screen) {
        self.run.cut();
        self.breakout.end();
        self.joystick.let_go();
        (self.session.mode, self.screens.checkup) = (Mode::Run { saved: false }, None);
        (self.stack, self.resumes) = (ScreenStack::new(screen, self.run.now()), None);
    }

    fn new_run(&mut self, leg: Leg) {
        let is_whole = leg.direction == Direction::Up && leg.stage().step.get() == 1;
        let seed = self.draw_seed();
        self.begin(Mode::Run { saved: true }, leg, seed, self.swimmer());
        self.saves.progress_mut().run = Some(self.session.log.clone());
        if is_whole {
            self.stack.turn(Screen::Film(Film::Intro), self.run.now());
        }
    }

    fn resume_run(&mut self) {
        let Some(saved) = self.saves.progress().run.clone() else { return };
        let Some((journey, leg)) = saved.resume(self.run.map()) else {
            return self
                .tell(Notice::new("That run went by a stage that this game does not have."));
        };
        self.begin(Mode::Run { saved: true }, leg, saved.seed, self.swimmer());
        self.run.take_up(journey, &saved);
        self.scene.set_golden_trout(saved.golden_trout);
        self.session.log = saved;
    }

    fn practise(&mut self, leg: Leg) {
        let id = self.run.record_id(&leg);
        let best = self.saves.progress().best(id.as_str(), leg.direction);
        let seed = best.map_or(self.fresh_seed, |best| best.seed);
        self.saves.ask_for_replay(Stored::Best(id, leg.direction));
        self.screens.cards = [leg.clone(), leg.clone()];
        self.begin(Mode::Practice, leg, seed, self.swimmer());
    }

    pub(super) fn begin(&mut self, mode: Mode, leg: Leg, seed: Seed, swimmer: Swimmer) {
        self.session = Session::new(mode, SavedRun::new(seed, &leg));
        self.run.restart_on(leg, seed, swimmer);
        self.screens.calls = Default::default();
        (self.stack, self.resumes) = (ScreenStack::new(Screen::Race, self.run.now()), None);
    }

    fn swimmer(&self) -> Swimmer {
        if self.pilot == Pilot::Player { Swimmer::Player } else { Swimmer::Autopilot }
    }

    fn draw_seed(&mut self) -> Seed {
        let next = Seed(self.fresh_seed.0.wrapping_add(1));
        std::mem::replace(&mut self.fresh_seed, next)
    }
}
