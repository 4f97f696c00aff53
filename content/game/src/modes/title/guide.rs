//! The field guide.

use sockeye_art::Creature;

use crate::Screen;
use crate::request::{Request, Ui};
use crate::ui::card::{Card, entry};

pub(super) fn show<A>(ui: &mut Ui<A>, creature: Creature) {
    let page = creature.guide();
    let mut card = Card::show(ui, page.name, "DONE");
    entry(&mut ui.painter, &mut card.body, "SCIENTIFIC NAME", page.scientific_name);
    card.body.cut_top(0.0);
    entry(&mut ui.painter, &mut card.body, "REAL SIZE", page.size);
    card.body.cut_top(2.0);
    card.fact(&mut ui.painter, page.fact);
    if card.pressed {
        ui.ask(Request::Back);
    } else if card.steps != 0 {
        let next = Creature::ALL[card.stepped(creature as usize, Creature::ALL.len())];
        ui.ask(Request::Turn(Screen::Guide(next)));
    }
    ui.leave_clear(card.plate.grown(-6.0));
}
