//! Decoding, a little ahead of the mixer and never in its callback.

mod allowance;
mod deck;
mod effects;
mod place;

use std::sync::Arc;
use std::{iter, mem};

use rtrb::{Consumer, Producer};

use self::allowance::Allowance;
use self::deck::Deck;
use self::effects::Effects;
use self::place::Place;
use crate::Ambience;
use crate::vorbis::Codecs;
use crate::wiring::{Block, DECKS, Plan, Shared};

pub(crate) struct Feeder {
    plans: Consumer<Plan>,
    plan: Plan,
    codecs: Codecs,
    decks: [Deck; DECKS],
    /// Above the surface, and below it.
    places: [Place; 2],
    effects: Effects,
    has_complained: bool,
    shared: Arc<Shared>,
}

impl Feeder {
    pub(crate) fn new(
        plans: Consumer<Plan>,
        decks: [Producer<Block>; DECKS],
        places: [Producer<f32>; 2],
        shared: Arc<Shared>,
    ) -> Self {
        let (plan, codecs, effects, has_complained) = Default::default();
        let (decks, places) = (decks.map(Deck::new), places.map(Place::new));
        Self { plans, plan, codecs, decks, places, effects, has_complained, shared }
    }

    /// Takes the latest plan, and decodes nothing.
    pub(crate) fn listen(&mut self) {
        self.plan = iter::from_fn(|| self.plans.pop().ok()).last().unwrap_or(self.plan);
    }

    /// Spends a turn's allowance on the music, then the ambience, then the effects. It does nothing
    /// until the song begins, so that the first frame has the processor to itself.
    pub(crate) fn feed(&mut self) {
        self.listen();
        if self.plan == Plan::default() {
            return;
        }
        let Self { plan, codecs, decks, places: [above, below], effects, shared, .. } = self;
        let allowance = &mut Allowance::of_a_turn();
        let [first, second] = [0, 1].map(|deck| {
            decks[deck].feed(plan.cues[deck], &shared.fed[deck], codecs, shared, allowance)
        });
        let above = above.feed(plan.place, codecs, allowance);
        let below = below.feed(plan.place.and(Some(Ambience::Underwater)), codecs, allowance);
        let effects = effects.load(codecs, shared, allowance);
        if let Err(error) = first.and(second).and(above).and(below).and(effects)
            && !mem::replace(&mut self.has_complained, true)
        {
            log::error!("a built-in sound cannot be played, which is a bug: {error}");
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::wiring::{Ends, wire};
    use crate::{Effect, Mix, SongTime, Take, Tune, decode};

    #[test]
    fn effects_come_whole_though_no_turn_decodes_a_second_of_them() {
        let Ends { mut remote, mut feeder, shared, .. } = wire();
        let start = SongTime::default();
        remote.change_tune(Tune::ALL[0], start, start, start);
        remote.send(Some(Take { number: 1, from: start }), Mix::default());

        let clips = Effect::ALL.map(|effect| decode(effect.ogg()).unwrap().remove(0));
        let seconds = clips.iter().map(Vec::len).sum::<usize>() / crate::BAKED_HZ as usize;
        let is_loaded = || shared.effects.iter().all(|clip| clip.get().is_some());
        let turns = (1..=2 * seconds).find(|_| {
            feeder.feed();
            is_loaded()
        });
        assert!(turns > Some(seconds), "{seconds} s took {turns:?} turns");
        for (loaded, clip) in shared.effects.iter().zip(clips) {
            let whole = clip.iter().map(|sample| (sample * 32_768.0) as i16);
            assert!(loaded.get().unwrap().iter().copied().eq(whole));
        }
    }
}
