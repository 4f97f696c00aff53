//! Measuring the audio delay, by tapping along to a tick.

use std::fmt::Display;

use glam::vec2;
use sockeye_audio::CalibrationError;
use sockeye_saves::AudioDelay;
use sockeye_text::Face;

use super::{Context, Request};
use crate::kit::{Kit, TOUCH};
use crate::ui::palette::{CREAM, GOLD};
use crate::ui::{GAP, Style};

const ADVICE: &str = "Tap on each tick that you hear. Wireless headphones often add 100 to 300 ms.";

pub(super) fn show(kit: &mut Kit, context: &mut Context) {
    let bounds = kit.painter.page.safe.grown(-GAP);
    let mut room = kit.painter.panel(bounds.place(vec2(340.0, 300.0), 0.5, 0.6)).grown(-2.0);
    let mut head = room.cut_top(TOUCH);
    let back = head.cut_left(68.0);
    kit.painter.line(head, Style::new(Face::Heading, 20.0, CREAM).centred(), "Audio delay");
    let body = Style::new(Face::Body, 13.0, CREAM);
    let Some(calibration) = context.state.calibration.as_mut().filter(|_| context.has_sound) else {
        kit.start_here();
        kit.back(back);
        return kit.painter.paragraph(
            room,
            body,
            "No sound is playing, so there is nothing to measure.",
        );
    };
    kit.back(back);
    kit.painter.paragraph(
        room.cut_top(kit.painter.height(room.size.x, body, ADVICE)),
        body,
        ADVICE,
    );

    let foot = room.cut_bottom(TOUCH);
    kit.start_here();
    if kit.drum(room, "TAP") {
        calibration.tap(context.at);
    }
    let mut say = |words: &dyn Display| {
        kit.painter.line(foot, Style::new(Face::Strong, 13.0, GOLD).centred(), words)
    };
    match calibration.delay() {
        Err(CalibrationError::TooFew(taps)) => say(&format_args!("{taps} more")),
        Err(CalibrationError::Uneven) => say(&"Too uneven. Keep going."),
        Ok(delay) => {
            let ms = (1e3 * delay.get().as_secs_f32()).round() as i32;
            if kit.field(foot, "USE THIS DELAY", format_args!("{ms} ms")) {
                context.settings.audio_delay.set(context.output, AudioDelay::new(ms));
                kit.ask(Request::Back);
            }
        }
    }
}
