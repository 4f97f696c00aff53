//! The thread that runs the game and the renderer, as the host orders.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::{Duration, Instant};

use anyhow::Result;
use sockeye::mailbox::Inbox;
use sockeye::sound::SoundThread;
use sockeye::{FrameLoop, Output};
use sockeye_audio::Backend;
use sockeye_game::Phase;
use sockeye_renderer::{Renderer, Window};

use crate::audio_focus::Loudness;
use crate::showing::Showing;
use crate::{Graphics, Launch};

const SOUND_PATIENCE: Duration = Duration::from_millis(500);
const SAVE_PATIENCE: Duration = Duration::from_millis(1500);
/// With no frames, how soon a save that failed is tried again.
const SAVE_RETRY: Duration = Duration::from_secs(2);

/// They are carried out in turn, between frames.
pub(crate) enum Order {
    Window(Option<Arc<dyn Window>>),
    Draw(bool),
    Sound(Loudness),
    Output(&'static str),
    /// Takes in the input that has come, which may pause the game, and gets ready to be killed.
    Save,
    /// Answers, to show that those before it are done.
    Confirm(Sender<()>),
}

/// What the game wants of the phone.
pub(crate) enum News {
    KeepAwake(bool),
    Share(String),
    /// For the log, which the frame thread should not wait for.
    Showing(Showing),
}

/// The frame thread's ties to the host.
pub(crate) struct Ties {
    pub(crate) orders: Receiver<Order>,
    pub(crate) news: SyncSender<News>,
    pub(crate) wake: Box<dyn Fn() + Send>,
}

impl Drop for Ties {
    /// So that the host hears of this thread's end, even by a panic.
    fn drop(&mut self) {
        (self.wake)();
    }
}

struct Player<'a, B> {
    // Dropped first, so that the device is closed while the saves are finished.
    sound: Option<SoundThread>,
    /// Until it is first wanted.
    speaker: Option<B>,
    frames: FrameLoop,
    ties: &'a Ties,
    graphics: Graphics,
    /// Before the first window there is no renderer to take a frame's uploads.
    has_begun: bool,
    draws: bool,
    is_saved: bool,
    keeps_awake: bool,
    showing: Option<Showing>,
}

/// Plays until the player leaves, or the host stops giving orders.
pub(crate) fn run<B>(launch: Launch, speaker: B, inbox: Inbox, ties: &Ties) -> Result<()>
where
    B: Backend + Send + 'static,
{
    sockeye_profile::name_thread("frame");
    let Launch { setup, guard, graphics } = launch;
    let mut player = Player {
        sound: None,
        speaker: Some(speaker),
        frames: FrameLoop::new(setup, graphics == Graphics::Validated, inbox, guard)?,
        ties,
        graphics,
        has_begun: false,
        draws: false,
        is_saved: true,
        keeps_awake: false,
        showing: None,
    };
    player.play()?;
    drop(player.sound);
    player.frames.finish()
}

impl<B: Backend + Send + 'static> Player<'_, B> {
    fn play(&mut self) -> Result<()> {
        let mut due = Instant::now();
        while !self.frames.engine.game.requests().quit {
            let wait = match (self.draws, self.is_saved) {
                (true, _) => due.saturating_duration_since(Instant::now()),
                (false, false) => SAVE_RETRY,
                (false, true) => Duration::MAX,
            };
            match self.ties.orders.recv_timeout(wait) {
                Ok(order) => self.obey(order)?,
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) if self.draws => {
                    self.frame(Output::Picture)?;
                    due = Instant::now() + self.frames.rest();
                }
                Err(RecvTimeoutError::Timeout) => self.save(),
            }
        }
        // The last input may have changed a setting.
        self.frame(Output::UploadsOnly)
    }

    fn obey(&mut self, order: Order) -> Result<()> {
        match order {
            Order::Window(Some(window)) => {
                if self.graphics != Graphics::None {
                    self.frames.show_on(window)?;
                }
                self.has_begun = true;
            }
            Order::Window(None) => {
                self.frames.engine.renderer.iter_mut().for_each(Renderer::suspend)
            }
            Order::Draw(draws) => self.draws = draws,
            Order::Sound(Loudness::Silent) => {
                if self.sound.as_ref().is_some_and(|sound| !sound.suspend(SOUND_PATIENCE)) {
                    log::warn!("the sound device is slow to close");
                }
            }
            Order::Sound(loudness) => {
                if let Some(speaker) = self.speaker.take() {
                    let clock = self.frames.clock();
                    self.sound = Some(SoundThread::start(speaker, clock, &mut self.frames.engine)?);
                }
                if let Some(sound) = &self.sound {
                    sound.duck(loudness == Loudness::Ducked);
                    sound.resume();
                }
            }
            Order::Output(name) => self.frames.engine.game.name_output(name),
            Order::Save => {
                self.frames.halt();
                self.frame(Output::UploadsOnly)?;
                self.save();
            }
            // The host may have stopped waiting.
            Order::Confirm(answer) => _ = answer.send(()),
        }
        Ok(())
    }

    fn save(&mut self) {
        self.is_saved = self.frames.engine.game.save_now(SAVE_PATIENCE);
    }

    fn frame(&mut self, output: Output) -> Result<()> {
        if !self.has_begun {
            return Ok(());
        }
        self.frames.run(output)?;
        let game = &self.frames.engine.game;
        let (requests, status) = (game.requests(), game.status());
        let tell = |news| self.ties.news.try_send(news).is_ok();
        let mut has_news = requests.pulse.is_some();
        // A pad, a film or the test can go minutes with no touch. A menu may be left to go dark.
        let is_lively = status.phase != Phase::Menu && !status.paused;
        if status.phase != Phase::Loading
            && is_lively != self.keeps_awake
            && tell(News::KeepAwake(is_lively))
        {
            (self.keeps_awake, has_news) = (is_lively, true);
        }
        let showing = Showing::of(game);
        if self.showing != Some(showing) && tell(News::Showing(showing)) {
            (self.showing, has_news) = (Some(showing), true);
        }
        has_news |= requests.share_report && tell(News::Share(game.test_report()));
        if has_news {
            (self.ties.wake)();
        }
        Ok(())
    }
}
