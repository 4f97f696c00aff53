use std::ffi::c_char;
use std::ops::Deref;
use std::sync::Arc;

use ash::{ext, khr, vk};

use crate::choose::offers_extension;
use crate::error::{Error, Result};
use crate::validation::{self, Validation};
use crate::wait_timer::WaitTimer;

pub(crate) const API_VERSION: u32 = vk::API_VERSION_1_0;

/// The loader and the Vulkan instance. Surfaces and devices each hold it alive.
pub(crate) struct Instance {
    raw: ash::Instance,
    pub surfaces: khr::surface::Instance,
    messenger: Option<(ext::debug_utils::Instance, vk::DebugUtilsMessengerEXT)>,
    pub validation: Validation,
    /// Here, so that it outlasts a device that is lost in the middle of a frame.
    pub waits: WaitTimer,
    pub entry: ash::Entry,
}

impl Instance {
    pub fn new(validate: bool, surface_extensions: &[*const c_char]) -> Result<Arc<Self>> {
        // SAFETY: this runs the system's Vulkan loader, which `Self` keeps until last.
        let entry =
            unsafe { ash::Entry::load() }.map_err(|error| Error::NoLoader(error.to_string()))?;
        let validation = Validation::default();
        let application =
            vk::ApplicationInfo::default().application_name(c"Sockeye").api_version(API_VERSION);
        let mut extensions = surface_extensions.to_vec();
        let layers = [validation::LAYER.as_ptr()];
        let mut messenger = validation.messenger();
        let mut checks = vk::ValidationFeaturesEXT::default().enabled_validation_features(&[
            vk::ValidationFeatureEnableEXT::SYNCHRONIZATION_VALIDATION,
        ]);
        let settings = [validation::follow_descriptors()];
        let mut settings = vk::LayerSettingsCreateInfoEXT::default().settings(&settings);
        let mut info = vk::InstanceCreateInfo::default().application_info(&application);
        if validate {
            extensions.push(ext::debug_utils::NAME.as_ptr());
            extensions.push(ext::validation_features::NAME.as_ptr());
            info =
                info.enabled_layer_names(&layers).push_next(&mut messenger).push_next(&mut checks);
            if validation::takes_settings(&entry) {
                // The layer reads them without its extension, which older loaders would refuse.
                info = info.push_next(&mut settings);
            }
        }
        // SAFETY: every name is a static C string, and `validation` outlives the instance.
        let raw =
            unsafe { entry.create_instance(&info.enabled_extension_names(&extensions), None) }
                .map_err(|result| match result {
                    vk::Result::ERROR_EXTENSION_NOT_PRESENT if has_surfaces(&entry) => {
                        Error::CannotPresent("it does not know this window system".into())
                    }
                    vk::Result::ERROR_EXTENSION_NOT_PRESENT
                    | vk::Result::ERROR_INITIALIZATION_FAILED => Error::NoDriver,
                    other => other.into(),
                })?;

        let surfaces = khr::surface::Instance::new(&entry, &raw);
        let mut instance =
            Self { raw, surfaces, messenger: None, validation, waits: WaitTimer::default(), entry };
        if validate {
            let utils = ext::debug_utils::Instance::new(&instance.entry, &instance.raw);
            let info = instance.validation.messenger();
            // SAFETY: the extension is enabled, and `drop` destroys the messenger first.
            let messenger = unsafe { utils.create_debug_utils_messenger(&info, None) }?;
            instance.messenger = Some((utils, messenger));
        }
        Ok(Arc::new(instance))
    }
}

/// Surfaces come from drivers, so a loader that lists none has found no driver.
fn has_surfaces(entry: &ash::Entry) -> bool {
    // SAFETY: the loader is loaded.
    let offered = unsafe { entry.enumerate_instance_extension_properties(None) };
    offers_extension(&offered.unwrap_or_default(), khr::surface::NAME)
}

impl Deref for Instance {
    type Target = ash::Instance;

    fn deref(&self) -> &ash::Instance {
        &self.raw
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        // SAFETY: every surface and device held a reference to this, so all are gone.
        unsafe {
            if let Some((utils, messenger)) = &self.messenger {
                utils.destroy_debug_utils_messenger(*messenger, None);
            }
            self.raw.destroy_instance(None);
        }
    }
}
