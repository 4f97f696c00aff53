//! The whole game on a fake device, in simulated time.

mod tape;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::time::Duration;

use sockeye_app::{App, Input, Key, TimedInput};
use sockeye_audio::{FakeDevice, FakeSpec, Supervisor};
use sockeye_draw::Extent;
use sockeye_game::{Game, Phase, Pilot, Screen, Setup};
use sockeye_runtime::{Engine, Output};
use sockeye_saves::{Best, SaveStore};
use sockeye_stages::{Direction, Leg, Map, Seed};
use sockeye_storage::{MemoryStorage, Storage};
use sockeye_time::HostTime;

use crate::tape::HZ;

const EXTENT: Extent = Extent { width: 320, height: 180 };

thread_local! {
    static EFFECTS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    /// The same, each with its pitch.
    static NOTES: RefCell<Vec<(String, i8)>> = const { RefCell::new(Vec::new()) };
}

/// Notes the effects that each test's game asks for.
struct Listener;

impl log::Log for Listener {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        if let Some(name) = record.args().to_string().strip_prefix("effect ") {
            let (name, semitones) = name.split_once(' ').unwrap_or((name, "0"));
            EFFECTS.with_borrow_mut(|effects| effects.push(name.to_owned()));
            NOTES
                .with_borrow_mut(|notes| notes.push((name.to_owned(), semitones.parse().unwrap())));
        }
    }

    fn flush(&self) {}
}

struct Rig {
    engine: Engine<Game>,
    device: FakeDevice,
    supervisor: Supervisor<FakeDevice>,
    now: HostTime,
    frame: Duration,
    inputs: Vec<TimedInput>,
    tape: Vec<f32>,
}

impl Rig {
    fn new(setup: Setup) -> Self {
        let _ = log::set_logger(&Listener);
        log::set_max_level(log::LevelFilter::Trace);
        let device =
            FakeDevice::new(FakeSpec { latency: Duration::from_millis(80), ..FakeSpec::default() });
        let (mixer, playback_clock, supervisor) =
            sockeye_audio::connect(&sockeye_sound::BANK, device.clone());
        let mut engine = sockeye::start_engine(setup).unwrap();
        engine.connect_sound(mixer, playback_clock);
        let (now, inputs, tape) = Default::default();
        Self { engine, device, supervisor, now, frame: Duration::from_millis(10), inputs, tape }
    }

    fn step(&mut self) {
        self.now.0 += self.frame;
        self.device.play_until(self.now, |samples| self.tape.extend(samples.iter().step_by(2)));
        self.supervisor.update(self.now);
        self.engine.app.settle();
        self.engine.step(self.now, EXTENT, &self.inputs, Output::Picture).unwrap();
        self.inputs.clear();
    }

    /// Returns how much of the tape had been heard when `phase` began.
    fn until(&mut self, phase: Phase) -> f64 {
        while self.engine.app.status().phase != phase {
            assert!(self.now.0.as_secs() < 600, "{phase:?} never came");
            self.step();
        }
        self.device.heard_frame(self.now).unwrap() / HZ as f64
    }

    fn wait(&mut self, seconds: f32) {
        (0..(seconds / self.frame.as_secs_f32()) as u32).for_each(|_| self.step());
    }

    fn hold(&mut self, key: Key, seconds: f32) {
        self.inputs.push(TimedInput { at: self.now, input: Input::Key { key, down: true } });
        self.wait(seconds);
        self.inputs.push(TimedInput { at: self.now, input: Input::Key { key, down: false } });
        self.wait(0.05);
    }

    #[track_caller]
    fn assert_sounds(&mut self, key: Key, seconds: f32, effect: &str) {
        EFFECTS.take();
        self.hold(key, seconds);
        let effects = EFFECTS.take();
        assert!(effects.iter().any(|name| name == effect), "{key:?} gave {effects:?}");
    }

    /// The share of the last half second's power that is in its treble.
    fn brightness(&self) -> f32 {
        let last = &self.tape[self.tape.len() - HZ / 2..];
        let edges: f32 = last.windows(2).map(|pair| (pair[1] - pair[0]).powi(2)).sum();
        edges / last.iter().map(|sample| sample * sample).sum::<f32>()
    }
}

fn on(id: &str) -> Setup {
    let map = Map::built_in();
    let leg = Leg::new(map.stage(id).unwrap().clone(), Direction::Up);
    Setup::new(map, leg)
}

#[test]
fn each_stage_of_a_descent_starts_as_its_tunes_first_beat_is_heard() {
    let mut rig = Rig::new(tape::descent());
    let [first_s, _, second_s, _] =
        [Phase::Racing, Phase::Travel, Phase::Racing, Phase::Results].map(|phase| rig.until(phase));
    tape::check_unbroken(&rig.tape[HZ..]);
    let errors_ms = tape::check_tunes(&rig.tape, [first_s, second_s]);
    assert!(errors_ms.iter().all(|error_ms| (-1.0..11.0).contains(error_ms)), "{errors_ms:?}");

    let effects = EFFECTS.take();
    let count = |effect| effects.iter().filter(|name| *name == effect).count();
    assert_eq!(["count", "go", "gate", "stamp", "press"].map(count), [3, 1, 2, 2, 1]);
}

#[test]
fn the_autopilots_moves_and_what_it_meets_are_heard() {
    for id in ["emerald-plunge", "abyss", "harbor", "big-blue"] {
        // Only a stored best can be beaten.
        let storage = MemoryStorage::default();
        let mut saves = SaveStore::open(Box::new(storage.clone()), &Map::built_in()).unwrap();
        saves.progress_mut().offer(id, Direction::Up, Best { points: 1000, seed: Seed(1) });
        drop(saves);
        let setup = Setup { saves_everything: true, storage: Box::new(storage), ..on(id) };
        let mut rig = Rig { frame: Duration::from_millis(50), ..Rig::new(setup) };
        rig.until(Phase::Results);
    }
    let heard = BTreeSet::from_iter(EFFECTS.take());
    println!("{heard:?}");
    let expected = "jump ramp splash splash-heavy spin flip grab board grind current ring boost-ring \
                    bank link streak signature surf flow-up perfect bear horn goal-met fork new-best tick";
    let missing = Vec::from_iter(expected.split_whitespace().filter(|&name| !heard.contains(name)));
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn links_rings_a_streak_and_a_bank_each_climb_the_tunes_scale() {
    let mut rig = Rig { frame: Duration::from_millis(20), ..Rig::new(on("big-blue")) };
    rig.until(Phase::Results);
    let notes = NOTES.take();
    let of =
        |effect| Vec::from_iter(notes.iter().filter(|note| note.0 == effect).map(|note| note.1));
    // D minor's five notes, over two octaves.
    let scale = [-12, -9, -7, -5, -2, 0, 3, 5, 7, 10, 12];
    assert_eq!(of("link")[..4], scale[1..5]);
    assert_eq!(of("ring")[..3], scale[..3]);
    assert_eq!(of("streak")[..6], scale[..6]);
    assert!(of("bank").windows(6).any(|run| run == &scale[1..7]), "{:?}", of("bank"));
    assert!(notes.iter().all(|note| scale.contains(&note.1)));
}

#[test]
#[ignore = "it mixes a whole stage: tools/test --all runs it"]
fn a_player_who_never_steers_clear_hears_of_it() {
    // Hard right is where the shut ways are.
    for (id, key) in [("bamboo-baitway", Key::I), ("deadliest-catch", Key::I), ("big-blue", Key::D)]
    {
        let setup = Setup { pilot: Pilot::Player, ..on(id) };
        let mut rig = Rig { frame: Duration::from_millis(50), ..Rig::new(setup) };
        rig.until(Phase::Racing);
        rig.hold(key, 70.0);
    }
    let heard = BTreeSet::from_iter(EFFECTS.take());
    println!("{heard:?}");
    for name in ["bump", "wipeout", "spill", "barred", "tumble"] {
        assert!(heard.contains(name), "{name}");
    }
}

#[test]
fn each_key_has_its_sound_from_the_globe_to_the_race() {
    let mut rig = Rig::new(Setup { pilot: Pilot::Player, screen: Screen::Globe, ..on("big-blue") });
    rig.until(Phase::Menu);
    rig.wait(2.0);
    assert!(rig.tape.iter().any(|sample| sample.abs() > 0.05), "the globe has no music");
    rig.assert_sounds(Key::D, 0.1, "focus");
    rig.assert_sounds(Key::A, 0.1, "focus");
    rig.assert_sounds(Key::Enter, 0.1, "press");
    rig.until(Phase::Film);
    rig.assert_sounds(Key::Enter, 0.1, "back");
    rig.until(Phase::Racing);
    rig.assert_sounds(Key::P, 0.2, "back");
    rig.assert_sounds(Key::Enter, 2.0, "count");
    for (key, seconds, effect) in [
        (Key::S, 0.8, "brake"),
        (Key::W, 0.3, "stroke"),
        (Key::ControlLeft, 0.6, "dive"),
        (Key::W, 1.5, "surface"),
        (Key::Q, 0.6, "dash"),
        (Key::ShiftLeft, 0.2, "boost"),
        (Key::Space, 0.3, "jump"),
        (Key::A, 0.1, "spin"),
        (Key::W, 0.1, "flip"),
        (Key::I, 0.1, "grab"),
        (Key::Space, 0.1, "charge"),
    ] {
        rig.assert_sounds(key, seconds, effect);
    }
}

#[test]
fn a_dive_muffles_the_music() {
    let [afloat, under] = [Key::I, Key::ControlLeft].map(|key| {
        let storage = Box::new(MemoryStorage::default());
        storage.write("settings.toml", b"version = 1\neffects_volume = 0").unwrap();
        let mut rig = Rig::new(Setup { pilot: Pilot::Player, storage, ..on("big-blue") });
        rig.until(Phase::Racing);
        rig.hold(key, 1.5);
        rig.brightness()
    });
    assert!(under < afloat / 3.0, "{under} against {afloat}");
}

#[test]
fn losing_the_device_pauses_a_player_but_not_the_autopilot() {
    let paused = [Pilot::Player, Pilot::Autopilot].map(|pilot| {
        let mut rig = Rig::new(Setup { pilot, ..on("big-blue") });
        rig.until(Phase::Racing);
        rig.device.unplug();
        rig.wait(1.0);
        rig.engine.app.status().paused
    });
    assert_eq!(paused, [true, false]);
}

#[test]
fn tapping_late_on_the_calibration_screen_sets_that_delay() {
    let mut rig = Rig::new(Setup { screen: Screen::Calibration, ..on("big-blue") });
    rig.until(Phase::Menu);
    rig.wait(2.0);
    for _ in 0..24 {
        // Each tick is asked for as the one before it is heard.
        EFFECTS.take();
        while !EFFECTS.take().iter().any(|name| name == "tick") {
            rig.step();
        }
        rig.wait(0.205);
        rig.hold(Key::Space, 0.05);
    }
    [Key::ArrowDown, Key::Enter].into_iter().for_each(|key| rig.hold(key, 0.05));
    let delay_ms = rig.engine.app.audio_delay().get().as_millis();
    assert!((195..=215).contains(&delay_ms), "{delay_ms} ms");
}
