//! A real process, killed while it saves to a real folder.

use std::io::{self, BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use sockeye_storage::{Folder, Storage};

use crate::rig::{marks, notices, open, set_marks};

const TEST: &str = "kills::killed_in_mid_save_it_leaves_the_old_state_or_the_new";
/// Set for the child, which is this test run again.
const FOLDER: &str = "SOCKEYE_TEST_KILLED_IN";
const KILLS: u64 = 200;
/// Three files and their previous copies, at four steps each.
const STEPS: u64 = 24;

/// Tells the parent of each step as it begins.
#[derive(Clone)]
struct Talking(Folder);

impl Talking {
    fn step(&self) -> &Folder {
        println!("step");
        // Where a sync costs nothing, the save would be over before the parent had woken.
        thread::sleep(Duration::from_micros(100));
        &self.0
    }
}

impl Storage for Talking {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name, limit)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.step().write(name, bytes)
    }

    fn sync(&self, name: &str) -> io::Result<()> {
        self.step().sync(name)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.step().rename(from, to)
    }

    fn sync_folder(&self) -> io::Result<()> {
        self.step().sync_folder()
    }
}

/// Each mark that follows those in the folder, until it is killed or nobody is listening.
fn save_for_ever(folder: Folder) -> ! {
    loop {
        let mut saves = open(&Talking(folder.clone()));
        let mark = marks(&saves)[0] % 500 + 1;
        set_marks(&mut saves, mark);
        println!("\nsaving {mark}");
        drop(saves);
        println!("saved");
    }
}

#[test]
fn killed_in_mid_save_it_leaves_the_old_state_or_the_new() {
    if let Some(path) = env::var_os(FOLDER) {
        save_for_ever(Folder::new(path));
    }
    let scratch = tempfile::tempdir().unwrap();
    let (mut old, mut in_mid_save) = ([0; 3], 0);
    for round in 0..10 * KILLS {
        let mut child = Command::new(env::current_exe().unwrap())
            .args(["--exact", TEST, "--nocapture"])
            .env(FOLDER, scratch.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut steps, mut new, mut is_saving) = (0, 0, false);
        for line in BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap) {
            if let Some(mark) = line.strip_prefix("saving ") {
                new = mark.parse().unwrap();
            } else if line == "saved" {
                (old, is_saving) = ([new; 3], false);
            } else if line == "step" {
                if steps == round * 7 % STEPS {
                    child.kill().unwrap();
                }
                (steps, is_saving) = (steps + 1, true);
            }
        }
        child.wait().unwrap();
        assert!(steps > round * 7 % STEPS, "the child ended by itself");

        let mut saves = open(&Folder::new(scratch.path()));
        for (loaded, old) in marks(&saves).into_iter().zip(old) {
            assert!(loaded == old || loaded == new, "round {round}: {loaded}, not {old} or {new}");
        }
        assert_eq!(notices(&mut saves), [""; 0], "round {round}");
        old = marks(&saves);
        in_mid_save += u64::from(is_saving);
        if in_mid_save == KILLS {
            return;
        }
    }
    panic!("only {in_mid_save} kills came in mid-save");
}
