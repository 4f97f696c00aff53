use bytemuck::{Pod, Zeroable};
use glam::{Quat, Vec3};

use crate::Rgba;

/// Bends a model, as a flag waves or a tree sways.
///
/// A vertex whose [`flex`](crate::Vertex::flex) is `w`, from 0 to 1, moves before the instance is
/// scaled: by `w² (curl + wave sin(phase - 3w))` along X, and by `w² arch` along Y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Flex([i8; 4]);

impl Flex {
    /// `wave_m`, `curl_m` and `arch_m` are held to a metre either way; `phase_turns` wraps.
    pub fn new(wave_m: f32, phase_turns: f32, curl_m: f32, arch_m: f32) -> Self {
        // As signed fractions, where a phase of 1 is half a turn.
        let phase = 2.0 * (phase_turns - phase_turns.round());
        Self([wave_m, phase, curl_m, arch_m].map(|part| (part.clamp(-1.0, 1.0) * 127.0) as i8))
    }
}

/// One placed copy of a mesh: flexed, scaled, rotated, then moved.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Instance {
    /// A unit quaternion.
    pub rotation: Quat,
    /// From the frame's origin.
    pub position: Vec3,
    /// Multiplies the vertices' colour and alpha.
    pub tint: Rgba,
    /// Positive on every axis.
    pub scale: Vec3,
    /// How it is bent.
    pub flex: Flex,
}

const _: () = assert!(size_of::<Instance>() == 48);

impl Instance {
    /// The mesh as it was made, moved to `position`.
    pub fn at(position: Vec3) -> Self {
        Self {
            rotation: Quat::IDENTITY,
            position,
            tint: Rgba::WHITE,
            scale: Vec3::ONE,
            flex: Flex::default(),
        }
    }
}
