use std::time::Duration;

use sockeye_audio::{Calibration, FakeSpec, FakeTimestamps, Level, SongTime};
use sockeye_time::HostTime;

use crate::bank::{BANK, CLICK, random};
use crate::rig::{Rig, ms};

/// The worst error in ten minutes, with an underrun in each, outside the 500 ms after one.
fn worst_error_ms(
    timestamps: FakeTimestamps,
    skew_ppm: f64,
    latency: Duration,
    frame_ms: u64,
) -> f64 {
    let (buffer, burst, jitter) = (ms(24), [0.05, 0.6], ms(6));
    let spec =
        FakeSpec { timestamps, skew_ppm, latency, buffer, burst, jitter, ..FakeSpec::default() };
    let mut rig = Rig::new(spec);
    rig.frame_time = ms(frame_ms);
    rig.run(ms(1000));
    let (origin_s, mut worst_ms) = (rig.find_origin_s(0.3), 0.0_f64);
    for stall_ms in [20, 25, 30, 40, 60, 80, 110, 140, 170, 200] {
        let end = rig.now.0 + ms(60_000);
        while rig.now.0 < end {
            rig.step();
            worst_ms = worst_ms.max(rig.error_ms(origin_s).abs());
        }
        rig.device.stall(ms(stall_ms));
        rig.run(ms(stall_ms + 500 - frame_ms));
    }
    // The sound itself has not slipped against the count of frames, either.
    assert_eq!(rig.find_origin_s(0.3).mul_add(1e3, -1e3 * origin_s).round(), 0.0);
    assert_eq!(rig.device.streams(), (1, 1));
    println!("{timestamps:?}: {worst_ms:.2} ms");
    worst_ms
}

#[test]
fn keeps_to_what_is_heard_with_no_timestamps() {
    assert!(worst_error_ms(FakeTimestamps::Absent, 200.0, Duration::ZERO, 7) < 3.0);
}

#[test]
fn keeps_to_what_is_heard_with_timestamps_that_go_missing_repeat_and_run_backwards() {
    assert!(worst_error_ms(FakeTimestamps::Erratic, -200.0, ms(45), 50) < 3.0);
}

#[test]
fn a_bot_that_taps_to_what_it_hears_recovers_a_hidden_delay() {
    let spec = FakeSpec { hidden: ms(250), latency: ms(30), ..FakeSpec::default() };
    let mut rig = Rig::new(spec);
    rig.mix.volumes.music = Level::OFF;
    rig.run(ms(2000));
    let mut calibration = Calibration::new(rig.clock.now());
    let (mut listened, mut deaf_until, mut taps) = (rig.tape.len(), 0, Vec::new());
    while calibration.delay().is_err() {
        assert!(rig.now.0 < ms(60_000));
        calibration.tick(rig.clock.now(), &mut rig.mixer, CLICK);
        rig.step();
        // It finds each tick on the tape, and taps within 20 ms of when that reaches its ears.
        for at in std::mem::replace(&mut listened, rig.tape.len())..listened {
            if at >= deaf_until && rig.tape[at].abs() > 0.005 {
                deaf_until = at + 33_000;
                let in_s =
                    at as f64 / 48_000.0 - rig.heard_s() + f64::from(0.02 * random(at as u32));
                taps.push(HostTime(rig.now.0 + Duration::from_secs_f64(in_s)));
            }
        }
        for tap in taps.extract_if(.., |tap| *tap <= rig.now) {
            calibration.tap(rig.clock.at(tap));
        }
    }
    let delay = calibration.delay().unwrap();
    println!("recovered {:?}", delay.get());
    assert!(delay.get().abs_diff(ms(250)) < ms(10));

    rig.playback_clock.set_delay(delay);
    rig.mix.volumes.music = Level::FULL;
    rig.run(ms(2000));
    assert!(rig.error_ms(rig.find_origin_s(0.3)).abs() < 10.0);
}

#[test]
fn a_pause_is_silent_and_resumes_from_what_was_last_heard() {
    let mut rig = Rig::new(FakeSpec { latency: ms(120), ..FakeSpec::default() });
    rig.run(ms(2000));
    let stopped = rig.clock.now();
    rig.paused = true;
    rig.run(ms(3000));
    assert!(rig.tape.iter().rev().take(130_000).all(|sample| sample.abs() < 1e-5));
    let silence_ends = rig.tape.len();
    rig.paused = false;
    rig.run(ms(1000));
    rig.assert_in_step();
    let first =
        silence_ends + rig.tape[silence_ends..].iter().position(|s| s.abs() > 1e-4).unwrap();
    let resumed_s = rig.find_origin_s(0.3) + first as f64 / 48_000.0;
    assert!((resumed_s - stopped.0.as_secs_f64()).abs() < 0.001);
}

#[test]
fn when_the_frames_stop_so_does_the_music() {
    let mut rig = Rig::new(FakeSpec::default());
    rig.run(ms(1000));
    let stopped = rig.clock.now();
    rig.pass(ms(5000));
    assert!(rig.tape.iter().rev().take(220_000).all(|sample| sample.abs() < 1e-5));
    rig.step();
    assert_eq!(rig.clock.now(), SongTime(stopped.0 + ms(250)));
    rig.run(ms(1000));
    rig.assert_in_step();
}

#[test]
fn the_song_does_not_wait_for_a_tune_that_is_not_due() {
    let mut rig = Rig::new(FakeSpec::default());
    (rig.mixer, rig.playback_clock, rig.supervisor) =
        sockeye_audio::connect(&BANK, rig.device.clone());
    rig.run(ms(1000));
    assert!(rig.status.is_some() && rig.clock.now().0 > ms(900));
}
