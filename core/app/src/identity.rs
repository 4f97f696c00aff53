/// What the system and the player know an app by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Identity {
    /// In the window's title, in messages, and as the name of the data folder.
    pub name: &'static str,
    /// A reversed domain, such as `org.example.hills`. A Linux desktop finds the app's menu entry by it.
    pub id: &'static str,
    /// For `--version` and the crash log. It is usually `env!("CARGO_PKG_VERSION")`.
    pub version: &'static str,
    /// The window's icon: a PNG file with 8-bit RGBA pixels.
    pub icon: Option<&'static [u8]>,
}

impl Identity {
    /// One with no icon.
    pub const fn new(name: &'static str, id: &'static str, version: &'static str) -> Self {
        Self { name, id, version, icon: None }
    }

    /// The same, with `png` as its [icon](Self::icon).
    pub const fn with_icon(self, png: &'static [u8]) -> Self {
        Self { icon: Some(png), ..self }
    }

    /// The name as a program has it, in lower case and with hyphens for spaces. It tags the log.
    pub fn program(&self) -> String {
        self.name.to_lowercase().replace(' ', "-")
    }
}
