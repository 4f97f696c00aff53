//! Which driver it is, and the faults that it is known to have.

use ash::vk;

use crate::choose::Shape;

const IMAGINATION: u32 = 0x1010;
const NVIDIA: u32 = 0x10de;

/// A maker's driver, at one version.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Driver {
    /// The maker's PCI number.
    pub vendor: u32,
    /// The version, packed in the maker's own way.
    pub version: u32,
}

/// A fault of one maker's drivers, before the version that fixed it.
struct Quirk {
    vendor: u32,
    fixed_in: u32,
    /// What the width of a swapchain's images must be a multiple of.
    width_step: u32,
}

const QUIRKS: [Quirk; 1] = [
    // Old PowerVR drivers scramble a picture of any other width. Later ones are harmed by the cure.
    Quirk { vendor: IMAGINATION, fixed_in: 0x0058_2558, width_step: 32 },
];

impl Driver {
    pub(crate) fn of(properties: &vk::PhysicalDeviceProperties) -> Self {
        Self { vendor: properties.vendor_id, version: properties.driver_version }
    }

    /// The nearest to `shape` that it can present. The display stretches that over the window.
    pub(crate) fn presentable(self, shape: Shape) -> Shape {
        let mut native = shape.native();
        for Quirk { vendor, fixed_in, width_step } in QUIRKS {
            if self.vendor == vendor && self.version < fixed_in && native.width >= width_step {
                native.width -= native.width % width_step;
            }
        }
        Shape { extent: shape.rotation.turn(native), ..shape }
    }

    /// With the raw number too, since not every maker packs it as Vulkan does.
    pub(crate) fn describe(self, api_version: u32) -> String {
        let Self { vendor, version } = self;
        let [major, minor, patch] = match vendor {
            NVIDIA => [version >> 22, version >> 14 & 0xff, version >> 6 & 0xff],
            _ => [version >> 22, vk::api_version_minor(version), vk::api_version_patch(version)],
        };
        let api = [vk::api_version_major(api_version), vk::api_version_minor(api_version)];
        format!("{major}.{minor}.{patch} ({version:#x}), Vulkan {}.{}", api[0], api[1])
    }
}
