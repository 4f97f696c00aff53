//! JSON that ends in a checksum, for the files that people do not edit.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::document::{Fault, VERSION, text_of};

const SEAL_KEY: &[u8] = b",\"crc32\":\"";

#[derive(Deserialize)]
struct Heading {
    #[serde(default)]
    version: u32,
}

pub(crate) fn encode(document: &impl Serialize) -> Result<Vec<u8>, String> {
    #[derive(Serialize)]
    struct Versioned<T> {
        version: u32,
        #[serde(flatten)]
        document: T,
    }
    let json = serde_json::to_vec(&Versioned { version: VERSION, document });
    Ok(seal(json.map_err(|error| error.to_string())?))
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    let text = text_of(bytes);
    let bytes = text.as_bytes();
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
