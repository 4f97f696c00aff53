//! What is the same in every desktop program: its log, its ending, and how a size is typed.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use sockeye_draw::Extent;

/// The longest side of a picture or a window.
const MOST_PIXELS: u32 = 8192;

/// Runs a program's `main`: sends logs to standard error, and turns a failure into one message and
/// the exit code 2. The variable `SOCKEYE_LOG` chooses what is logged.
pub fn run(program: &str, main: impl FnOnce() -> Result<ExitCode>) -> ExitCode {
    let tag = program.to_owned();
    env_logger::Builder::from_env(env_logger::Env::new().filter_or("SOCKEYE_LOG", "warn"))
        // It has two lines to say of every file that it opens.
        .filter_module("symphonia", log::LevelFilter::Warn)
        .format(move |out, record| {
            if is_false_alarm(record) {
                return Ok(());
            }
            writeln!(out, "{tag}: {}", record.args())
        })
        .init();
    sockeye_profile::start();
    main().unwrap_or_else(|error| {
        // Whatever was reading the output has had enough, as `head` does.
        if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        let _ = writeln!(io::stderr(), "{program}: {error:#}");
        ExitCode::from(2)
    })
}

/// gilrs complains when the program is stopped and continued, or the computer sleeps: its wait is
/// cut short, or its rumble is late. It then goes on as before.
fn is_false_alarm(record: &log::Record) -> bool {
    record.target().starts_with("gilrs") && {
        let words = record.args().to_string();
        words.contains("EINTR") || words.contains("force feedback loop took more than")
    }
}

/// Reads a size such as `1280x720`.
pub fn parse_size(text: &str) -> Result<Extent, String> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=MOST_PIXELS).contains(side));
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(Extent { width: side(width)?, height: side(height)? }))
        .ok_or(format!("use a width and a height from 1 to {MOST_PIXELS}, as in 1280x720"))
}
