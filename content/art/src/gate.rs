//! The finish: a half ring with the stage's name over the top.

use std::f32::consts::PI;

use glam::{Quat, Vec3, vec3};
use sockeye_draw::{Mesh, Rgba};
use sockeye_stages::Stage;

use crate::Headroom;
use crate::model::Model;
use crate::pieces::Capitals;

const CREAM: Rgba = Rgba::hex(0xfff4d6);
const RED: Rgba = Rgba::hex(0xdc3226);
const NAVY: Rgba = Rgba::hex(0x1b2f5e);
const SEGMENTS: usize = 36;
/// A wider course gets a flattened ring, whose name stays in a landscape picture.
const MAX_RISE_M: f32 = 19.0;
/// Clear of the camera at the top of a leap from a ramp.
const MIN_RISE_M: f32 = Headroom::OPEN_M + 1.0;
/// A more intricate name gets flat, coarser letters, or it would outweigh all of the stage's props.
const MOST_FINE_EDGES: usize = 1000;

/// The inner edge of the ring.
struct Arch {
    half_span_m: f32,
    rise_m: f32,
}

impl Arch {
    /// The point `out_m` outside it, at `angle` from its right foot.
    fn point(&self, angle: f32, out_m: f32, z: f32) -> Vec3 {
        let (sine, cosine) = libm::sincosf(angle);
        vec3(self.half_span_m * cosine, self.rise_m * sine, z) + self.outward(angle) * out_m
    }

    fn outward(&self, angle: f32) -> Vec3 {
        let (sine, cosine) = libm::sincosf(angle);
        vec3(self.rise_m * cosine, self.half_span_m * sine, 0.0).normalize()
    }

    /// The angle reached by going `right_m` from the top, `out_m` outside it.
    fn angle_at(&self, right_m: f32, out_m: f32) -> f32 {
        const STEPS: usize = 16;
        (0..STEPS).fold(PI / 2.0, |angle, _| {
            let metres =
                self.point(angle + 0.01, out_m, 0.0) - self.point(angle - 0.01, out_m, 0.0);
            angle - right_m / STEPS as f32 * 0.02 / metres.length()
        })
    }
}

pub(crate) fn gate(stage: &Stage) -> Mesh {
    // Wide enough that the camera over a jump at the course's edge passes under it.
    let half_span_m = 0.6 * stage.course.width_m.get() + 2.5;
    let arch = Arch { half_span_m, rise_m: half_span_m.clamp(MIN_RISE_M, MAX_RISE_M) };
    let thickness_m = 0.9 + 0.02 * half_span_m;
    let mut model = Model::new();
    let section = |angle: f32| {
        let corners = [(0.0, 0.5), (1.0, 0.5), (1.0, -0.5), (0.0, -0.5)];
        corners.map(|(out, z)| arch.point(angle, out * thickness_m, z * thickness_m)).to_vec()
    };
    for segment in 0..SEGMENTS {
        let ends = [segment, segment + 1].map(|end| section(PI * end as f32 / SEGMENTS as f32));
        model.paint(if segment % 2 == 0 { RED } else { CREAM }).glow(0.6).loft(&ends);
    }
    model.mirrored(|model| {
        let foot = vec3(half_span_m + thickness_m / 2.0, 0.0, 0.0);
        let outline = [(1.0, -20.0), (1.0, 0.8), (0.7, 1.2), (0.0, 1.2)];
        model.placed(foot, Quat::IDENTITY, thickness_m, |model| {
            model.paint(NAVY).glow(0.4).lathe(&outline, 8);
        });
    });
    sign(&mut model, &arch, thickness_m, stage.name.as_str());
    model.mesh()
}

/// Capitals that stand proud of a dark board, so that they read against any sky.
fn sign(model: &mut Model, arch: &Arch, base_m: f32, name: &str) {
    let mut capitals = Capitals::of(name, 0.02);
    let is_intricate = capitals.edges() > MOST_FINE_EDGES;
    if is_intricate {
        capitals.snap(0.04);
    }
    let width_em = capitals.width_em();
    let room_m = (2.6 * arch.half_span_m).min(60.0);
    let em_m = (room_m / width_em.max(1.0)).min(0.55 * arch.rise_m);
    let baseline_m = base_m + 0.2 * em_m;

    let half_board_m = (width_em / 2.0 + 0.3) * em_m;
    let board: Vec<_> = (-8..=8)
        .map(|step| {
            let angle = arch.angle_at(-half_board_m * step as f32 / 8.0, baseline_m);
            let top_m = baseline_m + 0.92 * em_m;
            let corners = [(base_m, 0.0), (top_m, 0.0), (top_m, -0.4), (base_m, -0.4)];
            corners.map(|(out_m, z)| arch.point(angle, out_m, z)).to_vec()
        })
        .collect();
    model.paint(NAVY).glow(0.8).closed_loft(&board);

    for (middle_em, letter) in capitals.letters() {
        let angle = arch.angle_at(middle_em * em_m, baseline_m);
        let lean = Quat::from_rotation_arc(Vec3::Y, arch.outward(angle));
        model.placed(arch.point(angle, baseline_m, 0.0), lean, em_m, |model| {
            model.paint(CREAM).glow(1.0).letter_face(letter);
            if !is_intricate {
                model.paint(Rgba::hex(0xe89a1c)).glow(0.6).letter_sides(letter);
            }
        });
    }
}
