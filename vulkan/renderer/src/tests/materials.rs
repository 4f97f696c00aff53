//! A game's own textures and materials.

use glam::{Vec3, vec2};
use sockeye_draw::{
    Depth, Extent, Geometry, Layer, MAX_MATERIALS, Material, MaterialDesc, Mesh, Pass, Quad, Rgba,
    Texture, TextureDesc, Transfer, Vertex,
};

use super::declared::{GLOW, LIFT, ODD, PANE, SHEET, SHUTTER, SPRITE, WIPE};
use super::pixels::encoded;
use super::rig::{CONFIG, Rig, SQUARE};
use super::scenes::{
    BLACK, BLUE, CARD_TRIANGLES, GREEN, RED, at, card, card_corners, everything, panel, sized,
};
use crate::record::Issued;
use crate::{Config, Error, Fault, Renderer, materials};

#[test]
fn a_meshs_material_follows_its_parameter_from_frame_to_frame() {
    let Some(mut rig) = Rig::new() else { return };
    rig.place(Layer::Custom(WIPE), &card(RED), &[at(0.0, 0.0, -4.0)]);
    assert_eq!(rig.picture().bounds(RED), Some([32, 24, 40, 40]), "parameters start as zeros");
    for step in 1..8_u8 {
        // Each of two frames in flight has a block of its own.
        rig.frame.set_parameters(WIPE, &[0.0_f32, 0.0, 1.0, 9.0]);
        rig.step();
        rig.frame.set_parameters(WIPE, &[0.0, 1.0, 0.0, f32::from(step) / 4.0 - 1.0]);
        let (picture, edge) = (rig.picture(), 24 + 2 * u32::from(step));
        assert_eq!(picture.bounds(GREEN), Some([24, 24, edge, 40]));
        assert_eq!(picture.bounds(RED), Some([edge, 24, 40, 40]));
    }
}

#[test]
fn a_meshs_material_is_lit_hazed_and_sunk_as_a_layer_is_above_and_under_the_water() {
    let Some(mut rig) = Rig::new() else { return };
    let dull = card_corners(RED.faded(0.8)).map(|corner| Vertex { glow: 0, ..corner });
    let id = rig.send(&Mesh::new(&dull, &CARD_TRIANGLES, 0.25));
    let air = &mut rig.frame.atmosphere;
    (air.skylight, air.horizon, air.haze) = (Vec3::ONE, Vec3::Z, 1.0);
    rig.frame.water.immersion.murk = Vec3::Y;
    rig.frame.set_parameters(WIPE, &[0.0_f32, 0.0, 0.0, -9.0]);
    let cards = [sized(6.0, at(-15.0, -9.0, -30.0)), sized(25.0, at(30.0, -30.0, -130.0))];
    for eye_height_m in [9.0, -9.0] {
        rig.frame.water.immersion.eye_height_m = eye_height_m;
        for layers in [[Layer::Opaque, Layer::Custom(WIPE)], [Layer::Airborne, Layer::Custom(LIFT)]]
        {
            let [standard, custom, empty] = [(0, 2), (1, 2), (1, 0)].map(|(layer, triangles)| {
                rig.frame.clear();
                rig.frame.draw(layers[layer], id, triangles, cards);
                rig.picture()
            });
            assert_eq!(custom.share_unlike(&standard, 2), 0.0, "{layers:?} from {eye_height_m} m");
            assert!(custom.share_unlike(&empty, 2) > 0.05, "{layers:?} from {eye_height_m} m");
        }
    }
}

#[test]
fn a_vertex_shader_moves_a_mesh_and_materials_blend_in_the_order_declared() {
    let Some(mut rig) = Rig::new() else { return };
    rig.place(Layer::Custom(GLOW), &card(GREEN.faded(0.5)), &[at(0.0, 2.0, -4.0)]);
    rig.place(Layer::Custom(LIFT), &card(RED), &[at(0.0, 0.0, -4.0)]);
    rig.frame.set_parameters(LIFT, &1.0_f32);
    let picture = rig.picture();
    assert_eq!(picture.bounds(RED), Some([24, 24, 40, 32]));
    picture.expect(32, 20, encoded([1.0, 0.5, 0.0]));
}

#[test]
fn a_texture_of_any_size_arrives_and_is_sampled_as_described() {
    let Some(mut rig) = Rig::new() else { return };
    rig.paint(ODD, |x, y| [255 * u8::from((x, y) == (3, 1))]);
    rig.frame.overlay.set_parameters(SHUTTER, &[2.0_f32, 4.0, 52.0, 34.0]);
    rig.frame.overlay.push_strip(SHUTTER, 2);
    let picture = rig.picture();
    assert_eq!(
        (picture.bounds(RED), picture.count(BLACK)),
        (Some([32, 14, 42, 24]), 64 * 64 - 100)
    );
}

#[test]
fn a_quads_material_shows_its_own_texels_over_the_interface_and_leaves_it_opaque() {
    let Some(mut rig) = Rig::new() else { return };
    rig.paint(SHEET, |x, _| [RED, GREEN.faded(0.0), BLUE][(x as usize / 4).min(2)].0);
    for (x, texels) in [(16.0, [0, 0, 4, 4]), (48.0, [4, 0, 8, 4])] {
        let quad = panel(vec2(x, 32.0), vec2(8.0, 8.0), Rgba::WHITE);
        rig.frame.overlay.push_with(SPRITE, Quad { texels, ..quad });
    }
    rig.frame.overlay.push(panel(vec2(32.0, 32.0), vec2(32.0, 32.0), BLUE));
    let picture = rig.picture();
    assert_eq!([RED, GREEN, BLUE].map(|colour| picture.count(colour)), [256, 256, 64 * 64 - 512]);
}

#[test]
fn a_hidden_scene_leaves_only_the_overlay_and_is_counted_so() {
    let Some(mut rig) = Rig::new() else { return };
    everything(&mut rig);
    rig.frame.overlay.hide_scene();
    let (picture, load) = (rig.picture(), rig.frame.load());
    picture.expect(56, 28, encoded(rig.frame.atmosphere.horizon.into()));
    // The pane, the scale-up, the quads and the sprite.
    assert_eq!(rig.issued(), Issued { draws: 4, triangles: load.triangles });
    assert_eq!((load.draws, load.overlay_triangles), (4, load.triangles));
}

#[test]
fn materials_and_their_parameters_outlast_a_lost_device() {
    let Some(mut rig) = Rig::new() else { return };
    rig.frame.set_parameters(WIPE, &[0.0_f32, 1.0, 0.0, 9.0]);
    rig.inject(Fault::DeviceLost);
    assert_eq!(rig.step().epoch.0, 1);
    rig.place(Layer::Custom(WIPE), &card(RED), &[at(0.0, 0.0, -4.0)]);
    assert_eq!(rig.picture().count(GREEN), 256);
}

#[test]
fn a_frame_that_misuses_a_material_or_a_texture_is_an_error_and_the_next_is_drawn() {
    let config = Config { materials: &[WIPE], ..CONFIG };
    let Some(mut rig) = Rig::with(config, SQUARE, Default::default()) else { return };
    let id = rig.place(Layer::Custom(LIFT), &card(RED), &[at(0.0, 0.0, -4.0)]);
    let expect = |rig: &mut Rig, words: &str| {
        let message = rig.try_step().unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
        rig.frame.clear();
    };
    expect(&mut rig, "\"Lift\" is drawn with, but is not in Config::materials");
    rig.frame.overlay.push_strip(WIPE, 1);
    expect(&mut rig, "\"Wipe\" is for Geometry::Mesh, but is drawn as a Strip");

    rig.frame.draw(Layer::Opaque, id, 2, [at(0.0, 0.0, -4.0)]);
    assert_eq!(rig.picture().count(RED), 256);
    rig.frame
        .transfers
        .push(Transfer::TextureRows { texture: ODD, level: 0, first_row: 0 }, &[0; 5]);
    expect(&mut rig, "a texture that no declared material lists");
}

fn material(desc: MaterialDesc) -> Material {
    Material::new(Box::leak(Box::new(desc)))
}

fn textured(desc: TextureDesc) -> MaterialDesc {
    MaterialDesc { textures: vec![Texture::new(Box::leak(Box::new(desc)))].leak(), ..PANE.desc() }
}

#[test]
fn a_bad_descriptor_stops_the_start_and_says_what_is_wrong() {
    let (wipe, pane, sheet) = (WIPE.desc(), PANE.desc(), SHEET.desc());
    let (fragment, side) = (wipe.fragment.unwrap(), |width| Extent { width, height: 1 });
    let oversize = include_bytes!("glsl/spv/oversize.frag.spv");
    let water = include_bytes!("../../shaders/spv/water.frag.spv");
    for (desc, words) in [
        (MaterialDesc::OPAQUE, "needs a name"),
        (GLOW.desc(), "has the name of another"),
        (MaterialDesc { name: "Sky", ..wipe }, "or of a standard one"),
        (MaterialDesc { pass: Pass::Interface, ..wipe }, "Geometry::Mesh in Pass::Interface"),
        (MaterialDesc { geometry: Geometry::Quad, ..pane }, "Geometry::Quad in Pass::Foreground"),
        (MaterialDesc { depth: Depth::TestAndWrite, ..pane }, "TestAndWrite in Pass::Foreground"),
        (MaterialDesc { vertex: None, ..pane }, "needs both of its shaders"),
        (MaterialDesc { textures: &[SHEET; 5], ..pane }, "more than 4 textures"),
        (MaterialDesc { textures: &[], ..pane }, "binding 1 of set 1"),
        (textured(TextureDesc { extent: side(0), ..sheet }), "not from 1 to 4096"),
        (textured(TextureDesc { extent: side(4097), ..sheet }), "not from 1 to 4096"),
        (textured(TextureDesc { levels: 0, ..sheet }), "from 1 to 10"),
        (textured(TextureDesc { levels: 11, ..sheet }), "from 1 to 10"),
        (textured(TextureDesc { name: "noise", ..sheet }), "differs from another"),
        (MaterialDesc { fragment: Some(b"#version 450"), ..wipe }, "not SPIR-V 1.0"),
        (MaterialDesc { fragment: Some(&fragment[..24]), ..wipe }, "not SPIR-V 1.0"),
        (MaterialDesc { vertex: Some(fragment), ..wipe }, "vertex shader with no `main`"),
        (MaterialDesc { fragment: Some(water), ..wipe }, "capability 40"),
        (MaterialDesc { fragment: Some(oversize), ..wipe }, "144 bytes of parameters"),
        (MaterialDesc { vertex: LIFT.desc().vertex, ..pane }, "which Geometry::Strip lacks"),
        (MaterialDesc { fragment: Some(fragment), ..pane }, "its vertex shader does not write"),
    ] {
        let config = Config { materials: vec![GLOW, material(desc)].leak(), ..CONFIG };
        let Err(error @ Error::BadMaterial { name, .. }) = Renderer::for_image(config, SQUARE)
        else {
            panic!("it was not refused: {words}");
        };
        assert!(name == desc.name && error.to_string().contains(words), "{error}");
    }
}

#[test]
fn the_most_materials_can_be_drawn_and_counted_and_one_more_is_refused() {
    let named = |at| material(MaterialDesc { name: format!("Wipe{at}").leak(), ..WIPE.desc() });
    let all: &[_] = Vec::from_iter((0..=MAX_MATERIALS).map(named)).leak();
    assert!(materials::check(all).unwrap_err().to_string().contains("\"Wipe16\" is one more"));

    let config = Config { materials: &all[1..], count_fragments: true, ..CONFIG };
    let Some(mut rig) = Rig::with(config, SQUARE, Default::default()) else { return };
    for (step, &each) in (0..).zip(config.materials) {
        let place = at(f32::from(step % 4_u8), f32::from(step / 4), -4.0);
        rig.place(Layer::Custom(each), &card(RED), &[sized(0.25, place)]);
        rig.frame.set_parameters(each, &[0.0, f32::from(step % 2), 1.0, 9.0]);
    }
    let picture = rig.picture();
    assert_eq!([BLUE, Rgba::hex(0x00ffff)].map(|colour| picture.count(colour)), [8 * 16; 2]);
    assert!(rig.fragments().unwrap().contains(&("Wipe16", 16)));
}

#[test]
fn a_damaged_shader_is_refused_or_passed_on_and_never_panics() {
    let sound = WIPE.desc().fragment.unwrap();
    let refusals = (0..sound.len()).step_by(22).filter(|&at| {
        let mut damaged = sound.to_vec();
        damaged[at] ^= 0x15;
        let desc = MaterialDesc { fragment: Some(damaged.leak()), ..WIPE.desc() };
        materials::check(&[material(desc)]).is_err()
    });
    assert!(refusals.count() > 0);
}
