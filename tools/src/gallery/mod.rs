//! `gallery`: contact sheets of everything that the game draws.

mod breakout;
mod creatures;
mod menus;
mod screens;
pub mod stages;
mod strips;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use sockeye::OffscreenGame;
use sockeye_app::Quality;
use sockeye_draw::Extent;
use sockeye_game::{Pilot, Setup};
use sockeye_stages::{Direction, Leg, Map};

use crate::canvas::Canvas;

/// A cheap phone, held each way. A sheet shows its pictures at half that size.
const LANDSCAPE: Extent = Extent { width: 1280, height: 720 };
const PORTRAIT: Extent = Extent { width: 720, height: 1600 };

/// A picture and its caption.
type Tile = (String, Canvas);

#[derive(clap::Args)]
pub struct Flags {
    /// The folder to write the sheets in
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Only the sheets whose names hold this text
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,
}

struct Gallery {
    flags: Flags,
    map: Map,
    /// The sheets that were not asked for.
    passed_over: Vec<String>,
    has_written: bool,
}

impl Flags {
    pub fn run(self) -> Result<()> {
        let mut gallery = Gallery {
            flags: self,
            map: Map::built_in(),
            passed_over: Vec::new(),
            has_written: false,
        };
        stages::sheets(&mut gallery)?;
        creatures::sheets(&mut gallery)?;
        screens::sheets(&mut gallery)?;
        menus::sheets(&mut gallery)?;
        breakout::sheets(&mut gallery)?;
        strips::sheets(&mut gallery)?;
        let Gallery { flags, passed_over, has_written, .. } = gallery;
        ensure!(
            has_written,
            "no sheet's name holds `{}`. They are {}",
            flags.only,
            passed_over.join(", ")
        );
        Ok(())
    }
}

impl Gallery {
    /// Draws and saves the sheet called `name`, if it is wanted.
    fn sheet(
        &mut self,
        name: &str,
        columns: usize,
        draw: impl FnOnce(&Map) -> Result<Vec<Tile>>,
    ) -> Result<()> {
        if !name.contains(&self.flags.only) {
            self.passed_over.push(name.to_owned());
            return Ok(());
        }
        let tiles = draw(&self.map).with_context(|| format!("cannot draw the sheet {name}"))?;
        let path = self.flags.out.join(name).with_extension("png");
        Canvas::sheet(&tiles, columns).save_png(&path)?;
        self.has_written = true;
        Ok(writeln!(io::stdout(), "{}", path.display())?)
    }
}

/// The autopilot on a built-in stage.
pub fn setup(map: &Map, id: &str, direction: Direction, quality: Quality) -> Result<Setup> {
    let file = map.stage(id).with_context(|| format!("there is no stage called `{id}`"))?;
    let first = Leg::new(file.clone(), direction);
    Ok(Setup {
        quality: Some(quality),
        pilot: Pilot::AutopilotToTheGate,
        ..Setup::new(map.clone(), first)
    })
}

fn tile(caption: impl ToString, game: &mut OffscreenGame) -> Result<Tile> {
    Ok((caption.to_string(), Canvas::from(game.picture()?).shrunk(2)))
}
