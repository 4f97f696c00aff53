//! Every screen, on the shapes of `inspector`, with and without the largest text, in every language.

use std::time::Duration;

use sockeye_app::{App, HostEvent, Input, Key, Machine, PadButton, PadEvent, PadId};
use sockeye_game::{Creature, Film, Phase, Pilot, Screen, Setup};
use sockeye_rules::Skill;
use sockeye_saves::{Category, EndlessBests, TouchScheme};
use sockeye_stages::{Direction, Leg, Map};

use crate::challenges::{comes_up, one_spout};
use crate::coach::player_on;
use crate::ending;
use crate::endless;
use crate::files::{Home, model, replay_of, stage};
use crate::inspector::inspect;
use crate::notebook::copy_sample;
use crate::rig::{FRAME, Rig, at_the_title, built_in, on_a_phone, saves, short, title, watching};

#[test]
fn the_menus_fit() {
    inspect(|storage, inspector| {
        let mut rig = at_the_title(storage);
        inspector.look(&mut rig);
        for path in [
            &["SETTINGS"][..],
            &["SETTINGS", "SOUND"],
            &["SETTINGS", "PICTURE"],
            &["SETTINGS", "CONTROLS"],
            &["SETTINGS", "ASSISTS"],
            &["SETTINGS", "SEEING AND COMFORT"],
            &["SETTINGS", "FOR TESTERS"],
            &["SETTINGS", "CONTROLS", "KEYS AND PAD"],
            &["SETTINGS", "SOUND", "MEASURE THE DELAY"],
            &["CREDITS"],
        ] {
            rig.press(path);
            inspector.look(&mut rig);
            path.iter().for_each(|_| _ = rig.back());
        }
        rig.press(&["SETTINGS", "CONTROLS", "KEYS AND PAD", "Showing", "Showing"]);
        inspector.look(&mut rig);
        rig.back();
        rig.press(&["Touch"]);
        inspector.look(&mut rig);
        (0..3).for_each(|_| _ = rig.back());
        inspector.look(&mut rig);
    });
}

#[test]
fn a_phones_menus_and_the_test_report_fit() {
    inspect(|storage, inspector| {
        let data_folder = Some(r"C:\Users\Alexandra\AppData\Roaming\Sockeye\data".into());
        let machine = Machine { data_folder, ..Machine::default() };
        for mut rig in [on_a_phone(storage), Rig::new(Setup { machine, ..title(storage) })] {
            rig.game.handle_event(HostEvent::Graphics {
                gpu: "NVIDIA GeForce RTX 4070 Laptop GPU",
                driver: "1.386.1368, Vulkan 1.1.131",
            });
            inspector.look(&mut rig);
            rig.press(&["SETTINGS", "FOR TESTERS"]);
            inspector.look(&mut rig);
            rig.press(&["ONE-MINUTE TEST"]);
            rig.wait(3.0);
            inspector.look(&mut rig);
            rig.finish_the_test(|_| 133);
            inspector.look(&mut rig);
        }
    });
}

#[test]
fn the_daily_swim_and_the_keypad_fit() {
    inspect(|storage, inspector| {
        // A Wednesday in September has the longest name.
        let today = || time::Date::from_julian_day(2_461_671).unwrap();
        for days in [0, 7] {
            let mut saves = saves(storage);
            for ago in (0..days).rev() {
                saves.progress_mut().daily.offer(today() - time::Duration::days(ago), 288_888);
            }
            drop(saves);
            let mut rig = Rig::new(Setup { today, ..title(storage) });
            rig.press(&["DAILY"]);
            inspector.look(&mut rig);
            rig.press(&["ENTER A CODE"]);
            for text in ["", "WWWW-WWWW-WWWW-WWWW-WWWW", "WWWW", &crate::daily::a_friends(1)] {
                rig.game.handle_event(HostEvent::Text(text));
                inspector.look(&mut rig);
            }
        }
    });
}

#[test]
fn the_players_files_and_a_rival_fit() {
    // A name as long as the game's own, in a file whose name is as long as any that is kept.
    let (title, name) = ("Great Salmon Weir", "the-long-way-round-by-great-salmon-weirs");
    let swim = replay_of(&stage(title), Skill::Expert).to_bytes();
    inspect(|storage, inspector| {
        let home = Home::new();
        let mut rig = Rig::new(home.setup(false, storage));
        rig.press(&["SETTINGS", "YOUR FILES"]);
        inspector.look(&mut rig);
        let unknown_key = stage(title).replacen("length_m", "lenght_m", 1);
        for (name, bytes) in [
            (format!("{name}.toml"), stage(title).into()),
            (format!("{name}.toml"), stage("Other").into()),
            (format!("{name}.toml"), unknown_key.clone().into()),
            (format!("{name}.glb"), model("ring")),
            ("ring.glb".to_owned(), model("ring")),
        ] {
            rig.bring(&name, bytes);
            inspector.look(&mut rig);
            rig.back();
        }
        drop(rig);

        home.write(&format!("data/stages/z{name}.toml"), unknown_key);
        let mut rig = Rig::new(home.setup(true, storage));
        for path in [
            &["PRACTICE", "Previous"][..],
            &["Previous"],
            &["Next", "YOUR FILES"],
            &["ring", "REMOVE"],
        ] {
            rig.press(path);
            rig.wait(0.8);
            inspector.look(&mut rig);
        }
        (0..2).for_each(|_| _ = rig.back());
        rig.bring("swim", swim.clone());
        inspector.look(&mut rig);
        rig.press(&["RACE IT"]);
        rig.finish();
        inspector.look(&mut rig);
        rig.press(&["SEND"]);
        inspector.look(&mut rig);
    });
}

#[test]
fn calm_swims_and_assisted_bests_fit() {
    inspect(|storage, inspector| {
        let mut store = saves(storage);
        store.settings_mut().assists = crate::assists::ALL;
        for category in Category::BOTH {
            let progress = store.progress_mut();
            progress.offer_total_in(category, 2_888_888);
            progress.offer_escape_in(category, Duration::from_secs(688));
            progress.offer_endless_in(category, EndlessBests { metres: 88_888, points: 8_888_888 });
            progress.daily.offer_in(category, (title(storage).today)(), 288_888);
        }
        drop(store);
        let mut rig = Rig::new(Setup { first: built_in("fish-farm"), ..title(storage) });
        for menu in ["NOTEBOOK", "DAILY"] {
            rig.press(&[menu]);
            inspector.look(&mut rig);
            rig.back();
        }
        rig.press(&["PRACTICE", "SWIM"]);
        rig.wait(8.0);
        inspector.look(&mut rig);
        rig.finish();
        inspector.look(&mut rig);
        rig.press(&["DONE"]);
        inspector.look(&mut rig);
        rig.press(&["BACK", "ENDLESS"]);
        rig.wait(3.0);
        inspector.look(&mut rig);
    });
}

#[test]
fn the_water_lab_fits() {
    inspect(|storage, inspector| {
        let mut rig = at_the_title(storage);
        rig.press(&["SETTINGS", "FOR TESTERS", "WATER LAB", "PASTE"]);
        inspector.look(&mut rig);
        rig.press(&["Shallows", "Hue"]);
        inspector.look(&mut rig);
        rig.press(&["DONE", "Swell length, m"]);
        for _ in Map::built_in().stages() {
            inspector.look(&mut rig);
            rig.press(&["Next stage"]);
        }
        rig.press(&["HIDE"]);
        inspector.look(&mut rig);
    });
}

#[test]
fn every_card_fits() {
    inspect(|storage, inspector| {
        let mut rig = at_the_title(storage);
        rig.press(&["NEW RUN", "START"]);
        rig.back();
        rig.back();
        rig.press(&["QUIT TO TITLE"]);
        inspector.look(&mut rig);
        rig.press(&["NEW RUN", "START"]);
        inspector.look(&mut rig);
        (0..2).for_each(|_| _ = rig.back());
        let guide = (&["NOTEBOOK", "FIELD GUIDE", "Egg"][..], Creature::ALL.len());
        for (path, cards) in [(&["NEW RUN"][..], 18), (&["PRACTICE"], 18), guide] {
            rig.press(path);
            for _ in 0..cards {
                rig.wait(0.8);
                inspector.look(&mut rig);
                rig.press(&["Next"]);
            }
            rig.back();
        }
    });
}

#[test]
fn the_notebook_and_the_cards_fit_as_it_fills() {
    inspect(|storage, inspector| {
        for sample in [None, Some("full-0.1.0"), Some("full")] {
            sample.into_iter().for_each(|folder| copy_sample(folder, storage));
            let mut rig = at_the_title(storage);
            inspector.look(&mut rig);
            let endings = ["ENDINGS", "Behind the Nets", "The Far Shore", "The Breakout"];
            let things = ["TO WEAR", "Petals", "Glacier", "Petersen disc", "Satellite tag"];
            for labels in [&["NOTEBOOK"][..], &["STAGES"], &endings, &things, &["FIELD GUIDE"]] {
                for label in labels {
                    rig.press(&[label]);
                    inspector.look(&mut rig);
                }
                if labels != ["NOTEBOOK"] {
                    rig.back();
                }
            }
            // Each visit to the title has another kind of suggestion.
            for _ in 0..8 {
                rig.back();
                inspector.look(&mut rig);
                rig.press(&["NOTEBOOK"]);
            }
            // An old save has each page's fact and its hint, and a full one has every pin stamped.
            let (path, cards) = match sample {
                Some("full") => (["STAGES", "Big Blue"], 18),
                Some(_) => (["FIELD GUIDE", "Egg"], Creature::ALL.len()),
                None => continue,
            };
            rig.press(&path);
            rig.frame_time = 20 * FRAME;
            for _ in 0..cards {
                rig.wait(0.8);
                inspector.look(&mut rig);
                rig.press(&["Next"]);
            }
        }
    });
}

/// By a button that does nothing. A pad's controls have the longest names.
fn take_up_a_pad(rig: &mut Rig) {
    for down in [true, false] {
        rig.send(Input::Pad {
            pad: PadId(1),
            event: PadEvent::Button { button: PadButton::North, down },
        });
    }
}

#[test]
fn the_coach_a_players_report_and_an_old_replay_fit() {
    inspect(|storage, inspector| {
        for (id, seconds) in [("big-blue", 56), ("abyss", 14), ("emerald-plunge", 14)] {
            let mut rig = Rig::new(player_on(id, storage));
            rig.frame_time = 10 * FRAME;
            take_up_a_pad(&mut rig);
            for _ in 0..seconds / 2 {
                rig.wait(1.7);
                inspector.look(&mut rig);
            }
        }
        for first in [short("big-blue"), built_in("abyss")] {
            let mut rig = Rig::new(Setup { first, ..player_on("abyss", storage) });
            take_up_a_pad(&mut rig);
            rig.finish();
            inspector.look(&mut rig);
        }
        let old = include_bytes!("../../../saves/tests/samples/folder-0.1.0/last-swim.json");
        let mut rig = Rig::new(watching(old, storage));
        inspector.look(&mut rig);
        rig.finish();
        inspector.look(&mut rig);
    });
}

#[test]
fn every_lesson_and_caption_fits() {
    inspect(|storage, inspector| {
        let mut rig = at_the_title(storage);
        rig.press(&["TRAINING"]);
        rig.wait(4.0);
        while rig.game.survey().control("TITLE").is_none() {
            inspector.look(&mut rig);
            rig.tap(Key::Tab);
            inspector.look(&mut rig);
            take_up_a_pad(&mut rig);
            inspector.look(&mut rig);
            rig.press(&["Pause", "SKIP THIS LESSON"]);
            rig.until(|status| !status.paused);
        }
        inspector.look(&mut rig);
        for film in Film::ALL {
            let usual = Setup::new(Map::built_in(), built_in("big-blue"));
            let mut rig = Rig::new(Setup {
                screen: Screen::Film(film),
                storage: Box::new(storage.clone()),
                ..usual
            });
            rig.until(|status| status.has_all_content);
            rig.frame_time = 5 * FRAME;
            for &(length_s, _) in film.shots() {
                rig.wait(1.0);
                inspector.look(&mut rig);
                rig.wait(length_s - 1.05);
            }
        }
    });
}

#[test]
fn the_breakout_fits_with_every_hint_and_its_report() {
    inspect(|storage, inspector| {
        let mut rig = Rig::new(Setup { pilot: Pilot::AutopilotToTheGate, ..title(storage) });
        rig.press(&["BREAKOUT"]);
        inspector.look(&mut rig);
        rig.until(|status| status.has_all_content);
        for button in ["Pause", "MOVES"] {
            rig.press(&[button]);
            inspector.look(&mut rig);
        }
        rig.press(&["BACK", "RESUME"]);
        rig.frame_time = 5 * FRAME;
        while rig.game.escape().unwrap().since_escape().is_none() {
            inspector.look(&mut rig);
            rig.wait(1.5);
        }
        rig.wait(3.0);
        inspector.look(&mut rig);
    });
}

#[test]
fn each_stages_name_goal_and_challenges_fit() {
    inspect(|storage, inspector| {
        for file in Map::built_in().stages() {
            let usual = Setup::new(Map::built_in(), Leg::new(file.clone(), Direction::Up));
            // So that the challenges are shown, as they are to a player.
            let usual = Setup { saves_everything: true, ..usual };
            let mut rig = Rig::new(Setup { storage: Box::new(storage.clone()), ..usual });
            rig.frame_time = 10 * FRAME;
            for seconds in [2.5, 14.0] {
                rig.wait(seconds);
                inspector.look(&mut rig);
            }
        }
    });
}

#[test]
fn a_challenges_stamp_fits_and_so_does_their_list_with_a_players_report_and_the_globe() {
    inspect(|storage, inspector| {
        let setup = Setup { second: Some(short("fish-ladder")), ..player_on("big-blue", storage) };
        let mut rig = Rig::new(Setup { first: one_spout(), ..setup });
        assert!(comes_up(&mut rig, "CHALLENGE MET", 12));
        inspector.look(&mut rig);
        rig.finish();
        // Where there is no room for both, the tip takes the list's place for a while.
        for _ in 0..2 {
            inspector.look(&mut rig);
            rig.frame_time = 10 * FRAME;
            rig.wait(5.0);
        }
        rig.press(&["CONTINUE"]);
        rig.wait(2.0);
        inspector.look(&mut rig);
    });
}

#[test]
fn the_news_of_a_good_swim_and_of_a_bad_one_fits() {
    inspect(|storage, inspector| {
        for (stage, skill) in [("neon-harbor", Skill::Expert), ("big-blue", Skill::Masher)] {
            let usual =
                Setup { saves_everything: true, ..Setup::new(Map::built_in(), built_in(stage)) };
            let mut rig = Rig::new(Setup { skill, storage: Box::new(storage.clone()), ..usual });
            rig.frame_time = 5 * FRAME;
            while rig.wait(1.3).phase != Phase::Results {
                inspector.look(&mut rig);
            }
        }
    });
}

#[test]
fn the_hud_the_pause_the_results_and_the_summary_fit_through_a_whole_run() {
    inspect(|storage, inspector| {
        let usual = Setup::new(Map::built_in(), built_in("big-blue"));
        let (screen, pilot) = (Screen::Globe, Pilot::AutopilotToTheGate);
        let mut rig =
            Rig::new(Setup { screen, pilot, storage: Box::new(storage.clone()), ..usual });
        rig.press(&["START"]);
        while rig.game.status().screen != Screen::Summary {
            if rig.game.status().phase == Phase::Film {
                rig.back();
                continue;
            }
            rig.until(|status| status.phase == Phase::Racing);
            rig.wait(1.5);
            inspector.look(&mut rig);
            rig.back();
            inspector.look(&mut rig);
            rig.press(&["MOVES"]);
            inspector.look(&mut rig);
            rig.back();
            let has_goal = rig.game.course().stage().goal.is_some()
                && rig.game.course().direction() == Direction::Up;
            rig.press(&[if has_goal { "SKIP, GOAL MET" } else { "SKIP TO THE END" }]);
            rig.wait(1.5);
            inspector.look(&mut rig);
            rig.finish();
            inspector.look(&mut rig);
            let stays = rig.game.survey().control("SPAWN HERE").is_some();
            if rig.press(&[if stays { "SPAWN HERE" } else { "CONTINUE" }]).phase == Phase::Travel {
                rig.frame_time = 5 * FRAME;
                rig.wait(2.0);
                inspector.look(&mut rig);
            }
        }
        ending::let_it_count(&mut rig);
        inspector.look(&mut rig);
    });
}

#[test]
fn the_longest_run_a_players_own_stage_and_an_escape_fit_on_the_last_page() {
    inspect(|storage, inspector| {
        let mut rig = ending::on_the_last_leg(storage, &ending::LONGEST, 288_888);
        rig.press(&["Pause", "THE RUN SO FAR"]);
        inspector.look(&mut rig);
        ending::skip_to_the_last_page(&mut rig);
        ending::let_it_count(&mut rig);
        inspector.look(&mut rig);

        let mut rig = ending::broken_out(storage, ending::far_from_the_map());
        ending::let_it_count(&mut rig);
        inspector.look(&mut rig);
    });
}

#[test]
fn the_endless_swim_fits() {
    inspect(|storage, inspector| {
        let mut rig = endless::player(storage);
        inspector.look(&mut rig);
        rig.back();
        inspector.look(&mut rig);
        drop(rig);
        // The longest figures that a player could come by, and a distance that is beaten.
        saves(storage).progress_mut().endless = EndlessBests { metres: 1, points: 88_888_888 };
        let mut rig = endless::player(storage);
        inspector.look(&mut rig);
        for (patience_s, lives) in [(3.0, 3), (15.0, 2), (15.0, 0)] {
            endless::hurry(&mut rig, |rig| {
                rig.game
                    .endless()
                    .is_some_and(|it| it.patience_s() <= patience_s && it.lives() <= lives)
            });
            inspector.look(&mut rig);
        }
        rig.finish();
        inspector.look(&mut rig);
    });
}

#[test]
fn the_buttons_on_the_screen_fit_with_the_lessons_the_coach_the_news_and_the_breakout() {
    let hand = std::cell::Cell::new(TouchScheme::ButtonsLeft);
    inspect(|storage, inspector| {
        inspector.has_buttons = true;
        // One hand has the usual text, and the other the largest.
        saves(storage).settings_mut().touch_scheme = hand.replace(TouchScheme::ButtonsRight);
        let phone =
            |setup| Setup { machine: Machine { is_phone: true, ..Machine::default() }, ..setup };
        let mut look = |rig: &mut Rig| {
            let is_paused = rig.game.status().paused;
            assert!(is_paused || rig.game.survey().control("LEFT").is_some());
            inspector.look(rig);
        };
        let mut rig = on_a_phone(storage);
        rig.press(&["TRAINING"]);
        rig.wait(4.0);
        while rig.game.survey().control("TITLE").is_none() {
            look(&mut rig);
            rig.press(&["Pause", "SKIP THIS LESSON"]);
            rig.until(|status| !status.paused);
        }
        rig.press(&["Pause", "MOVES"]);
        look(&mut rig);
        drop(rig);

        for (id, pilot) in [("big-blue", Pilot::Player), ("abyss", Pilot::AutopilotToTheGate)] {
            let mut rig =
                Rig::new(phone(Setup { pilot, saves_everything: true, ..player_on(id, storage) }));
            rig.frame_time = 10 * FRAME;
            while rig.wait(2.3).phase != Phase::Results {
                look(&mut rig);
            }
        }

        let mut rig = Rig::new(phone(Setup { pilot: Pilot::AutopilotToTheGate, ..title(storage) }));
        rig.press(&["BREAKOUT"]);
        rig.until(|status| status.has_all_content);
        rig.frame_time = 5 * FRAME;
        for _ in 0..8 {
            look(&mut rig);
            rig.wait(2.5);
        }
        rig.press(&["Pause", "MOVES"]);
        look(&mut rig);
    });
}
