//! The same frame on other formats, orientations and drivers.

use ash::vk;
use sockeye_draw::{Extent, Layer, Outcome};

use super::pixels::distance;
use super::rig::{CONFIG, Rig, SQUARE};
use super::scenes::{BLUE, RED, WIDE, at, card, everything, sized};
use super::tools;
use super::water::{QUARTERS, shelving_pool};
use crate::choose::COLOUR_FORMATS;
use crate::faults::Overrides;
use crate::orientation::Rotation;
use crate::{Config, Error, Picture, Renderer};

fn river(overrides: Overrides) -> Option<Picture> {
    let mut rig = Rig::with(Config { scene_short_side: 54, ..CONFIG }, WIDE, overrides)?;
    everything(&mut rig);
    // Frames in flight together, for the synchronisation checks.
    rig.step();
    rig.step();
    Some(rig.picture())
}

#[test]
fn every_colour_format_gives_the_same_opaque_picture() {
    let Some(usual) = river(Overrides::default()) else { return };
    for format in COLOUR_FORMATS {
        let picture =
            river(Overrides { colour_format: Some(format), ..Default::default() }).unwrap();
        assert_eq!(picture.share_unlike(&usual, 2), 0.0, "{format:?}");
        assert!(picture.pixels().all(|pixel| pixel.0[3] == 255), "{format:?}");
    }
}

#[test]
fn a_pre_rotated_picture_is_the_upright_one_turned_clockwise() {
    let Some(mut expected) = river(Overrides::default()) else { return };
    for rotation in [Rotation::Quarter, Rotation::Half, Rotation::ThreeQuarters] {
        let Extent { width, height } = expected.extent;
        let places = (0..width).flat_map(|x| (0..height).rev().map(move |y| (x, y)));
        let rgba = places.flat_map(|(x, y)| expected.at(x, y).0).collect();
        expected = Picture { extent: Extent { width: height, height: width }, rgba };
        let picture = river(Overrides { rotation, ..Default::default() }).unwrap();
        assert!(picture.share_unlike(&expected, 2) < 0.001, "{rotation:?}");
    }
}

fn with_depth(format: vk::Format) -> Option<Rig> {
    let rig =
        Rig::with(CONFIG, SQUARE, Overrides { depth_format: Some(format), ..Default::default() })?;
    assert_eq!(rig.gpu.as_ref()?.device.adapter.depth_format, format);
    Some(rig)
}

#[test]
fn sixteen_bit_depth_parts_surfaces_half_a_metre_apart_at_100_m() {
    let Some(mut rig) = with_depth(vk::Format::D16_UNORM) else { return };
    rig.frame.atmosphere.view_m = 1000.0;
    // The farther comes last, and would win a tie.
    rig.place(Layer::Opaque, &card(RED), &[sized(50.0, at(0.0, 0.0, -100.0))]);
    rig.place(Layer::Opaque, &card(BLUE), &[sized(40.0, at(0.0, 0.0, -100.5))]);
    rig.place(Layer::Skyline, &card(RED), &[sized(500.0, at(0.0, 3000.0, -3800.0))]);
    rig.place(Layer::Skyline, &card(BLUE), &[sized(400.0, at(0.0, 3000.0, -3900.0))]);
    let picture = rig.picture();
    assert_eq!(picture.count(RED), 32 * 32);
    assert!(picture.at(32, 7).0[0] > 200 && picture.pixels().all(|pixel| pixel.0[2] == 0));
}

#[test]
fn sixteen_bit_depth_gives_the_same_water() {
    let pictures = [vk::Format::D32_SFLOAT, vk::Format::D16_UNORM].map(|format| {
        let mut rig = with_depth(format)?;
        shelving_pool(&mut rig);
        Some(rig.picture())
    });
    let [Some(fine), Some(coarse)] = pictures else { return };
    for (x, y) in QUARTERS {
        assert!(distance(fine.at(x, y), coarse.at(x, y)) <= 2, "({x}, {y})");
    }
    let d16 = Overrides { depth_format: Some(vk::Format::D16_UNORM), ..Default::default() };
    assert!(river(d16).unwrap().share_unlike(&river(Overrides::default()).unwrap(), 4) < 0.005);
}

#[test]
fn swiftshader_draws_the_same_picture() {
    const MARK: &str = "picture:";
    let Some(here) = river(Overrides::default()) else { return };
    if tools::is_on_swiftshader() {
        assert!(Rig::new().unwrap().device_name().contains("SwiftShader"));
        let bytes: Vec<_> = here.rgba.iter().map(u8::to_string).collect();
        return println!("{MARK}{}", bytes.join(","));
    }
    let Some(printed) = tools::rerun_on_swiftshader() else { return };
    let (_, bytes) = printed.lines().find_map(|line| line.split_once(MARK)).unwrap();
    let rgba = bytes.split(',').map(|byte| byte.parse().unwrap()).collect();
    // Drivers place the hard edges of foam and clouds a pixel apart here and there.
    let unlike = here.share_unlike(&Picture { extent: WIDE, rgba }, 4);
    assert!(unlike < 0.02, "{unlike}");
}

#[test]
fn an_image_follows_a_resize_and_refuses_sizes_that_it_cannot_have() {
    let Some(mut rig) = Rig::new() else { return };
    rig.place(Layer::Opaque, &card(RED), &[at(0.0, 0.0, -4.0)]);
    rig.step();
    rig.resize(Extent { width: 128, height: 32 });
    assert_eq!(rig.picture().bounds(RED), Some([48, 12, 80, 20]));
    rig.resize(Extent { width: 128, height: 0 });
    assert_eq!(rig.step().outcome, Outcome::Hidden);
    rig.resize(Extent { width: u32::MAX, height: 1 });
    assert!(matches!(rig.try_step(), Err(Error::Size { .. })));
    rig.resize(SQUARE);
    assert_eq!(rig.picture().bounds(RED), Some([24, 24, 40, 40]));
    assert!(matches!(Renderer::for_image(CONFIG, Extent::default()), Err(Error::Size { .. })));
}
