//! Looks through arm64 code for the two sequences that an early Cortex-A53 can get wrong.

use std::fs;
use std::path::Path;

use object::{Object, ObjectSection};

/// Rust's standard library comes compiled without the first fix. Of that, only the code that names a
/// backtrace's frames has such a sequence.
const SYMBOLISER: [&str; 5] = ["gimli", "addr2line", "3std9backtrace", "5slice4sort", "OnceCell"];

fn is_load_or_store(word: u32) -> bool {
    word & 0x0a00_0000 == 0x0800_0000
}

fn register(word: u32, at: u32) -> u32 {
    word >> at & 31
}

/// 835769: a 64-bit multiply-accumulate just after a memory access, unless it uses what was loaded.
fn is_835769(access: u32, next: u32) -> bool {
    let is_accumulate = next & 0xff00_0000 == 0x9b00_0000
        && matches!(next >> 21 & 7, 0 | 1 | 5)
        && register(next, 10) != 31;
    let is_integer_load = access & 0x0440_0000 == 0x0040_0000;
    let is_waited_for = [5, 10, 16].iter().any(|&at| register(next, at) == register(access, 0));
    is_accumulate && is_load_or_store(access) && !(is_integer_load && is_waited_for)
}

/// 843419, in its usual form: ADRP at the end of a page, a memory access that leaves its register
/// alone, and then an access through that register.
fn is_843419(address: u64, [first, second, third]: [u32; 3]) -> bool {
    let (is_adrp, page) = (first & 0x9f00_0000 == 0x9000_0000, register(first, 0));
    let has_offset = |word: u32| word & 0x3b00_0000 == 0x3900_0000;
    let is_kept = has_offset(second) && register(second, 0) != page;
    address & 0xfff >= 0xff8
        && is_adrp
        && is_kept
        && has_offset(third)
        && register(third, 5) == page
}

#[track_caller]
pub fn assert_free_of_them(library: &Path) {
    let bytes = fs::read(library).unwrap();
    let file = object::File::parse(&*bytes).unwrap();
    let text = file.section_by_name(".text").unwrap();
    let words = text.data().unwrap().as_chunks().0.iter().map(|word| u32::from_le_bytes(*word));
    let (words, symbols) = (Vec::from_iter(words), file.symbol_map());
    let found = words.windows(3).zip((text.address()..).step_by(4)).filter(|(words, address)| {
        is_835769(words[0], words[1]) || is_843419(*address, [words[0], words[1], words[2]])
    });
    let names = found.map(|(_, address)| symbols.get(address).map_or("?", |it| it.name()));
    let names =
        Vec::from_iter(names.filter(|name| !SYMBOLISER.iter().any(|part| name.contains(part))));
    assert!(names.is_empty(), "{} of them: {names:#?}", names.len());
}

#[test]
fn each_sequence_is_known_and_its_cure_is_not() {
    // ldr x1, [x2]; ldr x3, [x0]; madd x4, x5, x6, x7; mul x4, x5, x6; adrp x0, 0; nop
    let [load, via_x0, madd, mul, adrp, nop] =
        [0xf940_0041, 0xf940_0003, 0x9b06_1ca4, 0x9b06_7ca4, 0x9000_0000, 0xd503_201f];
    assert!(is_835769(load, madd) && !is_835769(nop, madd) && !is_835769(load, mul));
    assert!(is_843419(0xff8, [adrp, load, via_x0]) && !is_843419(0xff0, [adrp, load, via_x0]));
    assert!(!is_843419(0xff8, [adrp, load, nop]));
}
