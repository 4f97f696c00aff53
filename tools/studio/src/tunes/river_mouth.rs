//! River Mouth, in F major: liquid funk, with ninth chords stepping down and a flute above them.

use crate::music::Section::{Breakdown, Build, Drop, Intro};
use crate::music::{Bass, Break, DrumKit, Score, Voice};

/// The score.
pub const SCORE: Score = Score {
    name: "river-mouth",
    step: 3,
    sharps: -1,
    form: &[(Intro, 8), (Build, 8), (Drop, 16), (Breakdown, 4), (Build, 4), (Drop, 8)],
    kit: DrumKit { kick_hz: 58.0, snare_hz: 220.0, rattle_hz: 4000.0, ring_s: 0.052, room: 0.2, grit: 1.7 },
    swing: 0.16,
    groove: Break {
        kick: " X.........X..... | X......x..X..... | X.x.......X.....",
        snare: "....X..o.o..X..o | .o..X....o.oX... | ....X..o.o..X.o.",
        hat: "  xoxoxoxoxoxoxoX. | xoxoxoX.xoxoxoxo | xoxoxoxoxoxoxoX.",
    },
    fills: Break {
        kick: " X.......x.X..... | X..x....X.x.....",
        snare: "....X.oo.o..Xo.x | .o..X.ox.o.xXoxx",
        hat: "  xoxoxoxoxoX.x... | xoxoxoxox...x...",
    },
    second_break: Break {
        kick: " ................",
        snare: "..o...ox..o...xo | ..o..o.x.o...o.x",
        hat: "  oxXooxXooxXooxXo",
    },
    ride: "X...x.xoX...x.xo",
    bongos: "...o..x...o...xx | ...o..x..o.o..x.",
    chords: ["A3 C4 D4 F4", "G3 C4 E4 A4", "F3 B3 D4 A4", "A3 C4 E4 G4"],
    pad_hz: 2200.0,
    bass: (
        Bass::Funk,
        "B1:6 B1:1 -:1 F2:2 B1:4 C2:2 | D2:3 F2:3 D2:2 ~B1:6 -:2 |
         A1:6 A1:1 -:1 E2:2 A1:4 C2:2 | E2:3 G2:3 E2:2 ~A1:6 -:2 |
         G1:6 G1:1 -:1 D2:2 G1:4 B1:2 | D2:3 F2:3 D2:2 C2:4 G1:4 |
         F1:6 F1:1 -:1 C2:2 F2:4 C2:2 | F1:3 F2:3 C2:2 G1:4 ~A1:4",
    ),
    keys: (Voice::Tines, "*:6 *:2 -:2 *:6 | -:2 *:1 -:3 *:4 4:2 6:2 7:2"),
    lead: Voice::Flute,
    quiet_lead: Voice::Glass,
    hook: [
        "-:2 D5:2 F5:2 A5:4 G5:2 F5:2 G5:2 | ~A5:6 C6:2 A5:6 -:2 | -:2 C5:2 E5:2 G5:4 E5:2 D5:2 E5:2 | ~G5:6 A5:2 E5:6 -:2 |
         -:2 B4:2 D5:2 F5:4 G5:2 A5:4 | G5:3 F5:3 D5:2 F5:4 G5:4 | ~A5:6 G5:2 E5:2 C5:6 | C5:8 -:8",
        "C6:3 D6:3 C6:2 A5:4 F5:2 G5:2 | ~A5:10 -:2 G5:2 A5:2 | C6:3 D6:3 C6:2 G5:4 E5:2 G5:2 | ~A5:10 -:2 G5:2 A5:2 |
         B5:3 A5:3 G5:2 F5:4 D5:4 | F5:2 G5:2 A5:2 G5:4 F5:2 D5:2 C5:2 | A5:6 G5:4 ~F5:6 | F5:8 -:8",
    ],
    echo: 0.3,
    hall_s: 2.4,
};
