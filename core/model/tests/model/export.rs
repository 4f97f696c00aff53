//! What is written comes back, and an edit is noticed.

use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering};

use glam::Vec3;
use sockeye_draw::{Instance, Mesh, Rgba};
use sockeye_model::{Export, Import, Triangle};
use sockeye_procedural::{Facet, pack};

use crate::ball_glb;

const CORNERS: [Vec3; 3] = [Vec3::ZERO, Vec3::X, Vec3::Y];
const DARK: Rgba = Rgba::hex(0x010203);

fn triangle(glow: f32) -> Mesh {
    pack(&[Facet { glow, ..Facet::new(CORNERS, DARK) }])
}

#[test]
fn each_copy_comes_back_with_its_place_colour_and_glow() {
    let at = |z: f32| Instance::at(Vec3::Z * z);
    let export = Export::made_by(move |scene| {
        scene.add("plain", &triangle(0.0), [at(0.0), at(1.0)]);
        scene.add_instance(7, "lit", &triangle(1.0), at(2.0));
        scene.add("empty", &pack(&[]), [at(9.0)]);
        scene.add_instance(7, "lit", &triangle(1.0), at(3.0));
    });
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, export.glb().unwrap()).unwrap();
    let mut back = Import::open(file.path()).unwrap().triangles().to_vec();
    back.sort_by(|a, b| a.corners[0].z.total_cmp(&b.corners[0].z));
    let expected = [(0.0, 0.0), (1.0, 0.0), (2.0, 1.0), (3.0, 1.0)].map(|(z, glow)| Triangle {
        corners: CORNERS.map(|corner| corner.with_z(z)),
        colour: DARK,
        glow,
        is_two_sided: false,
    });
    assert_eq!(back, expected);
}

#[test]
fn the_checksum_tells_an_export_from_one_that_is_edited_or_cut() {
    let is_unedited = |bytes: &[u8]| Export::is_unedited(bytes).unwrap();
    let glb = ball_glb();
    assert!(is_unedited(&glb));
    for at in (0..glb.len()).step_by(7) {
        let mut edited = glb.clone();
        edited[at] ^= 1;
        assert!(!is_unedited(&edited) && !is_unedited(&glb[..at]), "{at}");
    }
}

#[test]
fn a_scene_that_changes_between_measuring_and_writing_is_refused() {
    let calls = AtomicUsize::new(0);
    let export = Export::made_by(move |scene| {
        let copies = 1 + calls.fetch_add(1, Ordering::Relaxed);
        scene.add("plain", &triangle(0.0), vec![Instance::at(Vec3::ZERO); copies]);
    });
    assert!(export.glb().unwrap_err().to_string().contains("the scene changed"));
}
