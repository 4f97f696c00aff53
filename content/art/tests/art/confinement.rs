//! A stage cannot have a model outside its own folder read.

use std::path::{Path, PathBuf};

use sockeye_art::Models;
use tempfile::{TempDir, tempdir};

use crate::gltf_file::GltfFile;
use crate::models::brook_with;

/// A folder, and one inside it. Each holds a sound `a.gltf` and its `data.bin`.
fn folders() -> (TempDir, PathBuf) {
    let outer = tempdir().unwrap();
    let inner = outer.path().join("inner");
    for folder in [outer.path(), &inner] {
        GltfFile::triangle().save(folder, "a.gltf");
    }
    (outer, inner)
}

fn assert_refused(folder: &Path, model: &str, cause: &str) {
    let course = brook_with(folder, &format!("model = '{model}'")).unwrap();
    let message = Models::default().check(course.stage()).unwrap_err().to_string();
    assert!(message.contains(cause), "{model}: {message}");
}

#[test]
fn no_spelling_of_a_path_leads_outside() {
    let (outer, inner) = folders();
    let whole = outer.path().join("a.gltf").display().to_string();
    let starts = ["", "/", "file://", "file:", "C:", r"\\?\", r"\\.\"];
    let absolute = starts.map(|start| format!("{start}{whole}"));
    let relative = ["../a.gltf", r"..\a.gltf", "./../a.gltf", "lost/../../a.gltf", "C:a.gltf"];
    for name in absolute.iter().map(String::as_str).chain(relative) {
        assert_refused(&inner, name, "leads outside");
    }
    // A stage's names are not decoded.
    for name in ["%2e%2e/a.gltf", "..%2Fa.gltf", "..%5Ca.gltf", "C%3Aa.gltf", "%252e%252e/a.gltf"] {
        assert_refused(&inner, name, "is not in");
    }
}

#[cfg(unix)]
#[test]
fn a_link_that_leads_outside_is_not_followed() {
    use std::os::unix::fs::symlink;
    let (outer, inner) = folders();
    symlink("../a.gltf", inner.join("out.gltf")).unwrap();
    symlink("..", inner.join("up")).unwrap();
    // Its buffer would be looked for beside this link.
    symlink("inner/a.gltf", outer.path().join("back.gltf")).unwrap();
    for name in ["out.gltf", "up/a.gltf", "up/back.gltf"] {
        assert_refused(&inner, name, "leads outside");
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_or_a_folder_is_not_opened() {
    let (_outer, inner) = folders();
    let made = std::process::Command::new("mkfifo").arg(inner.join("pipe")).status().unwrap();
    assert!(made.success());
    std::fs::create_dir(inner.join("folder")).unwrap();
    for name in ["pipe", "folder"] {
        assert_refused(&inner, name, "is not a file");
    }
}
