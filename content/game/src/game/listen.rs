//! Shares the input out between the screens and the salmon.

use std::time::Duration;

use glam::Vec2;
use sockeye_app::{Control, Input, Key, Pointer, PointerPhase, TimedInput};
use sockeye_draw::Overlay;
use sockeye_input::MenuIntent;
use sockeye_saves::Settings;
use sockeye_sound::Effect;
use sockeye_time::HostTime;

use super::Game;
use crate::kit::Use;
use crate::screens::Request;
use crate::session::Mode;
use crate::{Phase, Screen};

/// Jump confirms too, so it is not taken for that until this long after the gate.
const SETTLING_TIME: Duration = Duration::from_secs(1);
/// How far a drag turns a model, in radians for each unit of the page.
const TURN_PER_UNIT: f32 = 0.015;
/// And how far up or down does.
const TURN_PER_PRESS: f32 = 0.2;

impl Game {
    /// Lets the screens answer an input. Returns whether the salmon should have it too.
    pub(super) fn listen(&mut self, timed: TimedInput, scratch: &mut Overlay) -> bool {
        if self.screens.lab.take(timed.input) {
            return false;
        }
        let (screen, mut settings) = (self.stack.top(), self.settings());
        let in_play = screen.is_play() && !self.play_has_buttons();
        let intent = self.menus.read(timed, &settings.bindings, in_play);
        let is_touch = matches!(timed.input, Input::Pointer { phase: PointerPhase::Down, .. });
        let is_press = self.menus.pressed().is_some() || is_touch || timed.input == Input::Back;
        match (timed.input, self.screens.binding) {
            (Input::FullScreen(full_screen), _) => {
                self.overrides.change(Settings { full_screen, ..settings }, &mut self.saves);
            }
            (Input::FocusLost, _) => {
                self.stack.focus.let_go();
                self.interrupt();
            }
            (_, Some(the_move)) if is_press => {
                if let Some(control) = self.menus.pressed() {
                    self.screens.column.bind(the_move, control, &mut settings.bindings);
                    self.overrides.change(settings, &mut self.saves);
                }
                self.screens.binding = None;
                self.click(Effect::Press);
            }
            _ if is_press && matches!(screen, Screen::Film(_)) => {
                self.end_film();
                self.click(Effect::Back);
                return !is_touch;
            }
            (Input::Pointer { by, phase, at_px }, _) => {
                return !self.point(by, phase, at_px, timed.at, scratch) && screen.is_play();
            }
            _ => {
                let intent =
                    if screen.is_play() { self.in_play(intent, timed.input) } else { intent };
                intent.into_iter().for_each(|intent| self.navigate(intent, timed.at, scratch));
            }
        }
        true
    }

    pub(super) fn repeat_held_direction(&mut self, scratch: &mut Overlay) {
        let is_free = !self.stack.top().is_play() && self.screens.binding.is_none();
        if let Some(intent) = self.menus.repeat(self.now).filter(|_| is_free) {
            self.navigate(intent, self.now, scratch);
        }
    }

    /// Pauses, since the player's attention has gone elsewhere.
    pub(super) fn interrupt(&mut self) {
        let needs_them = match self.stack.top() {
            Screen::Race => self.run.is_the_players() || matches!(self.session.mode, Mode::Checkup),
            Screen::Breakout => self.breakout.is_the_players(),
            _ => false,
        };
        if needs_them {
            self.handle_request(Request::Open(Screen::Pause));
        }
    }

    fn play_has_buttons(&self) -> bool {
        match self.session.mode {
            Mode::Training(training) => training.lesson().is_none(),
            _ => self.run.phase() == Phase::Results || self.breakout.since_escape().is_some(),
        }
    }

    /// The salmon still swims under the results, and a pad's Back is its dive.
    fn in_play(&self, intent: Option<MenuIntent>, input: Input) -> Option<MenuIntent> {
        let is_enter =
            matches!(self.menus.pressed(), Some(Control::Key(Key::Enter | Key::NumpadEnter)));
        let since_end = self.run.since_gate().or(self.breakout.since_escape());
        let has_settled = since_end.is_none_or(|since| since >= SETTLING_TIME);
        match intent? {
            MenuIntent::Back => (input == Input::Back).then_some(MenuIntent::Pause),
            MenuIntent::Pause => intent,
            _ => intent.filter(|_| is_enter || has_settled),
        }
    }

    /// Returns whether a control has the pointer.
    fn point(
        &mut self,
        by: Pointer,
        phase: PointerPhase,
        at_px: Vec2,
        at: HostTime,
        scratch: &mut Overlay,
    ) -> bool {
        if phase == PointerPhase::Hover {
            self.stack.focus.hover(at_px);
            return false;
        }
        let was_held = self.stack.focus.holds(by);
        let used = self.stack.focus.point(by, phase, at_px);
        let is_held = was_held || used.is_some() || self.stack.focus.holds(by);
        self.answer(used, at, scratch);

        let is_dragging = !is_held
            && matches!(phase, PointerPhase::Down | PointerPhase::Move)
            && at_px.is_finite();
        let from_px = std::mem::replace(&mut self.dragged_from_px, is_dragging.then_some(at_px.x));
        if let Some(from_px) = from_px.filter(|_| is_dragging && phase == PointerPhase::Move) {
            self.turn_model(TURN_PER_UNIT * (at_px.x - from_px) / self.page.pixels_per_unit);
        }
        is_held
    }

    fn navigate(&mut self, intent: MenuIntent, at: HostTime, scratch: &mut Overlay) {
        let screen = self.stack.top();
        // Its controls may have changed since they were last painted.
        scratch.clear();
        self.show_screen(scratch, None, None);
        let toward = match (intent, screen) {
            (MenuIntent::Back, Screen::Lab) if self.screens.lab.back() => return,
            (MenuIntent::Pause, _) if screen.is_play() => {
                return self.handle_request(Request::Open(Screen::Pause));
            }
            (MenuIntent::Pause, Screen::Pause) | (MenuIntent::Back, _) => {
                return self.handle_request(Request::Back);
            }
            (MenuIntent::Pause, _) => return,
            (MenuIntent::Confirm, _) => {
                return self.answer(self.stack.focus.confirm(), at, scratch);
            }
            (MenuIntent::Up, Screen::Guide(_)) => return self.turn_model(TURN_PER_PRESS),
            (MenuIntent::Down, Screen::Guide(_)) => return self.turn_model(-TURN_PER_PRESS),
            (MenuIntent::Up, _) => Vec2::NEG_Y,
            (MenuIntent::Down, _) => Vec2::Y,
            (MenuIntent::Left, _) => Vec2::NEG_X,
            (MenuIntent::Right, _) => Vec2::X,
        };
        let used = self.stack.focus.step(toward);
        if used.is_none() && !screen.is_play() {
            self.click(Effect::Focus);
        }
        self.answer(used, at, scratch);
    }

    fn turn_model(&mut self, by: f32) {
        if matches!(self.stack.top(), Screen::Guide(_)) {
            self.screens.turned = Some(self.model_turn() + by);
        }
    }

    /// Runs the screen with what was done to it, and does what it asks.
    fn answer(&mut self, used: Option<(usize, Use)>, at: HostTime, scratch: &mut Overlay) {
        let Some(used) = used else { return };
        scratch.clear();
        match (self.show_screen(scratch, Some((used, self.clock.at(at))), None).request, used.1) {
            (Some(request), _) => self.handle_request(request),
            // A click of its own would be taken for the metronome.
            (None, _) if self.stack.top() == Screen::Calibration => {}
            (None, Use::Slide(_)) => {}
            (None, _) => self.click(Effect::Focus),
        }
    }
}
