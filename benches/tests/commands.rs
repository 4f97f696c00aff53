//! The benchmarks, as a script would use them.

use std::fs;
use std::process::Command;

use serde_json::Value;
use sockeye_stages::Map;

#[test]
fn a_broken_budget_exits_1_and_is_named_and_the_figures_are_still_printed_and_reported() {
    let folder = tempfile::tempdir().unwrap();
    let source = Map::source("fish-farm").unwrap();
    // With no scenery, a stage is under the floor of triangles.
    let bare = &source[..source.find("[look.scenery").unwrap()]
        .replace("length_m = 1400", "length_m = 400");
    fs::write(folder.path().join("bare.toml"), bare).unwrap();
    let mut bench = Command::new(env!("CARGO_BIN_EXE_sockeye-bench"));
    let flags = "budgets --stage bare.toml --json --report report".split(' ');
    let output = bench.args(flags).current_dir(&folder).output().unwrap();

    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && errors.contains("under the floor"), "{errors}");
    let figures: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!([&figures[0]["stage"], &figures[1]["direction"]], ["fish-farm", "down"]);
    for key in ["draws", "triangles", "median_triangles", "upload_bytes", "heap_bytes", "gpu_bytes"]
    {
        assert!(figures[0][key].as_u64() > Some(0), "{key}: {figures}");
    }
    assert_eq!(figures[0]["allocations"], 0);
    assert!(fs::read_to_string(folder.path().join("report/index.html")).unwrap().contains("<svg"));
    assert!(errors.contains("budgets:  0%: counting fish-farm, up\n"), "{errors}");

    let mut bench = Command::new(env!("CARGO_BIN_EXE_sockeye-bench"));
    let output = bench.args(["compare", "report", "report"]).current_dir(&folder).output().unwrap();
    let table = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && table.contains("under the floor"), "{output:?}");
}

#[test]
fn a_report_is_not_written_over_a_stage() {
    let (folder, source) = (tempfile::tempdir().unwrap(), Map::source("fish-farm").unwrap());
    let stage = folder.path().join("mine.toml");
    fs::write(&stage, source).unwrap();
    for (flags, output) in [
        ("descent --from abyss --to mine.toml", "descent.part.html"),
        ("descent --from mine.toml --to abyss", "descent.svg"),
        ("budgets --stage mine.toml", "index.html"),
        ("shaders --stage mine.toml", "shaders.figures.json"),
    ] {
        fs::hard_link(&stage, folder.path().join(output)).unwrap();
        let mut bench = Command::new(env!("CARGO_BIN_EXE_sockeye-bench"));
        bench.args(flags.split(' ')).args(["--report", "new/.."]).current_dir(&folder);
        let errors = String::from_utf8(bench.output().unwrap().stderr).unwrap();
        assert!(errors.contains(&format!("{output} would replace mine.toml")), "{errors}");
        assert_eq!(fs::read_to_string(&stage).unwrap(), source);
        fs::remove_file(folder.path().join(output)).unwrap();
    }
}
