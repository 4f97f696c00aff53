//! A character's shape as straight edges.

use glam::{Vec2, vec2};
use ttf_parser::OutlineBuilder;

use crate::Font;

/// The edges on the left and right, the bottom and the top.
type Trapezoid = ([[Vec2; 2]; 2], f32, f32);

/// A character's shape, in ems from the pen, with Y up. Edges run clockwise round the ink.
pub struct Outline {
    /// The two ends of each.
    pub edges: Vec<[Vec2; 2]>,
    /// How far it moves the pen.
    pub advance: f32,
    /// Whether its strokes may overlap.
    may_overlap: bool,
}

impl Outline {
    /// That of `character`, or of `?` if the font lacks it, with curves kept to within `tolerance`.
    pub fn of(font: &Font, character: char, tolerance: f32) -> Self {
        let Font { face: font, may_overlap } = font;
        let id = font.glyph_index(character).or(font.glyph_index('?')).unwrap_or_default();
        let scale = 1.0 / f32::from(font.units_per_em());
        let mut pen = Pen { edges: Vec::new(), at: Vec2::ZERO, scale, tolerance };
        font.outline_glyph(id, &mut pen);
        // The two families wind opposite ways.
        if pen.edges.iter().map(|[from, to]| from.perp_dot(*to)).sum::<f32>() > 0.0 {
            pen.edges.iter_mut().for_each(|edge| edge.reverse());
        }
        Self {
            edges: pen.edges,
            may_overlap: *may_overlap,
            advance: scale * f32::from(font.glyph_hor_advance(id).unwrap_or(0)),
        }
    }

    /// Its lowest and highest corners, unless it has no ink.
    pub fn bounds(&self) -> Option<(Vec2, Vec2)> {
        let corners = self.edges.iter().map(|&[from, _]| (from, from));
        corners.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    }

    /// The parts of its edges that have no ink outside them. Distances to the edges buried
    /// where strokes overlap would show as scratches.
    pub(crate) fn silhouette(&self) -> Vec<[Vec2; 2]> {
        const NUDGE: f32 = 1e-3;
        if !self.may_overlap {
            return self.edges.clone();
        }
        let (mut open, mut cuts) = (Vec::with_capacity(self.edges.len()), Vec::new());
        for &[from, to] in &self.edges {
            let run = to - from;
            cuts.clear();
            cuts.extend([0.0, 1.0]);
            for &[start, end] in &self.edges {
                let (before, after) = (run.perp_dot(start - from), run.perp_dot(end - from));
                if before * after <= 0.0 && before != after {
                    let crossing = start.lerp(end, before / (before - after));
                    let share = run.dot(crossing - from) / run.length_squared();
                    cuts.extend((NUDGE..1.0 - NUDGE).contains(&share).then_some(share));
                }
            }
            cuts.sort_unstable_by(f32::total_cmp);
            let outward = run.perp().normalize() * NUDGE;
            let parts = cuts.windows(2).map(|ends| [from + run * ends[0], from + run * ends[1]]);
            open.extend(parts.filter(|&[a, b]| a != b && !self.has_ink(a.midpoint(b) + outward)));
        }
        open
    }

    fn has_ink(&self, point: Vec2) -> bool {
        let passed = self.edges_at(point.y).filter(|&edge| x_at(edge, point.y) < point.x);
        passed.map(winding).sum::<i32>() != 0
    }

    fn edges_at(&self, y: f32) -> impl Iterator<Item = [Vec2; 2]> {
        self.edges.iter().copied().filter(move |[from, to]| (from.y <= y) != (to.y <= y))
    }

    /// Calls `span` with the left and right edges of each stretch of ink at height `y`.
    pub(crate) fn spans(&self, y: f32, mut span: impl FnMut([Vec2; 2], [Vec2; 2])) {
        let mut crossings: Vec<_> = self.edges_at(y).map(|edge| (x_at(edge, y), edge)).collect();
        crossings.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let (mut depth, mut left) = (0, [Vec2::ZERO; 2]);
        for (_, edge) in crossings {
            if depth == 0 {
                left = edge;
            }
            depth += winding(edge);
            if depth == 0 {
                span(left, edge);
            }
        }
    }

    /// Its ink, cut into anticlockwise pieces with level tops and bottoms.
    pub fn trapezoids(&self) -> Vec<[Vec2; 4]> {
        let mut heights: Vec<_> = self.edges.iter().map(|[from, _]| from.y).collect();
        heights.sort_unstable_by(f32::total_cmp);
        heights.dedup();
        let mut pieces: Vec<Trapezoid> = Vec::new();
        for band in heights.windows(2) {
            self.spans(band[0].midpoint(band[1]), |left, right| {
                let below = pieces.iter_mut().find(|p| p.0 == [left, right] && p.2 == band[0]);
                match below {
                    Some(piece) => piece.2 = band[1],
                    None => pieces.push(([left, right], band[0], band[1])),
                }
            });
        }
        let corners = |([left, right], low, high): Trapezoid| {
            [(left, low), (right, low), (right, high), (left, high)]
                .map(|(e, y)| vec2(x_at(e, y), y))
        };
        pieces.into_iter().map(corners).collect()
    }
}

fn winding([from, to]: [Vec2; 2]) -> i32 {
    if to.y > from.y { 1 } else { -1 }
}

/// Where the line of an edge that is not level is at height `y`.
pub(crate) fn x_at([from, to]: [Vec2; 2], y: f32) -> f32 {
    from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y)
}

struct Pen {
    edges: Vec<[Vec2; 2]>,
    at: Vec2,
    scale: f32,
    tolerance: f32,
}

impl Pen {
    fn draw_to(&mut self, to: Vec2) {
        if to != self.at {
            self.edges.push([self.at, to]);
            self.at = to;
        }
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.at = vec2(x, y) * self.scale;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.draw_to(vec2(x, y) * self.scale);
    }

    fn quad_to(&mut self, pull_x: f32, pull_y: f32, x: f32, y: f32) {
        let (from, pull, to) =
            (self.at, vec2(pull_x, pull_y) * self.scale, vec2(x, y) * self.scale);
        let bulge = (from + to - 2.0 * pull).length() / 4.0;
        let steps = (bulge / self.tolerance).sqrt().ceil();
        for step in 1..steps as u32 {
            let share = step as f32 / steps;
            self.draw_to(from.lerp(pull, share).lerp(pull.lerp(to, share), share));
        }
        self.draw_to(to);
    }

    // TrueType has no cubic curves; the nearest quadratic one would do for any that came.
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.quad_to(x1.midpoint(x2), y1.midpoint(y2), x, y);
    }

    // The parser has already drawn the closing edge.
    fn close(&mut self) {}
}
