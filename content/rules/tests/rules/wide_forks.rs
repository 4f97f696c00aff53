//! Forks of three and four ways, whose last lanes are far across.

use sockeye_rules::{Autopilot, MissedWay, Skill, Swim, WhyMissed, play};
use sockeye_stages::{Direction, Fork, Leg, Seed, StageFile, Way};

use crate::lab::{Lab, with_a_look};

const PIECES: &str =
    "trails = 2\nslaloms = 2\nleaps = 3\nramps = 4\nrails = 3\nfields = 2\ndives = 1";

fn fork(ways: usize, divider: &str, width_m: u32, more: &str) -> Leg {
    let text = with_a_look(&format!(
        "step = 4\nleads_to = {:?}\nfork = {{ divider = '{divider}' }}\n{more}\n\
         course.length_m = 1200\ncourse.width_m = {width_m}\ncourse.layers = 2\n[pieces]\n{PIECES}",
        &["harbor", "reefside", "aurora", "abyss"][..ways]
    ));
    Leg::new(StageFile::parse("lab", text.as_bytes()).unwrap(), Direction::Up)
}

/// Each way of forks with the narrowest and the widest lanes and dividers.
fn every_way(more: &str) -> Vec<Leg> {
    let mut legs = Vec::new();
    for (ways, divider) in [(3, "iceberg"), (4, "iceberg"), (4, "island"), (4, "currents")] {
        for width_m in [12, 26, 40, 160] {
            let leg = fork(ways, divider, width_m, more);
            legs.extend((0..ways as u8).map(|way| Leg { way: Way(way), ..leg.clone() }));
        }
    }
    legs
}

fn swum(leg: &Leg, skill: Skill, seed: u64) -> (Way, Option<MissedWay>) {
    let mut swim = Swim::new(leg.course(Seed(seed), None));
    let mut pilot = Autopilot::new(&swim, skill, leg.way);
    play(&mut swim, |swim| pilot.act(swim));
    (swim.report().unwrap().way, pilot.missed_way())
}

#[test]
fn steering_alone_reaches_every_lane_from_the_middle_as_the_water_opens() {
    for leg in every_way("") {
        let mut lab = Lab::on(&leg);
        let fork = *lab.swim.course().fork().unwrap();
        let lane = fork.lane(leg.way);
        lab.swim_to(fork.start_m - Fork::OPENING_M, 0.0)
            .swim_to(fork.end_m + 1.0, lane.left_m.midpoint(lane.right_m));
        assert_eq!(lab.swim.course().way(), leg.way, "{fork:?}");
    }
}

#[test]
fn the_expert_and_the_novice_take_every_lane() {
    let seeds = std::env::var("SOCKEYE_SEEDS").map_or(1, |count| count.parse().unwrap());
    let mut missed = Vec::new();
    for more in ["", "course.fall_every_m = 140", "course.submerged = true"] {
        for leg in every_way(more) {
            for (skill, seed) in
                (1..=seeds).flat_map(|seed| [(Skill::Expert, seed), (Skill::Novice, seed)])
            {
                if swum(&leg, skill, seed) != (leg.way, None) {
                    let Leg { way, .. } = leg;
                    let (fork, width_m) = (leg.stage().fork.unwrap(), leg.stage().course.width_m);
                    missed.push(format!(
                        "{skill:?} {seed}: {way:?} {:?} {width_m:?} {more}",
                        fork.divider
                    ));
                }
            }
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn a_pilot_that_misses_its_way_says_why() {
    let missed = |goal, skill| {
        let (taken, missed) = swum(&Leg { way: Way(3), ..fork(4, "iceberg", 40, goal) }, skill, 1);
        let missed = missed.unwrap();
        assert_eq!((missed.wanted, missed.taken), (Way(3), taken));
        missed.cause
    };
    assert_eq!(missed("", Skill::Idle), WhyMissed::DoesNotSteer);
    assert_eq!(missed("goal = { kind = 'rings', count = 999 }", Skill::Expert), WhyMissed::Shut);

    // It takes over too near the dividers to get across.
    let mut lab = Lab::on(&fork(4, "iceberg", 40, ""));
    let nose_m = lab.swim.course().fork().unwrap().start_m;
    let swim = &mut lab.swim_to(nose_m - 30.0, 0.0).swim;
    let mut pilot = Autopilot::new(swim, Skill::Expert, Way(3));
    assert_eq!(pilot.missed_way(), None);
    play(swim, |swim| pilot.act(swim));
    assert_eq!(pilot.missed_way().unwrap().cause, WhyMissed::TooLate);
}
