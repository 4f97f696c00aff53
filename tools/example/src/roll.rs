//! The rules: the ball, the clock and what it hits.

use glam::{FloatExt, Quat, Vec3};
use sockeye_app::{Control, HeldControls, Input, Key, PointerPhase};
use sockeye_draw::{Frame, Instance, Layer};
use sockeye_stream::Streamer;

use crate::valley::{self, HALF_WIDTH_M, ROW_M, Shape};

pub enum Hit {
    Gem,
    Rock,
}

#[derive(Default)]
pub struct Roll {
    pub along_m: f64,
    pub gems: u32,
    pub left_s: f32,
    /// Right of the valley's middle, and where the player is steering for.
    across_m: f32,
    aim_m: f32,
    speed_m_s: f32,
    keys: HeldControls,
    dragged_from_px: f32,
}

impl Roll {
    pub fn start(&mut self) {
        (self.gems, self.left_s, self.aim_m) = (0, 20.0, 0.0);
    }

    pub fn is_on(&self) -> bool {
        self.left_s > 0.0
    }

    /// A drag across the screen's short side goes twice across the valley.
    pub fn steer(&mut self, input: Input, short_side_px: f32) {
        self.keys.take(input);
        if let Input::Pointer { phase, at_px, .. } = input {
            let from_px = std::mem::replace(&mut self.dragged_from_px, at_px.x);
            if phase == PointerPhase::Move {
                self.aim_m += 4.0 * HALF_WIDTH_M * (at_px.x - from_px) / short_side_px;
            }
        }
    }

    pub fn advance(&mut self, step_s: f32) -> Option<Hit> {
        let held = |key| self.keys.level(Control::Key(key));
        self.aim_m += 22.0 * step_s * (held(Key::ArrowRight) - held(Key::ArrowLeft));
        self.aim_m = self.aim_m.clamp(-HALF_WIDTH_M, HALF_WIDTH_M);
        self.across_m = self.across_m.lerp(self.aim_m, 12.0 * step_s);
        // Each gem makes it faster, and the clock too, so that every roll comes to an end.
        let pace = 1.0 + self.gems as f32 / 50.0;
        self.speed_m_s = self.speed_m_s.lerp(20.0 * pace * f32::from(self.is_on()), 1.5 * step_s);
        self.left_s = (self.left_s - pace * pace * 0.6 * step_s).max(0.0);

        let before = valley::row_at(self.along_m);
        self.along_m += f64::from(self.speed_m_s * step_s);
        let row = Some(valley::row_at(self.along_m)).filter(|&row| row > before && self.is_on())?;
        let (gem_m, rock_m) = valley::lanes(row);
        if (self.across_m - gem_m).abs() < 1.8 {
            (self.gems, self.left_s) = (self.gems + 1, self.left_s + 1.0);
            Some(Hit::Gem)
        } else if (self.across_m - rock_m).abs() < 2.2 {
            (self.speed_m_s, self.left_s) = (4.0, self.left_s - 3.0);
            Some(Hit::Rock)
        } else {
            None
        }
    }

    /// The frame is measured from level with the ball, so that positions stay small for ever.
    pub fn position(&self) -> Vec3 {
        valley::point(self.along_m, self.across_m, self.along_m) + Vec3::Y
    }

    pub fn draw(&self, streamer: &Streamer, frame: &mut Frame) {
        valley::draw(streamer, self.along_m, frame);
        let rotation = Quat::from_rotation_x(-(0.5 * self.along_m % std::f64::consts::TAU) as f32);
        if let Some(ball) = streamer.get(Shape::Ball) {
            ball.draw(
                frame,
                Layer::Opaque,
                [Instance { rotation, ..Instance::at(self.position()) }],
            );
        }
        let ahead = (1..10).map(|rows| valley::row_at(self.along_m) + rows);
        let place = |row| valley::point(f64::from(row) * ROW_M, valley::lanes(row).0, self.along_m);
        let gems = ahead.map(|row| Instance::at(place(row) + 1.5 * Vec3::Y));
        if let Some(gem) = streamer.get(Shape::Gem) {
            gem.draw(frame, Layer::Custom(valley::SHIMMER), gems);
        }
    }
}
