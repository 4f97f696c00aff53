use std::backtrace::Backtrace;
use std::env::consts::ARCH;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{panic, thread};

use sockeye_app::{Identity, Machine};

const LOG: &str = "crash.txt";
/// It is there from a panic until the player has been told.
const MARKER: &str = "crashed";
/// A panic that comes again and again adds nothing past this.
const FULL_BYTES: u64 = 32 << 10;

/// The file that a panic leaves, for the player to send. Any clone can add to it.
#[derive(Clone, Debug)]
pub struct CrashLog {
    folder: PathBuf,
}

impl CrashLog {
    /// The log among the player's files.
    pub fn in_folder(folder: &Path) -> Self {
        Self { folder: folder.into() }
    }

    /// Where it is.
    pub fn path(&self) -> PathBuf {
        let path = self.folder.join(LOG);
        std::path::absolute(&path).unwrap_or(path)
    }

    /// From now on a panic on any thread goes to `log` and to this file.
    pub fn record_panics(&self, identity: Identity, machine: &Machine) {
        let (Identity { name, version, .. }, Machine { model, system, sound, .. }) =
            (identity, machine);
        let machine = format!("{system} {model}");
        let heading = format!("{name} {version} for {ARCH}, {}, with {sound}", machine.trim());
        let log = self.clone();
        panic::set_hook(Box::new(move |panic| {
            let thread = thread::current();
            let what = format!("thread `{}` {panic}", thread.name().unwrap_or("unnamed"));
            log::error!("{what}");
            let story = format_args!("{what}\n{}", backtrace());
            if let Err(error) = log.begin(&heading).and_then(|()| log.add(story)) {
                log::error!("cannot write {}: {error}", log.path().display());
            }
        }));
    }

    /// Its text, if the player has yet to be told of it. They are taken to be told now.
    pub fn take_news(&self) -> Option<String> {
        fs::remove_file(self.folder.join(MARKER)).ok()?;
        self.text()
    }

    /// Whether it tells of a panic that the player has not seen in the game.
    pub fn has_news(&self) -> bool {
        self.folder.join(MARKER).exists()
    }

    pub(crate) fn add(&self, text: impl Display) -> io::Result<()> {
        let mut file = File::options().append(true).create(true).open(self.path())?;
        if file.metadata()?.len() < FULL_BYTES {
            writeln!(file, "\n{text}")?;
        }
        Ok(())
    }

    fn text(&self) -> Option<String> {
        fs::read_to_string(self.path()).ok()
    }

    /// The first panic is most often the cause of the rest, so only it starts the file afresh.
    fn begin(&self, heading: &str) -> io::Result<()> {
        if !self.has_news() {
            fs::create_dir_all(&self.folder)?;
            fs::write(self.path(), format!("{heading}\n"))?;
            File::create(self.folder.join(MARKER))?;
        }
        Ok(())
    }
}

#[cfg(not(target_os = "android"))]
fn backtrace() -> Backtrace {
    Backtrace::force_capture()
}

/// The library on a phone has no symbols, so its frames are given as addresses, to be looked up later.
#[cfg(target_os = "android")]
fn backtrace() -> String {
    unsafe extern "C" {
        /// The linker puts it at the library's first byte.
        static __ehdr_start: u8;
    }
    format!("Loaded at {:p}\n{:#}", &raw const __ehdr_start, Backtrace::force_capture())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_first_panics_until_they_are_told_and_then_starts_afresh() {
        let folder = tempfile::tempdir().unwrap();
        let log = CrashLog::in_folder(&folder.path().join("new"));
        let crash = |words: &str| log.begin("Heading").and_then(|()| log.add(words)).unwrap();
        assert_eq!(log.take_news(), None);
        crash("the cause");
        (0..100).for_each(|_| crash(&"again ".repeat(200)));
        let news = log.take_news().unwrap();
        assert!(news.starts_with("Heading\n\nthe cause\n") && news.len() < 34 << 10);
        assert_eq!((log.take_news(), log.text()), (None, Some(news)));
        crash("another day");
        assert_eq!(log.take_news().unwrap(), "Heading\n\nanother day\n");
    }
}
