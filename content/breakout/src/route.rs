//! The way through the built-in level.

use sockeye_stages::fish_farm::Size::{self, Large, Medium, Small};

/// A place is across and along the room of the last water.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    /// Waits for its health.
    Rest,
    Be(Size),
    /// Goes through a place at speed.
    Pass(f32, f32),
    /// Comes to rest there.
    Stop(f32, f32),
    /// Jumps, and steers for a place until it comes down.
    Leap(f32, f32),
    /// The same, shrinking at the top of the jump.
    Dart(f32, f32),
    /// Waits for a moment of the machines' round: its length, and how far into it, in seconds.
    Await(f32, f32),
}

use Step::{Await, Be, Dart, Leap, Pass, Rest, Stop};

/// From each water to the next.
#[rustfmt::skip]
pub(crate) const ROUTE: &[&[Step]] = &[
    // Holding Tanks
    &[Be(Medium), Pass(0.0, 6.0), Leap(0.2, 8.0)],
    &[Be(Medium), Pass(0.2, 9.9), Leap(0.1, 11.6), Pass(0.0, 13.4), Pass(0.0, 15.3), Leap(0.0, 16.9)],
    &[Rest, Be(Large), Pass(0.0, 17.2), Leap(0.0, 19.5), Pass(0.3, 21.2), Leap(0.4, 23.0), Stop(0.5, 23.3), Leap(0.5, 24.4)],
    // Feed Store
    &[Rest, Be(Large), Leap(0.4, 9.3), Pass(0.3, 10.9), Leap(0.0, 12.4), Leap(0.0, 14.0)],
    &[Rest, Be(Medium), Pass(0.0, 14.4), Leap(0.0, 16.2), Pass(0.0, 20.6), Pass(0.0, 22.9), Pass(0.0, 23.8)],
    // Grading Line
    &[Rest, Be(Medium), Await(3.0, 0.55), Leap(0.0, 10.2), Pass(0.0, 16.7)],
    &[Rest, Be(Medium), Leap(0.0, 17.9), Stop(0.0, 17.9), Await(1.0, 0.0), Pass(0.0, 20.4), Leap(0.0, 22.0)],
    &[
        Rest, Be(Medium), Pass(0.0, 22.4), Leap(0.0, 24.4), Be(Small), Pass(0.0, 25.9), Pass(0.0, 27.9),
        Pass(1.4, 27.9), Pass(1.4, 30.3), Pass(-1.4, 30.3), Pass(-1.4, 32.7), Stop(-1.35, 32.75), Leap(-1.3, 33.4),
    ],
    // Drain Crawl
    &[
        Rest, Be(Small), Leap(-1.1, 10.9), Pass(-0.9, 12.0), Pass(0.0, 12.7), Stop(0.7, 12.8), Stop(0.7, 13.6),
        Await(3.0, 2.8), Pass(0.7, 16.85), Leap(0.6, 17.8),
    ],
    &[Rest, Be(Medium), Pass(0.0, 18.3), Leap(0.0, 20.3), Pass(0.0, 23.3), Pass(0.0, 25.6), Leap(0.0, 26.9)],
    // Cold Store
    &[Rest, Be(Medium), Await(6.0, 5.3), Leap(0.0, 9.3), Stop(0.2, 9.6), Await(6.0, 3.0), Leap(0.7, 10.7)],
    &[Rest, Be(Large), Leap(0.0, 12.2), Leap(0.0, 15.3), Pass(0.0, 16.3), Leap(0.0, 19.0)],
    &[Rest, Be(Medium), Pass(0.0, 19.4), Leap(0.0, 20.9), Stop(0.0, 21.3), Leap(0.0, 22.3)],
    // Staff Kitchen
    &[Rest, Be(Medium), Leap(0.0, 3.6), Pass(0.0, 4.8), Leap(0.0, 6.4)],
    &[Rest, Be(Medium), Leap(-0.5, 7.9)],
    &[Rest, Be(Large), Leap(0.55, 9.1)],
    &[Rest, Be(Large), Leap(-0.3, 10.4)],
    &[Rest, Be(Large), Leap(0.0, 12.0)],
    &[Rest, Be(Large), Leap(0.0, 13.6), Stop(0.0, 14.1), Dart(0.0, 15.6), Be(Small), Pass(0.0, 16.5)],
    // The Outfall
    &[Rest, Be(Medium), Pass(1.0, 4.4), Leap(1.3, 6.0)],
    &[Be(Medium), Pass(1.3, 8.4), Pass(-1.3, 9.7), Pass(-1.2, 12.3), Leap(-0.6, 14.5)],
    &[Be(Large), Pass(0.0, 18.0), Leap(0.0, 22.0)],
];
