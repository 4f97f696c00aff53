//! The file's nodes: where each stands, and which of them the default scene shows.

use glam::{Affine3A, Mat4, Quat, Vec3};
use gltf::json::{self, Index};
use serde_json::Value;

use super::document::{Lists, entry};
use crate::error::Refusal;
use crate::limits;

pub(super) struct Tree {
    /// Each node's place in the world, if it has been reached.
    places: Vec<Option<Affine3A>>,
    /// The scene's visible nodes, with their places.
    pub shown: Vec<(usize, Affine3A)>,
}

impl Tree {
    pub fn of(lists: &Lists) -> Result<Self, Refusal> {
        let mut tree = Self { places: vec![None; lists.nodes.len()], shown: Vec::new() };
        let roots = match lists.scenes.get(lists.scene) {
            Some(scene) => scene.nodes.clone(),
            None if lists.scenes.is_empty() => tree.unreached_roots(lists),
            None => return Err(Refusal::damaged("scenes", lists.scene, "does not exist")),
        };
        tree.walk(lists, &roots, true)?;
        // Some exporters leave the skeleton out of the scene.
        if lists.skins.iter().flat_map(|skin| &skin.joints).any(|&it| tree.place(it).is_none()) {
            tree.walk(lists, &tree.unreached_roots(lists), false)?;
        }
        Ok(tree)
    }

    pub fn place(&self, node: Index<json::Node>) -> Option<Affine3A> {
        *self.places.get(node.value())?
    }

    fn unreached_roots(&self, lists: &Lists) -> Vec<Index<json::Node>> {
        let mut is_root = Vec::from_iter(self.places.iter().map(Option::is_none));
        for child in lists.nodes.iter().flat_map(|node| node.children.iter().flatten()) {
            if let Some(is_root) = is_root.get_mut(child.value()) {
                *is_root = false;
            }
        }
        (0..is_root.len()).filter(|&at| is_root[at]).map(|at| Index::new(at as u32)).collect()
    }

    fn walk(
        &mut self,
        lists: &Lists,
        roots: &[Index<json::Node>],
        is_shown: bool,
    ) -> Result<(), Refusal> {
        let mut waiting =
            Vec::from_iter(roots.iter().map(|&root| (root, Affine3A::IDENTITY, is_shown, 1)));
        while let Some((index, parent, is_shown, depth)) = waiting.pop() {
            let (node, at) = (entry(&lists.nodes, "nodes", index)?, index.value());
            let place = parent * local_transform(node);
            if self.places[at].replace(place).is_some() {
                return Err(Refusal::damaged(
                    "nodes",
                    at,
                    "has two parents or is its own ancestor",
                ));
            }
            if depth > limits::MAX_DEPTH {
                return Err(Refusal::TooDeep(at));
            }
            let visibility = extension(node, "KHR_node_visibility");
            let is_shown = is_shown && visibility.is_none_or(|it| it["visible"] != false);
            self.shown.extend(is_shown.then_some((at, place)));
            let children = node.children.iter().flatten();
            waiting.extend(children.map(|&child| (child, place, is_shown, depth + 1)));
        }
        Ok(())
    }
}

pub(super) fn extension<'a>(node: &'a json::Node, name: &str) -> Option<&'a Value> {
    node.extensions.as_ref()?.others.get(name)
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
