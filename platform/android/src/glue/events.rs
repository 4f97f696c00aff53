//! android-activity's events as the host's.

use std::sync::Arc;

use android_activity::input::{InputEvent, KeyAction, MotionEvent};
use android_activity::{AndroidApp, MainEvent};
use ndk::native_window::NativeWindow;
use raw_window_handle::{
    DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, WindowHandle,
};

use crate::Event;
use crate::input::{Keystroke, Motion, MotionHead, Raw};

/// It holds a counted reference, so the handle stays valid even once Android has let go.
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

pub(super) fn lifecycle(event: &MainEvent, app: &AndroidApp) -> Option<Event> {
    Some(match event {
        MainEvent::Start => Event::Start,
        MainEvent::Resume { .. } => Event::Resume,
        MainEvent::Pause => Event::Pause,
        MainEvent::Stop => Event::Stop,
        MainEvent::GainedFocus => Event::GainedFocus,
        MainEvent::LostFocus => Event::LostFocus,
        MainEvent::InitWindow { .. } => Event::WindowMade(Arc::new(Window(app.native_window()?))),
        MainEvent::TerminateWindow { .. } => Event::WindowGone,
        MainEvent::WindowResized { .. }
        | MainEvent::RedrawNeeded { .. }
        | MainEvent::ContentRectChanged { .. }
        | MainEvent::ConfigChanged { .. } => Event::Reshaped,
        MainEvent::SaveState { .. } => Event::SaveState,
        MainEvent::Destroy => Event::Destroy,
        _ => return None,
    })
}

pub(super) fn input<'a>(event: &'a InputEvent) -> Option<Raw<'a>> {
    match event {
        InputEvent::MotionEvent(motion) => Some(Raw::Motion(motion)),
        InputEvent::KeyEvent(key) => Some(Raw::Key(Keystroke {
            device: key.device_id(),
            source: key.source().into(),
            code: key.key_code().into(),
            down: key.action() == KeyAction::Down,
            repeat: key.repeat_count() > 0,
            stamp_ns: key.event_time(),
        })),
        _ => None,
    }
}

impl Motion for MotionEvent<'_> {
    fn head(&self) -> MotionHead {
        MotionHead {
            device: self.device_id(),
            source: self.source().into(),
            action: self.action().into(),
            acting: self.pointer_index(),
            flags: self.flags().0,
            pointers: self.pointer_count(),
            samples: self.pointers().next().map_or(0, |pointer| pointer.history().len() + 1),
        }
    }

    fn pointer_id(&self, index: usize) -> i32 {
        self.pointer_at_index(index).pointer_id()
    }

    fn stamp_ns(&self, sample: usize) -> i64 {
        let pointer = self.pointer_at_index(0);
        pointer.history().nth(sample).map_or(self.event_time(), |past| past.event_time())
    }

    fn axis(&self, axis: u32, index: usize, sample: usize) -> f32 {
        let pointer = self.pointer_at_index(index);
        match pointer.history().nth(sample) {
            Some(past) => past.axis_value(axis.into()),
            None => pointer.axis_value(axis.into()),
        }
    }
}
