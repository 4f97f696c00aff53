//! What is heard: the tune, the place, the mix and the effects.

mod beats;
mod changes;
mod events;
mod plant;

use sockeye_audio::{Calibration, Level, MixerHandle, Playback, SongTime, Volumes};
use sockeye_rules::{Event, Score, Swim};
use sockeye_saves::Settings;
use sockeye_sound::{Ambience, Effect, GameMix, Tune, set_place};
use sockeye_stages::{Hazard, Piece};

use self::beats::Beats;
use self::changes::Watch;
use crate::breakout::Breakout;
use crate::run::{Placed, Run};
use crate::{Film, Phase, Screen};

/// The name that the audio delay is kept under, unless the host says where the sound is going.
pub(crate) const UNNAMED_OUTPUT: &str = "default";
/// The mix away from the race has the fill, and keeps the hook for earning.
const AT_EASE: f32 = 0.5;
/// A stage that is all under water is muffled only this much, or its tune would never be heard.
const IN_THE_DEEP: f32 = 0.4;

pub(crate) struct Sound {
    remote: MixerHandle,
    watch: Watch,
    beats: Beats,
}

impl Sound {
    pub(crate) fn new(remote: MixerHandle, run: &Run) -> Self {
        Self { remote, watch: Watch::new(run.here().segment), beats: Beats::default() }
    }

    pub(crate) fn play(&mut self, effect: Effect) {
        self.remote.play(effect);
    }

    /// Answers an event. `best` is the score to beat.
    pub(crate) fn notice(&mut self, event: Event, run: &Run, best: u32) {
        self.watch.turn_to(run.here().segment);
        events::answer(event, run, best, &mut self.watch, &mut self.remote);
    }

    /// Ends a frame.
    pub(crate) fn update(
        &mut self,
        (run, breakout, screen): (&Run, &Breakout, Screen),
        take: Option<Playback>,
        settings: &Settings,
        metronome: Option<&mut Calibration>,
    ) {
        let [music, effects] = [settings.music_volume, settings.effects_volume]
            .map(|volume| Level::new(volume.share()));
        let mut volumes = Volumes { music, effects };
        if let Some(metronome) = metronome {
            metronome.tick(run.now(), &mut self.remote, Effect::Tick);
            volumes = Volumes { music: Level::OFF, effects: Level::new(effects.get().max(0.5)) };
        }
        let mix = match screen {
            Screen::Breakout => self.mix_breakout(breakout, run.now()),
            Screen::Race => {
                self.choose_tune(run, screen);
                self.watch.listen(run.here().segment, &mut self.remote);
                self.beats.schedule(run, &mut self.remote);
                self.mix_race(run)
            }
            _ => {
                self.choose_tune(run, screen);
                self.mix_screen(run, screen)
            }
        };
        self.remote.send(take, GameMix { volumes, ..mix });
    }

    /// A stage's tick 0 is its tune's first beat, so a countdown is the last bar of the loop.
    fn choose_tune(&mut self, run: &Run, screen: Screen) {
        let tune = |placed: Placed| Tune::of_step(placed.segment.leg.stage().step);
        let (here, now) = (run.here(), run.now());
        if let Some(next) = run.joined() {
            self.remote.change_tune(tune(next), next.starts, next.starts, now);
        } else if screen == Screen::Race {
            self.remote.change_tune(tune(here), here.starts, now, now);
        } else if !self.remote.has_tune() {
            // Other screens keep whatever is playing.
            self.remote.change_tune(tune(here), SongTime::default(), now, now);
        }
    }

    fn mix_race(&mut self, run: &Run) -> GameMix {
        let swim = &run.here().segment.swim;
        let place = run.locate(run.spot().along_m).0.segment.leg.stage();
        set_place(&mut self.remote, place.soundscape.into());

        let is_under = self.watch.is_under();
        let muffle = match () {
            () if swim.pose().reeling => 1.0,
            () if is_under && swim.is_airless() => IN_THE_DEEP,
            () if is_under => 0.85,
            () if self.watch.is_long_air(swim) => 0.6,
            () => 0.0,
        };
        // All of it is in a step short of the top, so that one slip does not thin it.
        let flow = swim.score().flow.saturating_sub(1) as f32 / (Score::MAX_FLOW - 2) as f32;
        let is_over = matches!(run.phase(), Phase::Results | Phase::Travel);
        GameMix {
            flow: Level::new(if is_over { flow.max(AT_EASE) } else { flow }),
            muffle: Level::new(muffle),
            // The deep has a sound of its own.
            under_water: is_under && !place.course.submerged,
            ..GameMix::default()
        }
    }

    fn mix_screen(&mut self, run: &Run, screen: Screen) -> GameMix {
        set_place(
            &mut self.remote,
            match screen {
                Screen::Film(Film::Spawning | Film::Captivity) => {
                    run.here().segment.leg.stage().soundscape.into()
                }
                _ => Ambience::Sea,
            },
        );
        let under_water = matches!(screen, Screen::Film(_));
        let muffle = Level::new(if under_water { IN_THE_DEEP } else { 0.0 });
        GameMix { flow: Level::new(AT_EASE), muffle, under_water, ..GameMix::default() }
    }
}

/// The hazards from just behind the salmon to the horizon.
fn hazards(swim: &Swim) -> impl Iterator<Item = &Hazard> {
    swim.pieces().filter_map(|piece| match piece {
        Piece::Hazard(hazard) => Some(hazard),
        _ => None,
    })
}
