use sockeye_audio::{
    AmbienceLayer, Bank, Clip, EffectId, FakeSpec, Level, Mix, SongTime, TuneDesc, TuneId, connect,
    decode, render_offline,
};

use crate::bank::{
    BANK, CHIRP, CLICK, HISS, HUM, INTRO, MONO, OTHER_TUNE, ROAR, STEREO, TUNE, TUNE_WITH_INTRO,
    samples, stems,
};
use crate::rig::{HEADROOM, Rig, base, downbeat, frame, ms, plain};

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

#[test]
fn each_stem_has_a_gain_of_its_own() {
    let (mut rig, lag) = quiet(plain());
    let stems = stems();
    for gains in [[1.0, 0.0, 0.0, 0.0], [1.0, 1.0, 0.0, 1.0], [0.25, 0.5, 1.0, 0.0]] {
        rig.mix.stems = gains.map(Level::new);
        rig.run(ms(2000));
        let from = rig.tape.len() - 40_000;
        let expected = (from - lag..).map(|song| {
            let at = (song + base().len() - frame(downbeat().0)) % base().len();
            stems.iter().zip(gains).map(|(stem, gain)| gain * stem[at]).sum()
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
        let bar_line = SongTime(ms(5517));
        rig.mixer.change_tune(OTHER_TUNE, bar_line, bar_line, rig.clock.now());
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
        let next = samples::<2>();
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
    rig.mixer.change_tune(OTHER_TUNE, downbeat, now, now);
    rig.run(ms(2000));
    let next = samples::<2>();
    let expected = next.iter().copied().cycle().skip(next.len() - 39_000);
    assert_alike(&rig.tape[lag + frame(downbeat.0) - 39_000..], expected);
}

#[test]
fn an_effect_that_is_asked_for_ahead_starts_on_its_sample_and_keeps_its_side() {
    let (mut rig, lag) = quiet(plain());
    rig.mix.volumes.music = Level::OFF;
    let at = SongTime(rig.clock.now().0 + ms(333));
    rig.mixer.play_from(CHIRP, Level::FULL, -1.0, Some(at));
    rig.mixer.play_from(ROAR, Level::FULL, 1.0, Some(at));
    rig.run(ms(1000));
    let clip = decode(MONO).unwrap().remove(0);
    let expected = [0.0; 500].into_iter().chain(clip).chain([0.0; 500]);
    assert_alike(&rig.tape[lag + frame(at.0) - 500..], expected);
}

#[test]
fn the_mix_chooses_which_layer_of_ambience_is_heard() {
    let (mut rig, _) = quiet(plain());
    rig.mix.volumes.music = Level::OFF;
    rig.mixer.set_ambience(AmbienceLayer::Main, HUM);
    rig.mixer.set_ambience(AmbienceLayer::Alternate, HISS);
    for (layer, sound) in
        [(AmbienceLayer::Main, samples::<4>()), (AmbienceLayer::Alternate, samples::<5>())]
    {
        rig.mix.ambience = layer;
        rig.run(ms(3000));
        let heard = &rig.tape[rig.tape.len() - 2000..];
        let is_it = |part: &[f32]| part.iter().zip(heard).all(|(a, b)| (GAIN * a - b).abs() < 1e-5);
        assert!(sound.windows(heard.len()).any(is_it), "{layer:?}");
    }
}

#[test]
fn far_too_many_effects_neither_clip_nor_stop_the_song() {
    let mut rig = Rig::new(plain());
    rig.mix = Mix::default();
    rig.run(ms(2000));
    for effect in [CLICK, CHIRP, ROAR].repeat(25) {
        (0..300).for_each(|_| rig.mixer.play(effect));
        rig.run(ms(30));
    }
    let peak = rig.tape.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
    assert!((0.88..0.8913).contains(&peak), "{peak}");
    assert!(rig.now.0 - rig.clock.now().0 < ms(100));
}

#[test]
fn a_rendered_tune_is_its_stems_from_the_first_beat_to_the_last() {
    let [first, second, third] = stems();
    let rendered = render_offline(&BANK, TUNE, Mix::default(), first.len());
    assert_eq!(rendered.len(), first.len());
    for (at, [left, _]) in rendered.into_iter().enumerate().skip(64) {
        assert!((left - HEADROOM * (first[at] + second[at] + third[at])).abs() < 1e-4, "{at}");
    }
}

#[test]
fn a_stereo_tune_keeps_its_sides_and_goes_back_to_its_loop_start() {
    let sides = decode(STEREO).unwrap();
    let rendered = render_offline(&BANK, TUNE_WITH_INTRO, Mix::default(), 3 * sides[0].len());
    for (side, file) in sides.iter().enumerate() {
        let expected = file.iter().chain(file[INTRO..].iter().cycle());
        for (at, (frame, sample)) in rendered.iter().zip(expected).enumerate().skip(64) {
            assert!((frame[side] - HEADROOM * sample).abs() < 1e-4, "{at}");
        }
    }
}

#[test]
fn clips_that_cannot_be_played_are_silent_and_hold_up_neither_the_song_nor_the_rest() {
    static FAULTY: Bank = Bank {
        tunes: &[TuneDesc { stems: &[Clip::ogg("six channels", STEREO); 3], loop_start: 0 }],
        ambiences: &[Clip::ogg("not Ogg", b"RIFF")],
        ..Bank::of_effects(&[Clip::synth("empty", 0.0, f32::sin), Clip::ogg("good", MONO)])
    };
    let (mut rig, start) = (Rig::new(plain()), SongTime::default());
    (rig.mixer, rig.playback_clock, rig.supervisor) = connect(&FAULTY, rig.device.clone());
    rig.mixer.change_tune(TuneId(0), start, start, start);
    rig.mixer.set_ambience(AmbienceLayer::Main, HUM);
    for (effect, is_heard) in [(EffectId(0), false), (EffectId(1), true)] {
        rig.mixer.play(effect);
        rig.run(ms(1000));
        assert_eq!(rig.tape.iter().any(|&sample| sample != 0.0), is_heard);
    }
    assert!(rig.clock.now().0 > ms(1800));
}
