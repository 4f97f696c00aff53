//! What a level can get wrong between one value and another.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Door, GRAVITY_M_S2, Kind, Level, MAX_BODIES, Motion, Room, RoomId, Size, Thing};
use crate::text::Fault;

/// The least room in which the camera can stand behind the fish.
const LEAST_ROOM_M: f32 = 2.0;
/// Any thinner, and a fall could take the fish through a grate.
const LEAST_GIRTH_M: f32 = 0.08;
/// The least height of anything that holds water.
const LEAST_VESSEL_M: f32 = 0.12;
/// Any faster, and a machine could pass through the fish between two ticks.
const FASTEST_MACHINE_M_S: f32 = 8.0;
const SLACK_M: f32 = 1e-3;

#[derive(Clone, Copy)]
enum Step {
    Key(&'static str),
    Item(u8),
}

/// What is wrong, and the way to it through the file's tables.
pub(super) struct Conflict {
    path: Vec<Step>,
    cause: String,
}

impl Conflict {
    /// It points at as much of the path as the file has.
    pub(super) fn located(self, table: &Spanned<DeTable>) -> Fault {
        let (mut value, mut span) = (None::<&Spanned<DeValue>>, 0..0);
        for step in self.path {
            let inner = match (value, step) {
                (None, Step::Key(key)) => table.get_ref().get(key),
                (Some(value), Step::Key(key)) => value.get_ref().get(key),
                (Some(value), Step::Item(index)) => value.get_ref().get(usize::from(index)),
                (None, Step::Item(_)) => None,
            };
            let Some(inner) = inner else { break };
            (value, span) = (Some(inner), inner.span());
        }
        Fault { span, cause: self.cause }
    }
}

/// The key that is at fault, and why.
type Verdict = Result<(), (&'static str, String)>;

fn require(holds: bool, key: &'static str, cause: impl Into<String>) -> Verdict {
    if holds { Ok(()) } else { Err((key, cause.into())) }
}

fn at(path: &[Step], verdict: Verdict) -> Result<(), Conflict> {
    verdict.map_err(|(key, cause)| Conflict { path: [path, &[Step::Key(key)]].concat(), cause })
}

pub(super) fn check(level: &Level) -> Result<(), Conflict> {
    for size in Size::ALL {
        at(&[Step::Key("sizes"), Step::Key(size.name())], check_size(level, size))?;
    }
    for room in level.rooms() {
        let path = [Step::Key("room"), Step::Item(room.0)];
        at(&path, check_room(level, room))?;
        for (id, thing) in level.things(room) {
            let path = [&path[..], &[Step::Key("things"), Step::Item(id.index)]].concat();
            at(&path, check_thing(level.room(room), thing))?;
        }
    }
    Ok(())
}

fn check_size(level: &Level, size: Size) -> Verdict {
    let own = level.sizes.of(size);
    let (length, girth) = (own.length_m.get(), own.girth_m.get());
    require(girth >= LEAST_GIRTH_M, "girth_m", format!("use at least {LEAST_GIRTH_M}"))?;
    require(length > girth, "length_m", "the fish must be longer than its `girth_m`")?;
    let take_off = libm::sqrtf(2.0 * GRAVITY_M_S2 * own.jump_m.get());
    let cause = format!("its `jump_m` needs at least {take_off:.2}");
    require(own.top_upward_m_s.get() >= take_off, "top_upward_m_s", cause)?;
    let Some(smaller) = size.smaller() else { return Ok(()) };
    let (other, cause) =
        (level.sizes.of(smaller), format!("use more than `{}` has", smaller.name()));
    require(length > other.length_m.get(), "length_m", &cause)?;
    require(girth > other.girth_m.get(), "girth_m", cause)
}

fn check_room(level: &Level, id: RoomId) -> Verdict {
    let (room, is_last) = (level.room(id), level.rooms().next_back() == Some(id));
    let [width, height, length] = room.size_m.get();
    let cause = format!("a room is at least {LEAST_ROOM_M} m each way");
    require(width.min(height).min(length) >= LEAST_ROOM_M, "size_m", cause)?;
    require(is_last || room.exit.is_some(), "exit", "this room needs an `exit` to the next")?;
    require(!is_last || room.exit.is_none(), "exit", "the last room has no `exit`")?;
    require(is_last || !room.outdoors, "outdoors", "only the last room can be outdoors")?;
    let fits = |door: Door| {
        let [left, bottom, right, top] = door.edges();
        (-left).max(right) <= width / 2.0 + SLACK_M && bottom >= 0.0 && top <= height + SLACK_M
    };
    require(room.exit.is_none_or(fits), "exit", "this door does not fit in the far wall")?;
    let cause = "the last room's exit does not fit in this room's near wall";
    require(level.entrance(id).is_none_or(fits), "entry_m", cause)?;

    let count = |test: fn(&Thing) -> bool| room.things.iter().filter(|thing| test(thing)).count();
    let cause = format!("a room has at most {MAX_BODIES} things that are loose or that move");
    require(count(Thing::is_body) <= MAX_BODIES, "things", cause)?;
    let cause = "the first room needs a water for the fish to start in";
    let is_inland_water = |thing: &Thing| thing.kind.is_water() && thing.kind != Kind::Sea;
    require(id.0 > 0 || count(is_inland_water) > 0, "things", cause)?;
    let last_water = room.things.iter().rfind(|thing| thing.kind.is_water());
    let seas = count(|thing| thing.kind == Kind::Sea);
    let ends_at_sea = last_water.is_some_and(|water| water.kind == Kind::Sea);
    let cause = "a level has one `sea`, which is the last water of its last room";
    require(seas == usize::from(is_last) && ends_at_sea == is_last, "things", cause)
}

fn check_thing(room: &Room, thing: &Thing) -> Verdict {
    let ([width, height, length], [x, y, z]) = (room.size_m.get(), thing.at_m.get());
    let is_inside = |[x, y, z]: [f32; 3]| {
        x.abs() <= width / 2.0
            && (0.0..=height).contains(&y)
            && (-length..=Room::WALL_M).contains(&z)
    };
    let cause = format!("this is outside its room, which is {width} by {height} by {length} m");
    require(is_inside([x, y, z]), "at_m", cause)?;
    let (kind, is_water) = (thing.kind, thing.kind.is_water());
    let is_plain = !thing.is_body() && thing.turn_deg.get() == 0.0 && thing.tilt_deg.get() == 0.0;
    require(!is_water || is_plain, "kind", "water cannot be loose, move, turn or tilt")?;
    let [across, up, along] = thing.size();
    let cause = format!("water needs {LEAST_VESSEL_M} m of height, and twice that across");
    let holds = up >= LEAST_VESSEL_M && across.min(along) >= 2.0 * LEAST_VESSEL_M;
    require(!is_water || holds, "size_m", cause)?;
    require(!is_water || y + up < height - 0.3, "at_m", "the fish has no room over this water")?;
    require(is_water || thing.hint.is_none(), "hint", "only water has a `hint`")?;
    require(kind == Kind::Tank || thing.stock.get() == 0, "stock", "only a tank has `stock`")?;
    let flows = matches!(kind, Kind::Belt | Kind::Tank);
    require(flows || thing.flow_m_s.get() == 0.0, "flow_m_s", "only a belt or a tank flows")?;
    let cause = "a sign needs `text`, and nothing else has it";
    require((kind == Kind::Sign) == thing.text.is_some(), "text", cause)?;
    let cause = "this kind is not solid, so it cannot be loose or move";
    require(!thing.is_body() || !thing.solids().is_empty(), "kind", cause)?;

    let Some(motion) = thing.moves else { return Ok(()) };
    require(thing.loose_kg.is_none(), "moves", "a thing cannot both be loose and move")?;
    let [right, rise, back] = motion.travel();
    require(is_inside([x + right, y + rise, z + back]), "moves", "this takes it out of its room")?;
    let travel_m = libm::sqrtf(right * right + rise * rise + back * back);
    let top_m_s = match motion {
        Motion::Shuttle { period_s, .. } => 4.3 * travel_m / period_s.get(),
        Motion::Punch { period_s, .. } => 16.8 * travel_m / period_s.get(),
        Motion::Spin { deg_s } => deg_s.get().abs().to_radians() * across.max(along) / 2.0,
        Motion::Weighed { .. } => 2.0 * travel_m,
    };
    let cause = format!("it would reach {top_m_s:.0} m/s, and {FASTEST_MACHINE_M_S} is the most");
    require(top_m_s <= FASTEST_MACHINE_M_S, "moves", cause)?;
    let has_scale = room.things.iter().any(|thing| thing.kind == Kind::Scale);
    let cause = "a weighed machine needs a `scale` in its room";
    require(has_scale || !matches!(motion, Motion::Weighed { .. }), "moves", cause)
}
