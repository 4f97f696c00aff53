//! Running other programs.

use std::io::ErrorKind;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

/// Runs a program with its messages on show, and returns its standard output.
pub fn run(command: &mut Command) -> Result<String> {
    let name = Path::new(command.get_program()).display().to_string();
    let output = match command.stdin(Stdio::inherit()).stderr(Stdio::inherit()).output() {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            bail!("{name} is needed, and is not installed or not on the PATH")
        }
        output => output.with_context(|| format!("cannot run {name}"))?,
    };
    ensure!(output.status.success(), "{name} failed, with {}", output.status);
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
