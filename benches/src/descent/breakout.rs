//! `breakout`: the proof that neither entering the Breakout nor changing room has a hitch.

use anyhow::{Context, Result};
use serde::Serialize;
use sockeye::OffscreenGame;
use sockeye_app::{Input, Pointer, PointerPhase};
use sockeye_game::{Game, Screen, Setup};

use super::figures::Frames;
use super::injected_stall::InjectedStall;
use super::pass::{Pace, Sample, Swimmer};
use crate::findings::Findings;
use crate::{progress, visit};

const FIXED_PASSES: usize = 3;
/// Frames are taken from this many ticks before each door, and as many after it.
const WINDOW_TICKS: u32 = 120;

#[derive(clap::Args)]
pub struct Flags {
    /// Put a stall into the first frame of each room, to prove that the check can fail
    #[arg(long = "plant", value_name = "spin:MS|sleep:MS")]
    stall: Option<InjectedStall>,
}

#[derive(Serialize)]
struct Figures {
    ordinary: Frames,
    entering: Frames,
    changing_room: Frames,
}

impl Flags {
    pub fn run(self) -> Result<Findings> {
        let doors = doors()?;
        progress::plan(FIXED_PASSES as f64 + 1.0);
        let pass = |pace: Pace| {
            let _step = progress::step(pace.name());
            self.pass(&doors, pace)
        };
        let fixed = (0..FIXED_PASSES).map(|_| pass(Pace::Fixed)).collect::<Result<Vec<_>>>()?;
        let free = pass(Pace::Free)?;
        let frames = |kind: usize| {
            Frames::new(&Vec::from_iter(fixed.iter().map(|pass| &pass[kind][..])), &[&free[kind]])
        };
        let figures =
            Figures { ordinary: frames(0)?, entering: frames(1)?, changing_room: frames(2)? };

        let title = "Entering the Breakout, and changing room".into();
        let mut findings = Findings::new("breakout", title, &figures)?;
        let Figures { ordinary, entering, changing_room } = &figures;
        entering.judge("entering: ", ordinary, &mut findings);
        let most_cpu_ms = changing_room.judge("changing room: ", ordinary, &mut findings);
        findings.at_most(
            "the count of frames with a room missing",
            changing_room.missing_chunk_frames,
            0,
        );
        let kinds =
            [("ordinary", ordinary), ("entering", entering), ("changing room", changing_room)];
        findings.row(&[
            &"",
            &"frames",
            &"CPU ms p50, p99, max",
            &"wall ms p50, p99, max",
            &"upload KiB",
        ]);
        for (name, kind) in kinds {
            findings.row(&[
                &name,
                &kind.frames,
                &kind.cpu_ms,
                &kind.wall_ms,
                &kind.upload_bytes.div_ceil(1024),
            ]);
        }
        findings.plots = Frames::plots(&kinds, most_cpu_ms);
        Ok(findings)
    }

    /// The frames of each kind, in the order of [`Figures`].
    fn pass(&self, doors: &[u32], pace: Pace) -> Result<[Vec<Sample>; 3]> {
        let mut swimmer = Swimmer::new(Setup { screen: Screen::Title, ..visit::breakout() }, pace)?;
        let [mut ordinary, mut entering, mut changing_room]: [Vec<Sample>; 3] = Default::default();
        swimmer.game.skip_until(|game| game.status().has_all_content)?;
        let survey = swimmer.game.engine.app.survey();
        let at_px = survey.control("BREAKOUT").context("the title has no BREAKOUT")?.area.centre();
        swimmer.warm_up()?;
        for phase in [PointerPhase::Down, PointerPhase::Up] {
            swimmer.game.send(Input::Pointer { by: Pointer::Mouse, phase, at_px });
        }
        while entering.last().is_none_or(|last| !last.status.has_all_content) {
            entering.push(swimmer.frame(None)?);
        }
        for &door in doors {
            swimmer.game.skip_until(|game| tick(game) + WINDOW_TICKS >= door)?;
            swimmer.warm_up()?;
            let mut stall = self.stall;
            // The frame that passes the door is the first of the change.
            while tick(&swimmer.game.engine.app) < door + WINDOW_TICKS {
                let is_past = |swimmer: &Swimmer| tick(&swimmer.game.engine.app) >= door;
                let sample = swimmer.frame(stall.take_if(|_| is_past(&swimmer)))?;
                if is_past(&swimmer) { &mut changing_room } else { &mut ordinary }.push(sample);
            }
        }
        Ok([ordinary, entering, changing_room])
    }
}

fn tick(game: &Game) -> u32 {
    game.escape().map_or(0, |escape| escape.tick())
}

/// The tick by which the pilot has come into each room after the first.
fn doors() -> Result<Vec<u32>> {
    let (mut game, mut doors) =
        (OffscreenGame::undrawn(visit::breakout(), visit::UPRIGHT)?, Vec::new());
    game.skip_until(|game| {
        if game.escape().is_some_and(|escape| usize::from(escape.room().0) > doors.len()) {
            doors.push(tick(game) - 1);
        }
        visit::is_free(game)
    })?;
    Ok(doors)
}
