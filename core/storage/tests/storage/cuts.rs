//! Files that have lost their ends, or a bit.

use sockeye_storage::{Document, MemoryStorage, Storage};

use crate::rig::{Scores, bytes_of, marks, notices, open, set_marks};

#[test]
fn a_file_that_is_cut_at_any_byte_gives_way_to_its_previous_copy() {
    // A hand-edited file's previous copy has the values of its last save.
    for (name, expected) in [("options.toml", [22, 22, 22]), ("scores.json", [22, 11, 22])] {
        let storage = MemoryStorage::default();
        [11, 22].into_iter().for_each(|mark| set_marks(&mut open(&storage), mark));
        let whole = bytes_of(&storage, name);
        // The last newline is all that a file can do without.
        for length in 0..whole.len() - 1 {
            storage.write(name, &whole[..length]).unwrap();
            let mut saves = open(&storage);
            assert_eq!(marks(&saves), expected, "{name} cut at {length}");
            assert!(notices(&mut saves)[0].starts_with(name), "{name} cut at {length}");
        }
    }
}

#[test]
fn json_with_any_bit_flipped_is_refused() {
    let mut bytes = Scores { mark: 7, has_won: true, best: 1.5 }.encode().unwrap();
    for bit in 0..8 * bytes.trim_ascii_end().len() {
        bytes[bit / 8] ^= 1 << (bit % 8);
        assert!(Scores::decode(&bytes).is_err(), "bit {bit}");
        bytes[bit / 8] ^= 1 << (bit % 8);
    }
    assert!(Scores::decode(&bytes).is_ok());
}
