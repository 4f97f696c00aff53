//! Older GNOME lacks Wayland's way of keeping the screen awake, and has a program for it.

use std::process::{Child, Command, Stdio};

/// The screen stays awake until this is dropped.
pub struct Inhibitor(Option<Child>);

impl Inhibitor {
    /// On another desktop it does nothing.
    pub fn start(app_id: &str) -> Self {
        // It lasts as long as `cat`, which ends when its pipe closes: so even if the game is killed.
        let child = Command::new("gnome-session-inhibit")
            .args(["--app-id", app_id, "--reason", "Playing", "--inhibit", "idle", "cat"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        Self(child.inspect_err(|error| log::info!("cannot keep the screen awake: {error}")).ok())
    }
}

impl Drop for Inhibitor {
    fn drop(&mut self) {
        if let Some(mut child) = self.0.take() {
            // Waiting closes the pipe, and can take longer than the window's thread may.
            let _ = std::thread::Builder::new().spawn(move || child.wait());
        }
    }
}
