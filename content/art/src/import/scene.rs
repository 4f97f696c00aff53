//! Walks the default scene, counts what it would draw, and only then reads it.

use std::collections::BTreeMap;

use glam::{Affine3A, Mat4, Quat, Vec3, Vec4};
use gltf::json::{self, Index};
use serde::Deserialize;

use super::accessor::Accessor;
use super::document::{Document, entry};
use super::paint::Paints;
use super::{Import, Refusal, Triangle, primitive};

/// Beyond this, the square of a triangle's area would not fit an `f32`.
const FURTHEST: f32 = 1e9;

/// A node that draws a mesh.
struct Stand {
    node: usize,
    transform: Affine3A,
    instancing: Option<Instancing>,
}

#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
struct Instancing {
    translation: Option<Index<json::Accessor>>,
    rotation: Option<Index<json::Accessor>>,
    scale: Option<Index<json::Accessor>>,
}

pub(super) fn triangles(document: &Document) -> Result<Vec<Triangle>, Refusal> {
    let (mut total, mut drawn) = (0_u64, Vec::new());
    for (index, stands) in stands(document)? {
        let mesh = entry(&document.lists.meshes, "meshes", index)?;
        let (each, before) = (primitive::count(document, mesh, index.value())?, total);
        for stand in &stands {
            total = total.saturating_add(each.saturating_mul(stand.copies(document)?));
        }
        drawn.extend((total > before).then_some((index, mesh, stands)));
    }
    if total > Import::MAX_TRIANGLES {
        return Err(Refusal::TooManyTriangles(total));
    }

    let (mut placed, mut paints) = (Vec::with_capacity(total as usize), Paints::new(document));
    for (index, mesh, _) in &drawn {
        primitive::admit(document, mesh, index.value(), &mut paints)?;
    }
    for (index, mesh, stands) in drawn {
        let triangles = primitive::read(document, mesh, index.value(), &mut paints)?;
        for stand in stands {
            for copy in 0..stand.copies(document)? {
                let transform = stand.transform_of(document, copy as usize)?;
                for triangle in &triangles {
                    placed.push(moved(triangle, transform).ok_or_else(|| {
                        Refusal::damaged("nodes", stand.node, "puts a vertex out of all reach")
                    })?);
                }
            }
        }
    }
    let has_area = |triangle: &Triangle| triangle.normal().abs().max_element() > 1e-18;
    if placed.iter().any(has_area) { Ok(placed) } else { Err(Refusal::Empty) }
}

/// The scene's nodes, under the meshes that they draw.
fn stands(document: &Document) -> Result<BTreeMap<Index<json::Mesh>, Vec<Stand>>, Refusal> {
    let lists = &document.lists;
    let roots = match lists.scenes.get(lists.scene) {
        Some(scene) => &scene.nodes,
        None if lists.scenes.is_empty() => return Err(Refusal::Empty),
        None => return Err(Refusal::damaged("scenes", lists.scene, "does not exist")),
    };
    let mut waiting: Vec<_> = roots.iter().map(|&root| (root, Affine3A::IDENTITY, 1)).collect();
    let (mut seen, mut stands) = (vec![false; lists.nodes.len()], BTreeMap::<_, Vec<_>>::new());
    while let Some((index, parent, depth)) = waiting.pop() {
        let (node, at) = (entry(&lists.nodes, "nodes", index)?, index.value());
        if std::mem::replace(&mut seen[at], true) {
            return Err(Refusal::damaged("nodes", at, "has two parents or is its own ancestor"));
        }
        if depth > Import::MAX_DEPTH {
            return Err(Refusal::TooDeep(at));
        }
        let transform = parent * local_transform(node);
        waiting.extend(node.children.iter().flatten().map(|&child| (child, transform, depth + 1)));
        let Some(mesh) = node.mesh else { continue };
        let instancing = node.extensions.as_ref().and_then(|extensions| {
            Some(Instancing::deserialize(
                &extensions.others.get("EXT_mesh_gpu_instancing")?["attributes"],
            ))
        });
        let instancing = (instancing.transpose())
            .map_err(|_| Refusal::damaged("nodes", at, "has instances with no attributes"))?;
        stands.entry(mesh).or_default().push(Stand { node: at, transform, instancing });
    }
    Ok(stands)
}

fn local_transform(node: &json::Node) -> Affine3A {
    match node.matrix {
        Some(columns) => Affine3A::from_mat4(Mat4::from_cols_array(&columns)),
        None => Affine3A::from_scale_rotation_translation(
            node.scale.map_or(Vec3::ONE, Vec3::from),
            node.rotation.map_or(Quat::IDENTITY, |rotation| Quat::from_array(rotation.0)),
            node.translation.map_or(Vec3::ZERO, Vec3::from),
        ),
    }
}

impl Stand {
    fn copies(&self, document: &Document) -> Result<u64, Refusal> {
        match self.instancing.as_ref().and_then(|by| by.translation.or(by.rotation).or(by.scale)) {
            Some(index) => Ok(entry(&document.lists.accessors, "accessors", index)?.count.0),
            None => Ok(1),
        }
    }

    fn transform_of(&self, document: &Document, copy: usize) -> Result<Affine3A, Refusal> {
        let Some(instancing) = &self.instancing else { return Ok(self.transform) };
        let read = |index: Option<_>, width, otherwise| match index {
            Some(index) => Accessor::open(document, index, width..=width)?.vector(copy),
            None => Ok(otherwise),
        };
        Ok(self.transform
            * Affine3A::from_scale_rotation_translation(
                read(instancing.scale, 3, Vec4::ONE)?.truncate(),
                Quat::from_vec4(read(instancing.rotation, 4, Vec4::W)?),
                read(instancing.translation, 3, Vec4::ZERO)?.truncate(),
            ))
    }
}

fn moved(triangle: &Triangle, transform: Affine3A) -> Option<Triangle> {
    let mut corners = triangle.corners.map(|corner| transform.transform_point3(corner));
    if transform.matrix3.determinant() < 0.0 {
        corners.swap(1, 2);
    }
    let is_in_reach = |corner: &Vec3| corner.abs().cmplt(Vec3::splat(FURTHEST)).all();
    corners.iter().all(is_in_reach).then_some(Triangle { corners, ..*triangle })
}
