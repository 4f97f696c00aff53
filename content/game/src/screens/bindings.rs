//! Choosing the keys and the pad's controls.

use sockeye_app::Control;
use sockeye_saves::{Bindings, Move};

use super::Context;
use crate::kit::{Kit, Sheet};

/// Which of each move's controls are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    FirstKeys,
    SecondKeys,
    Pad,
}

impl Column {
    /// Binds `control`, if it is of this column's kind.
    pub(crate) fn bind(self, the_move: Move, control: Control, bindings: &mut Bindings) {
        match (self, control) {
            (Self::FirstKeys, Control::Key(_)) | (Self::Pad, Control::Pad(_)) => {
                bindings.bind(the_move, 0, control)
            }
            (Self::SecondKeys, Control::Key(_)) => bindings.bind(the_move, 1, control),
            _ => {}
        }
    }
}

pub(super) fn show(kit: &mut Kit, context: &mut Context) {
    let (state, bindings) = (&mut *context.state, &mut context.settings.bindings);
    Sheet::show(kit, "Controls", "", |sheet| {
        let columns = [
            (Column::FirstKeys, "Keys"),
            (Column::SecondKeys, "Second keys"),
            (Column::Pad, "Pad"),
        ];
        sheet.choose("Showing", &mut state.column, &columns);
        for the_move in Move::ALL {
            let binding = bindings.of(the_move);
            let bound = match (state.column, state.binding == Some(the_move)) {
                (Column::Pad, true) => "Press a control",
                (_, true) => "Press a key",
                (Column::FirstKeys, _) => context.layout.name(binding.keys[0]),
                (Column::SecondKeys, _) => context.layout.name(binding.keys[1]),
                (Column::Pad, _) => binding.pad.name(),
            };
            if sheet.field(the_move.name(), bound) {
                state.binding = Some(the_move);
            }
        }
        if sheet.button("RESET THEM ALL") {
            *bindings = Bindings::default();
        }
    });
}
