//! Builds every pipeline at start-up, one after another on the calling thread: some phones' shader
//! compilers are not safe on several. There are too few to be worth a cache on disk.

use std::sync::Arc;

use ash::vk;
use sockeye_draw::{Blend, Depth};

use crate::device::{Device, Owned};
use crate::error::{Error, Result};
use crate::programs::{Program, Standard, Stream, Subpass};
use crate::spirv::Module;
use crate::{choose, half, passes};

/// The two agree on set 0 and the push constants, so those stay bound from one to the other.
#[derive(Clone, Copy)]
pub(crate) struct Layouts {
    pub standard: vk::PipelineLayout,
    pub material: vk::PipelineLayout,
}

pub(crate) struct Pipeline {
    pub raw: Owned<vk::Pipeline>,
    pub name: &'static str,
    pub subpass: Subpass,
}

pub(crate) struct Pipelines {
    /// In the order of [`Standard::ALL`].
    pub standard: Vec<Pipeline>,
    /// In the order declared.
    pub materials: Vec<Pipeline>,
    pub scene_pass: Owned<vk::RenderPass>,
    pub output_pass: Owned<vk::RenderPass>,
    pub output_format: vk::Format,
    pub have_drawn: bool,
}

impl Pipelines {
    pub fn new(
        device: &Arc<Device>,
        layouts: Layouts,
        output_format: vk::Format,
        presents: bool,
    ) -> Result<Self> {
        let mut pipelines = Self {
            standard: Vec::new(),
            materials: Vec::new(),
            scene_pass: passes::scene(device, device.adapter.depth_format)?,
            output_pass: passes::output(device, output_format, presents)?,
            output_format,
            have_drawn: false,
        };
        for each in Standard::ALL {
            // The one that may be left out comes last, so the rest keep their places.
            if each != Standard::Encode || !choose::encodes_srgb(output_format) {
                pipelines.standard.push(pipelines.build(
                    device,
                    layouts.standard,
                    each.program(),
                )?);
            }
        }
        for &each in device.config.materials {
            pipelines.materials.push(pipelines.build(
                device,
                layouts.material,
                Program::of(each),
            )?);
        }
        Ok(pipelines)
    }

    fn build(
        &self,
        device: &Arc<Device>,
        layout: vk::PipelineLayout,
        program: Program,
    ) -> Result<Pipeline> {
        let (pass, subpass) = match program.subpass {
            Subpass::Solid => (*self.scene_pass, 0),
            Subpass::Transparent => (*self.scene_pass, 1),
            Subpass::Screen => (*self.output_pass, 0),
            Subpass::Encode => (*self.output_pass, 1),
        };

        let modules = [module(device, program.shaders[0])?, module(device, program.shaders[1])?];
        let stage = vk::PipelineShaderStageCreateInfo::default().name(c"main");
        let stages = [
            stage.stage(vk::ShaderStageFlags::VERTEX).module(*modules[0]),
            stage.stage(vk::ShaderStageFlags::FRAGMENT).module(*modules[1]),
        ];

        let (buffers, attributes) = vertex_layout(program.streams);
        let input = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(&buffers)
            .vertex_attribute_descriptions(&attributes);
        let assembly = vk::PipelineInputAssemblyStateCreateInfo::default().topology(match program
            .draws_meshes
        {
            true => vk::PrimitiveTopology::TRIANGLE_LIST,
            false => vk::PrimitiveTopology::TRIANGLE_STRIP,
        });
        let viewport =
            vk::PipelineViewportStateCreateInfo::default().viewport_count(1).scissor_count(1);
        let raster = vk::PipelineRasterizationStateCreateInfo::default()
            .cull_mode(if program.culls_back_faces {
                vk::CullModeFlags::BACK
            } else {
                vk::CullModeFlags::NONE
            })
            .front_face(vk::FrontFace::COUNTER_CLOCKWISE)
            .line_width(1.0);
        let samples = vk::PipelineMultisampleStateCreateInfo::default()
            .rasterization_samples(vk::SampleCountFlags::TYPE_1);
        let depth = vk::PipelineDepthStencilStateCreateInfo::default()
            .depth_test_enable(program.depth != Depth::Off)
            .depth_write_enable(program.depth == Depth::TestAndWrite)
            .depth_compare_op(vk::CompareOp::GREATER_OR_EQUAL);
        let blends = [blend_state(program.blend).color_write_mask(program.channels)];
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
            return Err(Error::Driver(format!("it made no pipeline for {}", program.name)));
        }
        // SAFETY: it is new, and is dropped once the device is idle.
        let raw = unsafe { device.own(pipeline) };
        Ok(Pipeline { raw, name: program.name, subpass: program.subpass })
    }
}

fn module(device: &Arc<Device>, spirv: &[u8]) -> Result<Owned<vk::ShaderModule>> {
    let module = Module::parse(spirv).expect("every shader was checked at start-up");
    let words = if device.config.weakest { half::rounded(&module) } else { module.words };
    let info = vk::ShaderModuleCreateInfo::default().code(&words);
    // SAFETY: a test validates the standard SPIR-V, and `materials::check` has held a game's against
    // the layout. The GPU never uses a module.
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
    use vk::BlendFactor as Factor;
    let [source, destination] = match blend {
        Blend::Alpha => [Factor::SRC_ALPHA, Factor::ONE_MINUS_SRC_ALPHA],
        Blend::Replace | Blend::Premultiplied => [Factor::ONE, Factor::ONE_MINUS_SRC_ALPHA],
        Blend::Additive => [Factor::SRC_ALPHA, Factor::ONE],
    };
    // Alpha blends "over", so a picture that is opaque stays so for the compositor.
    vk::PipelineColorBlendAttachmentState::default()
        .blend_enable(blend != Blend::Replace)
        .src_color_blend_factor(source)
        .dst_color_blend_factor(destination)
        .src_alpha_blend_factor(Factor::ONE)
        .dst_alpha_blend_factor(Factor::ONE_MINUS_SRC_ALPHA)
}
