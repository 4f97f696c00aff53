//! The engine's example, which has nothing of the game in it.

use std::collections::BTreeSet;
use std::fs;

use sockeye_draw::Extent;
use sockeye_phone::protocol::Request;

use crate::NEWEST_API;
use crate::apk::{Abi, Apk, Audio};
use crate::phone::{Phone, Process};

/// The loudest sample of the last seconds.
fn peak(process: &mut Process) -> f32 {
    let file = process.phone.path("sound");
    process.ask(Request::SaveSound(file.clone()));
    let bytes = fs::read(file).unwrap();
    let samples = bytes.as_chunks::<4>().0.iter().map(|&bytes| f32::from_le_bytes(bytes).abs());
    samples.fold(0.0, f32::max)
}

#[track_caller]
fn assert_draws(process: &mut Process, name: &str) {
    let [width, height] = process.phone.boot.screen_px;
    process.watch(30);
    let pixels = process.screenshot(&format!("example-{name}"), Extent { width, height });
    let colours = BTreeSet::from_iter(pixels.as_chunks::<4>().0).len();
    assert!(colours > 20, "at the {name} it has only {colours} colours");
}

#[test]
#[ignore = "needs the packages"]
fn it_draws_sounds_at_a_touch_and_comes_back_on_a_new_window() {
    let apk = Apk::open_named("example", Abi::Arm64, Audio::AAudio);
    assert_eq!((&*apk.label, apk.find("big-blue")), ("Hills", None));
    let phone = Phone::new(NEWEST_API, &apk);
    let mut process = phone.start();
    process.ask(Request::Open);
    assert_draws(&mut process, "start");

    process.until("a stream play", |_, status| status.audio_frames > 0);
    assert_eq!(peak(&mut process), 0.0, "it is silent until it is touched");
    process.tap_at(phone.boot.screen_px.map(|side| 0.5 * side as f32));
    process.until("a sound", |process, _| peak(process) > 0.01);

    let away = process.ask(Request::Home);
    assert_eq!((away.streams, away.wants_audio_focus), (0, false));
    process.ask(Request::Open);
    assert_draws(&mut process, "return");
    process.until("the stream play again", |_, status| status.audio_frames > away.audio_frames);

    let end = process.end_cleanly();
    println!("the example drew {} frames, and played {} of sound", end.frames, end.audio_frames);
    assert!(end.message.is_none() && !phone.boot.files.join("crash.txt").exists());
}
