//! What people download in the place of a glTF file, known by its first bytes.

use crate::error::Refusal;

const CONVERT: &str = "Open it in Blender, and export it as glTF 2.0";
const UNPACK: &str = "Unpack it, and use the .glb inside, or the .gltf with its files";
const FETCH: &str = "Download the file itself, with the page's Raw or Download button";

/// Each kind's signatures, its name, and what to do with it.
const KINDS: [(&[&[u8]], &str, &str); 7] = [
    (&[b"PK\x03\x04", b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b"], "an archive", UNPACK),
    (&[b"Kaydara FBX", b"; FBX"], "an FBX file", CONVERT),
    // Blender compresses its files with Zstandard.
    (&[b"BLENDER", b"\x28\xb5\x2f\xfd"], "a Blender file", CONVERT),
    (
        &[b"mtllib ", b"# Blender", b"solid ", b"ply", b"#usda", b"PXR-USDC"],
        "another kind of model",
        CONVERT,
    ),
    (&[b"<!doctype html", b"<html"], "a web page", FETCH),
    (
        &[b"version https://git-lfs"],
        "a Git LFS pointer",
        "Run `git lfs pull`, or download the file itself",
    ),
    (&[b"{\0", b"\0{"], "UTF-16 with no byte-order mark", "Save it as UTF-8"),
];

/// Refuses a file that is known to be something else.
pub(super) fn refuse(bytes: &[u8]) -> Result<(), Refusal> {
    let start = bytes.trim_ascii_start();
    let is_signed = |signature: &&[u8]| {
        start.get(..signature.len()).is_some_and(|start| start.eq_ignore_ascii_case(signature))
    };
    match KINDS.into_iter().find(|(signatures, ..)| signatures.iter().any(is_signed)) {
        Some((_, what, advice)) => Err(Refusal::Foreign { what, advice }),
        None => Ok(()),
    }
}
