//! A material for the game's flat-shaded meshes, so that their vertices stay shared and packed, and
//! every tint is drawn in one batch.

use bevy::asset::uuid_handle;
use bevy::mesh::{MeshVertexAttribute, MeshVertexBufferLayoutRef, VertexFormat};
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;

// The ids are arbitrary, and far above Bevy's own.
pub const NORMAL_GLOW: MeshVertexAttribute =
    MeshVertexAttribute::new("NormalGlow", 731_905_001, VertexFormat::Snorm8x4);
pub const SRGB: MeshVertexAttribute =
    MeshVertexAttribute::new("Srgb", 731_905_002, VertexFormat::Unorm8x4);
const SHADER: Handle<Shader> = uuid_handle!("5c0c4e7e-2f0b-4d53-9a41-6e1d8b7f3a20");

pub struct FlatPlugin;

impl Plugin for FlatPlugin {
    fn build(&self, app: &mut App) {
        bevy::asset::load_internal_asset!(app, SHADER, "flat.wgsl", Shader::from_wgsl);
        app.add_plugins(MaterialPlugin::<Flat>::default());
    }
}

/// Light and haze come from the view, since changing a material in every frame would be dear.
#[derive(Asset, AsBindGroup, Clone, TypePath)]
pub struct Flat {
    pub alpha_mode: AlphaMode,
}

impl Material for Flat {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        self.alpha_mode
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        _: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        descriptor.vertex.buffers = vec![layout.0.get_layout(&[
            Mesh::ATTRIBUTE_POSITION.at_shader_location(0),
            NORMAL_GLOW.at_shader_location(1),
            SRGB.at_shader_location(2),
        ])?];
        Ok(())
    }
}
