use sockeye_audio::{Ambience, Effect, FakeSpec, Level, SongTime, Stem, Tune, decode, render_tune};

use crate::rig::{HEADROOM, Rig, TUNE, base, downbeat, frame, ms, plain};

/// At half volume, which keeps clear of the limiter.
const GAIN: f32 = HEADROOM / 4.0;

/// A rig that is under way, and how far the song is behind its tape.
fn quiet(spec: FakeSpec) -> (Rig, usize) {
    let mut rig = Rig::new(spec);
    (rig.mix.volumes.music, rig.mix.volumes.effects) = (Level::new(0.5), Level::new(0.5));
    rig.run(ms(2000));
    let lag = (-rig.find_origin_s(0.3) * 44_100.0).round() as usize;
    (rig, lag)
}

#[track_caller]
fn assert_alike(heard: &[f32], expected: impl IntoIterator<Item = f32>) {
    assert!(heard.iter().any(|sample| sample.abs() > 1e-4), "it is silent");
    for (at, (heard, expected)) in heard.iter().zip(expected).enumerate() {
        assert!((heard - GAIN * expected).abs() < 1e-4, "{heard} at {at}");
    }
}

fn stem(tune: Tune, stem: Stem) -> Vec<f32> {
    decode(tune.ogg(stem)).unwrap().remove(0)
}

#[test]
fn the_flow_brings_in_the_fill_and_then_the_hook() {
    let (mut rig, lag) = quiet(plain());
    let [fill, hook] = [Stem::Fill, Stem::Hook].map(|layer| stem(TUNE, layer));
    for (flow, of_fill, of_hook) in [(0.0, 0.0, 0.0), (0.5, 1.0, 0.0), (1.0, 1.0, 1.0)] {
        rig.mix.flow = Level::new(flow);
        rig.run(ms(2000));
        let from = rig.tape.len() - 40_000;
        let expected = (from - lag..).map(|song| {
            let at = song + fill.len() - frame(downbeat().0);
            base()[song] + of_fill * fill[at] + of_hook * hook[at]
        });
        assert_alike(&rig.tape[from..], expected);
    }
}

#[test]
fn ducking_turns_it_down_to_a_fifth_and_the_song_keeps_its_place() {
    let (mut rig, lag) = quiet(plain());
    for (ducked, gain) in [(true, 0.2), (false, 1.0)] {
        rig.supervisor.duck(ducked);
        rig.run(ms(300));
        let from = rig.tape.len() - 8_000;
        assert_alike(&rig.tape[from..], base()[from - lag..].iter().map(|sample| gain * sample));
    }
}

#[test]
fn changes_tune_on_the_very_sample_even_with_a_pause_before_it() {
    for pauses in [false, true] {
        let (mut rig, mut lag) = quiet(plain());
        let bar_line = SongTime(TUNE.tempo().bars(4));
        rig.remote.change_tune(Tune::WhiteWater, bar_line, bar_line, rig.clock.now());
        if pauses {
            for paused in [false, true, false] {
                rig.paused = paused;
                rig.run(ms(600));
            }
            lag = (-rig.find_origin_s(0.3) * 44_100.0).round() as usize;
        }
        rig.run(ms(5000));
        let (at, settled) = (frame(bar_line.0), 1000);
        assert_alike(&rig.tape[lag + at - 60_000..][..20_000], base()[at - 60_000..].to_vec());
        let next = stem(Tune::WhiteWater, Stem::Base);
        assert_alike(&rig.tape[lag + at + settled..], next[settled..].to_vec());
        // The old tune is sinking but still there in its last millisecond, and ends with no step.
        let last = (1..44).map(|back| (rig.tape[lag + at - back], GAIN * base()[at - back]));
        assert!(last.into_iter().all(|(heard, full)| (heard - 0.35 * full).abs() < 0.002));
        assert!((rig.tape[lag + at] - rig.tape[lag + at - 1]).abs() < 0.01);
    }
}

#[test]
fn a_change_that_is_asked_for_late_is_still_in_time_and_loops_round() {
    let (mut rig, lag) = quiet(plain());
    let now = rig.clock.now();
    let downbeat = SongTime(now.0 + ms(1000));
    rig.remote.change_tune(Tune::Abyssal, downbeat, now, now);
    rig.run(ms(2000));
    let next = stem(Tune::Abyssal, Stem::Base);
    let expected = next.iter().copied().cycle().skip(next.len() - 39_000);
    assert_alike(&rig.tape[lag + frame(downbeat.0) - 39_000..], expected);
}

#[test]
fn an_effect_that_is_asked_for_ahead_starts_on_its_sample_and_keeps_its_side() {
    let (mut rig, lag) = quiet(plain());
    rig.mix.volumes.music = Level::OFF;
    let at = SongTime(rig.clock.now().0 + ms(333));
    rig.remote.play_from(Effect::Count, Level::FULL, -1.0, Some(at));
    rig.remote.play_from(Effect::Horn, Level::FULL, 1.0, Some(at));
    rig.run(ms(1000));
    let clip = decode(Effect::Count.ogg()).unwrap().remove(0);
    let expected = [0.0; 500].into_iter().chain(clip).chain([0.0; 500]);
    assert_alike(&rig.tape[lag + frame(at.0) - 500..], expected);
}

#[test]
fn the_ambience_is_the_places_above_the_surface_and_another_below() {
    let (mut rig, _) = quiet(plain());
    rig.mix.volumes.music = Level::OFF;
    rig.remote.set_place(Ambience::Rapids);
    for (under_water, ambience) in [(false, Ambience::Rapids), (true, Ambience::Underwater)] {
        rig.mix.under_water = under_water;
        rig.run(ms(3000));
        let (heard, sound) = (&rig.tape[rig.tape.len() - 2000..], decode(ambience.ogg()).unwrap());
        let is_it = |part: &[f32]| part.iter().zip(heard).all(|(a, b)| (GAIN * a - b).abs() < 1e-5);
        assert!(sound[0].windows(heard.len()).any(is_it), "{ambience:?}");
    }
}

#[test]
fn far_too_many_effects_neither_clip_nor_stop_the_song() {
    let mut rig = Rig::new(plain());
    rig.mix.flow = Level::FULL;
    rig.run(ms(2000));
    for effect in Effect::ALL {
        (0..300).for_each(|_| rig.remote.play(effect));
        rig.run(ms(30));
    }
    let peak = rig.tape.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
    assert!((0.88..0.8913).contains(&peak), "{peak}");
    assert!(rig.now.0 - rig.clock.now().0 < ms(100));
}

#[test]
fn a_rendered_tune_is_its_stems_from_the_first_beat_to_the_last() {
    let [base, fill, hook] = Stem::ALL.map(|layer| stem(TUNE, layer));
    let rendered = render_tune(TUNE);
    assert_eq!(rendered.len(), TUNE.frames() as usize);
    for (at, [left, _]) in rendered.into_iter().enumerate().skip(64) {
        assert!((left - HEADROOM * (base[at] + fill[at] + hook[at])).abs() < 1e-4, "{at}");
    }
}
