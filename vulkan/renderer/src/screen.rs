use std::sync::Arc;

use sockeye_draw::{Extent, Outcome};

use crate::choose;
use crate::error::{Error, Result};
use crate::gate::Gate;
use crate::gpu::Gpu;
use crate::instance::Instance;
use crate::surface::{Source, Surface};
use crate::swapchain::Health;

/// The window and its surface. They come and go while the device and all it holds stay.
#[derive(Default)]
pub(crate) struct Screen {
    /// `None` while suspended.
    source: Option<Source>,
    surface: Option<Arc<Surface>>,
}

impl Screen {
    pub fn new(source: Source) -> Self {
        Self { source: Some(source), surface: None }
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

    /// Gives `gpu` a swapchain that fits the window. Answers with what can become of a frame.
    pub fn prepare(&mut self, gpu: &mut Gpu, window: Extent, gate: &mut Gate) -> Result<Outcome> {
        match gpu.swapchain().map(|swapchain| swapchain.health) {
            Some(Health::Good) => return Ok(Outcome::Drawn),
            Some(Health::SurfaceLost) => self.lose_surface(gpu, gate),
            _ => {}
        }
        match self.refit(gpu, window, gate) {
            Err(Error::SurfaceLost) => {
                self.lose_surface(gpu, gate);
                Ok(if self.source.is_some() { Outcome::Skipped } else { Outcome::Hidden })
            }
            other => other,
        }
    }

    fn refit(&mut self, gpu: &mut Gpu, window: Extent, gate: &mut Gate) -> Result<Outcome> {
        let Some(surface) = self.surface(&gpu.device.instance)? else {
            return Ok(Outcome::Hidden);
        };
        let offer = surface.capabilities(&gpu.device.adapter, gate)?;
        let Some(mut plan) = choose::swapchain(&offer, window) else {
            gpu.drop_target(gate);
            return Ok(Outcome::Hidden);
        };
        plan.shape = gpu.driver(gate).presentable(plan.shape);
        match gpu.swapchain() {
            Some(swapchain) if swapchain.health == Health::Suspect && swapchain.plan == plan => {
                swapchain.health = Health::Good;
            }
            _ => gpu.target_surface(&surface, plan, gate)?,
        }
        Ok(Outcome::Drawn)
    }

    fn lose_surface(&mut self, gpu: &mut Gpu, gate: &mut Gate) {
        log::info!("the window's surface was lost");
        gpu.drop_target(gate);
        self.forget_surface();
        self.source.take_if(|source| source.dies_with_surface());
    }
}
