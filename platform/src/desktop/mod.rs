//! The desktop host. This thread only takes the window's events; it never waits on the GPU, so
//! input is stamped when it happens, however long a frame takes.

#[cfg(windows)]
mod any_thread;
mod console;
mod frame_log;
mod frame_thread;
mod identity;
mod input;
mod keys;
mod pads;
#[cfg(target_os = "linux")]
mod xcb;

use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use sockeye::mailbox::{self, Sender};
use sockeye_draw::Extent;
use sockeye_input::{Input, Monitor};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::keyboard::{Key, NamedKey};
use winit::window::{Fullscreen, Window, WindowAttributes, WindowId};

pub use self::console::Console;
pub use self::frame_thread::{Launch, Rehearsal};
use self::input::Translator;

const USUAL_SIZE: LogicalSize<u32> = LogicalSize::new(1280, 720);

/// A present has no timeout, and can block for as long as a Wayland window is hidden.
const LAST_FRAME_PATIENCE: Duration = Duration::from_secs(5);

/// What the frame thread asks of this one.
#[derive(Clone, Copy, Debug)]
enum Request {
    FullScreen(bool),
    /// It is past its last frame, and is saving for as long as the disk takes.
    Patience,
    /// It has ended.
    Exit,
}

/// Plays until the window is closed, or the game ends.
pub fn play(launch: Launch, size: Option<Extent>) -> Result<()> {
    let event_loop = EventLoop::with_user_event().build().map_err(|error| {
        log::info!("{error}");
        anyhow!(
            "cannot open a window: there is no display, or its libraries are missing. Start the \
             game from a desktop, where DISPLAY or WAYLAND_DISPLAY is set. With no display, \
             `sockeye-tools shot` and `sockeye-tools strip` save pictures"
        )
    })?;
    let size = size
        .map_or(Size::from(USUAL_SIZE), |size| PhysicalSize::new(size.width, size.height).into());
    let attributes = identity::window()
        .with_inner_size(size)
        .with_fullscreen(fullscreen(launch.setup.full_screen));
    let mut host =
        Host { waiting: Some((launch, attributes, event_loop.create_proxy())), playing: None };
    let pumped = event_loop.run_app(&mut host).context("the window system failed");
    let played = host.playing.map_or(Ok(()), |playing| playing?.finish());
    pumped.and(played)
}

struct Host {
    waiting: Option<(Launch, WindowAttributes, EventLoopProxy<Request>)>,
    playing: Option<Result<Playing>>,
}

struct Playing {
    window: Arc<Window>,
    mail: Sender,
    translator: Translator,
    frames: JoinHandle<Result<()>>,
    pads: JoinHandle<()>,
    /// From when the player asks to leave, how long the last frame is waited for.
    deadline: Option<Instant>,
    is_past_frames: bool,
}

/// Wakes the event loop when the frame thread ends, even by a panic.
struct Farewell(EventLoopProxy<Request>);

impl Drop for Farewell {
    fn drop(&mut self) {
        // It fails only if the event loop has ended already.
        let _ = self.0.send_event(Request::Exit);
    }
}

impl Playing {
    fn start(launch: Launch, window: Window, proxy: EventLoopProxy<Request>) -> Result<Self> {
        let window = Arc::new(window);
        let ([mail, pad_mail], inbox) = mailbox::open();
        mail.resize(extent(window.inner_size()));
        describe_screen(&window, &mail);
        let pads =
            std::thread::Builder::new().name("pads".to_owned()).spawn(|| pads::run(pad_mail));
        let pads = pads.context("cannot start the gamepads' thread")?;
        let surface = window.clone();
        #[cfg(target_os = "linux")]
        let surface = Arc::new(xcb::ThroughXcb(surface));
        #[cfg(windows)]
        let surface = Arc::new(any_thread::ForAnyThread(surface));
        let frames = std::thread::Builder::new().name("frame".to_owned()).spawn(move || {
            let farewell = Farewell(proxy);
            frame_thread::run(launch, surface, inbox, |request| _ = farewell.0.send_event(request))
        });
        let frames = frames.context("cannot start the frame thread")?;
        let (translator, deadline, is_past_frames) = Default::default();
        Ok(Self { window, mail, translator, frames, pads, deadline, is_past_frames })
    }

    fn finish(self) -> Result<()> {
        let is_stuck = self.is_stuck();
        self.mail.close();
        // A panic there has been printed, and has cost the game only its pads.
        let _ = self.pads.join();
        ensure!(!is_stuck, "the graphics driver stopped answering");
        self.frames.join().map_err(|_| anyhow!("the game stopped on a bug"))?
    }

    fn is_stuck(&self) -> bool {
        !self.is_past_frames && self.deadline.is_some_and(|deadline| deadline <= Instant::now())
    }

    /// Answers a key that is for the window, and returns whether it was.
    fn obey(&mut self, key: &KeyEvent) -> bool {
        match key.logical_key.as_ref() {
            Key::Named(NamedKey::F11) => {
                let windowed = self.window.fullscreen().is_none();
                self.window.set_fullscreen(fullscreen(windowed));
                self.mail.send(Input::FullScreen(windowed));
            }
            Key::Named(NamedKey::F10) => self.mail.close(),
            _ => return false,
        }
        true
    }
}

impl ApplicationHandler<Request> for Host {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some((launch, attributes, proxy)) = self.waiting.take() else { return };
        let window = event_loop.create_window(attributes).context("cannot open a window");
        let playing = window.and_then(|window| Playing::start(launch, window, proxy));
        if self.playing.insert(playing).is_err() {
            event_loop.exit();
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, request: Request) {
        let Some(Ok(playing)) = &mut self.playing else { return event_loop.exit() };
        match request {
            Request::FullScreen(full) => playing.window.set_fullscreen(fullscreen(full)),
            Request::Patience => playing.is_past_frames = true,
            Request::Exit => {
                playing.is_past_frames = true;
                event_loop.exit();
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(Ok(playing)) = &mut self.playing else { return };
        event_loop.set_control_flow(ControlFlow::Wait);
        if playing.is_stuck() {
            event_loop.exit();
        } else if playing.mail.is_closed() && !playing.is_past_frames {
            let deadline = playing.deadline.get_or_insert(Instant::now() + LAST_FRAME_PATIENCE);
            event_loop.set_control_flow(ControlFlow::WaitUntil(*deadline));
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(Ok(playing)) = &mut self.playing else { return };
        match event {
            // The loop keeps pumping until the frame thread has let go of the window.
            WindowEvent::CloseRequested | WindowEvent::Destroyed => playing.mail.close(),
            WindowEvent::Resized(size) => {
                playing.mail.resize(extent(size));
                describe_screen(&playing.window, &playing.mail);
            }
            WindowEvent::Moved(_) | WindowEvent::ScaleFactorChanged { .. } => {
                describe_screen(&playing.window, &playing.mail);
            }
            WindowEvent::KeyboardInput { event: ref key, is_synthetic: false, .. }
                if key.state.is_pressed() && !key.repeat && playing.obey(key) => {}
            event => {
                // Wayland tells of no move, and of no screen until the window is first shown.
                if event == WindowEvent::Focused(true) {
                    describe_screen(&playing.window, &playing.mail);
                }
                for input in playing.translator.read(&event, playing.window.scale_factor()) {
                    playing.mail.send(input);
                }
            }
        }
    }
}

fn describe_screen(window: &Window, mail: &Sender) {
    let millihertz = window.current_monitor().and_then(|screen| screen.refresh_rate_millihertz());
    let hz = millihertz.map(|millihertz| millihertz as f32 / 1e3);
    mail.describe_screen(Monitor::desktop(window.scale_factor() as f32), hz);
}

fn fullscreen(full: bool) -> Option<Fullscreen> {
    full.then_some(Fullscreen::Borderless(None))
}

fn extent(PhysicalSize { width, height }: PhysicalSize<u32>) -> Extent {
    Extent { width, height }
}
