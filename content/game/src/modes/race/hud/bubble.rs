//! The speech bubble in which the salmon calls out a grade.

use glam::{FloatExt, Vec2, vec2};
use sockeye_draw::Rgba;
use sockeye_rules::Grade;
use sockeye_ui::{Face, Painter, Rect, Style};

use crate::ui::palette::{GOLD, NAVY};

const LIFE_S: f32 = 0.65;
/// When the shine on PERFECT! sets off, and how long it takes to cross.
const SHINE_S: (f32, f32) = (0.08, 0.4);

/// They climb from dull violet, by way of blue and green, to gold and platinum.
fn colour(grade: Grade) -> Rgba {
    match grade {
        Grade::Miss => Rgba::hex(0x9c90ac),
        Grade::Sloppy => Rgba::hex(0xac98d8),
        Grade::Okay => Rgba::hex(0x98a4f8),
        Grade::Alright => Rgba::hex(0x70b8ff),
        Grade::Nice => Rgba::hex(0x58d8e8),
        Grade::Good => Rgba::hex(0x60e0a0),
        Grade::Great => Rgba::hex(0x9cec58),
        Grade::Excellent => GOLD,
        Grade::Perfect => Rgba::hex(0xccd6e6),
    }
}

/// Beside the salmon, which is `at` a point of the page, and clear of the water ahead of it.
pub(super) fn paint(painter: &mut Painter, grade: Grade, at: Vec2, age_s: f32) {
    // It swells and shrinks, since fading would show where its shapes overlap.
    let bounce = if painter.page.calm { 0.0 } else { (-22.0 * age_s).exp() * (26.0 * age_s).cos() };
    let size = (1.0 - bounce) * (10.0 * (LIFE_S - age_s)).min(1.0);
    if size < 0.05 {
        return;
    }
    let style = Style::new(Face::Strong, 13.0 * size, NAVY).centred();
    let (half, radius) = (painter.width(style, grade.call()) / 2.0, 10.5 * size);
    let mouth = at + vec2(30.0, -10.0);
    let centre = mouth + vec2(half + 16.0 * size, -16.0 * size);
    let centre =
        centre.with_x(centre.x.min(painter.page.safe.bottom_right().x - half - radius - 4.0));
    for (edge, colour) in [(1.5, NAVY), (0.0, colour(grade))] {
        let root = centre + vec2(-half + 4.0 * size, 3.0 * size);
        for (from, to, width) in [(0.0, 0.4, 8.0), (0.35, 0.7, 4.5), (0.65, 1.0, 1.8)] {
            painter.stroke(
                root.lerp(mouth, from),
                root.lerp(mouth, to),
                width * size + 2.0 * edge,
                colour,
            );
        }
        painter.fill(Rect { centre, size: 2.0 * vec2(half, radius + edge) }, colour);
        [-half, half]
            .into_iter()
            .for_each(|x| painter.disc(centre + Vec2::X * x, radius + edge, colour));
    }
    let swept = (age_s - SHINE_S.0) / SHINE_S.1;
    if grade == Grade::Perfect && (0.0..1.0).contains(&swept) {
        let (middle, lean) =
            (centre + Vec2::X * (-half).lerp(half, swept), vec2(0.3, -0.72) * radius);
        for (behind, width) in [(0.0, 9.0), (10.0, 3.0)] {
            let middle = middle.with_x((middle.x - behind).max(centre.x - half));
            painter.stroke(middle - lean, middle + lean, width * size, Rgba::WHITE);
        }
    }
    painter.line(Rect { centre, size: 2.0 * vec2(half + 1.0, radius) }, style, grade.call());
}
