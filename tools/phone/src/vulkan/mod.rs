//! `libvulkan.so`: the system's own loader, with Android's surface in place of a headless one.

mod picture;
mod surface;

use std::ffi::{CStr, c_char, c_void};
use std::sync::{LazyLock, Mutex};

use ash::vk::{
    self, DebugUtilsMessageSeverityFlagsEXT as Severity, DebugUtilsMessageTypeFlagsEXT as Kind,
};
use ash::{ext, khr};

pub use self::surface::{save_next_frame, shown};
use crate::{boot, ledger, lock};

static LOADER: LazyLock<ash::Entry> =
    // SAFETY: It is the system's loader, and is never unloaded.
    LazyLock::new(|| unsafe { ash::Entry::load() }.expect("libvulkan1 is installed"));

/// The game has one of each at a time.
static INSTANCE: Mutex<Option<(ash::Instance, vk::DebugUtilsMessengerEXT)>> = Mutex::new(None);
static DEVICE: Mutex<Option<(ash::Device, vk::PhysicalDevice, u32)>> = Mutex::new(None);

fn instance() -> ash::Instance {
    lock(&INSTANCE).as_ref().expect("there is an instance").0.clone()
}

/// The device, its adapter and its queue's family.
fn device() -> (ash::Device, vk::PhysicalDevice, u32) {
    lock(&DEVICE).clone().expect("there is a device")
}

/// The stand-in's own version of a command, if it has one.
fn intercepted(name: &CStr) -> vk::PFN_vkVoidFunction {
    let function = match name.to_bytes() {
        b"vkCreateInstance" => create_instance as *const (),
        b"vkDestroyInstance" => destroy_instance as _,
        b"vkCreateDevice" => create_device as _,
        b"vkGetDeviceProcAddr" => get_device_command as _,
        b"vkCreateAndroidSurfaceKHR" => surface::create as _,
        b"vkDestroySurfaceKHR" => surface::destroy as _,
        b"vkGetPhysicalDeviceSurfaceCapabilitiesKHR" => surface::capabilities as _,
        b"vkCreateSwapchainKHR" => surface::create_swapchain as _,
        b"vkQueuePresentKHR" => surface::present as _,
        b"vkCmdDraw" if !boot::get().is_thorough => draw_for_a_picture as _,
        b"vkCmdDrawIndexed" if !boot::get().is_thorough => draw_indexed_for_a_picture as _,
        _ => return None,
    };
    // SAFETY: The caller casts it back to the command's own type.
    Some(unsafe { std::mem::transmute::<*const (), unsafe extern "system" fn()>(function) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn vkGetInstanceProcAddr(
    instance: vk::Instance,
    name: *const c_char,
) -> vk::PFN_vkVoidFunction {
    // SAFETY: The arguments are the caller's, for the same command.
    unsafe {
        intercepted(CStr::from_ptr(name)).or_else(|| LOADER.get_instance_proc_addr(instance, name))
    }
}

unsafe extern "system" fn get_device_command(
    device: vk::Device,
    name: *const c_char,
) -> vk::PFN_vkVoidFunction {
    // SAFETY: The arguments are the caller's, for the same command.
    unsafe {
        intercepted(CStr::from_ptr(name)).or_else(|| instance().get_device_proc_addr(device, name))
    }
}

unsafe extern "system" fn draw_for_a_picture(
    commands: vk::CommandBuffer,
    vertices: u32,
    instances: u32,
    first_vertex: u32,
    first_instance: u32,
) {
    if surface::is_picture_due() {
        // SAFETY: The arguments are the caller's, for the same command.
        unsafe { device().0.cmd_draw(commands, vertices, instances, first_vertex, first_instance) };
    }
}

unsafe extern "system" fn draw_indexed_for_a_picture(
    commands: vk::CommandBuffer,
    indices: u32,
    instances: u32,
    first_index: u32,
    vertex_offset: i32,
    first_instance: u32,
) {
    if surface::is_picture_due() {
        let device = device().0;
        // SAFETY: The arguments are the caller's, for the same command.
        unsafe {
            device.cmd_draw_indexed(
                commands,
                indices,
                instances,
                first_index,
                vertex_offset,
                first_instance,
            )
        };
    }
}

/// It adds the validation layer, as a developer's phone can.
unsafe extern "system" fn create_instance(
    info: &vk::InstanceCreateInfo,
    _: *const c_void,
    out: &mut vk::Instance,
) -> vk::Result {
    // SAFETY: It lists so many strings.
    let asked = (0..info.enabled_extension_count as usize)
        .map(|index| unsafe { CStr::from_ptr(*info.pp_enabled_extension_names.add(index)) });
    let swap =
        |name| if name == khr::android_surface::NAME { ext::headless_surface::NAME } else { name };
    let mut extensions =
        Vec::from_iter(asked.map(swap).chain([ext::debug_utils::NAME]).map(CStr::as_ptr));
    let listener = vk::DebugUtilsMessengerCreateInfoEXT::default()
        .message_severity(Severity::ERROR)
        .message_type(Kind::VALIDATION)
        .pfn_user_callback(Some(report));
    // This one hears of what is leaked at the very end.
    let mut last_listener = listener;
    let mut checks = vk::ValidationFeaturesEXT::default()
        .enabled_validation_features(&[vk::ValidationFeatureEnableEXT::SYNCHRONIZATION_VALIDATION]);
    let (mut info, layers) = (*info, [c"VK_LAYER_KHRONOS_validation".as_ptr()]);
    if boot::get().is_thorough {
        extensions.push(ext::validation_features::NAME.as_ptr());
        info =
            info.enabled_layer_names(&layers).push_next(&mut checks).push_next(&mut last_listener);
    }
    // SAFETY: It is the caller's request, with extensions that the loader and the layer have.
    let (instance, listener) = unsafe {
        let instance = LOADER.create_instance(&info.enabled_extension_names(&extensions), None);
        let instance = instance.expect("SwiftShader and the validation layer are installed");
        let utils = ext::debug_utils::Instance::new(&LOADER, &instance);
        (instance, utils.create_debug_utils_messenger(&listener, None).unwrap())
    };
    ledger::lend("Vulkan instances");
    *out = instance.handle();
    assert!(lock(&INSTANCE).replace((instance, listener)).is_none(), "there is one already");
    vk::Result::SUCCESS
}

unsafe extern "system" fn destroy_instance() {
    let (instance, listener) = lock(&INSTANCE).take().expect("there is an instance");
    ledger::take_back("Vulkan instances");
    // SAFETY: The caller has finished with it.
    unsafe {
        ext::debug_utils::Instance::new(&LOADER, &instance)
            .destroy_debug_utils_messenger(listener, None);
        instance.destroy_instance(None);
    }
}

unsafe extern "system" fn create_device(
    adapter: vk::PhysicalDevice,
    info: &vk::DeviceCreateInfo,
    _: *const c_void,
    out: &mut vk::Device,
) -> vk::Result {
    // SAFETY: It is the caller's request, which names at least one queue.
    let (made, family) = unsafe {
        (
            instance().create_device(adapter, info, None),
            (*info.p_queue_create_infos).queue_family_index,
        )
    };
    answer(made.map(|device| {
        *out = device.handle();
        *lock(&DEVICE) = Some((device, adapter, family));
    }))
}

fn answer(result: ash::prelude::VkResult<()>) -> vk::Result {
    result.err().unwrap_or(vk::Result::SUCCESS)
}

unsafe extern "system" fn report(
    _: Severity,
    _: Kind,
    data: *const vk::DebugUtilsMessengerCallbackDataEXT<'_>,
    _: *mut c_void,
) -> vk::Bool32 {
    // SAFETY: Vulkan passes valid data.
    ledger::fault(unsafe { (*data).message_as_c_str() }.unwrap_or_default().to_string_lossy());
    vk::FALSE
}
