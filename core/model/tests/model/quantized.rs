//! Positions as whole numbers, as gltfpack writes them.

use glam::Vec3;
use serde_json::json;
use sockeye_model::Import;

use crate::gltf_file::GltfFile;

#[test]
fn positions_of_every_integer_type_are_read_with_their_padding_and_scale() {
    let folder = tempfile::tempdir().unwrap();
    // glTF's number for the type, its bytes, its largest value, and the far end of its range.
    let types = [(5120, 1, 127, -127), (5121, 1, 255, 255)];
    let types = types.into_iter().chain([(5122, 2, 32_767, -32_767), (5123, 2, 65_535, 65_535)]);
    for (kind, bytes, largest, far) in types {
        let corners: [[i32; 3]; 3] = [[0, 0, 0], [far, 0, 0], [0, largest, 0]];
        // Each corner is padded to four numbers, with one that must not be read.
        let numbers = corners.into_iter().flat_map(|[x, y, z]| [x, y, z, 99]);
        let data = Vec::from_iter(numbers.flat_map(|n| n.to_le_bytes().into_iter().take(bytes)));
        for normalized in [false, true] {
            let scale = if normalized { 2.0 } else { 2.0 / largest as f32 };
            let file = GltfFile { bytes: data.clone(), ..GltfFile::triangle() }
                .set("/extensionsUsed", json!(["KHR_mesh_quantization"]))
                .set("/extensionsRequired", json!(["KHR_mesh_quantization"]))
                .set("/buffers/0/byteLength", json!(data.len()))
                .set("/bufferViews/0/byteLength", json!(data.len()))
                .set("/bufferViews/0/byteStride", json!(4 * bytes))
                .set("/accessors/0/componentType", json!(kind))
                .set("/accessors/0/normalized", json!(normalized))
                .set("/nodes/0/scale", json!([scale, scale, scale]));
            let read = Import::open(&file.save(folder.path(), "a.gltf")).unwrap().triangles()[0];
            let expected = [Vec3::ZERO, 2.0 * far.signum() as f32 * Vec3::X, 2.0 * Vec3::Y];
            for (read, expected) in read.corners.into_iter().zip(expected) {
                assert!(read.abs_diff_eq(expected, 1e-4), "{kind} {normalized}: {read}");
            }
        }
    }
}
