use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use sockeye_app::{App, FrameCost, Startup};
use sockeye_draw::{Extent, Feedback, Outcome, Timings};
use sockeye_renderer::{Config, Error, HostSetup, Renderer, Window};
use sockeye_time::HostTime;

use crate::cache_file::CacheFile;
use crate::mailbox::Inbox;
use crate::pacer::Pacer;
use crate::pointer_scale::PointerScale;
use crate::{Engine, HostClock, Interrupt, Output, StartGuard};

/// With nothing to draw on there is no display to keep the pace.
const HIDDEN_PACE: Duration = Duration::from_millis(30);
/// A start is over this many frames after the last pipeline was first drawn with.
const FIRST_FRAMES: u32 = 30;

/// A frame that has been run.
#[derive(Clone, Copy, Debug)]
pub struct FrameReport {
    /// When it began.
    pub now: HostTime,
    /// The size of its picture.
    pub extent: Extent,
    /// The renderer's answer.
    pub feedback: Feedback,
    /// How long it took, waits and all.
    pub took: Duration,
}

/// What a frame thread does on any host: takes its mail, runs a frame, governs and keeps the pace.
pub struct FrameLoop<A: App> {
    /// The app and its renderer.
    pub engine: Engine<A>,
    inbox: Inbox,
    validate: bool,
    host: HostSetup,
    guard: StartGuard,
    pacer: Pacer,
    last_drawn: Option<Instant>,
    is_hidden: bool,
    /// Whether the last frame was only uploads, for a first picture that is still loading.
    is_uploading: bool,
    drawn: u32,
}

impl<A: App> FrameLoop<A> {
    /// Starts the app, with no renderer yet. `validate` is as in [`Config`].
    pub fn new(
        options: A::Options,
        mut startup: Startup,
        validate: bool,
        inbox: Inbox,
        mut guard: StartGuard,
    ) -> Result<Self> {
        startup.after_crash = guard.crashes() > 0;
        let folder = startup.machine.data_folder.as_deref();
        let cache = folder.and_then(|folder| CacheFile::in_folder(folder, startup.after_crash));
        let host = HostSetup { gpu: None, cache_store: cache.map(|file| Arc::new(file) as _) };
        // No driver has had a part in it yet.
        let engine = Engine::new(options, startup).inspect_err(|_| guard.pass())?;
        let (pacer, last_drawn, is_hidden, is_uploading, drawn) = Default::default();
        Ok(Self {
            engine,
            inbox,
            validate,
            host,
            guard,
            pacer,
            last_drawn,
            is_hidden,
            is_uploading,
            drawn,
        })
    }

    /// Chooses the graphics card, as [`HostSetup::gpu`] does, before the renderer is started.
    pub fn choose_gpu(&mut self, gpu: Option<String>) {
        self.host.gpu = gpu;
    }

    /// Draws on `window` from now on. The first call starts the renderer.
    pub fn show_on(&mut self, window: Arc<dyn Window>) -> Result<()> {
        let (extent, _) = self.inbox.state.take_extent();
        if let Some(renderer) = &mut self.engine.renderer {
            return Ok(renderer.resume(window, extent)?);
        }
        self.start_renderer(Some(window), extent)
    }

    /// Starts the renderer as for a window, but on an image: to test or to time a host's start.
    pub fn show_on_image(&mut self) -> Result<()> {
        let (extent, _) = self.inbox.state.take_extent();
        self.start_renderer(None, extent)
    }

    fn start_renderer(&mut self, window: Option<Arc<dyn Window>>, extent: Extent) -> Result<()> {
        let config = Config { validate: self.validate, ..self.engine.renderer_config() };
        let started = Renderer::for_host(config, self.host.clone(), window, extent);
        // Of all that it can refuse for, only this might go better at a lower quality.
        if started.as_ref().is_err_and(|error| !matches!(error, Error::OutOfMemory)) {
            self.guard.pass();
        }
        let renderer = started?;
        log::info!("drawing with {}, {}", renderer.device_name(), renderer.driver_name());
        self.engine.draw_with(renderer);
        Ok(())
    }

    /// Says that frames have stopped in good order, for now or for good.
    pub fn halt(&mut self) {
        self.last_drawn = None;
        self.guard.pass();
    }

    /// Ends in good order, with the saves finished. It fails if validation found an error, tearing
    /// down included, which is where a leaked object shows.
    pub fn finish(mut self) -> Result<()> {
        self.halt();
        let validation = self.engine.renderer.as_ref().map(Renderer::validation);
        drop(self);
        let errors = validation.map_or(0, |validation| validation.errors());
        ensure!(errors == 0, "Vulkan validation found {errors} errors");
        Ok(())
    }

    /// Runs a frame on the input that has come.
    pub fn run(&mut self, output: Output) -> Result<FrameReport> {
        let began = Instant::now();
        let (window, is_resized) = self.inbox.state.take_extent();
        let extent = self.engine.renderer.as_mut().map_or(window, |renderer| {
            if is_resized {
                renderer.resize(window);
            }
            renderer.picture_extent()
        });
        let pointer_scale = PointerScale::new(window, extent);
        self.engine.monitor = pointer_scale.monitor(self.inbox.state.monitor());
        let (inputs, now) = self.inbox.take();
        inputs.iter_mut().for_each(|timed| pointer_scale.move_pointer(&mut timed.input));
        let feedback = self.engine.step(now, extent, inputs, output)?;
        let took = began.elapsed();

        let state = &self.inbox.state;
        self.engine.app.requests().pulse.into_iter().for_each(|pulse| state.rumble(pulse));
        self.is_hidden = feedback.outcome == Outcome::Hidden;
        self.is_uploading = feedback.is_warming_up
            && feedback.outcome == Outcome::Skipped
            && feedback.accepted.transfers > 0;
        // The time that a driver takes to compile says nothing of how fast it draws.
        self.last_drawn.take_if(|_| self.is_hidden || feedback.is_warming_up);
        if feedback.outcome == Outcome::Drawn && !feedback.is_warming_up {
            if let Some(last) = self.last_drawn.replace(began) {
                let Timings { waited, gpu } = feedback.timings;
                let cost =
                    FrameCost { interval: began - last, work: took.saturating_sub(waited), gpu };
                self.engine.govern(cost, state.heat(), state.screen_hz());
            }
            self.drawn = self.drawn.saturating_add(1);
            if self.drawn == FIRST_FRAMES {
                self.guard.pass();
            }
        }
        Ok(FrameReport { now, extent, feedback, took })
    }

    /// How long to wait, as a frame ends, before the next.
    pub fn rest(&mut self) -> Duration {
        if self.is_hidden {
            return HIDDEN_PACE;
        }
        if self.is_uploading {
            return Duration::ZERO;
        }
        self.pacer.rest(self.clock().now(), self.engine.frame_cap(), self.inbox.state.screen_hz())
    }

    /// The clock that input, frames and sound are stamped by.
    pub fn clock(&self) -> HostClock {
        self.inbox.state.clock
    }

    /// Whether the host or the system has asked it to end.
    pub fn is_closed(&self) -> bool {
        self.inbox.state.closed.load(Relaxed) || Interrupt::has_come()
    }
}

impl<A: App> Drop for FrameLoop<A> {
    /// Adds to a crash log what is needed to get there again. The app is then dropped, and so saves.
    fn drop(&mut self) {
        let Some(log) = self.guard.crash_log().filter(|log| log.has_news()) else { return };
        let Engine { app, renderer, .. } = &self.engine;
        let graphics = renderer.as_ref().map(|it| (it.device_name(), it.driver_name()));
        // The panic itself is what matters, and failing to write that has been reported.
        let _ = log.add(format_args!("{}\nGraphics: {graphics:?}", app.crash_notes()));
    }
}
