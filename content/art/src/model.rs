//! A mesh in the making: loose triangles, and the brush that they are drawn with.

use glam::{Affine3A, Quat, Vec3};
use sockeye_draw::{Mesh, Rgba};
use sockeye_procedural::{Facet, pack};
use sockeye_stages::Dice;

use crate::colour::shade;

pub(crate) struct Model {
    pub facets: Vec<Facet>,
    /// Every model starts with the same dice, so it always comes out the same.
    pub dice: Dice,
    /// How far a point flexes, from its place before any [`Self::placed`].
    pub flex: fn(Vec3) -> f32,
    colour: Rgba,
    glow: f32,
    mottle: f32,
    /// Apart from `dice`, so that the number of facets in one part does not move the next.
    mottle_dice: Dice,
    transform: Affine3A,
}

impl Model {
    pub fn new() -> Self {
        Self {
            facets: Vec::new(),
            dice: Dice::new("model"),
            flex: |_| 0.0,
            colour: Rgba::WHITE,
            glow: 0.0,
            mottle: 0.0,
            mottle_dice: Dice::new("mottle"),
            transform: Affine3A::IDENTITY,
        }
    }

    /// What follows is plain `colour`, and does not glow.
    pub fn paint(&mut self, colour: Rgba) -> &mut Self {
        (self.colour, self.glow, self.mottle) = (colour, 0.0, 0.0);
        self
    }

    /// Until the next paint, facets give off this share of their own light.
    pub fn glow(&mut self, glow: f32) -> &mut Self {
        self.glow = glow;
        self
    }

    /// Until the next paint, each facet is up to this share lighter or darker.
    pub fn mottle(&mut self, mottle: f32) -> &mut Self {
        self.mottle = mottle;
        self
    }

    /// Draws a part scaled, rotated, then moved.
    pub fn placed(&mut self, at: Vec3, rotation: Quat, scale: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.transform *=
            Affine3A::from_scale_rotation_translation(Vec3::splat(scale), rotation, at);
        draw(self);
        self.transform = outer;
    }

    /// Draws a part turned about the upright axis.
    pub fn turned(&mut self, radians: f32, draw: impl FnOnce(&mut Self)) {
        self.placed(Vec3::ZERO, Quat::from_rotation_y(radians), 1.0, draw);
    }

    /// Draws a part, and its mirror image in X.
    pub fn mirrored(&mut self, draw: impl Fn(&mut Self)) {
        let outer = self.transform;
        draw(self);
        self.transform *= Affine3A::from_scale(Vec3::new(-1.0, 1.0, 1.0));
        draw(self);
        self.transform = outer;
    }

    /// Draws a part, then lets `colour` choose each facet's paint from its middle and normal.
    pub fn repainted(
        &mut self,
        draw: impl FnOnce(&mut Self),
        colour: impl Fn(Vec3, Vec3) -> Option<Rgba>,
    ) {
        let first = self.facets.len();
        draw(self);
        for facet in &mut self.facets[first..] {
            let [a, b, c] = facet.corners;
            if let Some(own) = colour((a + b + c) / 3.0, (b - a).cross(c - a).normalize_or_zero()) {
                facet.colour = shade(own, 1.0 + self.mottle * self.mottle_dice.between(-1.0, 1.0));
            }
        }
    }

    /// A convex polygon, anticlockwise seen from the side that shows.
    pub fn face(&mut self, points: &[Vec3]) {
        let colour = shade(self.colour, 1.0 + self.mottle * self.mottle_dice.between(-1.0, 1.0));
        let is_mirrored = self.transform.matrix3.determinant() < 0.0;
        for pair in points[1..].windows(2) {
            let [second, third] = if is_mirrored { [pair[1], pair[0]] } else { [pair[0], pair[1]] };
            let local = [points[0], second, third];
            self.facets.push(Facet {
                corners: local.map(|point| self.transform.transform_point3(point)),
                flex: local.map(self.flex),
                colour,
                glow: self.glow,
            });
        }
    }

    /// A convex polygon that shows from both sides.
    pub fn sheet(&mut self, points: &[Vec3]) {
        self.face(points);
        let back: Vec<_> = points[..1].iter().chain(points[1..].iter().rev()).copied().collect();
        self.face(&back);
    }

    /// A point within `reach` of the origin on each axis.
    pub fn scatter(&mut self, reach: Vec3) -> Vec3 {
        reach * Vec3::from_array(std::array::from_fn(|_| self.dice.between(-1.0, 1.0)))
    }

    pub fn mesh(&self) -> Mesh {
        pack(&self.facets)
    }

    /// The corners of all its facets.
    pub fn points(&self) -> impl Iterator<Item = Vec3> + Clone {
        self.facets.iter().flat_map(|facet| facet.corners)
    }
}
