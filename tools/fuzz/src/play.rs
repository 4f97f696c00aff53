//! Replays, swum again, and touch traces, recognised.

use sockeye_gestures::trace;
use sockeye_rules::{Replay, Swim, Tick};

use crate::MAP;

pub fn replay(bytes: &[u8]) -> Option<()> {
    let replay = Replay::from_bytes(bytes).ok()?;
    let playback = replay.playback(&MAP).ok()?;
    let ticks = (0..10 * Tick::RATE).map(Tick);
    for (spot, turns) in ticks.clone().step_by(5).map_while(|tick| playback.pose_at(tick.start())) {
        assert!(spot.along_m.is_finite() && turns.iter().all(|turn| turn.is_finite()));
    }
    let leg = playback.leg.as_ref().filter(|_| playback.can_be_swum())?;
    let mut swim = Swim::new(leg.course(playback.seed, None));
    for tick in ticks {
        playback.actions_in(tick).iter().for_each(|&action| swim.act(action));
        swim.step();
    }
    assert!(swim.salmon().spot.along_m.is_finite());
    Some(())
}

pub fn trace(bytes: &[u8]) -> Option<()> {
    let touches = trace::read(bytes).ok()?;
    for in_air in [false, true] {
        trace::gestures(&touches, in_air);
    }
    Some(())
}
