//! Builds every pipeline at start-up, one after another on the calling thread: some phones' shader
//! compilers are not safe on several. There are too few to be worth a cache on disk.

use std::io::Cursor;
use std::sync::Arc;

use ash::vk;

use crate::device::{Device, Owned};
use crate::error::{Error, Result};
use crate::programs::{Blend, Phase, Program, Stream};
use crate::{choose, half, passes};

pub(crate) struct Pipelines {
    built: Vec<Owned<vk::Pipeline>>,
    pub scene_pass: Owned<vk::RenderPass>,
    pub output_pass: Owned<vk::RenderPass>,
    pub output_format: vk::Format,
    pub have_drawn: bool,
}

impl Pipelines {
    pub fn new(
        device: &Arc<Device>,
        layout: vk::PipelineLayout,
        output_format: vk::Format,
        presents: bool,
    ) -> Result<Self> {
        let mut pipelines = Self {
            built: Vec::new(),
            scene_pass: passes::scene(device, device.adapter.depth_format)?,
            output_pass: passes::output(device, output_format, presents)?,
            output_format,
            have_drawn: false,
        };
        for program in Program::ALL {
            // The one that may be left out comes last, so the rest keep their places.
            if program != Program::Encode || !choose::encodes_srgb(output_format) {
                pipelines.built.push(pipelines.build(device, layout, program)?);
            }
        }
        Ok(pipelines)
    }

    pub fn get(&self, program: Program) -> vk::Pipeline {
        *self.built[program as usize]
    }

    fn build(
        &self,
        device: &Arc<Device>,
        layout: vk::PipelineLayout,
        program: Program,
    ) -> Result<Owned<vk::Pipeline>> {
        let desc = program.desc();
        let (pass, subpass) = match desc.phase {
            Phase::Solid => (*self.scene_pass, 0),
            Phase::Transparent => (*self.scene_pass, 1),
            Phase::Screen => (*self.output_pass, 0),
            Phase::Encode => (*self.output_pass, 1),
        };

        let modules = [module(device, desc.shaders[0])?, module(device, desc.shaders[1])?];
        let stage = vk::PipelineShaderStageCreateInfo::default().name(c"main");
        let stages = [
            stage.stage(vk::ShaderStageFlags::VERTEX).module(*modules[0]),
            stage.stage(vk::ShaderStageFlags::FRAGMENT).module(*modules[1]),
        ];

        let (buffers, attributes) = vertex_layout(desc.streams);
        let input = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(&buffers)
            .vertex_attribute_descriptions(&attributes);
        let assembly =
            vk::PipelineInputAssemblyStateCreateInfo::default().topology(match desc.draws_meshes {
                true => vk::PrimitiveTopology::TRIANGLE_LIST,
                false => vk::PrimitiveTopology::TRIANGLE_STRIP,
            });
        let viewport =
            vk::PipelineViewportStateCreateInfo::default().viewport_count(1).scissor_count(1);
        let raster = vk::PipelineRasterizationStateCreateInfo::default()
            .cull_mode(if desc.culls_back_faces {
                vk::CullModeFlags::BACK
            } else {
                vk::CullModeFlags::NONE
            })
            .front_face(vk::FrontFace::COUNTER_CLOCKWISE)
            .line_width(1.0);
        let samples = vk::PipelineMultisampleStateCreateInfo::default()
            .rasterization_samples(vk::SampleCountFlags::TYPE_1);
        let depth = vk::PipelineDepthStencilStateCreateInfo::default()
            .depth_test_enable(matches!(desc.phase, Phase::Solid | Phase::Transparent))
            .depth_write_enable(desc.writes_depth)
            .depth_compare_op(vk::CompareOp::GREATER_OR_EQUAL);
        let blends = [blend_state(desc.blend)];
        let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&blends);
        let dynamic = vk::PipelineDynamicStateCreateInfo::default()
            .dynamic_states(&[vk::DynamicState::VIEWPORT, vk::DynamicState::SCISSOR]);

        let info = vk::GraphicsPipelineCreateInfo::default()
            .stages(&stages)
            .vertex_input_state(&input)
            .input_assembly_state(&assembly)
            .viewport_state(&viewport)
            .rasterization_state(&raster)
            .multisample_state(&samples)
            .depth_stencil_state(&depth)
            .color_blend_state(&blend)
            .dynamic_state(&dynamic)
            .layout(layout)
            .render_pass(pass)
            .subpass(subpass);
        // SAFETY: all that `info` names is alive.
        let built =
            unsafe { device.create_graphics_pipelines(vk::PipelineCache::null(), &[info], None) };
        let pipeline = built.map_err(|(_, result)| result)?[0];
        // A compiler that gives up may still report success, and binding nothing would crash.
        if pipeline == vk::Pipeline::null() {
            return Err(Error::Driver(format!("it made no pipeline for {program:?}")));
        }
        // SAFETY: it is new, and is dropped once the device settles.
        Ok(unsafe { device.own(pipeline) })
    }
}

fn module(device: &Arc<Device>, spirv: &[u8]) -> Result<Owned<vk::ShaderModule>> {
    let mut words = ash::util::read_spv(&mut Cursor::new(spirv))
        .map_err(|error| Error::Driver(error.to_string()))?;
    if device.config.weakest {
        words = half::rounded(&words);
    }
    let info = vk::ShaderModuleCreateInfo::default().code(&words);
    // SAFETY: a test validates the committed SPIR-V, and the GPU never uses a module.
    Ok(unsafe { device.own(device.create_shader_module(&info, None)?) })
}

fn vertex_layout(
    streams: &[Stream],
) -> (Vec<vk::VertexInputBindingDescription>, Vec<vk::VertexInputAttributeDescription>) {
    let (mut buffers, mut attributes) = (Vec::new(), Vec::new());
    for (binding, stream) in (0..).zip(streams) {
        let (stride, input_rate) = (stream.stride as u32, stream.rate);
        buffers.push(vk::VertexInputBindingDescription { binding, stride, input_rate });
        for &(location, offset, format) in stream.attributes {
            let offset = offset as u32;
            attributes.push(vk::VertexInputAttributeDescription {
                location,
                binding,
                format,
                offset,
            });
        }
    }
    (buffers, attributes)
}

fn blend_state(blend: Blend) -> vk::PipelineColorBlendAttachmentState {
    let source = match blend {
        Blend::Alpha => vk::BlendFactor::SRC_ALPHA,
        Blend::Replace | Blend::Premultiplied | Blend::OnlyAlpha => vk::BlendFactor::ONE,
    };
    // Alpha blends "over", so a picture that is opaque stays so for the compositor.
    vk::PipelineColorBlendAttachmentState::default()
        .blend_enable(matches!(blend, Blend::Alpha | Blend::Premultiplied))
        .src_color_blend_factor(source)
        .dst_color_blend_factor(vk::BlendFactor::ONE_MINUS_SRC_ALPHA)
        .src_alpha_blend_factor(vk::BlendFactor::ONE)
        .dst_alpha_blend_factor(vk::BlendFactor::ONE_MINUS_SRC_ALPHA)
        .color_write_mask(match blend {
            Blend::OnlyAlpha => vk::ColorComponentFlags::A,
            _ => vk::ColorComponentFlags::RGBA,
        })
}
