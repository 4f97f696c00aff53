use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result};
use sockeye_audio::{Bank, FakeDevice, FakeSpec, MixerHandle, PlaybackClock, Supervisor};
use sockeye_time::HostTime;

/// A fake device that plays only while the frame waits for it, so that every run is the same. It has
/// a thread, as a real one does, so that its work is not counted as the frame's.
pub(crate) struct Lockstep {
    times: Option<SyncSender<HostTime>>,
    done: Receiver<f32>,
    thread: Option<JoinHandle<()>>,
}

impl Lockstep {
    pub(crate) fn start(bank: &'static Bank) -> Result<(MixerHandle, PlaybackClock, Self)> {
        let (times, asked) = mpsc::sync_channel::<HostTime>(1);
        let ((finish, done), (hand_over, ends)) = (mpsc::sync_channel(1), mpsc::channel());
        let thread = thread::Builder::new().name("sound".to_owned()).spawn(move || {
            let device = FakeDevice::new(FakeSpec::default());
            let (mixer, playback_clock, mut supervisor) =
                sockeye_audio::connect(bank, device.clone());
            let _ = hand_over.send((mixer, playback_clock));
            let mut due = HostTime::default();
            for now in asked {
                let mut peak = 0.0;
                let mut listen = |samples: &[f32]| {
                    peak = samples.iter().fold(peak, |peak, sample| sample.abs().max(peak));
                };
                while due <= now {
                    device.play_until(due, &mut listen);
                    supervisor.update(due);
                    due.0 += Supervisor::<FakeDevice>::PERIOD;
                }
                device.play_until(now, &mut listen);
                let _ = finish.send(peak);
            }
        });
        let thread = Some(thread.context("cannot start the sound thread")?);
        let (mixer, playback_clock) = ends.recv().context("the sound thread stopped")?;
        Ok((mixer, playback_clock, Self { times: Some(times), done, thread }))
    }

    /// Returns the loudest sample that it played.
    pub(crate) fn play_until(&self, now: HostTime) -> Result<f32> {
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
