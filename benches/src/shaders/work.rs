//! One frame's counts, weighed into cycles and bytes.

use serde::Serialize;
use sockeye_draw::Extent;
use sockeye_renderer::VertexCount;

use super::mali::Cost;

const PIXEL_BYTES: u64 = 4;
const POSITION_BYTES: u64 = 16;
/// A guess at a triangle's entries in the tiles' lists, whose format Arm does not publish.
const BINNED_TRIANGLE_BYTES: u64 = 16;
/// The programs whose one texture is the scene, which is counted with the attachments.
const SCALE_UPS: [&str; 2] = ["ScaleUp", "Dither"];

/// What one program shades in a frame.
#[derive(Clone, Copy, Serialize)]
pub struct ProgramWork {
    pub name: &'static str,
    #[serde(flatten)]
    pub cost: Cost,
    pub positions: u64,
    pub varyings: u64,
    pub fragments: u64,
}

impl ProgramWork {
    pub fn vertex_cycles(&self) -> u64 {
        let Cost { position_cycles, varying_cycles, .. } = self.cost;
        (position_cycles * self.positions as f64 + varying_cycles * self.varyings as f64) as u64
    }

    pub fn fragment_cycles(&self) -> u64 {
        (self.cost.fragment_cycles * self.fragments as f64) as u64
    }
}

/// An estimate of the bytes to and from memory, with no credit for compression.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Traffic {
    /// Indices, vertices and instances.
    vertex_fetch: u64,
    /// Positions, varyings and the tiles' lists, each written and then read.
    varyings: u64,
    /// The scene stored and read, and the screen stored. Depth never leaves the tile.
    attachments: u64,
    /// One new texel for each sample, which is what mip levels aim at.
    textures: u64,
}

impl Traffic {
    pub fn total(self) -> u64 {
        self.vertex_fetch + self.varyings + self.attachments + self.textures
    }
}

#[derive(Clone)]
pub struct FrameWork {
    pub programs: Vec<ProgramWork>,
    pub traffic: Traffic,
}

impl FrameWork {
    pub fn new(
        costs: &[(&'static str, Cost)],
        draws: &[VertexCount],
        fragments: &[(&str, u64)],
        [scene, screen]: [Extent; 2],
    ) -> Self {
        let bytes = |extent: Extent| PIXEL_BYTES * u64::from(extent.width * extent.height);
        let mut traffic =
            Traffic { attachments: 2 * bytes(scene) + bytes(screen), ..Traffic::default() };
        let weigh = |&(name, cost): &(&'static str, Cost)| {
            let shaded = fragments.iter().filter(|counted| counted.0 == name);
            let fragments = shaded.map(|counted| counted.1).sum();
            let mut work = ProgramWork { name, cost, positions: 0, varyings: 0, fragments };
            for draw in draws.iter().filter(|draw| draw.program == name) {
                work.positions += draw.positions;
                work.varyings += draw.varyings;
                traffic.vertex_fetch += draw.fetched_bytes;
                traffic.varyings += 2 * POSITION_BYTES * draw.positions
                    + 2 * cost.varying_bytes * draw.varyings
                    + 2 * BINNED_TRIANGLE_BYTES * draw.visible_triangles;
            }
            if !SCALE_UPS.contains(&name) {
                traffic.textures += PIXEL_BYTES * cost.texture_samples * fragments;
            }
            work
        };
        Self { programs: costs.iter().map(weigh).collect(), traffic }
    }

    pub fn vertex_cycles(&self) -> u64 {
        self.programs.iter().map(ProgramWork::vertex_cycles).sum()
    }

    pub fn fragment_cycles(&self) -> u64 {
        self.programs.iter().map(ProgramWork::fragment_cycles).sum()
    }

    pub fn total_cycles(&self) -> u64 {
        self.vertex_cycles() + self.fragment_cycles()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn traffic_counts_what_is_written_and_read_twice_and_the_scenes_texels_once() {
        let cost = Cost { varying_bytes: 10, texture_samples: 2, ..Cost::default() };
        let draw = VertexCount {
            program: "Solid",
            positions: 8,
            varyings: 4,
            visible_triangles: 2,
            fetched_bytes: 300,
        };
        let extents = [10, 20].map(|side| Extent { width: side, height: side });
        let (costs, fragments) =
            ([("Solid", cost), ("Dither", cost)], [("Solid", 50), ("Dither", 400)]);
        assert_eq!(
            FrameWork::new(&costs, &[draw], &fragments, extents).traffic,
            Traffic {
                vertex_fetch: 300,
                varyings: 256 + 80 + 64,
                attachments: 2400,
                textures: 400
            }
        );
    }
}
