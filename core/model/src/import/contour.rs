//! Finds the outline of what shows of one triangle, and fills it with few triangles.
//!
//! A place is given as shares of the way from the first corner to the second and to the third.

use std::collections::BTreeMap;

use earcut::Earcut;
use glam::{Vec2, Vec3, vec2};

/// A face is never looked at closer than this to its edge, where the next texel may begin.
const INSET: f32 = 0.002;
/// The outline is found to within a step halved this many times.
const HALVINGS: usize = 6;
/// Filling takes time as the square of the holes, so a face with more is searched more coarsely.
const MOST_RINGS: usize = 512;

/// A point of a lattice, in steps toward the second corner and the third.
type Node = [u16; 2];
/// The two nodes that a point of an outline lies between, the one that shows first. A corner of the
/// face is its node twice.
type Crossing = [Node; 2];

/// The places at which a triangle is searched.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    steps: u16,
}

/// A closed line with what shows on its left, so that it runs clockwise round a hole.
struct Ring(Vec<Point>);

#[derive(Clone, Copy)]
struct Point {
    at: Vec2,
    /// If so it stays, for the next face's outline meets it there.
    is_on_edge: bool,
}

/// Triangles that cover what `shows`, but for bends of under `least_bend` of the face's area.
pub(super) fn triangles(
    mut lattice: Lattice,
    least_bend: f32,
    shows: impl Fn(Vec2) -> bool,
) -> Vec<[Vec2; 3]> {
    let mut rings = lattice.rings(&shows);
    while rings.len() > MOST_RINGS {
        lattice = Lattice::new(lattice.steps / 2);
        rings = lattice.rings(&shows);
    }
    let (mut shapes, holes): (Vec<_>, Vec<_>) = rings.into_iter().partition(|it| it.area() > 0.0);
    // An island can lie in a hole and have holes of its own, so the smallest shape gets each.
    shapes.sort_by_cached_key(|shape| shape.area().to_bits());
    let mut shapes = Vec::from_iter(shapes.into_iter().map(|shape| vec![shape]));
    for hole in holes {
        if let Some(rings) = shapes.iter_mut().find(|rings| rings[0].encloses(hole.0[0].at)) {
            rings.push(hole);
        }
    }
    let thin = |rings: Vec<Ring>| rings.into_iter().map(|ring| ring.thinned(least_bend));
    shapes.into_iter().flat_map(|rings| filled(thin(rings))).collect()
}

/// The first of `rings`, less the rest.
fn filled(rings: impl Iterator<Item = Ring>) -> Vec<[Vec2; 3]> {
    let (mut points, mut starts, mut indices) = (Vec::new(), Vec::new(), Vec::<usize>::new());
    for Ring(ring) in rings {
        starts.push(points.len());
        points.extend(ring.iter().map(|point| point.at));
    }
    let wide = points.iter().map(|point| point.as_dvec2().to_array());
    Earcut::new().earcut(wide, &starts[1..], &mut indices);
    let triangles = indices.as_chunks().0.iter().map(|corners| corners.map(|at| points[at]));
    triangles.map(|[a, b, c]| if share([a, b, c]) < 0.0 { [a, c, b] } else { [a, b, c] }).collect()
}

/// A triangle's area as a share of the face's. It is negative if the triangle runs clockwise.
fn share([a, b, c]: [Vec2; 3]) -> f32 {
    (b - a).perp_dot(c - a)
}

fn inset(place: Vec2) -> Vec2 {
    let weights = place.extend(1.0 - place.element_sum()).max(Vec3::splat(INSET));
    weights.truncate() / weights.element_sum()
}

impl Lattice {
    pub fn new(steps: u16) -> Self {
        Self { steps: steps.clamp(2, 512) }
    }

    pub fn places(self) -> impl Iterator<Item = Vec2> {
        self.nodes().map(move |node| inset(self.place(node)))
    }

    fn nodes(self) -> impl Iterator<Item = Node> {
        (0..=self.steps).flat_map(move |i| (0..=self.steps - i).map(move |j| [i, j]))
    }

    fn place(self, [i, j]: Node) -> Vec2 {
        vec2(i.into(), j.into()) / f32::from(self.steps)
    }

    fn rings(self, shows: &impl Fn(Vec2) -> bool) -> Vec<Ring> {
        let (mut onward, mut rings) = (self.segments(shows), Vec::new());
        while let Some((&start, _)) = onward.first_key_value() {
            let (mut ring, mut crossing) = (Vec::new(), start);
            while let Some(next) = onward.remove(&crossing) {
                ring.push(self.point(crossing, shows));
                crossing = next;
            }
            rings.push(Ring(ring));
        }
        rings
    }

    /// For each point of the outlines, the next.
    fn segments(self, shows: &impl Fn(Vec2) -> bool) -> BTreeMap<Crossing, Crossing> {
        let (last, side) = (self.steps, usize::from(self.steps) + 1);
        let slot = |[i, j]: Node| usize::from(i) * side + usize::from(j);
        let mut verdicts = vec![false; side * side];
        for (node, place) in self.nodes().zip(self.places()) {
            verdicts[slot(node)] = shows(place);
        }
        let is_shown = |node| verdicts[slot(node)];

        // Going round a cell, the outline runs from where what shows is left to where it is met.
        let mut onward = BTreeMap::new();
        let mut cross = |[a, b, c]: [Node; 3]| {
            let edges = [[a, b], [b, c], [c, a]];
            let edge = |wanted| edges.into_iter().find(|edge| edge.map(is_shown) == wanted);
            if let (Some(leaving), Some([from, to])) = (edge([true, false]), edge([false, true])) {
                onward.insert(leaving, [to, from]);
            }
        };
        for [i, j] in self.nodes().filter(|[i, j]| i + j < last) {
            cross([[i, j], [i + 1, j], [i, j + 1]]);
            if i + j + 1 < last {
                cross([[i + 1, j], [i + 1, j + 1], [i, j + 1]]);
            }
        }

        // Along the face's own edge it is the other way about.
        let rim = |at: u16| match (at / last % 3, at % last) {
            (0, step) => [step, 0],
            (1, step) => [last - step, step],
            (_, step) => [0, last - step],
        };
        let mut stops = Vec::new();
        for at in 0..3 * last {
            let (from, to) = (rim(at), rim(at + 1));
            stops.extend((at % last == 0 && is_shown(from)).then_some(([from, from], true)));
            match [from, to].map(is_shown) {
                [true, false] => stops.push(([from, to], false)),
                [false, true] => stops.push(([to, from], true)),
                _ => {}
            }
        }
        for (&(stop, shows_after), &(next, _)) in stops.iter().zip(stops.iter().cycle().skip(1)) {
            onward.extend(shows_after.then_some((stop, next)));
        }
        onward
    }

    fn point(self, crossing @ [[i, j], [k, l]]: Crossing, shows: &impl Fn(Vec2) -> bool) -> Point {
        let [mut shown, mut clear] = crossing.map(|node| self.place(node));
        for _ in 0..HALVINGS {
            let middle = shown.midpoint(clear);
            *(if shows(inset(middle)) { &mut shown } else { &mut clear }) = middle;
        }
        let is_on_edge = i + k == 0 || j + l == 0 || i + j + k + l == 2 * self.steps;
        Point { at: shown.midpoint(clear), is_on_edge }
    }
}

impl Ring {
    fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let points = self.0.iter().map(|point| point.at);
        points.clone().zip(points.cycle().skip(1))
    }

    fn area(&self) -> f32 {
        self.edges().map(|(from, to)| share([self.0[0].at, from, to])).sum()
    }

    fn encloses(&self, point: Vec2) -> bool {
        let passes_on_the_right = |&(from, to): &(Vec2, Vec2)| {
            (from.y > point.y) != (to.y > point.y)
                && (share([from, to, point]) > 0.0) == (to.y > from.y)
        };
        self.edges().filter(passes_on_the_right).count() % 2 == 1
    }

    /// Without its slightest bends, by Visvalingam's measure, which spares a long thin blade.
    fn thinned(mut self, least_bend: f32) -> Self {
        let fewest = if self.0.iter().any(|point| point.is_on_edge) { 3 } else { 4 };
        // The slightest go first, so that the sharpest are the ones that are left.
        for limit in (0..10).rev().map(|halvings| least_bend / (1 << halvings) as f32) {
            while self.drop_bends(limit, fewest) {}
        }
        self
    }

    /// Drops bends of under `limit`, but no two in a row, and says whether it found any.
    fn drop_bends(&mut self, limit: f32, fewest: usize) -> bool {
        let (points, mut kept) = (&self.0, Vec::<Point>::with_capacity(self.0.len()));
        let (mut spare, mut has_just_dropped) = (points.len().saturating_sub(fewest), false);
        for (at, &point) in points.iter().enumerate() {
            let before = kept.last().unwrap_or(&points[points.len() - 1]);
            let after = points.get(at + 1).or(kept.first()).unwrap_or(&point);
            let is_slight = share([before.at, point.at, after.at]).abs() < limit;
            has_just_dropped = is_slight && !point.is_on_edge && !has_just_dropped && spare > 0;
            if has_just_dropped { spare -= 1 } else { kept.push(point) }
        }
        let has_dropped = kept.len() < points.len();
        self.0 = kept;
        has_dropped
    }
}
