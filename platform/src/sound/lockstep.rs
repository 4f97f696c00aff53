use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result};
use sockeye_audio::{FakeDevice, FakeSpec, MixerHandle, PlaybackClock, Supervisor};
use sockeye_time::HostTime;

/// A fake device that plays only while the frame waits for it, so that every run is the same. It has
/// a thread, as a real one does, so that its work is not counted as the frame's.
pub(crate) struct Lockstep {
    times: Option<SyncSender<HostTime>>,
    done: Receiver<()>,
    thread: Option<JoinHandle<()>>,
}

impl Lockstep {
    pub(crate) fn start() -> Result<(MixerHandle, PlaybackClock, Self)> {
        let (times, asked) = mpsc::sync_channel::<HostTime>(1);
        let ((finish, done), (hand_over, ends)) = (mpsc::sync_channel(1), mpsc::channel());
        let thread = thread::Builder::new().name("sound".to_owned()).spawn(move || {
            let device = FakeDevice::new(FakeSpec::default());
            let (remote, ear, mut supervisor) =
                sockeye_audio::connect(&sockeye_sound::BANK, device.clone());
            let _ = hand_over.send((remote, ear));
            let mut due = HostTime::default();
            for now in asked {
                while due <= now {
                    device.play_until(due, |_| {});
                    supervisor.update(due);
                    due.0 += Supervisor::<FakeDevice>::PERIOD;
                }
                device.play_until(now, |_| {});
                let _ = finish.send(());
            }
        });
        let thread = Some(thread.context("cannot start the sound thread")?);
        let (remote, ear) = ends.recv().context("the sound thread stopped")?;
        Ok((remote, ear, Self { times: Some(times), done, thread }))
    }

    pub(crate) fn play_until(&self, now: HostTime) -> Result<()> {
        let sent = self.times.as_ref().and_then(|times| times.send(now).ok());
        sent.and_then(|()| self.done.recv().ok()).context("the sound thread stopped")
    }
}

impl Drop for Lockstep {
    /// Waits, so that its memory is not counted against whatever is measured next.
    fn drop(&mut self) {
        self.times = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
