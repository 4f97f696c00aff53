//! How a model's loose triangles are joined to each other.

use std::collections::HashMap;

use crate::triangle::Triangle;

/// Corners in the same place have the same key.
fn keys(triangle: &Triangle) -> [[u32; 3]; 3] {
    // Adding zero turns -0 into 0.
    triangle.corners.map(|corner| (corner + 0.0).to_array().map(f32::to_bits))
}

/// Whether every edge has a triangle on each side, and they face outward.
pub fn is_closed(triangles: &[Triangle]) -> bool {
    let mut unpaired = HashMap::<_, i32>::new();
    for [a, b, c] in triangles.iter().map(keys) {
        for (from, to) in [(a, b), (b, c), (c, a)] {
            *unpaired.entry((from.min(to), from.max(to))).or_default() += from.cmp(&to) as i32;
        }
    }
    let volume = |triangle: &Triangle| f64::from(triangle.normal().dot(triangle.corners[0]));
    unpaired.values().all(|&count| count == 0) && triangles.iter().map(volume).sum::<f64>() > 0.0
}

/// The groups of `triangles` that hang together by their corners.
pub(crate) fn parts(triangles: impl Iterator<Item = Triangle>) -> Vec<Vec<Triangle>> {
    let triangles = Vec::from_iter(triangles);
    let mut at_corner = HashMap::<_, Vec<usize>>::new();
    for (index, triangle) in triangles.iter().enumerate() {
        keys(triangle).into_iter().for_each(|key| at_corner.entry(key).or_default().push(index));
    }
    let (count, mut left) = (triangles.len(), Vec::from_iter(triangles.into_iter().map(Some)));
    let part_from = |first: usize| {
        let (mut part, mut waiting) = (Vec::new(), vec![first]);
        while let Some(index) = waiting.pop() {
            let Some(triangle) = left[index].take() else { continue };
            waiting
                .extend(keys(&triangle).iter().filter_map(|key| at_corner.remove(key)).flatten());
            part.push(triangle);
        }
        part
    };
    (0..count).map(part_from).filter(|part| !part.is_empty()).collect()
}
