//! Three built-in typefaces, as outlines and as an atlas of signed distances.
//!
//! `sockeye-ui` sets its text with these. Use them directly to cut letters into a mesh, or to set
//! text in your own way.
//!
//! ```
//! use sockeye_text::{Face, Glyphs, Outline};
//!
//! let (glyphs, atlas) = Glyphs::build();
//! let width_em: f32 = "Hello".chars().map(|letter| glyphs.get(Face::Body, letter).advance).sum();
//! assert!(width_em > 2.0 && !atlas.is_empty());
//!
//! let letter = Outline::of(&Face::Strong.font(), 'L', 0.01);
//! assert_eq!(letter.edges.len(), 6);
//! ```

#![forbid(unsafe_code)]

mod atlas;
mod distance;
mod face;
mod outline;

pub use atlas::{Glyph, Glyphs};
pub use face::{Face, Font};
pub use outline::Outline;
