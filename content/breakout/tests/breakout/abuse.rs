//! Random input all over the built-in level, checked by geometry that the physics has no part in.

use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use sockeye_breakout::{Action, Death, Event, FishState, TICK_RATE};
use sockeye_stages::Dice;
use sockeye_stages::fish_farm::{Form, Level, Room, Solid};

use crate::rig::{Rig, at, nose};

/// A hard landing sinks the capsule's skin into a floor for a tick or two. Its core never gets there.
const CORE: f32 = 0.4;
/// With random input, it is stuck if it keeps this near one place for this long.
const STUCK: (f32, u32) = (0.1, 6 * TICK_RATE);

/// All that never moves, by room: each solid with the place and the turn of its thing.
struct Walls(Vec<Vec<(Solid, Vec3, Quat)>>);

impl Walls {
    fn of(level: &Level) -> Self {
        let walls = level.rooms().map(|room| {
            let origin = Vec3::from(level.origin(room));
            let shell = level.room(room).shell(level.entrance(room));
            let fixed =
                level.things(room).filter(|(_, thing)| !thing.is_body()).flat_map(|(_, thing)| {
                    let (foot, turn) =
                        (origin + Vec3::from(thing.at_m.get()), Quat::from_array(thing.rotation()));
                    thing.solids().into_iter().map(move |solid| (solid, foot, turn))
                });
            shell.into_iter().map(|solid| (solid, origin, Quat::IDENTITY)).chain(fixed).collect()
        });
        Self(walls.collect())
    }

    /// What is wrong with where `fish` is, if anything.
    fn fault(&self, level: &Level, fish: FishState) -> Option<&'static str> {
        let room = level.room_at(fish.placement.at);
        let (local, [width, height, length]) =
            (at(fish) - Vec3::from(level.origin(room)), level.room(room).size_m.get());
        let along = -length - Room::WALL_M..=Room::WALL_M;
        if !(local.x.abs() < width / 2.0
            && (0.0..height).contains(&local.y)
            && along.contains(&local.z))
        {
            return Some("out of the level");
        }
        let spine = nose(fish) * (fish.length_m / 2.0 - fish.radius_m);
        let is_in = |&(solid, foot, turn): &(Solid, Vec3, Quat)| {
            [-1.0, -0.5, 0.0, 0.5, 1.0].into_iter().any(|share| {
                let point =
                    turn.inverse() * (at(fish) + share * spine - foot) - Vec3::from(solid.centre);
                let out = point.abs() - Vec3::from(solid.half);
                let clear_m = match solid.form {
                    Form::Box => out.max(Vec3::ZERO).length(),
                    Form::Cylinder => Vec2::new(point.xz().length() - solid.half[0], out.y)
                        .max(Vec2::ZERO)
                        .length(),
                };
                clear_m < CORE * fish.radius_m
            })
        };
        let is_flat = matches!(fish.death, Some((Death::Squashed, _)));
        (!is_flat && self.0[usize::from(room.0)].iter().any(is_in)).then_some("inside a wall")
    }
}

/// Plays `seconds` in all, shared between the waters, with a resize in this share of its choices.
/// Returns all that happened.
fn abuse(seconds: u32, resizing: f32) -> Vec<Event> {
    let level = Level::built_in();
    let (walls, waters, mut events) = (Walls::of(&level), level.pools().count() - 1, Vec::new());
    for number in 0..waters {
        let (mut rig, mut dice) = (Rig::at_water(number), Dice::new("abuse").fork(number as i64));
        let (home, mut anchor) = (rig.fish().last_water, (at(rig.fish()), 0));
        for tick in 0..(seconds * TICK_RATE).div_ceil(waters as u32) {
            if rig.escape.since_escape().is_some() {
                events.append(&mut rig.events);
                rig = Rig::at_water(number);
            }
            if tick % 15 == 0 {
                match dice.unit() {
                    lot if lot < resizing => {
                        rig.act(if dice.unit() < 0.55 { Action::Grow } else { Action::Shrink })
                    }
                    lot if lot < resizing + 0.15 => rig.act(Action::Jump),
                    lot if lot < resizing + 0.4 => {
                        rig.steer(dice.between(-1.3, 1.3), dice.between(-1.0, 1.5))
                    }
                    _ => &mut rig,
                };
            }
            let fish = rig.step();
            let fault = walls.fault(&level, fish);
            assert_eq!(fault, None, "from {home:?}, at tick {tick}: {fish:?}");
            if at(fish).distance(anchor.0) > STUCK.0 {
                anchor = (at(fish), tick);
            }
            assert!(tick - anchor.1 < STUCK.1, "stuck from {home:?}, at tick {tick}: {fish:?}");
        }
        events.append(&mut rig.events);
    }
    events
}

#[test]
fn the_check_finds_a_fish_in_a_wall_and_one_outside() {
    let (level, mut fish) = (Level::built_in(), Rig::at_water(0).fish());
    let walls = Walls::of(&level);
    assert_eq!(walls.fault(&level, fish), None);
    fish.placement.at = [-2.75, 1.0, -2.2];
    assert_eq!(walls.fault(&level, fish), Some("inside a wall"));
    fish.placement.at = [0.0, -3.0, -2.2];
    assert_eq!(walls.fault(&level, fish), Some("out of the level"));
}

#[test]
fn ten_minutes_of_random_input_and_resizes_find_no_fault() {
    assert!(abuse(600, 0.3).contains(&Event::Grew));
}

#[test]
#[ignore = "it plays for an hour: tools/test --all runs it"]
fn an_hour_of_random_input_never_leaves_it_in_a_wall_outside_or_stuck() {
    let events = abuse(3600, 0.04);
    for how in [Death::Dried, Death::Cooked] {
        assert!(events.contains(&Event::Died(how)), "it was never {how:?}");
    }
}

#[test]
#[ignore = "it plays for another hour: tools/test --all runs it"]
fn nor_do_ten_thousand_random_resizes() {
    let events = abuse(3900, 0.6);
    let count = |test: fn(&Event) -> bool| events.iter().filter(|event| test(event)).count();
    let (made, refused) = (
        count(|e| matches!(e, Event::Grew | Event::Shrank)),
        count(|e| matches!(e, Event::Refused(_))),
    );
    assert!(made >= 10_000 && refused >= 30, "{made} were made, and {refused} refused");
}
