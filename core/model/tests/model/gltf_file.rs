//! Small glTF files, made to order.

use std::f32::consts::{PI, TAU};
use std::fs;
use std::path::{Path, PathBuf};

use glam::{Vec3, vec3};
use serde_json::{Value, json};
use sockeye_model::Import;

/// One mesh with one material, whose numbers are in `data.bin`.
pub struct GltfFile {
    pub json: Value,
    pub bytes: Vec<u8>,
}

impl GltfFile {
    /// Three corners to each triangle.
    pub fn of(corners: &[Vec3]) -> Self {
        let json = json!({
            "asset": { "version": "2.0" },
            "scenes": [{ "nodes": [0] }],
            "nodes": [{ "mesh": 0 }],
            "meshes": [{ "primitives": [{ "attributes": {}, "material": 0 }] }],
            "materials": [{}],
            "accessors": [],
            "bufferViews": [],
            "buffers": [{ "uri": "data.bin", "byteLength": 0 }],
        });
        Self { json, bytes: Vec::new() }.with("POSITION", 3, bytemuck::cast_slice(corners))
    }

    pub fn triangle() -> Self {
        Self::of(&[Vec3::ZERO, Vec3::X, Vec3::Y])
    }

    /// A closed ball of radius 1 about the origin, with `2 * sides * (sides - 1)` triangles.
    pub fn ball(sides: usize) -> Self {
        let at = |ring: usize, side: usize| {
            let (down, round) = (PI * ring as f32, TAU * (side % sides) as f32);
            let (down, round) = (down / sides as f32, round / sides as f32);
            let radius = if ring.is_multiple_of(sides) { 0.0 } else { down.sin() };
            vec3(radius * round.cos(), down.cos(), radius * round.sin())
        };
        let quad = |(ring, side): (usize, usize)| {
            let [a, b] = [side, side + 1].map(|side| at(ring, side));
            let [c, d] = [side, side + 1].map(|side| at(ring + 1, side));
            [[a, b, d], [a, d, c]].into_iter().filter(|[a, b, c]| a != b && b != c)
        };
        let quads = (0..sides).flat_map(|ring| (0..sides).map(move |side| (ring, side)));
        Self::of(&Vec::from_iter(quads.flat_map(quad).flatten()))
    }

    pub fn with(mut self, attribute: &str, width: usize, numbers: &[f32]) -> Self {
        let at = self.accessor(&format!("VEC{width}"), width, numbers);
        self.json["meshes"][0]["primitives"][0]["attributes"][attribute] = at.into();
        self
    }

    /// Adds one, and gives its index.
    pub fn accessor(&mut self, kind: &str, width: usize, numbers: &[f32]) -> usize {
        let (at, start) = (self.json["accessors"].as_array().unwrap().len(), self.bytes.len());
        self.bytes.extend(bytemuck::cast_slice::<_, u8>(numbers));
        let view = json!({ "buffer": 0, "byteOffset": start, "byteLength": 4 * numbers.len() });
        let count = numbers.len() / width;
        let accessor =
            json!({ "bufferView": at, "componentType": 5126, "count": count, "type": kind });
        self.json["bufferViews"].as_array_mut().unwrap().push(view);
        self.json["accessors"].as_array_mut().unwrap().push(accessor);
        self.json["buffers"][0]["byteLength"] = self.bytes.len().into();
        at
    }

    /// With `value` at a JSON pointer, whose last key may be new.
    pub fn set(mut self, pointer: &str, value: Value) -> Self {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        match key.parse::<usize>() {
            Ok(index) => self.json.pointer_mut(parent).unwrap()[index] = value,
            Err(_) => self.json.pointer_mut(parent).unwrap()[key] = value,
        }
        self
    }

    pub fn save(&self, folder: &Path, name: &str) -> PathBuf {
        fs::create_dir_all(folder).unwrap();
        fs::write(folder.join("data.bin"), &self.bytes).unwrap();
        fs::write(folder.join(name), self.json.to_string()).unwrap();
        folder.join(name)
    }

    pub fn open(&self) -> Result<Import, String> {
        let folder = tempfile::tempdir().unwrap();
        Import::open(&self.save(folder.path(), "a.gltf")).map_err(|error| error.to_string())
    }
}
