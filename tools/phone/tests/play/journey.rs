//! A run by touch, a kill, and the same run again in a new process. Each leaves a row in
//! `target/report/android.json`.

use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};
use sockeye_game::Phase;
use sockeye_phone::protocol::Request;
use sockeye_sound::Tune;

use crate::apk::{Abi, Apk, Audio};
use crate::phone::Phone;
use crate::player::{Player, RACING};
use crate::{NEWEST_API, OLDEST_API, framework, in_target};

#[derive(Clone, Copy, PartialEq)]
enum Length {
    /// Into the first stage.
    Short,
    /// Through it, and a descent.
    Whole,
}

fn swim_through_a_descent(player: &mut Player) {
    // Under emulation a picture would hold the race up.
    let is_drawn = player.phone.boot.is_thorough;
    let keep_picture = |player: &mut Player, name| {
        if is_drawn {
            let mut colours = player.screenshot(name).as_chunks::<4>().0.to_vec();
            colours.sort_unstable();
            colours.dedup();
            assert!(colours.len() > 200, "the {name} has only {} colours", colours.len());
        }
    };
    keep_picture(player, "race");
    while player.showing().contains("phase=racing") {
        player.swipe_up();
        thread::sleep(Duration::from_millis(1500));
    }
    let status = player.see("phase=results");
    assert!(status.history_read > 0 && status.pulses > 0 && status.keeps_awake, "{status:?}");

    player.twin.skip_until(|game| game.status().phase == Phase::Results).unwrap();
    player.twin.wait(2.0).unwrap();
    // The report slides in.
    thread::sleep(Duration::from_secs(2));
    player.watch(20);
    keep_picture(player, "report");
    player.tap("CONTINUE", "phase=travel");
    thread::sleep(Duration::from_millis(1200));
    keep_picture(player, "descent");
    player.see(RACING);
    player.recognise(Tune::ReefBreak, Tune::Abyssal);

    let files = framework::files_in(&player.phone.boot.files);
    let best = files.iter().find(|file| file.to_string_lossy().ends_with("big-blue-up.json"));
    let replay = fs::read_to_string(best.expect("the best's replay is saved")).unwrap();
    let swipes = replay.matches(r#"{"swipe":{"right":0,"up":1}}"#).count();
    assert!(swipes >= 20, "the rules were given {swipes} swipes up");
}

fn journey(abi: Abi, audio: Audio, api: i32, length: Length) {
    let apk = Apk::open(abi, audio);
    let phone = Phone::new(api, &apk);
    let mut player = Player::open(&phone);
    player.start_a_run();
    player.recognise(Tune::Abyssal, Tune::ReefBreak);
    if length == Length::Whole {
        swim_through_a_descent(&mut player);
    }
    let left_on = player.showing();
    assert_eq!(left_on.ends_with("stage=big-blue"), length == Length::Short, "{left_on}");
    let first = player.ask(Request::Home);
    let (mut warnings, descents) = (player.jni_warnings(), player.log().matches("=travel").count());
    drop(player);

    let mut player = Player::open(&phone);
    player.tap("RESUME", RACING);
    let resumed_run = player.showing() == left_on;
    let second = player.destroy();
    warnings.extend(player.jni_warnings());
    report(json!({
        "abi": abi.name(),
        "api": api,
        "audio": apk.audio.name(),
        "frames": first.frames + second.frames,
        "descents": descents,
        "audio_frames": first.audio_frames + second.audio_frames,
        "jni_warnings": warnings.len(),
        "leaks": second.leaks.len(),
        "resumed_run": resumed_run,
    }));
    assert_eq!((warnings, second.leaks, resumed_run), (vec![], vec![], true));
    assert!(!phone.boot.files.join("crash.txt").exists());
}

fn report(row: Value) {
    println!("{row}");
    let file = in_target("report/android.json");
    let earlier = fs::read(&file).map(|bytes| serde_json::from_slice(&bytes).unwrap());
    let mut rows: Vec<Value> = earlier.unwrap_or_default();
    rows.push(row);
    fs::create_dir_all(in_target("report")).unwrap();
    fs::write(file, serde_json::to_string_pretty(&rows).unwrap()).unwrap();
}

/// The APK that needs no NDK is built by every run of `tools/test`, so this costs no build.
#[test]
#[ignore = "needs the packages"]
fn briefly_the_arm64_apk_with_no_ndk() {
    journey(Abi::Arm64, Audio::AAudio, NEWEST_API, Length::Short);
}

#[test]
#[ignore = "needs the packages"]
fn oboe_on_the_newest_android() {
    journey(Abi::X86_64, Audio::Oboe, NEWEST_API, Length::Whole);
}

#[test]
#[ignore = "needs the packages"]
fn oboe_on_the_oldest_android() {
    journey(Abi::X86_64, Audio::Oboe, OLDEST_API, Length::Whole);
}

#[test]
#[ignore = "needs the packages"]
fn oboe_as_arm64_code() {
    journey(Abi::Arm64, Audio::Oboe, NEWEST_API, Length::Whole);
}
