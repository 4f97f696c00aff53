//! Displays that resize, complain, stall and hand images out in any order.

use std::time::Duration;

use ash::vk::{self, ObjectType};
use sockeye_draw::{Accepted, Extent, Layer, Outcome};

use super::objects;
use super::rig::{DESKTOP, PHONE, Rig, SQUARE};
use super::scenes::{RED, at, card, everything};
use crate::memory::extent_2d;
use crate::screen::MOST_REFUSALS;
use crate::{Error, Fault};

fn swapchains_made() -> usize {
    objects::made(ObjectType::SWAPCHAIN_KHR)
}

fn rebuild(rig: &mut Rig) {
    rig.suspend();
    rig.resume_on(DESKTOP, SQUARE).unwrap();
}

/// Acquires an image behind the renderer's back, as a compositor that holds on to one.
fn hold_image(rig: &mut Rig) -> u32 {
    let gpu = rig.gpu.as_mut().unwrap();
    let (swapchain, device) = (*gpu.swapchain().unwrap().raw, &gpu.device);
    // SAFETY: the fence is new, and is dropped only after it has been waited for.
    unsafe {
        let fence = device.own(device.create_fence(&Default::default(), None).unwrap());
        let none = vk::Semaphore::null();
        let (index, _) = device.swapchains.acquire_next_image(swapchain, 0, none, *fence).unwrap();
        device.wait_for_fences(&[*fence], true, u64::MAX).unwrap();
        index
    }
}

/// Gives back held images, which must have been drawn on before.
fn let_go(rig: &mut Rig, images: &[u32]) {
    let gpu = rig.gpu.as_mut().unwrap();
    let swapchain = [*gpu.swapchain().unwrap().raw];
    for index in images.chunks(1) {
        let info = vk::PresentInfoKHR::default().swapchains(&swapchain).image_indices(index);
        // SAFETY: the image is acquired, and is still laid out for presenting.
        unsafe { gpu.device.swapchains.queue_present(gpu.device.queue, &info) }.unwrap();
    }
}

/// SwiftShader hands out its first free image, so holding those before `image` makes it the next.
fn draw_on_image(rig: &mut Rig, image: u32) {
    let held: Vec<_> = (0..image).map(|_| hold_image(rig)).collect();
    assert!(held.iter().copied().eq(0..image));
    // Not `step`: an idle device would hide a semaphore that is reused too soon.
    while rig.try_step().unwrap().outcome != Outcome::Drawn {}
    let_go(rig, &held);
}

#[test]
fn an_image_that_was_waited_for_is_drawn_on_or_let_go_with_its_swapchain() {
    let Some(mut rig) = Rig::headless(DESKTOP) else { return };
    everything(&mut rig);
    for frame in 0..24 {
        // Twice takes no more than once, or the images would run out.
        (0..frame % 3).for_each(|_| rig.wait_for_image());
        if frame % 5 == 4 {
            rig.resize(Extent { width: 32 + frame, height: 48 });
        }
        assert_eq!(rig.step().outcome, Outcome::Drawn, "frame {frame}");
        assert!(rig.wait_for_gpu(0, Duration::from_secs(60)));
    }
    rig.wait_for_image();
    rig.inject(Fault::OutOfDate);
    assert_eq!([(); 2].map(|()| rig.step().outcome), [Outcome::Skipped, Outcome::Drawn]);
    rig.wait_for_image();
}

#[test]
fn any_number_of_images_may_come_in_any_order() {
    let Some(mut rig) = Rig::headless(DESKTOP) else { return };
    for images in 2..=9 {
        rig.faults.overrides.swapchain_images = Some(images);
        rebuild(&mut rig);
        assert_eq!(rig.gpu.as_mut().unwrap().swapchain().unwrap().images.len(), images as usize);
        for image in [0, 1, 0, 0].into_iter().chain(2..images).chain([1, 1, 0]) {
            draw_on_image(&mut rig, image);
        }
    }
}

#[test]
fn a_display_that_gives_no_image_skips_frames_and_transfers_still_arrive() {
    let Some(mut rig) = Rig::headless(DESKTOP) else { return };
    (0..3).for_each(|image| draw_on_image(&mut rig, image));
    let held = [(); 3].map(|()| hold_image(&mut rig));
    rig.place(Layer::Opaque, &card(RED), &[at(0.0, 0.0, -4.0)]);
    for _ in 0..3 {
        let (pending, feedback) = (rig.frame.transfers.pending(), rig.step());
        assert_eq!((feedback.outcome, feedback.accepted), (Outcome::Skipped, pending));
    }
    let_go(&mut rig, &held);
    assert_eq!((rig.step().outcome, rig.issued().draws, swapchains_made()), (Outcome::Drawn, 3, 1));
}

#[test]
fn a_busy_gpu_skips_the_frame_and_its_transfers_are_offered_again() {
    let Some(mut rig) = Rig::headless(DESKTOP) else { return };
    rig.step();
    rig.step();
    rig.place(Layer::Opaque, &card(RED), &[at(0.0, 0.0, -4.0)]);
    rig.inject(Fault::Timeout);
    let feedback = rig.step();
    assert_eq!((feedback.outcome, feedback.accepted), (Outcome::Skipped, Accepted::default()));
    assert_eq!((rig.step().outcome, rig.issued().draws), (Outcome::Drawn, 3));
}

#[test]
fn a_thousand_suboptimal_frames_rebuild_only_when_the_surface_has_changed() {
    let Some(mut rig) = Rig::headless(PHONE) else { return };
    let turned = Extent { width: 16, height: 24 };
    for frame in 0..1000 {
        if frame == 100 {
            rig.faults.overrides.surface_extent = Some(extent_2d(turned));
        }
        rig.inject(Fault::Suboptimal);
        assert_eq!((rig.step().outcome, rig.faults.armed), (Outcome::Drawn, None));
    }
    assert_eq!((swapchains_made(), rig.scene_extent()), (2, Some(turned)));
}

#[test]
fn a_desktop_rebuilds_a_suboptimal_swapchain_once_for_each_size() {
    let Some(mut rig) = Rig::headless(DESKTOP) else { return };
    for (extent, made) in [(SQUARE, 2), (Extent { width: 16, height: 24 }, 4)] {
        rig.resize(extent);
        for _ in 0..20 {
            rig.inject(Fault::Suboptimal);
            assert_eq!((rig.step().outcome, rig.faults.armed), (Outcome::Drawn, None));
        }
        assert_eq!(swapchains_made(), made);
    }
}

#[test]
fn a_swapchain_that_is_refused_costs_a_frame_each_time_and_is_an_error_only_if_that_lasts() {
    let Some(mut rig) = Rig::headless(DESKTOP) else { return };
    let alive = objects::all_alive();
    for (fault, width) in
        [(Fault::SwapchainRefused, 20), (Fault::OutOfDate, 30), (Fault::SwapchainRefused, 40)]
    {
        rig.resize(Extent { width, height: 24 });
        for _ in 0..MOST_REFUSALS {
            rig.inject(fault);
            assert_eq!(rig.step().outcome, Outcome::Skipped);
        }
        if width == 40 {
            rig.inject(fault);
            assert!(matches!(rig.try_step(), Err(Error::CannotPresent(_))));
        }
        assert_eq!(rig.step().outcome, Outcome::Drawn);
        assert_eq!(
            (rig.scene_extent().unwrap().width, objects::all_alive()),
            (width, alive.clone())
        );
    }
}

#[test]
fn out_of_date_at_acquire_or_present_costs_one_frame_and_one_rebuild() {
    let Some(mut rig) = Rig::headless(DESKTOP) else { return };
    for spared in 0..2 {
        rig.faults.armed = Some((Fault::OutOfDate, spared));
        let outcomes = [(); 3].map(|()| rig.step().outcome);
        assert_eq!(outcomes, [Outcome::Skipped, Outcome::Drawn, Outcome::Drawn]);
        assert_eq!(swapchains_made(), 2 + spared as usize);
    }
}

#[test]
fn a_surface_that_leaves_the_size_to_us_follows_the_window() {
    let Some(mut rig) = Rig::headless(DESKTOP) else { return };
    everything(&mut rig);
    let alive = objects::all_alive();
    for (width, height) in [(100, 30), (1, 1), (33, 77), (33, 77)] {
        rig.resize(Extent { width, height });
        assert_eq!(rig.step().outcome, Outcome::Drawn);
        assert_eq!(rig.scene_extent(), Some(Extent { width, height }));
    }
    assert_eq!((swapchains_made(), objects::all_alive()), (4, alive));
}

#[test]
fn a_minimised_window_is_hidden_and_makes_nothing() {
    let Some(mut rig) = Rig::headless(DESKTOP) else { return };
    rig.step();
    let made = objects::all_made();
    for (width, height) in [(0, 0), (120, 0), (0, 120)] {
        rig.faults.overrides.surface_extent = Some(vk::Extent2D { width, height });
        rig.resize(SQUARE);
        assert_eq!([(); 3].map(|()| rig.step().outcome), [Outcome::Hidden; 3]);
        assert_eq!(objects::all_made(), made);
    }
    rig.faults.overrides.surface_extent = Some(extent_2d(SQUARE));
    assert_eq!((rig.step().outcome, swapchains_made()), (Outcome::Drawn, 2));
}

#[test]
fn a_new_window_may_want_another_format() {
    let Some(mut rig) = Rig::headless(DESKTOP) else { return };
    everything(&mut rig);
    for (format, encodes) in [(vk::Format::B8G8R8A8_UNORM, 1), (vk::Format::B8G8R8A8_SRGB, 0)] {
        rig.faults.overrides.colour_format = Some(format);
        rebuild(&mut rig);
        [0, 1, 0].into_iter().for_each(|image| draw_on_image(&mut rig, image));
        assert_eq!(rig.issued().draws, rig.frame.load().draws + encodes);
    }
}
