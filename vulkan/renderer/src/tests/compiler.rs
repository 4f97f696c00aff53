//! Stands between the renderer and the driver's shader compiler, to see what it is asked and to
//! answer in its place.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use ash::vk;

/// A pipeline that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub has_cache: bool,
    pub tests_stencil: bool,
}

thread_local! {
    static DRIVERS: Cell<Option<vk::PFN_vkCreateGraphicsPipelines>> = const { Cell::new(None) };
    static DRIVERS_BIND: Cell<Option<vk::PFN_vkCmdBindPipeline>> = const { Cell::new(None) };
    static BOUND: RefCell<BTreeSet<vk::Pipeline>> = RefCell::default();
    static REQUESTS: RefCell<Vec<Request>> = RefCell::default();
    static FAILURE: Cell<Option<(usize, vk::Result)>> = const { Cell::new(None) };
}

/// `device`, with its pipelines made and bound through this module.
pub fn watch(device: ash::Device) -> ash::Device {
    let mut calls = device.fp_v1_0().clone();
    DRIVERS.set(Some(std::mem::replace(&mut calls.create_graphics_pipelines, create)));
    DRIVERS_BIND.set(Some(std::mem::replace(&mut calls.cmd_bind_pipeline, bind)));
    let later = (device.fp_v1_1().clone(), device.fp_v1_2().clone(), device.fp_v1_3().clone());
    ash::Device::from_parts_1_3(device.handle(), calls, later.0, later.1, later.2)
}

/// The calling thread's, since it last asked.
pub fn take_requests() -> Vec<Request> {
    REQUESTS.take()
}

/// How many different pipelines the calling thread has bound since it last asked.
pub fn take_bound() -> usize {
    BOUND.take().len()
}

/// Lets `spared` calls through, and answers the next with `result` and no pipeline.
pub fn fail_after(spared: usize, result: vk::Result) {
    FAILURE.set(Some((spared, result)));
}

unsafe extern "system" fn create(
    device: vk::Device,
    cache: vk::PipelineCache,
    count: u32,
    infos: *const vk::GraphicsPipelineCreateInfo,
    allocator: *const vk::AllocationCallbacks,
    pipelines: *mut vk::Pipeline,
) -> vk::Result {
    // Only the thread that opened the device has it.
    let Some(drivers) = DRIVERS.get() else { return vk::Result::ERROR_UNKNOWN };
    // SAFETY: Vulkan has the caller pass `count` valid descriptions.
    for info in unsafe { std::slice::from_raw_parts(infos, count as usize) } {
        // SAFETY: in a valid description it is null or valid too.
        let depth = unsafe { info.p_depth_stencil_state.as_ref() };
        let tests_stencil = depth.is_some_and(|depth| depth.stencil_test_enable == vk::TRUE);
        let request = Request { has_cache: cache != vk::PipelineCache::null(), tests_stencil };
        REQUESTS.with_borrow_mut(|requests| requests.push(request));
    }
    match FAILURE.take() {
        Some((0, result)) => {
            // SAFETY: the caller has room for `count` handles, and a null one is all zeros.
            unsafe { pipelines.write_bytes(0, count as usize) };
            return result;
        }
        Some((spared, result)) => fail_after(spared - 1, result),
        None => {}
    }
    // SAFETY: the call is passed on as it came.
    unsafe { drivers(device, cache, count, infos, allocator, pipelines) }
}

unsafe extern "system" fn bind(
    commands: vk::CommandBuffer,
    point: vk::PipelineBindPoint,
    pipeline: vk::Pipeline,
) {
    BOUND.with_borrow_mut(|bound| bound.insert(pipeline));
    let drivers = DRIVERS_BIND.get().expect("the thread that opened the device draws");
    // SAFETY: the call is passed on as it came.
    unsafe { drivers(commands, point, pipeline) }
}
