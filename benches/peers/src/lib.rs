//! What the programs that are compared have in common. `docs/peers.md` gives the method.
//!
//! Each engine is a program of its own, so that its memory, start-up and size are its own. One run
//! of such a program is a *pass* through the descent, and `sockeye-peers` runs them in turn.

pub mod pass;
pub mod pictures;
pub mod plan;
pub mod route;
pub mod swim;
pub mod title;

use std::process::ExitCode;

use sockeye_draw::Extent;

/// A phone's shape, but small: pixels cost an engine's threads nothing, and a software driver dear.
pub const EXTENT: Extent = Extent { width: 180, height: 400 };

/// Ends a program with one message.
pub fn fail(error: anyhow::Error) -> ExitCode {
    eprintln!("sockeye-peers: {error:#}");
    ExitCode::from(2)
}
