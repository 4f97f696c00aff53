//! The count of fragments, and that what is hidden is never shaded.

use std::f32::consts::PI;

use glam::{Quat, Vec2};
use sockeye_draw::{Extent, Globe, Layer, Texture};

use super::rig::{CONFIG, Rig};
use super::scenes::{RED, at, card, sized};
use crate::{Config, Program};

const SIZE: Extent = Extent { width: 480, height: 480 };
const ALL: u64 = 480 * 480;

fn counting() -> Option<Rig> {
    Rig::with(Config { count_fragments: true, ..CONFIG }, SIZE, Default::default())
}

fn shaded(rig: &mut Rig, program: Program) -> u64 {
    rig.picture();
    let counts = rig.fragments().unwrap().into_iter();
    counts.filter(|counted| counted.0 == program).map(|counted| counted.1).sum()
}

#[test]
fn only_the_fragments_that_are_shaded_are_counted() {
    let Some(mut rig) = counting() else { return };
    rig.place(Layer::Opaque, &card(RED), &[at(0.0, 0.0, -4.0), at(0.0, 0.0, -8.0)]);
    rig.picture();
    // The horizon runs through the middle, and there is no sky below it.
    let card = 120 * 120;
    assert_eq!(
        rig.fragments().unwrap(),
        [(Program::Opaque, card), (Program::Sky, (ALL - card) / 2), (Program::ScaleUp, ALL)]
    );
}

#[test]
fn the_back_of_the_water_is_not_shaded() {
    let Some(mut rig) = counting() else { return };
    rig.place(Layer::Water, &card(RED), &[at(0.0, 0.0, -4.0)]);
    assert_eq!(shaded(&mut rig, Program::Water), 120 * 120);
    rig.frame.camera.eye.z = -8.0;
    rig.frame.camera.rotation = Quat::from_rotation_y(PI);
    assert_eq!(shaded(&mut rig, Program::Water), 0);
}

#[test]
fn next_to_nothing_is_shaded_behind_the_globe_and_its_backing_never_shows() {
    let Some(mut rig) = counting() else { return };
    rig.place(Layer::Opaque, &card(RED), &[sized(10.0, at(0.0, 0.0, -4.0))]);
    rig.paint(Texture::Earth, |_, _| [255; 4]);
    let centre = Vec2::splat(240.0);
    rig.frame.overlay.globe = Some(Globe { centre, radius: 200.0, pixel: 6.0, ..Globe::default() });
    let hidden = (ALL - shaded(&mut rig, Program::Opaque)) as f32;
    assert!(hidden > 0.9 * PI * 200.0 * 200.0, "{hidden}");

    // The backing is black, and neither the card nor the night side of a white Earth is near that.
    let picture = rig.picture();
    for degrees in 0..360 {
        for radius in 180..210 {
            let way = Vec2::from_angle((degrees as f32).to_radians());
            let [x, y] = (centre + way * radius as f32).to_array();
            let pixel = picture.at(x as u32, y as u32);
            assert!(pixel.0[0] > 60, "{pixel:?} at {x}, {y}");
        }
    }
}
