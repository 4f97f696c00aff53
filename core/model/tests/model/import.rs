//! What is read of a glTF file, and what is refused.

use std::fs::{self, File};

use glam::{Vec3, vec3};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use sockeye_draw::Rgba;
use sockeye_model::{Import, Triangle, limits};
use tempfile::tempdir;

use crate::ball_glb;
use crate::gltf_file::GltfFile;
use crate::textured::textured;

fn only_triangle(file: &GltfFile) -> Triangle {
    file.open().unwrap().triangles()[0]
}

/// Red on the left and blue on the right.
fn png(width: u32) -> Vec<u8> {
    let (mut bytes, half) = (Vec::new(), width as usize / 2);
    let mut encoder = png::Encoder::new(&mut bytes, width, 1);
    encoder.set_color(png::ColorType::Rgb);
    let row = [[255, 0, 0].repeat(half), [0, 0, 255].repeat(half)].concat();
    encoder.write_header().unwrap().write_image_data(&row).unwrap();
    bytes
}

/// One that has no pixels.
fn png_header(width: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    png::Encoder::new(&mut bytes, width, 1).write_header().unwrap();
    bytes
}

#[test]
fn colour_is_the_factor_times_the_vertices_in_linear_light() {
    let file = GltfFile::triangle()
        .with("COLOR_0", 3, &[1.0, 0.5, 1.0].repeat(3))
        .set("/materials/0/pbrMetallicRoughness", json!({ "baseColorFactor": [0.5, 0.5, 0, 1] }));
    assert_eq!(only_triangle(&file).colour, Rgba([188, 137, 0, 255]));
}

#[test]
fn a_texture_is_found_by_its_name_encoded_or_not_and_read_where_the_triangle_lies() {
    for (uri, name) in [
        ("a%20b.png", "a b.png"),
        ("a b.png", "a b.png"),
        ("100%25.png", "100%25.png"),
        ("%E6%9C%A8.png", "木.png"),
        (".\\木.png", "木.png"),
    ] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join(name), png(8)).unwrap();
        let colour = |file: GltfFile| {
            Import::open(&file.save(folder.path(), "a.gltf")).unwrap().triangles()[0].colour
        };
        assert_eq!(colour(textured(uri)), Rgba::hex(0x0000ff));
        let moved = json!({ "KHR_texture_transform": { "offset": [0.5, 0] } });
        let place = "/materials/0/pbrMetallicRoughness/baseColorTexture/extensions";
        assert_eq!(colour(textured(uri).set(place, moved)), Rgba::hex(0xff0000));
    }
}

#[test]
fn a_jpeg_is_read_too() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.jpg"), include_bytes!("red-and-blue.jpg")).unwrap();
    let import = Import::open(&textured("a.jpg").save(folder.path(), "a.gltf")).unwrap();
    assert!(matches!(import.triangles()[0].colour.0, [0..5, 0..5, 250..=255, 255]));
}

#[test]
fn emission_and_unlit_materials_glow() {
    let glow = |material| only_triangle(&GltfFile::triangle().set("/materials/0", material)).glow;
    assert_eq!(glow(json!({})), 0.0);
    assert_eq!(glow(json!({ "emissiveFactor": [0.25, 0, 0] })), 0.25);
    assert_eq!(glow(json!({ "extensions": { "KHR_materials_unlit": {} } })), 1.0);
    assert_eq!(glow(json!({ "name": "glow 50%.001" })), 0.5);
}

#[test]
fn a_mirrored_node_keeps_its_front_outward() {
    let mirrored = GltfFile::triangle().set("/nodes/0/scale", json!([1, 1, -1]));
    let [a, b, c] = only_triangle(&mirrored).corners;
    assert_eq!((b - a).cross(c - a), Vec3::NEG_Z);
}

#[test]
fn each_instance_counts_and_has_its_place() {
    let instances = json!({ "EXT_mesh_gpu_instancing": { "attributes": { "TRANSLATION": 0 } } });
    let import = GltfFile::triangle().set("/nodes/0/extensions", instances).open().unwrap();
    assert_eq!((import.triangles().len(), import.bounds()), (3, [Vec3::ZERO, vec3(2.0, 2.0, 0.0)]));
}

#[test]
fn each_fault_is_refused_by_name() {
    let chain = |length: usize| (1..=length).map(|next| json!({ "children": [next] }));
    let deep = Value::from_iter(chain(limits::MAX_DEPTH).chain([json!({ "mesh": 0 })]));
    let nest = |depth| (0..depth).fold(json!(0), |inner, _| json!([inner]));
    for (pointer, value, cause) in [
        ("/asset/version", json!("1.0"), "only glTF 2"),
        ("/extensionsRequired", json!(["EXT_meshopt_compression"]), "without compression"),
        ("/extensionsRequired", json!(["EXT_new"]), "the extension \"EXT_new\""),
        ("/accessors/0/count", json!(6), "accessors[0] does not fit"),
        ("/accessors/0/count", json!(750_003), "250001 triangles"),
        ("/accessors/0/type", json!("VEC2"), "accessors[0] has the wrong type"),
        ("/bufferViews/0/byteOffset", json!(u64::MAX), "bufferViews[0] runs past"),
        ("/nodes/0/children", json!([0]), "nodes[0] has two parents"),
        ("/nodes/0/mesh", json!(7), "meshes[7] does not exist"),
        ("/nodes/0/scale", json!([1e30, 1, 1]), "out of all reach"),
        ("/nodes/0/scale", json!([0, 0, 0]), "no faces"),
        ("/nodes", deep, "nested over 256 deep"),
        ("/extras", json!(vec![0; limits::MAX_VALUES]), "over 1000000 values"),
        ("/extras", json!(vec![nest(100); limits::MAX_VALUES / 100]), "over 1000000 values"),
        ("/nodes/0/extensions", json!({ "EXT_new": nest(128) }), "recursion limit exceeded"),
        ("/meshes/0/primitives/0/mode", json!(1), "no faces"),
        ("/buffers/0/uri", json!("lost.bin"), "\"lost.bin\" is not in"),
        ("/buffers/0/uri", json!("data:;base64,@"), "not base64"),
    ] {
        let message = GltfFile::triangle().set(pointer, value).open().unwrap_err();
        assert!(message.contains("a.gltf: ") && message.contains(cause), "{message}");
    }
    let nan = GltfFile::of(&[Vec3::NAN, Vec3::X, Vec3::Y]);
    assert!(nan.open().unwrap_err().contains("not finite"));
    assert!(textured("data.bin").open().unwrap_err().contains("Save it as a PNG or a JPEG"));
}

#[test]
fn files_and_pictures_that_are_too_large_are_refused() {
    let folder = tempdir().unwrap();
    let file = textured("a.png").save(folder.path(), "a.gltf");
    let refusal = || Import::open(&file).unwrap_err().to_string();
    fs::write(folder.path().join("a.png"), png(4098)).unwrap();
    assert!(refusal().contains("4098 by 1 pixels"));
    File::create(folder.path().join("a.png")).unwrap().set_len(limits::MAX_BYTES).unwrap();
    assert!(refusal().contains("over 64 MiB"));
}

#[test]
fn a_picture_too_large_for_its_decoder_is_refused_in_our_own_words() {
    let mut jpeg = include_bytes!("red-and-blue.jpg").to_vec();
    let frame = jpeg.windows(2).position(|marker| matches!(marker, [0xff, 0xc0..=0xc2])).unwrap();
    jpeg[frame + 5..][..4].fill(0xff);
    for (bytes, size) in [(jpeg, "65535 by 65535"), (png_header(1 << 30), "1073741824 by 1")] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("picture"), bytes).unwrap();
        let error = Import::open(&textured("picture").save(folder.path(), "a.gltf")).unwrap_err();
        assert!(error.to_string().contains(&format!("{size} pixels, and the limit")), "{error}");
    }
}

#[test]
fn textures_are_counted_before_any_is_decoded() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.png"), png_header(8)).unwrap();
    let refusal = |count: usize| {
        let list = |entry: fn(usize) -> Value| Value::from_iter((0..count).map(entry));
        let material =
            |at| json!({ "pbrMetallicRoughness": { "baseColorTexture": { "index": at } } });
        let primitive = |at| json!({ "attributes": { "POSITION": 0 }, "material": at });
        let file = GltfFile::triangle()
            .set("/images", list(|_| json!({ "uri": "a.png" })))
            .set("/textures", list(|at| json!({ "source": at })))
            .set("/materials", list(material))
            .set("/meshes/0/primitives", list(primitive));
        Import::open(&file.save(folder.path(), "a.gltf")).unwrap_err().to_string()
    };
    assert!(refusal(limits::MAX_TEXTURES).contains("images[0] cannot be read"));
    assert!(refusal(limits::MAX_TEXTURES + 1).contains("over 32 base-colour textures"));
}

#[test]
fn a_byte_order_mark_changes_nothing_and_utf_16_is_read_by_it() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("木.png"), png(8)).unwrap();
    let file = textured("木.png").save(folder.path(), "a.gltf");
    let clean = Import::open(&file).unwrap();
    let text = format!("\u{feff}{}\r\n", fs::read_to_string(&file).unwrap());
    let wide = |order: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(order));
    for bytes in [text.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
        fs::write(&file, bytes).unwrap();
        assert_eq!(Import::open(&file).unwrap(), clean);
    }
}

#[test]
fn a_hidden_node_hides_its_children_and_a_file_with_no_scene_shows_its_roots() {
    let hidden = json!({ "KHR_node_visibility": { "visible": false } });
    let nodes = json!([
        { "mesh": 0 },
        { "children": [2], "extensions": hidden },
        { "mesh": 0, "translation": [5, 0, 0] },
    ]);
    let file = GltfFile::triangle().set("/nodes", nodes).set("/scenes/0/nodes", json!([0, 1]));
    assert_eq!(file.open().unwrap().triangles().len(), 1);
    let library = file.set("/scenes", json!([])).set("/nodes/1/extensions", json!({}));
    assert_eq!(library.open().unwrap().triangles().len(), 2);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_cut_file_is_refused_and_a_damaged_one_is_refused_or_finite(
        cut in any::<prop::sample::Index>(),
        changes in prop::collection::vec(
            (any::<prop::sample::Index>(), prop_oneof![b'0'..=b'9', any::<u8>()]),
            1..4,
        ),
    ) {
        let folder = tempdir().unwrap();
        let file = folder.path().join("a.glb");
        let mut bytes = ball_glb();
        fs::write(&file, &bytes[..cut.index(bytes.len())]).unwrap();
        prop_assert!(Import::open(&file).is_err());

        // A digit can change and leave the JSON whole, so the damage gets past the parser.
        let digits = (0..2000).filter(|&at| at < 20 || bytes[at].is_ascii_digit());
        let places = Vec::from_iter(digits);
        for (place, byte) in changes {
            bytes[*place.get(&places)] = byte;
        }
        fs::write(&file, bytes).unwrap();
        prop_assert!(Import::open(&file).ok().is_none_or(|it| it.bounds().iter().all(|end| end.is_finite())));
    }
}
