//! The view from below, and the way there. The water is at height 0, and only what must never show
//! from under it is red.

use glam::{Quat, Vec2, Vec3, vec3};
use sockeye_draw::{
    Extent, Immersion, Instance, Layer, Mesh, Rgba, Sphere, Texture, Vertex, Water, Wave,
};

use super::pixels::{distance, encoded};
use super::rig::{CONFIG, Rig};
use super::scenes::{BLACK, CARD_TRIANGLES, GREEN, RED, at, card, card_corners, level, sized};
use crate::Picture;

const GLOW: Vec3 = vec3(0.0, 0.5, 0.9);
const MURK: Vec3 = vec3(0.0, 0.2, 0.5);
const GLOOM: Vec3 = vec3(0.0, 0.02, 0.1);

/// Open water under a red sky.
fn dive(rig: &mut Rig, eye_height_m: f32) {
    let immersion = Immersion { glow: GLOW, murk: MURK, gloom: GLOOM, ..Immersion::default() };
    rig.frame.water =
        Water { shallow: GLOW, deep: GLOOM, clarity_m: 2.0, immersion, ..Water::default() };
    (rig.frame.atmosphere.zenith, rig.frame.atmosphere.horizon) = (Vec3::X, Vec3::X);
    rig.paint(Texture::NOISE, |_, _| [255, 100, 100, 0]);
    move_eye(rig, eye_height_m);
}

fn move_eye(rig: &mut Rig, height_m: f32) {
    (rig.frame.camera.eye.y, rig.frame.water.immersion.eye_height_m) = (height_m, height_m);
}

/// Tiles 8 m a side that ride the swell.
fn flood(rig: &mut Rig) {
    let corners = card_corners(Rgba::WHITE).map(|corner| Vertex { flex: i16::MAX, ..corner });
    let tile = |n: i16| {
        let [x, z] = [n % 21, n / 21].map(|step| 8.0 * f32::from(step - 10));
        Instance { rotation: level(), ..sized(4.0, at(x, 0.0, z)) }
    };
    let tiles: Vec<_> = (0..21 * 21).map(tile).collect();
    rig.place(Layer::Water, &Mesh::new(&corners, &CARD_TRIANGLES, 0.25), &tiles);
}

fn reddest(picture: &Picture) -> u8 {
    picture.pixels().map(|pixel| pixel.0[0]).max().unwrap()
}

#[test]
fn open_water_takes_the_place_of_sky_and_skyline() {
    let Some(mut rig) = Rig::new() else { return };
    dive(&mut rig, -5.0);
    rig.place(Layer::Skyline, &card(RED), &[sized(300.0, at(0.0, 200.0, -1000.0))]);
    let picture = rig.picture();
    assert_eq!(reddest(&picture), 0);
    picture.expect(32, 1, encoded(GLOW.into()));
    picture.expect(32, 62, encoded(GLOOM.into()));
    assert!(distance(picture.at(32, 32), encoded(MURK.into())) < 10);
    assert_eq!(rig.issued().draws, rig.frame.load().draws);
}

#[test]
fn the_murk_thickens_but_spares_what_glows_and_hides_nothing_at_80_m() {
    let Some(mut rig) = Rig::new() else { return };
    dive(&mut rig, -5.0);
    rig.frame.water.immersion.half_murk_m = 20.0;
    rig.frame.atmosphere.skylight = Vec3::ONE;
    rig.frame.atmosphere.groundlight = Vec3::ONE;
    let dull = card_corners(RED).map(|corner| Vertex { glow: 0, ..corner });
    let ahead = |slant: f32, m: f32| sized(m / 10.0, at(slant * m, -5.0, -m));
    let cards = [ahead(-0.75, 5.0), ahead(-0.25, 80.0), ahead(0.75, 150.0)];
    rig.place(Layer::Opaque, &Mesh::new(&dull, &CARD_TRIANGLES, 0.25), &cards);
    rig.place(Layer::Opaque, &card(RED), &[ahead(0.25, 80.0)]);
    let picture = rig.picture();
    let [near, far, glowing, lost] = [8, 24, 40, 56].map(|x| picture.at(x, 32).0[0]);
    assert!(near > far + 40 && far > 140, "{near} {far}");
    assert_eq!((glowing, lost), (255, 0));
}

#[test]
fn the_surface_veils_what_stands_on_it_and_hides_all_else_over_it() {
    let Some(mut rig) = Rig::new() else { return };
    dive(&mut rig, -4.0);
    rig.frame.water.immersion.daylight = 1.0;
    rig.place(Layer::Submerged, &card(GREEN), &[at(-2.0, -2.0, -4.0)]);
    flood(&mut rig);
    rig.place(Layer::Airborne, &card(RED), &[at(0.0, 2.0, -12.0)]);
    rig.place(Layer::Opaque, &card(RED), &[at(6.0, 10.0, -16.0)]);
    let picture = rig.picture();
    assert_eq!(reddest(&picture), 0);
    picture.expect(16, 16, GREEN);
    rig.place(Layer::Opaque, &card(RED), &[at(6.0, 1.2, -12.0)]);
    assert!((120..200).contains(&reddest(&rig.picture())));
}

#[test]
fn the_surface_shows_only_by_daylight() {
    let Some(mut rig) = Rig::new() else { return };
    dive(&mut rig, -4.0);
    let open = rig.picture();
    flood(&mut rig);
    assert_eq!(rig.picture().share_unlike(&open, 2), 0.0);
    rig.frame.water.immersion.daylight = 1.0;
    assert!(rig.picture().share_unlike(&open, 2) > 0.1);
}

#[test]
fn no_height_or_swell_splits_the_picture() {
    let Some(mut rig) = Rig::new() else { return };
    dive(&mut rig, 0.0);
    flood(&mut rig);
    // The near plane would uncover the lid from below, and the bed from above.
    let sheet = |height_m| Instance { rotation: level(), ..sized(30.0, at(0.0, height_m, 0.0)) };
    rig.place(Layer::Airborne, &card(RED), &[sheet(3.0)]);
    rig.place(Layer::Opaque, &card(GREEN), &[sheet(-8.0)]);
    rig.frame.camera.rotation = Quat::from_rotation_x(-0.1) * Quat::from_rotation_z(0.2);
    for phase_turns in [0.25, 0.75] {
        let turns_per_m = Vec2::new(0.0, 0.02);
        rig.frame.water.waves[0] = Wave { turns_per_m, phase_turns, amplitude_m: 0.7 };
        for height_m in [0.9, 0.5, 0.1, 0.0] {
            move_eye(&mut rig, height_m);
            assert_eq!(rig.picture().count(GREEN), 0, "{height_m} m up at {phase_turns}");
            move_eye(&mut rig, -height_m - 0.01);
            assert_eq!(reddest(&rig.picture()), 0, "{height_m} m down at {phase_turns}");
        }
    }
}

#[test]
fn the_picture_sways_only_under_water() {
    let extent = Extent { width: 256, height: 256 };
    let Some(mut rig) = Rig::with(CONFIG, extent, Default::default()) else { return };
    dive(&mut rig, 1.0);
    rig.place(Layer::Opaque, &card(BLACK), &[sized(4.0, at(0.0, 0.0, -8.0))]);
    for (height_m, sway, sways) in [(1.0, 0.003, false), (-1.0, 0.003, true), (-1.0, 0.0, false)] {
        move_eye(&mut rig, height_m);
        rig.frame.water.immersion.sway = sway;
        let [before, after] = [0.0, 0.5].map(|turns| {
            rig.frame.water.immersion.sway_turns = turns;
            rig.picture()
        });
        assert_eq!(before.share_unlike(&after, 30) > 0.0, sways, "at {height_m} m");
    }
}

#[test]
fn from_above_the_water_clears_over_a_diver() {
    let Some(mut rig) = Rig::new() else { return };
    dive(&mut rig, 3.0);
    rig.frame.camera.rotation = level();
    flood(&mut rig);
    let diver = Instance { rotation: level(), ..at(0.0, -3.6, 0.0) };
    rig.place(Layer::Opaque, &card(RED), &[diver]);
    assert!(rig.picture().at(32, 32).0[0] < 30);
    let [wide, narrow] = [2.4, 0.5].map(|radius| {
        rig.frame.water.immersion.diver = Some(Sphere { centre: diver.position, radius });
        rig.picture()
    });
    assert!(wide.at(32, 32).0[0] > 180 && narrow.at(32, 32).0[0] > 180);
    assert!(wide.at(35, 32).0[0] > 180 && narrow.at(35, 32).0[0] < 30);
}
