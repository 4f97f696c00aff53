//! What the host asks of Android about its pace, and the step that the governor remembers.

use std::fs;

use sockeye_phone::protocol::{Request, Status};

use crate::apk::{Abi, Apk, Audio};
use crate::phone::Phone;
use crate::{NEWEST_API, OLDEST_API};

/// Plays with too much work for 60 frames a second, on two windows, and then in a new process. Returns
/// what the first process left.
fn fall_and_remember(api: i32) -> Status {
    let phone = Phone::new(api, &Apk::open_named("example-x86_64", Abi::X86_64, Audio::AAudio));
    let mut process = phone.start();
    process.ask(Request::Burden(20));
    process.ask(Request::Open);
    let lowest = r#""step":{"short_side":240,"detail":"low","fps":30}"#;
    process.until("the step kept", |_, _| {
        fs::read_to_string(phone.boot.files.join("governor.json"))
            .is_ok_and(|it| it.contains(lowest))
    });
    process.ask(Request::Home);
    process.ask(Request::Open);
    process.watch(5);
    assert!(!process.log().contains("the governor remembers"));
    let end = process.end_cleanly();
    assert!(end.pace.ticks > 0 && end.message.is_none());
    drop(process);

    let mut process = phone.start();
    process.ask(Request::Open);
    let recalled = "the governor remembers Step { short_side: 240, detail: Low, fps: 30 }";
    process.until("the step recalled", |process, _| process.log().contains(recalled));
    process.watch(30);
    process.end_cleanly();
    end
}

#[test]
#[ignore = "needs the packages"]
fn a_new_phone_is_asked_for_the_rate_on_each_window_and_is_given_hints() {
    let Status { pace, headroom_reads, frames, .. } = fall_and_remember(NEWEST_API);
    assert_eq!(pace.rate_requests, [60.0; 2]);
    assert!(pace.hints >= frames && headroom_reads > 0, "{pace:?}, {headroom_reads}");
    assert_eq!(pace.hinted_target_ns / 1000, 11_111, "a third of a frame, at 30 a second");
}

#[test]
#[ignore = "needs the packages"]
fn the_oldest_phone_plays_and_remembers_with_no_request_or_hint() {
    let Status { pace, headroom_reads, .. } = fall_and_remember(OLDEST_API);
    assert_eq!((pace.rate_requests, pace.hints, headroom_reads), (vec![], 0, 0));
}
