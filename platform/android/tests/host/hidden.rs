//! With nothing to draw on, there is no display to keep the frame loop's pace.

use std::time::Duration;

use sockeye_app::{FrameCap, Startup};
use sockeye_draw::{Extent, Outcome};
use sockeye_renderer::Renderer;
use sockeye_runtime::{FrameLoop, Output, StartGuard, mailbox};

use crate::app::TestApp;
use crate::support::rig::{Turn, on_swiftshader};

const WINDOW: Extent = Extent { width: 120, height: 64 };

#[test]
fn a_window_with_no_pixels_has_the_loop_rest_even_with_no_frame_cap() {
    on_swiftshader(|| {
        let (_turn, ([mail, _], inbox)) = (Turn::take(), mailbox::open());
        let (startup, guard) = (Startup::default(), StartGuard::default());
        let mut frames =
            FrameLoop::<TestApp>::new(FrameCap::Screen, startup, false, inbox, guard).unwrap();
        frames
            .engine
            .draw_with(Renderer::for_image(frames.engine.renderer_config(), WINDOW).unwrap());
        let mut run_at = |extent| {
            mail.resize(extent);
            let outcome = frames.run(Output::Picture).unwrap().feedback.outcome;
            (outcome, frames.rest() > Duration::from_millis(20))
        };
        for (width, height) in [(0, 0), (120, 0), (0, 64)] {
            let runs = [Extent { width, height }, WINDOW].map(&mut run_at);
            assert_eq!(runs, [(Outcome::Hidden, true), (Outcome::Drawn, false)]);
        }
    });
}
