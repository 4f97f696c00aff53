//! Swims the descent with no GPU, and writes down where the camera and the chunks were.
//!
//! A frame is measured from a point that it does not name. That point is found from where its water
//! is drawn, which also proves that the plan's chunks are the game's, in the game's places.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, ensure};
use glam::DVec3;
use sockeye_art::{Models, StageAssets};
use sockeye_draw::{Frame, Layer, MeshId, Transfer};
use sockeye_game::Status;
use sockeye_peers::plan::{Cue, Plan, Tile};
use sockeye_peers::route::{self, Route, Side};
use sockeye_peers::swim::{Painter, QUALITY, Swim};
use sockeye_stages::{CHUNK_M, ChunkIndex, Course, LEAD_IN_M};

// The game's own window, and how far past the view it looks for scenery.
const BEHIND_M: f64 = 60.0;
const AHEAD_M: f64 = 320.0;
const OVERHANG_M: f64 = 20.0;

/// Keeps the bytes of every mesh that it is sent.
#[derive(Default)]
struct Collector(HashMap<MeshId, Vec<u8>>);

impl Painter for Collector {
    fn device(&self) -> String {
        String::new()
    }

    fn upload(&mut self, frame: &Frame) -> Result<()> {
        for (transfer, bytes) in frame.transfers.iter() {
            if let Transfer::MeshBytes(id) = transfer {
                self.0.entry(id).or_default().extend(bytes);
            }
        }
        Ok(())
    }

    fn draw(&mut self, frame: &Frame) -> Result<()> {
        self.upload(frame)
    }

    fn picture(&mut self) -> Result<Vec<u8>> {
        Ok(Vec::new())
    }
}

/// The two stages as one course, in the old one's coordinates.
struct Joined {
    courses: [Course; 2],
    /// The old stage's chunk that the new one's first takes the place of.
    boundary: ChunkIndex,
}

impl Joined {
    fn start(&self, side: Side) -> (DVec3, f64) {
        let [old, new] = &self.courses;
        let origin = |course: &Course, index| DVec3::from(course.chunk_origin(index));
        match side {
            Side::Old => (DVec3::ZERO, 0.0),
            Side::New => (
                origin(old, self.boundary) - origin(new, ChunkIndex::FIRST),
                self.boundary.start_m() + LEAD_IN_M,
            ),
        }
    }

    fn origin(&self, side: Side, index: ChunkIndex) -> DVec3 {
        let course = &self.courses[side as usize];
        let own = course.on_way(course.chunk_way(index)).chunk_origin(index);
        self.start(side).0 + DVec3::from(own)
    }

    /// The chunks that the game wants, and how far ahead each is. From the gate on, those include
    /// the new stage's first window.
    fn window(&self, along_m: f64, is_past_gate: bool) -> Vec<(Side, ChunkIndex, f64)> {
        let mut window = Vec::new();
        for side in Side::BOTH {
            let own_m = along_m - self.start(side).1;
            let first = ChunkIndex::at(own_m - BEHIND_M).max(ChunkIndex::FIRST).0;
            let last = ChunkIndex::at(own_m + AHEAD_M).0;
            let last = match (side, is_past_gate) {
                (Side::Old, false) => last,
                (Side::Old, true) => last.min(self.boundary.0 - 1),
                (Side::New, false) => continue,
                (Side::New, true) => last.max(ChunkIndex::FIRST.0 + (AHEAD_M / CHUNK_M) as i32 - 1),
            };
            window
                .extend((first..=last).map(ChunkIndex).map(|at| (side, at, at.start_m() - own_m)));
        }
        window
    }
}

pub fn plan(route: Route) -> Result<Plan> {
    let (mut meshes, mut frames) = (Collector::default(), Vec::<(Status, Frame)>::new());
    Swim::start(&route, &mut meshes)?.descend(&mut meshes, |swim, _, _| {
        frames.push((swim.game.status(), swim.frame.clone()));
        Ok(())
    })?;
    let along_m = |frame: usize| frames[frame].0.spot.along_m;
    let arrival = (1..frames.len()).find(|&frame| along_m(frame) < along_m(frame - 1) - CHUNK_M);
    let arrival = arrival.context("the salmon never reached the next stage")?;
    let boundary = ChunkIndex::at(along_m(arrival - 1) - LEAD_IN_M + CHUNK_M / 2.0);
    let joined = Joined { courses: route.courses()?, boundary };

    let kits = joined
        .courses
        .each_ref()
        .map(|course| StageAssets::build(course.stage(), &Models::default()));
    let props = kits.iter().flat_map(|kit| &kit.props).flat_map(|prop| &prop.levels);
    let mut scenery: HashSet<_> = props.map(|mesh| mesh.bytes().to_vec()).collect();
    let (mut waters, mut base) = (HashMap::new(), None);
    let water = [&frames[0], &frames[frames.len() - 1]].map(|(_, frame)| frame.water.deep.into());
    let (lead, descent) = Default::default();
    let mut plan = Plan { route, lead, descent, water, detail_reach: QUALITY.detail_reach() };
    for (number, (status, frame)) in frames.iter().enumerate() {
        let side = if number < arrival { Side::Old } else { Side::New };
        let (start, start_m) = joined.start(side);
        let window = joined.window(start_m + status.spot.along_m, status.descending);
        for &(side, index, _) in &window {
            waters.entry((side, index)).or_insert_with(|| {
                let chunk = route::chunk(&joined.courses[side as usize], index);
                scenery.extend([&chunk.land, &chunk.water].map(|mesh| mesh.bytes().to_vec()));
                chunk.water
            });
        }
        let planned = window
            .iter()
            .map(|&(side, index, _)| (waters[&(side, index)].bytes(), joined.origin(side, index)));
        let drawn = frame.draws().iter().filter(|draw| draw.layer == Layer::Water).map(|draw| {
            let place = frame.instances()[draw.instances.start as usize].position;
            (&meshes.0[&draw.mesh][..], place.as_dvec3())
        });
        let salmon = start + DVec3::from(joined.courses[side as usize].point(status.spot));
        let origin = origin(&Vec::from_iter(planned), &Vec::from_iter(drawn), salmon).context(
            "the game drew chunks that are not the route's, as when the autopilot finds a way shut",
        )?;

        let eye = origin + frame.camera.eye.as_dvec3();
        let base = *base.get_or_insert(origin);
        let air = &frame.atmosphere;
        let tile = |&(side, index, ahead_m): &(Side, ChunkIndex, f64)| Tile {
            side,
            index: index.0,
            origin: (joined.origin(side, index) - base).as_vec3().into(),
            is_near: ahead_m <= f64::from(air.view_m) + OVERHANG_M,
        };
        let shown = frame.draws().iter().filter(|draw| scenery.contains(&meshes.0[&draw.mesh]));
        let cues = if status.descending { &mut plan.descent } else { &mut plan.lead };
        cues.push(Cue {
            eye: (eye - base).as_vec3().into(),
            rotation: frame.camera.rotation.into(),
            fov_radians: 2.0 * frame.camera.tan_half_fov.y.atan(),
            view_m: air.view_m,
            horizon: air.horizon.into(),
            to_sun: air.to_sun.into(),
            sunlight: air.sunlight.into(),
            ambient: air.skylight.midpoint(air.groundlight).into(),
            tiles: window.iter().map(tile).collect(),
            triangles: shown.map(|draw| draw.triangles * draw.instances.len() as u32).sum(),
        });
    }
    ensure!(!plan.lead.is_empty(), "no frame was drawn before the gate");
    Ok(plan)
}

/// The point by the `salmon` from which every `drawn` mesh is where it was `planned` to be.
fn origin(planned: &[(&[u8], DVec3)], drawn: &[(&[u8], DVec3)], salmon: DVec3) -> Option<DVec3> {
    let first = drawn.first()?.1;
    let fits =
        |origin: &DVec3| drawn.iter().all(|&(mesh, at)| planned.contains(&(mesh, origin + at)));
    let is_near = |origin: &DVec3| origin.distance(salmon) < CHUNK_M / 2.0;
    planned.iter().map(|(_, place)| place - first).filter(is_near).find(fits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_must_have_the_planned_meshes_in_the_planned_places() {
        let at = |mesh: &'static [u8], z| (mesh, DVec3::Z * z);
        let planned = [at(b"a", 0.0), at(b"a", 40.0), at(b"a", 80.0), at(b"b", 120.0)];
        let found = |drawn: &[_]| origin(&planned, drawn, DVec3::Z * 50.0).map(|origin| origin.z);
        assert_eq!(found(&[at(b"a", -3.0), at(b"a", 37.0)]), Some(43.0));
        assert_eq!(found(&[at(b"a", -3.0), at(b"b", 37.0)]), None);
        assert_eq!(found(&[at(b"a", -3.0), at(b"a", 38.0)]), None);
    }

    #[test]
    fn the_camera_never_jumps_and_the_new_stage_takes_the_old_ones_place() {
        let plan = plan(Route { from: "big-blue".into(), to: "deadliest-catch".into() }).unwrap();
        let eyes = plan.lead.iter().chain(&plan.descent).map(|cue| glam::Vec3::from(cue.eye));
        assert!(Vec::from_iter(eyes).windows(2).all(|pair| pair[0].distance(pair[1]) < 3.0));
        let near =
            |cue: &Cue| HashSet::from_iter(cue.tiles.iter().filter(|t| t.is_near).map(|t| t.side));
        let sides: [HashSet<_>; 2] = [&plan.lead[0], plan.descent.last().unwrap()].map(near);
        assert!(sides[0] == [Side::Old].into() && sides[1].contains(&Side::New));
        assert!(plan.descent.iter().all(|cue| cue.triangles > 1000));
    }
}
