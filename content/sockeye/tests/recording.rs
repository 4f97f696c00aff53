//! The game in real time, through cpal and ALSA into a PulseAudio server of the test's own.

#![cfg(target_os = "linux")]

mod tape;

use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

use sockeye_draw::Extent;
use sockeye_game::Phase;
use sockeye_runtime::sound::{Cpal, SoundThread};
use sockeye_runtime::{FRAME, HostClock, Output};

use crate::tape::HZ;

const EXTENT: Extent = Extent { width: 320, height: 180 };

/// A program that is ended however the test ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn wait_for(what: &str, done: impl Fn() -> bool) {
    let tries = (0..200).inspect(|_| sleep(Duration::from_millis(50)));
    assert!(tries.into_iter().any(|_| done()), "{what} did not start");
}

/// Starts a server with only a null sink, and records that to `tape`.
fn record(folder: &Path, tape: &Path) -> [Running; 2] {
    let socket = folder.join("socket");
    let (server, alsa) = (format!("unix:{}", socket.display()), folder.join("alsa.conf"));
    fs::write(&alsa, format!("pcm.default {{ type pulse server \"{server}\" }}")).unwrap();
    let homes = ["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, folder));
    for (name, path) in homes.into_iter().chain([("ALSA_CONFIG_PATH", &*alsa)]) {
        // SAFETY: This is the program's only test, and it has started no thread yet.
        unsafe { std::env::set_var(name, path) };
    }
    let pulse = Command::new("pulseaudio")
        .args([
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "--disable-shm",
            "--log-level=error",
        ])
        .arg(format!("--load=module-null-sink sink_name=tape format=float32le rate={HZ}"))
        .arg(format!(
            "--load=module-native-protocol-unix auth-anonymous=1 socket={}",
            socket.display()
        ))
        .spawn();
    let pulse = Running(pulse.expect("this needs PulseAudio, which tools/test --all installs"));
    wait_for("PulseAudio", || socket.exists());
    let parec = Command::new("parec")
        .args(["--device=tape.monitor", "--format=float32le", "--channels=2", "--latency-msec=10"])
        .args([format!("--server={server}"), format!("--rate={HZ}")])
        .stdout(File::create(tape).unwrap())
        .spawn();
    let parec = Running(parec.expect("parec comes with PulseAudio"));
    wait_for("parec", || seconds_on(tape) > 0.5);
    [parec, pulse]
}

fn seconds_on(tape: &Path) -> f64 {
    fs::metadata(tape).unwrap().len() as f64 / 8.0 / HZ as f64
}

#[test]
#[ignore = "it plays in real time, so it needs an idle machine: tools/test --all runs it"]
fn a_descent_has_no_gap_or_click_and_changes_tune_on_the_bar() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tape");
    let _programs = record(folder.path(), &path);

    let (mut engine, clock) = (sockeye::start_engine(tape::descent()).unwrap(), HostClock::start());
    let device = Cpal::with_buffer(clock, Duration::from_millis(100));
    let _sound = SoundThread::start(device, clock, &mut engine).unwrap();
    let mut play_until = |phase| {
        while engine.app.status().phase != phase {
            sleep(FRAME);
            engine.step(clock.now(), EXTENT, &[], Output::Picture).unwrap();
        }
        seconds_on(&path)
    };
    let [first_s, _, second_s, end_s] =
        [Phase::Racing, Phase::Travel, Phase::Racing, Phase::Results].map(&mut play_until);

    let bytes = fs::read(&path).unwrap();
    let left = bytes.as_chunks::<4>().0.iter().step_by(2).map(|&bytes| f32::from_le_bytes(bytes));
    let tape = Vec::from_iter(left.take((end_s * HZ as f64) as usize));
    tape::check_unbroken(&tape[((first_s - 1.0) * HZ as f64) as usize..]);
    let errors_ms = tape::check_tunes(&tape, [first_s, second_s]);
    println!("the stages began {errors_ms:.0?} ms after their first beats, by the tape's length");
    // A frame, and the recorder's own delay.
    assert!(errors_ms.iter().all(|error_ms| error_ms.abs() < 50.0));
}
