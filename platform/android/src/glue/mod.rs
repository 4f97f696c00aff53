//! The calls into Android.

use std::sync::Arc;
use std::time::Duration;

use android_activity::{AndroidApp, MainEvent, PollEvent};
use anyhow::Result;
use ndk::native_window::NativeWindow;
use raw_window_handle::{
    DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, WindowHandle,
};
use sockeye::sound::SoundThread;
use sockeye::{Engine, HostClock, Output};
use sockeye_draw::Extent;
use sockeye_game::Setup;
use sockeye_renderer::Renderer;
use sockeye_stages::{Direction, Leg, Map};

#[cfg(not(feature = "oboe"))]
use sockeye::sound::AAudio as Speaker;
#[cfg(feature = "oboe")]
use sockeye::sound::Oboe as Speaker;

struct Window(NativeWindow);

impl HasWindowHandle for Window {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        self.0.window_handle()
    }
}

impl HasDisplayHandle for Window {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Ok(DisplayHandle::android())
    }
}

// SAFETY: android-activity declares this name with this signature, and nothing else defines it.
#[unsafe(no_mangle)]
fn android_main(app: AndroidApp) {
    android_logger::init_once(android_logger::Config::default().with_tag("sockeye"));
    sockeye_profile::start();
    if let Err(error) = play(&app) {
        log::error!("{error:#}");
    }
}

fn play(app: &AndroidApp) -> Result<()> {
    let map = Map::built_in();
    let first = Leg::new(map.stages()[0].clone(), Direction::Up);
    let setup = Setup::new(map, first);
    let (config, clock) = (Engine::renderer_config(&setup), HostClock::start());
    let mut engine = Engine::new(setup, None)?;
    let _sound = SoundThread::start(Speaker(clock), clock, &mut engine)?;
    let mut is_destroyed = false;
    while !is_destroyed {
        app.poll_events(Some(Duration::from_millis(1)), |event| match event {
            PollEvent::Main(MainEvent::TerminateWindow { .. }) => engine.renderer = None,
            PollEvent::Main(MainEvent::Destroy) => is_destroyed = true,
            _ => {}
        });
        let Some(window) = app.native_window() else { continue };
        let extent = Extent { width: window.width() as u32, height: window.height() as u32 };
        if engine.renderer.is_none() {
            engine.renderer = Some(Renderer::for_window(config, Arc::new(Window(window)), extent)?);
        }
        engine.step(clock.now(), extent, &[], Output::Picture)?;
    }
    Ok(())
}
