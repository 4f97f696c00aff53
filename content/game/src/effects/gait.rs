//! How each creature moves its body.

use std::f32::consts::TAU;

use glam::{Quat, Vec3};
use sockeye_art::Creature;
use sockeye_draw::{Flex, Instance};
use sockeye_flock::{LANES, Vec3x4, sqrt, transposed};

/// What one stroke does.
#[derive(Clone, Copy)]
enum Stroke {
    /// A wave runs down the body, and swings the tail this far.
    Wag(f32),
    /// Flukes, flippers or wings go this far up and down.
    Row(f32),
    /// A bell squeezes, and its tentacles trail.
    Pulse,
    /// It rocks where it is.
    Rock,
}

/// Its stroke, and how many it makes in a second at its ease.
fn gait(creature: Creature) -> (Stroke, f64) {
    use Creature::*;
    match creature {
        Egg | Bear => (Stroke::Rock, 0.4),
        Alevin | Fry | Parr => (Stroke::Wag(0.22), 2.2),
        Sardine => (Stroke::Wag(0.12), 2.6),
        Smolt | Trout | GoldenTrout => (Stroke::Wag(0.24), 1.6),
        Adult | OceanAdult | Migrant | Spawner | FemaleSpawner => (Stroke::Wag(0.28), 1.2),
        Bluefin => (Stroke::Wag(0.26), 2.0),
        Shark | Sturgeon => (Stroke::Wag(0.45), 0.7),
        Krill => (Stroke::Row(0.12), 2.0),
        Leatherback => (Stroke::Row(0.75), 0.45),
        Humpback => (Stroke::Row(1.0), 0.3),
        Eagle => (Stroke::Row(0.7), 0.7),
        SeaNettle | Jellyfish => (Stroke::Pulse, 0.5),
    }
}

/// `creature` about the origin, `seconds` into moving at its ease.
pub(crate) fn moving(creature: Creature, seconds: f64) -> Instance {
    let (stroke, hz) = gait(creature);
    let turns = (seconds * hz).fract() as f32;
    let (sine, cosine) = (TAU * turns).sin_cos();
    let still = Instance::at(Vec3::ZERO);
    match stroke {
        Stroke::Wag(swing_m) => Instance {
            rotation: Quat::from_rotation_y(0.04 * sine),
            flex: Flex::new(swing_m, turns, 0.0, 0.0),
            ..still
        },
        Stroke::Row(swing_m) => Instance {
            rotation: Quat::from_rotation_x(0.04 * cosine),
            flex: Flex::new(0.0, 0.0, 0.0, swing_m * sine),
            ..still
        },
        Stroke::Pulse => Instance {
            scale: Vec3::ONE + 0.07 * sine * Vec3::new(1.0, -1.0, 1.0),
            flex: Flex::new(0.25, turns, 0.0, 0.15 * cosine),
            ..still
        },
        Stroke::Rock => Instance {
            rotation: Quat::from_rotation_z(0.05 * sine),
            flex: Flex::new(0.0, 0.0, 0.0, 0.4 * cosine),
            ..still
        },
    }
}

/// The same, at `position` and `size`, with its head toward `heading`.
pub(crate) fn swimming(
    creature: Creature,
    seconds: f64,
    position: Vec3,
    heading: Vec3,
    size: f32,
) -> Instance {
    let body = moving(creature, seconds);
    Instance {
        position,
        rotation: facing(heading) * body.rotation,
        scale: body.scale * size,
        ..body
    }
}

/// The turn that takes -Z to `heading` with no roll. The half-angle forms need no trigonometry.
pub(crate) fn facing(heading: Vec3) -> Quat {
    let (level, length) = (heading.with_y(0.0).length().max(1e-6), heading.length().max(1e-6));
    // Dead astern, either way round will do.
    let yaw = Quat::from_xyzw(0.0, 1e-4 - heading.x, 0.0, level - heading.z);
    (yaw * Quat::from_xyzw(heading.y, 0.0, 0.0, length + level)).normalize()
}

/// The same for four headings at once.
#[inline]
pub(crate) fn facings(heading: Vec3x4) -> [Quat; LANES] {
    let Vec3x4 { x, y, z } = heading;
    let [level, length] = [x * x + z * z, heading.dot(heading)].map(|it| sqrt(it + 1e-12));
    let (yaw, pitch) = ([1e-4 - x, level - z], [y, length + level]);
    let [x, y, z, w] =
        [yaw[1] * pitch[0], yaw[0] * pitch[1], -yaw[0] * pitch[0], yaw[1] * pitch[1]];
    let unit = sqrt(x * x + y * y + z * z + w * w + 1e-30).recip();
    transposed(x * unit, y * unit, z * unit, w * unit).map(Quat::from_vec4)
}

#[cfg(test)]
mod tests {
    use glam::vec3;

    use super::*;

    #[test]
    fn four_at_once_face_as_one_does() {
        for heading in [Vec3::NEG_Z, Vec3::Z, vec3(3.0, -2.0, 1.0), vec3(-0.2, 0.9, -1.0)] {
            assert!(
                facings(Vec3x4::splat(heading))[2].abs_diff_eq(facing(heading), 1e-4),
                "{heading}"
            );
        }
    }

    #[test]
    fn faces_any_way_and_stays_upright() {
        for heading in [Vec3::NEG_Z, Vec3::Z, Vec3::X, vec3(-3.0, 9.0, 2.0), vec3(0.1, -0.2, -0.1)]
        {
            let turn = facing(heading);
            assert!((turn * Vec3::NEG_Z).distance(heading.normalize()) < 2e-3, "{heading}");
            assert!((turn * Vec3::X).y.abs() < 1e-4 && (turn * Vec3::Y).y > 0.0, "{heading}");
        }
    }
}
