//! Changes that leave TOML and JSON well formed. Changed bytes seldom get past the parser.

use std::ops::Range;

use fastrand::Rng;

/// The ends of our own ranges, and of the machine's.
const NUMBERS: &str = "0 1 2 3 4 6 8 12 24 50 100 150 160 200 400 5000 50000 0.01 0.12 0.5 1e-30 \
    -1 -50 -60 -128 -180 127 255 65535 2147483647 -2147483648 4294967295 18446744073709551615 \
    1e9 3e38 1.8446744e22 1.8446744073709549e22 1e308";

/// `bytes` with a value or a line changed; or `None`, to leave this turn to libFuzzer.
pub fn edited(bytes: &[u8], seeds: &[Vec<u8>], seed: u32) -> Option<String> {
    let mut dice = Rng::with_seed(seed.into());
    let mut text = str::from_utf8(bytes).ok()?.to_owned();
    let other = str::from_utf8(dice.choice(seeds)?).unwrap_or_default();
    let (place, new) = match dice.u8(..8) {
        0..4 => {
            let numbers = Vec::from_iter(NUMBERS.split_whitespace());
            (number(&text, &mut dice)?, dice.choice(numbers)?)
        }
        4 => {
            // A word that another file has after the same key.
            let place = word(&text, &mut dice)?;
            let key = text.get(place.start.checked_sub(7)?..place.start)?;
            let after = dice.choice(Vec::from_iter(other.split(key).skip(1)))?;
            (place, after.split('"').next()?)
        }
        5 => {
            let new = if dice.bool() { &other[line(other, &mut dice)?] } else { "" };
            (line(&text, &mut dice)?, new)
        }
        _ => return None,
    };
    text.replace_range(place, new);
    Some(text)
}

fn number(text: &str, dice: &mut Rng) -> Option<Range<usize>> {
    let is_numeric = |c: char| matches!(c, '0'..='9' | '-' | '.' | 'e');
    let starts = text.match_indices([' ', ':', ',', '[']).map(|(at, _)| at + 1);
    let starts = starts.filter(|&at| text[at..].starts_with(|c| matches!(c, '0'..='9' | '-')));
    let start = dice.choice(Vec::from_iter(starts))?;
    Some(start..start + text[start..].find(|c| !is_numeric(c))?)
}

fn word(text: &str, dice: &mut Rng) -> Option<Range<usize>> {
    let start = dice.choice(Vec::from_iter(text.match_indices('"').step_by(2)))?.0 + 1;
    Some(start..start + text[start..].find('"')?)
}

fn line(text: &str, dice: &mut Rng) -> Option<Range<usize>> {
    let start = dice.choice(Vec::from_iter(text.match_indices('\n')))?.0 + 1;
    Some(start..start + text[start..].find('\n')?)
}
