//! What is met in the water.

use std::time::Duration;

use sockeye_app::{Input, Key};
use sockeye_game::{Creature, Phase, Pilot, Setup};
use sockeye_stages::{Map, Seed};

use crate::rig::{Rig, built_in, setup, short};

/// The points at which each creature was first seen on a stage.
fn first_seen(id: &str) -> impl Fn(Creature) -> Option<u32> {
    let mut rig = Rig::new(Setup::new(Map::built_in(), built_in(id)));
    rig.frame_time = Duration::from_millis(100);
    let mut points = [None; Creature::ALL.len()];
    rig.until(|status| {
        for creature in Creature::ALL.into_iter().filter(|&each| status.sightings.of(each) > 0) {
            points[creature as usize].get_or_insert(status.points);
        }
        status.phase == Phase::Results
    });
    move |creature| points[creature as usize]
}

#[test]
fn a_rising_score_brings_all_three_visitors_at_sea_and_rivers_have_their_own_fish() {
    use Creature::*;
    let (sea, river) = (first_seen("reefside"), first_seen("bubbling-brook"));
    let mut brought_at = [Leatherback, Humpback, Bluefin].map(|visitor| sea(visitor).unwrap());
    brought_at.sort_unstable();
    assert!(
        brought_at[0] < 30_000 && brought_at[1] >= 30_000 && brought_at[2] >= 65_000,
        "{brought_at:?}"
    );
    assert!([Sardine, Krill, Migrant].into_iter().all(|creature| sea(creature).is_some()));
    assert!([Trout, Sturgeon].into_iter().all(|fish| river(fish).is_some() && sea(fish).is_none()));
    assert!([Humpback, Bluefin, Krill].into_iter().all(|creature| river(creature).is_none()));
}

#[test]
fn sardines_mass_at_the_edge_of_the_sea_and_leave_again() {
    let mut rig = Rig::new(Setup {
        pilot: Pilot::Player,
        ..Setup::new(Map::built_in(), built_in("big-blue"))
    });
    let mut fewest_while = |key, steer_s| {
        rig.send(Input::Key { key, down: true });
        rig.wait(steer_s);
        rig.send(Input::Key { key, down: false });
        (0..200).map(|_| rig.step().sightings.of(Creature::Sardine)).min().unwrap()
    };
    assert!(fewest_while(Key::ArrowRight, 8.0) >= 170);
    assert!(fewest_while(Key::ArrowLeft, 4.0) < 60);
}

#[test]
fn a_golden_trout_that_is_touched_stays_through_the_next_stage() {
    let kept = (1..60).map(Seed).find_map(|seed| {
        let mut rig =
            Rig::new(Setup { seed, pilot: Pilot::Player, ..setup("bubbling-brook", "harbor") });
        rig.frame_time = Duration::from_millis(50);
        let status = rig.until(|status| status.spot.along_m > 150.0);
        (status.sightings.of(Creature::GoldenTrout) == 1).then_some(rig)
    });
    let mut rig = kept.expect("a salmon that swims straight on runs into one sooner or later");
    rig.finish_and_continue();
    rig.until(|status| status.phase == Phase::Racing);
    assert_eq!(rig.game.course().stage().id.as_str(), "harbor");
    assert_eq!(rig.wait(0.5).sightings.of(Creature::GoldenTrout), 1);
}

#[test]
fn the_salmon_grows_in_small_steps_on_the_way_to_a_new_life_stage() {
    let mut rig = Rig::new(setup("fish-ladder", "riptide-rapids"));
    rig.finish_and_continue();
    let mut bodies = Vec::new();
    rig.watch(|rig| {
        bodies.push(rig.frame.draws()[0].mesh);
        rig.game.status().phase == Phase::Racing
    });
    bodies.dedup();
    assert_eq!(bodies.len(), 9);
}

/// A phone's 16-bit floats would turn anything that grows with time or distance into steps.
#[test]
fn nothing_in_a_frame_has_grown_after_fifty_kilometres() {
    let mut rig = Rig::new(Setup {
        pilot: Pilot::AutopilotToTheGate,
        ..Setup::new(Map::built_in(), short("reefside"))
    });
    rig.frame_time = Duration::from_millis(200);
    rig.until(|status| status.spot.along_m > 50_000.0);
    let (frame, water) = (&rig.frame, &rig.frame.water);
    assert!(frame.instances().len() > 100 && frame.camera.eye.length() < 1.0);
    assert!(frame.instances().iter().all(|instance| instance.position.length() < 400.0));
    assert!(water.waves.iter().all(|wave| (0.0..=1.0).contains(&wave.phase_turns)));
    assert!(water.pattern_offset_m.abs().max_element().max(frame.atmosphere.drift_m) <= 256.0);
}
