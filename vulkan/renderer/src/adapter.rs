use std::ffi::CStr;

use ash::{google, khr, vk};

use crate::choose::{self, offers_extension};
use crate::error::{Error, Result};
use crate::instance::Instance;

/// A physical device that can do the job, and what it offers.
#[derive(Clone)]
pub(crate) struct Adapter {
    pub raw: vk::PhysicalDevice,
    /// Its place in the system's list.
    pub number: usize,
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
    /// The adapters to try, in order: at least one. `wanted` is as
    /// [`HostSetup::gpu`](crate::HostSetup::gpu). With `presents` they have swapchains, and `suits`
    /// judges their queue families.
    pub fn candidates(
        instance: &Instance,
        wanted: Option<&str>,
        presents: bool,
        suits: impl Fn(vk::PhysicalDevice, u32) -> bool,
    ) -> Result<Vec<Self>> {
        // SAFETY: the instance is alive.
        let all = match unsafe { instance.enumerate_physical_devices() } {
            Ok(all) if !all.is_empty() => all,
            _ => return Err(Error::NoDriver),
        };
        let listed = Vec::from_iter(all.iter().map(|&raw| {
            // SAFETY: `raw` came from this instance.
            let properties = unsafe { instance.get_physical_device_properties(raw) };
            (name_in(&properties), properties.device_type)
        }));
        let numbers = choose::gpus(&listed, wanted);
        if let Some(wanted) = wanted.filter(|_| numbers.is_empty()) {
            let names = listed.into_iter().map(|(name, _)| name).collect();
            return Err(Error::NoSuchGpu { wanted: wanted.into(), names });
        }
        let inspect = |number| Self::inspect(instance, (number, all[number]), presents, &suits);
        match Vec::from_iter(numbers.into_iter().filter_map(inspect)) {
            found if !found.is_empty() => Ok(found),
            _ if presents => Err(Error::CannotPresent("no device is connected to it".into())),
            _ => Err(Error::NoDriver),
        }
    }

    fn inspect(
        instance: &Instance,
        (number, raw): (usize, vk::PhysicalDevice),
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
            number,
            properties,
            queue_family,
            timestamp_bits: family.timestamp_valid_bits,
            extensions,
            depth_format,
            lazy_memory_types,
        })
    }

    pub fn name(&self) -> String {
        name_in(&self.properties)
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

fn name_in(properties: &vk::PhysicalDeviceProperties) -> String {
    properties.device_name_as_c_str().unwrap_or_default().to_string_lossy().into_owned()
}
