//! Keeps the game out of the engine.

use std::fs;
use std::path::Path;

use anyhow::Result;
use cargo_metadata::Metadata;

const ENGINE: [&str; 5] = ["jobs", "vulkan", "core", "platform", "tools/example"];
const GAME_WORDS: [&str; 5] = ["salmon", "globe", "breakout", "postcard", "wipeout"];

/// Each dependency of the engine's, tests' included, on a crate of the workspace that is outside it.
pub fn dependencies(workspace: &Metadata) -> Vec<String> {
    let is_engine = |path: &Path| {
        ENGINE.iter().any(|folder| path.starts_with(workspace.workspace_root.join(folder)))
    };
    let engine = workspace.packages.iter().filter(|it| is_engine(it.manifest_path.as_ref()));
    engine
        .flat_map(|package| package.dependencies.iter().map(move |it| (package, it)))
        .filter(|(_, used)| used.path.as_ref().is_some_and(|path| !is_engine(path.as_ref())))
        .map(|(package, used)| format!("{} is engine, and depends on {}", package.name, used.name))
        .collect()
}

/// Each line of the engine's text, and each of its files' names, that has a word of the game's.
pub fn words(root: &Path) -> Result<Vec<String>> {
    let word_in = |text: &str| GAME_WORDS.into_iter().find(|it| text.to_lowercase().contains(it));
    let mut faults = Vec::new();
    let mut paths = Vec::from(ENGINE.map(|folder| root.join(folder)));
    while let Some(path) = paths.pop() {
        let name = path.strip_prefix(root)?.display().to_string();
        faults.extend(word_in(&name).map(|word| format!("{name} is engine, and is named {word}")));
        if path.is_dir() {
            for entry in fs::read_dir(&path)? {
                paths.push(entry?.path());
            }
        } else if let Ok(text) = fs::read_to_string(&path) {
            let found = text.lines().zip(1..).filter_map(|(line, at)| Some((word_in(line)?, at)));
            faults
                .extend(found.map(|(word, at)| format!("{name}:{at} is engine, and says {word}")));
        }
    }
    Ok(faults)
}
