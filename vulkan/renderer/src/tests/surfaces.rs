//! Windows that come and go, on a headless surface.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use ash::vk::ObjectType;
use raw_window_handle::{
    DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, WindowHandle,
};
use sockeye_draw::{Epoch, Layer, Outcome};

use super::objects;
use super::rig::{DESKTOP, PHONE, Rig, SQUARE, WINDOW_LOG_LINES};
use super::scenes::{RED, at, card};
use crate::surface::SurfaceSource;
use crate::{Error, Fault};

/// A rig that has drawn one mesh.
fn playing(source: SurfaceSource) -> Option<Rig> {
    let mut rig = Rig::headless(source)?;
    rig.place(Layer::Opaque, &card(RED), &[at(0.0, 0.0, -4.0)]);
    expect_the_mesh(&mut rig);
    Some(rig)
}

#[track_caller]
fn expect_the_mesh(rig: &mut Rig) {
    let feedback = rig.step();
    assert_eq!(
        (feedback.outcome, feedback.epoch, rig.issued().draws),
        (Outcome::Drawn, Epoch(0), 3)
    );
}

fn holds_the_window() -> bool {
    objects::alive(ObjectType::SURFACE_KHR) + objects::alive(ObjectType::SWAPCHAIN_KHR) > 0
}

/// The calls that can find the surface lost, from a rebuild to its first frame: capabilities,
/// formats, creation, acquire and present.
const CALLS: u32 = 5;

/// Makes the swapchain out of date, and then loses the surface at one of the [`CALLS`].
fn lose_the_surface(rig: &mut Rig, call: u32) -> Outcome {
    rig.inject(Fault::OutOfDate);
    assert_eq!(rig.step().outcome, Outcome::Skipped);
    rig.faults.armed = Some((Fault::SurfaceLost, call));
    rig.step().outcome
}

#[test]
fn two_hundred_suspends_keep_the_meshes_and_leak_nothing() {
    let Some(mut rig) = playing(PHONE) else { return };
    let before = (objects::all_alive(), rig.gpu_bytes(), objects::made(ObjectType::PIPELINE));
    for _ in 0..200 {
        rig.suspend();
        assert!(!holds_the_window());
        assert_eq!(rig.step().outcome, Outcome::Hidden);
        rig.resume_on(PHONE, SQUARE).unwrap();
        expect_the_mesh(&mut rig);
        assert_eq!(
            (objects::all_alive(), rig.gpu_bytes(), objects::made(ObjectType::PIPELINE)),
            before
        );
    }
}

#[test]
fn two_hundred_lost_surfaces_on_a_desktop_are_made_again_and_leak_nothing() {
    let Some(mut rig) = playing(DESKTOP) else { return };
    let before = (objects::all_alive(), rig.gpu_bytes());
    for loss in 0..200 {
        assert_eq!(lose_the_surface(&mut rig, loss % CALLS), Outcome::Skipped);
        expect_the_mesh(&mut rig);
        assert_eq!((objects::all_alive(), rig.gpu_bytes()), before);
    }
    assert_eq!(objects::made(ObjectType::SURFACE_KHR), 201);
    assert_eq!(lose_the_surface(&mut rig, CALLS), Outcome::Drawn, "there is a call left untried");
}

/// A desktop's window that has no handle to give, and counts the times that it is asked.
#[derive(Default)]
struct Unavailable(AtomicUsize);

impl HasDisplayHandle for Unavailable {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Ok(DisplayHandle::windows())
    }
}

impl HasWindowHandle for Unavailable {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        self.0.fetch_add(1, Relaxed);
        Err(HandleError::Unavailable)
    }
}

#[test]
fn a_handle_that_stays_unavailable_is_told_of_once_and_hides_the_frames() {
    let Some(mut rig) = playing(DESKTOP) else { return };
    let window = Arc::new(Unavailable::default());
    rig.resume(window.clone(), SQUARE).unwrap();
    assert_eq!([(); 20].map(|()| rig.step().outcome), [Outcome::Hidden; 20]);
    assert_eq!((WINDOW_LOG_LINES.get(), window.0.load(Relaxed)), (1, 21), "it is still asked for");
    rig.resume_on(DESKTOP, SQUARE).unwrap();
    expect_the_mesh(&mut rig);
}

#[test]
fn a_surface_that_is_lost_at_every_try_is_told_of_once_and_lets_the_host_rest() {
    let Some(mut rig) = playing(DESKTOP) else { return };
    for call in 0..CALLS {
        lose_the_surface(&mut rig, call);
        let outcomes = [(); 8].map(|()| {
            rig.faults.armed = Some((Fault::SurfaceLost, call));
            rig.step().outcome
        });
        assert!(outcomes.windows(2).all(|pair| pair.contains(&Outcome::Hidden)), "{outcomes:?}");
        rig.faults.armed = None;
        rig.step();
        expect_the_mesh(&mut rig);
        assert_eq!(WINDOW_LOG_LINES.take(), 1, "call {call}");
    }
}

#[test]
fn a_lost_surface_on_a_phone_waits_for_the_next_window() {
    let Some(mut rig) = playing(PHONE) else { return };
    let alive = objects::all_alive();
    for call in 0..CALLS {
        assert_ne!(lose_the_surface(&mut rig, call), Outcome::Drawn);
        assert_eq!([(); 3].map(|()| rig.step().outcome), [Outcome::Hidden; 3]);
        assert!(!holds_the_window());
        // The host hears of it only now.
        rig.suspend();
        rig.resume_on(PHONE, SQUARE).unwrap();
        expect_the_mesh(&mut rig);
        assert_eq!(objects::all_alive(), alive);
    }
}

#[test]
fn a_window_that_is_gone_again_before_it_is_resumed_is_no_error() {
    let Some(mut rig) = playing(PHONE) else { return };
    rig.inject(Fault::SurfaceLost);
    rig.resume_on(PHONE, SQUARE).unwrap();
    assert_eq!(rig.step().outcome, Outcome::Hidden);
    rig.resume_on(PHONE, SQUARE).unwrap();
    expect_the_mesh(&mut rig);
}

#[test]
fn transfers_are_taken_while_suspended() {
    let Some(mut rig) = Rig::headless(PHONE) else { return };
    rig.suspend();
    rig.place(Layer::Opaque, &card(RED), &[at(0.0, 0.0, -4.0)]);
    let (pending, feedback) = (rig.frame.transfers.pending(), rig.step());
    assert_eq!((feedback.outcome, feedback.accepted), (Outcome::Hidden, pending));
    rig.resume_on(PHONE, SQUARE).unwrap();
    expect_the_mesh(&mut rig);
}

#[test]
fn a_renderer_for_an_image_refuses_a_window() {
    let Some(mut rig) = Rig::new() else { return };
    assert!(matches!(rig.resume_on(DESKTOP, SQUARE), Err(Error::CannotPresent(_))));
    assert_eq!(rig.step().outcome, Outcome::Drawn);
}
