//! Land, water, skyline and props: culled, given their detail, and sorted into instanced draws.

use arrayvec::ArrayVec;
use glam::Vec3;
use sockeye_art::{LOOP_S, MAX_PLACEMENTS, MAX_PROPS, Placement, Prop};
use sockeye_draw::{Frame, Instance, Layer, Mesh, Sphere, Water};
use sockeye_jobs::{FrameLane, Work};
use sockeye_stages::smoothstep;

use super::View;
use crate::run::Run;
use crate::stream::{KitModels, MOST_TILES, Streamer, tiles};

/// A batch is one level of one prop, of one of the two stages that can be in view.
const BATCHES_PER_KIT: usize = 2 * MAX_PROPS;
const BATCHES: usize = 2 * BATCHES_PER_KIT;
/// About how long one placement takes to cull and pose.
const PLACEMENT_NANOS: u32 = 20;
/// Scenery can overhang its chunk by this much.
const OVERHANG_M: f64 = 20.0;

/// A prop that is in view, and its batch.
type Seen = (usize, Instance);

/// One chunk's share of the culling.
struct Cull<'a> {
    placements: &'a [Placement],
    props: &'a [Prop],
    origin: Vec3,
    first_batch: usize,
    seen: &'a mut Vec<Seen>,
}

impl Cull<'_> {
    fn run(&mut self, view: &View, detail_reach: f32, [time_s, beats]: [f32; 2], water: &Water) {
        for placement in self.placements {
            let centre = placement.bounds.centre + self.origin;
            let Some(distance_m) = view.sees(Sphere { centre, ..placement.bounds }) else {
                continue;
            };
            let prop = usize::from(placement.prop);
            let far = distance_m > self.props[prop].far_from_m * detail_reach;
            let batch = self.first_batch + 2 * prop + usize::from(far);
            let mut instance = placement.instance(self.origin, time_s, water);
            instance.scale *= placement.throb(beats);
            self.seen.push((batch, instance));
        }
    }
}

pub(super) struct Scenery {
    /// How many times further out props keep their detail.
    pub(super) detail_reach: f32,
    seen: [Vec<Seen>; MOST_TILES],
    sorted: Vec<Instance>,
}

impl Scenery {
    pub(super) fn new() -> Self {
        Self {
            detail_reach: 1.0,
            seen: std::array::from_fn(|_| Vec::with_capacity(MAX_PLACEMENTS)),
            sorted: vec![Instance::at(Vec3::ZERO); MOST_TILES * MAX_PLACEMENTS],
        }
    }

    pub(super) fn draw(
        &mut self,
        run: &Run,
        streamer: &Streamer,
        view: &View,
        lane: &mut FrameLane,
        frame: &mut Frame,
    ) {
        let here = run.here().segment.id;
        let kits =
            [Some(here), run.joined().map(|next| next.segment.id)].map(|id| streamer.kit(id?));
        self.seen.iter_mut().for_each(Vec::clear);
        let mut culls = ArrayVec::<_, MOST_TILES>::new();
        let in_view = tiles(run, f64::from(view.atmosphere.view_m) + OVERHANG_M);
        for (tile, seen) in in_view.zip(&mut self.seen) {
            let Some(models) = streamer.chunk(tile.placed.segment, tile.index) else { continue };
            let origin = view.local(tile.origin());
            let if_seen = |mesh: &Mesh| {
                let bounds = Sphere { centre: mesh.bounds().centre + origin, ..mesh.bounds() };
                view.frustum.sees(bounds).map(|_| Instance::at(origin))
            };
            models.land.draw(frame, Layer::Opaque, if_seen(&models.chunk.land));
            models.water.draw(frame, Layer::Water, if_seen(&models.chunk.water));

            let side = usize::from(tile.placed.segment.id != here);
            if let Some(KitModels { props, .. }) = kits[side] {
                let (placements, first_batch) = (&models.chunk.scenery, side * BATCHES_PER_KIT);
                culls.push(Cull { placements, props, origin, first_batch, seen });
            }
        }

        let placements: usize = culls.iter().map(|cull| cull.placements.len()).sum();
        let time_s = (run.now().0.as_secs_f64() % f64::from(LOOP_S)) as f32;
        let tempo = run.here().segment.course().stage().tempo();
        let beats = tempo.beats(run.now().since(run.here().starts)).fract() as f32;
        let (detail_reach, water) = (self.detail_reach, &frame.water);
        lane.for_each(&mut culls, Work::nanos(placements as u32 * PLACEMENT_NANOS), |cull| {
            cull.run(view, detail_reach, [time_s, beats], water);
        });
        drop(culls);

        self.draw_props(kits, frame);
        draw_skylines(kits, run.approach(), frame);
    }

    /// A counting sort, which keeps each batch in order from near to far.
    fn draw_props(&mut self, kits: [Option<KitModels>; 2], frame: &mut Frame) {
        let mut starts = [0; BATCHES + 1];
        self.seen.iter().flatten().for_each(|&(batch, _)| starts[batch + 1] += 1);
        (0..BATCHES).for_each(|batch| starts[batch + 1] += starts[batch]);
        let mut ends = starts;
        for &(batch, instance) in self.seen.iter().flatten() {
            self.sorted[ends[batch]] = instance;
            ends[batch] += 1;
        }
        for (side, kit) in kits.iter().enumerate() {
            let models = kit.iter().flat_map(|kit| kit.prop_levels);
            for (batch, model) in (side * BATCHES_PER_KIT..).zip(models) {
                let instances = &self.sorted[starts[batch]..ends[batch]];
                model.draw(frame, Layer::Opaque, instances.iter().copied());
            }
        }
    }
}

/// On the way to a join, the old skyline settles into the haze and the new one rises out of it.
fn draw_skylines(kits: [Option<KitModels>; 2], approach: f32, frame: &mut Frame) {
    let heights =
        [1.0 - smoothstep(0.0, 0.6, approach.into()), smoothstep(0.4, 1.0, approach.into())];
    for (kit, height) in kits.into_iter().zip(heights) {
        if let Some(kit) = kit.filter(|_| height > 0.001) {
            let scale = Vec3::new(1.0, height as f32, 1.0);
            kit.skyline.draw(
                frame,
                Layer::Skyline,
                [Instance { scale, ..Instance::at(Vec3::ZERO) }],
            );
        }
    }
}
