//! Each refusal names the file that is at fault, and advice that fits the fault.

use std::fs;

use serde_json::json;
use sockeye_model::Import;
use tempfile::tempdir;

use crate::ball_glb;
use crate::gltf_file::GltfFile;
use crate::textured::textured;

#[test]
fn what_was_downloaded_in_the_place_of_a_model_is_named() {
    let folder = tempdir().unwrap();
    let glb = ball_glb();
    let cases: [(&[u8], _); 11] = [
        (b"PK\x03\x04\xff", "an archive, and not glTF. Unpack it"),
        (b"Kaydara FBX Binary  \0\xff", "an FBX file, and not glTF. Open it in Blender"),
        (b"BLENDER-v402", "a Blender file"),
        (b"\n\n<!DOCTYPE html>", "a web page, and not glTF. Download the file itself"),
        (b"version https://git-lfs.github.com/spec/v1", "git lfs pull"),
        (b"{\0}\0", "Save it as UTF-8"),
        (b"{\"caf\xe9\"", "Save it as UTF-8"),
        (b"", "ends too soon. Download it"),
        (b"{\"asset\": {", "ends too soon. Download it"),
        (&glb[..glb.len() / 2], "ends too soon. Download it"),
        (b"glTF\x01\0\0\0\x14\0\0\0\0\0\0\0\0\0\0\0", "only glTF 2 can be read"),
    ];
    for (bytes, advice) in cases {
        fs::write(folder.path().join("hut.glb"), bytes).unwrap();
        let message = Import::open(&folder.path().join("hut.glb")).unwrap_err().to_string();
        assert!(message.contains("hut.glb: ") && message.contains(advice), "{message}");
    }
}

#[test]
fn a_fault_in_another_file_names_that_file() {
    let folder = tempdir().unwrap();
    let refusal =
        |file: GltfFile| Import::open(&file.save(folder.path(), "a.gltf")).unwrap_err().to_string();
    fs::write(folder.path().join("skin.tga"), "no picture").unwrap();
    assert!(refusal(textured("skin.tga")).contains("\"skin.tga\" in images[0] cannot be read"));
    let cut = GltfFile { bytes: vec![0; 10], ..GltfFile::triangle() };
    assert!(refusal(cut).contains("\"data.bin\" has 10 of its 36 bytes. Download"));
    let bare = textured("a.ktx2").set("/textures/0", json!({}));
    assert!(refusal(bare).contains("textures[0] has no PNG, JPEG or WebP picture"));
}

#[test]
fn a_model_with_nothing_to_draw_is_told_why() {
    for (pointer, value, advice) in [
        ("/scenes/0/nodes", json!([]), "visible in the active scene"),
        ("/nodes/0/scale", json!([0, 0, 0]), "a scale of 0"),
        ("/meshes/0/primitives/0/mode", json!(0), "Export a mesh"),
    ] {
        let message = GltfFile::triangle().set(pointer, value).open().unwrap_err();
        assert!(message.contains(advice), "{message}");
    }
}
