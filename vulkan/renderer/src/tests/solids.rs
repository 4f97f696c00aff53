//! The scene's first subpass: opaque meshes, the skyline and the sky.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Quat, Vec3, vec3};
use sockeye_draw::{Extent, Flex, Frame, Instance, Layer, Mesh, Rgba, Sinking, Vertex};

use super::pixels::{distance, encoded};
use super::rig::{CONFIG, Rig};
use super::scenes::{
    BLACK, BLUE, CARD_TRIANGLES, GREEN, RED, at, card, card_corners, everything, glowing, sized,
};
use crate::Config;
use crate::record::{Issued, MAX_TRIANGLES};

#[test]
fn a_mesh_lands_where_the_camera_sees_it_in_its_own_colour() {
    let Some(mut rig) = Rig::new() else { return };
    let coral = Rgba::hex(0xfa8072);
    rig.place(Layer::Opaque, &card(coral), &[at(2.0, 1.0, -4.0)]);
    let picture = rig.picture();
    picture.expect(48, 24, coral);
    assert_eq!(picture.bounds(picture.at(48, 24)), Some([40, 16, 56, 32]));
    assert_eq!(picture.count(BLACK), 64 * 64 - 16 * 16);
}

#[test]
fn the_camera_moves_and_turns() {
    let Some(mut rig) = Rig::new() else { return };
    let rotation = Quat::from_rotation_y(FRAC_PI_2);
    rig.frame.camera.eye = vec3(10.0, 5.0, 3.0);
    rig.frame.camera.rotation = rotation;
    rig.place(Layer::Opaque, &card(RED), &[Instance { rotation, ..at(6.0, 6.0, 1.0) }]);
    assert_eq!(rig.picture().bounds(RED), Some([40, 16, 56, 32]));
}

#[test]
fn the_nearer_mesh_wins_in_either_order() {
    let Some(mut rig) = Rig::new() else { return };
    let near = (rig.send(&card(RED)), at(0.0, 0.0, -4.0));
    let far = (rig.send(&card(BLUE)), sized(4.0, at(0.0, 0.0, -8.0)));
    for order in [[near, far], [far, near]] {
        rig.frame.clear();
        order.into_iter().for_each(|(id, place)| rig.frame.draw(Layer::Opaque, id, 2, [place]));
        let picture = rig.picture();
        assert_eq!((picture.count(RED), picture.count(BLUE)), (16 * 16, 32 * 32 - 16 * 16));
    }
}

#[test]
fn the_back_of_a_solid_is_culled_and_that_of_a_transparent_is_not() {
    let Some(mut rig) = Rig::new() else { return };
    let away = |x| Instance { rotation: Quat::from_rotation_y(PI), ..at(x, 0.0, -4.0) };
    rig.place(Layer::Opaque, &card(RED), &[away(-2.0)]);
    rig.place(Layer::Opaque, &card(GREEN), &[at(0.0, 0.0, -4.0)]);
    rig.place(Layer::Airborne, &card(BLUE), &[away(2.0)]);
    let picture = rig.picture();
    assert_eq!([RED, GREEN, BLUE].map(|colour| picture.count(colour)), [0, 256, 256]);
}

#[test]
fn each_instance_has_its_own_place_tint_scale_and_turn() {
    let Some(mut rig) = Rig::new() else { return };
    let bar = |tint, place| Instance { tint, scale: vec3(1.0, 0.5, 1.0), ..place };
    let upright = Instance { rotation: Quat::from_rotation_z(FRAC_PI_2), ..at(2.0, 2.0, -4.0) };
    let id = rig.place(
        Layer::Opaque,
        &card(Rgba::WHITE),
        &[bar(RED, at(-2.0, 2.0, -4.0)), bar(GREEN, upright)],
    );
    rig.frame.draw(Layer::Opaque, id, 2, [bar(BLUE, at(0.0, -2.0, -4.0))]);
    let picture = rig.picture();
    assert_eq!(picture.bounds(RED), Some([8, 12, 24, 20]));
    assert_eq!(picture.bounds(GREEN), Some([44, 8, 52, 24]));
    assert_eq!(picture.bounds(BLUE), Some([24, 44, 40, 52]));
}

#[test]
fn flex_moves_vertices_as_the_draw_crate_says() {
    let Some(mut rig) = Rig::new() else { return };
    let corners = card_corners(RED).map(|corner| Vertex { flex: i16::MAX, ..corner });
    // At this phase the wave is at its crest, so the card moves by 1 m along X.
    let flex = Flex::new(0.5, (3.0 + FRAC_PI_2) / (2.0 * PI), 0.5, -0.5);
    let bent = [Instance { flex, ..at(0.0, 0.0, -4.0) }];
    rig.place(Layer::Opaque, &Mesh::new(&corners, &CARD_TRIANGLES, 0.25), &bent);
    assert_eq!(rig.picture().bounds(RED), Some([32, 28, 48, 44]));
}

#[test]
fn a_triangle_is_lit_by_its_first_vertex() {
    let Some(mut rig) = Rig::new() else { return };
    let air = &mut rig.frame.atmosphere;
    air.to_sun = vec3(0.0, 0.8, 0.6);
    (air.sunlight, air.skylight, air.groundlight) = (Vec3::X, Vec3::Y, 0.5 * Vec3::Z);
    let mut corners = card_corners(BLUE);
    corners[0] = Vertex { glow: 0, colour: Rgba::WHITE, ..corners[0] };
    rig.place(Layer::Opaque, &Mesh::new(&corners, &CARD_TRIANGLES, 0.25), &[at(0.0, 0.0, -4.0)]);
    let picture = rig.picture();
    picture.expect(32, 32, encoded([0.6, 0.5, 0.25]));
    assert_eq!(picture.count(picture.at(32, 32)), 256);
}

#[test]
fn far_scenery_sinks_and_hazes_as_the_draw_crate_says() {
    let Some(mut rig) = Rig::new() else { return };
    rig.frame.camera.tan_half_fov *= 0.25;
    (rig.frame.atmosphere.haze, rig.frame.atmosphere.horizon) = (1.0, Vec3::Z);
    rig.place(Layer::Opaque, &card(RED), &[sized(5.0, at(0.0, 0.0, -160.0))]);
    let picture = rig.picture();
    let middle = 32 + (rig.frame.atmosphere.sink_m(160.0) * 0.8).round() as u32;
    assert_eq!(picture.bounds(picture.at(32, middle)), Some([28, middle - 4, 36, middle + 4]));
    let haze = 20.0 / 27.0;
    picture.expect(32, middle, encoded([1.0 - haze, 0.0, haze]));

    rig.frame.atmosphere.haze_start = 0.9;
    for (start, depth_m, sink_m) in [(0.5, 0.0, 0.0), (0.9, 70.0, 0.0), (0.6, 160.0, 20.0)] {
        rig.frame.atmosphere.sinking = Sinking { start, depth_m };
        assert!((rig.frame.atmosphere.sink_m(160.0) - sink_m).abs() < 1e-3);
        let middle = 32 + (sink_m * 0.8) as u32;
        assert_eq!(rig.picture().bounds(RED), Some([28, middle - 4, 36, middle + 4]));
    }
}

#[test]
fn the_skyline_is_clipped_at_a_near_plane_of_its_own() {
    let Some(mut rig) = Rig::new() else { return };
    rig.place(Layer::Skyline, &card(GREEN), &[sized(25.0, at(0.0, 50.0, -100.0))]);
    assert_eq!(rig.picture().at(32, 16), BLACK);
    rig.frame.atmosphere.skyline_near_m = 50.0;
    rig.picture().expect(32, 16, encoded([0.0, 0.875, 0.0]));
}

#[test]
fn the_skyline_follows_the_eye_stays_behind_the_world_and_hides_its_own_far_side() {
    let Some(mut rig) = Rig::new() else { return };
    rig.frame.camera.eye = vec3(300.0, 0.0, 0.0);
    rig.frame.atmosphere.view_m = 100_000.0;
    rig.place(Layer::Skyline, &card(GREEN), &[sized(250.0, at(0.0, 500.0, -1000.0))]);
    rig.place(Layer::Skyline, &card(BLUE), &[sized(2000.0, at(0.0, 2400.0, -4000.0))]);
    rig.place(Layer::Opaque, &card(RED), &[sized(375.0, at(300.0, 3000.0, -6000.0))]);
    let picture = rig.picture();
    assert_eq!(picture.bounds(RED), Some([30, 14, 34, 18]));
    // An eighth of even a clear day's skyline is haze, which here is black.
    picture.expect(26, 16, encoded([0.0, 0.875, 0.0]));
    picture.expect(18, 16, encoded([0.0, 0.0, 0.875]));
    assert_eq!(picture.bounds(picture.at(26, 16)), Some([24, 8, 40, 24]));
}

#[test]
fn the_sky_runs_from_the_horizon_up_to_the_zenith() {
    let Some(mut rig) = Rig::new() else { return };
    (rig.frame.atmosphere.horizon, rig.frame.atmosphere.zenith) = (Vec3::X, Vec3::Z);
    let picture = rig.picture();
    picture.expect(32, 60, RED);
    assert!(distance(picture.at(32, 0), BLUE) < distance(picture.at(32, 0), RED));
}

#[test]
fn no_crack_shows_between_abutting_meshes() {
    let extent = Extent { width: 256, height: 256 };
    let Some(mut rig) = Rig::with(CONFIG, extent, Default::default()) else { return };
    // Strips 32 m long with ragged ends, each placed and scaled its own way, as chunks are.
    let strip = |steps_per_m: i16, shift_m: i16| {
        let corner = |row: i16, end: i16| {
            let x = end * 32 + row * row % 3 - shift_m;
            glowing([x, 5 * row - 30, row % 2].map(|metres| metres * steps_per_m), GREEN)
        };
        let vertices: Vec<_> = (0..=12).flat_map(|row| [corner(row, 0), corner(row, 1)]).collect();
        let quad = |row: u16| [[0, 1, 3], [0, 3, 2]].map(|corners| corners.map(|at| 2 * row + at));
        let triangles: Vec<_> = (0..12).flat_map(quad).collect();
        Mesh::new(&vertices, &triangles, 1.0 / f32::from(steps_per_m))
    };
    let (left, right) = (rig.send(&strip(64, 0)), rig.send(&strip(16, 7)));
    for (step, slip_m) in (0..40).map(|step| (step as f32, 0.0)).chain([(0.0, 0.01)]) {
        rig.frame.clear();
        rig.frame.draw(Layer::Opaque, left, 24, [at(-32.0, 0.0, -9.0)]);
        rig.frame.draw(Layer::Opaque, right, 24, [at(7.0 + slip_m, 0.0, -9.0)]);
        rig.frame.camera.eye = vec3(0.037, -0.113, 0.011) * step;
        rig.frame.camera.rotation = Quat::from_rotation_z(0.31 * step);
        // The last view has a gap of a centimetre, to show that the count would see one.
        assert_eq!(rig.picture().count(GREEN) == 256 * 256, slip_m == 0.0, "view {step}");
    }
}

#[test]
fn the_scene_is_scaled_up_by_whole_pixels() {
    let config = Config { scene_short_side: 16, ..CONFIG };
    let extent = Extent { width: 66, height: 64 };
    let Some(mut rig) = Rig::with(config, extent, Default::default()) else { return };
    let slanted = Instance { rotation: Quat::from_rotation_z(0.5), ..at(0.0, 0.0, -2.0) };
    rig.place(Layer::Opaque, &card(RED), &[slanted]);
    let picture = rig.picture();
    assert_eq!(rig.scene_extent(), Some(Extent { width: 17, height: 16 }));
    assert!(picture.count(RED) > 900);
    for (x, y) in (0..66).flat_map(|x| (0..64).map(move |y| (x, y))) {
        assert_eq!(picture.at(x, y), picture.at(x / 4 * 4, y / 4 * 4), "({x}, {y})");
    }
}

#[test]
fn a_limit_draws_what_a_smaller_scene_would_and_allocates_nothing() {
    let Some(mut rig) = Rig::new() else { return };
    let slanted = Instance { rotation: Quat::from_rotation_z(0.5), ..at(0.0, 0.0, -2.0) };
    rig.place(Layer::Opaque, &card(RED), &[slanted]);
    let pixels = |rig: &mut Rig| -> Vec<_> {
        let picture = rig.picture();
        (0..64 * 64).map(|place| picture.at(place % 64, place / 64)).collect()
    };
    let (fine, room) = (pixels(&mut rig), rig.scene_extent());
    rig.limit_scene(Some(16));
    let limited = pixels(&mut rig);
    assert!(limited != fine && rig.scene_extent() == room);
    rig.limit_scene(None);
    assert!(pixels(&mut rig) == fine);
    rig.set_scene_short_side(16);
    assert!(pixels(&mut rig) == limited);
    assert_eq!(rig.scene_extent(), Some(Extent { width: 16, height: 16 }));
}

#[test]
fn what_is_issued_matches_the_frames_own_count() {
    let Some(mut rig) = Rig::new() else { return };
    everything(&mut rig);
    rig.step();
    let load = rig.frame.load();
    assert_eq!(rig.issued(), Issued { draws: load.draws, triangles: load.triangles });
}

#[test]
fn millions_of_instanced_triangles_are_cut_to_the_cap() {
    let Some(mut rig) = Rig::new() else { return };
    let dense = Mesh::new(&card_corners(RED), &[[0, 1, 2]; 2000], 0.25);
    rig.place(Layer::Opaque, &dense, &[at(0.0, 0.0, 4.0); 3830]);
    assert!(rig.frame.load().triangles > 7_660_000);
    rig.picture();
    assert_eq!(rig.issued().triangles, MAX_TRIANGLES + Frame::default().load().triangles);
}
