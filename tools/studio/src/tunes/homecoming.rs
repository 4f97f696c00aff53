//! Homecoming, in D major: the first tune's theme in daylight, over a rolling break.

use super::abyssal::THEME;
use crate::music::Section::{Breakdown, Build, Drop, Intro};
use crate::music::{Bass, Break, DrumKit, Score, Voice};

/// The score.
pub const SCORE: Score = Score {
    name: "homecoming",
    step: 6,
    sharps: 2,
    form: &[(Intro, 4), (Build, 4), (Drop, 16), (Breakdown, 8), (Drop, 16)],
    kit: DrumKit { kick_hz: 55.0, snare_hz: 196.0, rattle_hz: 3400.0, ring_s: 0.068, room: 0.26, grit: 1.9 },
    swing: 0.07,
    groove: Break {
        kick: " X.........X..... | X.x.....x.X..... | X.........Xx....",
        snare: "....X..o.o..X.o. | ....X..o....X..o | .o..X..o.o..X..o",
        hat: "  x.xoX.xox.xoX.xo",
    },
    fills: Break {
        kick: " X.....x...X..... | X.x.....X..x....",
        snare: "....X..o.x..X.ox | ....X.xo.xo.Xxrx",
        hat: "  x.xoX.xox.xoX... | x.xoX.x.x...x...",
    },
    second_break: Break {
        kick: " ......x.........",
        snare: "..o....x..o..o.x | .o.x...o.x....xo",
        hat: "  ooXoooXoooXoooXo",
    },
    ride: "X.x.X.xoX.x.X.xo",
    bongos: "...x..o....x..o. | ...x..o..o.x.oo.",
    chords: ["F3 A3 D4 E4", "F3 A3 B3 D4", "G3 B3 D4 F4", "A3 D4 E4 A4"],
    pad_hz: 2700.0,
    bass: (
        Bass::Reese,
        "D2:6 D2:4 A1:2 D2:4 | D2:3 D2:3 ~F2:4 E2:2 C2:4 | B1:6 B1:4 F1:2 B1:4 | B1:3 B1:3 ~D2:4 B1:2 A1:4 |
         G1:6 G1:4 D2:2 G1:4 | G1:3 G1:3 ~B1:4 D2:2 B1:4 | A1:6 A1:4 E2:2 A1:4 | A1:3 A1:3 ~E2:4 B1:2 A1:4",
    ),
    keys: (Voice::Pluck, "*:3 *:3 *:2 4:2 5:2 6:2 7:2 | *:3 *:3 *:2 7:2 6:2 5:2 6:2"),
    lead: Voice::Dawn,
    quiet_lead: Voice::Glass,
    hook: THEME,
    echo: 0.33,
    hall_s: 3.0,
};
