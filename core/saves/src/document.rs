//! Documents as bytes: TOML for those that people edit, and sealed JSON for the rest.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sockeye_stages::check_nesting;
use toml::de::{DeTable, Deserializer, ValueDeserializer};

/// Of settings, presets and progress. Replays have their own.
pub(crate) const VERSION: u32 = 1;
/// TOML that is cut between lines is still TOML, so a file that opens with the one must hold the
/// other. A file written by hand needs neither.
const OPENING: &str = "# Sockeye. Edit this while the game is closed, and keep the last line.\n";
const CLOSING: &str = "# The end.";
const SEAL_KEY: &[u8] = b",\"crc32\":\"";

/// Why bytes are not a document, in words that follow the file's name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error(" is from a newer version of the game")]
    Newer,
    #[error(" is over {} MiB", .most_bytes >> 20)]
    TooLarge { most_bytes: usize },
    /// What a disk or a crash does.
    #[error(" is damaged: {0}")]
    Damaged(String),
    /// What a person does.
    #[error(", line {line}: {cause}")]
    Mistyped { line: usize, cause: String },
}

/// What a file holds.
pub(crate) trait Document: Sized {
    /// The file's extension.
    const EXTENSION: &str;
    /// The largest file that is read.
    const MOST_BYTES: usize = 1 << 20;

    fn decode(bytes: &[u8]) -> Result<Self, Fault>;
    fn encode(&self) -> Result<Vec<u8>, String>;

    fn fits(bytes: &[u8]) -> Result<(), Fault> {
        let most_bytes = Self::MOST_BYTES;
        if bytes.len() > most_bytes { Err(Fault::TooLarge { most_bytes }) } else { Ok(()) }
    }
}

#[derive(Deserialize)]
struct Heading {
    #[serde(default)]
    version: u32,
}

pub(crate) fn to_toml(document: &impl Serialize) -> Result<Vec<u8>, String> {
    let body = toml::to_string(document).map_err(|error| error.to_string())?;
    Ok(format!("{OPENING}version = {VERSION}\n\n{body}\n{CLOSING}\n").into_bytes())
}

pub(crate) fn from_toml<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    let text = str::from_utf8(bytes).map_err(|error| Fault::Mistyped {
        line: line_at(bytes, error.valid_up_to()),
        cause: "save it as UTF-8".to_owned(),
    })?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    if OPENING.starts_with(&text) || (text.starts_with(OPENING) && !text.contains(CLOSING)) {
        return Err(Fault::Damaged(format!("it is cut short, or has lost its line `{CLOSING}`")));
    }
    check_nesting(&text).map_err(|error| Fault::Mistyped {
        line: line_at(text.as_bytes(), error.offset),
        cause: error.to_string(),
    })?;
    let mistyped = |error: toml::de::Error| mistake(&text, &error);
    let mut table = DeTable::parse(&text).map_err(mistyped)?;
    if let Some(version) = table.get_mut().remove("version")
        && u32::deserialize(ValueDeserializer::from(version)).map_err(mistyped)? > VERSION
    {
        return Err(Fault::Newer);
    }
    T::deserialize(Deserializer::from(table)).map_err(mistyped)
}

fn mistake(text: &str, error: &toml::de::Error) -> Fault {
    let line = line_at(text.as_bytes(), error.span().unwrap_or_default().start);
    let message = error.message();
    let cause = match message.split_once(", expected") {
        // A list of every key or move is too long for the screen.
        Some((what, choices)) if what.starts_with("unknown") && choices.len() > 60 => what,
        _ => message,
    };
    let cause = cause.replacen("unknown field", "unknown key", 1).replacen(
        "unknown variant",
        "unknown name",
        1,
    );
    // It looks just like a space, so the parser's own words would only puzzle.
    let has_odd_space = text.lines().nth(line - 1).is_some_and(|line| line.contains('\u{a0}'));
    let hint = if has_odd_space { " (this line has a no-break space)" } else { "" };
    Fault::Mistyped { line, cause: cause + hint }
}

fn line_at(bytes: &[u8], offset: usize) -> usize {
    1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

pub(crate) fn to_json(document: &impl Serialize) -> Result<Vec<u8>, String> {
    #[derive(Serialize)]
    struct Versioned<T> {
        version: u32,
        #[serde(flatten)]
        document: T,
    }
    let json = serde_json::to_vec(&Versioned { version: VERSION, document });
    Ok(seal(json.map_err(|error| error.to_string())?))
}

pub(crate) fn from_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    // A newer game may seal its files in another way.
    if serde_json::from_slice::<Heading>(bytes).is_ok_and(|heading| heading.version > VERSION) {
        return Err(Fault::Newer);
    }
    if !is_sealed(bytes)? {
        return Err(Fault::Damaged("it is cut short, or has lost its checksum".to_owned()));
    }
    serde_json::from_slice(bytes).map_err(|error| Fault::Damaged(error.to_string()))
}

/// Gives a JSON object a last key, with the checksum of every byte before it.
pub(crate) fn seal(mut json: Vec<u8>) -> Vec<u8> {
    json.truncate(json.trim_ascii_end().len() - 1);
    let ending = ending(&json);
    json.extend(ending);
    json.push(b'\n');
    json
}

/// Whether `bytes` end in a checksum. One that does not match is a fault.
pub(crate) fn is_sealed(bytes: &[u8]) -> Result<bool, Fault> {
    let bytes = bytes.trim_ascii_end();
    let (body, found) = bytes.split_at(bytes.len().saturating_sub(ending(b"").len()));
    match found.starts_with(SEAL_KEY) {
        true if found != ending(body) => Err(Fault::Damaged("its checksum is wrong".to_owned())),
        is_sealed => Ok(is_sealed),
    }
}

fn ending(body: &[u8]) -> Vec<u8> {
    [SEAL_KEY, format!("{:08x}\"}}", crc32fast::hash(body)).as_bytes()].concat()
}
