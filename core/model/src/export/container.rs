//! Lays a `.glb` out. Its lists all grow at once, so each is measured and then written in its place.

use std::io::{self, Seek, SeekFrom, Write};

use super::ExportError;
use super::scene::{ExportScene, Section};

/// The file's header, and that of its JSON chunk.
pub(super) const HEADERS_BYTES: usize = 20;
const CHUNK_HEADER_BYTES: u64 = 8;
/// A section is written once this much of it is waiting.
const BUFFER_BYTES: usize = 64 << 10;

/// The place that is kept for a section, and what is waiting to go there.
struct Slot {
    next: u64,
    end: u64,
    waiting: Vec<u8>,
}

/// `first_entry` opens the JSON, so its place in the file is known without parsing.
pub(super) fn write(
    file: &mut (impl Write + Seek),
    first_entry: &str,
    make: impl Fn(&mut ExportScene),
) -> Result<(), ExportError> {
    let run = |put: &mut dyn FnMut(Section, &[u8])| {
        let mut scene = ExportScene::new(put);
        make(&mut scene);
        scene.finish()
    };
    let mut lengths = [0; Section::COUNT];
    let small_lists = run(&mut |section, bytes| lengths[section as usize] += bytes.len() as u64);
    let small_lists = small_lists.map(|(key, value)| format!(r#""{key}":{value},"#)).concat();

    let mut slots = Vec::new();
    for (lead, length) in
        leads(&format!("{first_entry},{small_lists}"), lengths)?.iter().zip(lengths)
    {
        file.write_all(lead)?;
        let next = file.stream_position()?;
        let end = file.seek(SeekFrom::Start(next + length))?;
        slots.push(Slot { next, end, waiting: Vec::new() });
    }

    let mut outcome = Ok(());
    run(&mut |section, bytes| {
        let slot = &mut slots[section as usize];
        if outcome.is_ok() {
            slot.waiting.extend(bytes);
            if slot.waiting.len() >= BUFFER_BYTES {
                outcome = slot.flush(file);
            }
        }
    });
    outcome?;
    for mut slot in slots {
        slot.flush(file)?;
        if slot.next != slot.end {
            return Err(io::Error::other("the scene changed while it was being written").into());
        }
    }
    Ok(())
}

/// What comes before each section, when they have these `lengths` and follow the `opening` entries.
fn leads(
    opening: &str,
    lengths: [u64; Section::COUNT],
) -> Result<[Vec<u8>; Section::COUNT], ExportError> {
    let mut leads = [
        format!(r#"{{{opening}"nodes":["#).as_str(),
        r#"],"meshes":["#,
        r#"],"accessors":["#,
        r#"],"bufferViews":["#,
        "]}",
    ]
    .map(Vec::from);
    let [lists @ .., binary] = lengths;
    let unpadded = leads.iter().map(|lead| lead.len() as u64).chain(lists).sum::<u64>();
    let json = unpadded.next_multiple_of(4);
    let whole = HEADERS_BYTES as u64 + json + CHUNK_HEADER_BYTES + binary;
    let word = |number: u64| {
        u32::try_from(number).map(u32::to_le_bytes).map_err(|_| ExportError::TooLarge(whole))
    };
    let [first, .., last] = &mut leads;
    first.splice(..0, [*b"glTF", word(2)?, word(whole)?, word(json)?, *b"JSON"].concat());
    last.extend((unpadded..json).map(|_| b' ').chain(word(binary)?).chain(*b"BIN\0"));
    Ok(leads)
}

impl Slot {
    fn flush(&mut self, file: &mut (impl Write + Seek)) -> io::Result<()> {
        file.seek(SeekFrom::Start(self.next))?;
        file.write_all(&self.waiting)?;
        self.next += self.waiting.len() as u64;
        self.waiting.clear();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scene_past_what_a_glb_holds_is_refused_before_anything_is_written() {
        assert!(leads("", [1 << 30, 9, 9, 9, 2 << 30]).is_ok());
        let error = leads("", [1 << 30, 9, 9, 9, 3 << 30]).unwrap_err();
        assert!(error.to_string().contains("comes to 4096 MiB"), "{error}");
    }
}
