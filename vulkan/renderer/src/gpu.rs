//! Everything that dies with the device. To recover from a loss is to drop this and make another.

use std::sync::Arc;
use std::time::Duration;

use ash::vk;
use sockeye_draw::{Accepted, Extent, Frame};
use sockeye_profile::zone;

use crate::adapter::Adapter;
use crate::bindings::Bindings;
use crate::choose::{COLOUR_FORMATS, Shape, SwapchainPlan};
use crate::config::Config;
use crate::device::Device;
use crate::driver::Driver;
use crate::error::{Error, Result};
use crate::flight::{Flight, INSTANCES_AT, POSTCARD_AT, Patience, QUADS_AT};
use crate::gate::Gate;
use crate::instance::Instance;
use crate::memory::{Image, ImageDesc};
use crate::meshes::Meshes;
use crate::pipelines::Pipelines;
use crate::programs::Program;
use crate::readback::{self, Picture};
use crate::record::{Issued, MAX_TRIANGLES, Recorder};
use crate::stopwatch::{Lap, Stopwatch};
use crate::surface::Surface;
use crate::swapchain::Swapchain;
use crate::tally::Tally;
use crate::target::{Output, Target};
use crate::textures::Textures;
use crate::uniforms::Uniforms;
use crate::upload::{COPIES_PER_COMMAND, Upload};

/// How far a frame got.
#[derive(Default)]
pub(crate) struct Progress {
    pub accepted: Accepted,
    /// `None` if it was not drawn.
    pub issued: Option<Issued>,
}

pub(crate) struct Gpu {
    target: Option<Target>,
    pub flight: Flight,
    pipelines: Pipelines,
    bindings: Bindings,
    pub meshes: Meshes,
    textures: Textures,
    stopwatch: Option<Stopwatch>,
    /// Scratch space for [`Upload`].
    copies: Vec<vk::BufferCopy>,
    tally: Option<Tally>,
    presents: bool,
    /// The short side that the next target has room for, and the most of it that is drawn on.
    pub scene_short_side: u32,
    pub scene_limit: u32,
    pub device: Arc<Device>,
}

impl Gpu {
    /// With `presents` it is for a window, whose `surface` may not be there yet.
    pub fn new(
        instance: &Arc<Instance>,
        config: Config,
        presents: bool,
        surface: Option<&Surface>,
        gate: &mut Gate,
    ) -> Result<Self> {
        let mut adapter = Adapter::best(instance, presents, surface)?;
        if config.weakest {
            adapter.depth_format = vk::Format::D16_UNORM;
        }
        adapter.depth_format = gate.overrides.depth_format.unwrap_or(adapter.depth_format);
        // A guess will do without a surface: `target_surface` asks again.
        let format = (surface.and_then(|surface| surface.format(&adapter, gate).ok()))
            .or(gate.overrides.colour_format)
            .unwrap_or(COLOUR_FORMATS[0]);
        log::info!("drawing on {} in {format:?} and {:?}", adapter.name(), adapter.depth_format);

        let device = Device::new(instance, adapter, config)?;
        let bindings = Bindings::new(&device)?;
        let mut flight = Flight::new(&device)?;
        flight.begin(Patience::Long, gate)?;
        let mut gpu = Self {
            target: None,
            meshes: Meshes::new(&device, config.mesh_pool_bytes)?,
            pipelines: Pipelines::new(&device, *bindings.layout, format, presents)?,
            textures: Textures::new(&device, flight.commands())?,
            stopwatch: Stopwatch::new(&device)?,
            copies: Vec::with_capacity(COPIES_PER_COMMAND),
            tally: config.count_fragments.then(|| Tally::new(&device)).transpose()?,
            flight,
            bindings,
            presents,
            scene_short_side: config.scene_short_side,
            scene_limit: u32::MAX,
            device,
        };
        gpu.finish_first_batch(gate)?;
        Ok(gpu)
    }

    fn finish_first_batch(&mut self, gate: &mut Gate) -> Result<()> {
        let (commands, slot) = (self.flight.commands(), self.flight.index());
        if let Some(stopwatch) = &mut self.stopwatch {
            stopwatch.start(commands, slot, gate);
        }
        self.flight.submit(None, gate)?;
        self.flight.drain(gate)?;
        if let Some(stopwatch) = &mut self.stopwatch {
            stopwatch.calibrate(&self.device, slot, gate);
        }
        Ok(())
    }

    pub fn driver(&self, gate: &Gate) -> Driver {
        gate.overrides.driver.unwrap_or(Driver::of(&self.device.adapter.properties))
    }

    pub fn mesh_bytes(&self) -> u64 {
        self.meshes.used_bytes()
    }

    pub fn frame_time(&self) -> Option<Duration> {
        self.stopwatch.as_ref()?.latest
    }

    pub fn target(&self) -> Option<&Target> {
        self.target.as_ref()
    }

    pub fn swapchain(&mut self) -> Option<&mut Swapchain> {
        self.target.as_mut()?.swapchain()
    }

    pub fn drop_target(&mut self, gate: &mut Gate) {
        drop(self.take_target(gate));
    }

    fn take_target(&mut self, gate: &mut Gate) -> Option<Target> {
        self.target.take().inspect(|_| self.device.settle(gate))
    }

    /// Draws on an image from now on.
    pub fn target_image(&mut self, shape: Shape, gate: &mut Gate) -> Result<()> {
        self.check_size(shape.extent)?;
        self.drop_target(gate);
        let desc = ImageDesc {
            extent: shape.native(),
            format: self.pipelines.output_format,
            levels: 1,
            usage: vk::ImageUsageFlags::COLOR_ATTACHMENT | vk::ImageUsageFlags::TRANSFER_SRC,
        };
        let image = Image::new(&self.device, desc)?;
        self.set_target(Output::Image { image, is_drawn: false }, shape)
    }

    /// Draws on a new swapchain from now on.
    pub fn target_surface(
        &mut self,
        surface: &Arc<Surface>,
        plan: SwapchainPlan,
        gate: &mut Gate,
    ) -> Result<()> {
        self.check_size(plan.shape.extent)?;
        let format = surface.format(&self.device.adapter, gate)?;
        let mut old = self.take_target(gate);
        let retired = old.as_mut().and_then(Target::swapchain);
        let swapchain =
            Swapchain::new(&self.device, surface, plan, format, retired.as_deref(), gate)?;
        drop(old);
        if format != self.pipelines.output_format {
            self.pipelines = Pipelines::new(&self.device, *self.bindings.layout, format, true)?;
        }
        self.set_target(Output::Swapchain(swapchain), plan.shape)
    }

    fn check_size(&self, asked: Extent) -> Result<()> {
        let limit = self.device.adapter.longest_side();
        let fits = !asked.is_empty() && asked.width.max(asked.height) <= limit;
        fits.then_some(()).ok_or(Error::Size { asked, limit })
    }

    fn set_target(&mut self, output: Output, shape: Shape) -> Result<()> {
        let Self { device, pipelines, flight, textures, .. } = self;
        let target = Target::new(device, pipelines, output, shape, self.scene_short_side)?;
        // SAFETY: the device settled when the last target went, and nothing has drawn since.
        unsafe { self.bindings.write(device, flight, textures, &target) };
        self.target = Some(target);
        Ok(())
    }

    /// Applies a frame's transfers and, with `draw`, draws it on the target.
    pub fn run(&mut self, frame: &Frame, draw: bool, gate: &mut Gate) -> Result<Progress> {
        let accepted = frame.transfers.pending();
        let patience = if self.presents { Patience::Brief } else { Patience::Long };
        if (!draw && accepted.transfers == 0) || !self.flight.begin(patience, gate)? {
            return Ok(Progress::default());
        }
        let first_batch = self.flight.batch();
        self.start_stopwatch(gate);
        let Self { flight, meshes, textures, copies, .. } = self;
        if let Err(error) =
            Upload::new(flight, meshes, textures, copies, gate).apply(&frame.transfers)
        {
            if matches!(error, Error::MeshPoolFull { .. } | Error::BadTransfer(_)) {
                // The transfers before the bad one have been counted as arrived.
                self.flight.submit(None, gate)?;
            }
            return Err(error);
        }
        if self.flight.batch() != first_batch {
            self.start_stopwatch(gate);
        }

        let issued = if draw { self.draw(frame, gate)? } else { self.skip(gate)? };
        Ok(Progress { accepted, issued })
    }

    /// Submits the uploads alone.
    fn skip(&mut self, gate: &mut Gate) -> Result<Option<Issued>> {
        self.flight.submit(None, gate).map(|()| None)
    }

    fn draw(&mut self, frame: &Frame, gate: &mut Gate) -> Result<Option<Issued>> {
        let Some(target) = &mut self.target else { return self.skip(gate) };
        let (image, drawn) = match &mut target.output {
            Output::Image { is_drawn, .. } => {
                *is_drawn = true;
                (0, None)
            }
            Output::Swapchain(swapchain) => {
                match swapchain.acquire(&self.device, *self.flight.slot().acquired, gate)? {
                    Some(image) => (image, Some(*swapchain.images[image as usize].drawn)),
                    None => return self.skip(gate),
                }
            }
        };
        let issued = self.record(frame, image as usize);
        self.flight.submit(drawn, gate)?;
        let is_shown = match self.target.as_mut().and_then(Target::swapchain) {
            Some(swapchain) => swapchain.present(&self.device, image, gate)?,
            None => true,
        };
        Ok(issued.filter(|_| is_shown))
    }

    fn record(&mut self, frame: &Frame, image: usize) -> Option<Issued> {
        zone!("record");
        let (target, index) = (self.target.as_ref()?, self.flight.index());
        let slot = self.flight.slot();
        let scene = target.scene.limited(target.shape.extent, self.scene_limit);
        let scene = scene.filtered(target.shape.extent, &frame.retro);
        let uniforms = Uniforms::new(frame, target.shape, scene, target.scene.extent);
        slot.write(0, bytemuck::bytes_of(&uniforms));
        slot.write(INSTANCES_AT, bytemuck::cast_slice(frame.instances()));
        slot.write(QUADS_AT, bytemuck::cast_slice(frame.overlay.quads()));
        slot.write(POSTCARD_AT, bytemuck::cast_slice(frame.overlay.postcard.as_slice()));

        let slot_buffer = *slot.buffer.raw;
        let commands = self.flight.commands();
        self.tally.iter_mut().for_each(|tally| tally.reset(commands));
        let rehearses = !std::mem::replace(&mut self.pipelines.have_drawn, true);
        let mut recorder = Recorder {
            commands,
            frame,
            target,
            pipelines: &self.pipelines,
            meshes: &self.meshes,
            layout: *self.bindings.layout,
            set: self.bindings.sets[index],
            slot_buffer,
            tally: self.tally.as_mut(),
            rehearses,
            triangles_left: MAX_TRIANGLES,
            issued: Issued::default(),
        };
        let mut lap = |lap| self.stopwatch.iter_mut().for_each(|w| w.lap(commands, index, lap));
        lap(Lap::Uploads);
        recorder.scene_pass(scene.extent);
        lap(Lap::Scene);
        recorder.output_pass(image);
        lap(Lap::Overlay);
        Some(recorder.issued)
    }

    fn start_stopwatch(&mut self, gate: &mut Gate) {
        if let Some(stopwatch) = &mut self.stopwatch {
            stopwatch.start(self.flight.commands(), self.flight.index(), gate);
        }
    }

    pub fn fragments(&mut self, gate: &mut Gate) -> Result<Vec<(Program, u64)>> {
        self.flight.drain(gate)?;
        self.tally.as_ref().map_or(Ok(Vec::new()), |tally| tally.read(&self.device))
    }

    pub fn read_image(&mut self, gate: &mut Gate) -> Result<Picture> {
        let Some(Target { output: Output::Image { image, is_drawn: true }, shape, .. }) =
            &self.target
        else {
            return Err(Error::NoPicture);
        };
        let layout = (shape.native(), self.pipelines.output_format);
        readback::read(&self.device, &mut self.flight, image, layout, gate)
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        self.device.settle(&mut Gate::default());
    }
}
