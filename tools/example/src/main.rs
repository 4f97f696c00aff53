//! The example, in a desktop window.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    sockeye_desktop::run::<sockeye_example::Hills>(())
}
