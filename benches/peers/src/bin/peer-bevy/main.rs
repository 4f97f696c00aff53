//! One pass of Bevy along the game's descent: its camera, chunks and props, and nothing else.

mod camera;
mod content;
mod flat;
mod flight;
mod settings;
mod shapes;
mod stream;
mod threads;

use std::process::ExitCode;

use clap::Parser;
use sockeye_peers::pass;

use crate::settings::Settings;

/// One pass of Bevy along the game's descent. sockeye-peers runs it.
#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    pass: pass::Flags,
    /// How Bevy is set up
    settings: Settings,
    /// Stop at the first whole picture
    #[arg(long)]
    start_only: bool,
}

fn main() -> ExitCode {
    let Flags { pass, settings, start_only } = Flags::parse();
    pass.run(|plan, pictures| match start_only {
        true => flight::start(settings, &plan).map(|(_, pass)| pass),
        false => flight::pass(settings, plan, pictures),
    })
}
