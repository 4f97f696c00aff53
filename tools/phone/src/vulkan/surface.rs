//! Android's surface: it has its window's size and the screen's turn, and is lost with the window.

use std::ffi::c_void;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;

use ash::vk::{self, SurfaceTransformFlagsKHR as Transform};
use ash::{ext, khr};

use super::picture::{self, Images};
use super::{LOADER, answer, device, instance};
use crate::window::{self, Window};
use crate::{boot, ledger, lock};

const TRANSFORMS: [Transform; 4] =
    [Transform::IDENTITY, Transform::ROTATE_90, Transform::ROTATE_180, Transform::ROTATE_270];
/// From Android 10, a present says when the screen has been turned.
const REPORTS_TURNS: i32 = 29;

#[derive(Clone, Copy)]
pub struct Shown {
    pub frames: u64,
    /// What the last frame was drawn for.
    pub turns: u32,
    pub pictures: u32,
}

struct State {
    window: Option<&'static Window>,
    images: Option<Images>,
    shown: Shown,
    picture_wanted: Option<PathBuf>,
    /// Where the frame in hand is to be saved. A request waits for a frame that is yet to be recorded.
    picture_due: Option<PathBuf>,
}

static STATE: Mutex<State> = Mutex::new(State {
    window: None,
    images: None,
    shown: Shown { frames: 0, turns: 0, pictures: 0 },
    picture_wanted: None,
    picture_due: None,
});

pub fn shown() -> Shown {
    lock(&STATE).shown
}

pub fn save_next_frame(file: PathBuf) {
    lock(&STATE).picture_wanted = Some(file);
}

pub fn is_picture_due() -> bool {
    lock(&STATE).picture_due.is_some()
}

fn is_lost() -> bool {
    lock(&STATE).window.is_none_or(|window| window.is_abandoned.load(Relaxed))
}

pub unsafe extern "system" fn create(
    _: vk::Instance,
    info: &vk::AndroidSurfaceCreateInfoKHR,
    _: *const c_void,
    out: &mut vk::SurfaceKHR,
) -> vk::Result {
    // SAFETY: The stand-in's windows are never freed.
    let window = unsafe { &*info.window.cast::<Window>() };
    if window.is_abandoned.load(Relaxed) || window.is_connected.swap(true, Relaxed) {
        return vk::Result::ERROR_NATIVE_WINDOW_IN_USE_KHR;
    }
    lock(&STATE).window = Some(window);
    let headless = ext::headless_surface::Instance::new(&LOADER, &instance());
    // SAFETY: The instance has the extension.
    answer(
        unsafe { headless.create_headless_surface(&Default::default(), None) }.map(|it| *out = it),
    )
}

pub unsafe extern "system" fn destroy(_: vk::Instance, surface: vk::SurfaceKHR) {
    lock(&STATE).window.take().inspect(|window| window.is_connected.store(false, Relaxed));
    // SAFETY: The caller has finished with it.
    unsafe { khr::surface::Instance::new(&LOADER, &instance()).destroy_surface(surface, None) };
}

pub unsafe extern "system" fn capabilities(
    adapter: vk::PhysicalDevice,
    surface: vk::SurfaceKHR,
    out: &mut vk::SurfaceCapabilitiesKHR,
) -> vk::Result {
    if is_lost() {
        return vk::Result::ERROR_SURFACE_LOST_KHR;
    }
    let surfaces = khr::surface::Instance::new(&LOADER, &instance());
    // SAFETY: The arguments are the caller's, for the same command.
    let offer = unsafe { surfaces.get_physical_device_surface_capabilities(adapter, surface) };
    let [width, height] = window::size_px();
    answer(offer.map(|offer| {
        *out = offer
            .current_extent(vk::Extent2D { width, height })
            .current_transform(TRANSFORMS[window::TURNS.load(Relaxed) as usize])
            .supported_transforms(
                TRANSFORMS.into_iter().fold(Transform::empty(), |all, it| all | it),
            )
            .supported_composite_alpha(vk::CompositeAlphaFlagsKHR::INHERIT);
    }))
}

pub unsafe extern "system" fn create_swapchain(
    _: vk::Device,
    info: &vk::SwapchainCreateInfoKHR,
    _: *const c_void,
    out: &mut vk::SwapchainKHR,
) -> vk::Result {
    if is_lost() {
        return vk::Result::ERROR_SURFACE_LOST_KHR;
    }
    if info.composite_alpha != vk::CompositeAlphaFlagsKHR::INHERIT {
        ledger::fault("the swapchain asks for an alpha that Android does not offer");
    }
    let turns = TRANSFORMS.iter().position(|it| *it == info.pre_transform).expect("it is a turn");
    let images =
        Images { extent: info.image_extent, format: info.image_format, turns: turns as u32 };
    lock(&STATE).images = Some(images);
    let headless = info
        .pre_transform(Transform::IDENTITY)
        .composite_alpha(vk::CompositeAlphaFlagsKHR::OPAQUE)
        .image_usage(info.image_usage | vk::ImageUsageFlags::TRANSFER_SRC);
    let swapchains = khr::swapchain::Device::new(&instance(), &device().0);
    // SAFETY: It is the caller's request, in the terms of the surface that is really there.
    answer(unsafe { swapchains.create_swapchain(&headless, None) }.map(|it| *out = it))
}

pub unsafe extern "system" fn present(queue: vk::Queue, info: &vk::PresentInfoKHR) -> vk::Result {
    let (mut info, swapchains) = (*info, khr::swapchain::Device::new(&instance(), &device().0));
    let (images, file) = {
        let mut state = lock(&STATE);
        let next = state.picture_wanted.take();
        (
            state.images.expect("there is a swapchain"),
            std::mem::replace(&mut state.picture_due, next),
        )
    };
    if let Some(file) = &file {
        // SAFETY: The request is the caller's. Its semaphores are waited for here, so not again.
        unsafe { picture::save(queue, &info, images, file) }.unwrap();
        info.wait_semaphore_count = 0;
    }
    crate::pace::bear_the_burden();
    // SAFETY: It is the caller's request.
    let presented = unsafe { swapchains.queue_present(queue, &info) };
    if is_lost() {
        return vk::Result::ERROR_SURFACE_LOST_KHR;
    }
    let shown = &mut lock(&STATE).shown;
    let pictures = shown.pictures + u32::from(file.is_some());
    *shown = Shown { frames: shown.frames + 1, turns: images.turns, pictures };
    let is_stale = images.turns != window::TURNS.load(Relaxed) && boot::get().api >= REPORTS_TURNS;
    presented.err().unwrap_or(if is_stale {
        vk::Result::SUBOPTIMAL_KHR
    } else {
        vk::Result::SUCCESS
    })
}
