//! What the callback must never do.

use sockeye_audio::{
    AmbienceId, AmbienceLayer, EffectId, FakeDevice, FakeSpec, Level, SongTime, Supervisor, TuneId,
};
use sockeye_heap::{HeapCalls, measure};

use crate::rig::{Rig, ms};

#[test]
fn neither_the_callback_nor_the_frame_touches_the_heap() {
    let Rig {
        device,
        mut supervisor,
        mut mixer,
        mut playback_clock,
        mut clock,
        mut mix,
        mut now,
        ..
    } = Rig::new(FakeSpec { burst: [0.02, 0.9], ..FakeSpec::default() });
    let (mut by_the_supervisor, mut peak) = (0, 0.0_f32);
    for frame in 0..1500_u16 {
        now.0 += Supervisor::<FakeDevice>::PERIOD;
        let listen = |samples: &[f32]| peak = peak.max(samples[0]);
        let in_the_callback = measure(|| device.play_until(now, listen));
        assert_eq!(in_the_callback, HeapCalls::default(), "in the callback");
        if frame % 400 == 399 {
            device.unplug();
        }
        by_the_supervisor += measure(|| supervisor.update(now)).allocations;
        let in_the_frame = measure(|| {
            let song = clock.advance(now, playback_clock.status(now));
            if frame % 170 > 160 {
                clock.pause();
            }
            if frame % 60 == 0 {
                let from = SongTime(song.0 + ms(u64::from(frame) % 7 * 300));
                mixer.change_tune(TuneId(frame / 60 % 3), from, from, song);
                mix.ambience =
                    [AmbienceLayer::Main, AmbienceLayer::Alternate][usize::from(frame / 60 % 2)];
                mixer.set_ambience(mix.ambience, AmbienceId(frame / 120 % 2));
            }
            mixer.play(EffectId(frame % 3));
            (mix.stems[1], mix.low_pass) = (Level::new(f32::from(frame % 90) / 80.0), mix.stems[1]);
            mixer.send(clock.playback(), mix);
        });
        assert_eq!(in_the_frame, HeapCalls::default(), "in the frame");
    }
    assert!(by_the_supervisor > 0 && peak > 0.1 && clock.now().0 > ms(25_000));
}
