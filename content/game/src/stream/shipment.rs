//! Sends one piece of content to the GPU, a little at a time, and takes it back again.

use arrayvec::ArrayVec;
use sockeye_art::{Creature, Lod, MAX_PROPS, Part, RoomArt};
use sockeye_draw::{Frame, Instance, Layer, MeshId, MeshIds, Texture, Transfer, Transfers};

use super::content::Content;

/// The menagerie has the most.
const MOST_MESHES: usize = Creature::ALL.len() * Lod::ALL.len();
// A kit has two for each prop, its parts, its gate and its skyline.
const _: () = assert!(2 * MAX_PROPS + Part::ALL.len() + 2 <= MOST_MESHES);
const _: () = assert!(RoomArt::MOST_MESHES <= MOST_MESHES);

/// What is left of one frame's share of the streaming.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    pub(crate) bytes: usize,
    /// Meshes created or released.
    pub(crate) meshes: usize,
}

impl Allowance {
    fn take_mesh(&mut self) -> bool {
        self.meshes.checked_sub(1).map(|left| self.meshes = left).is_some()
    }
}

/// A mesh that is on the GPU, or an empty one that never needs to be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Model {
    id: Option<MeshId>,
    triangles: u32,
}

impl Model {
    pub(crate) fn draw(
        self,
        frame: &mut Frame,
        layer: Layer,
        instances: impl IntoIterator<Item = Instance>,
    ) {
        if let Some(id) = self.id {
            frame.draw(layer, id, self.triangles, instances);
        }
    }
}

/// How much of one piece of content the GPU has.
#[derive(Debug, Default)]
pub(super) struct Shipment {
    /// One for each mesh that has been started.
    models: ArrayVec<Model, MOST_MESHES>,
    /// The bytes still to send of the last of them.
    mesh_bytes_left: usize,
    /// The bytes sent of all the textures, end to end.
    texture_bytes_sent: usize,
    whole: bool,
}

impl Shipment {
    /// The content's meshes, once all of it has been sent.
    pub(super) fn models(&self) -> Option<&[Model]> {
        self.whole.then_some(&self.models)
    }

    /// Sends what the allowance covers, and returns whether that was the last of it.
    pub(super) fn send(
        &mut self,
        content: &Content,
        ids: &mut MeshIds,
        to: &mut Transfers,
        allowance: &mut Allowance,
    ) -> bool {
        self.whole = self.send_meshes(content, ids, to, allowance)
            && self.send_textures(content.textures(), to, allowance);
        self.whole
    }

    /// Releases what the allowance covers, and returns whether the GPU has nothing left.
    pub(super) fn recall(
        &mut self,
        ids: &mut MeshIds,
        to: &mut Transfers,
        allowance: &mut Allowance,
    ) -> bool {
        (self.whole, self.mesh_bytes_left) = (false, 0);
        while !self.models.is_empty() && allowance.take_mesh() {
            if let Some(id) = self.models.pop().and_then(|model| model.id) {
                to.push(Transfer::ReleaseMesh(id), &[]);
                ids.give_back(id);
            }
        }
        self.models.is_empty()
    }

    /// Starts again, for a device that has lost everything.
    pub(super) fn forget(&mut self, ids: &mut MeshIds) {
        let lost = std::mem::take(self).models;
        lost.iter().filter_map(|model| model.id).for_each(|id| ids.give_back(id));
    }

    fn send_meshes(
        &mut self,
        content: &Content,
        ids: &mut MeshIds,
        to: &mut Transfers,
        allowance: &mut Allowance,
    ) -> bool {
        loop {
            if self.mesh_bytes_left > 0
                && let Some(id) = self.models.last().and_then(|model| model.id)
                && let Some(mesh) = content.mesh(self.models.len() - 1)
            {
                // Whole words, as a buffer copy likes them; only a mesh's end is ragged.
                let length = self.mesh_bytes_left.min(allowance.bytes & !3);
                if length == 0 {
                    return false;
                }
                let rest = &mesh.bytes()[mesh.bytes().len() - self.mesh_bytes_left..];
                to.push(Transfer::MeshBytes(id), &rest[..length]);
                self.mesh_bytes_left -= length;
                allowance.bytes -= length;
                continue;
            }
            let Some(mesh) = content.mesh(self.models.len()) else { return true };
            let mut model = Model { id: None, triangles: mesh.desc().triangles };
            if model.triangles > 0 {
                let Some(id) = allowance.take_mesh().then(|| ids.take()).flatten() else {
                    return false;
                };
                to.push(Transfer::CreateMesh(id, mesh.desc()), &[]);
                (model.id, self.mesh_bytes_left) = (Some(id), mesh.bytes().len());
            }
            self.models.push(model);
        }
    }

    fn send_textures(
        &mut self,
        textures: &[(Texture, Vec<u8>)],
        to: &mut Transfers,
        allowance: &mut Allowance,
    ) -> bool {
        let mut level_start = 0;
        for &(texture, ref bytes) in textures {
            let mut rest = bytes.as_slice();
            for level in 0..texture.levels() {
                let (pixels, smaller_levels) = rest.split_at(texture.level_bytes(level));
                let sent = self.texture_bytes_sent - level_start;
                if sent < pixels.len() {
                    let row = texture.row_bytes(level);
                    let length = (pixels.len() - sent).min(allowance.bytes / row * row);
                    if length > 0 {
                        let first_row = (sent / row) as u32;
                        let rows = Transfer::TextureRows { texture, level, first_row };
                        to.push(rows, &pixels[sent..][..length]);
                    }
                    self.texture_bytes_sent += length;
                    allowance.bytes -= length;
                    if sent + length < pixels.len() {
                        return false;
                    }
                }
                level_start += pixels.len();
                rest = smaller_levels;
            }
        }
        true
    }
}
