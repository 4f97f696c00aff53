//! With nothing to draw on, there is no display to keep the frame loop's pace.

use std::time::Duration;

use sockeye::{FrameLoop, Output, StartGuard, mailbox};
use sockeye_app::FrameCap;
use sockeye_draw::{Extent, Outcome};
use sockeye_game::Screen;
use sockeye_renderer::{Config, Renderer};

use crate::rig::{Turn, on, on_swiftshader, saves};

const WINDOW: Extent = Extent { width: 120, height: 64 };

#[test]
fn a_window_with_no_pixels_has_the_loop_rest_even_with_no_frame_cap() {
    on_swiftshader(|| {
        let (_turn, folder) = (Turn::take(), tempfile::tempdir().unwrap());
        saves(folder.path()).settings_mut().frame_cap = FrameCap::Screen;
        let ([mail, _], inbox) = mailbox::open();
        // A race, since a menu that is left alone takes a cap of its own.
        let setup = on(Screen::Race, folder.path());
        let mut frames = FrameLoop::new(setup, false, inbox, StartGuard::default()).unwrap();
        frames.engine.draw_with(Renderer::for_image(Config::default(), WINDOW).unwrap());
        let mut run_at = |extent| {
            mail.resize(extent);
            let outcome = frames.run(Output::Picture).unwrap().feedback.outcome;
            (outcome, frames.rest() > Duration::ZERO)
        };
        for (width, height) in [(0, 0), (120, 0), (0, 64)] {
            let runs = [Extent { width, height }, WINDOW].map(&mut run_at);
            assert_eq!(runs, [(Outcome::Hidden, true), (Outcome::Drawn, false)]);
        }
    });
}
