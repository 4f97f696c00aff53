//! With Tracy built in and no viewer connected, nothing piles up.
//!
//! Run with `cargo test -p sockeye-profile --features tracy`.

#![cfg(all(feature = "tracy", target_os = "linux"))]

use sockeye_profile::{GpuTimeline, frame_mark, plot, zone};

fn resident_kib() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let (_, rest) = status.split_once("VmRSS:").unwrap();
    rest.split_whitespace().next().unwrap().parse().unwrap()
}

fn play(gpu: &GpuTimeline, frames: i64) {
    for frame in 0..frames {
        zone!("frame");
        plot!("bodies", frame as f64);
        gpu.begin("scene").finish(frame, frame + 1);
        frame_mark();
    }
}

#[test]
fn memory_stays_flat_over_two_million_frames() {
    let gpu = GpuTimeline::new("GPU", 0, 1.0);
    play(&gpu, 1000);
    let before = resident_kib();
    play(&gpu, 2_000_000);
    // A queued event takes 32 bytes, so keeping even one of each frame's would take 61 MiB.
    let grown = resident_kib().saturating_sub(before);
    assert!(grown < 16 << 10, "{grown} KiB");
}
