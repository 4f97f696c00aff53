//! The host adds no allocation to the game's frame.

use std::io;
use std::sync::Once;
use std::time::{Duration, Instant};

use ndk_sys::AKEYCODE_SPACE;
use sockeye_android::Graphics;
use sockeye_app::Startup;
use sockeye_game::{Game, Screen};
use sockeye_storage::{MemoryStorage, Storage};

use crate::game::on;
use crate::support::rig::{Rig, startup};

/// Marks the first thread to read from it, which is the frame thread as the game starts.
struct Marking(MemoryStorage, Once);

impl Storage for Marking {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.1.call_once(sockeye_heap::watch_this_thread);
        self.0.read(name, limit)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.write(name, bytes)
    }

    fn sync(&self, name: &str) -> io::Result<()> {
        self.0.sync(name)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.0.rename(from, to)
    }

    fn sync_folder(&self) -> io::Result<()> {
        self.0.sync_folder()
    }
}

#[test]
fn frames_with_input_pulses_and_polls_allocate_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let storage = Box::new(Marking(MemoryStorage::default(), Once::new()));
    let startup = Startup { storage, ..startup(folder.path()) };
    let mut rig = Rig::create::<Game>(on(Screen::Race), startup, Graphics::None);
    rig.phone.state().has_no_speaker = true;
    rig.come_forward();
    let mut jump_until_it_buzzes = |at_least: Duration| {
        let began = Instant::now();
        rig.phone.state().pulses.clear();
        rig.until(|rig| {
            rig.press(AKEYCODE_SPACE);
            std::thread::sleep(Duration::from_millis(50));
            began.elapsed() > at_least && !rig.phone.state().pulses.is_empty()
        });
        sockeye_heap::take_watched_allocations()
    };
    assert!(jump_until_it_buzzes(Duration::ZERO) > 0, "starting allocates");
    assert_eq!(jump_until_it_buzzes(Duration::from_millis(1100)), 0);
}
