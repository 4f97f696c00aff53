//! Every other test trusts the validation layer's silence. These make it speak.

use ash::vk;
use gpu_allocator::MemoryLocation;
use sockeye_draw::Layer;

use super::rig::Rig;
use super::scenes::{RED, at, card};
use super::tools;
use crate::commands::Commands;
use crate::faults::FaultInjector;
use crate::frames_in_flight::Timeout;
use crate::memory::Buffer;
use crate::validation;

/// Submits a batch of its own, and answers with the errors that it added.
fn errors_in_batch(rig: &mut Rig, record: impl FnOnce(Commands)) -> usize {
    let before = rig.validation().errors();
    let (frames, faults) = (&mut rig.gpu.as_mut().unwrap().frames, &mut FaultInjector::default());
    frames.begin(Timeout::Long, faults).unwrap();
    record(frames.commands());
    frames.submit(None, faults).unwrap();
    frames.drain(faults).unwrap();
    rig.check.expected_errors = rig.validation().errors();
    rig.check.expected_errors - before
}

#[test]
fn two_writes_with_no_barrier_between_them_are_counted() {
    let Some(mut rig) = Rig::new() else { return };
    let (device, usage) = (&rig.gpu.as_ref().unwrap().device, vk::BufferUsageFlags::TRANSFER_DST);
    let buffer = Buffer::new(device, 64, usage, MemoryLocation::GpuOnly).unwrap();
    // SAFETY: the buffer outlives the batch, and nothing reads what the race leaves in it.
    let fill = |commands: Commands| unsafe {
        commands.cmd_fill_buffer(commands.raw, *buffer.raw, 0, 64, 0);
    };
    assert_eq!(errors_in_batch(&mut rig, fill), 0);
    assert_eq!(errors_in_batch(&mut rig, |commands| [commands; 2].into_iter().for_each(fill)), 1);
}

#[test]
fn a_write_to_what_an_earlier_submit_uses_is_counted() {
    let Some(mut rig) = Rig::new() else { return };
    // Debian 12's layer is too old for this, and is allowed where no other can be had.
    if !validation::takes_settings(&rig.instance.entry) {
        return tools::skip("this validation layer does not look across submits");
    }
    rig.place(Layer::Opaque, &card(RED), &[at(0.0, 0.0, -4.0)]);
    rig.step();
    let pool = *rig.gpu.as_ref().unwrap().meshes.buffer.raw;
    // SAFETY: the pool outlives the batch, and zeros are sound vertices.
    let fill =
        |commands: Commands| unsafe { commands.cmd_fill_buffer(commands.raw, pool, 0, 64, 0) };
    assert!(errors_in_batch(&mut rig, fill) > 0);
}

#[test]
fn a_leak_is_counted_when_the_renderer_is_dropped() {
    let Some(mut rig) = Rig::new() else { return };
    // SAFETY: the device is alive, and an event that is never destroyed harms nothing.
    unsafe { rig.gpu.as_ref().unwrap().device.create_event(&Default::default(), None) }.unwrap();
    let validation = rig.validation();
    assert_eq!(validation.errors(), 0);
    rig.check.expected_errors = 1;
    drop(rig);
    assert_eq!(validation.errors(), 1);
}
