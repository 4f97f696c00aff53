//! The engine's example, which has nothing of the game in it.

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

/// Waits for a picture with sky at its top, and grass, which is streamed in, at its bottom.
#[track_caller]
fn see_the_hills(process: &mut Process, name: &str) {
    let [width, height] = process.phone.boot.screen_px;
    let has_hills = |_| {
        process.watch(30);
        let picture = process.screenshot(&format!("example-{name}"), Extent { width, height });
        let pixels = picture.as_chunks::<4>().0;
        let (sky, [red, green, blue, _]) = (pixels[0], pixels[pixels.len() - 1]);
        sky[2] > sky[1] && green > red.max(blue)
    };
    assert!((0..10).any(has_hills), "there are no hills at the {name}");
}

#[test]
#[ignore = "needs the packages"]
fn it_draws_sounds_at_a_touch_and_comes_back_on_a_new_window() {
    let apk = Apk::open_named("example", Abi::Arm64, Audio::AAudio);
    assert_eq!((&*apk.label, apk.find("big-blue")), ("Hills", None));
    let phone = Phone::new(NEWEST_API, &apk);
    let mut process = phone.start();
    process.ask(Request::Open);
    see_the_hills(&mut process, "start");

    process.until("a stream play", |_, status| status.audio_frames > 0);
    assert_eq!(peak(&mut process), 0.0, "it is silent until it is touched");
    process.tap_at(phone.boot.screen_px.map(|side| 0.5 * side as f32));
    process.until("a sound", |process, _| peak(process) > 0.01);
    process.until("play keep the screen on", |_, status| status.keeps_awake);

    let away = process.ask(Request::Home);
    assert_eq!((away.streams, away.wants_audio_focus), (0, false));
    process.ask(Request::Open);
    see_the_hills(&mut process, "return");
    process.until("the stream play again", |_, status| status.audio_frames > away.audio_frames);

    let end = process.end_cleanly();
    println!("the example drew {} frames, and played {} of sound", end.frames, end.audio_frames);
    assert!(end.message.is_none() && !phone.boot.files.join("crash.txt").exists());
}
