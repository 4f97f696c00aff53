//! Skins and morph targets, at rest.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{Mat4, Vec3, vec3};
use serde_json::{Value, json};

use crate::case;
use crate::gltf_file::GltfFile;

/// The triangle, on a node that is far off, with two joints. The first is 10 up. The second is its
/// child, 1 along X and turned a quarter about Z.
fn rigged(joints: [[f32; 4]; 3], weights: [[f32; 4]; 3]) -> GltfFile {
    let nodes = json!([
        { "mesh": 0, "skin": 0, "translation": [500, 0, 0], "scale": [-3, 3, 3] },
        { "translation": [0, 10, 0], "children": [2] },
        { "translation": [1, 0, 0], "rotation": [0, 0, FRAC_1_SQRT_2, FRAC_1_SQRT_2] },
    ]);
    GltfFile::triangle()
        .with("JOINTS_0", 4, joints.as_flattened())
        .with("WEIGHTS_0", 4, weights.as_flattened())
        .set("/nodes", nodes)
        .set("/scenes/0/nodes", json!([0, 1]))
        .set("/skins", json!([{ "joints": [1, 2] }]))
}

fn on_the_first_joint() -> GltfFile {
    rigged([[0.0; 4]; 3], [[1.0, 0.0, 0.0, 0.0]; 3])
}

#[track_caller]
fn assert_corners(file: &GltfFile, triangle: usize, expected: [[i8; 3]; 3]) {
    let corners = file.open().unwrap().triangles()[triangle].corners;
    let expected = expected.map(|corner| Vec3::from(corner.map(f32::from)));
    assert!(corners.iter().zip(expected).all(|(a, b)| a.abs_diff_eq(b, 1e-4)), "{corners:?}");
}

#[test]
fn a_model_that_its_rig_turns_lies_level() {
    let import = case("skin-upended.gltf");
    let [low, high] = import.bounds();
    assert_eq!(import.triangles().len(), 8);
    assert!(low.abs_diff_eq(vec3(-0.25, -0.25, -3.0), 1e-4), "{low}");
    assert!(high.abs_diff_eq(vec3(0.25, 0.5, 1.0), 1e-4), "{high}");
}

#[test]
fn a_vertex_goes_to_the_weighted_mean_of_its_joints_and_its_own_node_does_not_count() {
    // A joint with no weight need not exist, and weights need not add up to 1.
    let joints = [[0.0, 99.0, 0.0, 0.0], [1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0]];
    let mut file =
        rigged(joints, [[1.0, 0.0, 0.0, 0.0], [0.9, 0.0, 0.0, 0.0], [0.5, 0.5, 0.0, 0.0]]);
    let binds = [vec3(0.0, -1.0, 0.0), vec3(2.0, 2.0, 0.0)].map(Mat4::from_translation);
    let binds = file.accessor("MAT4", 16, bytemuck::cast_slice(&binds));
    let file = file.set("/skins/0/inverseBindMatrices", json!(binds));
    assert_corners(&file, 0, [[0, 9, 0], [-1, 13, 0], [-1, 11, 0]]);
}

#[test]
fn every_set_of_joints_counts_and_a_vertex_with_no_weight_stays_with_its_first() {
    let file = rigged([[0.0; 4]; 3], [[0.0; 4]; 3]).with("JOINTS_1", 4, &[1.0; 12]).with(
        "WEIGHTS_1",
        4,
        [[0.0; 4], [0.0, 0.0, 0.0, 1.0], [0.0; 4]].as_flattened(),
    );
    assert_corners(&file, 0, [[0, 10, 0], [1, 11, 0], [0, 11, 0]]);
}

#[test]
fn a_skeleton_that_is_left_out_of_the_scene_still_poses() {
    let file =
        on_the_first_joint().set("/scenes/0/nodes", json!([0])).set("/nodes/1/mesh", json!(0));
    assert_corners(&file, 0, [[0, 10, 0], [1, 10, 0], [0, 11, 0]]);
    assert_eq!(file.open().unwrap().triangles().len(), 1, "what hangs on it is not shown");
}

#[test]
fn a_mirrored_rig_keeps_its_front_outward() {
    let file = on_the_first_joint().set("/nodes/1/scale", json!([1, 1, -1]));
    assert_corners(&file, 0, [[0, 10, 0], [0, 11, 0], [1, 10, 0]]);
}

#[test]
fn what_has_no_joints_or_no_skin_goes_with_its_node() {
    let mut file = on_the_first_joint().set("/nodes/0/scale", json!([1, 1, 1]));
    let primitives = file.json["meshes"][0]["primitives"].as_array_mut().unwrap();
    primitives.push(json!({ "attributes": { "POSITION": 0 } }));
    assert_corners(
        &file.set("/nodes/0/translation", json!([50, 0, 0])),
        1,
        [[50, 0, 0], [51, 0, 0], [50, 1, 0]],
    );

    let both = on_the_first_joint().set("/nodes/2", json!({ "mesh": 0, "translation": [0, 0, 7] }));
    assert_corners(&both, 0, [[0, 10, 7], [1, 10, 7], [0, 11, 7]]);
    assert_corners(&both, 1, [[0, 10, 0], [1, 10, 0], [0, 11, 0]]);
}

#[test]
fn morph_targets_rest_at_the_nodes_weights_or_else_the_meshs_and_come_before_the_skin() {
    let mut file = rigged([[1.0; 4]; 3], [[1.0, 0.0, 0.0, 0.0]; 3]);
    let target = |moves: Vec3| json!({ "POSITION": file.accessor("VEC3", 3, bytemuck::cast_slice(&[moves; 3])) });
    let targets = Value::from_iter([4.0 * Vec3::X, Vec3::Z].map(target));
    let file = file.set("/meshes/0/primitives/0/targets", targets);
    assert_corners(&file, 0, [[1, 10, 0], [1, 11, 0], [0, 10, 0]]);
    let file = file.set("/meshes/0/weights", json!([0.5, 0]));
    assert_corners(&file, 0, [[1, 12, 0], [1, 13, 0], [0, 12, 0]]);
    let file = file.set("/nodes/0/weights", json!([0, -3]));
    assert_corners(&file, 0, [[1, 10, -3], [1, 11, -3], [0, 10, -3]]);
}

#[test]
fn a_damaged_rig_is_refused_by_name() {
    for (pointer, value, cause) in [
        ("/nodes/0/skin", json!(4), "skins[4] does not exist"),
        ("/skins/0/joints", json!([]), "skins[0] lacks a joint that its mesh uses"),
        ("/skins/0/joints", json!([9]), "skins[0] has a joint with no place"),
        ("/skins/0/inverseBindMatrices", json!(0), "accessors[0] has the wrong type"),
        ("/meshes/0/weights", json!(vec![1; 253]), "over 256 joints and morph targets"),
    ] {
        let message = on_the_first_joint().set(pointer, value).open().unwrap_err();
        assert!(message.contains("a.gltf: ") && message.contains(cause), "{message}");
    }
}
