//! Keeps the water round the salmon on the GPU, and has the next stage ready in time.
//!
//! Each frame says afresh what it wants; the [`Store`] orders what is new and retires the rest.

mod content;
mod plant;
mod resident;
mod shipment;
mod store;
mod window;

use std::io;

use sockeye_art::{Detail, Set};
use sockeye_draw::{STAGING_BYTES, Transfers};
use sockeye_jobs::{JobError, Priority};
use sockeye_profile::zone;
use sockeye_stages::{CHUNK_M, ChunkIndex};
use sockeye_storage::Notice;

use self::content::{Content, Key};
pub(crate) use self::plant::{Captives, RoomModels};
pub(crate) use self::resident::{CommonModels, Figure, Figures, KitModels, SetModels};
use self::shipment::Allowance;
pub(crate) use self::shipment::Model;
use self::store::Store;
pub(crate) use self::window::{MOST_TILES, behind_m, tiles};
use crate::lab::Waters;
use crate::run::{Run, Segment};
use crate::{Coverage, Phase, Setup, Streaming};

/// A frame's share in play: enough for a new stage's first window in a quarter of a second.
const IN_PLAY: Allowance = Allowance { bytes: 64 * 1024, meshes: 8 };
const LOADING: Allowance = Allowance { bytes: STAGING_BYTES, meshes: 32 };
const IN_ONE_GO: Allowance = Allowance { bytes: usize::MAX, meshes: usize::MAX };

/// Chunks are ordered from this far ahead: two seconds before the longest view reaches them.
const AHEAD_M: f64 = 320.0;
/// If one is still not there by here, a coarse stand-in is ordered.
const STAND_IN_M: f64 = 280.0;
/// The chunks of the next stage that must be there before it is joined on.
const FIRST_WINDOW: i32 = (AHEAD_M / CHUNK_M) as i32;
/// A stand-in goes before any fine chunk that is less than this much nearer.
const STAND_IN_LEAD_M: f64 = 4.0 * CHUNK_M;
/// On the inside of a bend, a chunk's edge is up to this much nearer than its middle.
const BEND_SLACK_M: f64 = 12.0;

/// How far the streaming has got ahead of the salmon.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reach {
    /// To the nearest chunk that is missing.
    pub(crate) any_m: f32,
    /// To the nearest that is missing or coarse.
    fine_m: f32,
}

impl Reach {
    pub(crate) fn coverage(self, view_m: f32) -> Coverage {
        if self.any_m < view_m {
            Coverage::Missing
        } else if self.fine_m < view_m {
            Coverage::Coarse
        } else {
            Coverage::Whole
        }
    }
}

pub(crate) struct Streamer {
    store: Store,
    streaming: Streaming,
    /// Whether the first picture has been drawn.
    has_begun: bool,
}

impl Streamer {
    pub(crate) fn new(setup: &Setup) -> io::Result<Self> {
        Ok(Self { store: Store::new(setup)?, streaming: setup.streaming, has_begun: false })
    }

    /// One frame's streaming. It never waits, unless it is set to block.
    pub(crate) fn update(
        &mut self,
        run: &Run,
        waters: &Waters,
        set: Option<Set>,
        loading: bool,
        transfers: &mut Transfers,
    ) -> Result<(), JobError> {
        zone!("stream");
        self.store.collect()?;
        let preset = |segment: &Segment| (segment.id, waters.layer(segment.course().stage()));
        self.store.presets = [Some(run.here().segment), run.next()].map(|it| it.map(preset));
        self.store.want(Key::Common, run.here().segment.course(), Priority(0));
        self.has_begun |= !loading;
        self.want_cast(run, set);
        let mut allowance = match self.streaming {
            Streaming::Chunked => {
                self.want_window(run);
                if loading { LOADING } else { IN_PLAY }
            }
            Streaming::Blocking => {
                self.want_whole_stages(run);
                IN_ONE_GO
            }
        };
        // What the renderer has not yet taken counts against this frame too.
        let pending = transfers.pending();
        allowance.bytes = allowance.bytes.saturating_sub(pending.bytes);
        allowance.meshes = allowance.meshes.saturating_sub(pending.transfers);
        self.store.ship(transfers, allowance);
        Ok(())
    }

    /// Whether `segment` can be joined on.
    pub(crate) fn is_ready(&self, segment: &Segment) -> bool {
        self.kit(segment.id).and(self.store.get(Key::Bodies(segment.id))).is_some()
            && first_window().all(|index| self.chunk(segment, index).is_some())
    }

    pub(crate) fn reach(&self, run: &Run) -> Reach {
        let mut reach = Reach { any_m: f32::INFINITY, fine_m: f32::INFINITY };
        for tile in tiles(run, AHEAD_M) {
            let edge_m = (tile.ahead_m - BEND_SLACK_M).max(0.0) as f32;
            let detail = self.chunk(tile.placed.segment, tile.index).map(|chunk| chunk.detail);
            if detail.is_none() {
                reach.any_m = reach.any_m.min(edge_m);
            }
            if detail != Some(Detail::Fine) {
                reach.fine_m = reach.fine_m.min(edge_m);
            }
        }
        reach
    }

    /// What to tell the player, if a model of theirs is refused on this stage.
    pub(crate) fn refusal(&self, run: &Run) -> Option<&Notice> {
        match self.store.get(Key::Verdict(run.here().segment.id))? {
            (Content::Verdict(refusal), _) => refusal.as_deref(),
            _ => None,
        }
    }

    /// Whether anything of a segment before `here` is still held.
    pub(crate) fn holds_older_than(&self, here: &Segment) -> bool {
        self.store.held().any(|(key, _)| key.segment().is_some_and(|id| id < here.id))
    }

    pub(crate) fn has_all_content(&self) -> bool {
        self.has_begun && self.store.held().all(|(_, whole)| whole)
    }

    pub(crate) fn resident_chunks(&self) -> usize {
        self.store.held().filter(|&(key, whole)| whole && matches!(key, Key::Chunk(..))).count()
    }

    pub(crate) fn queue_depth(&self) -> usize {
        self.store.lane.in_flight()
    }

    pub(crate) fn forget_device(&mut self) {
        self.store.forget_device();
    }

    /// Sets the workers going on what this frame ordered.
    pub(crate) fn flush(&mut self) {
        self.store.lane.flush();
    }

    pub(crate) fn settle(&mut self) {
        self.store.lane.settle();
    }

    pub(crate) fn hold(&mut self, held: bool) {
        self.store.lane.hold(held);
    }

    fn want_cast(&mut self, run: &Run, set: Option<Set>) {
        let here = run.here().segment;
        self.store.want(Key::Bodies(here.id), here.course(), Priority(0));
        if let Some(next) = run.next() {
            self.store.want(Key::Bodies(next.id), next.course(), due(run, 0.0));
        }
        // A stage can be swum without these, so all its water goes first.
        let extras = [Key::Menagerie, Key::Verdict(here.id)].into_iter().filter(|_| self.has_begun);
        for key in extras.chain(set.map(Key::Set)) {
            self.store.want(key, here.course(), Priority(u32::MAX));
        }
    }

    fn want_window(&mut self, run: &Run) {
        let due = |ahead_m| due(run, ahead_m);
        let here = run.here().segment;
        self.store.want(Key::Kit(here.id), here.course(), due(-AHEAD_M));
        if let Some(next) = run.next() {
            self.store.want(Key::Kit(next.id), next.course(), due(0.0));
        }
        let mut want = |segment: &Segment, index, ahead_m: f64, stand_in: bool| {
            let key = |detail| window::key(segment, index, detail);
            if stand_in && self.store.get(key(Detail::Fine)).is_none() {
                self.store.want(
                    key(Detail::Coarse),
                    segment.course(),
                    due(ahead_m - STAND_IN_LEAD_M),
                );
            }
            self.store.want(key(Detail::Fine), segment.course(), due(ahead_m));
        };
        if let Some(next) = run.next() {
            for index in first_window() {
                want(next, index, AHEAD_M + index.start_m(), true);
            }
        }
        for tile in tiles(run, AHEAD_M) {
            want(tile.placed.segment, tile.index, tile.ahead_m, tile.ahead_m < STAND_IN_M);
        }
    }

    fn want_whole_stages(&mut self, run: &Run) {
        let next = run.next().filter(|_| run.phase() == Phase::Travel);
        for segment in std::iter::once(run.here().segment).chain(next) {
            let course = segment.course();
            self.store.want(Key::Kit(segment.id), course, Priority(0));
            for index in (ChunkIndex::FIRST.0..=course.endless_chunk().0).map(ChunkIndex) {
                self.store.want(window::key(segment, index, Detail::Fine), course, Priority(0));
            }
        }
    }
}

/// A job keeps the priority that it was ordered with, so that must not be measured from the salmon,
/// which moves on: it is how far into the run the content is needed.
fn due(run: &Run, ahead_m: f64) -> Priority {
    Priority((run.swum_m() + ahead_m + 2.0 * AHEAD_M) as u32)
}

fn first_window() -> impl Iterator<Item = ChunkIndex> {
    (0..FIRST_WINDOW).map(|count| ChunkIndex(ChunkIndex::FIRST.0 + count))
}
