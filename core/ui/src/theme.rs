use sockeye_draw::Rgba;

/// The colours of the controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// Panels, and the text on a control.
    pub ink: Rgba,
    /// Controls, and the text on a panel.
    pub paper: Rgba,
    /// The control that is in focus, and small headings.
    pub highlight: Rgba,
    /// A slider's knob.
    pub accent: Rgba,
    /// A control that cannot be used: just off the ink, and opaque.
    pub trace: Rgba,
    /// Shadows, and what dims the scene behind a sheet.
    pub shade: Rgba,
}

impl Default for Theme {
    /// White on charcoal.
    fn default() -> Self {
        Self {
            ink: Rgba::hex(0x22262e),
            paper: Rgba::hex(0xf4f4f0),
            highlight: Rgba::hex(0xffd24a),
            accent: Rgba::hex(0x3d8bfd),
            trace: Rgba::hex(0x3a404c),
            shade: Rgba([10, 12, 16, 225]),
        }
    }
}
