//! How the mouse and the keys move the lab's camera.

use glam::{Vec2, Vec3};
use sockeye_app::{Key, Pointer};

use crate::world::Viewpoint;

/// The keys that act for as long as they are held, in pairs: less, then more.
const HELD: [Key; 6] = [Key::A, Key::D, Key::W, Key::S, Key::E, Key::Q];
const MOVE_M_S: f32 = 7.0;
/// The furthest that it looks from the salmon.
const MOST_SHIFT_M: f32 = 25.0;
const DISTANCE_M: (f32, f32) = (2.5, 40.0);
/// The distance is multiplied by this for each notch of the wheel.
const NOTCH: f32 = 0.88;
const NOTCHES_S: f32 = 8.0;
/// For a drag across the screen's short side.
const DRAG_RADIANS: f32 = 3.0;
/// Short of straight up or down, where the picture would turn over.
const MOST_TILT: f32 = 1.5;

#[derive(Debug, Default)]
pub(super) struct View {
    pub(super) point: Viewpoint,
    held: [bool; HELD.len()],
    /// What is dragging it, and where that last was.
    drag: Option<(Pointer, Vec2)>,
}

impl View {
    /// Returns whether `key` is one of its own.
    pub(super) fn hold(&mut self, key: Key, down: bool) -> bool {
        let which = HELD.iter().position(|&own| own == key);
        which.map(|which| self.held[which] = down).is_some()
    }

    pub(super) fn let_go(&mut self) {
        (self.held, self.drag) = Default::default();
    }

    pub(super) fn reset(&mut self) {
        let Viewpoint { centre, is_resting, .. } = self.point;
        self.point = Viewpoint { centre, is_resting, ..Viewpoint::default() };
    }

    pub(super) fn grab(&mut self, by: Pointer, at: Vec2) {
        if at.is_finite() {
            self.drag = Some((by, at));
        }
    }

    pub(super) fn is_dragged_by(&self, by: Pointer) -> bool {
        self.drag.is_some_and(|(pointer, _)| pointer == by)
    }

    /// `at` is in the screen's short sides.
    pub(super) fn drag_to(&mut self, at: Vec2) {
        let Some((_, last)) = self.drag.as_mut().filter(|_| at.is_finite()) else { return };
        let turned = DRAG_RADIANS * (at - std::mem::replace(last, at));
        self.point.turn = (self.point.turn - turned.x) % std::f32::consts::TAU;
        self.point.tilt = (self.point.tilt + turned.y).clamp(-MOST_TILT, MOST_TILT);
    }

    pub(super) fn end_drag(&mut self) {
        self.drag = None;
    }

    /// Nearer, for more than 0.
    pub(super) fn zoom(&mut self, notches: f32) {
        if notches.is_finite() {
            let distance_m = self.point.distance_m * NOTCH.powf(notches);
            self.point.distance_m = distance_m.clamp(DISTANCE_M.0, DISTANCE_M.1);
        }
    }

    /// W goes the way that it looks, so looking down takes it under the surface. It goes no deeper
    /// than `depth_m`, since from under the bed there is nothing to see.
    pub(super) fn advance(&mut self, step_s: f32, depth_m: f32) {
        let [right, back, out] =
            [0, 2, 4].map(|less| f32::from(self.held[less + 1]) - f32::from(self.held[less]));
        let moved_m = self.point.rotation() * Vec3::new(right, 0.0, back) * MOVE_M_S * step_s;
        self.point.shift_m = (self.point.shift_m + moved_m).clamp_length_max(MOST_SHIFT_M);
        self.zoom(-out * NOTCHES_S * step_s);
        self.point.shift_m.y += (-depth_m - self.point.offset_m().y).max(0.0);
    }
}
