//! The retro filter.

use glam::vec2;
use sockeye_draw::{Extent, Layer, Retro, Rgba};

use super::rig::{CONFIG, Rig};
use super::scenes::{BLUE, RED, at, card, panel, sized};
use crate::Picture;

const SIZE: Extent = Extent { width: 480, height: 480 };
const GREY: Rgba = Rgba::hex(0x707070);
const OFF: Retro = Retro { pixel_size: 0.0, dither: 0.0, wobble: 0.0, dark_corners: 0.0 };

/// A red card on a grey one, under a blue panel.
fn filtered(retro: Retro) -> Option<Picture> {
    let mut rig = Rig::with(CONFIG, SIZE, Default::default())?;
    rig.place(Layer::Opaque, &card(RED), &[at(0.02, 0.02, -4.0)]);
    rig.place(Layer::Opaque, &card(GREY), &[sized(10.0, at(0.0, 0.0, -8.0))]);
    rig.frame.overlay.push(panel(vec2(7.5, 7.5), vec2(2.5, 2.5), BLUE));
    rig.frame.retro = retro;
    let picture = rig.picture();
    assert_eq!(
        (picture.bounds(BLUE), picture.count(BLUE)),
        (Some([5, 5, 10, 10]), 25),
        "the interface is untouched"
    );
    Some(picture)
}

#[test]
fn pixel_size_and_wobble_each_move_an_edge_to_their_grid() {
    let Some(plain) = filtered(OFF) else { return };
    assert_eq!((plain.bounds(RED), plain.at(479, 479)), (Some([181, 179, 301, 299]), GREY));
    let coarse = filtered(Retro { pixel_size: 1.0, ..OFF }).unwrap();
    assert_eq!((coarse.bounds(RED), coarse.at(479, 479)), (Some([180, 180, 300, 300]), GREY));
    assert_eq!(
        filtered(Retro { wobble: 1.0, ..OFF }).unwrap().bounds(RED),
        Some([180, 180, 300, 300])
    );
}

#[test]
fn dither_mixes_two_shades_to_about_the_same_grey() {
    let Some(picture) = filtered(Retro { dither: 1.0, ..OFF }) else { return };
    let mut shades = Vec::from_iter((0..16).map(|at| picture.at(40 + at % 4, 40 + at / 4).0[0]));
    let mean = shades.iter().map(|&shade| f32::from(shade)).sum::<f32>() / 16.0;
    shades.sort_unstable();
    shades.dedup();
    assert!(shades.len() == 2 && (mean - 112.0).abs() < 4.0, "{shades:?} {mean}");
}

#[test]
fn dark_corners_leave_the_middle_alone() {
    let Some(picture) = filtered(Retro { dark_corners: 1.0, ..OFF }) else { return };
    picture.expect(240, 240, RED);
    assert!(picture.at(479, 479).0[0] < 40 && picture.at(479, 240).0[0] > 80);
}
