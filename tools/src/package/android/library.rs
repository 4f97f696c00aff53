//! The library as it is packed: stripped, and with nothing that Android's loader would refuse.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use object::read::elf::{Dyn, ElfFile, FileHeader, ProgramHeader};
use object::{Endianness, FileKind, Object, ObjectSymbol, elf};

use super::{LIBRARY, PAGE_BYTES, Symbols};
use crate::package::checkout::read;
use crate::package::program;

/// NativeActivity starts here.
const ENTRY: &str = "ANativeActivity_onCreate";
/// Those that every phone gives to an app, and the game has a use for.
const SYSTEM_LIBRARIES: [&str; 8] = [
    "libaaudio.so",
    "libandroid.so",
    "libc.so",
    "libdl.so",
    "liblog.so",
    "libm.so",
    "libnativewindow.so",
    "libOpenSLES.so",
];

/// The library in `file`, without the symbols that only a reader of crashes needs.
pub fn strip(objcopy: &Path, file: &Path) -> Result<Vec<u8>> {
    let scratch = tempfile::tempdir()?;
    let stripped = scratch.path().join(LIBRARY);
    program::run(Command::new(objcopy).arg("--strip-all").arg(file).arg(&stripped))?;
    read(&stripped)
}

/// Its imports must be among `symbols`, if there is such a list.
pub fn check(library: &[u8], symbols: Option<&Symbols>) -> Result<()> {
    match FileKind::parse(library)? {
        FileKind::Elf32 => check_elf::<elf::FileHeader32<Endianness>>(library, symbols),
        _ => check_elf::<elf::FileHeader64<Endianness>>(library, symbols),
    }
}

fn check_elf<Header: FileHeader>(library: &[u8], symbols: Option<&Symbols>) -> Result<()> {
    let file = ElfFile::<Header>::parse(library)?;
    let (endian, sections) = (file.endian(), file.elf_section_table());

    for segment in file.elf_program_headers() {
        let alignment: u64 = segment.p_align(endian).into();
        ensure!(
            segment.p_type(endian) != elf::PT_LOAD || alignment >= PAGE_BYTES,
            "it is aligned for pages of {alignment} bytes, not {PAGE_BYTES}"
        );
    }

    let (entries, strings) = sections.dynamic(endian, library)?.context("it is not a library")?;
    let strings = sections.strings(endian, library, strings)?;
    for entry in entries.iter().filter(|entry| entry.tag32(endian) == Some(elf::DT_NEEDED)) {
        let needed = String::from_utf8_lossy(entry.string(endian, strings)?);
        ensure!(SYSTEM_LIBRARIES.contains(&&*needed), "it needs {needed}, which a phone may lack");
    }

    let mut exports = file.dynamic_symbols().filter(ObjectSymbol::is_definition);
    ensure!(exports.any(|symbol| symbol.name() == Ok(ENTRY)), "it does not export {ENTRY}");
    for import in file.dynamic_symbols().filter(ObjectSymbol::is_undefined) {
        let name = import.name()?;
        ensure!(
            symbols.is_none_or(|symbols| symbols.allows(name, import.is_weak())),
            "it imports {name}, which is not in tools/packaging/{}",
            Symbols::FILE
        );
    }
    Ok(())
}
