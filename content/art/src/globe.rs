//! The globe: three materials that share one block of parameters.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{Mat3, Quat, Vec2, Vec3, Vec4};
use sockeye_draw::{
    Blend, Extent, Filter, Format, Geometry, Material, MaterialDesc, Overlay, Pass, Texture,
    TextureDesc, Wrap,
};

/// It is drawn on a polygon of this many sides, over a backing of as many.
const SIDES: u16 = 16;

/// [`Globe::EARTH`] on a lit ball, with clouds, hurricanes and a rim of air. Positions are in the
/// screen's pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Globe {
    /// Its middle.
    pub centre: Vec2,
    /// Its radius, without the air.
    pub radius: f32,
    /// The side of its coarse pixels, which move with it.
    pub pixel: f32,
    /// From the Earth's axes (+Y north, +Z through 0° E, +X through 90° E) to the viewer's (+X
    /// right, +Y up, +Z out of the screen). The view is orthographic.
    pub rotation: Quat,
    /// How far the night sky round it covers the whole screen, from 0 to 1.
    pub space: f32,
    /// The phase of its weather, and of the stars' twinkling. One turn should take minutes.
    pub weather_turns: f32,
}

/// The block in `globe.glsl`, which says what each field means.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Parameters {
    to_earth: [Vec4; 3],
    centre: Vec2,
    star_shift: Vec2,
    radius: f32,
    pixel: f32,
    weather_radians: f32,
    space: f32,
}

impl Globe {
    /// Equirectangular, from 180° W and the north pole. [`earth`](crate::earth()) has its bytes.
    pub const EARTH: Texture = Texture::new(&TextureDesc {
        name: "Earth",
        extent: Extent { width: 512, height: 256 },
        format: Format::Rgba8Srgb,
        levels: 1,
        filter: Filter::Nearest,
        wrap: Wrap::Clamp,
    });

    /// Its depth keeps the scene from being shaded behind the ball.
    pub(crate) const BACKING: Material = Material::new(&MaterialDesc {
        name: "GlobeBacking",
        vertex: Some(include_bytes!("../shaders/spv/backing.vert.spv")),
        fragment: Some(include_bytes!("../shaders/spv/backing.frag.spv")),
        geometry: Geometry::Strip,
        pass: Pass::Occluder,
        culls_back_faces: false,
        ..MaterialDesc::OPAQUE
    });

    /// The night sky. It and the ball are in the scene's pass, since their pixels are coarser than
    /// the scene's and dear to shade.
    pub(crate) const SPACE: Material = Material::new(&MaterialDesc {
        name: "Space",
        vertex: Some(include_bytes!("../shaders/spv/space.vert.spv")),
        fragment: Some(include_bytes!("../shaders/spv/space.frag.spv")),
        geometry: Geometry::Strip,
        pass: Pass::Foreground,
        ..MaterialDesc::TRANSPARENT
    });

    pub(crate) const BALL: Material = Material::new(&MaterialDesc {
        name: "Globe",
        vertex: Some(include_bytes!("../shaders/spv/globe.vert.spv")),
        fragment: Some(include_bytes!("../shaders/spv/globe.frag.spv")),
        blend: Blend::Premultiplied,
        textures: &[Self::EARTH, Texture::NOISE],
        ..Self::SPACE.desc()
    });

    /// Draws it over the scene and under the interface. A frame can have one.
    pub fn draw(&self, overlay: &mut Overlay) {
        let parameters = self.parameters();
        let space_triangles = (self.space > 0.0).into();
        for (material, triangles) in
            [(Self::BACKING, SIDES - 2), (Self::SPACE, space_triangles), (Self::BALL, SIDES - 2)]
        {
            overlay.set_parameters(material, &parameters);
            overlay.push_strip(material, triangles);
        }
        if self.space >= 1.0 {
            overlay.hide_scene();
        }
    }

    fn parameters(&self) -> Parameters {
        let to_earth = Mat3::from_quat(self.rotation.conjugate());
        Parameters {
            to_earth: [0, 1, 2].map(|column| to_earth.col(column).extend(0.0)),
            centre: self.centre,
            star_shift: star_shift(to_earth.z_axis),
            radius: self.radius,
            pixel: self.pixel,
            weather_radians: TAU * self.weather_turns,
            space: self.space,
        }
    }
}

/// How far the stars have slid, in turns, when the globe shows the point `facing`.
fn star_shift(facing: Vec3) -> Vec2 {
    Vec2::new(libm::atan2f(facing.x, facing.z), libm::asinf(facing.y.clamp(-1.0, 1.0))) / -TAU
}

#[cfg(test)]
mod tests {
    use std::mem::offset_of;

    use super::*;

    #[test]
    fn the_shaders_agree_on_the_sides_and_the_block_and_keep_its_phases_in_32_bits() {
        let source = include_str!("../shaders/globe.glsl");
        assert!(source.contains(&format!("const float SIDES = {SIDES}.0;")));
        let block = source.lines().skip_while(|&line| line != "PARAMETERS {");
        let block = block.take_while(|line| !line.starts_with('}'));
        let members = block.filter_map(|line| line.trim().strip_suffix(';'));
        // In this order, std140 leaves no gaps.
        let sizes = [("mat3", 48), ("vec2", 8), ("float", 4)];
        let placed = members.scan(0, |end, member| {
            let (_, bytes) = sizes.into_iter().find(|(kind, _)| member.contains(kind))?;
            Some((member, std::mem::replace(end, *end + bytes)))
        });
        assert_eq!(
            Vec::from_iter(placed),
            [
                ("mediump mat3 toEarth", offset_of!(Parameters, to_earth)),
                ("vec2 centre", offset_of!(Parameters, centre)),
                ("vec2 starShift", offset_of!(Parameters, star_shift)),
                ("float radius", offset_of!(Parameters, radius)),
                ("float pixel", offset_of!(Parameters, pixel)),
                ("float weatherRadians", offset_of!(Parameters, weather_radians)),
                ("mediump float space", offset_of!(Parameters, space)),
            ]
        );
    }
}
