//! Keeps the governor's step for the next start.

use std::path::Path;

use serde::{Deserialize, Serialize};
use sockeye_app::{FrameCap, HostRequests, Quality};
use sockeye_storage::{Folder, JsonDocument, SaveFile, SaveWorker};

use super::Step;

/// `governor.json`. A step holds only for the GPU and the settings that it was found with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
struct Remembered {
    /// A hash of its name, so that a change is handed to the worker with no allocation.
    gpu: u32,
    quality: Quality,
    frame_cap: FrameCap,
    step: Step,
}

impl JsonDocument for Remembered {
    const VERSION: u32 = 1;
}

impl Remembered {
    fn new(gpu: &str, HostRequests { quality, frame_cap, .. }: HostRequests, step: Step) -> Self {
        // FNV-1a, which unlike the standard library's hash is the same in every release.
        let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Self { gpu: gpu.bytes().fold(0x811c_9dc5, mix), quality, frame_cap, step }
    }
}

/// The file, and the thread that writes it. If it cannot be used the governor only has to find its
/// step again, so the player is not told.
pub(crate) struct StepMemory(SaveFile<Remembered>);

impl StepMemory {
    pub fn open(folder: &Path) -> Option<Self> {
        let worker = SaveWorker::spawn(Box::new(Folder::new(folder))).ok()?;
        Some(Self(worker.open("governor")))
    }

    pub fn is_empty(&self) -> bool {
        *self.0.get() == Remembered::default()
    }

    pub fn recall(&self, gpu: &str, requests: HostRequests) -> Option<Step> {
        let kept = *self.0.get();
        (kept == Remembered::new(gpu, requests, kept.step)).then_some(kept.step)
    }

    /// It neither allocates nor waits.
    pub fn keep(&mut self, gpu: &str, requests: HostRequests, step: Step) {
        let new = Remembered::new(gpu, requests, step);
        if *self.0.get() != new {
            self.0.update(|kept| *kept = new);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_is_recalled_only_for_the_same_gpu_and_settings_and_a_damaged_file_for_none() {
        let (folder, asked) = (tempfile::tempdir().unwrap(), HostRequests::default());
        let open = || StepMemory::open(folder.path()).unwrap();
        let step = Step { short_side: 240, detail: Quality::Low, fps: 45 };
        open().keep("Mali-G52", asked, step);
        let memory = open();
        assert_eq!(memory.recall("Mali-G52", asked), Some(step));
        assert_eq!(memory.recall("Mali-G57", asked), None);
        assert_eq!(
            memory.recall("Mali-G52", HostRequests { quality: Quality::High, ..asked }),
            None
        );
        let capped = HostRequests { frame_cap: FrameCap::Thirty, ..asked };
        assert_eq!(memory.recall("Mali-G52", capped), None);
        drop(memory);

        for file in std::fs::read_dir(folder.path()).unwrap() {
            std::fs::write(file.unwrap().path(), "{\"version\":1,").unwrap();
        }
        assert_eq!(open().recall("Mali-G52", asked), None);
    }
}
