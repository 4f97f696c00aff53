//! Which graphics card is taken.

use ash::vk::PhysicalDeviceType as Kind;
use sockeye_draw::Outcome;

use super::objects;
use super::rig::{CONFIG, DESKTOP, Rig, SQUARE};
use crate::faults::{FaultInjector, Overrides};
use crate::screen::MOST_REFUSALS;
use crate::{Error, Fault, HostSetup, Renderer, choose};

#[test]
fn the_systems_order_is_kept_with_software_last_unless_one_is_named() {
    let listed = [
        ("llvmpipe (LLVM 15)", Kind::CPU),
        ("AMD Radeon 680M", Kind::INTEGRATED_GPU),
        ("NVIDIA GeForce RTX 4060", Kind::DISCRETE_GPU),
    ];
    let listed = listed.map(|(name, kind)| (name.to_owned(), kind));
    assert_eq!(choose::gpus(&listed, None), [1, 2, 0]);
    for (wanted, numbers) in
        [("0", &[0][..]), ("2", &[2]), ("geforce", &[2]), ("4060", &[2]), ("4", &[]), ("", &[])]
    {
        assert_eq!(choose::gpus(&listed, Some(wanted)), numbers, "{wanted:?}");
    }
}

#[test]
fn a_name_that_fits_none_lists_them() {
    let named = |gpu: &str| HostSetup { gpu: Some(gpu.into()), cache_store: None };
    let Some(rig) = Rig::for_host(named("0"), SQUARE) else { return };
    let error = Renderer::for_host(CONFIG, named("abacus"), None, SQUARE).err().unwrap();
    let (message, entry) = (error.to_string(), format!("0 = {}", rig.device_name()));
    assert!(message.contains("\"abacus\"") && message.contains(&entry), "{message}");
}

#[test]
fn one_that_is_lost_or_makes_no_swapchain_at_the_start_gives_way_to_the_next() {
    let Some(rig) = Rig::headless(DESKTOP) else { return };
    drop(rig);
    let start = |fault, repeats, has_twin_gpus| {
        let overrides = Overrides { has_twin_gpus, ..Overrides::default() };
        let faults = FaultInjector { overrides, armed: Some((fault, 0)), repeats };
        Renderer::new(CONFIG, Some(HostSetup::default()), Some(DESKTOP), SQUARE, faults)
    };
    assert!(matches!(start(Fault::DeviceLost, 0, false), Err(Error::DeviceLost)));
    let refused = start(Fault::SwapchainRefused, MOST_REFUSALS, false).err();
    assert!(matches!(refused, Some(Error::CannotPresent(_))));
    for (fault, repeats, has_twin_gpus) in [
        (Fault::DeviceLost, 0, true),
        (Fault::SwapchainRefused, MOST_REFUSALS, true),
        (Fault::SwapchainRefused, MOST_REFUSALS - 1, false),
    ] {
        let mut renderer = start(fault, repeats, has_twin_gpus).unwrap();
        assert_eq!(renderer.render(&Default::default()).unwrap().outcome, Outcome::Drawn);
        assert_eq!((renderer.faults.armed, renderer.validation().errors()), (None, 0));
    }
    assert!(objects::all_alive().values().all(|&alive| alive == 0));
}
