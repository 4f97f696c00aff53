//! A broken sound device, a wrong call to Java, and a panic.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use sockeye_phone::protocol::Request;
use sockeye_sound::Tune;

use crate::apk::{Abi, Apk, Audio};
use crate::phone::Phone;
use crate::player::Player;
use crate::{NEWEST_API, OLDEST_API, in_checkout, output};

fn sweep(abi: Abi, audio: Audio, api: i32, codes: Vec<i32>) {
    let mut phone = Phone::new(api, &Apk::open(abi, audio));
    // Drawing would only slow it.
    phone.boot.is_thorough = false;
    let mut player = Player::open(&phone);
    player.until("a stream", |_, status| status.audio_frames > 0);
    let mut status = player.ask(Request::Sweep(codes.clone()));
    while status.sweep.codes < codes.len() {
        let done = status.sweep.codes;
        status = player.until("another code", |_, status| status.sweep.codes > done);
    }
    println!("{} codes from each of {:?}", codes.len(), status.sweep.calls);
    for call in
        ["openStream", "getSampleRate", "getXRunCount", "getTimestamp", "the error callback"]
    {
        assert!(status.sweep.calls.iter().any(|swept| swept == call), "{call} was not swept");
    }
    player.start_a_run();
    player.hear(Tune::Abyssal, |_| true);
    player.end_cleanly();
    assert!(!phone.boot.files.join("crash.txt").exists(), "some thread panicked");
}

#[test]
#[ignore = "needs the packages"]
fn oboe_comes_through_every_error_code() {
    sweep(Abi::X86_64, Audio::Oboe, NEWEST_API, (-1000..=0).collect());
}

#[test]
#[ignore = "needs the packages"]
fn aaudio_comes_through_every_error_code() {
    sweep(Abi::X86_64, Audio::AAudio, OLDEST_API, (-1000..=0).collect());
}

/// Oboe makes other calls on Android 8.1.
#[test]
#[ignore = "needs the packages"]
fn oboe_on_the_oldest_android_comes_through_the_codes_that_phones_are_known_to_give() {
    sweep(Abi::X86_64, Audio::Oboe, OLDEST_API, vec![-899, -895, -894, -38, -32, -1, 0]);
}

#[test]
#[ignore = "needs the packages"]
fn a_planted_wrong_signature_is_a_jni_warning() {
    let mut apk = Apk::open(Abi::X86_64, Audio::Oboe);
    let at = apk.find("(I)[Landroid/media/AudioDeviceInfo;").unwrap();
    apk.library[at + 1] = b'J';
    let phone = Phone::new(NEWEST_API, &apk);
    let mut player = Player::open(&phone);
    player.until("a stream", |_, status| status.streams == 1);
    let warnings = player.jni_warnings();
    assert!(warnings.iter().any(|line| line.contains("getDevices")), "{warnings:?}");
}

#[test]
#[ignore = "needs the packages"]
fn a_planted_failure_to_give_up_the_focus_is_a_leak() {
    let mut apk = Apk::open(Abi::X86_64, Audio::Oboe);
    let at = apk.find("abandonFocus").unwrap();
    apk.library[at] = b'x';
    let phone = Phone::new(NEWEST_API, &apk);
    let mut player = Player::open(&phone);
    player.until("the focus asked for", |_, status| status.wants_audio_focus);
    let leaks = player.destroy().leaks;
    assert_eq!(leaks, ["requests for the audio focus: 1", "destroyed activities: 1"]);
}

/// It goes by the steps in `docs/android.md`.
#[test]
#[ignore = "needs the packages"]
fn a_crash_log_is_offered_at_the_next_start_and_the_kept_library_names_its_frames() {
    let apk = Apk::open(Abi::Arm64, Audio::AAudio);
    let phone = Phone::new(NEWEST_API, &apk);
    let mut player = Player::open(&phone);
    player.ask(Request::BreakLooper);
    player.until("the activity end", |_, status| !status.has_activity);
    drop(player);
    let mut process = phone.start();
    process.ask(Request::Open);
    let told = process.until("a dialog", |_, status| status.message.is_some()).message.unwrap();
    assert!(told.contains("send us its log"), "{told}");

    let log = fs::read_to_string(phone.boot.files.join("crash.txt")).unwrap();
    let manual = fs::read_to_string(in_checkout("docs/android.md")).unwrap();
    let steps = manual.split("```sh").find(|block| block.contains("llvm-symbolizer")).unwrap();
    let library = format!("{}.{}.so", apk.file.display(), apk.abi.name());
    symlink(library, phone.boot.files.join("sockeye.apk.arm64-v8a.so")).unwrap();
    let steps = steps.split("```").next().unwrap().replace("llvm-symbolizer", "llvm-symbolizer-19");
    let names = output(Command::new("bash").args(["-c", &steps]).current_dir(&phone.boot.files));
    for name in ["record_panics", "panic_fmt", "android_main"] {
        assert!(names.contains(name), "{name}: {log}{names}");
    }
    assert!(!log.contains("panic_fmt"), "the phone's own library has symbols");
}
