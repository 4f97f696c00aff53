//! Abyssal, in D minor: a sparse two-step, a slow Reese and a bell in a very large hall.

use crate::music::Section::{Breakdown, Build, Drop, Intro};
use crate::music::{Bass, Break, DrumKit, Score, Voice};

/// The salmon's theme and its answer, which return in the last tune.
pub const THEME: [&str; 2] = [
    "A4:6 D5:6 E5:4 | F5:10 E5:2 D5:4 | F5:6 A5:6 F5:4 | D5:12 -:4 |
     B4:6 D5:6 F5:4 | G5:6 F5:6 D5:4  | E5:10 D5:2 C5:4 | A4:12 -:4",
    "A4:6 D5:6 E5:4 | F5:6 G5:6 A5:4 | D6:6 C6:6 A5:4 | F5:12 -:4 |
     G5:6 A5:6 B5:4 | A5:6 F5:6 D5:4 | E5:6 G5:6 E5:4 | D5:12 -:4",
];

/// The score.
pub const SCORE: Score = Score {
    name: "abyssal",
    step: 1,
    sharps: -1,
    form: &[(Intro, 8), (Build, 8), (Drop, 16), (Breakdown, 8), (Drop, 8)],
    kit: DrumKit {
        kick_hz: 49.0,
        snare_hz: 174.6,
        rattle_hz: 1900.0,
        ring_s: 0.075,
        room: 0.3,
        grit: 1.5,
    },
    swing: 0.04,
    groove: Break {
        kick: " X.........X..... | X.........X..... | X.....x...X.....",
        snare: "....X.......X... | ....X..o....X..o | ....X....o..X...",
        hat: "  x.x.x.x.x.x.x.xo | x.x.x.x.xox.x.X. | x.x.x.x.x.x.x.xo",
    },
    fills: Break {
        kick: " X.........X..x.. | X.....x.X.......",
        snare: "....X..o.o..X.o. | ....X..o.ox.X.xr",
        hat: "  x.x.x.x.x.x.x.X. | x.x.x.x.x...x...",
    },
    second_break: Break {
        kick: " ................",
        snare: ".......x.o....o. | ..o....x.o...o.x",
        hat: "  ..X..o..o.X..o.o",
    },
    ride: "X.....x.X.....x.",
    bongos: "......x......... | ...........o..x.",
    chords: ["F3 A3 C4 E4", "F3 A3 D4 F4", "B3 D4 F4 A4", "G3 C4 E4 A4"],
    pad_hz: 1500.0,
    bass: (
        Bass::Reese,
        "D2:10 D2:6  | D2:6 -:2 ~F2:4 ~C2:4 | B1:10 B1:6 | B1:6 -:2 ~D2:4 ~A1:4 |
         G1:10 G1:6  | G1:6 -:2 ~B1:4 ~G1:4 | A1:10 A1:6 | A1:6 -:2 ~E2:4 ~C2:4",
    ),
    keys: (Voice::Tines, "0:3 2:3 3:4 1:6 | -:2 2:3 5:3 3:8"),
    lead: Voice::Glass,
    quiet_lead: Voice::Flute,
    hook: THEME,
    echo: 0.42,
    hall_s: 4.0,
};
