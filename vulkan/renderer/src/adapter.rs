use std::ffi::CStr;

use ash::{google, khr, vk};

use crate::choose::{self, offers_extension};
use crate::error::{Error, Result};
use crate::instance::Instance;

/// A physical device that can do the job, and what it offers.
pub(crate) struct Adapter {
    pub raw: vk::PhysicalDevice,
    pub properties: vk::PhysicalDeviceProperties,
    /// One queue of this family draws, copies and presents.
    pub queue_family: u32,
    /// 0 where the queue has no clock.
    pub timestamp_bits: u32,
    pub extensions: Vec<&'static CStr>,
    pub depth_format: vk::Format,
    /// A mask of the memory types that a tile GPU need never back with real memory.
    pub lazy_memory_types: u32,
}

impl Adapter {
    /// The best adapter. With `presents` it has swapchains. `suits` judges its queue families.
    pub fn best(
        instance: &Instance,
        presents: bool,
        suits: impl Fn(vk::PhysicalDevice, u32) -> bool,
    ) -> Result<Self> {
        // SAFETY: the instance is alive.
        let all = match unsafe { instance.enumerate_physical_devices() } {
            Ok(all) if !all.is_empty() => all,
            _ => return Err(Error::NoDriver),
        };
        all.into_iter()
            .filter_map(|raw| Self::inspect(instance, raw, presents, &suits))
            .min_by_key(|adapter| choose::device_rank(adapter.properties.device_type))
            .ok_or_else(|| match presents {
                true => Error::CannotPresent("no device is connected to it".into()),
                false => Error::NoDriver,
            })
    }

    fn inspect(
        instance: &Instance,
        raw: vk::PhysicalDevice,
        presents: bool,
        suits: impl Fn(vk::PhysicalDevice, u32) -> bool,
    ) -> Option<Self> {
        // SAFETY: `raw` came from this instance.
        let (properties, families, memory, offered) = unsafe {
            (
                instance.get_physical_device_properties(raw),
                instance.get_physical_device_queue_family_properties(raw),
                instance.get_physical_device_memory_properties(raw),
                instance.enumerate_device_extension_properties(raw).ok()?,
            )
        };
        let (queue_family, family) = (0..).zip(families).find(|(index, family)| {
            family.queue_flags.contains(vk::QueueFlags::GRAPHICS) && suits(raw, *index)
        })?;
        if presents && !offers_extension(&offered, khr::swapchain::NAME) {
            return None;
        }
        let extensions = [khr::swapchain::NAME, google::display_timing::NAME]
            .into_iter()
            .filter(|name| presents && offers_extension(&offered, name))
            .collect();
        let depth_format = choose::depth_format(|format| {
            // SAFETY: as above.
            let offer = unsafe { instance.get_physical_device_format_properties(raw, format) };
            offer.optimal_tiling_features.contains(vk::FormatFeatureFlags::DEPTH_STENCIL_ATTACHMENT)
        });
        let lazy_memory_types = (0..)
            .zip(memory.memory_types_as_slice())
            .filter(|(_, kind)| {
                kind.property_flags.contains(vk::MemoryPropertyFlags::LAZILY_ALLOCATED)
            })
            .fold(0, |mask, (index, _)| mask | 1 << index);
        Some(Self {
            raw,
            properties,
            queue_family,
            timestamp_bits: family.timestamp_valid_bits,
            extensions,
            depth_format,
            lazy_memory_types,
        })
    }

    pub fn name(&self) -> String {
        self.properties.device_name_as_c_str().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The longest side of anything that it can draw on.
    pub fn longest_side(&self) -> u32 {
        let limits = &self.properties.limits;
        limits
            .max_image_dimension2_d
            .min(limits.max_framebuffer_width)
            .min(limits.max_framebuffer_height)
    }
}
