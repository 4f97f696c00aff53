//! A device's pipelines, and when each is made and first drawn with.
//!
//! A driver compiles in both of those steps. The first is on the [`Compiler`]'s thread. For the
//! second, a pipeline that is still *cold* is given a triangle on no pixels: a *warm-up*.

use std::cell::Cell;
use std::sync::Arc;

use ash::vk;
use sockeye_draw::{Frame, Layer, Material, WarmUp};

use crate::compiler::Compiler;
use crate::device::{Device, Owned};
use crate::error::{Error, Result};
use crate::pipeline_cache::CacheStore;
use crate::pipeline_state::{Interfaces, Layouts};
use crate::programs::{Program, ProgramSet, SHADING_BINDING, Standard, Subpass};
use crate::{choose, passes};

/// How far a device's pipelines have got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PipelineCounts {
    /// How many there are to be.
    pub all: usize,
    /// How many have been made.
    pub made: usize,
    /// How many have been drawn with.
    pub used: usize,
}

/// When pipelines are got ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Schedule {
    /// All are made with the device, and warmed up in its first picture.
    Upfront,
    /// As each frame's [`WarmUp`] says, but none ahead of the first picture that it does not need.
    PictureFirst,
    /// As each frame's [`WarmUp`] says.
    AsAsked,
}

pub(crate) struct Pipeline {
    /// Null while it is cold.
    raw: Cell<vk::Pipeline>,
    pub name: &'static str,
    pub subpass: Subpass,
    pub reads_shading: bool,
}

pub(crate) struct Pipelines {
    /// First, so that its thread has ended before the passes go.
    compiler: Compiler,
    /// In the order of [`Program::all`].
    pub list: Vec<Pipeline>,
    all: ProgramSet,
    cold: Cell<ProgramSet>,
    pub schedule: Schedule,
    /// Why a frame had to go without a pipeline.
    failure: Cell<Option<Error>>,
    materials: &'static [Material],
    pub cache_store: Option<Arc<dyn CacheStore>>,
    pub scene_pass: Owned<vk::RenderPass>,
    pub output_pass: Owned<vk::RenderPass>,
    pub output_format: vk::Format,
}

impl Pipelines {
    /// `layouts` must outlive it.
    pub fn new(
        device: &Arc<Device>,
        layouts: Layouts,
        output_format: vk::Format,
        presents: bool,
        schedule: Schedule,
        cache_store: Option<Arc<dyn CacheStore>>,
    ) -> Result<Self> {
        let materials = device.config.materials;
        let list = Vec::from_iter(Program::all(materials).map(|program| Pipeline {
            raw: Cell::default(),
            name: program.name,
            subpass: program.subpass,
            reads_shading: program.streams.len() > SHADING_BINDING as usize,
        }));
        let encodes = !choose::encodes_srgb(output_format);
        let all = (0..list.len()).filter(|&at| encodes || list[at].subpass != Subpass::Encode);
        let all = ProgramSet::from_iter(all);
        let scene_pass = passes::scene(device, device.adapter.depth_format)?;
        let output_pass = passes::output(device, output_format, presents)?;
        let interfaces = Interfaces { layouts, scene_pass: *scene_pass, output_pass: *output_pass };
        let mut compiler = Compiler::start(device, interfaces, all, cache_store.clone())?;
        if schedule == Schedule::Upfront {
            compiler.finish(all)?;
        }
        Ok(Self {
            compiler,
            list,
            all,
            cold: Cell::new(all),
            schedule,
            failure: Cell::default(),
            materials,
            cache_store,
            scene_pass,
            output_pass,
            output_format,
        })
    }

    pub fn is_warm(&self, index: usize) -> bool {
        !self.cold.get().contains(index)
    }

    pub fn are_warm(&self) -> bool {
        self.cold.get().is_empty()
    }

    pub fn counts(&self) -> PipelineCounts {
        let (all, made) = (self.all.len(), self.compiler.made().len());
        PipelineCounts { all, made, used: all - self.cold.get().len() }
    }

    /// Orders what a frame that is still loading asks for, and says whether it is better left
    /// undrawn. Drawn, it would hold up its game's uploads and workers: for the display, or for the
    /// compiler.
    pub fn skips(&self, frame: &Frame) -> Result<bool> {
        let (WarmUp::Loading(layers), true) = (frame.warm_up, self.schedule != Schedule::Upfront)
        else {
            return Ok(false);
        };
        let cold = self.cold.get().within(self.of_layers(layers));
        let can_warm_up = !self.compiler.order(cold)?.within(cold).is_empty();
        Ok(!can_warm_up && (!cold.is_empty() || frame.transfers.pending().transfers > 0))
    }

    /// Those to warm up in a frame that is about to be recorded.
    pub fn plan(&mut self, warm_up: WarmUp) -> Result<ProgramSet> {
        let cold = self.cold.get();
        Ok(match (self.schedule, warm_up) {
            (Schedule::Upfront, _) | (Schedule::AsAsked, WarmUp::AtOnce) => {
                self.compiler.order(cold)?;
                cold
            }
            (_, WarmUp::Loading(layers)) => {
                let wanted = cold.within(self.of_layers(layers));
                self.compiler.order(wanted)?.within(wanted)
            }
            (Schedule::PictureFirst, _) => {
                self.schedule = Schedule::AsAsked;
                ProgramSet::default()
            }
            (Schedule::AsAsked, WarmUp::Gradual) => {
                self.compiler.order(cold)?.within(cold).first().into_iter().collect()
            }
        })
    }

    /// The pipeline to bind for the program at `index`, which a cold one is waited for. If it
    /// cannot be made, [`Self::check`] says why.
    pub fn take_up(&self, index: usize) -> Option<vk::Pipeline> {
        let raw = self.list[index].raw.get();
        if raw == vk::Pipeline::null() { self.take_up_cold(index) } else { Some(raw) }
    }

    #[cold]
    fn take_up_cold(&self, index: usize) -> Option<vk::Pipeline> {
        let keep_first = |error| self.failure.set(self.failure.take().or(Some(error)));
        let raw = self.compiler.wait_for(index).map_err(keep_first).ok()?;
        self.list[index].raw.set(raw);
        self.cold.set(self.cold.get().without(ProgramSet::of(index)));
        Some(raw)
    }

    /// Fails if the frame that was just recorded had to go without a pipeline.
    pub fn check(&self) -> Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }

    /// Has no more made, so that another set's compiler will be the only one.
    pub fn stop(&mut self) {
        self.compiler.stop();
    }

    fn of_layers(&self, layers: &[Layer]) -> ProgramSet {
        let index = |layer: &Layer| match layer {
            Layer::Opaque | Layer::Skyline => Some(Standard::Opaque as usize),
            Layer::Submerged | Layer::Airborne => Some(Standard::Transparent as usize),
            Layer::Water => Some(Standard::Water as usize),
            Layer::Wake => Some(Standard::Wake as usize),
            Layer::Custom(material) => {
                let declared = self.materials.iter().position(|each| each == material);
                declared.map(Program::index_of_material)
            }
        };
        layers.iter().filter_map(index).collect()
    }
}
