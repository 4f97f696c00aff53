//! The output pass: quads and glyphs.

use glam::{Vec2, vec2};
use sockeye_draw::{MAX_QUADS, Quad, Rgba};

use super::pixels::encoded;
use super::rig::{CONFIG, Rig, SQUARE};
use super::scenes::{BLACK, BLUE, GREEN, RED, paint_disc, panel};
use crate::Config;

#[test]
fn panels_fill_whole_pixels_over_a_coarse_scene_and_blend_in_order() {
    let config = Config { scene_short_side: 16, ..CONFIG };
    let Some(mut rig) = Rig::with(config, SQUARE, Default::default()) else { return };
    rig.frame.overlay.push(panel(vec2(12.0, 8.0), vec2(9.0, 3.0), RED));
    rig.frame.overlay.push(panel(vec2(40.0, 40.0), vec2(8.0, 8.0), BLUE));
    rig.frame.overlay.push(panel(vec2(40.0, 40.0), vec2(4.0, 4.0), GREEN.faded(0.25)));
    let picture = rig.picture();
    assert_eq!((picture.bounds(RED), picture.count(RED)), (Some([3, 5, 21, 11]), 18 * 6));
    picture.expect(40, 40, encoded([0.0, 0.25, 0.75]));
    assert!(picture.pixels().all(|pixel| pixel.0[3] == 255));
}

#[test]
fn a_full_overlay_of_panels_abuts_with_no_seam() {
    let Some(mut rig) = Rig::new() else { return };
    let size = vec2(64.0 / 48.0, 64.0 / (MAX_QUADS / 48) as f32);
    for place in 0..MAX_QUADS {
        let cell = vec2((place % 48) as f32, (place / 48) as f32);
        rig.frame.overlay.push(panel((cell + 0.5) * size, size / 2.0, RED.faded(0.5)));
    }
    let picture = rig.picture();
    picture.expect(0, 0, encoded([0.5, 0.0, 0.0]));
    assert_eq!(picture.count(picture.at(0, 0)), 64 * 64);
}

#[test]
fn a_slanted_stroke_follows_its_axis_and_has_soft_edges() {
    let Some(mut rig) = Rig::new() else { return };
    let stroke = panel(vec2(32.0, 32.0), vec2(25.0, 2.0), RED);
    rig.frame.overlay.push(Quad { axis: vec2(0.8, 0.6), ..stroke });
    let picture = rig.picture();
    assert_eq!([picture.at(48, 44), picture.at(48, 20)], [RED, BLACK]);
    assert!(64 * 64 - picture.count(RED) - picture.count(BLACK) > 50);
}

#[test]
fn a_glyph_keeps_its_shape_and_an_edge_one_pixel_wide_at_any_size() {
    let Some(mut rig) = Rig::new() else { return };
    paint_disc(&mut rig);
    for half_size in [12.0, 32.0] {
        rig.frame.clear();
        let glyph = panel(vec2(32.0, 32.0), Vec2::splat(half_size), Rgba::WHITE);
        rig.frame.overlay.push(Quad { texels: [0, 0, 32, 32], ..glyph });
        let picture = rig.picture();
        for (x, y) in (0..64).flat_map(|x| (0..64).map(move |y| (x, y))) {
            let inside = 0.75 * half_size - vec2(x as f32 - 31.5, y as f32 - 31.5).length();
            match inside {
                ..-0.7 => picture.expect(x, y, BLACK),
                -0.3..0.3 => assert!((60..245).contains(&picture.at(x, y).0[0]), "({x}, {y})"),
                0.7.. => picture.expect(x, y, Rgba::WHITE),
                _ => {}
            }
        }
    }
}
