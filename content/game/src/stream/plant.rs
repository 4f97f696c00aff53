//! Keeps the Breakout's rooms round the fish on the GPU, and has its rules built and freed by a worker.

use sockeye_art::RoomArt;
use sockeye_draw::Sphere;
use sockeye_jobs::Priority;
use sockeye_stages::Course;
use sockeye_stages::fish_farm::RoomId;

use super::Streamer;
use super::content::{Content, Key};
use super::shipment::Model;
use crate::breakout::Breakout;

/// What all the rooms use.
#[derive(Clone, Copy)]
pub(crate) struct Captives {
    pub(crate) salmon: (Model, Sphere),
    pub(crate) stock: (Model, Sphere),
    pub(crate) tread: Model,
    pub(crate) marker: Model,
}

/// Each list is in the order of the art's own.
#[derive(Clone, Copy)]
pub(crate) struct RoomModels<'a> {
    pub(crate) art: &'a RoomArt,
    pub(crate) water: Model,
    pub(crate) slices: &'a [Model],
    pub(crate) bodies: &'a [Model],
}

impl Streamer {
    /// Asks for all that `breakout` needs in this frame, and tells it whether it can go on. Call it
    /// before [`Self::update`].
    pub(crate) fn supply(&mut self, breakout: &mut Breakout, course: &Course) {
        if let Some(spent) = breakout.take_spent() {
            self.store.lane.discard(Content::Escape(spent));
        }
        let Some(attempt) = breakout.attempt() else { return };
        if breakout.escape().is_none() {
            match self.store.take(Key::Escape(attempt)) {
                Some(Content::Escape(escape)) => breakout.set_out(escape),
                _ => self.store.want(Key::Escape(attempt), course, Priority(0)),
            }
        }
        self.store.want(Key::Captives, course, Priority(0));
        let here = breakout.room();
        for room in breakout.rooms_near() {
            self.store.want(Key::Room(room), course, Priority(room.0.abs_diff(here.0).into()));
        }
        let mut in_view = breakout.rooms_near().filter(|room| room.0 <= here.0 + 1);
        let has_rooms = in_view.all(|room| self.room(room).is_some());
        breakout.is_supplied =
            has_rooms && self.captives().is_some() && breakout.escape().is_some();
    }

    pub(crate) fn captives(&self) -> Option<Captives> {
        let (content, &[salmon, stock, tread, marker]) = self.store.get(Key::Captives)? else {
            return None;
        };
        let bounds = |index| Some(content.mesh(index)?.bounds());
        Some(Captives { salmon: (salmon, bounds(0)?), stock: (stock, bounds(1)?), tread, marker })
    }

    pub(crate) fn room(&self, room: RoomId) -> Option<RoomModels<'_>> {
        let (Content::Room(art), &[water, ref rest @ ..]) = self.store.get(Key::Room(room))? else {
            return None;
        };
        let (slices, bodies) = rest.split_at(art.slices.len());
        Some(RoomModels { art, water, slices, bodies })
    }
}
