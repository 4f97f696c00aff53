//! `model` and `export`, and a player's models in the picture.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use serde_json::Value;

use crate::{json_from, pixels, tools, tools_with};

const HERE: &str = env!("CARGO_MANIFEST_DIR");

#[test]
fn public_models_match_their_manifest_or_are_refused_with_advice() {
    let folder = Path::new(HERE).join("../../shared/models");
    let Ok(manifest) = fs::read(folder.join("manifest.json")) else {
        return eprintln!("Skipped: the public glTF files are not in {}", folder.display());
    };
    let manifest: Value = serde_json::from_slice(&manifest).unwrap();
    let mut refusals = Vec::new();
    for entry in manifest["models"].as_array().unwrap() {
        let path = entry["path"].as_str().unwrap();
        let text = match tools_with(&folder, &["model", path, "--json"]) {
            Ok(text) => text,
            Err(message) => {
                assert_eq!(entry["expect"], "load_or_clear_refusal", "{message}");
                assert!(message.contains(path), "{message}");
                refusals.push(message);
                continue;
            }
        };
        let figures: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(figures["triangles"], entry["triangles"], "{path}");
        for (end, axis) in ["min", "max"].into_iter().flat_map(|end| [0, 1, 2].map(|a| (end, a))) {
            let [got, wanted] =
                [&figures[end], &entry[format!("bbox_{end}")]].map(|it| it[axis].as_f64().unwrap());
            assert!((got - wanted).abs() <= 1e-4 + 1e-5 * wanted.abs(), "{path}: {figures}");
        }
    }
    let advice = ["Decimate", "Draco compression off"];
    assert!(
        refusals.iter().all(|it| advice.iter().any(|words| it.contains(words))),
        "{refusals:?}"
    );
}

#[test]
fn every_model_and_some_stages_pass_khronos_validator() {
    validate_exports(6);
}

#[test]
#[ignore = "it exports every stage both ways: tools/test --all runs it"]
fn so_does_every_stage() {
    validate_exports(1);
}

/// Takes one stage in every `stride`.
fn validate_exports(stride: usize) {
    if env::var_os("SOCKEYE_GLTF_VALIDATOR").is_none() {
        assert!(env::var_os("SOCKEYE_REQUIRE_TOOLS").is_none(), "gltf-validator is not installed");
        return eprintln!("Skipped: gltf-validator is not installed. tools/test installs it");
    }
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let mut what: Vec<_> = tools(folder, "export --list")
        .unwrap()
        .lines()
        .map(|name| format!("--model {name}"))
        .collect();
    for stage in json_from(folder, "stages").as_array().unwrap().iter().step_by(stride) {
        let id = stage["id"].as_str().unwrap();
        let last_way = stage["leads_to"].as_array().unwrap().len().saturating_sub(1);
        what.push(format!("--stage {id} --way {last_way}"));
        what.push(format!("--stage {id} --direction down"));
    }
    let validate = |files: &[String]| {
        let script = Path::new(HERE).join("tests/commands/validate.cjs");
        let output =
            Command::new("node").arg(script).args(files).current_dir(folder).output().unwrap();
        (
            output.status.success(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    };
    let export = |flags: &String| {
        let file = flags.replace([' ', '-'], "") + ".glb";
        tools(folder, &format!("export {flags} --out {file}")).unwrap();
        file
    };
    let files: Vec<_> = what.iter().map(export).collect();
    assert_eq!(validate(&files), (true, String::new()));

    // The last four bytes are an index.
    let mut bytes = fs::read(folder.join(&files[0])).unwrap();
    *bytes.last_mut().unwrap() = 0x7f;
    fs::write(folder.join(&files[0]), bytes).unwrap();
    assert!(matches!(validate(&files[..1]), (false, said) if said.contains("INDEX_OOB")));
}

#[test]
fn a_players_models_are_checked_and_drawn() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let shot = |flags: &str| {
        tools(folder, &format!("shot {flags} --at 90 --size 160x90 --out shot.png"))?;
        Ok::<_, String>(pixels(&folder.join("shot.png")))
    };
    let built_in = shot("--stage bubbling-brook").unwrap();
    tools(folder, "export --model turtle --out data/models/salmon.glb").unwrap();
    assert!(shot("--stage bubbling-brook --data-dir data").unwrap() != built_in);

    let printed = tools(folder, "stages --print bubbling-brook").unwrap();
    let mine = printed.replace("kind = \"fence\"", "kind = \"fence\"\nmodel = \"my props/é.glb\"");
    fs::create_dir(folder.join("stage")).unwrap();
    fs::write(folder.join("stage/mine.toml"), mine).unwrap();
    for refused in
        [tools(folder, "check stage/mine.toml").err(), shot("--stage stage/mine.toml").err()]
    {
        assert!(refused.unwrap().contains("\"my props/é.glb\" is not in stage"));
    }
    tools_with(folder, &["export", "--model", "torii", "--out", "stage/my props/é.glb"]).unwrap();
    assert!(tools(folder, "check stage/mine.toml").unwrap().contains("triangles, drawn as"));
    assert!(shot("--stage stage/mine.toml").unwrap() != built_in);
}

#[test]
fn a_creature_that_is_turned_or_stands_upright_is_named() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let said_of_turn = |rotation: &str| {
        let file = folder.join("data/models/salmon.glb");
        tools(folder, "export --model salmon --force --out data/models/salmon.glb").unwrap();
        let (mut bytes, own) = (fs::read(&file).unwrap(), b"[0.0,1.0,0.0,0.0]");
        let at = bytes.windows(own.len()).position(|window| window == own).unwrap();
        bytes[at..][..own.len()].copy_from_slice(format!("{rotation:17}").as_bytes());
        fs::write(file, bytes).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_sockeye-tools"));
        command.args(["check", "abyss", "--data-dir", "data"]).current_dir(folder);
        String::from_utf8(command.output().unwrap().stderr).unwrap()
    };
    assert_eq!(said_of_turn("[0,1,0,0]"), "");
    let said = said_of_turn("[0,0.707,0,0.707]");
    assert!(said.contains("salmon.glb: it lies along X") && said.contains("at -X"), "{said}");
    assert!(said_of_turn("[0.707,0,0,0.707]").contains("salmon.glb: it is far taller"));
}
