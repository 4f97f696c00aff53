//! A checksum in an export's `asset`, by which a file that nobody has edited is known.

use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};

use super::container::HEADERS_BYTES;

/// The JSON's first entry, as far as the checksum.
const OPENING: &str = r#""asset":{"version":"2.0","generator":"Sockeye","extras":{"crc32":""#;
/// Where its digits are: after the headers, the JSON's brace and that opening.
const PLACE: usize = HEADERS_BYTES + 1 + OPENING.len();
const DIGITS: usize = 8;

/// That entry, before it is stamped.
pub(super) fn blank_asset() -> String {
    format!(r#"{OPENING}{}"}}}}"#, "0".repeat(DIGITS))
}

pub(super) fn stamp(mut file: impl Read + Write + Seek) -> io::Result<()> {
    file.rewind()?;
    let (_, sum) = sums(&mut file)?;
    file.seek(SeekFrom::Start(PLACE as u64))?;
    file.write_all(sum.as_bytes())
}

pub(super) fn is_whole(file: impl Read) -> io::Result<bool> {
    match sums(file) {
        Ok((stamped, sum)) => Ok(stamped == sum.as_bytes()),
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(false),
        Err(error) => Err(error),
    }
}

/// The bytes in the checksum's place, and the checksum of all the others.
fn sums(file: impl Read) -> io::Result<([u8; DIGITS], String)> {
    let (mut file, mut hasher) = (BufReader::new(file), crc32fast::Hasher::new());
    let (mut before, mut stamped) = ([0; PLACE], [0; DIGITS]);
    file.read_exact(&mut before)?;
    file.read_exact(&mut stamped)?;
    hasher.update(&before);
    while let bytes @ [_, ..] = file.fill_buf()? {
        hasher.update(bytes);
        let length = bytes.len();
        file.consume(length);
    }
    Ok((stamped, format!("{:0DIGITS$x}", hasher.finalize())))
}
