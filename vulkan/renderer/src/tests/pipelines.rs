//! What the driver's shader compiler is asked for, and what happens when it gives up.

use ash::vk;

use super::compiler::{self, Request};
use super::rig::{CONFIG, Rig, SQUARE};
use super::{objects, scenes};
use crate::programs::Program;
use crate::{Error, Fault, Renderer};

#[test]
fn one_thread_makes_them_all_with_no_stencil_or_write_mask_at_the_start_or_after_a_lost_device() {
    let Some(mut rig) = Rig::new() else { return };
    let check = || {
        let requests = compiler::take_requests();
        let thread = requests[0].thread;
        let plain = Request { has_cache: false, tests_stencil: false, masks_colour: false, thread };
        // An sRGB target needs no `Standard::Encode`.
        assert_eq!(requests, vec![plain; Program::all(CONFIG.materials).count() - 1]);
        assert_ne!(thread, std::thread::current().id());
    };
    check();
    scenes::everything(&mut rig);
    rig.inject(Fault::DeviceLost);
    rig.step();
    check();
}

#[test]
fn the_first_frame_draws_with_every_one_and_the_second_with_only_its_own() {
    let Some(mut rig) = Rig::new() else { return };
    let [first, second] = [(); 2].map(|()| {
        rig.step();
        compiler::take_bound()
    });
    assert_eq!(first, Program::all(CONFIG.materials).count() - 1);
    assert!(second < 5, "{second}");
}

#[test]
fn any_answer_but_a_pipeline_stops_the_start_with_advice_and_leaves_nothing_behind() {
    let Some(_) = Rig::new() else { return };
    for (result, cause) in [
        (vk::Result::INCOMPLETE, "INCOMPLETE"),
        (vk::Result::ERROR_UNKNOWN, "ERROR_UNKNOWN"),
        (vk::Result::from_raw(-77), "-77"),
        (vk::Result::SUCCESS, "no pipeline"),
    ] {
        compiler::fail_after(1, result);
        let Err(error @ Error::Driver(_)) = Renderer::for_image(CONFIG, SQUARE) else {
            panic!("{result:?} was not taken for the driver's failure");
        };
        let message = error.to_string();
        assert!(message.contains(cause) && message.contains("Update your"), "{message}");
        assert!(objects::all_alive().values().all(|&alive| alive == 0), "{result:?}");
    }
}
