//! What the game and the device tell each other about the song.

use crate::SongTime;

/// An unbroken playing of the song. After any break the clock starts another where the game
/// stands, and the mixer goes back or on to that very sample.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playback {
    /// Counted from 1.
    pub number: u32,
    /// Where it starts.
    pub from: SongTime,
}

/// What is reaching the listener from a device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlaybackStatus {
    /// Music.
    Playing {
        /// The number of its playback.
        playback: u32,
        /// Its place in the song. This is short of the playback's start until that has come through.
        seconds: f64,
    },
    /// Nothing, since the mixer has let go of a playback and needs another.
    Stopped {
        /// Its number.
        playback: u32,
    },
    /// Nothing, since the device is starting or has stalled.
    Waiting,
    /// Nothing, since the device has just broken or been unplugged.
    Lost,
}
