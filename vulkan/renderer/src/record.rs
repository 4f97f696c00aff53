//! Turns a [`Frame`] into draw calls.

use std::ops::Range;

use ash::vk;
use sockeye_draw::{Extent, Frame, Geometry, Layer, Material, Pass, SCREEN_GRID};

use crate::bindings::Sets;
use crate::commands::Commands;
use crate::frames_in_flight::{CUSTOM_QUADS_AT, INSTANCES_AT, QUADS_AT};
use crate::memory::extent_2d;
use crate::meshes::Meshes;
use crate::occlusion::OcclusionQueries;
use crate::pipeline_state::Layouts;
use crate::pipelines::Pipelines;
use crate::programs::{Program, ProgramSet, SHADING_BINDING, Standard, Subpass};
use crate::target::Target;
use crate::uniforms::{SKYLINE_DEPTH, mesh_constants};
use crate::vertex_count::VertexCounter;

/// The most triangles of meshes in a frame, counting instances; the rest are left out. Older Malis
/// lose the device when one pass makes over 180 MB of vertices, and this stays under half of that.
pub(crate) const MAX_TRIANGLES: u32 = 400_000;

/// What a frame really asked of the GPU. It matches [`Frame::load`], unless something was left out
/// or the display has no sRGB format, which costs one more call and triangle. Warm-ups are
/// not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Issued {
    /// Draw calls.
    pub draws: u32,
    /// Triangles, counting instances.
    pub triangles: u32,
}

/// What the output pass draws on.
#[derive(Clone, Copy)]
pub(crate) struct Destination {
    pub pass: vk::RenderPass,
    pub framebuffer: vk::Framebuffer,
}

/// One of the pipelines.
#[derive(Clone, Copy)]
enum Which {
    Standard(Standard),
    /// By its place in the declaration.
    Material(usize),
}

impl Which {
    fn program(self, materials: &[Material]) -> Program {
        match self {
            Self::Standard(standard) => standard.program(),
            Self::Material(index) => Program::of(materials[index]),
        }
    }

    /// Its place in [`Program::all`].
    fn index(self) -> usize {
        match self {
            Self::Standard(standard) => standard as usize,
            Self::Material(declared) => Program::index_of_material(declared),
        }
    }
}

/// Records one frame. Everything that it names outlives the batch, and `slot_buffer` holds the
/// frame's uniforms, instances and quads; the `unsafe` blocks here rest on that.
pub(crate) struct Recorder<'a> {
    pub commands: Commands<'a>,
    pub frame: &'a Frame,
    pub target: &'a Target,
    pub pipelines: &'a Pipelines,
    pub meshes: &'a Meshes,
    pub materials: &'a [Material],
    pub layouts: Layouts,
    pub sets: &'a Sets,
    pub slot_buffer: vk::Buffer,
    pub occlusion: Option<&'a mut OcclusionQueries>,
    pub vertex_counter: Option<&'a mut VertexCounter>,
    /// The cold pipelines to draw with in this frame, whether or not it needs them.
    pub warm_ups: ProgramSet,
    pub triangles_left: u32,
    pub issued: Issued,
}

impl Recorder<'_> {
    pub fn scene_pass(&mut self, extent: Extent) {
        let (commands, pool) = (self.commands, *self.meshes.buffer.raw);
        self.begin_pass(*self.pipelines.scene_pass, *self.target.scene_framebuffer, extent);
        // SAFETY: see `Recorder`.
        unsafe {
            let (buffers, offsets) = ([pool, self.slot_buffer, pool], [0, INSTANCES_AT as u64, 0]);
            commands.cmd_bind_vertex_buffers(commands.raw, 0, &buffers, &offsets);
            commands.cmd_bind_index_buffer(commands.raw, pool, 0, vk::IndexType::UINT16);
        }
        // Near to far, so that what is hidden is never shaded.
        self.set_viewport(extent, [SKYLINE_DEPTH, 1.0]);
        self.warm_up(Subpass::Solid, extent);
        self.materials(Pass::Occluder);
        if self.frame.is_scene_hidden() {
            self.begin_transparents(extent);
        } else if self.frame.water.immersion.is_under() {
            self.scene_from_below(extent);
        } else {
            self.scene_from_above(extent);
        }
        self.materials(Pass::Foreground);
        self.strips(Standard::Thresholds, 1, (self.frame.retro.dither > 0.0).into());
        // SAFETY: each way ends in its last subpass.
        unsafe { commands.cmd_end_render_pass(commands.raw) };
    }

    fn scene_from_above(&mut self, extent: Extent) {
        let air = &self.frame.atmosphere;
        let is_night = air.stars > 0.0 || air.aurora > 0.0;
        self.layer(Layer::Opaque, Standard::Opaque);
        self.materials(Pass::Opaque);
        self.set_viewport(extent, [0.0, SKYLINE_DEPTH]);
        self.layer(Layer::Skyline, Standard::Opaque);
        self.strips(if is_night { Standard::NightSky } else { Standard::Sky }, 1, 1);

        self.begin_transparents(extent);
        self.layer(Layer::Submerged, Standard::Transparent);
        self.layer(
            Layer::Water,
            if air.rain > 0.0 { Standard::RainyWater } else { Standard::Water },
        );
        self.layer(Layer::Wake, Standard::Wake);
        self.layer(Layer::Airborne, Standard::Transparent);
        self.materials(Pass::Transparent);
    }

    /// The surface writes depth from here, which hides just the transparents that are over it.
    fn scene_from_below(&mut self, extent: Extent) {
        self.layer(Layer::Opaque, Standard::SunkenOpaque);
        self.materials(Pass::Opaque);
        self.strips(Standard::Depths, 1, 1);
        self.layer(Layer::Water, Standard::Underside);

        self.begin_transparents(extent);
        self.layer(Layer::Airborne, Standard::SunkenTransparent);
        self.layer(Layer::Submerged, Standard::SunkenTransparent);
        self.materials(Pass::Transparent);
    }

    fn begin_transparents(&self, extent: Extent) {
        // SAFETY: the scene's pass has a second subpass.
        unsafe { self.commands.cmd_next_subpass(self.commands.raw, vk::SubpassContents::INLINE) };
        self.set_viewport(extent, [SKYLINE_DEPTH, 1.0]);
        self.warm_up(Subpass::Transparent, extent);
    }

    pub fn output_pass(&mut self, Destination { pass, framebuffer }: Destination) {
        let (commands, overlay) = (self.commands, &self.frame.overlay);
        let extent = self.target.shape.native();
        self.begin_pass(pass, framebuffer, extent);
        self.set_viewport(extent, [0.0, 1.0]);
        self.warm_up(Subpass::Screen, extent);
        let scale_up =
            if self.frame.retro.dither > 0.0 { Standard::Dither } else { Standard::ScaleUp };
        self.strips(scale_up, 2 * SCREEN_GRID, SCREEN_GRID);
        self.bind_quads(QUADS_AT);
        self.strips(Standard::Quads, 2, overlay.quads().len() as u32);
        if !overlay.custom_quads().is_empty() {
            self.bind_quads(CUSTOM_QUADS_AT);
        }
        self.materials(Pass::Interface);
        if self.target.canvas.is_some() {
            // SAFETY: with a canvas, the pass has a second subpass.
            unsafe { commands.cmd_next_subpass(commands.raw, vk::SubpassContents::INLINE) };
            self.strips(Standard::Encode, 1, 1);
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
                self.layouts.standard,
                0,
                &[self.sets.frame],
                &[],
            );
        }
    }

    /// Draws a triangle on no pixels with each warm-up of `subpass`. Drivers leave some of a
    /// pipeline's work until its first draw, which would otherwise fall in the middle of play.
    fn warm_up(&self, subpass: Subpass, extent: Extent) {
        if self.warm_ups.is_empty() {
            return;
        }
        let (commands, raw) = (self.commands, self.commands.raw);
        self.push_constants(Layer::Opaque, 1.0);
        // SAFETY: see `Recorder`. The scene's vertex buffers are bound, and each holds more
        // than a triangle of any layout.
        unsafe {
            commands.cmd_set_scissor(raw, 0, &[vk::Rect2D::default()]);
            // Lavapipe compiles a vertex shader for the attributes that it skips too, as the last
            // pipeline left them. In play that is one of the solids'.
            if subpass == Subpass::Solid && self.pipelines.is_warm(Standard::Opaque as usize) {
                self.bind(Which::Standard(Standard::Opaque));
            }
            let materials = (0..self.materials.len()).map(Which::Material);
            for program in Standard::ALL.into_iter().map(Which::Standard).chain(materials) {
                let index = program.index();
                if self.warm_ups.contains(index)
                    && self.pipelines.list[index].subpass == subpass
                    && self.bind(program)
                {
                    commands.cmd_draw(raw, 3, 1, 0, 0);
                }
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

    /// Returns false if the driver could not make its pipeline. Nothing may be drawn then.
    fn bind(&self, program: Which) -> bool {
        let (commands, graphics) = (self.commands, vk::PipelineBindPoint::GRAPHICS);
        let Some(pipeline) = self.pipelines.take_up(program.index()) else { return false };
        // SAFETY: each program is bound in the subpass that it was built for.
        unsafe {
            commands.cmd_bind_pipeline(commands.raw, graphics, pipeline);
            if let Which::Material(index) = program {
                let (layout, set) = (self.layouts.material, [self.sets.materials[index]]);
                commands.cmd_bind_descriptor_sets(commands.raw, graphics, layout, 1, &set, &[]);
            }
        }
        true
    }

    /// Draws with `program` until [`Self::finish`], if it can be bound.
    fn begin(&mut self, program: Which) -> bool {
        let is_bound = self.bind(program);
        if is_bound && let Some(queries) = &mut self.occlusion {
            queries.begin(self.commands, self.pipelines.list[program.index()].name);
        }
        is_bound
    }

    fn finish(&mut self) {
        self.occlusion.iter().for_each(|queries| queries.end(self.commands));
    }

    /// Draws all that the frame has for the game's own materials of `pass`.
    fn materials(&mut self, pass: Pass) {
        for (index, &material) in self.materials.iter().enumerate() {
            match material.desc() {
                desc if desc.pass != pass => {}
                desc if desc.geometry == Geometry::Mesh => {
                    self.meshes(Layer::Custom(material), Which::Material(index));
                }
                _ => self.overlay_draws(material, Which::Material(index)),
            }
        }
    }

    fn overlay_draws(&mut self, material: Material, program: Which) {
        let draws = self.frame.overlay.draws().iter();
        let mut draws = draws.filter(|draw| draw.material == material).peekable();
        if draws.peek().is_some() && self.begin(program) {
            draws
                .for_each(|draw| self.draw_strips(program, draw.triangles, draw.instances.clone()));
            self.finish();
        }
    }

    fn layer(&mut self, layer: Layer, program: Standard) {
        self.meshes(layer, Which::Standard(program));
    }

    fn meshes(&mut self, layer: Layer, program: Which) {
        let commands = self.commands;
        let is_shaded = self.pipelines.list[program.index()].reads_shading;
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
            if unit_m.is_none() && !self.begin(program) {
                return;
            }
            if unit_m.replace(mesh.desc.unit_m) != Some(mesh.desc.unit_m) {
                self.push_constants(layer, mesh.desc.unit_m);
            }
            // SAFETY: see `Recorder`. The indices are the mesh's own, and the pool's guard holds
            // any vertex that they can name.
            unsafe {
                if is_shaded {
                    // Both streams count from the same first vertex.
                    let (pool, at) =
                        ([*self.meshes.buffer.raw], [mesh.desc.shading_offset() as u64]);
                    commands.cmd_bind_vertex_buffers(commands.raw, SHADING_BINDING, &pool, &at);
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
            if let Some(counter) = &mut self.vertex_counter {
                let placed = &self.frame.instances()[draw.instances.start as usize..];
                let how = (program.program(self.materials), layer, self.frame);
                counter.mesh(how, (draw.mesh, mesh.desc), triangles, &placed[..instances as usize]);
            }
        }
        if unit_m.is_some() {
            self.finish();
        }
    }

    fn push_constants(&self, layer: Layer, unit_m: f32) {
        let (commands, stage) = (self.commands, vk::ShaderStageFlags::VERTEX);
        let constants = mesh_constants(self.frame, layer, unit_m);
        let bytes = bytemuck::bytes_of(&constants);
        // SAFETY: see `Recorder`. They fill the layout's range.
        unsafe {
            commands.cmd_push_constants(commands.raw, self.layouts.standard, stage, 0, bytes)
        };
    }

    /// Takes quads from `at` this byte of the slot.
    fn bind_quads(&self, at: usize) {
        let (commands, buffers) = (self.commands, [self.slot_buffer]);
        // SAFETY: see `Recorder`.
        unsafe { commands.cmd_bind_vertex_buffers(commands.raw, 0, &buffers, &[at as u64]) };
    }

    fn strips(&mut self, program: Standard, triangles: u32, instances: u32) {
        if instances > 0 && self.begin(Which::Standard(program)) {
            self.draw_strips(Which::Standard(program), triangles, 0..instances);
            self.finish();
        }
    }

    /// Draws strips whose corners the vertex shader works out.
    fn draw_strips(&mut self, program: Which, triangles: u32, instances: Range<u32>) {
        let (commands, count) = (self.commands, instances.len() as u32);
        // SAFETY: see `Recorder`.
        unsafe { commands.cmd_draw(commands.raw, triangles + 2, count, 0, instances.start) };
        self.count(triangles * count);
        if let Some(counter) = &mut self.vertex_counter {
            counter.strips(program.program(self.materials), triangles, count);
        }
    }

    fn count(&mut self, triangles: u32) {
        self.issued.draws += 1;
        self.issued.triangles += triangles;
    }
}
