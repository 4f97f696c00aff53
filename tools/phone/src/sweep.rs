//! Breaks the sound device in every way that AAudio can report, and sees the game come through.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use ndk_sys::{AAUDIO_ERROR_DISCONNECTED, AAUDIO_STREAM_STATE_STARTED};

use crate::protocol::Sweep;
use crate::speaker::{IS_HURRIED, Stream, speaker};
use crate::{bionic, ledger, lock};

/// Each try at opening starts with this call.
pub const CREATE: &str = "createStreamBuilder";
/// The game makes this one each time that it finds its stream playing.
const WATCH: &str = "getXRunCount";
const ERROR_CALLBACK: &str = "the error callback";
/// What a wait of the game's sound thread is worth: its own period, and its longest back-off.
const SKIP_MS: [i64; 2] = [20, 5000];
/// Only a failing run waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

static STATE: Mutex<State> = Mutex::new(State {
    made: BTreeMap::new(),
    planted: None,
    progress: Sweep { calls: Vec::new(), codes: 0 },
});

struct State {
    /// How often each call has been made.
    made: BTreeMap<&'static str, u64>,
    planted: Option<(&'static str, i32)>,
    progress: Sweep,
}

/// Counts a call, and returns the code that it is to give, if any.
pub fn planted(call: &'static str) -> Option<i32> {
    let mut state = lock(&STATE);
    *state.made.entry(call).or_default() += 1;
    state.planted.filter(|(broken, _)| *broken == call).map(|(_, code)| code)
}

pub fn is_under_way() -> bool {
    IS_HURRIED.load(Relaxed)
}

/// Call it with the speaker locked, so that an opening and a closing cannot cross.
pub fn pace(has_stream: bool) {
    bionic::hurry(if is_under_way() { SKIP_MS[usize::from(!has_stream)] } else { 0 });
}

pub fn progress() -> Sweep {
    lock(&STATE).progress.clone()
}

pub fn start(codes: Vec<i32>) {
    lock(&STATE).progress = Sweep::default();
    IS_HURRIED.store(true, Relaxed);
    thread::spawn(move || {
        run(&codes).unwrap_or_else(ledger::fault);
        IS_HURRIED.store(false, Relaxed);
        bionic::hurry(0);
    });
}

fn run(codes: &[i32]) -> Result<(), String> {
    // One stream's whole life shows which calls there are to break.
    try_one(ERROR_CALLBACK, AAUDIO_ERROR_DISCONNECTED)?;
    let calls = Vec::from_iter(lock(&STATE).made.keys().copied().chain([ERROR_CALLBACK]));
    lock(&STATE).progress.calls = calls.iter().map(|call| call.to_string()).collect();
    for &code in codes {
        for call in &calls {
            try_one(call, code).map_err(|why| format!("after {code} from {call}, {why}"))?;
        }
        let unheard = || format!("after {code} the game was never heard again");
        until(|| is_playing(|stream| stream.has_been_heard)).ok_or_else(unheard)?;
        lock(&STATE).progress.codes += 1;
    }
    Ok(())
}

/// Loses the stream, so that the game goes through every call again while `call` gives `code`.
fn try_one(call: &'static str, code: i32) -> Result<(), &'static str> {
    let made = |call| lock(&STATE).made.get(call).copied().unwrap_or(0);
    lock(&STATE).planted = Some((call, code));
    let (before, tries) = (made(call), made(CREATE));
    speaker().error = Some(if call == ERROR_CALLBACK { code } else { AAUDIO_ERROR_DISCONNECTED });
    until(|| speaker().error.is_none() && made(CREATE) > tries).ok_or("no stream was asked for")?;

    let watched = made(WATCH);
    let has_met_it = || call == ERROR_CALLBACK || made(call) > before;
    let has_gone_on = || made(CREATE) > tries + 1 || made(WATCH) > watched + 1;
    until(|| has_met_it() && has_gone_on()).ok_or("the game neither tried again nor played on")?;

    lock(&STATE).planted = None;
    let watched = made(WATCH);
    let is_back = || made(WATCH) > watched && is_playing(|stream| stream.written > 0);
    until(is_back).ok_or("no stream played again")
}

fn is_playing(and: impl Fn(&Stream) -> bool) -> bool {
    speaker().streams.values().any(|it| it.state == AAUDIO_STREAM_STATE_STARTED && and(it))
}

fn until(done: impl Fn() -> bool) -> Option<()> {
    let began = Instant::now();
    while !done() {
        (began.elapsed() < TIMEOUT).then(|| thread::sleep(Duration::from_micros(200)))?;
    }
    Some(())
}
