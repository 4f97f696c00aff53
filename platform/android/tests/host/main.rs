//! The host, on a phone that is made up.

mod app;
mod failures;
mod hidden;
mod input;
mod lifecycle;
mod playing;
mod support;
