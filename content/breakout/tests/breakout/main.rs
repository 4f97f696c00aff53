//! The Breakout's rules, in small levels made for the purpose and in the built-in one.

mod abuse;
mod land;
mod level;
mod resizing;
mod rig;
mod water;
