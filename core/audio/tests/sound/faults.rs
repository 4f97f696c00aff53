use std::cell::RefCell;

use sockeye_audio::{FakeSpec, PlaybackStatus};

use crate::rig::{Rig, ms};

fn playing() -> Rig {
    let mut rig = Rig::new(FakeSpec::default());
    rig.run(ms(3000));
    rig.assert_in_step();
    rig
}

/// The song stands, within the stall of where it broke, until a second stream takes it up there.
#[track_caller]
fn assert_resumes(rig: &mut Rig) {
    let (broke, opened) = (rig.clock.now(), rig.device.streams().0);
    let mut was_told = false;
    while rig.device.streams().0 == opened {
        assert!(rig.clock.now().since(broke) <= ms(260));
        rig.step();
        was_told |= rig.status == Some(PlaybackStatus::Lost);
    }
    let stood = rig.clock.now();
    rig.run(ms(1000));
    rig.assert_in_step();
    let first = rig.tape.iter().position(|sample| sample.abs() > 1e-4).unwrap();
    let resumed_s = rig.find_origin_s(0.3) + first as f64 / f64::from(rig.spec.rate_hz);
    assert!((resumed_s - stood.0.as_secs_f64()).abs() < 0.001);
    assert!(was_told);
    assert_eq!(rig.device.streams(), (opened + 1, 1));
}

#[test]
fn resumes_after_unplugging() {
    let mut rig = playing();
    rig.device.unplug();
    assert_resumes(&mut rig);
}

#[test]
fn resumes_after_a_stall_that_the_device_never_mentions() {
    let mut rig = playing();
    rig.device.stall(ms(1_000_000));
    assert_resumes(&mut rig);
}

#[test]
fn resumes_after_several_failed_reopens() {
    let mut rig = playing();
    rig.device.replace_with(rig.spec, 4);
    rig.device.unplug();
    assert_resumes(&mut rig);
}

#[test]
fn keeps_its_pitch_through_changes_of_rate_channels_and_buffer() {
    let mut rig = playing();
    for (rate_hz, channels, buffer_ms) in [(44_100, 6, 100), (16_000, 1, 40), (96_000, 2, 5)] {
        let (buffer, burst) = (ms(buffer_ms), [0.1, 0.5]);
        rig.spec = FakeSpec { rate_hz, channels, buffer, burst, ..rig.spec };
        rig.device.replace_with(rig.spec, 0);
        rig.device.unplug();
        assert_resumes(&mut rig);
        rig.run(ms(2000));
    }
}

#[test]
fn a_closed_stream_can_neither_play_nor_break_the_next() {
    let mut rig = playing();
    rig.device.unplug();
    rig.run(ms(500));
    let mut stale = rig.device.take_stale_callback().unwrap();
    for _ in 0..100 {
        let mut out = [1.0; 512];
        stale.fill(&mut out, 2, rig.now, |sample| sample);
        stale.fault().raise();
        assert_eq!(out, [0.0; 512]);
        rig.step();
    }
    rig.assert_in_step();
    assert_eq!(rig.device.streams(), (2, 1));
}

#[test]
fn a_starved_decoder_costs_music_but_not_the_beat() {
    let mut rig = playing();
    let origin_s = rig.find_origin_s(0.3);
    rig.starved = true;
    rig.run(ms(2000));
    assert!(rig.tape.iter().rev().take(48_000).all(|sample| sample.abs() < 1e-5));
    rig.starved = false;
    rig.run(ms(500));
    rig.assert_in_step();
    assert!((rig.find_origin_s(0.3) - origin_s).abs() < 1e-4);
}

#[test]
fn an_underrun_lengthens_the_buffer() {
    let mut rig = playing();
    let queued_ms = |rig: &Rig| rig.tape.len() as f64 / 48.0 - 1e3 * rig.heard_s();
    assert!(queued_ms(&rig) <= 16.1);
    for _ in 0..3 {
        rig.device.stall(ms(50));
        rig.run(ms(600));
    }
    assert!(queued_ms(&rig) > 20.0);
    rig.assert_in_step();
}

#[test]
fn holds_no_stream_in_the_background() {
    let mut rig = playing();
    rig.paused = true;
    rig.supervisor.suspend(true);
    rig.run(ms(10_000));
    assert_eq!(rig.device.streams(), (1, 0));
    rig.paused = false;
    rig.supervisor.suspend(false);
    rig.run(ms(1000));
    rig.assert_in_step();
}

#[test]
fn a_device_that_keeps_no_time_neither_hurries_nor_pauses_the_song() {
    let mut rig = Rig::new(FakeSpec { skew_ppm: 29e6, rate_hz: 8000, ..FakeSpec::default() });
    while rig.now.0 < ms(12_000) {
        rig.step();
        assert_ne!(rig.status, Some(PlaybackStatus::Lost));
        assert!(rig.clock.now().0.abs_diff(rig.now.0) < ms(200), "{:?}", rig.now);
    }
    assert!(rig.status.is_none() && (2..6).contains(&rig.device.streams().0));

    rig.spec = FakeSpec::default();
    rig.device.replace_with(rig.spec, 0);
    rig.run(ms(8000));
    assert!(rig.status.is_some());
    rig.assert_in_step();
}

thread_local! {
    static WARNINGS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

struct Warnings;

impl log::Log for Warnings {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        WARNINGS.with_borrow_mut(|said| said.push(record.args().to_string()));
    }

    fn flush(&self) {}
}

#[test]
fn with_no_usable_device_it_keeps_the_hosts_time_and_says_so_once_until_one_comes() {
    log::set_logger(&Warnings).unwrap();
    log::set_max_level(log::LevelFilter::Warn);
    let mut rig = Rig::new(FakeSpec::default());
    rig.device.replace_with(FakeSpec { rate_hz: 0, ..rig.spec }, 3);
    rig.run(ms(20_000));
    assert!(rig.status.is_none() && rig.now.0 - rig.clock.now().0 <= ms(20));
    assert_eq!(
        WARNINGS.take(),
        ["playing without sound until a device can be opened: the fake device refuses"]
    );

    rig.device.replace_with(rig.spec, 0);
    rig.run(ms(6000));
    rig.assert_in_step();
    assert!(rig.now.0 - rig.clock.now().0 < ms(200));
}
