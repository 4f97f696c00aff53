//! One pass of the game, with wgpu drawing its frames: the same shaders, draws and order.

mod bindings;
mod meshes;
mod painter;
mod pipelines;
mod record;
mod staging;

use std::process::ExitCode;

use clap::Parser;
use sockeye_peers::{pass, swim};

/// One pass of the game, drawn by wgpu. sockeye-peers runs it.
#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    pass: pass::Flags,
}

fn main() -> ExitCode {
    Flags::parse().pass.run(|plan, pictures| swim::pass(plan, pictures, painter::Wgpu::open))
}
