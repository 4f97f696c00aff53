//! Finding the way round the screens, and what the settings do.

use std::collections::BTreeSet;
use std::time::Duration;

use glam::{Vec2, vec2};
use sockeye_app::{App, Input, Key, PadButton, PadEvent, PadId, Pointer, PointerPhase, Quality};
use sockeye_draw::Layer;
use sockeye_game::{Phase, Pilot, Screen, Setup};
use sockeye_language::Tag;
use sockeye_stages::{Dice, Direction, Map};
use sockeye_storage::{MemoryStorage, Storage};

use crate::rig::{FRAME, Rig, at_the_title, built_in, saves};

fn pad(event: PadEvent) -> Input {
    Input::Pad { pad: PadId(1), event }
}

fn push(rig: &mut Rig, button: PadButton) {
    [true, false].into_iter().for_each(|down| rig.send(pad(PadEvent::Button { button, down })));
    rig.step();
    rig.until(|status| status.phase != Phase::Loading);
}

pub fn choose_by_pad(rig: &mut Rig, label: &str) {
    for _ in 0..60 {
        match rig.game.survey().key_toward(label) {
            Key::Enter => return push(rig, PadButton::South),
            Key::ArrowLeft => push(rig, PadButton::Left),
            Key::ArrowRight => push(rig, PadButton::Right),
            Key::ArrowUp => push(rig, PadButton::Up),
            _ => push(rig, PadButton::Down),
        }
    }
    panic!("a pad cannot reach {label}");
}

#[test]
fn a_new_player_with_only_a_pad_trains_runs_changes_a_setting_quits_and_resumes() {
    let storage = MemoryStorage::default();
    let mut rig = at_the_title(&storage);
    rig.send(pad(PadEvent::Connected));
    choose_by_pad(&mut rig, "TRAINING");
    rig.until(|status| status.phase == Phase::Racing);
    assert!(
        rig.game.survey().says("Tap A to"),
        "the prompt is for the pad: {:#?}",
        rig.game.survey().lines
    );
    push(&mut rig, PadButton::Start);
    ["QUIT TO TITLE", "NEW RUN", "START"].iter().for_each(|label| choose_by_pad(&mut rig, label));
    assert_eq!(rig.game.status().phase, Phase::Film);
    push(&mut rig, PadButton::South);
    rig.finish();
    choose_by_pad(&mut rig, "CONTINUE");
    assert_eq!(rig.game.status().phase, Phase::Travel);
    rig.until(|status| status.phase == Phase::Racing);
    let stage = rig.game.course().stage().id.clone();

    rig.send(pad(PadEvent::Disconnected));
    assert_eq!(rig.step().screen, Screen::Pause);
    rig.send(pad(PadEvent::Connected));
    ["SETTINGS", "SEEING AND COMFORT", "Reduced motion"]
        .iter()
        .for_each(|label| choose_by_pad(&mut rig, label));
    (0..2).for_each(|_| push(&mut rig, PadButton::East));
    ["QUIT TO TITLE", "QUIT"].iter().for_each(|label| choose_by_pad(&mut rig, label));
    assert!(rig.game.requests().quit);
    drop(rig);

    let mut rig = at_the_title(&storage);
    assert!(rig.game.settings().reduced_motion);
    choose_by_pad(&mut rig, "RESUME");
    assert!(rig.until(|status| status.phase == Phase::Racing).spot.along_m < 2.0);
    assert!(rig.game.course().stage().id == stage && stage.as_str() != "big-blue");
}

#[test]
fn back_leaves_each_screen_for_the_one_that_it_was_reached_from() {
    let mut rig = at_the_title(&MemoryStorage::default());
    for path in [
        &["NEW RUN"][..],
        &["PRACTICE"],
        &["NOTEBOOK", "FIELD GUIDE", "Egg", "GO AND LOOK"],
        &["NOTEBOOK", "STAGES", "Abyss"],
        &["NOTEBOOK", "ENDINGS"],
        &["NOTEBOOK", "TO WEAR"],
        &["CREDITS"],
        &["SETTINGS", "CONTROLS", "KEYS AND PAD"],
        &["SETTINGS", "SOUND", "MEASURE THE DELAY"],
        &["TRAINING"],
        &["Pause", "MOVES"],
        &["Pause", "SETTINGS", "CONTROLS", "KEYS AND PAD"],
    ] {
        let mut trail = vec![rig.game.status().screen];
        trail.extend(path.iter().map(|label| rig.press(&[label]).screen));
        if trail.pop() == Some(Screen::Race) {
            assert_eq!([rig.back().screen, rig.back().screen], [Screen::Pause, Screen::Race]);
            continue;
        }
        for screen in trail.into_iter().rev() {
            assert_eq!(rig.back().screen, screen, "{path:?}");
        }
    }
    rig.press(&["Pause", "QUIT TO TITLE"]);
    assert_eq!([rig.back().screen, rig.back().screen], [Screen::Leave, Screen::Title]);
    assert!(!rig.game.requests().quit);
}

#[test]
fn twenty_thousand_random_inputs_find_no_panic_or_dead_end() {
    assert!(fumble(20).len() >= 5);
}

#[test]
#[ignore = "it is a long sweep: tools/test --all runs it"]
fn nor_do_a_hundred_thousand_which_reach_every_common_screen() {
    let seen = fumble(100);
    let common = [
        "title", "globe", "practice", "race", "pause", "moves", "settings", "credits", "notebook",
        "leave",
    ];
    assert!(common.iter().all(|screen| seen.contains(screen)), "{seen:?}");
}

/// Sends rounds of a thousand random inputs, goes home after each, and returns the screens seen.
fn fumble(rounds: usize) -> BTreeSet<&'static str> {
    const KEYS: [Key; 8] = [
        Key::ArrowUp,
        Key::ArrowDown,
        Key::ArrowLeft,
        Key::ArrowRight,
        Key::Enter,
        Key::Space,
        Key::Q,
        Key::ArrowDown,
    ];
    const BUTTONS: [PadButton; 4] =
        [PadButton::South, PadButton::East, PadButton::Down, PadButton::Start];
    let storage = MemoryStorage::default();
    saves(&storage).settings_mut().tester_mode = true;
    let (mut rig, mut dice) = (at_the_title(&storage), Dice::new("thumbs"));
    rig.frame_time = 5 * FRAME;
    let mut seen = BTreeSet::new();
    for round in 0..rounds {
        rig.extent = [(1280, 720), (720, 1600), (1, 1), (300, 90)]
            .map(|(width, height)| sockeye_draw::Extent { width, height })[round % 4];
        for _ in 0..50 {
            for _ in 0..20 {
                let (down, at_px) = (
                    dice.below(2) == 0,
                    vec2(dice.between(-0.1, 1.1), dice.between(-0.1, 1.1)) * rig.extent.as_vec2(),
                );
                let phases = [
                    PointerPhase::Hover,
                    PointerPhase::Down,
                    PointerPhase::Move,
                    PointerPhase::Up,
                    PointerPhase::Cancel,
                ];
                let input = match dice.below(100) {
                    0..55 => Input::Key { key: KEYS[dice.below(8) as usize], down },
                    55..80 => Input::Pointer {
                        by: Pointer::Finger(dice.below(2)),
                        phase: phases[dice.below(5) as usize],
                        at_px,
                    },
                    80..90 => {
                        pad(PadEvent::Button { button: BUTTONS[dice.below(4) as usize], down })
                    }
                    90..92 => Input::Back,
                    92 => Input::FocusLost,
                    93 => pad(PadEvent::Disconnected),
                    94 => Input::Pointer {
                        by: Pointer::Mouse,
                        phase: PointerPhase::Down,
                        at_px: Vec2::NAN,
                    },
                    95..97 => Input::Wheel(dice.between(-3.0, 3.0)),
                    _ => Input::Text('7'),
                };
                rig.send(input);
            }
            seen.insert(rig.step().screen.name());
        }
        // The language may have been changed on the way, and a key that is held would go on changing it.
        rig.send(Input::FocusLost);
        rig.step();
        rig.game.change_language(Some(Tag::english()), None);
        rig.watch(|rig| rig.game.language() == Some(Tag::english()));
        // Back and QUIT TO TITLE are always a way home.
        rig.extent = sockeye_draw::Extent { width: 720, height: 1600 };
        for tries in 0.. {
            match rig.until(|status| status.phase != Phase::Loading).screen {
                Screen::Title => break,
                Screen::Pause => rig.press(&["QUIT TO TITLE"]),
                _ => rig.back(),
            };
            assert!(tries < 8, "stuck on {:?}", rig.game.status());
        }
    }
    seen
}

#[test]
fn a_rebound_key_jumps_and_is_named_in_the_prompts() {
    let storage = MemoryStorage::default();
    let mut rig = at_the_title(&storage);
    rig.press(&["SETTINGS", "CONTROLS", "KEYS AND PAD", "Jump"]);
    assert_eq!(rig.back().screen, Screen::Bindings, "Back only stops it waiting");
    rig.press(&["Jump"]);
    rig.tap(Key::X);
    rig.step();
    drop(rig);

    let mut rig = at_the_title(&storage);
    rig.press(&["PRACTICE", "SWIM"]);
    rig.until(|status| status.phase == Phase::Racing);
    rig.tap(Key::X);
    assert!(rig.wait(0.2).spot.height_m > 0.5);
    rig.wait(3.2);
    assert!(rig.words().contains("Jump from the mark Tap X"), "{}", rig.words());
}

#[test]
fn a_flag_overrules_a_setting_until_the_player_changes_it_and_is_never_saved() {
    let storage = MemoryStorage::default();
    let flagged = || {
        let usual = Setup::new(Map::built_in(), built_in("big-blue"));
        let (quality, storage) = (Some(Quality::High), Box::new(storage.clone()));
        Rig::new(Setup { quality, storage, full_screen: true, screen: Screen::Settings, ..usual })
    };
    let mut rig = flagged();
    rig.press(&["CONTROLS", "Haptics"]);
    let requests = rig.game.requests();
    assert_eq!(
        (requests.quality, requests.full_screen, requests.is_governed),
        (Quality::High, true, false)
    );
    drop(rig);
    let saved = *saves(&storage).settings();
    assert_eq!((saved.quality, saved.full_screen, saved.haptics), (Quality::Medium, false, false));

    let mut rig = flagged();
    rig.press(&["PICTURE", "Quality", "Full screen"]);
    let requests = rig.game.requests();
    assert_eq!(
        (requests.quality, requests.is_governed, requests.full_screen),
        (Quality::Low, true, false)
    );
}

#[test]
fn the_sliders_reduced_motion_and_haptics_reach_the_picture_and_the_host() {
    let swim = |changes: &[&str]| {
        let mut rig = Rig::new(Setup {
            pilot: Pilot::Player,
            ..Setup::new(Map::built_in(), built_in("big-blue"))
        });
        rig.press(&[&["Pause", "SETTINGS"], changes, &["BACK", "RESUME"]].concat());
        rig.until(|status| status.phase == Phase::Racing);
        rig.tap(Key::Space);
        rig.send(Input::Key { key: Key::D, down: true });
        let (mut buzzed, end) = (false, rig.now.0 + 100 * FRAME);
        rig.watch(|rig| {
            buzzed |= rig.game.requests().pulse.is_some();
            rig.now.0 >= end
        });
        let swung = (rig.frame.camera.rotation * glam::Vec3::NEG_Z).x > 0.25;
        (rig.frame.retro.dither, buzzed, swung, rig.game.survey().says("Worst"))
    };
    assert_eq!(swim(&[]), (0.3, true, true, false));
    assert_eq!(
        swim(
            &[
                ["PICTURE", "Dither", "BACK"],
                ["CONTROLS", "Haptics", "BACK"],
                ["SEEING AND COMFORT", "Reduced motion", "BACK"],
                ["FOR TESTERS", "Frame-time graph", "BACK"]
            ]
            .concat()
        ),
        (0.5, false, false, true)
    );
}

#[test]
fn a_damaged_file_is_reported_on_the_screen_and_left_as_it_is() {
    let storage = MemoryStorage::default();
    storage.write("settings.toml", b"version = 99").unwrap();
    let mut rig = at_the_title(&storage);
    assert!(rig.game.survey().says("settings.toml"));
    rig.press(&["SETTINGS", "CONTROLS", "Haptics"]);
    rig.wait(8.0);
    assert!(!rig.game.settings().haptics && !rig.game.survey().says("settings.toml"));
    drop(rig);
    assert_eq!(storage.read("settings.toml", 99).unwrap().unwrap(), b"version = 99");
}

#[test]
fn a_drag_turns_the_field_guides_model_and_a_finger_shows_the_stick() {
    let mut rig = at_the_title(&MemoryStorage::default());
    rig.press(&["NOTEBOOK", "FIELD GUIDE", "Egg"]);
    rig.until(|status| status.has_all_content);
    let before = rig.frame.instances()[0].rotation;
    rig.touch(PointerPhase::Down, vec2(200.0, 300.0));
    rig.touch(PointerPhase::Move, vec2(400.0, 300.0));
    rig.step();
    assert!(rig.frame.instances()[0].rotation.angle_between(before) > 1.0);

    rig.touch(PointerPhase::Up, vec2(400.0, 300.0));
    rig.press(&["DONE", "BACK", "BACK", "TRAINING"]);
    let at_px = vec2(901.0, 555.0);
    let shows =
        |rig: &Rig| rig.frame.overlay.quads().iter().any(|quad| quad.centre.distance(at_px) < 1.0);
    for (phase, shown) in [(PointerPhase::Down, true), (PointerPhase::Up, false)] {
        rig.touch(phase, at_px);
        rig.step();
        assert_eq!(shows(&rig), shown);
    }
}

#[test]
fn the_autopilot_swims_on_from_stage_to_stage_behind_the_title_and_nothing_of_it_is_kept() {
    let storage = MemoryStorage::default();
    let mut rig = at_the_title(&storage);
    rig.frame_time = Duration::from_millis(200);
    rig.watch(|rig| rig.game.course().stage().id.as_str() == "deadliest-catch");
    let status = rig.wait(5.0);
    assert!(status.screen == Screen::Title && status.spot.along_m > 100.0 && status.points > 0);
    assert!(rig.frame.draws().iter().any(|draw| draw.layer == Layer::Water));
    let status = rig.press(&["NEW RUN", "START"]);
    assert_eq!((rig.game.course().stage().id.as_str(), status.points), ("big-blue", 0));
    drop(rig);
    assert_eq!(saves(&storage).progress().best("big-blue", Direction::Up), None);

    saves(&storage).settings_mut().reduced_motion = true;
    assert!(at_the_title(&storage).wait(5.0).spot.along_m <= 0.0);
}
