//! A made-up phone that any app can be run on. A game's own tests include this module too.

#![allow(dead_code, reason = "each program that includes it uses a part")]

pub mod events;
pub mod fake;
pub mod orders;
pub mod rig;
pub mod traps;
