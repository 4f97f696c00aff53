//! The interface, drawn sharp over the scaled-up scene. Positions are in pixels from the top left
//! of the screen as the player holds it.

use std::ops::Range;

use bytemuck::{NoUninit, Pod, Zeroable};
use glam::Vec2;

use crate::parameters::Parameters;
use crate::{Geometry, Material, Rgba};

/// The most quads in a frame.
pub const MAX_QUADS: usize = 2048;
/// The most quads in a frame that have one of the game's own materials.
pub const MAX_CUSTOM_QUADS: usize = 256;
/// The most strips, and runs of such quads, in a frame.
pub const MAX_OVERLAY_DRAWS: usize = 32;

/// A glyph, a panel or a stroke: a rectangle cut out by [`Texture::GLYPHS`](crate::Texture::GLYPHS).
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Quad {
    /// Its middle.
    pub centre: Vec2,
    /// Half its width and height.
    pub half_size: Vec2,
    /// A unit vector along its width; X when it is upright.
    pub axis: Vec2,
    /// The left, top, right and bottom of its shape in the texture, in texels, or [`Self::SOLID`].
    pub texels: [u16; 4],
    /// Its colour.
    pub colour: Rgba,
}

const _: () = assert!(size_of::<Quad>() == 36);

impl Quad {
    /// In place of texels: the whole rectangle is filled.
    pub const SOLID: [u16; 4] = [0; 4];
}

/// A draw with one of the game's own materials, and no mesh.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OverlayDraw {
    /// How it is drawn.
    pub material: Material,
    /// Whether it was asked for as a strip or as quads.
    pub geometry: Geometry,
    /// The triangles in one instance.
    pub triangles: u32,
    /// A strip has one. For quads, it is their part of [`Overlay::custom_quads`].
    pub instances: Range<u32>,
}

/// Everything that is placed on the screen and not in the world.
#[derive(Clone, Debug)]
pub struct Overlay {
    quads: Vec<Quad>,
    custom_quads: Vec<Quad>,
    draws: Vec<OverlayDraw>,
    pub(crate) hides_scene: bool,
    /// Those of meshes' materials too, so that there is one place to look.
    pub(crate) parameters: Parameters,
}

impl Default for Overlay {
    fn default() -> Self {
        Self {
            quads: Vec::with_capacity(MAX_QUADS),
            custom_quads: Vec::with_capacity(MAX_CUSTOM_QUADS),
            draws: Vec::with_capacity(MAX_OVERLAY_DRAWS),
            hides_scene: false,
            parameters: Parameters::default(),
        }
    }
}

impl Overlay {
    /// Adds a quad, unless there are [`MAX_QUADS`] already.
    pub fn push(&mut self, quad: Quad) {
        if self.quads.len() < MAX_QUADS {
            self.quads.push(quad);
        }
    }

    /// Adds a quad with a material for [`Geometry::Quad`], over all those of [`Self::push`]. A run
    /// with one material is one draw. What is past [`MAX_CUSTOM_QUADS`] or [`MAX_OVERLAY_DRAWS`] is
    /// left out.
    pub fn push_with(&mut self, material: Material, quad: Quad) {
        if self.custom_quads.len() == MAX_CUSTOM_QUADS {
            return;
        }
        let (geometry, first) = (Geometry::Quad, self.custom_quads.len() as u32);
        let is_full = self.draws.len() == MAX_OVERLAY_DRAWS;
        match self.draws.last_mut() {
            Some(last) if (last.material, last.geometry) == (material, geometry) => {
                last.instances.end += 1;
            }
            _ if is_full => return,
            _ => {
                let instances = first..first + 1;
                self.draws.push(OverlayDraw { material, geometry, triangles: 2, instances });
            }
        }
        self.custom_quads.push(quad);
    }

    /// Adds a strip of `triangles` with a material for [`Geometry::Strip`], unless there are
    /// [`MAX_OVERLAY_DRAWS`] already.
    pub fn push_strip(&mut self, material: Material, triangles: u16) {
        if self.draws.len() < MAX_OVERLAY_DRAWS && triangles > 0 {
            let (geometry, triangles) = (Geometry::Strip, triangles.into());
            self.draws.push(OverlayDraw { material, geometry, triangles, instances: 0..1 });
        }
    }

    /// The same as [`Frame::set_parameters`](crate::Frame::set_parameters).
    pub fn set_parameters(&mut self, material: Material, parameters: &impl NoUninit) {
        self.parameters.set(material, parameters);
    }

    /// Says that the overlay covers the whole scene, which is then left out: every layer, the sky,
    /// and the materials of [`Pass::Opaque`](crate::Pass) and [`Pass::Transparent`](crate::Pass).
    pub fn hide_scene(&mut self) {
        self.hides_scene = true;
    }

    /// The quads of [`Self::push`], back to front.
    pub fn quads(&self) -> &[Quad] {
        &self.quads
    }

    /// The quads of [`Self::push_with`].
    pub fn custom_quads(&self) -> &[Quad] {
        &self.custom_quads
    }

    /// The draws with the game's own materials, in the order asked.
    pub fn draws(&self) -> &[OverlayDraw] {
        &self.draws
    }

    /// Adds all that `other` holds over what is here, within the same limits, and takes its parameters.
    pub fn append(&mut self, other: &Self) {
        let room = MAX_QUADS - self.quads.len();
        self.quads.extend_from_slice(&other.quads[..other.quads.len().min(room)]);
        for draw in &other.draws {
            if draw.geometry == Geometry::Strip {
                self.push_strip(draw.material, draw.triangles as u16);
            } else {
                let quads = draw.instances.clone().map(|at| other.custom_quads[at as usize]);
                quads.for_each(|quad| self.push_with(draw.material, quad));
            }
        }
        self.hides_scene |= other.hides_scene;
        self.parameters.take_from(&other.parameters);
    }

    /// Takes everything off, and shows the scene again. Parameters stay.
    pub fn clear(&mut self) {
        self.quads.clear();
        self.custom_quads.clear();
        self.draws.clear();
        self.hides_scene = false;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::MaterialDesc;

    const FIRST: Material = Material::new(&MaterialDesc { name: "First", ..MaterialDesc::OPAQUE });
    const SECOND: Material = Material::new(&MaterialDesc { name: "Second", ..FIRST.desc() });

    #[test]
    fn appending_keeps_what_was_there_and_its_parameters() {
        let (mut under, mut over) = (Overlay::default(), Overlay::default());
        for (overlay, material) in [(&mut under, FIRST), (&mut over, SECOND)] {
            overlay.push(Quad::zeroed());
            overlay.push_with(material, Quad::zeroed());
            overlay.set_parameters(material, &7_u8);
        }
        over.push_strip(SECOND, 3);
        under.append(&over);
        let runs = under.draws().iter().map(|draw| (draw.triangles, draw.instances.clone()));
        assert_eq!(Vec::from_iter(runs), [(2, 0..1), (2, 1..2), (3, 0..1)]);
        assert_eq!([FIRST, SECOND].map(|material| under.parameters.get(material)[0]), [7, 7]);
        assert_eq!(under.quads().len(), 2);
    }

    #[test]
    fn a_run_of_quads_is_one_draw_and_what_is_past_a_limit_is_left_out() {
        let (mut overlay, quad) = (Overlay::default(), Quad::zeroed());
        [FIRST, FIRST, SECOND].into_iter().for_each(|material| overlay.push_with(material, quad));
        let runs = overlay.draws().iter().map(|draw| (draw.material, draw.instances.clone()));
        assert_eq!(Vec::from_iter(runs), [(FIRST, 0..2), (SECOND, 2..3)]);

        (0..MAX_CUSTOM_QUADS).for_each(|_| overlay.push_with(SECOND, quad));
        assert_eq!(overlay.draws()[1].instances, 2..MAX_CUSTOM_QUADS as u32);

        overlay.clear();
        (0..=MAX_OVERLAY_DRAWS).for_each(|_| overlay.push_strip(FIRST, 1));
        overlay.push_with(SECOND, quad);
        assert_eq!((overlay.draws().len(), overlay.custom_quads().len()), (MAX_OVERLAY_DRAWS, 0));
    }
}
