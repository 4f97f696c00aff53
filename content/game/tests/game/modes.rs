//! A saved run, practice, replays, tester mode and the training course.

use std::task::Poll;
use std::time::Duration;

use sockeye_app::{Input, Key};
use sockeye_draw::Layer;
use sockeye_game::{Phase, Screen, Setup};
use sockeye_saves::{SavedRun, StageId, Stored};
use sockeye_stages::{Direction, Piece, Seed, Way};
use sockeye_storage::MemoryStorage;

use crate::rig::{Rig, at_the_title, built_in, saves};

fn tester(storage: &MemoryStorage) -> Rig {
    saves(storage).settings_mut().tester_mode = true;
    at_the_title(storage)
}

fn hold(rig: &mut Rig, key: Key, seconds: f32) {
    rig.send(Input::Key { key, down: true });
    rig.wait(seconds);
    rig.send(Input::Key { key, down: false });
}

fn place(rig: &Rig) -> String {
    format!("{} {}", rig.game.course().stage().id, rig.game.course().direction().name())
}

#[test]
fn a_run_starts_at_sea_unless_a_tester_chooses() {
    let mut rig = at_the_title(&MemoryStorage::default());
    assert_eq!(rig.press(&["NEW RUN", "Next", "Next", "START AT SEA"]).phase, Phase::Film);
    assert_eq!(place(&rig), "big-blue up");
    let mut rig = tester(&MemoryStorage::default());
    assert_eq!(rig.press(&["NEW RUN", "Next", "Next", "START HERE"]).phase, Phase::Countdown);
    assert_eq!(place(&rig), "abyss up");
}

#[test]
fn a_tester_skips_with_the_goal_met_or_missed_and_sets_no_best() {
    for (button, next) in
        [("SKIP, GOAL MET", "abyss up"), ("SKIP, GOAL MISSED", "deadliest-catch up")]
    {
        let storage = MemoryStorage::default();
        let mut rig = tester(&storage);
        rig.press(&["NEW RUN", "START"]);
        rig.back();
        rig.press(&["Pause", button]);
        rig.send(Input::Key { key: Key::D, down: true });
        rig.finish();
        rig.press(&["CONTINUE"]);
        rig.until(|status| status.phase == Phase::Racing);
        assert_eq!(place(&rig), next);
        drop(rig);
        assert_eq!(saves(&storage).progress().best("big-blue", Direction::Up), None);
    }
}

#[test]
fn a_run_that_is_closed_at_every_gate_comes_down_its_own_route_to_a_summary() {
    let storage = MemoryStorage::default();
    let mut rig = tester(&storage);
    rig.press(&["NEW RUN", "Next", "Next", "Next", "Next", "START HERE"]);
    let (mut route, mut total) = (Vec::new(), 0);
    loop {
        route.push(place(&rig));
        rig.until(|status| status.phase == Phase::Racing);
        rig.tap(Key::Space);
        rig.wait(1.5);
        rig.back();
        let has_goal = rig.game.survey().says("GOAL");
        rig.press(&[if has_goal { "SKIP, GOAL MISSED" } else { "SKIP TO THE END" }]);
        total += rig.finish().points;
        if place(&rig) == "big-blue down" {
            break;
        }
        drop(rig);
        rig = at_the_title(&storage);
        rig.press(&["RESUME"]);
    }
    assert_eq!(route[..4], ["harbor up", "fish-farm up", "fish-farm down", "harbor down"]);
    assert_eq!(rig.press(&["CONTINUE"]).phase, Phase::Film);
    assert_eq!(rig.back().screen, Screen::Summary);
    let survey = rig.game.survey();
    assert!(
        survey.says("Harbor")
            && survey.lines.iter().any(|line| line.text.replace(',', "") == total.to_string())
    );
    assert_eq!(rig.back().screen, Screen::Title);
    assert!(rig.game.survey().control("RESUME").is_none());
}

#[test]
fn practice_keeps_a_best_whose_replay_scores_the_same_and_whose_ghost_swims_beside_the_player() {
    let storage = MemoryStorage::default();
    let mut rig = at_the_title(&storage);
    rig.press(&["PRACTICE", "Previous", "Previous", "Previous", "Way", "SWIM"]);
    assert_eq!(place(&rig), "hatchery down");
    rig.until(|status| status.phase == Phase::Racing);
    for key in [Key::A, Key::Space, Key::W, Key::D, Key::Q, Key::Space, Key::I] {
        hold(&mut rig, key, 0.23);
    }
    let points = rig.finish().points;
    let wait_for_replay = |rig: &mut Rig| {
        rig.until(|status| {
            std::thread::sleep(Duration::from_millis(1));
            status.phase == Phase::Countdown
        })
    };
    rig.press(&["REPLAY"]);
    wait_for_replay(&mut rig);
    hold(&mut rig, Key::D, 3.0);
    assert!(points > 0 && rig.finish().points == points);
    drop(rig);

    let mut rig = at_the_title(&storage);
    rig.press(&["PRACTICE", "Previous", "Previous", "Previous", "Way", "Watch"]);
    wait_for_replay(&mut rig);
    assert_eq!(rig.finish().points, points);
    rig.press(&["DONE", "SWIM"]);
    rig.until(|status| status.spot.along_m > 5.0);
    // Time stands still while the ghost is read from the disk.
    rig.frame_time = Duration::ZERO;
    rig.watch(|rig| {
        std::thread::sleep(Duration::from_millis(1));
        let (draws, instances) = (rig.frame.draws().iter(), rig.frame.instances());
        let mut airborne = draws
            .filter(|draw| draw.layer == Layer::Airborne)
            .map(|draw| instances[draw.instances.start as usize]);
        airborne.any(|ghost| {
            ghost.scale == glam::vec3(1.2, 1.2, 1.4)
                && ghost.position.distance(instances[0].position) < 30.0
        })
    });
    rig.step();
    assert!(rig.game.survey().says("BEST"));
    assert_eq!(rig.press(&["Pause", "RETRY"]).phase, Phase::Countdown);
}

#[test]
fn each_lesson_waits_for_its_move_and_the_course_is_remembered() {
    let storage = MemoryStorage::default();
    let mut rig = at_the_title(&storage);
    rig.press(&["TRAINING"]);
    rig.tap(Key::Tab);
    let lessons: [(&str, &[(Key, f32)]); 12] = [
        ("Steer", &[(Key::A, 0.5), (Key::D, 0.5)]),
        ("Change pace", &[(Key::W, 1.5), (Key::S, 1.5)]),
        ("Jump", &[(Key::Space, 0.3)]),
        ("Keep the beat", &[(Key::Space, 0.33)]),
        ("Flip", &[(Key::Space, 0.5), (Key::Tab, 0.06), (Key::S, 0.1)]),
        ("Spin", &[(Key::Space, 0.5), (Key::Tab, 0.06), (Key::A, 0.1)]),
        ("Grab", &[(Key::Space, 0.5), (Key::Tab, 0.06), (Key::I, 0.2)]),
        ("Dash", &[(Key::E, 0.1)]),
        ("Corkscrew", &[(Key::Space, 0.5), (Key::Tab, 0.06), (Key::E, 0.1)]),
        ("Dive", &[(Key::ControlLeft, 0.5), (Key::Space, 0.1)]),
        ("Boost", &[(Key::ShiftLeft, 0.5)]),
        ("Grind", &[]),
    ];
    let is_on =
        |rig: &mut Rig, name: &str| rig.game.survey().lines.iter().any(|line| line.text == name);
    for (name, moves) in lessons {
        if name != "Grind" {
            rig.wait(3.0);
        }
        assert!(is_on(&mut rig, name), "{name} was passed without its move");
        for tries in 0.. {
            moves.iter().for_each(|&(key, seconds)| hold(&mut rig, key, seconds));
            if name == "Grind" {
                (0..60).for_each(|_| steer_for_a_rail(&mut rig));
            }
            rig.wait(if moves.is_empty() { 0.02 } else { 2.2 });
            if !is_on(&mut rig, name) {
                break;
            }
            assert!(tries < 30, "{name} cannot be passed");
        }
    }
    assert_eq!(rig.press(&["NEW RUN"]).screen, Screen::Globe);
    drop(rig);
    assert!(saves(&storage).progress().trained);
}

fn steer_for_a_rail(rig: &mut Rig) {
    let (course, spot) = (rig.game.course(), rig.game.status().spot);
    let phrase = course.phrase(course.phrase_at(spot.along_m + 20.0));
    let rail = phrase.pieces.iter().find(|piece| matches!(piece, Piece::Rail(_)));
    let aside_m = rail.map_or(0.0, |rail| rail.spot().across_m) - spot.across_m;
    rig.send(Input::Key { key: Key::A, down: aside_m < -0.6 });
    rig.send(Input::Key { key: Key::D, down: aside_m > 0.6 });
    rig.step();
}

#[test]
fn a_copy_of_a_stage_keeps_a_best_and_a_ghost_of_its_own() {
    let storage = MemoryStorage::default();
    let copy = |name: &str, screen| {
        let (first_source, first_file_name) = (Some("its text".into()), Some(name.to_owned()));
        let (kept, usual) = (Box::new(storage.clone()), crate::rig::setup("harbor", "big-blue"));
        let usual = Setup { storage: kept, saves_everything: true, screen, ..usual };
        Rig::new(Setup { first_source, first_file_name, ..usual })
    };
    let points = copy("mine.toml", Screen::Race).finish().points;

    let mut saved = saves(&storage);
    let best = |id| saved.progress().best(id, Direction::Up).map(|best| best.points);
    assert_eq!((best("harbor/mine.toml"), best("harbor")), (Some(points), None));
    for (id, score) in [("harbor/mine.toml", Some(points)), ("harbor", None)] {
        saved.ask_for_replay(Stored::Best(StageId::new(id), Direction::Up));
        while saved.replay().is_pending() {
            saved.flush();
            std::thread::sleep(Duration::from_millis(1));
        }
        assert_eq!(saved.replay().map(|ghost| ghost.map(|it| it.result.score)), Poll::Ready(score));
    }
    for (name, has_best) in [("mine.toml", true), ("other.toml", false)] {
        assert_eq!(copy(name, Screen::Practice).game.survey().says("Watch"), has_best);
    }
}

#[test]
fn a_new_run_asks_before_it_replaces_one() {
    let storage = MemoryStorage::default();
    let mut run = SavedRun::new(Seed(9), &built_in("deadliest-catch"));
    run.advance(Way(1), 12_345, None, &built_in("harbor"));
    saves(&storage).progress_mut().run = Some(run.clone());
    let ask = || {
        let mut rig = at_the_title(&storage);
        assert_eq!(rig.press(&["NEW RUN", "START"]).screen, Screen::Replace);
        assert!(rig.words().contains("Harbor, going up, with 12,345 points"), "{}", rig.words());
        rig
    };
    assert_eq!(ask().back().screen, Screen::Globe);
    // The press that is one too many.
    let mut rig = ask();
    rig.tap(Key::Enter);
    rig.wait(0.1);
    assert_eq!(place(&rig), "harbor up");
    drop(rig);
    assert_eq!(saves(&storage).progress().run, Some(run));

    assert_eq!(ask().press(&["REPLACE IT"]).phase, Phase::Film);
    let run = saves(&storage).progress().run.clone().unwrap();
    assert_eq!((run.on.stage.as_str(), run.total()), ("big-blue", 0));
}
