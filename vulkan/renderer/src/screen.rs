use std::sync::Arc;

use sockeye_draw::{Extent, Outcome};

use crate::choose;
use crate::error::{Error, Result};
use crate::faults::FaultInjector;
use crate::gpu::Gpu;
use crate::instance::Instance;
use crate::surface::{Surface, SurfaceSource};
use crate::swapchain::Health;

/// The window and its surface. They come and go while the device and all it holds stay.
#[derive(Default)]
pub(crate) struct Screen {
    /// `None` while suspended.
    source: Option<SurfaceSource>,
    surface: Option<Arc<Surface>>,
    /// How many times the surface has been lost since a frame was last drawn.
    losses: u32,
}

impl Screen {
    pub fn new(source: SurfaceSource) -> Self {
        Self { source: Some(source), surface: None, losses: 0 }
    }

    /// The surface, made now if need be; `None` while there is no window.
    pub fn surface(&mut self, instance: &Arc<Instance>) -> Result<Option<Arc<Surface>>> {
        if let (None, Some(source)) = (&self.surface, &self.source) {
            self.surface = Some(Surface::new(instance, source)?);
        }
        Ok(self.surface.clone())
    }

    /// Lets go of the surface, so that the next use makes another on the same window.
    pub fn forget_surface(&mut self) {
        self.surface = None;
    }

    pub fn note_drawn(&mut self) {
        self.losses = 0;
    }

    /// Gives `gpu` a swapchain that fits the window. Answers with what can become of a frame.
    pub fn prepare(
        &mut self,
        gpu: &mut Gpu,
        window: Extent,
        faults: &mut FaultInjector,
    ) -> Result<Outcome> {
        match gpu.swapchain().map(|swapchain| swapchain.health) {
            Some(Health::Good) => return Ok(Outcome::Drawn),
            Some(Health::SurfaceLost) => {
                self.lose_surface(gpu);
                if self.is_gone() {
                    return Ok(Outcome::Hidden);
                }
            }
            _ => {}
        }
        match self.refit(gpu, window, faults) {
            Err(Error::SurfaceLost) => {
                self.lose_surface(gpu);
                Ok(if self.is_gone() { Outcome::Hidden } else { Outcome::Skipped })
            }
            other => other,
        }
    }

    fn refit(
        &mut self,
        gpu: &mut Gpu,
        window: Extent,
        faults: &mut FaultInjector,
    ) -> Result<Outcome> {
        let Some(surface) = self.surface(&gpu.device.instance)? else {
            return Ok(Outcome::Hidden);
        };
        let offer = surface.capabilities(&gpu.device.adapter, faults)?;
        let Some(mut plan) = choose::swapchain(&offer, window) else {
            gpu.drop_target();
            return Ok(Outcome::Hidden);
        };
        plan.shape = gpu.driver(faults).presentable(plan.shape);
        match gpu.swapchain() {
            Some(swapchain) if swapchain.health == Health::Suspect && swapchain.plan == plan => {
                swapchain.health = Health::Good;
            }
            _ => gpu.target_surface(&surface, plan, faults)?,
        }
        Ok(Outcome::Drawn)
    }

    fn lose_surface(&mut self, gpu: &mut Gpu) {
        if self.losses == 0 {
            log::info!("the window's surface was lost");
        }
        self.losses = self.losses.saturating_add(1);
        gpu.drop_target();
        self.forget_surface();
        self.source.take_if(|source| source.dies_with_surface());
    }

    /// Whether another try straight away would be in vain. A host rests while frames are hidden.
    fn is_gone(&self) -> bool {
        self.source.is_none() || self.losses > 1
    }
}
