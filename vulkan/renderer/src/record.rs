//! Turns a [`Frame`] into draw calls.

use ash::vk;
use sockeye_draw::{Extent, Frame, GLOBE_SIDES, Layer, SCREEN_GRID};

use crate::commands::Commands;
use crate::flight::{INSTANCES_AT, POSTCARD_AT, QUADS_AT};
use crate::memory::extent_2d;
use crate::meshes::Meshes;
use crate::pipelines::Pipelines;
use crate::programs::{Phase, Program};
use crate::tally::Tally;
use crate::target::Target;
use crate::uniforms::SKYLINE_DEPTH;

/// The most triangles of meshes in a frame, counting instances; the rest are left out. Older Malis
/// lose the device when one pass makes over 180 MB of vertices, and this stays under half of that.
pub(crate) const MAX_TRIANGLES: u32 = 400_000;

/// What a frame really asked of the GPU. It matches [`Frame::load`], unless something was left out
/// or the display has no sRGB format, which costs one more call and triangle. The first frame's
/// rehearsal is not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Issued {
    /// Draw calls.
    pub draws: u32,
    /// Triangles, counting instances.
    pub triangles: u32,
}

/// Records one frame. Everything that it names outlives the batch, and `slot_buffer` holds the
/// frame's uniforms, instances and quads; the `unsafe` blocks here rest on that.
pub(crate) struct Recorder<'a> {
    pub commands: Commands<'a>,
    pub frame: &'a Frame,
    pub target: &'a Target,
    pub pipelines: &'a Pipelines,
    pub meshes: &'a Meshes,
    pub layout: vk::PipelineLayout,
    pub set: vk::DescriptorSet,
    pub slot_buffer: vk::Buffer,
    pub tally: Option<&'a mut Tally>,
    /// Whether these pipelines have yet to draw a frame.
    pub rehearses: bool,
    pub triangles_left: u32,
    pub issued: Issued,
}

impl Recorder<'_> {
    pub fn scene_pass(&mut self, extent: Extent) {
        let (commands, pool) = (self.commands, *self.meshes.buffer.raw);
        self.begin_pass(*self.pipelines.scene_pass, *self.target.scene_framebuffer, extent);
        // SAFETY: see `Recorder`.
        unsafe {
            let (buffers, offsets) = ([pool, self.slot_buffer], [0, INSTANCES_AT as u64]);
            commands.cmd_bind_vertex_buffers(commands.raw, 0, &buffers, &offsets);
            commands.cmd_bind_index_buffer(commands.raw, pool, 0, vk::IndexType::UINT16);
        }
        // Near to far, so that what is hidden is never shaded.
        self.set_viewport(extent, [SKYLINE_DEPTH, 1.0]);
        self.rehearse(Phase::Solid, extent);
        let globe = self.frame.overlay.globe;
        self.strips(Program::GlobeBacking, GLOBE_SIDES - 2, globe.is_some().into());
        if self.frame.is_scene_hidden() {
            self.begin_transparents(extent);
        } else if self.frame.water.immersion.is_under() {
            self.scene_from_below(extent);
        } else {
            self.scene_from_above(extent);
        }
        // Here, since its pixels are coarser than the scene's and dear to shade.
        self.strips(Program::Space, 1, globe.is_some_and(|globe| globe.space > 0.0).into());
        self.strips(Program::Globe, GLOBE_SIDES - 2, globe.is_some().into());
        self.strips(Program::Thresholds, 1, (self.frame.retro.dither > 0.0).into());
        // SAFETY: each way ends in its last subpass.
        unsafe { commands.cmd_end_render_pass(commands.raw) };
    }

    fn scene_from_above(&mut self, extent: Extent) {
        let air = &self.frame.atmosphere;
        let is_night = air.stars > 0.0 || air.aurora > 0.0;
        self.layer(Layer::Opaque, Program::Opaque);
        self.set_viewport(extent, [0.0, SKYLINE_DEPTH]);
        self.layer(Layer::Skyline, Program::Skyline);
        self.strips(if is_night { Program::NightSky } else { Program::Sky }, 1, 1);

        self.begin_transparents(extent);
        self.layer(Layer::Submerged, Program::Transparent);
        self.layer(Layer::Water, if air.rain > 0.0 { Program::RainyWater } else { Program::Water });
        self.layer(Layer::Wake, Program::Wake);
        self.layer(Layer::Airborne, Program::Transparent);
    }

    /// The surface writes depth from here, which hides just the transparents that are over it.
    fn scene_from_below(&mut self, extent: Extent) {
        self.layer(Layer::Opaque, Program::SunkenOpaque);
        self.strips(Program::Depths, 1, 1);
        self.layer(Layer::Water, Program::Underside);

        self.begin_transparents(extent);
        self.layer(Layer::Airborne, Program::SunkenTransparent);
        self.layer(Layer::Submerged, Program::SunkenTransparent);
    }

    fn begin_transparents(&self, extent: Extent) {
        // SAFETY: the scene's pass has a second subpass.
        unsafe { self.commands.cmd_next_subpass(self.commands.raw, vk::SubpassContents::INLINE) };
        self.set_viewport(extent, [SKYLINE_DEPTH, 1.0]);
        self.rehearse(Phase::Transparent, extent);
    }

    pub fn output_pass(&mut self, image: usize) {
        let (commands, overlay) = (self.commands, &self.frame.overlay);
        let extent = self.target.shape.native();
        self.begin_pass(
            *self.pipelines.output_pass,
            *self.target.output_framebuffers[image],
            extent,
        );
        self.set_viewport(extent, [0.0, 1.0]);
        self.rehearse(Phase::Screen, extent);
        let scale_up =
            if self.frame.retro.dither > 0.0 { Program::Dither } else { Program::ScaleUp };
        self.strips(scale_up, 2 * SCREEN_GRID, SCREEN_GRID);
        self.quads(Program::Quads, QUADS_AT, overlay.quads().len());
        self.quads(Program::Postcard, POSTCARD_AT, overlay.postcard.iter().len());
        if self.target.canvas.is_some() {
            // SAFETY: with a canvas, the pass has a second subpass.
            unsafe { commands.cmd_next_subpass(commands.raw, vk::SubpassContents::INLINE) };
            self.strips(Program::Encode, 1, 1);
        }
        // SAFETY: this is its last subpass.
        unsafe { commands.cmd_end_render_pass(commands.raw) };
    }

    fn begin_pass(&self, pass: vk::RenderPass, framebuffer: vk::Framebuffer, extent: Extent) {
        let (commands, area) = (self.commands, vk::Rect2D::from(extent_2d(extent)));
        let float32 = self.frame.atmosphere.horizon.extend(1.0).to_array();
        // All zeros is the far end of reversed depth.
        let values =
            [vk::ClearValue { color: vk::ClearColorValue { float32 } }, vk::ClearValue::default()];
        let cleared = if pass == *self.pipelines.scene_pass { &values[..] } else { &[] };
        let info = vk::RenderPassBeginInfo::default()
            .render_pass(pass)
            .framebuffer(framebuffer)
            .render_area(area)
            .clear_values(cleared);
        let graphics = vk::PipelineBindPoint::GRAPHICS;
        // SAFETY: see `Recorder`.
        unsafe {
            commands.cmd_begin_render_pass(commands.raw, &info, vk::SubpassContents::INLINE);
            commands.cmd_set_scissor(commands.raw, 0, &[area]);
            commands.cmd_bind_descriptor_sets(
                commands.raw,
                graphics,
                self.layout,
                0,
                &[self.set],
                &[],
            );
        }
    }

    /// Draws a triangle on no pixels with each program of `phase`. Drivers leave some of a
    /// pipeline's work until its first draw, which for the globe would fall in a descent.
    fn rehearse(&self, phase: Phase, extent: Extent) {
        if !self.rehearses {
            return;
        }
        let (commands, raw) = (self.commands, self.commands.raw);
        let (graphics, unit) = (vk::PipelineBindPoint::GRAPHICS, 1_f32.to_ne_bytes());
        // SAFETY: see `Recorder`. The scene's two vertex buffers are bound, and each holds more
        // than a triangle of any layout.
        unsafe {
            commands.cmd_set_scissor(raw, 0, &[vk::Rect2D::default()]);
            commands.cmd_push_constants(raw, self.layout, vk::ShaderStageFlags::VERTEX, 0, &unit);
            for program in Program::ALL.into_iter().filter(|each| each.desc().phase == phase) {
                commands.cmd_bind_pipeline(raw, graphics, self.pipelines.get(program));
                commands.cmd_draw(raw, 3, 1, 0, 0);
            }
            commands.cmd_set_scissor(raw, 0, &[extent_2d(extent).into()]);
        }
    }

    fn set_viewport(&self, extent: Extent, [min_depth, max_depth]: [f32; 2]) {
        let [width, height] = extent.as_vec2().to_array();
        let viewport = vk::Viewport { x: 0.0, y: 0.0, width, height, min_depth, max_depth };
        // SAFETY: the extent lies within the framebuffer's.
        unsafe { self.commands.cmd_set_viewport(self.commands.raw, 0, &[viewport]) };
    }

    /// Draws with `program` until [`Self::finish`].
    fn bind(&mut self, program: Program) {
        let (commands, pipeline) = (self.commands, self.pipelines.get(program));
        // SAFETY: each program is bound in the subpass that it was built for.
        unsafe {
            commands.cmd_bind_pipeline(commands.raw, vk::PipelineBindPoint::GRAPHICS, pipeline)
        };
        self.tally.iter_mut().for_each(|tally| tally.begin(commands, program));
    }

    fn finish(&mut self) {
        self.tally.iter().for_each(|tally| tally.end(self.commands));
    }

    fn layer(&mut self, layer: Layer, program: Program) {
        let commands = self.commands;
        let mut unit_m = None;
        for draw in self.frame.draws().iter().filter(|draw| draw.layer == layer) {
            let Some(mesh) = self.meshes.whole(draw.mesh) else { continue };
            let triangles = draw.triangles.min(mesh.desc.triangles);
            // A tile GPU may shade every vertex, however few the triangles name.
            let cost = triangles.max(mesh.desc.vertices / 3).max(1);
            let instances = (draw.instances.len() as u32).min(self.triangles_left / cost);
            if instances == 0 {
                continue;
            }
            self.triangles_left -= instances * cost;
            if unit_m.is_none() {
                self.bind(program);
            }
            // SAFETY: see `Recorder`. The indices are the mesh's own, and the pool's guard holds
            // any vertex that they can name.
            unsafe {
                if unit_m.replace(mesh.desc.unit_m) != Some(mesh.desc.unit_m) {
                    let (stage, unit) =
                        (vk::ShaderStageFlags::VERTEX, mesh.desc.unit_m.to_ne_bytes());
                    commands.cmd_push_constants(commands.raw, self.layout, stage, 0, &unit);
                }
                commands.cmd_draw_indexed(
                    commands.raw,
                    3 * triangles,
                    instances,
                    mesh.first_index(),
                    mesh.first_vertex(),
                    draw.instances.start,
                );
            }
            self.count(triangles * instances);
        }
        if unit_m.is_some() {
            self.finish();
        }
    }

    /// Draws `count` quads, which are `at` this byte of the slot.
    fn quads(&mut self, program: Program, at: usize, count: usize) {
        let (commands, buffers) = (self.commands, [self.slot_buffer]);
        // SAFETY: see `Recorder`.
        unsafe { commands.cmd_bind_vertex_buffers(commands.raw, 0, &buffers, &[at as u64]) };
        self.strips(program, 2, count as u32);
    }

    /// Draws strips whose corners the vertex shader works out.
    fn strips(&mut self, program: Program, triangles: u32, instances: u32) {
        if instances > 0 {
            self.bind(program);
            // SAFETY: see `Recorder`.
            unsafe { self.commands.cmd_draw(self.commands.raw, triangles + 2, instances, 0, 0) };
            self.finish();
            self.count(triangles * instances);
        }
    }

    fn count(&mut self, triangles: u32) {
        self.issued.draws += 1;
        self.issued.triangles += triangles;
    }
}
