//! Where a primitive's vertices rest: morphed by their default weights, then skinned.

use glam::{Mat4, Vec3};
use gltf::json::mesh::Semantic;

use super::accessor::Accessor;
use super::document::Document;
use super::primitive::Surface;
use super::tree::Tree;
use crate::error::Refusal;
use crate::limits;

/// For each joint of a skin, its place in the world times its inverse bind matrix.
pub(super) struct Skeleton {
    skin: usize,
    joints: Vec<Mat4>,
}

impl Skeleton {
    pub fn of(document: &Document, tree: &Tree, skin: usize) -> Result<Self, Refusal> {
        let damaged = |fault| Refusal::damaged("skins", skin, fault);
        let listed = document.lists.skins.get(skin).ok_or_else(|| damaged("does not exist"))?;
        let binds = listed.inverse_bind_matrices.map(|it| Accessor::open(document, it, 16..=16));
        let binds = binds.transpose()?;
        let joints = listed.joints.iter().enumerate().map(|(at, &node)| {
            let place = tree.place(node).ok_or_else(|| damaged("has a joint with no place"))?;
            Ok(place * binds.as_ref().map_or(Ok(Mat4::IDENTITY), |binds| binds.matrix(at))?)
        });
        Ok(Self { skin, joints: joints.collect::<Result<_, Refusal>>()? })
    }

    fn joint(&self, at: f32) -> Result<Mat4, Refusal> {
        let lacking = || Refusal::damaged("skins", self.skin, "lacks a joint that its mesh uses");
        self.joints.get(at as usize).copied().ok_or_else(lacking)
    }
}

/// The morph targets that count, each with its weight.
pub(super) fn weighted_targets(weights: &[f32]) -> Vec<(usize, f32)> {
    weights.iter().copied().enumerate().filter(|&(_, weight)| weight != 0.0).collect()
}

pub(super) struct Pose<'a> {
    positions: Accessor<'a>,
    /// Displacements, and their weights.
    morphs: Vec<(Accessor<'a>, f32)>,
    /// With each set of four joints and four weights, of which there is at least one.
    skin: Option<(&'a Skeleton, Vec<[Accessor<'a>; 2]>)>,
}

impl<'a> Pose<'a> {
    pub fn open(
        document: &'a Document,
        surface: &Surface,
        targets: &[(usize, f32)],
        skeleton: Option<&'a Skeleton>,
    ) -> Result<Self, Refusal> {
        let set = |set| {
            let joints = surface.attribute(Semantic::Joints(set))?;
            Some([joints, surface.attribute(Semantic::Weights(set))?])
        };
        let sets = Vec::from_iter((0..).map_while(|at| skeleton.and(set(at))));
        if targets.len() + 4 * sets.len() > limits::MAX_INFLUENCES {
            return Err(Refusal::TooManyInfluences(surface.mesh));
        }
        let open = |index, width| Accessor::open(document, index, width..=width);
        let listed = surface.primitive.targets.as_deref().unwrap_or_default();
        let morphs = targets.iter().filter_map(|&(at, weight)| {
            Some(open(listed.get(at)?.positions?, 3).map(|moves| (moves, weight)))
        });
        let sets = sets.iter().map(|&[joints, weights]| Ok([open(joints, 4)?, open(weights, 4)?]));
        let sets: Vec<_> = sets.collect::<Result<_, Refusal>>()?;
        Ok(Self {
            positions: open(surface.positions, 3)?,
            morphs: morphs.collect::<Result<_, _>>()?,
            skin: skeleton.filter(|_| !sets.is_empty()).map(|skeleton| (skeleton, sets)),
        })
    }

    /// If so, its joints put it in the world, and its own node's place does not count.
    pub fn is_skinned(&self) -> bool {
        self.skin.is_some()
    }

    /// A triangle's corners, and whether its joints mirror it.
    pub fn corners(&self, vertices: [usize; 3]) -> Result<([Vec3; 3], bool), Refusal> {
        let (mut corners, mut handedness) = ([Vec3::ZERO; 3], 0.0);
        for (corner, vertex) in corners.iter_mut().zip(vertices) {
            *corner = self.positions.vector(vertex)?.truncate();
            for (moves, weight) in &self.morphs {
                *corner += moves.vector(vertex)?.truncate() * *weight;
            }
            if let Some((skeleton, sets)) = &self.skin {
                let blend = blend(skeleton, sets, vertex)?;
                *corner = (blend * corner.extend(1.0)).truncate();
                handedness += blend.determinant();
            }
        }
        Ok((corners, handedness < 0.0))
    }
}

/// The weighted mean of a vertex's joints. Weights that were rounded need not add up to 1.
fn blend(skeleton: &Skeleton, sets: &[[Accessor; 2]], vertex: usize) -> Result<Mat4, Refusal> {
    let (mut sum, mut total) = (Mat4::ZERO, 0.0);
    for [joints, weights] in sets {
        let (joints, weights) = (joints.vector(vertex)?, weights.vector(vertex)?);
        for at in (0..4).filter(|&at| weights[at] > 0.0) {
            sum += skeleton.joint(joints[at])? * weights[at];
            total += weights[at];
        }
    }
    // A vertex that was left with no weight goes with its first joint, and not to the origin.
    if total > 0.0 { Ok(sum / total) } else { skeleton.joint(sets[0][0].vector(vertex)?.x) }
}
