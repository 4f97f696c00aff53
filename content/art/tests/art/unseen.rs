//! Scenery rules either show something, or are named with the cause.

use sockeye_art::{Detail, Models, scenery_flaws};
use sockeye_stages::{ChunkIndex, Course, Direction, Map, Seed, StageFile};

use crate::{build, origin};

/// A built-in stage with `rules` in place of its own scenery and its spring.
fn with_rules(id: &str, rules: &str) -> StageFile {
    let source = Map::source(id).unwrap();
    let bare = &source[..source.find("[look.scenery").unwrap()];
    StageFile::parse("a.toml", format!("{bare}[look.scenery]\n{rules}").as_bytes()).unwrap()
}

fn flaws(file: &StageFile) -> Vec<String> {
    let flaws = scenery_flaws(file, &Models::default());
    file.explain("a.toml", &flaws).iter().map(ToString::to_string).collect()
}

/// How far along each prop of the stage is, going up.
fn places_m(file: &StageFile) -> Vec<f64> {
    let course = &Course::new(file.season(Direction::Up).clone(), Direction::Up, Seed(11), None);
    let of_chunk = |index| {
        let placements = build(course, index, Detail::Fine).scenery.into_iter();
        placements.map(move |it| -(origin(course, index).z + f64::from(it.bounds.centre.z)))
    };
    (0..ChunkIndex::at(course.length_m()).0).map(ChunkIndex).flat_map(of_chunk).collect()
}

#[test]
fn a_row_is_evenly_spaced_at_the_rate_that_it_asks_for() {
    for (rate, count) in [(0.5, 7), (1.0, 14), (1.5, 21), (4.0, 56), (5.0, 70)] {
        let rule = format!(
            "a = {{ kind = 'poplar', zone = 'bank', layout = 'row', side = 'left', \
             out_m = [20, 20], per_100_m = {rate}, size_m = [10, 12] }}\n"
        );
        let text = with_rules("hatchery", &rule).text().replace("bend_deg = 8", "");
        let file = StageFile::parse("a.toml", text.as_bytes()).unwrap();
        let places_m = places_m(&file);
        assert_eq!(places_m.len(), count, "{rate}");
        let is_even = |pair: &[f64]| (pair[1] - pair[0] - 100.0 / rate).abs() < 0.1;
        assert!(places_m.windows(2).all(is_even), "{places_m:?}");
        assert_eq!(flaws(&file), [""; 0]);
    }
}

#[test]
fn a_rule_that_shows_nothing_is_named_with_the_key_and_the_cause() {
    let (sea, river, falls) = ("big-blue", "hatchery", "riptide-rapids");
    #[rustfmt::skip]
    let cases = [
        (river, "barn", "bank", 10, "", "per_100_m", "over 0"),
        (river, "barn", "bank", 10, "per_100_m = 5, gaps = 1,", "gaps", "whole stage is a gap"),
        (river, "barn", "bank", 10, "per_100_m = 0.01, layout = 'row',", "per_100_m", "sparse"),
        (river, "poplar", "bank", 70, "per_100_m = 2,", "size_m", "over 58 m"),
        (river, "lighthouse", "bank", 70, "at_percent = 34,", "size_m", "over 58 m"),
        (river, "buoy", "surface", 4, "per_100_m = 2, out_m = [90, 99],", "zone", "on land"),
        (river, "rock", "bed", 1, "per_100_m = 2, out_m = [90, 99],", "out_m", "is land"),
        (river, "kelp", "bed", 30, "per_100_m = 2,", "size_m", "buried"),
        (river, "turtle", "underwater", 2, "per_100_m = 2, from_surface_m = [50, 60],", "zone", "under the bed"),
        (river, "cloud", "air", 10, "per_100_m = 2,", "from_surface_m", "swimmer's way"),
        (river, "buoy", "surface", 4, "at_percent = 100,", "at_percent", "the gate"),
        (sea, "barn", "bank", 10, "per_100_m = 2,", "zone", "no land"),
        (sea, "torii", "bank", 10, "at_percent = 20, side = 'astride',", "kind", "58 m high"),
        (sea, "dam", "bank", 10, "at_percent = 72, side = 'astride',", "at_percent", "the fork"),
        (falls, "torii", "bank", 10, "at_percent = 8.2, side = 'astride',", "at_percent", "waterfall"),
    ];
    for (id, kind, zone, size, more, key, cause) in cases {
        let rule =
            format!("a = {{ kind = '{kind}', zone = '{zone}', {more} size_m = [{size}, {size}] }}");
        let file = with_rules(id, &rule);
        let [flaw] = &flaws(&file)[..] else { panic!("{rule}: {:?}", flaws(&file)) };
        let line = file.text().lines().count();
        assert!(flaw.starts_with(&format!("a.toml, line {line},")), "{flaw}");
        assert!(
            flaw.contains(&format!("`look.scenery.a.{key}`")) && flaw.contains(cause),
            "{flaw}"
        );
        assert_eq!(places_m(&file), [0.0; 0], "{rule}");
    }
}

#[test]
fn a_rule_that_is_crowded_out_or_is_past_the_horizon_is_named() {
    let row = "{ kind = 'barn', zone = 'bank', layout = 'row', out_m = [30, 30], \
               per_100_m = 2.5, size_m = [12, 12] }";
    let named = flaws(&with_rules("hatchery", &format!("a = {row}\nb = {row}")));
    assert!(named.len() == 1 && named[0].contains("`look.scenery.b.out_m`"), "{named:?}");

    let far =
        "a = { kind = 'cow', zone = 'bank', out_m = [200, 200], per_100_m = 2, size_m = [2, 2] }";
    let text = with_rules("hatchery", far).text().to_owned();
    let view = text.lines().find(|line| line.starts_with("view_m")).unwrap();
    let seen_from = |metres: u32| {
        let text = text.replace(view, &format!("view_m = {metres}"));
        flaws(&StageFile::parse("a.toml", text.as_bytes()).unwrap())
    };
    assert!(seen_from(170)[0].contains("further off than `look.sky.view_m`"));
    assert_eq!(seen_from(240), [""; 0]);
}

#[test]
fn a_rule_may_be_rare_or_be_for_one_season_but_must_work_in_each_that_it_is_for() {
    let barns = |more: &str, spring: &str| {
        let rule = format!("a = {{ kind = 'barn', zone = 'bank', {more} size_m = [9, 9] }}");
        flaws(&with_rules("hatchery", &format!("{rule}\n[spring.look.scenery.a]\n{spring}")))
    };
    assert_eq!(barns("per_100_m = 0.001, gaps = 0.99,", ""), [""; 0]);
    assert_eq!(barns("", "per_100_m = 2"), [""; 0]);
    assert_eq!(barns("per_100_m = 2,", "per_100_m = 0"), [""; 0]);
    let named = barns("per_100_m = 2,", "size_m = [150, 150]");
    assert!(named.len() == 1 && named[0].contains("`spring.look.scenery.a.size_m`"), "{named:?}");
}

/// An id of its own gives a copy other bends, bays and hills.
#[test]
fn a_copy_of_a_built_in_stage_shows_every_rule_whatever_its_id() {
    let ids = std::env::var("SOCKEYE_SEEDS").map_or(1, |count| count.parse().unwrap());
    for file in Map::built_in().stages() {
        assert_eq!(flaws(file), [""; 0]);
        for number in 0..ids {
            let text = file.text().replacen("id = \"", &format!("id = \"{number}"), 1);
            let copy = StageFile::parse("a.toml", text.as_bytes()).unwrap();
            assert_eq!(flaws(&copy), [""; 0], "{}", copy.season(Direction::Up).id);
        }
    }
}
