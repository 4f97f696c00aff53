//! Committed replays, which must give the same swim on every processor. `docs/replays.md` says what
//! to do when a change to the rules fails this.

use sockeye_rules::Replay;
use sockeye_stages::Map;

const RECORDINGS: [&[u8]; 4] = [
    include_bytes!("recordings/abyss-expert.json"),
    include_bytes!("recordings/deadliest-catch-masher.json"),
    include_bytes!("recordings/fish-ladder-expert-down.json"),
    include_bytes!("recordings/riptide-rapids-novice.json"),
];

#[test]
fn each_gives_the_state_hash_that_it_was_recorded_with() {
    let map = Map::built_in();
    for bytes in RECORDINGS {
        let replay = Replay::from_bytes(bytes).unwrap();
        assert!(replay.stored().score > 0);
        assert_eq!(replay.swim_again(&map).unwrap().as_ref(), Some(replay.stored()));
    }
}

#[test]
fn a_replay_in_the_first_format_still_opens() {
    let replay = Replay::from_bytes(include_bytes!("format-1.json")).unwrap();
    assert!(replay.stored().finished && replay.swim_again(&Map::built_in()).is_ok());
}
