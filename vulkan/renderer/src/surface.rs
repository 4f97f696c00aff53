use std::any::Any;
use std::ffi::c_char;
use std::sync::Arc;

use ash::prelude::VkResult;
use ash::vk;
use raw_window_handle::{
    DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, RawDisplayHandle, WindowHandle,
};

use crate::adapter::Adapter;
use crate::choose;
use crate::error::{Error, Result};
use crate::faults::{Call, FaultInjector};
use crate::instance::Instance;

/// Anything that can be drawn on, such as winit's window.
pub trait Window: HasWindowHandle + HasDisplayHandle + Any + Send + Sync {}

impl<T: HasWindowHandle + HasDisplayHandle + Any + Send + Sync> Window for T {}

/// A phone's window that nobody sees, with a real swapchain: for testing a host. The driver must
/// have headless surfaces, as SwiftShader does.
#[derive(Clone, Copy, Debug, Default)]
pub struct HeadlessWindow;

impl HasDisplayHandle for HeadlessWindow {
    fn display_handle(&self) -> std::result::Result<DisplayHandle<'_>, HandleError> {
        Ok(DisplayHandle::android())
    }
}

impl HasWindowHandle for HeadlessWindow {
    fn window_handle(&self) -> std::result::Result<WindowHandle<'_>, HandleError> {
        Err(HandleError::NotSupported)
    }
}

fn is_headless(window: &dyn Window) -> bool {
    (window as &dyn Any).is::<HeadlessWindow>()
}

/// What surfaces are made from.
#[derive(Clone)]
pub(crate) enum SurfaceSource {
    Window(Arc<dyn Window>),
    /// A real swapchain that nobody sees.
    #[cfg(test)]
    Headless {
        dies_with_surface: bool,
    },
}

impl SurfaceSource {
    pub fn instance_extensions(&self) -> Result<&'static [*const c_char]> {
        match self {
            Self::Window(window) if !is_headless(&**window) => {
                let display = window.display_handle().map_err(no_handle)?.as_raw();
                ash_window::enumerate_required_extensions(display)
                    .map_err(|_| Error::CannotPresent("Vulkan has no such window system".into()))
            }
            _ => {
                const NAMES: [*const c_char; 2] =
                    [ash::khr::surface::NAME.as_ptr(), ash::ext::headless_surface::NAME.as_ptr()];
                Ok(&NAMES)
            }
        }
    }

    /// On Android a lost surface means that the window has gone, and another will come.
    pub fn dies_with_surface(&self) -> bool {
        match self {
            Self::Window(window) => window
                .display_handle()
                .is_ok_and(|display| matches!(display.as_raw(), RawDisplayHandle::Android(_))),
            #[cfg(test)]
            Self::Headless { dies_with_surface } => *dies_with_surface,
        }
    }
}

fn no_handle(error: HandleError) -> Error {
    match error {
        HandleError::Unavailable => Error::SurfaceLost,
        other => Error::CannotPresent(other.to_string()),
    }
}

/// A Vulkan surface. It keeps its window alive, and a swapchain keeps it alive.
pub(crate) struct Surface {
    pub raw: vk::SurfaceKHR,
    instance: Arc<Instance>,
    _source: SurfaceSource,
}

impl Surface {
    pub fn new(instance: &Arc<Instance>, source: &SurfaceSource) -> Result<Arc<Self>> {
        let entry = &instance.entry;
        let raw = match source {
            SurfaceSource::Window(window) if !is_headless(&**window) => {
                let display = window.display_handle().map_err(no_handle)?.as_raw();
                let window = window.window_handle().map_err(no_handle)?.as_raw();
                // SAFETY: the handles stay valid while `_source` holds the window.
                unsafe { ash_window::create_surface(entry, instance, display, window, None) }?
            }
            _ => {
                let headless = ash::ext::headless_surface::Instance::new(entry, instance);
                // SAFETY: the instance was made with this source's extensions.
                unsafe { headless.create_headless_surface(&Default::default(), None) }?
            }
        };
        #[cfg(test)]
        crate::tests::objects::note_made(vk::ObjectType::SURFACE_KHR);
        Ok(Arc::new(Self { raw, instance: instance.clone(), _source: source.clone() }))
    }

    /// Whether a queue family can present here.
    pub fn shows(&self, device: vk::PhysicalDevice, family: u32) -> VkResult<bool> {
        let surfaces = &self.instance.surfaces;
        // SAFETY: the device and the surface are of one instance.
        unsafe { surfaces.get_physical_device_surface_support(device, family, self.raw) }
    }

    pub fn capabilities(
        &self,
        adapter: &Adapter,
        faults: &mut FaultInjector,
    ) -> Result<vk::SurfaceCapabilitiesKHR> {
        faults.check(Call::QuerySurface)?;
        let surfaces = &self.instance.surfaces;
        // SAFETY: the device and the surface are of one instance.
        let mut offer =
            unsafe { surfaces.get_physical_device_surface_capabilities(adapter.raw, self.raw) }?;
        offer.current_extent = faults.overrides.surface_extent.unwrap_or(offer.current_extent);
        Ok(offer)
    }

    /// Waits until the window system has done what the driver has asked of it so far.
    pub fn round_trip(&self, adapter: &Adapter) {
        // Only the asking matters. If the surface is lost, the next frame finds that out.
        let _ = self.capabilities(adapter, &mut FaultInjector::default());
    }

    /// The best format in which `adapter` can present here.
    pub fn format(&self, adapter: &Adapter, faults: &mut FaultInjector) -> Result<vk::Format> {
        faults.check(Call::QuerySurface)?;
        if !self.shows(adapter.raw, adapter.queue_family)? {
            return Err(Error::CannotPresent("it is on another graphics card".into()));
        }
        let surfaces = &self.instance.surfaces;
        // SAFETY: the device and the surface are of one instance.
        let offered =
            unsafe { surfaces.get_physical_device_surface_formats(adapter.raw, self.raw) }?;
        (faults.overrides.colour_format.or_else(|| choose::colour_format(&offered)))
            .ok_or_else(|| Error::CannotPresent("it offers no 8-bit sRGB format".into()))
    }
}

impl Drop for Surface {
    fn drop(&mut self) {
        #[cfg(test)]
        crate::tests::objects::note_destroyed(vk::ObjectType::SURFACE_KHR);
        // SAFETY: its swapchain held a reference to this, so it is gone.
        unsafe { self.instance.surfaces.destroy_surface(self.raw, None) }
    }
}
