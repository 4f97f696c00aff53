//! `shaders`: each program's cycles on a Mali-G52, times the fragments that it shades in a frame.

mod mali;

use anyhow::{Context, Result};
use serde::Serialize;
use sockeye::OffscreenGame;
use sockeye_art::MATERIALS;
use sockeye_draw::Extent;
use sockeye_game::{Phase, Screen, Setup};
use sockeye_renderer::{Config, Program};
use sockeye_runtime::Output;
use sockeye_stages::{Leg, Map};

use self::mali::Cost;
use crate::findings::Findings;
use crate::visit::{self, SIDEWAYS, STRIDE, UPRIGHT};

const MOST_CYCLES: u64 = 7_000_000;
/// Long frames from one that is drawn to the next: in a race, and with more over the picture.
const RACE_STRIDES: usize = 40;
const OTHER_STRIDES: usize = 7;

#[derive(Serialize)]
struct Shader {
    name: String,
    cycles: f64,
    spills: u32,
    /// In the worst frame.
    fragments: u64,
}

#[derive(Serialize)]
struct Figures {
    frame_cycles: u64,
    worst_frame: String,
    shaders: Vec<Shader>,
}

/// The dearest frame so far.
#[derive(Default)]
struct Worst {
    cycles: u64,
    place: String,
    fragments: Vec<(&'static str, u64)>,
}

impl Worst {
    /// Swims `leg` and the descent or the film after it, or plays another `screen`, and draws a frame now and then.
    fn take_in(
        &mut self,
        leg: &Leg,
        screen: Screen,
        extent: Extent,
        costs: &[(&str, Cost)],
    ) -> Result<()> {
        let setup = Setup { screen, ..Setup::new(Map::built_in(), leg.clone()) };
        let config = Config { count_fragments: true, ..sockeye::renderer_config(&setup) };
        let mut game = OffscreenGame::drawn_with(config, setup, extent)?;
        game.skip_until(|game| game.status().has_all_content)?;
        let mut has_finished = false;
        for stride in 0.. {
            let status = game.status();
            has_finished |= status.phase == Phase::Results;
            let is_racing = matches!(status.phase, Phase::Countdown | Phase::Racing);
            let is_over = has_finished && is_racing || visit::is_free(&game.engine.app);
            if is_over || status.phase == Phase::Menu && stride > 0 {
                break;
            }
            let is_drawn = stride % if is_racing { RACE_STRIDES } else { OTHER_STRIDES } == 0;
            game.engine.app.settle();
            game.step(STRIDE, if is_drawn { Output::Picture } else { Output::UploadsOnly })?;
            if is_drawn {
                let fragments =
                    game.engine.renderer.as_mut().context("it is drawn")?.fragments()?;
                let cycles =
                    costs.iter().map(|(name, cost)| cost.cycles * count(&fragments, name) as f64);
                let cycles = cycles.sum::<f64>() as u64;
                if cycles > self.cycles {
                    let (id, way, phase) =
                        (&leg.stage().id, leg.direction.name(), status.phase.name());
                    let place =
                        format!("{id}, {way}, {phase}, {} x {}", extent.width, extent.height);
                    *self = Self { cycles, place, fragments };
                }
            }
        }
        Ok(())
    }
}

/// The fragments of one program, which a frame may use more than once.
fn count(fragments: &[(&str, u64)], program: &str) -> u64 {
    fragments.iter().filter(|counted| counted.0 == program).map(|counted| counted.1).sum()
}

pub fn run() -> Result<Findings> {
    let programs = Vec::from_iter(Program::all(MATERIALS));
    let (costs, legs, mut worst) =
        (mali::costs(&programs)?, visit::all_legs(&Map::built_in()), Worst::default());
    for extent in [UPRIGHT, SIDEWAYS] {
        for screen in [Screen::Globe, Screen::BREAKOUT] {
            worst.take_in(&legs[0], screen, extent, &costs)?;
        }
    }
    for leg in &legs {
        eprintln!("Drawing {}, {}", leg.stage().id, leg.direction.name());
        for extent in [UPRIGHT, SIDEWAYS] {
            worst.take_in(leg, Screen::Race, extent, &costs)?;
        }
    }

    let shader = |(name, Cost { cycles, spills }): (&str, Cost)| Shader {
        name: name.into(),
        cycles,
        spills,
        fragments: count(&worst.fragments, name),
    };
    let shaders = costs.into_iter().map(shader).collect();
    let figures = Figures { frame_cycles: worst.cycles, worst_frame: worst.place, shaders };
    let title = format!("Fragment work on a Mali-G52 in the worst frame: {}", figures.worst_frame);
    let mut findings = Findings::new("shaders", title, &figures)?;
    findings.row(&[&"program", &"cycles", &"spills", &"fragments", &"frame cycles"]);
    for Shader { name, cycles, spills, fragments } in &figures.shaders {
        findings.at_most(format_args!("{name}: spills"), *spills, 0);
        findings.row(&[
            name,
            &format_args!("{cycles:.2}"),
            spills,
            fragments,
            &((cycles * *fragments as f64) as u64),
        ]);
    }
    findings.row(&[&"all", &"", &"", &"", &figures.frame_cycles]);
    findings.at_most("the count of cycles in a frame", figures.frame_cycles, MOST_CYCLES);
    Ok(findings)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::findings::assert_keys;

    #[test]
    fn the_json_has_its_fixed_keys() {
        let shaders = vec![Shader { name: String::new(), cycles: 0.0, spills: 0, fragments: 0 }];
        let figures = Figures { frame_cycles: 0, worst_frame: String::new(), shaders };
        assert_keys(&figures, "/frame_cycles /shaders/0/name /shaders/0/cycles /shaders/0/spills");
    }
}
