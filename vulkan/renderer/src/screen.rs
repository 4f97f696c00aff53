use std::sync::Arc;

use sockeye_draw::{Extent, Outcome};

use crate::choose::{self, SwapchainPlan};
use crate::error::{Error, Result};
use crate::faults::FaultInjector;
use crate::gpu::Gpu;
use crate::instance::Instance;
use crate::surface::{Surface, SurfaceSource};
use crate::swapchain::Health;

/// How many swapchains in a row a driver may refuse before it is given up on.
pub(crate) const MOST_REFUSALS: u32 = 10;

/// The window and its surface. They come and go while the device and all it holds stay.
#[derive(Default)]
pub(crate) struct Screen {
    /// `None` while suspended.
    source: Option<SurfaceSource>,
    surface: Option<Arc<Surface>>,
    /// How many times the surface has been lost since a frame was last drawn.
    losses: u32,
    /// How many swapchains in a row the driver has refused to make.
    refusals: u32,
    /// The plan that was last built again for no reason but that the display called it suboptimal.
    rebuilt: Option<SwapchainPlan>,
}

impl Screen {
    pub fn new(source: SurfaceSource) -> Self {
        Self { source: Some(source), ..Self::default() }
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

    /// Whether the last try at a swapchain was refused, and another is due.
    pub fn is_retrying(&self) -> bool {
        self.refusals > 0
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
        let refusals = std::mem::take(&mut self.refusals);
        let Some(surface) = self.surface(&gpu.device.instance)? else {
            return Ok(Outcome::Hidden);
        };
        let offer = surface.capabilities(&gpu.device.adapter, faults)?;
        let Some(mut plan) = choose::swapchain(&offer, window) else {
            gpu.drop_target();
            return Ok(Outcome::Hidden);
        };
        plan.shape = gpu.driver(faults).presentable(plan.shape);
        if let Some(swapchain) = gpu.swapchain().filter(|swapchain| swapchain.plan == plan) {
            // On X11, Mesa complains when new images would let it flip in place of copying. Android
            // complains of a turn, which the plan shows.
            let is_desktop = self.source.as_ref().is_some_and(|it| !it.dies_with_surface());
            let stays = match swapchain.health {
                Health::Suboptimal => !is_desktop || self.rebuilt.replace(plan) == Some(plan),
                health => health == Health::Suspect,
            };
            if stays {
                swapchain.health = Health::Good;
                return Ok(Outcome::Drawn);
            }
        }
        gpu.target_surface(&surface, plan, faults)?;
        if gpu.target().is_some() {
            return Ok(Outcome::Drawn);
        }
        if refusals == MOST_REFUSALS {
            return Err(Error::CannotPresent("it keeps refusing to make a swapchain".into()));
        }
        self.refusals = refusals + 1;
        Ok(Outcome::Skipped)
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
