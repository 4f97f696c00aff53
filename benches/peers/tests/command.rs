//! The whole comparison, as it is run.

use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

fn peers(flags: &[&str], report: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sockeye-peers"));
    command.args(flags).arg("--report").arg(report).output().unwrap()
}

#[test]
fn every_engine_draws_the_descent_and_is_measured() {
    let report = tempfile::tempdir().unwrap();
    let output = peers(&["--passes", "1", "--json"], report.path());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let figures: Value = serde_json::from_slice(&output.stdout).unwrap();
    let engines = figures["engines"].as_array().unwrap();
    assert_eq!(engines.len(), 4);
    let page = std::fs::read_to_string(report.path().join("index.html")).unwrap();
    for engine in engines {
        for figure in ["/frame_ms/p50", "/heap_bytes", "/resident_bytes", "/start_up_ms"] {
            assert!(
                engine.pointer(figure).unwrap().as_f64().unwrap() > 0.0,
                "{figure} of {engine}"
            );
        }
        // Sky and haze alone would have few colours.
        let file = format!("peers/{}.4.png", engine["engine"].as_str().unwrap());
        let rgba = sockeye_peers::pictures::load(&report.path().join(&file)).unwrap();
        let colours: std::collections::HashSet<_> = rgba.chunks(4).collect();
        assert!(colours.len() > 500 && page.contains(&file), "{file}: {}", colours.len());
    }
}

#[test]
fn start_up_is_timed_alone_with_cold_caches_and_warm() {
    let report = tempfile::tempdir().unwrap();
    let output = peers(&["--start-up", "--passes", "1", "--json"], report.path());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let starts: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(starts.len(), 4);
    assert!(starts.iter().all(|start| start["start_up_ms"][0].as_f64().unwrap() > 0.0));
    assert!(report.path().join("peers/sockeye-Warm/pipelines.cache").exists());
}

#[test]
fn bad_input_gets_a_message_that_names_it() {
    let report = tempfile::NamedTempFile::new().unwrap();
    for (flags, message) in [
        (&["--from", "nowhere"][..], "there is no stage called `nowhere`"),
        (&["--to", "big-blue"], "bubbling-brook does not lead to big-blue"),
        (&["--passes", "0"], "--passes"),
        (&[], "cannot write the report"),
    ] {
        let output = peers(flags, report.path());
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(message), "{flags:?}");
    }
}
