//! Stages, levels, models and pictures, built into meshes and textures.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use sockeye_art::{Ambience, Chunk, Detail, Models, RoomArt, StageAssets};
use sockeye_rules::{Autopilot, Skill, Swim, Tick};
use sockeye_stages::fish_farm::Level;
use sockeye_stages::{ChunkIndex, Course, Direction, Leg, Map, Seed, StageFile, Way};

/// A stage whose only scenery is as many poplars as there can be.
static AVENUE: LazyLock<Course> = LazyLock::new(|| {
    let (bare, _) = Map::source("bubbling-brook").unwrap().split_once("[look.scenery.").unwrap();
    let rule = "kind = 'poplar', zone = 'bank', size_m = [1, 9], per_100_m = 200";
    let text = format!("{bare}[look.scenery]\npoplars = {{ {rule} }}");
    let file = StageFile::parse("avenue.toml", text.as_bytes()).unwrap();
    Leg::new(file, Direction::Up).course(Seed(1), None)
});

/// One of `count`, chosen by `bytes`: to build the whole of each file would leave time for few.
fn pick(bytes: &[u8], count: usize) -> usize {
    crc32fast::hash(bytes) as usize % count
}

/// To write over a file would wait for the disk each time.
fn write_anew(path: &str, bytes: &[u8]) {
    let _ = fs::remove_file(path);
    fs::write(path, bytes).unwrap();
}

pub fn stage(bytes: &[u8]) -> Option<()> {
    let file = StageFile::parse("stage.toml", bytes).ok()?;
    let choice = pick(bytes, 1 << 20);
    let (direction, way) = (Direction::BOTH[choice % 2], Way((choice / 2 % 4) as u8));
    let course = Leg { file, direction, way }.course(Seed(choice as u64), None);
    let (stage, models) = (course.stage(), Models::default());
    Ambience::of(stage);
    // A stage's assets take longer than all the rest.
    if (choice / 8).is_multiple_of(4) {
        StageAssets::build(stage, &models);
    }
    let chunks = course.endless_chunk().0 - ChunkIndex::FIRST.0 + 1;
    let index = ChunkIndex(ChunkIndex::FIRST.0 + (choice / 32) as i32 % chunks);
    Chunk::build(&course.on_way(way), index, Detail::Fine, &models);
    let mut swim = Swim::new(course);
    let mut pilot = Autopilot::new(&swim, Skill::Expert, way);
    for _ in 0..10 * Tick::RATE {
        pilot.act(&swim).into_iter().for_each(|action| swim.act(action));
        swim.step();
    }
    Some(())
}

pub fn level(bytes: &[u8]) -> Option<()> {
    let level = Level::parse("level.toml", bytes).ok()?;
    assert!(level.pools().count() >= 2, "a level has a start and a sea");
    let room = level.rooms().nth(pick(bytes, level.rooms().len())).unwrap();
    assert!(RoomArt::build(&level, room).meshes().count() <= RoomArt::MOST_MESHES);
    Some(())
}

/// It is fitted as a piece, as a creature, or as a prop so crowded that it has to be simplified.
pub fn model(bytes: &[u8]) -> Option<()> {
    let name = ["ring", "trout", "poplar"][pick(bytes, 3)];
    fs::create_dir_all(format!("{name}/models")).unwrap();
    write_anew(&format!("{name}/models/{name}.glb"), bytes);
    let models = Models::in_data_folder(Path::new(name));
    let fitted = models.check(AVENUE.stage()).ok()?;
    assert!(fitted[0].triangles()[1] > 0 && models.ring().bounds().radius.is_finite());
    let scenery = Chunk::build(&AVENUE, ChunkIndex(4), Detail::Fine, &models).scenery;
    assert!(scenery.iter().all(|prop| prop.bounds.radius.is_finite()));
    Some(())
}

/// As the foam, which is decoded just as a model's textures are.
pub fn picture(bytes: &[u8]) -> Option<()> {
    write_anew("foam.png", bytes);
    let models = Models::in_data_folder(Path::new("."));
    models.check(AVENUE.stage()).ok()?;
    // The texture is slow to make, and much the same whatever the picture.
    assert!(pick(bytes, 16) > 0 || !models.foam().is_empty());
    Some(())
}
