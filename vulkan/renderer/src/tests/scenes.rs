//! Things to draw. The camera starts at the origin with a 90° view, so on a 64-pixel square a point
//! at (x, y, -z) lands on pixel (32 + 32x/z, 32 - 32y/z).

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec2, Vec3, vec2, vec3};
use sockeye_draw::{
    Atmosphere, Extent, Flex, Frame, Instance, Layer, Mesh, Quad, Rgba, Texture, Vertex, Wake,
    Water, Wave,
};

use super::declared::{LIFT, PANE, SHEET, SPRITE, WIPE};
use super::rig::Rig;

pub const RED: Rgba = Rgba::hex(0xff0000);
pub const GREEN: Rgba = Rgba::hex(0x00ff00);
pub const BLUE: Rgba = Rgba::hex(0x0000ff);
pub const BLACK: Rgba = Rgba::hex(0x000000);

/// Turns a [`card`] to face up.
pub fn level() -> Quat {
    Quat::from_rotation_x(-FRAC_PI_2)
}

/// A black sky and no light.
pub fn blank() -> Frame {
    let mut frame = Frame::default();
    frame.atmosphere.to_sun = Vec3::Y;
    frame
}

/// A vertex that faces +Z and shows its own colour.
pub fn glowing(position: [i16; 3], colour: Rgba) -> Vertex {
    Vertex { position, flex: 0, normal: [0, 0, 127], glow: 127, colour }
}

pub const CARD_TRIANGLES: [[u16; 3]; 2] = [[0, 1, 2], [0, 2, 3]];

pub fn card_corners(colour: Rgba) -> [Vertex; 4] {
    [[-4, -4, 0], [4, -4, 0], [4, 4, 0], [-4, 4, 0]].map(|position| glowing(position, colour))
}

/// A glowing square, 2 m a side, that faces +Z.
pub fn card(colour: Rgba) -> Mesh {
    Mesh::new(&card_corners(colour), &CARD_TRIANGLES, 0.25)
}

/// A [`card`] of about `bytes`, whose corners and indices come last.
pub fn heavy_card(colour: Rgba, bytes: usize) -> Mesh {
    let mut vertices = vec![Vertex::default(); bytes / size_of::<Vertex>()];
    let first = vertices.len() as u16;
    vertices.extend(card_corners(colour));
    Mesh::new(&vertices, &CARD_TRIANGLES.map(|corners| corners.map(|at| first + at)), 0.25)
}

pub fn at(x: f32, y: f32, z: f32) -> Instance {
    Instance::at(vec3(x, y, z))
}

pub fn sized(scale: f32, instance: Instance) -> Instance {
    Instance { scale: Vec3::splat(scale), ..instance }
}

pub fn panel(centre: Vec2, half_size: Vec2, colour: Rgba) -> Quad {
    Quad { centre, half_size, axis: Vec2::X, texels: Quad::SOLID, colour }
}

/// Paints a disc of radius 12 into the glyphs' first 32 x 32 texels.
pub fn paint_disc(rig: &mut Rig) {
    rig.paint(Texture::GLYPHS, |x, y| {
        let inside = 12.0 - vec2(x as f32 - 15.5, y as f32 - 15.5).length();
        [(128.0 + inside * 127.5 / Texture::GLYPH_SPREAD) as u8]
    });
}

pub const WAKE: Wake =
    Wake { length_m: 5.0, width_m: 4.0, wiggle: 0.0, gaps: 0.0, froth: 0.0, second_arms: 0.0 };

/// The card of [`Layer::Wake`].
pub fn wake_card() -> Mesh {
    let corners = [[-4, 0, 0], [-4, 0, 4], [4, 0, 4], [4, 0, 0]].map(|at| glowing(at, Rgba::WHITE));
    Mesh::new(&corners, &CARD_TRIANGLES, 0.25)
}

/// The size for which [`everything`] is laid out.
pub const WIDE: Extent = Extent { width: 192, height: 108 };

/// A river scene that uses textures, each kind of material, and every layer for an eye above the water.
pub fn everything(rig: &mut Rig) {
    paint_disc(rig);
    rig.paint(SHEET, |x, y| [(x / 2) as u8, y as u8, 90, 255]);
    rig.paint(Texture::NOISE, |x, y| {
        let ripple = |across: u32, down: u32| {
            let turns = (x * across + y * down) as f32 / 256.0;
            (128.0 + 90.0 * (turns * std::f32::consts::TAU).sin()) as u8
        };
        [ripple(3, 2), ripple(2, 5), ripple(4, 1), (x * 31 + y * 17) as u8]
    });
    set_the_weather(&mut rig.frame);

    let lit = |colour| card_corners(colour).map(|corner| Vertex { glow: 0, flex: 30000, ..corner });
    let lit = |rgb| Mesh::new(&lit(Rgba::hex(rgb)), &CARD_TRIANGLES, 0.25);
    let flat = |scale, place| Instance { rotation: level(), ..sized(scale, place) };
    let flex = Flex::new(0.2, 0.1, 0.1, 0.1);
    let rocks = [-5.0, 0.0, 4.0].map(|x| Instance { flex, ..at(x, 0.3, -9.0 - x) });
    rig.place(Layer::Opaque, &lit(0xc0a060), &[flat(20.0, at(0.0, -1.5, -10.0))]);
    rig.place(Layer::Opaque, &lit(0xd05030), &rocks);
    rig.place(Layer::Skyline, &lit(0x406040), &[sized(300.0, at(-500.0, -100.0, -1000.0))]);
    rig.place(Layer::Submerged, &card(GREEN.faded(0.6)), &[flat(1.0, at(-2.0, -0.5, -5.0))]);
    rig.place(Layer::Water, &lit(0xffffff), &[flat(45.0, at(0.0, 0.0, -40.0))]);
    rig.place(Layer::Wake, &wake_card(), &[at(0.0, 0.0, -9.0)]);
    rig.place(Layer::Airborne, &card(Rgba::WHITE.faded(0.5)), &[at(2.0, 1.5, -7.0)]);
    rig.place(Layer::Custom(WIPE), &lit(0x8040c0), &[at(-7.0, 2.0, -12.0)]);
    rig.place(Layer::Custom(LIFT), &card(RED.faded(0.5)), &[at(-3.0, 2.0, -12.0)]);
    rig.frame.set_parameters(WIPE, &[0.9_f32, 0.6, 0.1, 0.25]);
    rig.frame.set_parameters(LIFT, &1.5_f32);

    let overlay = &mut rig.frame.overlay;
    overlay.set_parameters(PANE, &[140.0_f32, 6.0, 180.0, 46.0]);
    overlay.push_strip(PANE, 2);
    let sprite = panel(vec2(90.0, 96.0), vec2(16.0, 8.0), Rgba::WHITE);
    overlay.push_with(SPRITE, Quad { texels: [0, 0, 512, 256], ..sprite });
    overlay.push(panel(vec2(30.0, 12.0), vec2(24.0, 8.0), BLUE.faded(0.5)));
    overlay.push(Quad { texels: [0, 0, 32, 32], ..panel(vec2(20.0, 90.0), vec2(12.0, 12.0), RED) });
    overlay.push(Quad { axis: vec2(0.8, 0.6), ..panel(vec2(150.0, 90.0), vec2(14.0, 2.0), GREEN) });
}

fn set_the_weather(frame: &mut Frame) {
    frame.camera.eye = vec3(0.0, 3.0, 0.0);
    frame.camera.rotation = Quat::from_rotation_x(-0.2);
    frame.camera.tan_half_fov = vec2(1.0, 0.5625);
    frame.atmosphere = Atmosphere {
        zenith: vec3(0.1, 0.3, 0.8),
        horizon: vec3(0.6, 0.75, 0.9),
        to_sun: vec3(0.1, 0.25, -1.0).normalize(),
        sunlight: vec3(0.8, 0.75, 0.6),
        skylight: vec3(0.5, 0.55, 0.6),
        groundlight: vec3(0.3, 0.3, 0.2),
        cloud: Vec3::ONE,
        cloud_cover: 0.2,
        stars: 0.2,
        aurora: 0.2,
        rain: 0.0,
        haze: 0.5,
        view_m: 200.0,
        drift_m: 12.0,
        ..Atmosphere::default()
    };
    frame.water = Water {
        shallow: vec3(0.1, 0.6, 0.6),
        deep: vec3(0.0, 0.1, 0.3),
        foam: Vec3::ONE,
        clarity_m: 6.0,
        foam_cover: 0.1,
        pattern_offset_m: vec2(3.0, 5.0),
        waves: [Wave { turns_per_m: vec2(0.05, 0.1), phase_turns: 0.2, amplitude_m: 0.05 }; 3],
        lines: 0.5,
        rim_m: 0.2,
        wake: WAKE,
        ..Water::default()
    };
}
