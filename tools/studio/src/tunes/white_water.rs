//! White Water, in E Phrygian: a hard, dry break and a growling bass that leans on the flat second.

use crate::music::Section::{Breakdown, Build, Drop, Intro};
use crate::music::{Bass, Break, DrumKit, Score, Voice};

/// The score.
pub const SCORE: Score = Score {
    name: "white-water",
    step: 5,
    sharps: 0,
    form: &[(Intro, 4), (Build, 4), (Drop, 24), (Breakdown, 4), (Build, 4), (Drop, 8)],
    kit: DrumKit {
        kick_hz: 60.0,
        snare_hz: 246.9,
        rattle_hz: 2300.0,
        ring_s: 0.05,
        room: 0.1,
        grit: 2.5,
    },
    swing: 0.0,
    groove: Break {
        kick: " X.....X...X..... | X.x.....X.X..... | X.....X...X..x..",
        snare: "....X....o..X..o | ....X..o....X.o. | .o..X....o..X...",
        hat: "  X.xoX.xoX.xoX.xo",
    },
    fills: Break {
        kick: " X..X..X.X.X..... | X.X...X.X.....X.",
        snare: "....X..o.o..XrXx | ....Xoxo.xrrXx.x",
        hat: "  X.xoX.xoX...x... | X...X...X...X...",
    },
    second_break: Break {
        kick: " ...x.......x....",
        snare: ".ox..o.x.ox..o.x | .o.x.ox..x.o.rxo",
        hat: "  xxXxxxXxxxXxxxXx",
    },
    ride: "x.X.x.X.x.X.x.X.",
    bongos: "...x..x......... | ...x..x....o.o..",
    chords: ["G3 B3 E4", "A3 C4 F4", "G3 B3 E4", "A3 D4 F4"],
    pad_hz: 1900.0,
    bass: (
        Bass::Growl,
        "E1:6 E2:2 -:2 E1:3 G1:3 | E1:4 -:2 ~E2:4 D2:2 B1:2 G1:2 |
         F1:6 F2:2 -:2 F1:3 A1:3 | F1:4 -:2 ~F2:4 E2:2 C2:2 F1:2 |
         E1:6 E2:2 -:2 E1:3 G1:3 | E1:3 E1:3 ~B1:4 G1:2 ~E2:4 |
         D2:6 D2:2 -:2 A1:3 D2:3 | D2:3 C2:3 A1:2 ~F2:4 ~F1:4",
    ),
    keys: (Voice::Pluck, "*:1 -:2 *:1 -:2 *:1 -:7 3:1 2:1 | -:2 *:1 -:5 5:1 -:1 4:1 3:1 -:2 *:2"),
    lead: Voice::Acid,
    quiet_lead: Voice::Glass,
    hook: [
        "E5:2 E5:1 B4:2 E5:1 G5:2 E5:2 ~F5:2 E5:2 D5:2 | E5:3 B4:3 ~E5:6 -:4 |
         F5:2 F5:1 C5:2 F5:1 A5:2 F5:2 ~G5:2 F5:2 E5:2 | F5:3 C5:3 ~F5:6 -:4 |
         E5:2 E5:1 B4:2 E5:1 G5:2 E5:2 ~B5:2 A5:2 G5:2 | E5:3 G5:3 ~B5:6 -:4 |
         A5:3 F5:3 D5:2 A5:3 F5:3 D5:2 | A5:2 G5:2 F5:2 D5:2 F5:4 ~E5:4",
        "B5:6 ~G5:2 E5:4 G5:2 A5:2 | ~B5:3 B5:3 B5:2 A5:2 G5:2 E5:4 |
         C6:6 ~A5:2 F5:4 A5:2 B5:2 | ~C6:3 C6:3 C6:2 B5:2 A5:2 F5:4 |
         B5:6 ~G5:2 E5:4 B4:4 | E5:1 G5:1 B5:2 E5:1 G5:1 B5:2 E5:1 G5:1 B5:2 C6:4 |
         ~D6:6 A5:6 F5:4 | D5:3 F5:3 D5:2 ~E5:4 -:4",
    ],
    echo: 0.22,
    hall_s: 1.4,
};
