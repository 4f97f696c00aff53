//! Picks from what a driver offers. These are pure, so a table can stand in for any phone.

use std::ffi::CStr;

use ash::vk;
use sockeye_draw::{Extent, Retro};

use crate::orientation::Rotation;

/// One on the screen, one queued and one being drawn.
const SWAPCHAIN_IMAGES: u32 = 3;

/// Best first. Phones tend to list only RGBA, and some desktops only BGRA.
pub(crate) const COLOUR_FORMATS: [vk::Format; 4] = [
    vk::Format::R8G8B8A8_SRGB,
    vk::Format::B8G8R8A8_SRGB,
    vk::Format::R8G8B8A8_UNORM,
    vk::Format::B8G8R8A8_UNORM,
];

/// Best first. Every device has the last.
const DEPTH_FORMATS: [vk::Format; 3] =
    [vk::Format::D32_SFLOAT, vk::Format::X8_D24_UNORM_PACK32, vk::Format::D16_UNORM];

pub(crate) fn colour_format(offered: &[vk::SurfaceFormatKHR]) -> Option<vk::Format> {
    COLOUR_FORMATS.into_iter().find(|&format| {
        offered.iter().any(|offer| {
            // Early drivers list UNDEFINED to say that any format will do.
            (offer.format == format || offer.format == vk::Format::UNDEFINED)
                && offer.color_space == vk::ColorSpaceKHR::SRGB_NONLINEAR
        })
    })
}

pub(crate) fn encodes_srgb(format: vk::Format) -> bool {
    matches!(format, vk::Format::R8G8B8A8_SRGB | vk::Format::B8G8R8A8_SRGB)
}

pub(crate) fn is_bgra(format: vk::Format) -> bool {
    matches!(format, vk::Format::B8G8R8A8_SRGB | vk::Format::B8G8R8A8_UNORM)
}

pub(crate) fn depth_format(is_offered: impl Fn(vk::Format) -> bool) -> vk::Format {
    DEPTH_FORMATS.into_iter().find(|&format| is_offered(format)).unwrap_or(vk::Format::D16_UNORM)
}

pub(crate) fn offers_extension(offered: &[vk::ExtensionProperties], name: &CStr) -> bool {
    offered.iter().any(|extension| extension.extension_name_as_c_str() == Ok(name))
}

/// Which of the `listed` graphics cards to try, in order. The system lists first the one that the
/// player prefers or that drives the screen, so only software drivers are moved, to the end.
pub(crate) fn gpus(
    listed: &[(String, vk::PhysicalDeviceType)],
    wanted: Option<&str>,
) -> Vec<usize> {
    let mut numbers = Vec::from_iter(0..listed.len());
    numbers.sort_by_key(|&number| listed[number].1 == vk::PhysicalDeviceType::CPU);
    let Some(wanted) = wanted.map(|wanted| wanted.trim().to_lowercase()) else { return numbers };
    numbers.retain(|&number| match wanted.parse::<usize>() {
        // A longer number, such as 4060, is part of a name.
        Ok(asked) if wanted.len() <= 2 => number == asked,
        _ => !wanted.is_empty() && listed[number].0.to_lowercase().contains(&wanted),
    });
    numbers
}

/// A target's size and orientation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    /// As the player holds it.
    pub extent: Extent,
    pub rotation: Rotation,
}

impl Shape {
    /// The size of the images that are drawn on.
    pub fn native(self) -> Extent {
        self.rotation.turn(self.extent)
    }
}

/// What to ask of a swapchain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SwapchainPlan {
    pub shape: Shape,
    pub min_images: u32,
    pub alpha: vk::CompositeAlphaFlagsKHR,
}

/// `None` while there is nothing to draw on.
pub(crate) fn swapchain(
    offer: &vk::SurfaceCapabilitiesKHR,
    window: Extent,
) -> Option<SwapchainPlan> {
    let (low, high) = (offer.min_image_extent, offer.max_image_extent);
    let extent = match offer.current_extent {
        // Wayland leaves the size to us.
        vk::Extent2D { width: u32::MAX, .. } => Extent {
            width: window.width.max(low.width).min(high.width),
            height: window.height.max(low.height).min(high.height),
        },
        vk::Extent2D { width, height } => Extent { width, height },
    };
    if extent.is_empty() || window.is_empty() {
        return None;
    }
    let most_images = if offer.max_image_count == 0 { u32::MAX } else { offer.max_image_count };
    // The picture's alpha is 1, so every mode shows the same.
    use vk::CompositeAlphaFlagsKHR as Alpha;
    let alpha = [Alpha::OPAQUE, Alpha::INHERIT, Alpha::PRE_MULTIPLIED]
        .into_iter()
        .find(|&mode| offer.supported_composite_alpha.contains(mode));
    Some(SwapchainPlan {
        shape: Shape { extent, rotation: Rotation::matching(offer.current_transform) },
        min_images: SWAPCHAIN_IMAGES.max(offer.min_image_count).min(most_images),
        alpha: alpha.unwrap_or(Alpha::POST_MULTIPLIED),
    })
}

/// The size at which the scene is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SceneSize {
    pub extent: Extent,
    /// The side of one of its pixels on the target. A whole number keeps them all alike.
    pub scale: u32,
}

impl SceneSize {
    fn scaled(target: Extent, scale: u32) -> Self {
        let [width, height] = [target.width, target.height].map(|side| side.div_ceil(scale));
        Self { extent: Extent { width, height }, scale }
    }

    /// No finer than a scene of `short_side` would be.
    pub fn limited(self, target: Extent, short_side: u32) -> Self {
        Self::scaled(target, scene_size(target, short_side).scale.max(self.scale))
    }

    /// With pixels as large as `retro` asks. It is never larger than this, so it fits in a corner of
    /// the same attachments.
    pub fn filtered(self, target: Extent, retro: &Retro) -> Self {
        let largest = target.as_vec2().min_element() / Retro::FEWEST_PIXELS;
        let scale = (retro.pixel_size.clamp(0.0, 1.0) * largest).round() as u32;
        Self::scaled(target, scale.max(self.scale))
    }
}

pub(crate) fn scene_size(target: Extent, short_side: u32) -> SceneSize {
    SceneSize::scaled(target, (target.width.min(target.height) / short_side.max(1)).max(1))
}
