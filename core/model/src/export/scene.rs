//! Turns meshes into glTF's entries, and passes each on as soon as it is made.

use std::collections::BTreeMap;

use glam::Vec3;
use serde::Serialize;
use serde_json::{Value, json};
use sockeye_draw::{Instance, Mesh, Rgba};
use sockeye_procedural::srgb_to_linear;

use super::surface::{Corner, Surface};
use crate::glow::material_name;
use crate::triangle::bounds;

// OpenGL's numbers, which glTF uses.
const UNSIGNED_SHORT: u32 = 5123;
const UNSIGNED_INT: u32 = 5125;
const FLOAT: u32 = 5126;
const ARRAY_BUFFER: u32 = 34962;
const ELEMENT_ARRAY_BUFFER: u32 = 34963;

/// Enough to see the bed through.
const WATER_ALPHA: f32 = 0.7;

/// The parts of a `.glb` that grow with its scene, in the order that the file has them.
#[derive(Clone, Copy)]
pub(super) enum Section {
    Nodes,
    Meshes,
    Accessors,
    Views,
    Binary,
}

impl Section {
    pub const COUNT: usize = Self::Binary as usize + 1;
}

/// What an [`Export`](super::Export) is written through. It keeps nothing of a mesh.
pub struct ExportScene<'a> {
    put: &'a mut dyn FnMut(Section, &[u8]),
    /// The entries in each list so far, and the bytes in the binary section.
    counts: [u64; Section::COUNT],
    materials: Vec<Value>,
    roots: Vec<u64>,
    instanced: BTreeMap<usize, Copies>,
}

/// A mesh that has been written, and the nodes that show it.
struct Copies {
    name: String,
    /// `None` if it has no triangles.
    mesh: Option<u64>,
    nodes: Vec<u64>,
}

#[derive(Serialize)]
struct Node<'a> {
    name: &'a str,
    mesh: u64,
    translation: [f32; 3],
    rotation: [f32; 4],
    scale: [f32; 3],
}

#[derive(Serialize)]
struct Parent<'a> {
    name: &'a str,
    children: &'a [u64],
}

impl<'a> ExportScene<'a> {
    pub(super) fn new(put: &'a mut dyn FnMut(Section, &[u8])) -> Self {
        let (counts, materials, roots, instanced) = Default::default();
        Self { put, counts, materials, roots, instanced }
    }

    /// Adds copies of a mesh, without their tint or flex. Several go under one parent.
    pub fn add(&mut self, name: &str, mesh: &Mesh, copies: impl IntoIterator<Item = Instance>) {
        self.add_painted(name, mesh, copies, plain_material);
    }

    /// Adds a sheet of flat, clear water.
    pub fn add_water(&mut self, name: &str, mesh: &Mesh, place: Instance, colour: Rgba) {
        let factor = srgb_to_linear(colour).min(Vec3::ONE).extend(WATER_ALPHA).to_array();
        let paint =
            json!({ "baseColorFactor": factor, "metallicFactor": 0, "roughnessFactor": 0.2 });
        let material =
            json!({ "name": "water", "alphaMode": "BLEND", "pbrMetallicRoughness": paint });
        self.add_painted(name, mesh, [place], |_| material.clone());
    }

    /// Adds one more copy of a mesh. Copies with the same `key` share a parent, and the `name` and
    /// `mesh` of the first.
    pub fn add_instance(&mut self, key: usize, name: &str, mesh: &Mesh, copy: Instance) {
        let known = self.instanced.remove(&key);
        let mut copies = known.unwrap_or_else(|| self.mesh(name, mesh, plain_material));
        self.place(&mut copies, copy);
        self.instanced.insert(key, copies);
    }

    /// The file's small lists, each with its key.
    pub(super) fn finish(mut self) -> [(&'static str, Value); 4] {
        std::mem::take(&mut self.instanced).into_values().for_each(|copies| self.gather(copies));
        [
            ("scene", json!(0)),
            ("scenes", json!([{ "nodes": self.roots }])),
            ("materials", self.materials.into()),
            ("buffers", json!([{ "byteLength": self.counts[Section::Binary as usize] }])),
        ]
    }

    fn add_painted(
        &mut self,
        name: &str,
        mesh: &Mesh,
        places: impl IntoIterator<Item = Instance>,
        material_of_glow: impl Fn(i8) -> Value,
    ) {
        let mut places = places.into_iter().peekable();
        if places.peek().is_some() {
            let mut copies = self.mesh(name, mesh, material_of_glow);
            places.for_each(|place| self.place(&mut copies, place));
            self.gather(copies);
        }
    }

    fn mesh(&mut self, name: &str, mesh: &Mesh, material_of_glow: impl Fn(i8) -> Value) -> Copies {
        let primitives: Vec<_> = (Surface::by_glow(mesh).iter())
            .map(|(&glow, surface)| self.primitive(surface, material_of_glow(glow)))
            .collect();
        let mesh = (!primitives.is_empty())
            .then(|| self.push(Section::Meshes, json!({ "name": name, "primitives": primitives })));
        Copies { name: name.to_owned(), mesh, nodes: Vec::new() }
    }

    fn place(&mut self, copies: &mut Copies, copy: Instance) {
        let Some(mesh) = copies.mesh else { return };
        let node = Node {
            name: &copies.name,
            mesh,
            translation: copy.position.to_array(),
            rotation: copy.rotation.normalize().to_array(),
            scale: copy.scale.to_array(),
        };
        copies.nodes.push(self.push(Section::Nodes, node));
    }

    /// Puts the copies in the scene.
    fn gather(&mut self, Copies { name, nodes, .. }: Copies) {
        let root = match *nodes {
            [] => return,
            [only] => only,
            ref children => self.push(Section::Nodes, Parent { name: &name, children }),
        };
        self.roots.push(root);
    }

    fn primitive(&mut self, surface: &Surface, material: Value) -> Value {
        let known = self.materials.iter().position(|known| *known == material);
        let material = known.unwrap_or_else(|| {
            self.materials.push(material);
            self.materials.len() - 1
        });
        let Surface { corners, indices, .. } = surface;
        let [min, max] = bounds(corners.iter().map(|it| it.position)).map(|end| end.to_array());
        let vectors = |of: fn(&Corner) -> Vec3| Vec::from_iter(corners.iter().map(of));
        let colours = Vec::from_iter(corners.iter().map(|corner| wide_linear(corner.colour)));

        let position = json!({ "type": "VEC3", "componentType": FLOAT, "min": min, "max": max });
        let normal = json!({ "type": "VEC3", "componentType": FLOAT });
        let colour = json!({ "type": "VEC4", "componentType": UNSIGNED_SHORT, "normalized": true });
        let index = json!({ "type": "SCALAR", "componentType": UNSIGNED_INT });
        json!({
            "attributes": {
                "POSITION": self.accessor(position, &vectors(|it| it.position), ARRAY_BUFFER),
                "NORMAL": self.accessor(normal, &vectors(|it| it.normal), ARRAY_BUFFER),
                "COLOR_0": self.accessor(colour, &colours, ARRAY_BUFFER),
            },
            "indices": self.accessor(index, indices, ELEMENT_ARRAY_BUFFER),
            "material": material,
        })
    }

    /// Every kind of item is a multiple of four bytes long, so nothing needs padding.
    fn accessor<T: bytemuck::Pod>(&mut self, mut shape: Value, items: &[T], target: u32) -> u64 {
        let written = &mut self.counts[Section::Binary as usize];
        let view = json!({
            "buffer": 0,
            "byteOffset": *written,
            "byteLength": size_of_val(items),
            "target": target,
        });
        *written += size_of_val(items) as u64;
        (self.put)(Section::Binary, bytemuck::cast_slice(items));
        shape["bufferView"] = self.push(Section::Views, view).into();
        shape["count"] = items.len().into();
        self.push(Section::Accessors, shape)
    }

    /// Adds an entry to a list, and gives its index.
    fn push(&mut self, list: Section, entry: impl Serialize) -> u64 {
        let index = self.counts[list as usize];
        if index > 0 {
            (self.put)(list, b",");
        }
        (self.put)(list, &serde_json::to_vec(&entry).expect("an entry's keys are strings"));
        self.counts[list as usize] += 1;
        index
    }
}

fn plain_material(glow: i8) -> Value {
    json!({ "name": material_name(glow), "pbrMetallicRoughness": { "metallicFactor": 0 } })
}

/// Sixteen bits, since eight of linear light would lose the dark shades.
fn wide_linear(colour: Rgba) -> [u16; 4] {
    let light = srgb_to_linear(colour).extend(1.0);
    light.to_array().map(|share| (share * f32::from(u16::MAX)).round() as u16)
}
