//! What is heard in the Breakout.

use std::time::Duration;

use sockeye_audio::{Level, MixerHandle, SongTime};
use sockeye_breakout::{Death, Event};
use sockeye_sound::{Ambience, Effect, GameMix, Tune, set_place};
use sockeye_stages::fish_farm::Kind;

use super::attempt::Attempt;

const TUNE: Tune = Tune::RiverMouth;
/// A ram is not heard from any further off.
const EARSHOT_M: f32 = 9.0;
/// A fall this fast is as loud as any.
const HARD_M_S: f32 = 5.0;
/// When the report is stamped, after the escape.
const STAMP_TIME: Duration = Duration::from_millis(2200);

/// Answers an event. `is_best` says that it is an escape in the best time yet.
pub(super) fn notice(event: Event, is_best: bool, now: SongTime, mixer: &mut MixerHandle) {
    let (effect, loudness) = match event {
        Event::Jumped { from_water: true } => (Effect::Jump, 0.8),
        Event::Jumped { from_water: false } => (Effect::Hop, 1.0),
        Event::Landed { fall_m_s } => (Effect::Flop, 0.3 + fall_m_s / HARD_M_S),
        Event::Splashed { fall_m_s } if fall_m_s > HARD_M_S => (Effect::SplashHeavy, 1.0),
        Event::Splashed { fall_m_s } => (Effect::Splash, 0.3 + fall_m_s / HARD_M_S),
        Event::Reached(_) => (Effect::Ring, 1.0),
        Event::Grew => (Effect::Grow, 1.0),
        Event::Shrank => (Effect::Shrink, 1.0),
        Event::Refused(_) => (Effect::Barred, 1.0),
        Event::Gasped => (Effect::Gasp, 1.0),
        Event::Sizzled => (Effect::Sizzle, 1.0),
        Event::Struck => (Effect::Bump, 1.0),
        Event::Clattered(Kind::Bottle | Kind::Mug | Kind::Plates) => (Effect::Clink, 1.0),
        Event::Clattered(Kind::Tin | Kind::Drum | Kind::Toaster) => (Effect::Clatter, 1.0),
        Event::Clattered(_) => (Effect::Bump, 0.35),
        Event::Punched { distance_m } if distance_m < EARSHOT_M => {
            (Effect::Ram, 1.0 - distance_m / EARSHOT_M)
        }
        Event::Weighed(_) => (Effect::Bank, 0.8),
        Event::Entered(_) => (Effect::FlowUp, 1.0),
        Event::Died(Death::Retreated) | Event::Punched { .. } => return,
        Event::Died(_) => (Effect::Expire, 1.0),
        Event::Revived => (Effect::Surface, 1.0),
        Event::Escaped => {
            let verdict = if is_best { Effect::NewBest } else { Effect::Stamp };
            mixer.play_from(verdict, Level::FULL, 0.0, Some(SongTime(now.0 + STAMP_TIME)));
            (Effect::Gate, 1.0)
        }
    };
    mixer.play_from(effect, Level::new(loudness), 0.0, None);
}

/// The tune fills out room by room, and fades from the ears of a fish that is nearly dry.
pub(super) fn mix(attempt: &Attempt, now: SongTime, mixer: &mut MixerHandle) -> GameMix {
    mixer.change_tune(TUNE, attempt.began, now, now);
    let Some(escape) = attempt.escape() else { return GameMix::default() };
    let (level, room) = (escape.level(), escape.room());
    let is_outdoors = level.room(room).outdoors;
    set_place(mixer, if is_outdoors { Ambience::Surf } else { Ambience::FishFarm });
    GameMix {
        flow: Level::new(f32::from(room.0) / (level.rooms().len() - 1).max(1) as f32),
        muffle: Level::new(1.0 - 2.5 * escape.fish(1.0).health),
        ..GameMix::default()
    }
}
