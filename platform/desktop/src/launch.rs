//! What a program asks of the host.

use std::path::PathBuf;

use anyhow::Result;
use sockeye_app::{App, Identity};
use sockeye_draw::Extent;
use sockeye_runtime::{Engine, FrameReport, program};

/// An app, and how it is to be run.
pub struct Launch<A: App> {
    /// What the app starts with.
    pub options: A::Options,
    /// What the host does.
    pub host: HostOptions,
    /// What is shown each frame.
    pub observer: Option<Box<dyn Observer<A>>>,
    /// A sentence to add to the message that there is no display.
    pub no_display_advice: Option<&'static str>,
}

impl<A: App> Launch<A> {
    /// One with no observer.
    pub fn new(options: A::Options, host: HostOptions) -> Self {
        Self { options, host, observer: None, no_display_advice: None }
    }
}

/// The host's flags. A program with more can take these in with `#[command(flatten)]`.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct HostOptions {
    /// The window's size in pixels
    #[arg(long, value_parser = program::parse_size, value_name = "WxH")]
    pub size: Option<Extent>,
    /// Whether the window opens on the full screen. From the first frame on, the app's requests decide.
    #[arg(skip)]
    pub full_screen: bool,
    /// Open no sound device
    #[arg(long)]
    pub mute: bool,
    /// Where saves are kept, if not in your system's folder for application data
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Exit after this many frames
    #[arg(long, value_name = "N")]
    pub frames: Option<u64>,
    /// The graphics card to draw with, by its number or part of its name; a wrong one lists them [default: the first that works]
    #[arg(long, value_name = "N|NAME")]
    pub gpu: Option<String>,
    /// Run Vulkan validation; any error makes the exit non-zero
    #[arg(long)]
    pub validate: bool,
    /// Fail after the last frame, to try out the answer
    #[arg(long = "rehearse", hide = true)]
    pub inject: Option<InjectedFault>,
}

impl HostOptions {
    /// Where the files of the app with this `identity` are kept. There may be no home to keep them in.
    pub fn data_folder(&self, identity: Identity) -> Option<PathBuf> {
        let usual =
            || Some(directories::ProjectDirs::from("", "", identity.name)?.data_dir().into());
        self.data_dir.clone().or_else(usual)
    }
}

/// What can be made to happen after the last frame.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum InjectedFault {
    /// A panic.
    Crash,
    /// A driver that never returns.
    Hang,
}

/// Sees every frame, as a frame log does.
pub trait Observer<A>: Send {
    /// Gets ready. By now the data folder is locked and there is a display, so a start that is
    /// refused has touched no file of the observer's.
    fn start(&mut self) -> Result<()> {
        Ok(())
    }

    /// Takes in frame number `frame`, on the frame thread.
    fn observe(&mut self, frame: u64, engine: &Engine<A>, report: FrameReport);

    /// Finishes its work, once the app has ended in good order.
    fn finish(&mut self) -> Result<()> {
        Ok(())
    }
}
