//! The game's own materials, pixel by pixel and under the validation layer.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Quat, Vec2, vec2, vec3};
use sockeye_art::{Globe, MATERIALS, Postcards};
use sockeye_draw::{
    Extent, Frame, Instance, Layer, Mesh, MeshIds, Quad, Rgba, Texture, Transfer, Vertex,
};
use sockeye_renderer::{Config, Error, Renderer};

const BLACK: Rgba = Rgba::hex(0x000000);
const RED: Rgba = Rgba::hex(0xff0000);
const GREEN: Rgba = Rgba::hex(0x00ff00);
const BLUE: Rgba = Rgba::hex(0x0000ff);

/// A renderer of square pictures, with a black sky.
struct Rig {
    renderer: Renderer,
    frame: Frame,
    side: usize,
    pixels: Vec<Rgba>,
}

impl Rig {
    fn new(side: u32) -> Option<Self> {
        let config = Config {
            materials: MATERIALS,
            validate: true,
            count_fragments: true,
            ..Config::default()
        };
        let renderer = match Renderer::for_image(config, Extent { width: side, height: side }) {
            Err(error @ (Error::NoLoader(_) | Error::NoDriver | Error::NoValidationLayer))
                if std::env::var_os("SOCKEYE_REQUIRE_TOOLS").is_none() =>
            {
                eprintln!("Skipped: {error}");
                return None;
            }
            other => other.unwrap(),
        };
        Some(Self { renderer, frame: Frame::default(), side: side as usize, pixels: Vec::new() })
    }

    fn paint(&mut self, texture: Texture, texel: impl Fn(u32, u32) -> [u8; 4]) {
        let Extent { width, height } = texture.extent(0);
        let bytes =
            Vec::from_iter((0..width * height).flat_map(|at| texel(at % width, at / width)));
        self.frame
            .transfers
            .push(Transfer::TextureRows { texture, level: 0, first_row: 0 }, &bytes);
    }

    fn draw(&mut self) {
        self.renderer.render(&self.frame).unwrap().acknowledge(&mut self.frame);
        let rgba = self.renderer.read_image().unwrap().rgba;
        self.pixels = rgba.as_chunks().0.iter().copied().map(Rgba).collect();
        assert_eq!(self.renderer.validation().errors(), 0);
    }

    fn at(&self, x: usize, y: usize) -> Rgba {
        self.pixels[y * self.side + x]
    }

    fn count(&self, colour: Rgba) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel == colour).count()
    }
}

fn panel(half_size: Vec2, colour: Rgba) -> Quad {
    Quad { centre: vec2(32.0, 32.0), half_size, axis: Vec2::X, texels: Quad::SOLID, colour }
}

#[test]
fn a_postcard_shows_its_own_texels_and_none_of_its_neighbours() {
    let Some(mut rig) = Rig::new(64) else { return };
    // Blue, but for a patch in the last corner that is red on the left and green on the right.
    let size = Postcards::TEXTURE.extent(0);
    let twin = format!("TEXTURE_SIZE = vec2({}, {});", size.width, size.height);
    assert!(include_str!("../../../content/art/shaders/postcard.vert").contains(&twin));
    let [right, bottom] = [size.width, size.height].map(|side| side as u16 - 1);
    rig.paint(Postcards::TEXTURE, |x, y| {
        match (right - (x as u16).min(right), bottom - y as u16) {
            (3..=4, 1..=4) => RED.0,
            (1..=2, 1..=4) => GREEN.0,
            _ => BLUE.0,
        }
    });
    let texels = [right - 4, bottom - 4, right, bottom];
    Postcards::draw(
        Quad { texels, ..panel(vec2(20.0, 10.0), Rgba::WHITE) },
        &mut rig.frame.overlay,
    );
    rig.draw();
    assert_eq!((rig.at(12, 22), rig.at(51, 41)), (RED, GREEN));
    assert!(rig.count(RED).min(rig.count(GREEN)) >= 13 * 20);
    assert!(rig.pixels.iter().all(|pixel| pixel.0[2] == 0));
}

#[test]
fn the_globe_has_north_up_and_east_right_and_turns_under_the_quads() {
    let Some(mut rig) = Rig::new(64) else { return };
    // Red in the east and green in the north.
    rig.paint(Globe::EARTH, |x, y| [255 * u8::from(x >= 256), 255 * u8::from(y < 128), 0, 255]);
    let mut hemispheres = |rotation| {
        let overlay = &mut rig.frame.overlay;
        overlay.clear();
        overlay.push(panel(vec2(2.0, 2.0), BLUE));
        Globe { centre: vec2(32.0, 32.0), radius: 24.0, pixel: 2.0, rotation, ..Globe::default() }
            .draw(overlay);
        rig.draw();
        assert_eq!([rig.at(32, 32), rig.at(32, 3)], [BLUE, BLACK]);
        assert!(rig.at(32, 7).0[2] > 60, "no air above the rim");
        assert_eq!(rig.at(20, 20), rig.at(21, 21), "its pixels are coarse");
        [(24, 24), (40, 24), (24, 40), (40, 40)].map(|(x, y)| {
            let Rgba([red, green, ..]) = rig.at(x, y);
            format!("{}{}", if green > 128 { 'N' } else { 'S' }, if red > 128 { 'E' } else { 'W' })
        })
    };
    assert_eq!(hemispheres(Quat::IDENTITY), ["NW", "NE", "SW", "SE"]);
    assert_eq!(hemispheres(Quat::from_rotation_y(-FRAC_PI_2)), ["NE", "NE", "SE", "SE"]);
}

#[test]
fn next_to_nothing_is_shaded_behind_the_globe_and_its_backing_never_shows() {
    let Some(mut rig) = Rig::new(480) else { return };
    let corners = [[-30, -10, 0], [30, -10, 0], [0, 30, 0]].map(|position| Vertex {
        position,
        glow: 127,
        colour: RED,
        ..Vertex::default()
    });
    let (wall, id) = (Mesh::new(&corners, &[[0, 1, 2]], 1.0), MeshIds::default().take().unwrap());
    rig.frame.transfers.push(Transfer::CreateMesh(id, wall.desc()), &[]);
    rig.frame.transfers.push(Transfer::MeshBytes(id), wall.bytes());
    rig.frame.draw(Layer::Opaque, id, 1, [Instance::at(vec3(0.0, 0.0, -4.0))]);
    rig.paint(Globe::EARTH, |_, _| [255; 4]);
    let centre = Vec2::splat(240.0);
    let globe = Globe { centre, radius: 200.0, pixel: 6.0, ..Globe::default() };
    globe.draw(&mut rig.frame.overlay);
    rig.draw();
    let counts = rig.renderer.fragments().unwrap();
    let hidden = (480 * 480 - counts.iter().find(|count| count.0 == "Opaque").unwrap().1) as f32;
    assert!((0.9..1.0).contains(&(hidden / (PI * 200.0 * 200.0))), "{hidden}");

    // The backing is black, and neither the wall nor the night side of a white Earth is near that.
    for degrees in 0..360 {
        for radius in 180..210 {
            let way = Vec2::from_angle((degrees as f32).to_radians());
            let [x, y] = (centre + way * radius as f32).to_array();
            let pixel = rig.at(x as usize, y as usize);
            assert!(pixel.0[0] > 60, "{pixel:?} at {x}, {y}");
        }
    }

    // Behind a whole night sky, the scene is not drawn at all.
    rig.frame.overlay.clear();
    Globe { space: 1.0, ..globe }.draw(&mut rig.frame.overlay);
    rig.draw();
    let programs = Vec::from_iter(rig.renderer.fragments().unwrap().iter().map(|count| count.0));
    assert_eq!(programs, ["GlobeBacking", "Space", "Globe", "ScaleUp"]);
}
