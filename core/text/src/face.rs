/// A typeface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// Libre Baskerville Bold.
    Heading,
    /// Jost Medium.
    Body,
    /// Jost Bold.
    Strong,
}

/// A [`Face`]'s file, parsed.
pub struct Font {
    pub(crate) face: ttf_parser::Face<'static>,
    /// Jost is drawn with overlapping strokes, and Libre Baskerville is not.
    pub(crate) may_overlap: bool,
}

impl Face {
    pub(crate) const ALL: [Self; 3] = [Self::Heading, Self::Body, Self::Strong];

    /// Parses its file, which is built in.
    pub fn font(self) -> Font {
        let file: &[u8] = match self {
            Self::Heading => include_bytes!("../fonts/LibreBaskerville_700Bold.ttf"),
            Self::Body => include_bytes!("../fonts/Jost_500Medium.ttf"),
            Self::Strong => include_bytes!("../fonts/Jost_700Bold.ttf"),
        };
        let face = ttf_parser::Face::parse(file, 0).expect("the embedded fonts are TrueType");
        Font { face, may_overlap: self != Self::Heading }
    }
}
