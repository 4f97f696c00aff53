//! Chunks meet edge for edge: within a stage, across a join, and round the endless chunk.

use std::collections::BTreeSet;

use glam::DVec3;
use sockeye_art::{Chunk, Detail, Models};
use sockeye_draw::Mesh;
use sockeye_stages::{ChunkIndex, Course, Direction, Entry, Seed};

use crate::sizes::assert_chunk_fits;
use crate::{build, courses, courses_after, every_way, name, origin, seasons, telling_chunks};

/// An edge's two ends: X, Y and Z in steps of the grid, then flex.
type Edge = [[i64; 4]; 2];

/// The edges of `mesh` that have a triangle on one side only, once it is moved by `shift`.
fn rim(mesh: &Mesh, shift: DVec3) -> BTreeSet<Edge> {
    let end = |index: u16| {
        let vertex = mesh.vertex(index);
        let steps = (mesh.point(vertex).as_dvec3() + shift) / f64::from(mesh.desc().unit_m);
        assert_eq!(steps, steps.round(), "a vertex is off the grid");
        steps.as_i64vec3().extend(vertex.flex.into()).to_array()
    };
    // Vertices that lead different triangles can be in one place, so each place gets one number.
    let ends: Vec<_> = (0..mesh.vertices().len() as u16).map(end).collect();
    let mut places = ends.clone();
    places.sort_unstable();
    let numbers: Vec<_> = ends.iter().map(|end| places.partition_point(|at| at < end)).collect();
    let mut sides = Vec::with_capacity(3 * mesh.triangles().len());
    for triangle in mesh.triangles() {
        let [a, b, c] = triangle.map(|index| numbers[usize::from(index)] as u32);
        let side = |(from, to): (u32, u32)| {
            (from.min(to) << 16 | from.max(to), (from as i32 - to as i32).signum())
        };
        sides.extend([(a, b), (b, c), (c, a)].map(side));
    }
    sides.sort_unstable_by_key(|side| side.0);
    let unmatched = |same: &[(u32, i32)]| {
        let [low, high] = [same[0].0 >> 16, same[0].0 & 0xffff].map(|at| places[at as usize]);
        let balance: i32 = same.iter().map(|side| side.1).sum();
        (balance != 0).then_some(if balance < 0 { [low, high] } else { [high, low] })
    };
    sides.chunk_by(|a, b| a.0 == b.0).filter_map(unmatched).collect()
}

/// Panics unless `far`, moved by `shift`, shares one unbroken line of edges with `near`, and that
/// line is as wide as the narrower of them.
fn assert_meet(near: &Mesh, far: &Mesh, shift: DVec3, what: &str) {
    let rims = [rim(near, DVec3::ZERO), rim(far, shift)];
    let shared: Vec<_> =
        rims[1].iter().filter(|&&[from, to]| rims[0].contains(&[to, from])).collect();
    assert!(!shared.is_empty(), "{what}: they share no edge");
    let starts: BTreeSet<_> = shared.iter().map(|edge| edge[0]).collect();
    let breaks = shared.iter().filter(|edge| !starts.contains(&edge[1])).count();
    assert_eq!(breaks, 1, "{what}: the seam has a crack");
    // Past either end of the seam both rims must turn away from it, and so part.
    let (left, right) = (shared[0][0], shared[shared.len() - 1][1]);
    for rim in &rims {
        for [from, to] in rim.iter().filter(|edge| edge.contains(&left) || edge.contains(&right)) {
            let is_seam = starts.contains(from) && (starts.contains(to) || *to == right)
                || starts.contains(to) && *from == right;
            assert!(is_seam || from[2] != to[2], "{what}: one runs on past the other");
        }
    }
}

pub fn assert_chunks_meet(near: &Chunk, far: &Chunk, shift: DVec3, what: &str) {
    assert_meet(&near.water, &far.water, shift, &format!("water of {what}"));
    match [near, far].map(|chunk| chunk.land.triangles().is_empty()) {
        [false, false] => assert_meet(&near.land, &far.land, shift, &format!("land of {what}")),
        [true, true] => {}
        // Land that meets a sea with no bottom must go down further than any water is clear.
        [near_is_bare, _] => {
            let land = if near_is_bare { &far.land } else { &near.land };
            let ends = land.vertices().map(|vertex| vertex.position[2]);
            let end = if near_is_bare { ends.max() } else { ends.min() };
            for vertex in land.vertices().filter(|v| Some(v.position[2]) == end) {
                assert!(land.point(vertex).y < -60.0, "{what}: the land's edge shows");
            }
        }
    }
}

/// Panics unless chunk `index` fits, and meets the next whichever of the two is the finer.
pub fn assert_neighbours_meet(course: &Course, index: ChunkIndex) {
    let (next, what) = (ChunkIndex(index.0 + 1), format!("{} at {index:?}", name(course)));
    let shift = origin(course, next) - origin(course, index);
    let both = |index| [Detail::Coarse, Detail::Fine].map(|detail| build(course, index, detail));
    let ([near_coarse, near_fine], [far_coarse, far_fine]) = (both(index), both(next));
    assert_chunk_fits(&near_fine, &what);
    assert_chunks_meet(&near_coarse, &far_fine, shift, &what);
    assert_chunks_meet(&near_fine, &far_coarse, shift, &what);
}

#[test]
fn neighbours_meet_on_every_way_at_any_mix_of_detail() {
    for course in every_way() {
        telling_chunks(&course).for_each(|index| assert_neighbours_meet(&course, index));
    }
}

#[test]
fn the_run_out_of_every_way_takes_a_join_anywhere() {
    for old in every_way() {
        let entry = Entry { from: old.stage().clone(), direction: old.direction(), way: old.way() };
        let new = Course::new(old.stage().clone(), Direction::Down, Seed(99), Some(entry));
        let lead_in = build(&new, ChunkIndex::FIRST, Detail::Fine);
        let first = ((old.length_m() + 120.0) / 40.0).ceil() as i32 - 1;
        for index in (first..=old.endless_chunk().0).map(ChunkIndex) {
            let last = build(&old, index, Detail::Coarse);
            assert_chunks_meet(&last, &lead_in, DVec3::NEG_Z * 40.0, &name(&old));
        }
    }
}

#[test]
#[ignore = "it tries every pair: tools/test --all runs it"]
fn every_stage_joins_on_to_every_other() {
    for old in courses() {
        let last = build(&old, old.endless_chunk(), Detail::Coarse);
        for new in courses_after(old.stage(), old.direction()) {
            let lead_in = [(-2, Detail::Coarse), (-1, Detail::Fine), (0, Detail::Coarse)]
                .map(|(at, detail)| build(&new, ChunkIndex(at), detail));
            assert_chunk_fits(&lead_in[1], &name(&new));
            assert_chunks_meet(&last, &lead_in[0], DVec3::NEG_Z * 40.0, &name(&new));
            for (at, pair) in (-2..).zip(lead_in.windows(2)) {
                let shift = origin(&new, ChunkIndex(at + 1)) - origin(&new, ChunkIndex(at));
                assert_chunks_meet(&pair[0], &pair[1], shift, &name(&new));
            }
        }
    }
}

#[test]
fn the_endless_chunk_tiles_with_itself() {
    for course in every_way() {
        let chunk = Chunk::build(&course, course.endless_chunk(), Detail::Fine, &Models::default());
        assert_chunks_meet(&chunk, &chunk, DVec3::NEG_Z * 40.0, &name(&course));
        assert!(!chunk.scenery.is_empty());
        for placement in &chunk.scenery {
            let is_within = (-50.0..=10.0).contains(&placement.bounds.centre.z);
            assert!(is_within, "{}: {placement:?} is in another tile", name(&course));
        }
    }
}

#[test]
fn a_chunk_depends_on_its_course_alone() {
    for (stage, direction) in seasons() {
        let build = |seed| {
            let course = Course::new(stage.clone(), direction, Seed(seed), None);
            Chunk::build(&course, ChunkIndex(9), Detail::Fine, &Models::default())
        };
        assert!(build(1) == build(1));
        assert!(build(1) != build(2));
    }
}
