//! Describes one program to the driver, which makes a pipeline of it.

use std::sync::Arc;

use ash::vk;
use sockeye_draw::{Blend, Depth};

use crate::device::{Device, Owned};
use crate::error::{Error, Result};
use crate::half;
use crate::programs::{Channels, Program, Stream, Subpass};
use crate::spirv::Module;

/// The two agree on set 0 and the push constants, so those stay bound from one to the other.
#[derive(Clone, Copy)]
pub(crate) struct Layouts {
    pub standard: vk::PipelineLayout,
    pub material: vk::PipelineLayout,
}

/// The layouts and passes that pipelines are made for.
#[derive(Clone, Copy)]
pub(crate) struct Interfaces {
    pub layouts: Layouts,
    pub scene_pass: vk::RenderPass,
    pub output_pass: vk::RenderPass,
}

pub(crate) fn make(
    device: &Arc<Device>,
    Interfaces { layouts, scene_pass, output_pass }: Interfaces,
    cache: vk::PipelineCache,
    program: Program,
) -> Result<Owned<vk::Pipeline>> {
    let layout = if program.is_material { layouts.material } else { layouts.standard };
    let (pass, subpass) = match program.subpass {
        Subpass::Solid => (scene_pass, 0),
        Subpass::Transparent => (scene_pass, 1),
        Subpass::Screen => (output_pass, 0),
        Subpass::Encode => (output_pass, 1),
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
    let assembly =
        vk::PipelineInputAssemblyStateCreateInfo::default().topology(match program.draws_meshes {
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
    let blends = match device.config.mask_colour {
        true => [vk::PipelineColorBlendAttachmentState::default()],
        false => [blend_state(program.blend, program.channels)],
    };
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
    let built = unsafe { device.create_graphics_pipelines(cache, &[info], None) };
    let pipeline = built.map_err(|(_, result)| result)?[0];
    // A compiler that gives up may still report success, and binding nothing would crash.
    if pipeline == vk::Pipeline::null() {
        return Err(Error::Driver(format!("it made no pipeline for {}", program.name)));
    }
    // SAFETY: it is new, and is dropped once the device is idle.
    Ok(unsafe { device.own(pipeline) })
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

/// The channels that a program leaves alone are kept by blending, and not by a write mask, which
/// some Adreno drivers ignore.
fn blend_state(blend: Blend, channels: Channels) -> vk::PipelineColorBlendAttachmentState {
    use vk::BlendFactor as Factor;
    const KEEP: [Factor; 2] = [Factor::ZERO, Factor::ONE];
    const REPLACE: [Factor; 2] = [Factor::ONE, Factor::ZERO];
    const OVER: [Factor; 2] = [Factor::ONE, Factor::ONE_MINUS_SRC_ALPHA];
    // Alpha blends "over", so a picture that is opaque stays so for the compositor.
    let (colour, alpha) = match blend {
        Blend::Replace => (REPLACE, REPLACE),
        Blend::Alpha => ([Factor::SRC_ALPHA, Factor::ONE_MINUS_SRC_ALPHA], OVER),
        Blend::Premultiplied => (OVER, OVER),
        Blend::Additive => ([Factor::SRC_ALPHA, Factor::ONE], OVER),
    };
    let (colour, alpha) = match channels {
        Channels::All => (colour, alpha),
        Channels::Colour => (colour, KEEP),
        Channels::Alpha => (KEEP, alpha),
    };
    vk::PipelineColorBlendAttachmentState::default()
        .blend_enable((colour, alpha) != (REPLACE, REPLACE))
        .src_color_blend_factor(colour[0])
        .dst_color_blend_factor(colour[1])
        .src_alpha_blend_factor(alpha[0])
        .dst_alpha_blend_factor(alpha[1])
        .color_write_mask(vk::ColorComponentFlags::RGBA)
}
