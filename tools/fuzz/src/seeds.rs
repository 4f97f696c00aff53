//! Our own files, for each reader to start from.

use std::f32::consts::TAU;
use std::fs;
use std::path::Path;

use sockeye_art::BuiltIn;
use sockeye_rules::{Autopilot, Replay, Skill, Swim, Tick};
use sockeye_stages::fish_farm::Level;
use sockeye_stages::{Direction, Leg, Map, Seed, Way};

use crate::MAP;

fn file(path_in_repository: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path_in_repository)).unwrap()
}

pub fn stages() -> Vec<Vec<u8>> {
    let ids = MAP.stages().iter().map(|file| file.season(Direction::Up).id.as_str());
    ids.filter_map(Map::source).map(Vec::from).collect()
}

/// The whole level, and each room as a level of its own, so that a changed room is the one built.
pub fn levels() -> Vec<Vec<u8>> {
    let mut parts = Level::BUILT_IN.split("[[room]]");
    let heading = parts.next().unwrap();
    let alone = |room: &str| {
        let lines =
            room.lines().filter(|line| !line.starts_with("exit") && !line.contains("\"sea\""));
        let mut room = Vec::from_iter(lines).join("\n");
        let waters = "{ kind = \"pot\", at_m = [0, 0, 1] },\n{ kind = \"sea\", at_m = [0, 0, 2] }";
        room.insert_str(room.rfind(']').unwrap(), waters);
        format!("{heading}[[room]]{room}").into()
    };
    parts.map(alone).chain([Level::BUILT_IN.into()]).collect()
}

pub fn settings() -> Vec<Vec<u8>> {
    vec![file("content/saves/tests/samples/settings.toml")]
}

pub fn presets() -> Vec<Vec<u8>> {
    vec![file("content/saves/tests/samples/water.toml"), Map::WATER_PRESETS.into()]
}

pub fn progress() -> Vec<Vec<u8>> {
    let sealed = String::from_utf8(file("content/saves/tests/samples/progress.json")).unwrap();
    vec![format!("{} ", sealed.split(",\"crc32\"").next().unwrap()).into(), sealed.into()]
}

/// Each has only its first seconds, so that a change falls in what is swum.
pub fn replays() -> Vec<Vec<u8>> {
    let record = |(id, skill, text): (_, _, Option<&str>)| {
        let leg = Leg::new(MAP.stage(id).unwrap().clone(), Direction::Down);
        let mut pilot = Autopilot::new(&Swim::new(leg.course(Seed(1), None)), skill, Way(0));
        let early = |swim: &Swim| {
            if swim.tick().0 < 10 * Tick::RATE { pilot.act(swim) } else { Default::default() }
        };
        let replay = Replay::record(&leg, text.map(String::from), Seed(1), early);
        let json = String::from_utf8(replay.to_bytes()).unwrap();
        let (before, _) = json.split_once("\"poses\"").unwrap();
        format!("{before}\"poses\":[[0,0,0,0,0,0],[70,5,20,25,0,0]]}}").into()
    };
    let swims = [
        ("fish-farm", Skill::Masher, None),
        ("abyss", Skill::Masher, None),
        ("fish-ladder", Skill::Expert, None),
        ("hatchery", Skill::Novice, Map::source("hatchery")),
    ];
    swims.map(record).into()
}

/// A swipe, a flick, a wiggle and a circle.
pub fn traces() -> Vec<Vec<u8>> {
    let paths: [fn(f32) -> (f32, f32); 4] = [
        |share| (0.0, -80.0 * share.min(0.25)),
        |share| (300.0 * share.min(0.15), 0.0),
        |share| (6.0 * (3.0 * TAU * share).sin(), 0.0),
        |share| (10.0 * (TAU * share).sin(), 10.0 * (TAU * share).cos()),
    ];
    let trace = |path: fn(f32) -> (f32, f32)| {
        let line = |step: u16| {
            let (t_ms, (x, y)) = (16 * step, path(f32::from(step) / 24.0));
            let phase = match step {
                0 => "down",
                25 => "up",
                _ => "move",
            };
            format!(r#"{{"t_ms":{t_ms},"id":1,"phase":"{phase}","x_mm":{x:.1},"y_mm":{y:.1}}}"#)
        };
        Vec::from_iter((0..26).map(line)).join("\n").into()
    };
    paths.map(trace).into()
}

pub fn models() -> Vec<Vec<u8>> {
    let export = |name: &str| name.parse::<BuiltIn>().unwrap().export().glb().unwrap();
    let files = [
        "core/model/tests/model/cases/clear-faces.gltf",
        "core/model/tests/model/cases/skin-upended.gltf",
        "tools/fuzz/seeds/cut-out.gltf",
        "tools/fuzz/seeds/every-feature.gltf",
    ];
    [export("floats"), export("ring")].into_iter().chain(files.map(file)).collect()
}

pub fn pictures() -> Vec<Vec<u8>> {
    [
        "content/art/assets/foam.png",
        "core/model/tests/model/clear-and-blue.webp",
        "core/model/tests/model/red-and-blue.jpg",
        "tools/fuzz/seeds/palette.png",
        "tools/fuzz/seeds/progressive.jpg",
    ]
    .map(file)
    .into()
}
