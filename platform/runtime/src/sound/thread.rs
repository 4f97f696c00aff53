use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result};
use sockeye_app::App;
use sockeye_audio::{Backend, Supervisor};

use crate::{Engine, HostClock};

/// With the device closed there are only the game's messages to clear away.
const SUSPENDED_PERIOD: Duration = Duration::from_millis(500);

enum Order {
    /// The answer comes once the device is closed.
    Suspend(Sender<()>),
    Resume,
    Duck(bool),
}

/// The thread that decodes, and opens and closes the device. Dropping this ends it.
pub struct SoundThread(Option<(Sender<Order>, JoinHandle<()>)>);

impl SoundThread {
    /// Has `engine` play through `backend`. It does not wait for a device.
    pub fn start<A, B>(backend: B, clock: HostClock, engine: &mut Engine<A>) -> Result<Self>
    where
        A: App,
        B: Backend + Send + 'static,
    {
        let ((orders, received), (hand_over, ends)) = (mpsc::channel(), mpsc::channel());
        let thread = thread::Builder::new().name("sound".to_owned()).spawn(move || {
            sockeye_profile::name_thread("sound");
            // Made here, since some systems' streams cannot move between threads.
            let (mixer, playback_clock, mut supervisor) = sockeye_audio::connect(A::BANK, backend);
            let _ = hand_over.send((mixer, playback_clock));
            let mut period = Supervisor::<B>::PERIOD;
            loop {
                supervisor.update(clock.now());
                match received.recv_timeout(period) {
                    Ok(Order::Suspend(answer)) => {
                        supervisor.suspend(true);
                        period = SUSPENDED_PERIOD;
                        let _ = answer.send(());
                    }
                    Ok(Order::Resume) => {
                        supervisor.suspend(false);
                        period = Supervisor::<B>::PERIOD;
                    }
                    Ok(Order::Duck(ducked)) => supervisor.duck(ducked),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        let thread = thread.context("cannot start the sound thread")?;
        let (mixer, playback_clock) = ends.recv().context("the sound thread stopped")?;
        engine.connect_sound(mixer, playback_clock);
        Ok(Self(Some((orders, thread))))
    }

    /// Closes the device, as an app in the background must. It waits at most `timeout` for that,
    /// and returns whether it is done.
    pub fn suspend(&self, timeout: Duration) -> bool {
        let (answer, closed) = mpsc::channel();
        self.order(Order::Suspend(answer));
        closed.recv_timeout(timeout) != Err(RecvTimeoutError::Timeout)
    }

    /// Has the device opened again.
    pub fn resume(&self) {
        self.order(Order::Resume);
    }

    /// Turns the sound down under another app's, or up again.
    pub fn duck(&self, ducked: bool) {
        self.order(Order::Duck(ducked));
    }

    fn order(&self, order: Order) {
        // If the thread has panicked, its stream has gone with it.
        let _ = self.0.as_ref().map(|(orders, _)| orders.send(order));
    }
}

impl Drop for SoundThread {
    fn drop(&mut self) {
        if let Some((orders, thread)) = self.0.take() {
            drop(orders);
            // A panic there has been printed already, and the game went on without sound.
            let _ = thread.join();
        }
    }
}
