//! Stands between the renderer and the driver's shader compiler, to see what it is asked and to
//! answer in its place.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::mem::take;
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};

use ash::vk;

/// A pipeline that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub has_cache: bool,
    pub tests_stencil: bool,
    pub masks_colour: bool,
    pub thread: ThreadId,
}

/// What the renderers of one test have asked.
#[derive(Default)]
pub struct Spy {
    drivers: Option<ash::DeviceFnV1_0>,
    bound: BTreeSet<vk::Pipeline>,
    /// Those that have been made, and never bound.
    unused: BTreeSet<vk::Pipeline>,
    first_uses: usize,
    requests: Vec<Request>,
    cache_data: Vec<Option<Vec<u8>>>,
    failure: Option<(usize, vk::Result)>,
}

thread_local! {
    pub static SPY: RefCell<Arc<Mutex<Spy>>> = RefCell::default();
}

fn with<T>(act: impl FnOnce(&mut Spy) -> T) -> T {
    SPY.with_borrow(|spy| act(&mut spy.lock().unwrap()))
}

fn drivers<T>(pick: impl FnOnce(&ash::DeviceFnV1_0) -> T) -> T {
    with(|spy| pick(spy.drivers.as_ref().expect("a device has been opened")))
}

/// `device`, with its pipelines and their caches made and bound through this module.
pub fn watch(device: ash::Device) -> ash::Device {
    let mut calls = device.fp_v1_0().clone();
    with(|spy| spy.drivers = Some(calls.clone()));
    calls.create_graphics_pipelines = create;
    calls.create_pipeline_cache = create_cache;
    calls.cmd_bind_pipeline = bind;
    let later = (device.fp_v1_1().clone(), device.fp_v1_2().clone(), device.fp_v1_3().clone());
    ash::Device::from_parts_1_3(device.handle(), calls, later.0, later.1, later.2)
}

/// Those since this was last called.
pub fn take_requests() -> Vec<Request> {
    with(|spy| take(&mut spy.requests))
}

/// How many different pipelines have been bound since this was last called.
pub fn take_bound() -> usize {
    with(|spy| take(&mut spy.bound).len())
}

/// How many have been bound for the first time since this was last called.
pub fn take_first_uses() -> usize {
    with(|spy| take(&mut spy.first_uses))
}

/// What each cache has been started with since this was last called: `None` for a null pointer.
pub fn take_cache_data() -> Vec<Option<Vec<u8>>> {
    with(|spy| take(&mut spy.cache_data))
}

/// Lets `spared` calls through, and answers the next with `result` and no pipeline.
pub fn fail_after(spared: usize, result: vk::Result) {
    with(|spy| spy.failure = Some((spared, result)));
}

unsafe extern "system" fn create(
    device: vk::Device,
    cache: vk::PipelineCache,
    count: u32,
    info: *const vk::GraphicsPipelineCreateInfo,
    allocator: *const vk::AllocationCallbacks,
    pipeline: *mut vk::Pipeline,
) -> vk::Result {
    assert_eq!(count, 1);
    // SAFETY: Vulkan has the caller pass a valid description, and ours all have both states.
    let (depth, blend) =
        unsafe { (*(*info).p_depth_stencil_state, *(*(*info).p_color_blend_state).p_attachments) };
    let request = Request {
        has_cache: cache != vk::PipelineCache::null(),
        tests_stencil: depth.stencil_test_enable == vk::TRUE,
        masks_colour: blend.color_write_mask != vk::ColorComponentFlags::RGBA,
        thread: thread::current().id(),
    };
    with(|spy| spy.requests.push(request));
    match with(|spy| spy.failure.take()) {
        Some((0, result)) => {
            // SAFETY: the caller has room for a handle.
            unsafe { pipeline.write(vk::Pipeline::null()) };
            return result;
        }
        Some((spared, result)) => fail_after(spared - 1, result),
        None => {}
    }
    let create = drivers(|calls| calls.create_graphics_pipelines);
    // SAFETY: the call is passed on as it came, and it always writes the handle.
    let (result, made) =
        unsafe { (create(device, cache, count, info, allocator, pipeline), *pipeline) };
    with(|spy| spy.unused.insert(made));
    result
}

unsafe extern "system" fn create_cache(
    device: vk::Device,
    info: *const vk::PipelineCacheCreateInfo,
    allocator: *const vk::AllocationCallbacks,
    cache: *mut vk::PipelineCache,
) -> vk::Result {
    // SAFETY: Vulkan has the caller pass a valid description, and the call is passed on as it came.
    unsafe {
        let (start, length) = ((*info).p_initial_data.cast::<u8>(), (*info).initial_data_size);
        let data = (!start.is_null()).then(|| std::slice::from_raw_parts(start, length).to_vec());
        with(|spy| spy.cache_data.push(data));
        drivers(|calls| calls.create_pipeline_cache)(device, info, allocator, cache)
    }
}

unsafe extern "system" fn bind(
    commands: vk::CommandBuffer,
    point: vk::PipelineBindPoint,
    pipeline: vk::Pipeline,
) {
    with(|spy| {
        spy.bound.insert(pipeline);
        spy.first_uses += usize::from(spy.unused.remove(&pipeline));
    });
    // SAFETY: the call is passed on as it came.
    unsafe { drivers(|calls| calls.cmd_bind_pipeline)(commands, point, pipeline) }
}
