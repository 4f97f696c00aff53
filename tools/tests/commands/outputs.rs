//! No command writes over a file that it reads, and `export` replaces nobody's work.

use std::fs;
use std::path::Path;

use serde_json::json;
use tempfile::TempDir;

use crate::tools;

/// A folder with `mine.toml`, whose spring alone has a model, and with a player's `data`.
fn workshop() -> TempDir {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let brook = tools(folder, "stages --print bubbling-brook").unwrap();
    let mine = (brook.replace("length_m = 2800", "length_m = 800")).replace(
        "scenery.hay.per_100_m",
        "scenery.hay.model = \"hay.gltf\"\nscenery.hay.per_100_m",
    );
    let (buffer, image) =
        (json!({ "uri": "a%20b.bin", "byteLength": 1 }), json!({ "uri": "bumps.png" }));
    let hay = json!({ "asset": { "version": "2.0" }, "buffers": [buffer], "images": [image] });
    for (name, text) in [
        ("mine.toml", mine),
        ("level.toml", tools(folder, "breakout --print").unwrap()),
        ("hay.gltf", hay.to_string()),
        ("a b.bin", "numbers".into()),
        ("bumps.png", "a normal map, which is never drawn".into()),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }
    tools(folder, "export --model ring --out data/models/ring.glb").unwrap();
    let foam = Path::new(env!("CARGO_MANIFEST_DIR")).join("../content/art/assets/foam.png");
    fs::copy(foam, folder.join("data/foam.png")).unwrap();
    scratch
}

#[track_caller]
fn assert_spared(folder: &Path, words: &str, input: &str) {
    let before = fs::read(folder.join(input)).unwrap();
    let message = tools(folder, words).unwrap_err();
    assert!(
        message.contains(&format!("{input}, which is one of this command's inputs")),
        "{message}"
    );
    assert!(fs::read(folder.join(input)).unwrap() == before, "{words}");
}

#[test]
fn a_recording_replaces_no_input_by_any_path_or_link() {
    let scratch = workshop();
    let folder = scratch.path();
    let swim = |record: &str| format!("swim --stage mine.toml --pilot idle --record {record}");
    fs::hard_link(folder.join("mine.toml"), folder.join("hard")).unwrap();
    for path in ["mine.toml", "./mine.toml", "data/../mine.toml", "new/../mine.toml", "hard"] {
        assert_spared(folder, &swim(path), "mine.toml");
    }
    #[cfg(unix)]
    for (link, target, path) in [("soft", "mine.toml", "soft"), ("here", ".", "here/mine.toml")] {
        std::os::unix::fs::symlink(target, folder.join(link)).unwrap();
        assert_spared(folder, &swim(path), "mine.toml");
    }
    fs::hard_link(folder.join("a b.bin"), folder.join("numbers")).unwrap();
    for (path, input) in
        [("hay.gltf", "hay.gltf"), ("numbers", "a b.bin"), ("bumps.png", "bumps.png")]
    {
        assert_spared(folder, &swim(path), input);
    }

    // Any other file is replaced, even one with a built-in stage's name.
    fs::write(folder.join("abyss"), "an old recording").unwrap();
    tools(folder, "swim --stage abyss --record abyss").unwrap();
    tools(folder, "replay abyss").unwrap();
}

#[test]
fn a_picture_or_an_export_replaces_no_input() {
    let scratch = workshop();
    let folder = scratch.path();
    let shot = "shot --size 16x9 --data-dir data";
    for input in ["mine.toml", "data/foam.png"] {
        assert_spared(folder, &format!("{shot} --stage mine.toml --at 0 --out {input}"), input);
    }
    let breakout =
        format!("{shot} --screen breakout --after 0 --level level.toml --out level.toml");
    assert_spared(folder, &breakout, "level.toml");

    fs::hard_link(folder.join("mine.toml"), folder.join("000.png")).unwrap();
    for stages in ["--from mine.toml --to abyss", "--from fish-farm --to mine.toml"] {
        assert_spared(folder, &format!("strip --size 16x9 {stages} --out ."), "mine.toml");
    }

    let export = "export --stage mine.toml --data-dir data --force --out";
    assert_spared(folder, &format!("{export} data/models/ring.glb"), "data/models/ring.glb");
    fs::hard_link(folder.join("mine.toml"), folder.join("mine.glb")).unwrap();
    assert_spared(folder, &format!("{export} mine.glb"), "mine.toml");
}

#[test]
fn an_export_replaces_another_but_an_edited_one_only_by_force() {
    let scratch = tempfile::tempdir().unwrap();
    let (folder, file) = (scratch.path(), scratch.path().join("a.glb"));
    let export = |flags: &str| {
        tools(folder, &format!("export --out a.glb {flags}")).map(|_| fs::read(&file).unwrap())
    };
    fs::write(&file, "").unwrap();
    let salmon = export("--model salmon").unwrap();
    assert!(export("--model ring").unwrap() != salmon);

    let changed = |at: usize| {
        let mut bytes = salmon.clone();
        bytes[at] ^= 1;
        bytes
    };
    let longer = [&salmon[..], &[0]].concat();
    for edited in [changed(30), changed(500), changed(salmon.len() - 9), longer, b"mine".into()] {
        fs::write(&file, &edited).unwrap();
        let message = export("--model salmon").unwrap_err();
        assert!(
            message.contains("a.glb has been edited") && message.contains("--force"),
            "{message}"
        );
        assert!(fs::read(&file).unwrap() == edited);
    }
    assert!(export("--stage fish-farm").is_err());
    assert!(export("--model salmon --force").unwrap() == salmon);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1, "no draft is left");
}

/// Runs `export --stage long.toml --out a.glb` on a brook of `length_m`, after a shell's `limits`.
#[cfg(target_os = "linux")]
fn export_within(folder: &Path, limits: &str, length_m: u32) -> std::process::Output {
    let brook = tools(folder, "stages --print bubbling-brook").unwrap();
    let long = brook.replace("length_m = 2800", &format!("length_m = {length_m}"));
    fs::write(folder.join("long.toml"), long).unwrap();
    let script = format!("{limits} && exec \"$0\" export --stage long.toml --out a.glb");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_sockeye-tools")]);
    shell.current_dir(folder).output().unwrap()
}

#[cfg(target_os = "linux")]
fn assert_exports_in_16_mib(length_m: u32) {
    let scratch = tempfile::tempdir().unwrap();
    let output = export_within(scratch.path(), "ulimit -d 16384", length_m);
    assert!(output.status.success(), "{output:?}");
    assert!(scratch.path().join("a.glb").metadata().unwrap().len() > 16 << 20);
}

#[test]
#[cfg(target_os = "linux")]
fn an_export_takes_less_memory_than_its_file() {
    assert_exports_in_16_mib(5000);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "writes 200 MB"]
fn the_longest_stage_exports_in_the_same_memory() {
    assert_exports_in_16_mib(50_000);
}

#[test]
#[cfg(target_os = "linux")]
fn an_export_goes_through_a_link_and_one_that_fails_leaves_the_last_whole() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    std::os::unix::fs::symlink("real.glb", folder.join("a.glb")).unwrap();
    tools(folder, "export --model ring --out a.glb").unwrap();
    let ring = fs::read(folder.join("real.glb")).unwrap();

    let output = export_within(folder, "trap '' XFSZ && ulimit -f 100", 800);
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write a.glb"), "{output:?}");
    assert!(folder.join("a.glb").is_symlink() && fs::read(folder.join("a.glb")).unwrap() == ring);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 3, "no draft is left");
}
