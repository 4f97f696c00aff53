//! What the settings promise.

use sockeye_app::{FrameCap, Key, PadControl};
use sockeye_saves::{AudioDelay, AudioDelays, Bindings, Move, Settings};
use sockeye_storage::MemoryStorage;

use crate::rig::open;

#[test]
fn the_retro_filter_starts_as_the_art_was_made_for() {
    let usual =
        sockeye_draw::Retro { pixel_size: 0.2, dither: 0.3, wobble: 0.0, dark_corners: 0.3 };
    assert_eq!(sockeye_draw::Retro::from(Settings::default().retro), usual);
}

#[test]
fn any_key_or_control_can_be_bound_and_saved_and_never_has_two_moves() {
    let (storage, mut bindings) = (MemoryStorage::default(), Bindings::default());
    for (place, (&key, control)) in
        Key::ALL.iter().zip(Vec::from_iter(PadControl::all()).into_iter().cycle()).enumerate()
    {
        let the_move = Move::ALL[place * 5 % Move::ALL.len()];
        bindings.bind_key(the_move, place % 3 % 2, key);
        bindings.bind_pad(the_move, control);
        assert_eq!(bindings.move_of_key(key), Some(the_move));
        for the_move in Move::ALL {
            let binding = bindings.of(the_move);
            assert_eq!(binding.keys.map(|key| bindings.move_of_key(key)), [Some(the_move); 2]);
            assert_eq!(bindings.move_of_pad(binding.pad), Some(the_move));
        }
        open(&storage).settings_mut().bindings = bindings;
        assert_eq!(open(&storage).settings().bindings, bindings);
    }
}

#[test]
fn the_output_that_was_calibrated_longest_ago_is_forgotten() {
    let mut delays = AudioDelays::default();
    for output in [1, 2, 3, 4, 5, 6, 7, 8, 1, 9] {
        delays.set(&output.to_string(), AudioDelay::new(output));
    }
    assert_eq!(["1", "2", "3", "9"].map(|output| delays.get(output).get()), [1, 0, 3, 9]);
}

#[test]
fn a_frame_cap_is_a_whole_number_of_refreshes() {
    let refreshes = |screen_hz| FrameCap::ALL.map(|cap| cap.refreshes(screen_hz));
    assert_eq!(
        [50.0, 59.94, 119.0, 144.0].map(refreshes),
        [[1, 1, 1], [2, 1, 1], [4, 2, 1], [4, 2, 1]]
    );
}
