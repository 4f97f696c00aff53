//! The V of foam behind whatever cuts the surface.

use glam::{Quat, Vec3};
use sockeye_draw::{Flex, Instance, Rgba, Water};

/// How many times a second its froth streams through its whole pattern.
const STREAM_HZ: f64 = 1.3;
/// It lies from its point to the swell this far back.
const RESTS_M: f32 = 3.5;

/// The wake of a swimmer of `size` whose middle is over `level`, on the water's mean surface.
pub(super) fn wake(
    (level, velocity): (Vec3, Vec3),
    size: f32,
    strength: f32,
    seconds: f64,
    water: &Water,
) -> Option<Instance> {
    // The water's own slope is in the velocity, and a leap's is not wanted.
    let along = velocity.with_y(0.0).normalize_or(Vec3::NEG_Z);
    let along = along.with_y((velocity.y / velocity.length().max(1.0)).clamp(-0.08, 0.08));
    let afloat = |point: Vec3| point + Vec3::Y * water.swell_m(point);
    let tip = afloat(level + 0.85 * size * along);
    let heading = (tip - afloat(level - RESTS_M * along)).normalize_or(Vec3::NEG_Z);
    (strength > 0.02).then(|| Instance {
        rotation: Quat::look_to_rh(heading, Vec3::Y).inverse(),
        scale: Vec3::splat(size),
        tint: Rgba::WHITE.faded(strength),
        flex: Flex::new(0.0, (seconds * STREAM_HZ).fract() as f32, 0.0, 0.0),
        ..Instance::at(tip)
    })
}
