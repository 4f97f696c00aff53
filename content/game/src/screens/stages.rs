//! The globe as a full screen, with a card for each stage: for a new run, and for practice.

use glam::{Vec2, vec2};
use sockeye_art::Postcards;
use sockeye_saves::Stored;
use sockeye_stages::{Direction, Leg, stage_fact};
use sockeye_text::Face;

use super::card::{Card, entry};
use super::{Context, Request, Screen};
use crate::kit::{Kit, TOUCH};
use crate::ui::figures::Grouped;
use crate::ui::palette::CREAM;
use crate::ui::{Rect, Style, globe};

const BACK_WIDTH: f32 = 68.0;
/// A plate this wide has its controls side by side.
const ONE_ROW: f32 = 300.0;
const PICTURE: Vec2 = vec2(160.0, 90.0);

/// Where a new run would begin, and what its button says.
pub(super) fn first_leg(context: &Context) -> (Leg, &'static str) {
    let ocean = context.run.map().ocean();
    let leg = context.state.cards[0].clone();
    match leg.stage().id == ocean.stage().id {
        true => (ocean, "START"),
        false if context.settings.tester_mode => (leg, "START HERE"),
        false => (ocean, "START AT SEA"),
    }
}

pub(super) fn new_run(kit: &mut Kit, context: &mut Context) {
    let ((first, label), has_run) = (first_leg(context), context.saves.progress().run.is_some());
    let mut card = browse(kit, context, Screen::Globe, label);
    let [beside] = tool_row(kit, &mut card.plate);
    if has_run {
        kit.painter.line(
            beside,
            Style::new(Face::Body, 11.0, CREAM).centred(),
            "Replaces your run",
        );
    }
    hang_globe(kit, context, card.plate);
    if card.pressed {
        kit.ask(if has_run { Request::Open(Screen::Replace) } else { Request::NewRun(first) });
    }
}

pub(super) fn practice(kit: &mut Kit, context: &mut Context) {
    let leg = context.state.cards[0].clone();
    let mut card = browse(kit, context, Screen::Practice, "SWIM");
    let id = context.run.record_id(&leg);
    let best = context.saves.progress().best(id.as_str(), leg.direction);
    let [way_button, watch_button] = tool_row(kit, &mut card.plate);
    let (way, other) = if leg.direction == Direction::Up {
        ("Up", Direction::Down)
    } else {
        ("Down", Direction::Up)
    };
    if kit.field(way_button, "Way", way) {
        context.state.cards[0].direction = other;
    }
    if best.is_some_and(|best| kit.field(watch_button, "Watch", Grouped(best.points))) {
        kit.ask(Request::Watch(Stored::Best(id, leg.direction)));
    }
    hang_globe(kit, context, card.plate);
    if card.pressed {
        kit.ask(Request::Practise(leg));
    }
}

/// Takes room for BACK and `COUNT` more controls from the plate, and returns where those go.
fn tool_row<const COUNT: usize>(kit: &mut Kit, plate: &mut Rect) -> [Rect; COUNT] {
    if plate.size.x < ONE_ROW {
        kit.back(plate.cut_top(TOUCH).cut_left(BACK_WIDTH));
        let mut rows = [(); COUNT].map(|()| plate.cut_bottom(TOUCH));
        rows.reverse();
        return rows;
    }
    let mut row = plate.cut_bottom(TOUCH).place(vec2(ONE_ROW + 40.0, TOUCH), 0.5, 0.5);
    kit.back(row.cut_left(BACK_WIDTH));
    row.columns()
}

/// Shows the stage's card, and turns to another if it is asked to.
fn browse(kit: &mut Kit, context: &mut Context, screen: Screen, button: &str) -> Card {
    let (leg, map) = (context.state.cards[0].clone(), context.run.map());
    let (id, place) = (leg.stage().id.as_str(), leg.stage().place());
    let mut card = Card::show(kit, place.name, button);

    let painter = &mut kit.painter;
    let mut beside = card.body.cut_top(PICTURE.y + 2.0);
    let picture = beside.cut_left(PICTURE.x + 2.0);
    painter.frame(picture, 1.0, CREAM);
    if let Some(texels) =
        Postcards::texels(map, id, leg.direction).filter(|_| context.has_postcards)
    {
        painter.postcard(picture.grown(-1.0), texels);
    }
    beside.cut_left(2.0);
    entry(
        painter,
        &mut beside,
        "SEASON",
        if leg.direction == Direction::Up { "Autumn" } else { "Spring" },
    );
    beside.cut_top(0.0);
    let side = |degrees: f32, sides: [char; 2]| sides[usize::from(degrees < 0.0)];
    let (north, east) = (place.latitude_deg, place.longitude_deg);
    entry(
        painter,
        &mut beside,
        "POSITION",
        format_args!("{:.1}° {}", north.abs(), side(north, ['N', 'S'])),
    );
    let east = format_args!("{:.1}° {}", east.abs(), side(east, ['E', 'W']));
    painter.line(beside.cut_top(15.0), Style::new(Face::Body, 13.0, CREAM), east);
    card.fact(painter, stage_fact(id).unwrap_or_default());

    if card.steps != 0 {
        let at =
            map.stages().iter().position(|file| file.season(leg.direction).id == leg.stage().id);
        let file = map.stages()[at.map_or(0, |at| card.stepped(at, map.stages().len()))].clone();
        context.state.cards = [Leg::new(file, leg.direction), leg];
        kit.ask(Request::Turn(screen));
    }
    card
}

fn hang_globe(kit: &mut Kit, context: &Context, plate: Rect) {
    let stages = context.state.cards.each_ref().map(|leg| &**leg.stage());
    globe::paint_screen(
        &mut kit.painter,
        &context.state.pins,
        context.run,
        (stages, context.seconds),
        plate,
    );
}
