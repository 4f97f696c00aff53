//! An activity whose events a test makes.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::{Command, Output};
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use ndk_sys::AINPUT_SOURCE_KEYBOARD;
use sockeye_android::input::Raw;
use sockeye_android::{Event, Graphics, Host, Launch};
use sockeye_app::{App, Machine, Startup};
use sockeye_draw::Extent;
use sockeye_renderer::HeadlessWindow;
use sockeye_runtime::StartGuard;

use super::events::key;
use super::fake::FakePhone;

pub const WINDOW: Extent = Extent { width: 360, height: 640 };
/// Set in a test binary that another has started.
const CHILD: &str = "SOCKEYE_TEST_CHILD";

pub struct Rig {
    pub host: Host<FakePhone>,
    pub phone: FakePhone,
    pub window: Weak<HeadlessWindow>,
    /// Dropped after the host.
    _turn: Turn,
}

/// One game runs at a time, so that its threads can be told from another's.
pub struct Turn(#[expect(dead_code, reason = "it is only held")] MutexGuard<'static, ()>);

impl Turn {
    pub fn take() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        Self(TURN.lock().unwrap_or_else(|poison| poison.into_inner()))
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        // The kernel lists a thread for a moment after it has been joined.
        let deadline = Instant::now() + Duration::from_secs(5);
        while !thread::panicking() && !game_threads().is_empty() {
            assert!(Instant::now() < deadline, "threads were left: {:?}", game_threads());
            thread::sleep(Duration::from_millis(1));
        }
    }
}

/// The names of all but the harness's threads, which are named for the tests' modules.
pub fn game_threads() -> BTreeSet<String> {
    let name = |task: &Path| fs::read_to_string(task.join("comm")).ok();
    let main = name(Path::new("/proc/self"));
    let names =
        fs::read_dir("/proc/self/task").unwrap().filter_map(|task| name(&task.ok()?.path()));
    let is_a_tests = |name: &String| name.contains("::") || Some(name) == main.as_ref();
    names.filter(|name| !is_a_tests(name)).map(|name| name.trim().into()).collect()
}

/// What a phone gives an app whose files are in `folder`.
pub fn startup(folder: &Path) -> Startup {
    Startup::in_folder(folder, Machine { is_phone: true, ..Machine::default() })
}

impl Rig {
    pub fn create<A: App>(options: A::Options, startup: Startup, graphics: Graphics) -> Self {
        let (_turn, phone) = (Turn::take(), FakePhone::new());
        let guard = StartGuard::set(startup.machine.data_folder.as_ref().unwrap());
        let launch = Launch::<A> { options, startup, guard, graphics };
        let host = Host::start(launch, phone.clone(), |_| phone.clone(), || {});
        Self { host, phone, window: Weak::new(), _turn }
    }

    /// In the order that Android usually keeps.
    pub fn come_forward(&mut self) {
        [Event::Start, Event::Resume].into_iter().for_each(|event| self.host.notice(event));
        self.make_window();
        self.host.notice(Event::GainedFocus);
    }

    pub fn make_window(&mut self) {
        let window = Arc::new(HeadlessWindow);
        (self.window, self.phone.state().window) = (Arc::downgrade(&window), Some(WINDOW));
        self.host.notice(Event::WindowMade(window));
    }

    /// Tends the host until `done`.
    #[track_caller]
    pub fn until(&mut self, mut done: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !done(self) {
            assert!(Instant::now() < deadline, "it never happened: {:?}", self.phone.state());
            thread::sleep(Duration::from_millis(2));
            self.host.tend();
        }
    }

    /// Has the next poll fall due, and makes it.
    pub fn poll(&mut self) {
        self.phone.state().uptime += Duration::from_secs(1);
        self.host.tend();
    }

    /// Waits until the screen is kept on, or is not. Each app here keeps it on just while it is not paused.
    #[track_caller]
    pub fn await_pause(&mut self, paused: bool) {
        self.until(|rig| rig.phone.state().is_awake != paused);
    }

    pub fn press_on(&mut self, source: u32, code: u32) {
        for down in [true, false] {
            assert!(self.host.take(Raw::Key(key(source, code, down, self.phone.now_ns()))));
        }
    }

    pub fn press(&mut self, code: u32) {
        self.press_on(AINPUT_SOURCE_KEYBOARD, code);
    }
}

/// What the parent passed, if this test binary is a child.
pub fn as_a_child() -> Option<String> {
    env::var(CHILD).ok()
}

/// Runs the calling test again with `driver` alone, since Vulkan finds it through the environment.
pub fn rerun(driver: &str, message: &str) -> Output {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", thread::current().name().unwrap(), "--nocapture"]).env(CHILD, message);
    command.env("VK_DRIVER_FILES", driver).env("VK_ICD_FILENAMES", driver).output().unwrap()
}

pub fn assert_passed(Output { stdout, stderr, .. }: &Output) {
    let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(stdout.contains("1 passed"), "{stdout}{stderr}");
}

/// Runs `test` on SwiftShader, which has headless surfaces.
pub fn on_swiftshader(test: impl FnOnce()) {
    match (as_a_child(), env::var("SOCKEYE_SWIFTSHADER_ICD")) {
        (Some(_), _) => test(),
        (None, Ok(driver)) => assert_passed(&rerun(&driver, "")),
        (None, Err(_)) => {
            assert!(env::var_os("SOCKEYE_REQUIRE_TOOLS").is_none(), "SwiftShader is missing");
            eprintln!("skipped: SOCKEYE_SWIFTSHADER_ICD does not name SwiftShader's manifest");
        }
    }
}
