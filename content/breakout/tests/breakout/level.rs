//! The built-in level's design.

use sockeye_breakout::{Action, Pilot, Recording};
use sockeye_stages::Dice;
use sockeye_stages::fish_farm::{Level, Size};

use crate::rig::{Rig, at};

#[test]
fn it_has_six_rooms_or_more_each_with_water_and_something_that_moves() {
    let level = Level::built_in();
    assert!(level.rooms().len() >= 6);
    for room in level.rooms() {
        assert!(level.things(room).any(|(_, thing)| thing.hint.is_some()), "{room:?}");
        assert!(level.things(room).any(|(_, thing)| thing.is_body()), "{room:?}");
    }
}

/// Whether a fish that keeps one size gets `along_m` into the room after that of water `number`, or
/// into its own, in three minutes of barging, dithering and jumping.
fn gets_past(number: usize, (rooms_on, along_m): (u8, f32), size: Size) -> bool {
    let (mut rig, mut dice) = (Rig::at_water(number), Dice::new("barge"));
    let mut room = rig.escape.room();
    room.0 += rooms_on;
    let [middle, _, near] = rig.escape.level().origin(room);
    rig.be(size);
    (0..600).any(|_| {
        // Half of its tries are aimed at the middle, where the way through is.
        let aside = if dice.unit() < 0.5 {
            2.0 * (middle - at(rig.fish()).x)
        } else {
            dice.between(-1.0, 1.0)
        };
        let effort = if dice.unit() < 0.25 { 0.0 } else { 1.0 };
        rig.steer(effort * aside.clamp(-1.0, 1.0), effort * dice.between(-0.2, 1.0));
        if dice.unit() < 0.3 {
            rig.act(Action::Jump);
        }
        assert_eq!(rig.fish().size, size);
        rig.watch(0.3).into_iter().any(|fish| near - at(fish).z > along_m)
    })
}

#[test]
fn only_a_large_fish_gets_on_to_the_feed_sacks() {
    assert_eq!(Size::ALL.map(|size| gets_past(2, (1, 4.5), size)), [false, false, true]);
}

#[test]
fn only_a_medium_fish_gets_through_the_graders_gate() {
    assert_eq!(Size::ALL.map(|size| gets_past(6, (0, 19.6), size)), [false, true, false]);
}

#[test]
fn only_a_small_fish_gets_into_the_drain() {
    assert_eq!(Size::ALL.map(|size| gets_past(7, (1, 3.6), size)), [true, false, false]);
}

/// It knows the way and never stops to look, so a first try by a person takes longer.
#[test]
fn a_pilot_with_a_poor_aim_escapes_too_but_takes_minutes_and_several_lives() {
    let outcomes = [1, 2, 3].map(|seed| Recording::of(Pilot::clumsy(seed, 0.5)).outcome);
    println!("{outcomes:#?}");
    assert!(outcomes.iter().all(|outcome| outcome.escaped && outcome.deaths > 0));
    let mean_s = outcomes.iter().map(|outcome| outcome.seconds).sum::<f32>() / 3.0;
    assert!((180.0..600.0).contains(&mean_s), "{mean_s}");
}
