//! The camera, the sun and the haze, as each cue has them.

use std::f32::consts::PI;

use bevy::asset::RenderAssetUsages;
use bevy::camera::{Exposure, RenderTarget};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat, TextureUsages};
use sockeye_peers::EXTENT;
use sockeye_peers::plan::Cue;

/// The frame that is being flown.
#[derive(Resource, Deref)]
pub struct Now(pub Cue);

/// Returns the camera, and the image that it draws on.
pub fn spawn(app: &mut App) -> (Entity, Handle<Image>) {
    let size = Extent3d { width: EXTENT.width, height: EXTENT.height, depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    let mut image = Image::new_uninit(size, TextureDimension::D2, format, usage);
    image.texture_descriptor.usage |= TextureUsages::RENDER_ATTACHMENT;
    let world = app.add_systems(Update, (follow, light)).world_mut();
    let image = world.resource_mut::<Assets<Image>>().add(image);
    world.spawn(DirectionalLight::default());
    let camera = (Camera3d::default(), RenderTarget::from(image.clone()), DistanceFog::default());
    (world.spawn(camera).id(), image)
}

fn colour([red, green, blue]: [f32; 3]) -> Color {
    Color::linear_rgb(red, green, blue)
}

fn follow(
    now: Res<Now>,
    camera: Single<(&mut Transform, &mut Projection, &mut DistanceFog)>,
    mut sky: ResMut<ClearColor>,
) {
    let (mut transform, mut projection, mut fog) = camera.into_inner();
    (transform.translation, transform.rotation) = (now.eye.into(), Quat::from_array(now.rotation));
    if let Projection::Perspective(lens) = &mut *projection {
        (lens.fov, lens.near) = (now.fov_radians, sockeye_draw::Camera::NEAR_M);
        lens.near_clip_plane.w = -lens.near;
    }
    (sky.0, fog.color) = (colour(now.horizon), colour(now.horizon));
    // The game sinks far things out of sight, and this hides them instead.
    fog.falloff = FogFalloff::Linear { start: 0.4 * now.view_m, end: now.view_m };
}

fn light(
    now: Res<Now>,
    sun: Single<(&mut Transform, &mut DirectionalLight)>,
    mut ambient: ResMut<GlobalAmbientLight>,
) {
    let (mut transform, mut sun) = sun.into_inner();
    transform.look_to(-Vec3::from(now.to_sun), Vec3::Y);
    // The game's light is what white shows as, so Bevy's exposure is undone.
    let white = Exposure::default().exposure().recip();
    (sun.color, sun.illuminance) = (colour(now.sunlight), PI * white);
    (ambient.color, ambient.brightness) = (colour(now.ambient), white);
}
