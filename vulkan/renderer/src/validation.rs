use std::ffi::{CStr, c_void};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use ash::vk::{
    self, DebugUtilsMessageSeverityFlagsEXT as Severity, DebugUtilsMessageTypeFlagsEXT as Kind,
};

use crate::choose::offers_extension;

pub(crate) const LAYER: &CStr = c"VK_LAYER_KHRONOS_validation";

/// Whether the layer is new enough for [`follow_descriptors`].
pub(crate) fn takes_settings(entry: &ash::Entry) -> bool {
    // SAFETY: the loader is loaded.
    let offered = unsafe { entry.enumerate_instance_extension_properties(Some(LAYER)) };
    offers_extension(&offered.unwrap_or_default(), ash::ext::layer_settings::NAME)
}

/// Without this setting, the synchronisation checks ignore what shaders read.
pub(crate) fn follow_descriptors() -> vk::LayerSettingEXT<'static> {
    static ON: vk::Bool32 = vk::TRUE;
    // Ash's builder would count the value's bytes as values.
    vk::LayerSettingEXT { value_count: 1, p_values: (&raw const ON).cast(), ..Default::default() }
        .layer_name(LAYER)
        .setting_name(c"syncval_shader_accesses_heuristic")
        .ty(vk::LayerSettingTypeEXT::BOOL32)
}

/// Counts the validation layer's errors; its messages go to `log`. It outlives its renderer, so
/// errors in tearing down count too.
#[derive(Clone, Debug, Default)]
pub struct Validation {
    errors: Arc<AtomicUsize>,
}

impl Validation {
    /// How many errors there have been: none without [`Config::validate`](crate::Config::validate).
    pub fn errors(&self) -> usize {
        self.errors.load(Ordering::Relaxed)
    }

    /// Describes a messenger that reports here. A clone of `self` must outlive it.
    pub(crate) fn messenger(&self) -> vk::DebugUtilsMessengerCreateInfoEXT<'static> {
        vk::DebugUtilsMessengerCreateInfoEXT::default()
            .message_severity(Severity::ERROR | Severity::WARNING)
            .message_type(Kind::GENERAL | Kind::VALIDATION | Kind::PERFORMANCE)
            .pfn_user_callback(Some(report))
            .user_data(Arc::as_ptr(&self.errors).cast_mut().cast())
    }
}

/// # Safety
/// `data` is Vulkan's, and `errors` is the pointer that [`Validation::messenger`] gave.
unsafe extern "system" fn report(
    severity: Severity,
    kind: Kind,
    data: *const vk::DebugUtilsMessengerCallbackDataEXT<'_>,
    errors: *mut c_void,
) -> vk::Bool32 {
    // SAFETY: Vulkan passes valid data, and `errors` is the counter that outlives the messenger.
    let (message, errors) = unsafe { ((*data).message_as_c_str(), &*errors.cast::<AtomicUsize>()) };
    let message = message.unwrap_or_default().to_string_lossy();
    // General messages are the loader's, about drivers and layers that we may not even use.
    if kind == Kind::GENERAL {
        log::debug!("{message}");
    } else if severity.contains(Severity::ERROR) {
        errors.fetch_add(1, Ordering::Relaxed);
        log::error!("{message}");
    } else {
        log::warn!("{message}");
    }
    vk::FALSE
}
