//! Counting instructions: this program runs itself under Valgrind, and marks what is to be counted.

use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

// Client requests, as numbered in valgrind.h and callgrind.h.
const MONITOR_COMMAND: usize = 0x1202;
const TOGGLE_COLLECT: usize = 0x4354_0002;
const START_INSTRUMENTATION: usize = 0x4354_0004;

/// The instructions of every thread, in a whole run of this program with `arguments`.
pub fn count_all(arguments: &[&str]) -> Result<u64> {
    let profile = run(&[], arguments, "profile")?;
    let total = profile.lines().find_map(|line| line.strip_prefix("totals:"));
    Ok(total.context("Valgrind gave no total")?.trim().parse()?)
}

/// The instructions in each call of [`counted`], in a run of this program with `arguments`.
pub fn count_marked(arguments: &[&str]) -> Result<Vec<u64>> {
    let counts =
        differences(&run(&["--instr-atstart=no", "--collect-atstart=no"], arguments, "log")?);
    ensure!(
        !counts.is_empty() && !counts.contains(&0),
        "Valgrind counted nothing; it needs x86-64"
    );
    Ok(counts)
}

/// Under [`count_marked`], counts what `work` does on this thread.
pub fn counted<T>(work: impl FnOnce() -> T) -> T {
    request(START_INSTRUMENTATION, 0);
    request(TOGGLE_COLLECT, 0);
    let result = std::hint::black_box(work());
    request(TOGGLE_COLLECT, 0);
    // This logs the running totals. Dumping a profile for each frame would take as long as the game.
    request(MONITOR_COMMAND, c"status internal".as_ptr().expose_provenance());
    result
}

/// Returns the text of the file called `wanted`.
fn run(options: &[&str], arguments: &[&str], wanted: &str) -> Result<String> {
    let scratch = tempfile::tempdir()?;
    let status = Command::new("valgrind")
        .args(["--tool=callgrind", "--quiet", "--callgrind-out-file=profile", "--log-file=log"])
        .args(options)
        .arg(env::current_exe()?)
        .args(arguments)
        .current_dir(&scratch)
        .status()
        .context("cannot run valgrind; install it, as the package of that name")?;
    ensure!(status.success(), "`{}` failed under Valgrind ({status})", arguments.join(" "));
    Ok(fs::read_to_string(scratch.path().join(wanted))?)
}

/// From a log of running totals, in which the first thread's are the ones that grow.
fn differences(log: &str) -> Vec<u64> {
    let totals =
        log.lines().filter_map(|line| line.strip_prefix("events-1: ")?.parse::<u64>().ok());
    totals.scan(0, |last, total| Some(total - std::mem::replace(last, total))).collect()
}

#[cfg(target_arch = "x86_64")]
fn request(number: usize, argument: usize) {
    let words = [number, argument, 0, 0, 0, 0];
    // SAFETY: the rotations come to two whole turns and the exchange is of a register with itself,
    // so a processor changes only its flags. Valgrind reads `words` and answers in rdx.
    unsafe {
        std::arch::asm!(
            "rol rdi, 3; rol rdi, 13; rol rdi, 61; rol rdi, 51; xchg rbx, rbx",
            in("rax") words.as_ptr(),
            inout("rdx") 0_usize => _,
            options(nostack),
        );
    }
}

#[cfg(not(target_arch = "x86_64"))]
fn request(_number: usize, _argument: usize) {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn running_totals_become_counts() {
        let log = "events: Ir\nevents-1: 60\nevents-12: 0\nframes-1: 0\nevents-1: 180\n";
        assert_eq!(differences(log), [60, 120]);
    }
}
