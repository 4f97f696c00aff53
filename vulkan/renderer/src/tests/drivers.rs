//! Drivers with known faults.

use ash::vk::{self, ObjectType};
use sockeye_draw::{Extent, Outcome};

use super::objects;
use super::rig::{PHONE, Rig};
use super::scenes::everything;
use crate::choose::Shape;
use crate::{Driver, Rotation};

const OLD_POWERVR: Driver = Driver { vendor: 0x1010, version: 0x0058_2557 };

#[test]
fn only_an_old_powervr_has_its_native_width_rounded_down() {
    let (mended, mali) =
        (Driver { version: 0x0058_2558, ..OLD_POWERVR }, Driver { vendor: 0x13b5, version: 1 });
    for (driver, rotation, window, expected) in [
        (OLD_POWERVR, Rotation::None, [720, 1520], [704, 1520]),
        (OLD_POWERVR, Rotation::Half, [720, 1520], [704, 1520]),
        (OLD_POWERVR, Rotation::Quarter, [1520, 720], [1520, 704]),
        (OLD_POWERVR, Rotation::ThreeQuarters, [1520, 720], [1520, 704]),
        (OLD_POWERVR, Rotation::None, [20, 50], [20, 50]),
        (mended, Rotation::None, [720, 1520], [720, 1520]),
        (mali, Rotation::None, [720, 1520], [720, 1520]),
    ] {
        let [extent, expected] = [window, expected].map(|[width, height]| Extent { width, height });
        assert_eq!(driver.presentable(Shape { extent, rotation }).extent, expected);
    }
}

#[test]
fn a_narrowed_swapchain_is_drawn_within_and_is_not_rebuilt_for_differing_from_its_window() {
    let Some(mut rig) = Rig::headless(PHONE) else { return };
    let [window, picture] = [90, 64].map(|width| Extent { width, height: 150 });
    everything(&mut rig);
    rig.impersonate(OLD_POWERVR, Rotation::None);
    for _ in 0..5 {
        rig.resize(window);
        assert_eq!(rig.step().outcome, Outcome::Drawn);
    }
    assert_eq!((rig.picture_extent(), rig.scene_extent()), (picture, Some(picture)));
    assert_eq!(objects::made(ObjectType::SWAPCHAIN_KHR), 2);
}

#[test]
fn versions_are_read_as_their_makers_pack_them() {
    let nvidia = Driver { vendor: 0x10de, version: 535 << 22 | 104 << 14 | 5 << 6 };
    assert_eq!(nvidia.describe(vk::API_VERSION_1_3), "535.104.5 (0x85da0140), Vulkan 1.3");
    assert_eq!(OLD_POWERVR.describe(vk::API_VERSION_1_1), "1.386.1367 (0x582557), Vulkan 1.1");
}
