#import bevy_pbr::mesh_functions::{get_tag, get_world_from_local, mesh_normal_local_to_world}
#import bevy_pbr::mesh_view_bindings::{fog, lights, view}
#import bevy_render::maths::PI

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal_glow: vec4<f32>,
    @location(2) srgb: vec4<f32>,
}

struct Point {
    @builtin(position) clip: vec4<f32>,
    @location(0) @interpolate(flat) normal_glow: vec4<f32>,
    @location(1) @interpolate(flat) colour: vec4<f32>,
    @location(2) distance_m: f32,
}

fn linear_from_srgb(srgb: vec4<f32>) -> vec4<f32> {
    let curve = pow((srgb.rgb + 0.055) / 1.055, vec3(2.4));
    return vec4(select(srgb.rgb / 12.92, curve, srgb.rgb > vec3(0.04045)), srgb.a);
}

@vertex
fn vertex(in: Vertex) -> Point {
    let place = get_world_from_local(in.instance) * vec4(in.position, 1.0);
    let normal = mesh_normal_local_to_world(in.normal_glow.xyz, in.instance);
    // An entity's tag is its tint.
    let tint = unpack4x8unorm(get_tag(in.instance));
    return Point(
        view.clip_from_world * place,
        vec4(normal, in.normal_glow.w),
        linear_from_srgb(in.srgb) * linear_from_srgb(tint),
        distance(place.xyz, view.world_position),
    );
}

@fragment
fn fragment(in: Point) -> @location(0) vec4<f32> {
    let sun = &lights.directional_lights[0];
    let direct = (*sun).color.rgb / PI * max(dot(in.normal_glow.xyz, (*sun).direction_to_light), 0.0);
    let light = mix((lights.ambient_color.rgb + direct) * view.exposure, vec3(1.0), in.normal_glow.w);
    let haze = saturate((in.distance_m - fog.be.x) / (fog.be.y - fog.be.x));
    return vec4(mix(in.colour.rgb * light, fog.base_color.rgb, haze), in.colour.a);
}
