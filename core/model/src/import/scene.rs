//! Counts what the default scene would draw, and only then reads it.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use glam::{Affine3A, Quat, Vec3, Vec4};
use gltf::json::{self, Index};
use serde::Deserialize;

use super::accessor::Accessor;
use super::cut_out::Cutter;
use super::document::{Document, entry};
use super::paint::{Face, Paints};
use super::pose::{Pose, Skeleton, weighted_targets};
use super::primitive::Surface;
use super::tree::{Tree, extension};
use super::{Import, faces};
use crate::error::Refusal;
use crate::limits;

/// Beyond this, the square of a triangle's area would not fit an `f32`.
const FURTHEST: f32 = 1e9;

/// A mesh that has triangles, and the nodes that draw it.
struct Drawn<'a> {
    mesh: &'a json::Mesh,
    surfaces: Vec<Surface<'a>>,
    stands: Vec<Stand>,
}

/// A node that draws a mesh at least once.
struct Stand {
    node: usize,
    place: Affine3A,
    instancing: Instancing,
    copies: u64,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
struct Instancing {
    translation: Option<Index<json::Accessor>>,
    rotation: Option<Index<json::Accessor>>,
    scale: Option<Index<json::Accessor>>,
}

pub(super) fn read(document: &Document) -> Result<Import, Refusal> {
    let tree = Tree::of(&document.lists)?;
    let drawn = drawn(document, &tree)?;
    let mut paints = Paints::new(document);
    for surface in drawn.iter().flat_map(|mesh| &mesh.surfaces) {
        Accessor::open(document, surface.positions, 3..=3)?;
        surface.primitive.material.map_or(Ok(()), |material| paints.admit(material))?;
    }

    let (mut cutter, mut skeletons) = (Cutter::default(), BTreeMap::new());
    for Drawn { mesh, surfaces, stands } in drawn {
        let usual_targets = weighted_targets(mesh.weights.as_deref().unwrap_or_default());
        for stand in stands {
            let node = &document.lists.nodes[stand.node];
            let own_targets = node.weights.as_deref().map(weighted_targets);
            let targets = own_targets.as_ref().unwrap_or(&usual_targets);
            let skeleton = node.skin.map(|skin| match skeletons.entry(skin.value()) {
                Entry::Occupied(known) => Ok(&*known.into_mut()),
                Entry::Vacant(new) => {
                    Skeleton::of(document, &tree, skin.value()).map(|it| &*new.insert(it))
                }
            });
            let skeleton = skeleton.transpose()?;
            for surface in &surfaces {
                let pose = Pose::open(document, surface, targets, skeleton)?;
                let paint = paints.of(surface.primitive.material)?;
                let place = if pose.is_skinned() { Affine3A::IDENTITY } else { stand.place };
                for copy in 0..stand.copies as usize {
                    let transform = place * stand.instancing.transform(document, copy)?;
                    faces::read(surface, document, &pose, &paint, |face| {
                        stand.moved(face, transform).map(|face| cutter.add(face))
                    })?;
                }
            }
        }
    }
    cutter.finish()
}

/// What the scene draws, if that is something and is within the limit.
fn drawn<'a>(document: &'a Document, tree: &Tree) -> Result<Vec<Drawn<'a>>, Refusal> {
    let (lists, mut stands) = (&document.lists, BTreeMap::<_, Vec<_>>::new());
    for &(node, place) in &tree.shown {
        if let Some(mesh) = lists.nodes[node].mesh {
            stands.entry(mesh).or_default().extend(Stand::of(document, node, place)?);
        }
    }
    if stands.is_empty() && !lists.meshes.is_empty() && !lists.scenes.is_empty() {
        return Err(Refusal::EmptyScene(lists.scene));
    }
    let (mut total, mut drawn) = (0_u64, Vec::new());
    for (index, stands) in stands {
        let mesh = entry(&lists.meshes, "meshes", index)?;
        let surfaces = Surface::all(document, mesh, index.value())?;
        let each = surfaces.iter().map(|surface| surface.triangles).fold(0, u64::saturating_add);
        let copies = stands.iter().map(|stand| stand.copies).fold(0, u64::saturating_add);
        total = total.saturating_add(each.saturating_mul(copies));
        drawn.extend((each > 0 && copies > 0).then_some(Drawn { mesh, surfaces, stands }));
    }
    match total {
        0 => Err(Refusal::Empty),
        1..=limits::MAX_TRIANGLES => Ok(drawn),
        _ => Err(Refusal::TooManyTriangles(total)),
    }
}

impl Stand {
    fn of(document: &Document, node: usize, place: Affine3A) -> Result<Option<Self>, Refusal> {
        let instancing = match extension(&document.lists.nodes[node], "EXT_mesh_gpu_instancing") {
            Some(instancing) => Instancing::deserialize(&instancing["attributes"])
                .map_err(|_| Refusal::damaged("nodes", node, "has instances with no attributes"))?,
            None => Instancing::default(),
        };
        let copies = match instancing.translation.or(instancing.rotation).or(instancing.scale) {
            Some(index) => entry(&document.lists.accessors, "accessors", index)?.count.0,
            None => 1,
        };
        Ok((copies > 0).then_some(Self { node, place, instancing, copies }))
    }

    fn moved(&self, face: Face, transform: Affine3A) -> Result<Face, Refusal> {
        let corners = face.corners.map(|corner| transform.transform_point3(corner));
        if !corners.iter().all(|corner| corner.abs().cmplt(Vec3::splat(FURTHEST)).all()) {
            return Err(Refusal::damaged("nodes", self.node, "puts a vertex out of all reach"));
        }
        let face = Face { corners, ..face };
        Ok(if transform.matrix3.determinant() < 0.0 { face.reversed() } else { face })
    }
}

impl Instancing {
    fn transform(&self, document: &Document, copy: usize) -> Result<Affine3A, Refusal> {
        let read = |index: Option<_>, width, otherwise| match index {
            Some(index) => Accessor::open(document, index, width..=width)?.vector(copy),
            None => Ok(otherwise),
        };
        Ok(Affine3A::from_scale_rotation_translation(
            read(self.scale, 3, Vec4::ONE)?.truncate(),
            Quat::from_vec4(read(self.rotation, 4, Vec4::W)?),
            read(self.translation, 3, Vec4::ZERO)?.truncate(),
        ))
    }
}
