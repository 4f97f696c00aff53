//! Every stage, swum by every pilot. `SOCKEYE_SEEDS` says on how many seeds.

use sockeye_rules::{Autopilot, Event, Outcome, Rank, Skill, Swim, play};
use sockeye_stages::{Direction, Ending, Leg, Seed, Way};

use crate::lab::MAP;

fn seeds() -> u64 {
    std::env::var("SOCKEYE_SEEDS").map_or(3, |count| count.parse().unwrap())
}

fn swims(leg: &Leg, skill: Skill) -> Vec<(Outcome, Swim)> {
    let swim = |seed| {
        let mut swim = Swim::new(leg.course(Seed(seed), None));
        let mut pilot = Autopilot::new(&swim, skill, leg.way);
        (play(&mut swim, |swim| pilot.act(swim)), swim)
    };
    (1..=seeds()).map(swim).collect()
}

fn median_score(swims: &[(Outcome, Swim)]) -> u32 {
    let mut scores: Vec<_> = swims.iter().map(|(outcome, _)| outcome.score).collect();
    scores.sort_unstable();
    scores[scores.len() / 2]
}

fn legs(direction: Direction) -> impl Iterator<Item = Leg> {
    MAP.stages().iter().map(move |file| Leg::new(file.clone(), direction))
}

fn is_early_ending(leg: &Leg) -> bool {
    leg.stage().ending == Ending::Captivity
}

#[test]
fn the_expert_takes_every_way_both_ways_in_time_and_meets_the_goal() {
    for leg in legs(Direction::Up).chain(legs(Direction::Down)) {
        for way in (0..leg.stage().leads_to.len().max(1) as u8).map(Way) {
            let leg = Leg { way, ..leg.clone() };
            let name = format!("{}, {:?}, {way:?}", leg.stage().id, leg.direction);
            let swims = swims(&leg, Skill::Expert);
            let mut missed = 0;
            for (seed, (outcome, swim)) in (1..).zip(&swims) {
                let seconds = if is_early_ending(&leg) { 20.0..=55.0 } else { 55.0..=95.0 };
                assert!(
                    outcome.finished && seconds.contains(&outcome.seconds),
                    "{name}, {seed}: {outcome:?}"
                );
                missed += u64::from(swim.goal_met() == Some(false));
                assert!(swim.course().way() == way || !swim.ways_open(), "{name}, {seed}");
            }
            assert!(50 * missed <= seeds(), "{name}: the goal was missed {missed} times");
        }
    }
}

#[test]
fn the_novice_finishes_and_skill_shows() {
    for leg in legs(Direction::Up).chain(legs(Direction::Down)) {
        let name = format!("{}, {:?}", leg.stage().id, leg.direction);
        let all = [Skill::Expert, Skill::Novice, Skill::Masher, Skill::Idle]
            .map(|skill| swims(&leg, skill));
        let [expert, novice, masher, idle] = all.each_ref().map(|swims| median_score(swims));
        println!("{name}: {expert} {novice} {masher} {idle}");
        assert!(all[1].iter().all(|(outcome, _)| outcome.finished), "{name}");
        assert!(is_early_ending(&leg) || (100_000..=250_000).contains(&expert), "{name}: {expert}");
        assert!(expert >= 2 * novice.max(masher), "{name}: {expert} {novice} {masher}");
        let rank =
            |(outcome, swim): &(Outcome, Swim)| Rank::of(outcome.score, swim.course().length_m());
        assert!(all[3].iter().all(|idle| rank(idle) == Rank::D), "{name}");
    }
}

#[test]
fn there_is_always_a_line_through_with_no_knock() {
    for leg in
        legs(Direction::Up).chain(legs(Direction::Down)).filter(|leg| !leg.stage().course.submerged)
    {
        for seed in 1..=seeds() {
            let mut swim = Swim::new(leg.course(Seed(seed), None));
            let mut pilot = Autopilot::new(&swim, Skill::Expert, Way(0));
            while swim.report().is_none() {
                pilot.act(&swim).into_iter().for_each(|action| swim.act(action));
                let mishap = swim
                    .step()
                    .into_iter()
                    .find(|event| matches!(event, Event::Knocked(_) | Event::Tumbled));
                assert_eq!(
                    mishap,
                    None,
                    "{}, {:?}, {seed}: {:?}",
                    leg.stage().id,
                    leg.direction,
                    swim.salmon()
                );
            }
        }
    }
}
