//! Choosing the keys and the pad's controls.

use sockeye_saves::{Bindings, Move, Settings};
use sockeye_ui::Sheet;

use super::{Action, Column, SettingsMenus};
use crate::context::Context;
use crate::request::{Ask, Ui};

pub(super) fn show(ui: &mut Ui<Action>, state: &SettingsMenus, cx: &Context) {
    let (bindings, layout) = (&cx.settings.bindings, cx.menus.layout());
    Sheet::show(ui, "Controls", "", |sheet| {
        let columns = [
            (Column::FirstKeys, "Keys"),
            (Column::SecondKeys, "Second keys"),
            (Column::Pad, "Pad"),
        ];
        let mut column = state.column;
        sheet.choose("Showing", &mut column, &columns);
        if column != state.column {
            sheet.ui.ask(Ask::Own(Action::List(column)));
        }
        for the_move in Move::ALL {
            let binding = bindings.of(the_move);
            let bound = match (state.column, state.binding == Some(the_move)) {
                (Column::Pad, true) => "Press a control",
                (_, true) => "Press a key",
                (Column::FirstKeys, _) => layout.name(binding.keys[0]),
                (Column::SecondKeys, _) => layout.name(binding.keys[1]),
                (Column::Pad, _) => binding.pad.name(),
            };
            if sheet.field(the_move.name(), bound) {
                sheet.ui.ask(Ask::Own(Action::Rebind(the_move)));
            }
        }
        if sheet.button("RESET THEM ALL") {
            let settings = Settings { bindings: Bindings::default(), ..cx.settings };
            sheet.ui.ask(Ask::Own(Action::Change(settings)));
        }
    });
}
