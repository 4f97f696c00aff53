//! No name, in a model or given to `find_inside`, has a file outside its folder read.

use std::path::{Path, PathBuf};

use serde_json::json;
use sockeye_model::{Import, find_inside};
use tempfile::{TempDir, tempdir};

use crate::gltf_file::GltfFile;
use crate::textured::textured;

/// A folder, and one inside it. Each holds a sound `a.gltf` and its `data.bin`.
fn folders() -> (TempDir, PathBuf) {
    let outer = tempdir().unwrap();
    let inner = outer.path().join("inner");
    for folder in [outer.path(), &inner] {
        GltfFile::triangle().save(folder, "a.gltf");
    }
    (outer, inner)
}

/// What is said of `name` as a model's buffer, as its texture, and as a model in `folder`.
fn refusals(folder: &Path, name: &str) -> [String; 3] {
    let [buffer, texture] =
        [GltfFile::triangle().set("/buffers/0/uri", json!(name)), textured(name)]
            .map(|file| Import::open(&file.save(folder, "b.gltf")).unwrap_err().to_string());
    let model = find_inside(folder, name).and_then(|file| Import::open(&file));
    [buffer, texture, model.unwrap_err().to_string()]
}

fn assert_refused(folder: &Path, name: &str, cause: &str) {
    for message in refusals(folder, name) {
        assert!(message.contains(cause), "{name}: {message}");
    }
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
    for name in ["%2e%2e/a.gltf", "..%2Fa.gltf", "..%5Ca.gltf", "C%3Aa.gltf"] {
        let [buffer, texture, model] = refusals(&inner, name);
        assert!(buffer.contains("leads outside") && texture.contains("leads outside"), "{name}");
        assert!(model.contains("is not in"), "only a model's names are decoded: {model}");
    }
    assert_refused(&inner, "%252e%252e/a.gltf", "is not in");
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_only_while_it_stays_inside() {
    use std::os::unix::fs::symlink;
    let (outer, inner) = folders();
    symlink("../a.gltf", inner.join("out.gltf")).unwrap();
    symlink("..", inner.join("up")).unwrap();
    // Its buffer would be looked for beside this link.
    symlink("inner/a.gltf", outer.path().join("back.gltf")).unwrap();
    for name in ["out.gltf", "up/a.gltf", "up/back.gltf"] {
        assert_refused(&inner, name, "leads outside");
    }
    symlink("data.bin", inner.join("same.bin")).unwrap();
    let linked = GltfFile::triangle().set("/buffers/0/uri", json!("same.bin"));
    assert_eq!(Import::open(&linked.save(&inner, "b.gltf")).unwrap().triangles().len(), 1);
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
