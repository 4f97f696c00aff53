//! Tries a stage's rules out, to find those that show nothing.

use std::collections::BTreeMap;

use sockeye_stages::look::Rule;
use sockeye_stages::{ChunkIndex, Course, Direction, Flaw, Seed, StageFile, Way};

use super::landmark;
use super::miss::Miss;
use super::rules::scatter_on_trial;
use crate::terrain::Terrain;
use crate::{Detail, Models};

/// A rule is tried from end to end of every way, on as many seeds as make up this many chunks.
const LEAST_CHUNKS: usize = 200;
/// A landmark must be there on each of this many seeds.
const LANDMARK_SEEDS: u64 = 8;

/// A key of a rule, and what is wrong with it.
type Advice = (&'static str, String);

/// The scenery rules of `file` that never show a prop, and the landmarks that go missing.
pub fn scenery_flaws(file: &StageFile, models: &Models) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    for direction in Direction::BOTH {
        let trial = Trial { file, direction, models };
        let mut found = trial.unseen();
        for (name, rule) in trial.rules() {
            let advice = trial.switched_off(name, rule).or_else(|| trial.lost_landmark(name, rule));
            found.extend(advice.map(|advice| (name, advice)));
        }
        flaws.extend(found.into_iter().map(|(name, (key, cause))| {
            Flaw::new(direction, &["look", "scenery", name, key], cause)
        }));
    }
    flaws
}

/// Why `rule` asks for nothing, if it does.
fn why_off(rule: &Rule) -> Option<(&'static str, &'static str)> {
    if rule.size_m.at(1.0) == 0.0 {
        Some(("size_m", "it has no size"))
    } else if rule.at_percent.is_some() {
        None
    } else if rule.per_100_m.get() == 0.0 {
        Some(("per_100_m", "it needs a `per_100_m` over 0, or an `at_percent` to stand at"))
    } else {
        (rule.gaps.get() == 1.0).then_some(("gaps", "at 1, the whole stage is a gap"))
    }
}

fn never(key: &'static str, cause: &str) -> Advice {
    (key, format!("this rule shows nothing, since {cause}"))
}

/// One season of a stage.
struct Trial<'a> {
    file: &'a StageFile,
    direction: Direction,
    models: &'a Models,
}

impl<'a> Trial<'a> {
    fn rules(&self) -> impl Iterator<Item = (&'a str, &'a Rule)> + use<'a> {
        self.file.season(self.direction).look.scenery.rules()
    }

    /// Successive seeds take each way in turn.
    fn course(&self, seed: u64) -> Course {
        let stage = self.file.season(self.direction);
        let way = Way((seed % stage.leads_to.len().max(1) as u64) as u8);
        Course::new(stage.clone(), self.direction, Seed(seed), None).on_way(way)
    }

    fn scatter(
        &self,
        course: &Course,
        index: ChunkIndex,
        doubted: &[&str],
        note: impl FnMut(&str, Result<(), Miss>),
    ) {
        let owner = course.on_way(course.chunk_way(index));
        scatter_on_trial(&Terrain::new(&owner, index, Detail::Fine), self.models, doubted, note);
    }

    fn advice(&self, miss: Miss, rule: &Rule) -> Advice {
        miss.advice(rule, self.file.season(self.direction).look.bed.is_some())
    }

    /// A rule may be switched off for one season, but not for both.
    fn switched_off(&self, name: &str, rule: &Rule) -> Option<Advice> {
        let (key, cause) = why_off(rule)?;
        let mut both = Direction::BOTH.into_iter().flat_map(|direction| {
            self.file.season(direction).look.scenery.rules().filter(|&(other, _)| other == name)
        });
        both.all(|(_, rule)| why_off(rule).is_some()).then(|| never(key, cause))
    }

    fn lost_landmark(&self, name: &str, rule: &Rule) -> Option<Advice> {
        let along_m =
            landmark::along_m(&self.course(0), rule).filter(|_| why_off(rule).is_none())?;
        let mut misses = Vec::new();
        for course in (0..LANDMARK_SEEDS).map(|seed| self.course(seed)) {
            self.scatter(&course, ChunkIndex::at(along_m), &[], |placed, outcome| {
                misses.extend(outcome.err().filter(|_| placed == name));
            });
        }
        let (key, cause) = self.advice(*misses.first()?, rule);
        let when = if misses.len() as u64 == LANDMARK_SEEDS { "" } else { " on some seeds" };
        Some((key, format!("this landmark is left out{when}, since {cause}")))
    }

    /// The rules that ask for props all along the stage, and find a place for none.
    fn unseen(&self) -> Vec<(&'a str, Advice)> {
        let asking =
            || self.rules().filter(|(_, it)| it.at_percent.is_none() && why_off(it).is_none());
        // For each rule that has yet to show, how often each thing has stopped it.
        let mut misses: BTreeMap<&str, BTreeMap<Miss, u32>> =
            asking().map(|(name, _)| (name, BTreeMap::new())).collect();
        let first = self.course(0);
        let chunks = 0..=ChunkIndex::at(first.length_m()).0;
        let ways = first.fork().map_or(1, |fork| fork.ways.into());
        let seeds = LEAST_CHUNKS.div_ceil(chunks.clone().count()).max(ways);
        'seeds: for course in (0..seeds as u64).map(|seed| self.course(seed)) {
            for index in chunks.clone().map(ChunkIndex) {
                let doubted = Vec::from_iter(misses.keys().copied());
                if doubted.is_empty() {
                    break 'seeds;
                }
                self.scatter(&course, index, &doubted, |name, outcome| {
                    match (outcome, misses.get_mut(name)) {
                        (Ok(()), _) => _ = misses.remove(name),
                        (Err(miss), Some(counts)) => *counts.entry(miss).or_default() += 1,
                        (Err(_), None) => {}
                    }
                });
            }
        }
        let advise = |(name, rule)| {
            let (key, cause) = match misses.get(name)?.iter().max_by_key(|&(_, count)| count) {
                Some((&commonest, _)) => self.advice(commonest, rule),
                None => ("per_100_m", "the stage ends before the first of so sparse a row".into()),
            };
            Some((name, never(key, &cause)))
        };
        asking().filter_map(advise).collect()
    }
}
