//! What a save leaves of a file that a person has typed, or is typing.

use sockeye_app::{Key, PadControl, Quality};
use sockeye_saves::{AudioDelay, Move, Percent, Preset, PresetValue, SaveStore};
use sockeye_stages::Dice;
use sockeye_storage::Storage;

use crate::rig::{AMPLE, bytes_of, holding, notices, open, text_of};

fn saved(name: &str, typed: &str, change: impl Fn(&mut SaveStore)) -> String {
    let storage = holding(name, typed);
    change(&mut open(&storage));
    text_of(&storage, name)
}

fn change_preset(saves: &mut SaveStore, id: &str, change: impl FnOnce(&mut Preset)) {
    let mut preset = saves.presets_mut().remove(id).unwrap_or_default();
    change(&mut preset);
    if !preset.is_empty() {
        saves.presets_mut().set(id, preset);
    }
}

#[test]
fn comments_spelling_and_mistakes_stay_and_only_what_changed_is_written() {
    let typed = "# Mine.\nmusic_volume   = 50.0 # The neighbours.\neffects_volume = 7.0\n\
        text_size = 'Large'\nhaptics = no\nquality = high # Why not?\nvolume = 3\nwhat is this\n\
        retro.dither = 500\n\n# Left-handed.\n[bindings.jump]\nkeys = [\n  'Z', # Near.\n]\n";
    let expected = typed.replace("50.0", "55").replace("= high", "= \"low\"");
    for ending in ["\n", "\r\n"] {
        let text = saved("settings.toml", &typed.replace('\n', ending), |saves| {
            saves.settings_mut().music_volume = Percent::new(55);
            saves.settings_mut().quality = Quality::Low;
        });
        assert_eq!(text, expected.replace('\n', ending));
    }
}

#[test]
fn a_control_that_is_reverted_leaves_its_comments() {
    let typed = "[stages.abyss]\n# Murky.\nclarity_m = 4 # Or 5.\ngaps = 0,5\nfroth = 1\n";
    let text = saved("water.toml", typed, |saves| {
        change_preset(saves, "abyss", |preset| {
            preset.remove("clarity_m");
            preset.remove("froth");
            preset.set("deep", PresetValue::Colour(0xff));
        });
    });
    assert_eq!(text, "[stages.abyss]\n# Murky.\n# Or 5.\ngaps = 0,5\ndeep = \"#0000ff\"\n");
}

#[test]
fn each_output_keeps_its_comments() {
    let typed = "# Old.\n[[audio_delay]]\noutput = 'a'\nms = 900\n\
        # Slow.\n[[audio_delay]]\noutput = 'b'\nms = 2 # By ear.\n";
    let set = |saves: &mut SaveStore| saves.settings_mut().audio_delay.set("b", AudioDelay::new(3));
    assert_eq!(
        saved("settings.toml", typed, set),
        "# Slow.\n[[audio_delay]]\noutput = \"b\"\nms = 3 # By ear.\n\
        # Old.\n[[audio_delay]]\noutput = 'a'\nms = 900\n"
    );
    assert_eq!(
        saved("settings.toml", "# None yet.\naudio_delay = [] # To do.\n", set),
        "# None yet.\n# To do.\n[[audio_delay]]\noutput = \"b\"\nms = 3\n"
    );
}

#[test]
fn a_comment_in_another_encoding_costs_nothing_and_keeps_its_bytes() {
    let storage = holding("settings.toml", b"# Lautst\xe4rke\nmusic_volume = 5 # \xe9\n");
    let mut saves = open(&storage);
    assert_eq!((saves.settings().music_volume.get(), notices(&mut saves)), (5, vec![]));
    saves.settings_mut().music_volume = Percent::new(6);
    drop(saves);
    assert_eq!(bytes_of(&storage, "settings.toml"), b"# Lautst\xe4rke\nmusic_volume = 6 # \xe9\n");
}

#[test]
fn an_edit_that_is_made_while_the_game_runs_outlasts_its_saves() {
    let storage = holding("settings.toml", "music_volume = 10\nhaptics = false\n");
    let mut saves = open(&storage);
    let edited = "music_volume = 20 # Later.\nbindings.dive.keys = ['Z', 'X']\n";
    storage.write("settings.toml", edited.as_bytes()).unwrap();
    storage.write("water.toml", b"stages.abyss.gaps = 1\n").unwrap();
    for volume in [1, 2] {
        saves.settings_mut().effects_volume = Percent::new(volume);
        change_preset(&mut saves, "abyss", |it| it.set("froth", PresetValue::Number(0.5)));
        assert!(saves.save_now(AMPLE));
    }
    assert_eq!(text_of(&storage, "settings.toml"), format!("{edited}effects_volume = 2\n"));
    assert_eq!(
        text_of(&storage, "water.toml"),
        "stages.abyss.gaps = 1\nstages.abyss.froth = 0.5\n"
    );

    // Where both want one key, the later has it.
    saves.settings_mut().bindings.bind_key(Move::Jump, 0, Key::Z);
    drop(saves);
    let mut saves = open(&storage);
    let keys = [Move::Jump, Move::Dive].map(|the_move| saves.settings().bindings.of(the_move).keys);
    assert_eq!(keys, [[Key::Z, Key::Numpad0], [Key::Space, Key::X]]);
    assert_eq!(notices(&mut saves), [""; 0]);
}

/// Does to the lines of `text` what a hand might.
fn spoil(text: &str, dice: &mut Dice) -> String {
    const STRAYS: [&str; 16] = [
        "retro = 5",
        "retro = { dither = 1 }",
        "bindings = 1",
        "bindings.jump = 'Z'",
        "bindings = { dive = { keys = 'A' } }",
        "[[bindings.jump]]",
        "[music_volume]",
        "[audio_delay]",
        "audio_delay = [{ output = 'Speaker', ms = 1 }, { ms = 2 }]",
        "keys = ['A',",
        "keys = 'Space'",
        "pad = 'B'",
        "stages = { abyss = { deep = 1 } }",
        "[[stages]]",
        "deep.er = 1",
        "\"\"\"",
    ];
    let mut lines = Vec::from_iter(text.lines().map(str::to_owned));
    for _ in 0..=dice.below(6) {
        let [place, other] = [(); 2].map(|()| dice.below(lines.len() as u32) as usize);
        match dice.below(6) {
            0 => drop(lines.drain(place..other.max(place))),
            1 => lines.insert(place, lines[other].clone()),
            2 => lines.swap(place, other),
            3 => {
                let lost = dice.below(lines[place].len() as u32 + 1) as usize;
                let kept = lines[place].chars().enumerate().filter(|&(at, _)| at != lost);
                lines[place] = kept.map(|(_, character)| character).collect();
            }
            _ => lines.insert(place % (1 + other), STRAYS[dice.below(16) as usize].to_owned()),
        }
    }
    lines.insert(dice.below(lines.len() as u32) as usize, "# A remark.".to_owned());
    lines.join("\n") + "\n"
}

fn spoilt_files_take_every_change(rounds: u32) {
    let mut dice = Dice::new("typing");
    let controls = Vec::from_iter(PadControl::all());
    for _ in 0..rounds {
        let settings = spoil(include_str!("../samples/settings.toml"), &mut dice);
        let water = spoil(include_str!("../samples/water.toml"), &mut dice);
        let storage = holding("settings.toml", &settings);
        storage.write("water.toml", water.as_bytes()).unwrap();
        let mut saves = open(&storage);
        for _ in 0..3 {
            let mut pick = |count: usize| dice.below(count as u32) as usize;
            let (settings, the_move) = (saves.settings_mut(), Move::ALL[pick(14)]);
            settings.bindings.bind_key(the_move, pick(2), Key::ALL[pick(30)]);
            settings.bindings.bind_pad(the_move, controls[pick(controls.len())]);
            settings.music_volume = Percent::new(pick(100) as i32);
            settings.retro.dither = Percent::new(pick(100) as i32);
            settings.audio_delay.set(["Speaker", "New"][pick(2)], AudioDelay::new(77));
            change_preset(&mut saves, ["abyss", "harbor"][pick(2)], |preset| {
                preset.remove(["deep", "swell_length_m"][pick(2)]);
                preset.set(["deep", "gaps"][pick(2)], PresetValue::Number(0.1));
            });
        }
        assert!(saves.save_now(AMPLE), "{:?}\n{settings}\n{water}", notices(&mut saves));
        let again = open(&storage);
        for (name, typed) in [("settings.toml", &settings), ("water.toml", &water)] {
            let text = text_of(&storage, name);
            assert!(text.contains("# A remark.") && !text.contains("aside"), "{typed}\n\n{text}");
        }
        // The order of the outputs matters only once there are too many.
        let in_force = |saves: &SaveStore| {
            let delays = ["Speaker", "New"].map(|output| saves.settings().audio_delay.get(output));
            let mut settings = *saves.settings();
            settings.audio_delay = Default::default();
            (settings, delays, saves.presets().clone())
        };
        assert_eq!(in_force(&again), in_force(&saves), "{settings}\n{water}");
    }
}

#[test]
fn however_a_file_is_spoilt_it_takes_every_change_and_keeps_its_comment() {
    spoilt_files_take_every_change(60);
}

#[test]
#[ignore = "takes a minute"]
fn and_so_do_thousands_more() {
    spoilt_files_take_every_change(4000);
}
