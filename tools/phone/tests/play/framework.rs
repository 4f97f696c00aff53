//! The Java that the phone's JVM runs: the made-up framework at one API level, and the game's own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{in_checkout, output};

/// Every file under `folder`.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn javac(classes: &Path) -> Command {
    let mut javac = Command::new("javac");
    javac.args(["--release", "11", "-implicit:none", "-d"]).arg(classes);
    javac
}

/// Compiles the framework as it is at `api` into `folder/classes`, which it returns.
pub fn compile(api: i32, folder: &Path) -> PathBuf {
    let (all, classes) = (in_checkout("tools/phone/java"), folder.join("classes"));
    let is_newer = |line: &str| {
        line.split_once("// API ").is_some_and(|(_, since)| since.parse::<i32>().unwrap() > api)
    };
    let mut javac = javac(&classes);
    for file in files_in(&all) {
        let text = fs::read_to_string(&file).unwrap();
        if !text.lines().any(|line| line.starts_with("public") && is_newer(line)) {
            let copy = folder.join("java").join(file.strip_prefix(&all).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::write(&copy, Vec::from_iter(text.lines().filter(|it| !is_newer(it))).join("\n"))
                .unwrap();
            javac.arg(copy);
        }
    }
    output(&mut javac);
    classes
}

/// A JVM cannot run the package's dex, so its sources are compiled, against the newest framework.
pub fn add_the_games_own(classes: &Path) {
    let sources = files_in(&in_checkout("platform/android/java/org"));
    output(javac(classes).arg("-sourcepath").arg(in_checkout("tools/phone/java")).args(sources));
}
