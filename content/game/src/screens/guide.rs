//! The field guide.

use sockeye_art::Creature;

use super::card::{Card, entry};
use super::{Request, Screen};
use crate::kit::Kit;
use crate::ui::Rect;

/// Returns the room for the model.
pub(super) fn show(kit: &mut Kit, creature: Creature) -> Rect {
    let page = creature.guide();
    let mut card = Card::show(kit, page.name, "DONE");
    entry(&mut kit.painter, &mut card.body, "SCIENTIFIC NAME", page.scientific_name);
    card.body.cut_top(0.0);
    entry(&mut kit.painter, &mut card.body, "REAL SIZE", page.size);
    card.body.cut_top(2.0);
    card.fact(&mut kit.painter, page.fact);
    if card.pressed {
        kit.ask(Request::Back);
    } else if card.steps != 0 {
        let next = Creature::ALL[card.stepped(creature as usize, Creature::ALL.len())];
        kit.ask(Request::Turn(Screen::Guide(next)));
    }
    card.plate.grown(-6.0)
}
