//! The count of fragments, and that what is hidden is never shaded.

use std::f32::consts::PI;

use glam::Quat;
use sockeye_draw::{Extent, Layer};

use super::declared::SHUTTER;
use super::rig::{CONFIG, Rig};
use super::scenes::{RED, at, card, sized};
use crate::Config;

const SIZE: Extent = Extent { width: 480, height: 480 };
const ALL: u64 = 480 * 480;

fn counting() -> Option<Rig> {
    Rig::with(Config { count_fragments: true, ..CONFIG }, SIZE, Default::default())
}

fn shaded(rig: &mut Rig, program: &str) -> u64 {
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
        [("Opaque", card), ("Sky", (ALL - card) / 2), ("ScaleUp", ALL)]
    );
}

#[test]
fn the_back_of_the_water_is_not_shaded() {
    let Some(mut rig) = counting() else { return };
    rig.place(Layer::Water, &card(RED), &[at(0.0, 0.0, -4.0)]);
    assert_eq!(shaded(&mut rig, "Water"), 120 * 120);
    rig.frame.camera.eye.z = -8.0;
    rig.frame.camera.rotation = Quat::from_rotation_y(PI);
    assert_eq!(shaded(&mut rig, "Water"), 0);
}

#[test]
fn the_front_of_the_scene_is_just_inside_the_near_plane() {
    let Some(mut rig) = counting() else { return };
    // Only a card within a tenth of a millimetre of that plane is nearer.
    rig.place(Layer::Opaque, &card(RED), &[sized(10.0, at(0.0, 0.0, -1.00005))]);
    rig.frame.overlay.set_parameters(SHUTTER, &[40.0_f32, 40.0, 440.0, 440.0]);
    rig.frame.overlay.push_strip(SHUTTER, 2);
    assert_eq!(shaded(&mut rig, "Opaque"), ALL);
}

#[test]
fn nothing_is_shaded_behind_an_occluder() {
    let Some(mut rig) = counting() else { return };
    rig.place(Layer::Opaque, &card(RED), &[sized(10.0, at(0.0, 0.0, -4.0))]);
    rig.frame.overlay.set_parameters(SHUTTER, &[40.0_f32, 40.0, 440.0, 440.0]);
    rig.frame.overlay.push_strip(SHUTTER, 2);
    let hidden = 400 * 400;
    assert_eq!(["Shutter", "Opaque"].map(|name| shaded(&mut rig, name)), [hidden, ALL - hidden]);
}
