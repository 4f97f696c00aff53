//! What the callback must never do.

use std::fs;
use std::path::Path;

use allocation_counter::{AllocationInfo, measure};
use sockeye_audio::{Ambience, Effect, FakeDevice, FakeSpec, Level, SongTime, Supervisor, Tune};

use crate::rig::{Rig, ms};

#[test]
fn neither_the_callback_nor_the_frame_touches_the_heap() {
    let Rig { device, mut supervisor, mut remote, mut ear, mut clock, mut mix, mut now, .. } =
        Rig::new(FakeSpec { burst: [0.02, 0.9], ..FakeSpec::default() });
    let (mut by_the_supervisor, mut peak) = (0, 0.0_f32);
    for frame in 0..1500 {
        now.0 += Supervisor::<FakeDevice>::PERIOD;
        let listen = |samples: &[f32]| peak = peak.max(samples[0]);
        let in_the_callback = measure(|| device.play_until(now, listen));
        assert_eq!(in_the_callback, AllocationInfo::default(), "in the callback");
        if frame % 400 == 399 {
            device.unplug();
        }
        by_the_supervisor += measure(|| supervisor.tend(now)).count_total;
        let in_the_frame = measure(|| {
            let song = clock.advance(now, ear.heard(now));
            if frame % 170 > 160 {
                clock.pause();
            }
            if frame % 60 == 0 {
                let from = SongTime(song.0 + ms(frame as u64 % 7 * 300));
                remote.change_tune(Tune::ALL[frame / 60 % 6], from, from, song);
                remote.set_place(Ambience::ALL[frame / 60 % 10]);
                mix.under_water ^= true;
            }
            remote.play(Effect::ALL[frame % Effect::ALL.len()]);
            (mix.flow, mix.muffle) = (Level::new((frame % 90) as f32 / 80.0), mix.flow);
            remote.send(clock.take(), mix);
        });
        assert_eq!(in_the_frame, AllocationInfo::default(), "in the frame");
    }
    assert!(by_the_supervisor > 0 && peak > 0.1 && clock.now().0 > ms(25_000));
}

/// A lock that nobody contends for cannot be seen from outside, so this reads the code. The one
/// cell that could hide a lock is proved not to when it is compiled.
#[test]
fn nothing_that_the_callback_runs_names_a_way_to_wait() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mixer = fs::read_dir(source.join("mixer")).unwrap().map(|entry| entry.unwrap().path());
    for path in mixer.chain(["device/callback.rs", "wiring.rs"].map(|file| source.join(file))) {
        let code = fs::read_to_string(&path).unwrap();
        let ways = "Mutex RwLock Condvar Barrier LazyLock mpsc channel:: thread:: get_or_init \
                    .wait( spin_loop Backoff ArrayQueue SegQueue log:: print";
        for way in ways.split_whitespace() {
            assert!(!code.contains(way), "{} has {way}", path.display());
        }
    }
}
