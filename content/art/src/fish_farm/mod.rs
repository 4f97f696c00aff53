//! The Breakout's rooms, at the size of life.

mod brush;
mod coast;
mod fittings;
mod furniture;
mod goods;
mod lighting;
mod machines;
mod shell;
mod vessels;

use glam::{Quat, Vec3, vec3};
use sockeye_draw::{Mesh, Rgba};
use sockeye_stages::fish_farm::{Kind, Level, MAX_BODIES, RoomId, Thing};

use self::brush::Cladding;
use crate::colour::rgba;
use crate::model::Model;

/// A room is cut into slices of this many triangles, so that what is behind the camera is not drawn.
const SLICE_TRIANGLES: usize = 2400;
const MOST_SLICES: usize = 20;
const COAST_SLICES: usize = 5;
/// A room whose things have more surface than this gets larger tiles, so that its mesh is bounded.
const FINE_M2: f32 = 700.0;

/// The meshes of one room, from its origin.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomArt {
    /// The surfaces of all its waters.
    pub water: Mesh,
    /// All that stands still, with its light baked in, from near to far.
    pub slices: Vec<Mesh>,
    /// The least and the greatest corner of each.
    pub slice_boxes: Vec<[Vec3; 2]>,
    /// Each different thing that is loose or moves, from the middle of its foot.
    pub bodies: Vec<Mesh>,
    /// For each of the room's things, which of those it is.
    pub body_of: Vec<Option<u8>>,
}

impl RoomArt {
    /// The most meshes in one.
    pub const MOST_MESHES: usize = 1 + MOST_SLICES + COAST_SLICES + MAX_BODIES;

    /// That of `room`.
    pub fn build(level: &Level, room: RoomId) -> Self {
        let (mut fixed, mut water) = (Model::new(), Model::new());
        let tile_m = tile_m(level, room);
        shell::draw(&mut fixed, level, room, tile_m);
        let (mut bodies, mut body_of) = (Vec::<(&Thing, Mesh)>::new(), Vec::new());
        for (_, thing) in level.things(room) {
            let look = |thing: &Thing| (thing.kind, thing.size(), thing.colour);
            let known = bodies.iter().position(|(other, _)| look(other) == look(thing));
            body_of.push(thing.is_body().then(|| known.unwrap_or(bodies.len()) as u8));
            if !thing.is_body() {
                let (at, turn) = (thing.at_m.get().into(), Quat::from_array(thing.rotation()));
                fixed.placed(at, turn, 1.0, |model| draw(model, thing, tile_m));
                vessels::surface(&mut water, thing);
            } else if known.is_none() {
                let mut model = Model::new();
                draw(&mut model, thing, tile_m);
                bodies.push((thing, model.mesh()));
            }
        }
        lighting::bake(&mut fixed, level, room);
        let mut slices = sliced(fixed, MOST_SLICES);
        if level.room(room).outdoors {
            slices.extend(sliced(coast::around(level, room), COAST_SLICES));
        }
        let bodies = bodies.into_iter().map(|(_, mesh)| mesh).collect();
        let (slices, slice_boxes) = slices.into_iter().unzip();
        Self { water: water.mesh(), slices, slice_boxes, bodies, body_of }
    }

    /// Its water, its slices, then its bodies.
    pub fn meshes(&self) -> impl Iterator<Item = &Mesh> {
        std::iter::once(&self.water).chain(&self.slices).chain(&self.bodies)
    }

    /// A white arrowhead, 1 m wide, that lies flat and points along -Z: a belt's tread.
    pub fn tread() -> Mesh {
        let mut model = Model::new();
        model.glow(0.4).mirrored(|model| {
            let arm = [(0.0, -0.1), (0.0, -0.03), (0.5, 0.1), (0.5, 0.03)];
            model.face(&arm.map(|(x, z)| vec3(x, 0.0, z)));
        });
        model.mesh()
    }

    /// A white drop, 1 m high, that stands on its point: the marker over the next water.
    pub fn marker() -> Mesh {
        let mut model = Model::new();
        let outline = [(0.0, 0.0), (0.33, 0.58), (0.3, 0.84), (0.0, 1.0)];
        model.glow(0.7).mottle(0.1).lathe(&outline, 6);
        model.mesh()
    }
}

/// What a thing's drawing goes by.
#[derive(Clone, Copy)]
struct Shape {
    /// Half its width.
    x: f32,
    /// Its height.
    y: f32,
    /// Half its length.
    z: f32,
    colour: Rgba,
    tile_m: f32,
}

impl Shape {
    /// The corners of its box between two heights, drawn in by `inset`.
    fn layer(self, bottom: f32, top: f32, inset: f32) -> [Vec3; 2] {
        let (x, z) = (self.x - inset, self.z - inset);
        [vec3(-x, bottom, -z), vec3(x, top, z)]
    }

    /// How many parts of about `usual_m` go in `length_m`. Where tiles are large, so are they.
    fn count(self, length_m: f32, usual_m: f32) -> usize {
        let coarseness = self.tile_m / Model::TILE_M;
        ((length_m / (usual_m * coarseness)).round() as usize).max(1)
    }
}

fn draw(model: &mut Model, thing: &Thing, tile_m: f32) {
    let (drawing, own): (fn(&mut Model, Shape), u32) = match thing.kind {
        Kind::Block => (furniture::block, 0xa9aba4),
        Kind::Sacks => (goods::sacks, 0xd9c08a),
        Kind::Ice => (furniture::ice, 0xa8dcf4),
        Kind::Machine => (machines::machine, 0x5f8fa0),
        Kind::Counter => (furniture::counter, 0x5aa38c),
        Kind::Hob => (machines::hob, 0x3a3c44),
        Kind::Fridge => (furniture::fridge, 0xf2f2ec),
        Kind::Lockers => (furniture::lockers, 0x4f7fb0),
        Kind::Rack => (furniture::rack, 0xc39a62),
        Kind::Vat => (machines::vat, 0x4f9aa8),
        Kind::Rock => (coast::rock, 0x7d7a76),
        Kind::Table => (furniture::table, 0xe8503c),
        Kind::Chair => (furniture::chair, 0xe8a62e),
        Kind::Belt => (machines::belt, 0x2c5aa0),
        Kind::Scale => (machines::scale, 0xd8dde0),
        Kind::Bars => (fittings::bars, 0x7f8c98),
        Kind::Grate => (fittings::grate, 0x4a4038),
        Kind::Ram => (machines::ram, 0xf0c020),
        Kind::Pallet => (goods::pallet, 0xc9a066),
        Kind::Carton => (goods::carton, 0xcfa468),
        Kind::Crate => (goods::fish_box, 0xf07a2a),
        Kind::Drum => (goods::drum, 0x2f62c0),
        Kind::Cone => (goods::cone, 0xff6a1e),
        Kind::Boot => (goods::boot, 0xf2cc1e),
        Kind::Tin => (goods::tin, 0xe0453a),
        Kind::Bottle => (goods::bottle, 0x3fa860),
        Kind::Mug => (goods::mug, 0xf05a4a),
        Kind::Plates => (goods::plates, 0x3f7fd0),
        Kind::Toaster => (goods::toaster, 0xc9d2d8),
        Kind::Sign => (fittings::sign, 0x1f9a52),
        Kind::Arrow => (fittings::arrow, 0xffd22e),
        Kind::Tank => (vessels::tank, 0x2f7fc8),
        Kind::Sea => return,
        Kind::Bucket => (vessels::bucket, 0x2f7fe0),
        Kind::Pot => (vessels::pot, 0xc4ccd2),
        Kind::Sink => (vessels::sink, 0xb9c4cc),
    };
    let ([width, y, length], colour) = (thing.size(), thing.colour.map_or(Rgba::hex(own), rgba));
    let shape = Shape { x: width / 2.0, y, z: length / 2.0, colour, tile_m };
    drawing(model, shape);
    if let Some(text) = &thing.text {
        model.legend(
            text.as_str(),
            vec3(0.0, y / 2.0, shape.z),
            [0.9 * width, 0.56 * y],
            brush::WHITE,
        );
    }
}

fn tile_m(level: &Level, room: RoomId) -> f32 {
    let surface_m2 = |[x, y, z]: [f32; 3]| x * z + 2.0 * y * (x + z);
    let things = level.things(room).map(|(_, thing)| thing).filter(|thing| thing.kind != Kind::Sea);
    let total_m2: f32 = things.map(|thing| surface_m2(thing.size())).sum();
    Model::TILE_M * (total_m2 / FINE_M2).sqrt().max(1.0)
}

fn sliced(mut model: Model, most: usize) -> Vec<(Mesh, [Vec3; 2])> {
    model.facets.sort_by(|a, b| b.corners[0].z.total_cmp(&a.corners[0].z));
    let each = SLICE_TRIANGLES.max(model.facets.len().div_ceil(most));
    let mut facets = model.facets.into_iter().peekable();
    let slice = || {
        let mut slice = Model::new();
        facets.peek()?;
        slice.facets.extend(facets.by_ref().take(each));
        let corners = slice.facets.iter().flat_map(|facet| facet.corners);
        let ends = [corners.clone().reduce(Vec3::min)?, corners.reduce(Vec3::max)?];
        Some((slice.mesh(), ends))
    };
    std::iter::from_fn(slice).collect()
}
