//! The order in which a host's renderer makes its pipelines and first draws with them.

use std::time::{Duration, Instant};

use ash::vk;
use sockeye_draw::{Feedback, Layer, Outcome, WarmUp};

use super::compiler;
use super::declared::WIPE;
use super::rig::{CONFIG, Rig, SQUARE};
use super::scenes::{RED, WIDE, at, card, everything};
use crate::{Error, Fault, HostSetup, PipelineCounts};

/// The renderer's own counts, once they are seen to be what the driver was asked for.
#[derive(Default)]
struct Tally(PipelineCounts);

impl Tally {
    /// Renders a frame, and answers too with how many pipelines it drew with for the first time.
    fn step(&mut self, rig: &mut Rig) -> (Feedback, usize) {
        let (feedback, first_uses) = (rig.step(), compiler::take_first_uses());
        let before = std::mem::replace(&mut self.0, rig.pipelines());
        assert_eq!(self.0.used - before.used, first_uses);
        (feedback, first_uses)
    }

    fn step_until(&mut self, rig: &mut Rig, mut done: impl FnMut(Feedback, usize) -> bool) {
        // Only a failing run waits this long.
        let deadline = Instant::now() + Duration::from_secs(180);
        loop {
            let (feedback, first_uses) = self.step(rig);
            if done(feedback, first_uses) {
                return;
            }
            assert!(Instant::now() < deadline, "{:?}", self.0);
        }
    }
}

/// Draws with every standard program, and expects none to be new to the driver.
fn play(rig: &mut Rig, tally: &mut Tally) {
    compiler::take_requests();
    for (rain, stars, dither, eye_m) in
        [(0.0, 0.0, 0.0, 2.0), (1.0, 1.0, 1.0, 2.0), (0.0, 0.0, 0.0, -2.0)]
    {
        (rig.frame.atmosphere.rain, rig.frame.atmosphere.stars) = (rain, stars);
        (rig.frame.retro.dither, rig.frame.water.immersion.eye_height_m) = (dither, eye_m);
        let (feedback, first_uses) = tally.step(rig);
        assert_eq!(
            (feedback.outcome, feedback.is_warming_up, first_uses),
            (Outcome::Drawn, false, 0)
        );
    }
    assert_eq!((compiler::take_requests(), tally.0.used), (vec![], tally.0.all));
}

#[test]
fn the_first_picture_is_whole_before_any_other_pipeline_is_made_and_the_rest_come_one_a_frame() {
    let Some(mut upfront) = Rig::with(CONFIG, WIDE, Default::default()) else { return };
    everything(&mut upfront);
    let expected = upfront.picture().rgba;
    compiler::take_first_uses();
    drop(upfront);
    compiler::take_requests();

    let (mut rig, mut tally) =
        (Rig::for_host(HostSetup::default(), WIDE).unwrap(), Tally::default());
    everything(&mut rig);
    rig.frame.warm_up = WarmUp::Gradual;
    let (_, needed) = tally.step(&mut rig);
    assert!(rig.read_image().unwrap().rgba == expected);
    assert!(compiler::take_requests().len() == needed && needed < tally.0.all - 5, "{needed}");

    tally.step_until(&mut rig, |feedback, first_uses| {
        assert!(feedback.outcome == Outcome::Drawn && first_uses <= 1);
        !feedback.is_warming_up
    });
    assert!(rig.read_image().unwrap().rgba == expected);
    play(&mut rig, &mut tally);
}

#[test]
fn by_default_the_second_frame_leaves_none_cold_and_so_does_the_first_after_a_lost_device() {
    let Some(mut rig) = Rig::for_host(HostSetup::default(), SQUARE) else { return };
    let mut tally = Tally::default();
    let [(_, first), (_, second)] = [(); 2].map(|()| tally.step(&mut rig));
    assert_eq!((first, first + second), (2, tally.0.all));

    rig.inject(Fault::DeviceLost);
    assert!(rig.step().is_warming_up);
    compiler::take_first_uses();
    let mut tally = Tally::default();
    everything(&mut rig);
    let (feedback, first_uses) = tally.step(&mut rig);
    assert_eq!((feedback.is_warming_up, first_uses), (true, tally.0.all), "the driver is not done");
    tally.step_until(&mut rig, |feedback, _| !feedback.is_warming_up);
    play(&mut rig, &mut tally);
}

#[test]
fn while_loading_only_the_layers_named_are_got_ready_and_uploads_go_undrawn() {
    let Some(mut rig) = Rig::for_host(HostSetup::default(), SQUARE) else { return };
    let mut tally = Tally::default();
    rig.frame.warm_up = WarmUp::Loading(&[Layer::Water, Layer::Custom(WIPE)]);
    // Those two, and the frame's own sky and scale-up.
    while tally.0.used < 4 {
        tally.step_until(&mut rig, |feedback, _| feedback.outcome == Outcome::Drawn);
    }
    let id = rig.send(&card(RED));
    let (pending, (feedback, _)) = (rig.frame.transfers.pending(), tally.step(&mut rig));
    assert_eq!((feedback.outcome, feedback.accepted), (Outcome::Skipped, pending));
    assert_eq!(tally.step(&mut rig).0.outcome, Outcome::Drawn);

    rig.frame.warm_up = WarmUp::Gradual;
    rig.frame.draw(Layer::Custom(WIPE), id, 2, [at(0.0, 0.0, -4.0)]);
    assert_eq!((tally.step(&mut rig).1, compiler::take_requests().len()), (0, 4));
}

#[test]
fn a_pipeline_that_cannot_be_made_is_an_error_whether_or_not_a_frame_is_waiting_for_it() {
    for spared in [1, 3] {
        let Some(mut rig) = Rig::for_host(HostSetup::default(), SQUARE) else { return };
        compiler::fail_after(spared, vk::Result::ERROR_UNKNOWN);
        rig.frame.warm_up = WarmUp::Gradual;
        let error = std::iter::repeat_with(|| rig.try_step())
            .find_map(|step| step.inspect(|feedback| assert!(feedback.is_warming_up)).err());
        assert!(matches!(error, Some(Error::Driver(cause)) if cause == "ERROR_UNKNOWN"));
    }
}
