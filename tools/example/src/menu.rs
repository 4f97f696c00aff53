//! The only screen: the score and the clock in play, and otherwise a panel with one button.

use glam::vec2;
use sockeye_ui::{Face, Style, TOUCH, Ui};

use crate::roll::Roll;

/// All that the screen can ask for.
pub struct Start;

pub fn show(ui: &mut Ui<Start>, roll: &Roll, best: u32) {
    let (mut safe, theme) = (ui.painter.page.safe.grown(-16.0), ui.painter.theme);
    if roll.is_on() {
        let (row, style) =
            (safe.cut_top(32.0), Style::new(Face::Strong, 28.0, theme.paper).shadowed());
        ui.painter.line(row, style, format_args!("Gems {}", roll.gems));
        return ui.painter.line(row, style.right(), format_args!("{:.1} s", roll.left_s));
    }
    let mut room = ui.painter.panel(safe.place(vec2(260.0, 150.0), 0.5, 0.5));
    let note = Style::new(Face::Body, 14.0, theme.paper).centred();
    ui.painter.line(
        room.cut_top(38.0),
        Style::new(Face::Heading, 28.0, theme.paper).centred(),
        "Hills",
    );
    ui.start_here();
    ui.offer(room.cut_top(TOUCH), "START", Start);
    ui.painter.line(room.cut_top(18.0), note, format_args!("Gems {}, best {best}", roll.gems));
    ui.painter.line(room, note, "Drag, or steer with the arrows");
}
