//! A lost device, at every call that can report one.

use sockeye_draw::{Accepted, Epoch, Extent, Layer, Outcome, STAGING_BYTES};

use super::objects;
use super::rig::{CONFIG, DESKTOP, Rig, SQUARE};
use super::scenes::{RED, at, blank, heavy_card};
use crate::{Config, Error, Fault};

/// What a game does at the start and on a new epoch. It takes more than one batch.
fn send_the_world(rig: &mut Rig) {
    (rig.frame, rig.ids) = (blank(), Default::default());
    rig.place(Layer::Opaque, &heavy_card(RED, STAGING_BYTES), &[at(0.0, 0.0, -4.0)]);
}

/// Loses the device at each call of an upload and three frames in turn, and counts the calls.
fn lose_at_every_call(mut rig: Rig, check: impl Fn(&mut Rig)) -> u32 {
    let alive = objects::all_alive();
    for spared in 0.. {
        send_the_world(&mut rig);
        rig.recovery = Default::default();
        rig.faults.armed = Some((Fault::DeviceLost, spared));
        let mut frames = (0..3).map(|_| rig.step());
        let Some(loss) = frames.find(|feedback| feedback.epoch != Epoch(spared)) else {
            assert!(rig.faults.armed.is_some(), "a loss went unreported");
            return spared;
        };
        assert_eq!(
            (loss.epoch, loss.outcome, loss.accepted, rig.mesh_bytes()),
            (Epoch(spared + 1), Outcome::Skipped, Accepted::default(), 0)
        );
        send_the_world(&mut rig);
        let next = rig.step();
        assert_eq!((next.epoch, next.outcome, rig.issued().draws), (loss.epoch, Outcome::Drawn, 3));
        check(&mut rig);
        assert_eq!(objects::all_alive(), alive);
    }
    unreachable!()
}

#[test]
fn a_loss_at_any_submit_or_wait_brings_a_new_epoch_and_the_same_picture() {
    let Some(rig) = Rig::new() else { return };
    let calls =
        lose_at_every_call(rig, |rig| assert_eq!(rig.read_image().unwrap().count(RED), 256));
    assert!(calls >= 6, "{calls}");
}

#[test]
fn a_loss_at_any_acquire_or_present_brings_a_new_epoch_and_a_new_swapchain() {
    let Some(rig) = Rig::headless(DESKTOP) else { return };
    let calls = lose_at_every_call(rig, |rig| assert_eq!(rig.scene_extent(), Some(SQUARE)));
    assert!(calls >= 12, "{calls}");
}

#[test]
fn a_loss_while_reading_back_and_another_while_rebuilding_are_survived() {
    let Some(mut rig) = Rig::new() else { return };
    for spared in 0..2 {
        rig.recovery = Default::default();
        rig.picture();
        rig.faults.armed = Some((Fault::DeviceLost, spared));
        assert!(matches!(rig.read_image(), Err(Error::DeviceLost)));
        rig.faults.armed = Some((Fault::DeviceLost, spared));
        assert_eq!((rig.step().epoch, rig.faults.armed), (Epoch(spared + 1), None));
        send_the_world(&mut rig);
        assert_eq!(rig.picture().count(RED), 256);
    }
}

#[test]
fn a_loss_while_suspended_is_survived() {
    let Some(mut rig) = Rig::headless(DESKTOP) else { return };
    rig.suspend();
    send_the_world(&mut rig);
    rig.inject(Fault::DeviceLost);
    assert_eq!(rig.step().epoch, Epoch(1));
    assert_eq!(rig.step().outcome, Outcome::Hidden);
    rig.resume_on(DESKTOP, SQUARE).unwrap();
    assert_eq!((rig.step().outcome, rig.issued().draws), (Outcome::Drawn, 3));
}

#[test]
fn repeated_losses_coarsen_the_scene_and_then_end_in_an_error() {
    let (config, extent) =
        (Config { scene_short_side: 36, ..CONFIG }, Extent { width: 96, height: 72 });
    let Some(mut rig) = Rig::with(config, extent, Default::default()) else { return };
    for height in [36, 24, 18] {
        rig.inject(Fault::DeviceLost);
        assert_eq!([(); 2].map(|()| rig.step().outcome), [Outcome::Skipped, Outcome::Drawn]);
        assert_eq!(rig.scene_extent().unwrap().height, height);
    }
    rig.inject(Fault::DeviceLost);
    for _ in 0..2 {
        assert!(matches!(rig.try_step(), Err(Error::DeviceLostTooOften)));
    }
}

#[test]
fn a_gpu_that_never_answers_an_image_counts_as_lost() {
    let Some(mut rig) = Rig::new() else { return };
    rig.step();
    rig.step();
    rig.inject(Fault::Timeout);
    assert_eq!(rig.step().epoch, Epoch(1));
}
