//! An ordinary frame allocates nothing and creates nothing, even while meshes come and go.

use std::time::Duration;

use ash::vk::ObjectType;
use sockeye_draw::{Extent, Layer, Outcome, Texture, Transfer};
use sockeye_heap::{HeapCalls, measure};

use super::objects;
use super::rig::{CONFIG, DESKTOP, Rig};
use super::scenes::{RED, at, everything, heavy_card};
use crate::programs::Program;
use crate::{Config, Fault};

/// The driver and the layer use C's heap, which this does not see.
fn heap_calls_in_step(rig: &mut Rig) -> HeapCalls {
    measure(|| assert_eq!(rig.step().outcome, Outcome::Drawn))
}

fn play_steadily(mut rig: Rig) {
    everything(&mut rig);
    // With the profiler built in, a zone's first use allocates its label. And a desktop's first
    // suboptimal frame has its swapchain rebuilt.
    rig.inject(Fault::Suboptimal);
    (0..3).for_each(|_| _ = rig.step());
    let (made, gpu_bytes) = (objects::all_made(), rig.gpu_bytes());
    let mut resident = Vec::new();
    for frame in 0..60 {
        let mesh = heavy_card(RED, 1000 * (frame % 7));
        resident.push(rig.place(Layer::Opaque, &mesh, &[at(0.0, 0.0, -9.0)]));
        if frame % 3 == 2 {
            rig.release(resident.swap_remove(frame % resident.len()));
        }
        let rows = Transfer::TextureRows { texture: Texture::GLYPHS, level: 0, first_row: 99 };
        rig.frame.transfers.push(rows, &[7; 2048]);
        rig.inject(Fault::Suboptimal);
        assert_eq!(heap_calls_in_step(&mut rig), HeapCalls::default(), "frame {frame}");
    }
    assert_eq!((objects::all_made(), rig.gpu_bytes()), (made.clone(), gpu_bytes));

    rig.resize(Extent { width: 32, height: 48 });
    let allocations = heap_calls_in_step(&mut rig).allocations;
    assert!(allocations > 0 && objects::all_made() != made, "the counts are blind");
}

#[test]
fn on_an_image() {
    Rig::new().into_iter().for_each(play_steadily);
}

#[test]
fn on_a_swapchain() {
    Rig::headless(DESKTOP).into_iter().for_each(play_steadily);
}

#[test]
fn with_no_host_every_pipeline_is_made_at_start_up() {
    let Some(mut rig) = Rig::new() else { return };
    // An sRGB target needs no `Standard::Encode`.
    let pipelines = Program::all(CONFIG.materials).count() - 1;
    assert_eq!(objects::made(ObjectType::PIPELINE), pipelines);
    everything(&mut rig);
    rig.step();
    rig.resize(Extent { width: 32, height: 48 });
    rig.step();
    assert_eq!(objects::made(ObjectType::PIPELINE), pipelines);
}

#[test]
fn a_phones_screen_fits_the_memory_budget() {
    let config = Config { validate: true, ..Config::default() };
    let phone = Extent { width: 1600, height: 720 };
    let Some(rig) = Rig::with(config, phone, Default::default()) else { return };
    assert_eq!(rig.scene_extent(), Some(Extent { width: 800, height: 360 }));
    // The image stands for one of a swapchain's three.
    let bytes = rig.gpu_bytes() + 2 * 4 * 1600 * 720;
    assert!((config.mesh_pool_bytes..=48 << 20).contains(&bytes), "{bytes}");
}

#[test]
fn the_gpus_time_arrives_two_frames_later_and_a_hidden_frame_has_no_wait() {
    let Some(mut rig) = Rig::with(CONFIG, Extent { width: 8, height: 8 }, Default::default())
    else {
        return;
    };
    assert_eq!([(); 3].map(|()| rig.step().timings.gpu.is_some()), [false, false, true]);
    rig.resize(Extent::default());
    assert_eq!(rig.step().timings.waited, Duration::ZERO);
}
