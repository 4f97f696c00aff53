use super::ramp::Tail;
use super::{CHUNK, Chunk};
use crate::messages::Trigger;
use crate::shared::Shared;

const FULL_SCALE: f32 = 32_768.0;

#[derive(Clone, Copy)]
struct Voice {
    trigger: Trigger,
    played: usize,
}

impl Voice {
    /// An effect that is not decoded yet is empty.
    fn clip<'shared>(&self, shared: &'shared Shared) -> &'shared [i16] {
        shared.effects[usize::from(self.trigger.effect.0)].get().map_or(&[], |clip| clip)
    }
}

/// The effects that are sounding, or waiting for their place in the song.
pub(super) struct Voices {
    voices: Box<[Option<Voice>]>,
    tail: Tail,
}

impl Voices {
    pub(super) fn new(count: usize) -> Self {
        Self { voices: vec![None; count].into(), tail: Tail::default() }
    }

    pub(super) fn clear(&mut self) {
        self.voices.fill(None);
        self.tail = Tail::default();
    }

    /// With no voice free, the one that has played longest gives way.
    pub(super) fn start(&mut self, trigger: Trigger, shared: &Shared) {
        let age = |slot: &&mut Option<Voice>| slot.map_or(usize::MAX, |voice| voice.played);
        let Some(slot) = self.voices.iter_mut().max_by_key(age) else { return };
        if let Some(old) = slot.replace(Voice { trigger, played: 0 })
            && let Some(&last) = old.played.checked_sub(1).and_then(|at| old.clip(shared).get(at))
        {
            self.tail.catch(old.trigger.gains.map(|gain| gain * f32::from(last) / FULL_SCALE));
        }
    }

    /// The chunk that starts at `song_frame`, which is `None` while the song stands still.
    pub(super) fn next(&mut self, song_frame: Option<u64>, shared: &Shared) -> Chunk {
        let mut chunk = [[0.0; CHUNK]; 2];
        for slot in &mut self.voices {
            let Some(voice) = slot else { continue };
            let wait = match (voice.trigger.at, song_frame) {
                (None, _) => 0,
                (Some(at), Some(now)) if at < now + CHUNK as u64 => at.saturating_sub(now) as usize,
                (Some(_), _) => continue,
            };
            let rest = &voice.clip(shared)[voice.played..];
            let [to_left, to_right] = voice.trigger.gains.map(|gain| gain / FULL_SCALE);
            let [left, right] = &mut chunk;
            for ((left, right), &sample) in
                left[wait..].iter_mut().zip(&mut right[wait..]).zip(rest)
            {
                *left += to_left * f32::from(sample);
                *right += to_right * f32::from(sample);
            }
            (voice.trigger.at, voice.played) = (None, voice.played + CHUNK - wait);
            if rest.len() <= CHUNK - wait {
                *slot = None;
            }
        }
        self.tail.add_to(&mut chunk, 0..CHUNK);
        chunk
    }
}
