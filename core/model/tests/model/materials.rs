//! Colour and glow from the extensions that downloaded models use.

use image_webp::{ColorType, WebPEncoder};
use serde_json::{Value, json};
use sockeye_draw::Rgba;
use sockeye_model::Triangle;

use crate::gltf_file::GltfFile;
use crate::textured::painted;

const GLOSSY: &str = "KHR_materials_pbrSpecularGlossiness";

/// The triangle lies over the right half of each picture.
fn file(pictures: &[&[u8]], material: Value) -> GltfFile {
    GltfFile::triangle()
        .with("TEXCOORD_0", 2, &[0.6, 0.0, 0.9, 0.0, 0.6, 1.0])
        .with("TEXCOORD_1", 2, &[0.1, 0.0, 0.4, 0.0, 0.1, 1.0])
        .with_images(pictures)
        .set("/materials/0", material)
}

fn triangle(file: GltfFile) -> Triangle {
    file.open().unwrap().triangles()[0]
}

/// Black on the left and blue on the right.
fn halves() -> Vec<u8> {
    painted(2, |at| [0, 0, if at.x > 0.5 { 255 } else { 0 }, 255])
}

#[test]
fn specular_glossiness_gives_the_diffuse_colour_or_a_metals_specular_one() {
    let (blue, black) = (json!({ "index": 0 }), json!({ "index": 0, "texCoord": 1 }));
    for (glossy, colour) in [
        (json!({ "diffuseFactor": [1, 0.5, 0, 1] }), 0xffbc00),
        (json!({ "diffuseTexture": blue, "diffuseFactor": [1, 1, 0.5, 1] }), 0x0000bc),
        (json!({ "diffuseTexture": black }), 0x000000),
        (json!({ "diffuseFactor": [0, 0, 0, 1], "specularFactor": [1, 0.5, 0] }), 0xffbc00),
        (json!({ "diffuseFactor": [0, 0, 0, 1], "specularFactor": [0.04, 0.04, 0.04] }), 0x000000),
        (json!({ "diffuseTexture": black, "specularGlossinessTexture": blue }), 0x0000ff),
    ] {
        let fallback = json!({ "baseColorFactor": [0, 1, 0, 1] });
        let material =
            json!({ "pbrMetallicRoughness": fallback, "extensions": { GLOSSY: glossy } });
        let file = file(&[&halves()], material).set("/extensionsRequired", json!([GLOSSY]));
        assert_eq!(triangle(file).colour, Rgba::hex(colour), "{glossy}");
    }
    let clear = json!({ GLOSSY: { "diffuseFactor": [1, 1, 1, 0] } });
    let clear = file(&[], json!({ "alphaMode": "BLEND", "extensions": clear }));
    assert!(clear.open().unwrap_err().contains("are clear"));
}

#[test]
fn webp_is_read_lossless_or_lossy_with_its_alpha_and_before_its_stand_in() {
    let mut lossless = Vec::new();
    WebPEncoder::new(&mut lossless).encode(&[255, 0, 0, 0, 0, 255], 2, 1, ColorType::Rgb8).unwrap();
    let lossy = include_bytes!("clear-and-blue.webp");
    let webp = |picture: &[u8], uv_set: u8| {
        let paint = json!({ "baseColorTexture": { "index": 0, "texCoord": uv_set } });
        let material = json!({ "alphaMode": "MASK", "pbrMetallicRoughness": paint });
        file(&[picture, &painted(1, |_| [255; 4])], material)
            .set("/textures/0", json!({ "extensions": { "EXT_texture_webp": { "source": 0 } } }))
            .set("/extensionsRequired", json!(["EXT_texture_webp"]))
    };
    for file in
        [webp(&lossless, 0), webp(lossy, 0), webp(lossy, 0).set("/textures/0/source", json!(1))]
    {
        assert!(matches!(triangle(file).colour.0, [0..16, 0..16, 240..=255, 255]));
    }
    assert!(webp(lossy, 1).open().unwrap_err().contains("are clear"));
    for length in 0..lossless.len() - 2 {
        assert!(
            webp(&lossless[..length], 0).open().unwrap_err().contains("images[0] cannot be read")
        );
    }
}

#[test]
fn an_emissive_texture_says_where_it_glows_and_a_strength_how_much() {
    let lit = |picture: &[u8], uv_set: u8, strength: f32| {
        let material = json!({
            "pbrMetallicRoughness": { "baseColorFactor": [0, 0, 0, 1] },
            "emissiveFactor": [1, 1, 0.25],
            "emissiveTexture": { "index": 0, "texCoord": uv_set },
            "extensions": { "KHR_materials_emissive_strength": { "emissiveStrength": strength } },
        });
        let Triangle { colour, glow, .. } = triangle(file(&[picture], material));
        (colour, glow)
    };
    assert_eq!(lit(&halves(), 0, 2.0), (Rgba::hex(0x0000bc), 0.5));
    assert_eq!(lit(&halves(), 1, 2.0), (Rgba::hex(0x000000), 0.0));
    assert_eq!(lit(&painted(1, |_| [255; 4]), 0, 50.0), (Rgba::hex(0xffff89), 1.0));
    assert_eq!(lit(b"a damaged picture costs only the glow", 0, 2.0).1, 0.0);
}

#[test]
fn an_extension_that_only_changes_the_shine_may_be_required() {
    let required = json!(["KHR_materials_clearcoat", "KHR_materials_specular"]);
    assert!(GltfFile::triangle().set("/extensionsRequired", required).open().is_ok());
}
