use std::ops::Range;

use crate::{Atmosphere, Camera, Instance, MeshId, Overlay, Retro, Transfers, Water};

/// The most mesh draws in a frame.
pub const MAX_DRAWS: usize = 256;
/// The most instances in a frame.
pub const MAX_INSTANCES: usize = 4096;
/// The scene is scaled up on a grid of this many cells a side, whose corners carry its sway.
pub const SCREEN_GRID: u32 = 12;
/// The globe is drawn on a polygon of this many sides, over a backing of as many.
pub const GLOBE_SIDES: u32 = 16;

/// How and when a mesh is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// Lit and solid.
    Opaque,
    /// Far scenery, behind all else in a depth range of its own. It is placed from the eye, 500 to
    /// 4,000 m out, does not sink, and fades into the haze toward its foot. It is left out under water.
    Skyline,
    /// Transparent, under the water.
    Submerged,
    /// The water's surface, whose front faces up. Its vertices' `flex` says how much of the swell they ride. From
    /// below it veils what stands on it, and hides the transparents over it.
    Water,
    /// A [`Wake`](crate::Wake) on the water, drawn on a level card that runs from -1 to 1 along X,
    /// and from the wake's point to 1 along Z. The tint's alpha is its strength, and the phase of
    /// the flex streams its froth. It is left out under water.
    Wake,
    /// Transparent, over the water.
    Airborne,
}

/// Some instances of one mesh.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draw {
    /// How it is drawn.
    pub layer: Layer,
    /// What is drawn. A mesh that has not wholly arrived is left out.
    pub mesh: MeshId,
    /// The triangles in one instance.
    pub triangles: u32,
    /// Its part of [`Frame::instances`].
    pub instances: Range<u32>,
}

/// What a frame asks of the GPU.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Load {
    /// Draw calls, the sky, the scale-up and the interface included.
    pub draws: u32,
    /// Triangles, likewise.
    pub triangles: u32,
    /// Those of them that are water, sky or skyline.
    pub backdrop_triangles: u32,
    /// Those of them that are the interface and the scale-up.
    pub overlay_triangles: u32,
    /// Transfers, instances and quads.
    pub upload_bytes: usize,
}

/// Everything needed to draw one picture. It is reused, and in ordinary use never allocates.
#[derive(Clone, Debug)]
pub struct Frame {
    /// Applied before anything is drawn.
    pub transfers: Transfers,
    /// Where the scene is seen from.
    pub camera: Camera,
    /// Sky, light and haze.
    pub atmosphere: Atmosphere,
    /// How the water looks.
    pub water: Water,
    /// The filter over the scene.
    pub retro: Retro,
    /// The interface.
    pub overlay: Overlay,
    draws: Vec<Draw>,
    instances: Vec<Instance>,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            transfers: Transfers::default(),
            camera: Camera::default(),
            atmosphere: Atmosphere { view_m: 200.0, ..Atmosphere::default() },
            water: Water::default(),
            retro: Retro::default(),
            overlay: Overlay::default(),
            draws: Vec::with_capacity(MAX_DRAWS),
            instances: Vec::with_capacity(MAX_INSTANCES),
        }
    }
}

impl Frame {
    /// Empties the picture. Transfers stay until they are accepted.
    pub fn clear(&mut self) {
        self.draws.clear();
        self.instances.clear();
        self.overlay.clear();
    }

    /// Draws `instances` of a mesh of `triangles` in one call; within a layer, in the order asked.
    /// Whatever is past [`MAX_DRAWS`] or [`MAX_INSTANCES`] is left out.
    pub fn draw(
        &mut self,
        layer: Layer,
        mesh: MeshId,
        triangles: u32,
        instances: impl IntoIterator<Item = Instance>,
    ) {
        if self.draws.len() == MAX_DRAWS || triangles == 0 {
            return;
        }
        let first = self.instances.len();
        self.instances.extend(instances.into_iter().take(MAX_INSTANCES - first));
        let instances = first as u32..self.instances.len() as u32;
        if !instances.is_empty() {
            self.draws.push(Draw { layer, mesh, triangles, instances });
        }
    }

    /// The draws, in the order asked.
    pub fn draws(&self) -> &[Draw] {
        &self.draws
    }

    /// The instances of all draws.
    pub fn instances(&self) -> &[Instance] {
        &self.instances
    }

    /// Whether the globe's night sky covers the scene, none of which is then drawn.
    pub fn is_scene_hidden(&self) -> bool {
        self.overlay.globe.is_some_and(|globe| globe.space >= 1.0)
    }

    /// Counts what this frame asks of the GPU.
    pub fn load(&self) -> Load {
        let quads = self.overlay.quads();
        let globe = self.overlay.globe;
        // In triangles: the scale-up, the interface, a postcard, the globe and its backing, its
        // night sky, and the dither's thresholds.
        let overlays = [
            2 * SCREEN_GRID * SCREEN_GRID,
            2 * quads.len() as u32,
            self.overlay.postcard.map_or(0, |_| 2),
            globe.map_or(0, |_| GLOBE_SIDES - 2),
            globe.map_or(0, |_| GLOBE_SIDES - 2),
            globe.is_some_and(|globe| globe.space > 0.0).into(),
            (self.retro.dither > 0.0).into(),
        ];
        let overlay_triangles = overlays.iter().sum();
        let mut load = Load {
            draws: 1 + overlays.iter().filter(|&&triangles| triangles > 0).count() as u32,
            // The sky is one triangle.
            triangles: 1 + overlay_triangles,
            backdrop_triangles: 1,
            overlay_triangles,
            upload_bytes: self.transfers.pending().bytes
                + size_of_val(self.instances())
                + size_of_val(quads),
        };
        if self.is_scene_hidden() {
            return Load {
                draws: load.draws - 1,
                triangles: overlay_triangles,
                backdrop_triangles: 0,
                ..load
            };
        }
        let under = self.water.immersion.is_under();
        let is_shown =
            |draw: &&Draw| !(under && matches!(draw.layer, Layer::Skyline | Layer::Wake));
        for draw in self.draws.iter().filter(is_shown) {
            load.draws += 1;
            let triangles = draw.triangles * draw.instances.len() as u32;
            load.triangles += triangles;
            if matches!(draw.layer, Layer::Water | Layer::Skyline) {
                load.backdrop_triangles += triangles;
            }
        }
        load
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec3;

    use super::*;
    use crate::MeshIds;

    #[test]
    fn counts_instances_and_stops_at_the_limit() {
        let mesh = MeshIds::default().take().unwrap();
        let here = Instance::at(Vec3::ZERO);
        let mut frame = Frame::default();
        frame.draw(Layer::Water, mesh, 10, [here; 3]);
        frame.draw(Layer::Opaque, mesh, 2, std::iter::repeat(here));
        frame.draw(Layer::Opaque, mesh, 2, [here]);
        let load = frame.load();
        assert_eq!(load.draws, 4);
        assert_eq!(load.backdrop_triangles, 31);
        assert_eq!(load.triangles, 31 + 288 + 2 * (MAX_INSTANCES as u32 - 3));
        assert_eq!(load.upload_bytes, MAX_INSTANCES * 48);
    }
}
