//! One pass of the game with its own renderer.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Parser;
use sockeye_art::MATERIALS;
use sockeye_draw::{Feedback, Frame, Outcome};
use sockeye_peers::swim::{self, Painter, QUALITY};
use sockeye_peers::{EXTENT, pass, title};
use sockeye_renderer::{Config, Renderer};

/// One pass of the game with its own renderer. sockeye-peers runs it.
#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    pass: pass::Flags,
    /// Only start, at the title, with this data folder
    #[arg(long, value_name = "DIR")]
    title: Option<PathBuf>,
}

struct Own(Renderer);

fn took_all(feedback: Feedback, frame: &Frame) -> Result<()> {
    ensure!(feedback.accepted == frame.transfers.pending(), "the renderer left some uploads");
    Ok(())
}

impl Painter for Own {
    fn device(&self) -> String {
        self.0.device_name().into()
    }

    fn upload(&mut self, frame: &Frame) -> Result<()> {
        took_all(self.0.upload(frame)?, frame)
    }

    fn draw(&mut self, frame: &Frame) -> Result<()> {
        let feedback = self.0.render(frame)?;
        ensure!(feedback.outcome == Outcome::Drawn, "the renderer skipped a frame");
        took_all(feedback, frame)
    }

    fn picture(&mut self) -> Result<Vec<u8>> {
        Ok(self.0.read_image()?.rgba)
    }
}

fn main() -> ExitCode {
    let config = Config {
        materials: MATERIALS,
        scene_short_side: QUALITY.scene_short_side(),
        ..Config::default()
    };
    let open = || Ok(Own(Renderer::for_image(config, EXTENT)?));
    let flags = Flags::parse();
    flags.pass.run(|plan, pictures| match &flags.title {
        Some(folder) => title::start(folder),
        None => swim::pass(plan, pictures, open),
    })
}
