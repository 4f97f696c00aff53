//! Keeps up with what changes unannounced: the screen, the heat, calls, outputs and pads.

use std::time::Duration;

use sockeye_draw::Extent;
use sockeye_input::Input;

use super::Host;
use crate::Phone;
use crate::frame_thread::Order;

/// How often the slower questions are asked.
const POLL: Duration = Duration::from_secs(1);

/// What was last found, and when by the phone's clock.
#[derive(Debug, Default)]
pub(super) struct Watch {
    glanced: Duration,
    polled: Duration,
    shape: Option<(Extent, i32)>,
    output: &'static str,
    is_in_call: bool,
}

impl Watch {
    /// How often the window is looked at. A half turn moves the cut-out, and brings no event.
    pub(super) const GLANCE: Duration = Duration::from_millis(250);
}

impl<P: Phone> Host<P> {
    pub(super) fn keep_watch(&mut self) {
        let Some(now) = self.phone.uptime().filter(|_| self.lifecycle.is_seen()) else { return };
        // A finger wakes the thread for every frame, which is too often to trouble Java.
        if now.saturating_sub(self.watch.glanced) >= Watch::GLANCE / 2 {
            self.watch.glanced = now;
            self.look_at_screen(false);
        }
        if now.saturating_sub(self.watch.polled) >= POLL {
            self.watch.polled = now;
            self.poll_conditions();
        }
    }

    pub(super) fn look_at_screen(&mut self, is_reshaped: bool) {
        let facts = self.phone.screen();
        self.mail.describe_screen(facts.monitor(), Some(facts.hz));
        let Some(extent) = self.phone.window_size() else { return };
        let shape = Some((extent, facts.rotation));
        if std::mem::replace(&mut self.watch.shape, shape) != shape || is_reshaped {
            self.mail.resize(extent);
        }
    }

    pub(super) fn poll_conditions(&mut self) {
        // A surface can learn of a turn after the window does, and an old Vulkan never says so.
        let is_reshaped = !self.phone.screen().vulkan_tells_of_turns;
        self.look_at_screen(is_reshaped);

        let conditions = self.phone.conditions();
        self.mail.report_heat(conditions.heat());
        let output = conditions.output();
        if std::mem::replace(&mut self.watch.output, output) != output {
            self.order(Order::Output(output));
        }
        if let Some(present) = &conditions.input_devices {
            self.translator.keep_only(present, &mut |input| self.mail.send(input));
        }

        let is_in_call = conditions.is_in_call();
        let was_in_call = std::mem::replace(&mut self.watch.is_in_call, is_in_call);
        if !self.lifecycle.is_played() {
            return;
        }
        if is_in_call && !was_in_call {
            // It pauses, and can be played on in silence.
            self.translator.let_go();
            [Input::FocusLost, Input::FocusGained]
                .into_iter()
                .for_each(|input| self.mail.send(input));
        }
        if is_in_call {
            self.fall_silent();
        } else if !self.audio_focus.is_held() && self.audio_focus.take(&mut self.phone) {
            self.order(Order::Sound(true));
        }
    }
}
