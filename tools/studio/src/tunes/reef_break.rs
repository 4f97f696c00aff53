//! Reef Break, in G minor: a chopped jungle break under a dub bass, an organ skank and a melodica.

use crate::music::Section::{Breakdown, Build, Drop, Intro};
use crate::music::{Bass, Break, DrumKit, Score, Voice};

/// The score.
pub const SCORE: Score = Score {
    name: "reef-break",
    step: 2,
    sharps: -2,
    form: &[(Intro, 4), (Build, 4), (Drop, 16), (Breakdown, 8), (Drop, 16)],
    kit: DrumKit { kick_hz: 62.0, snare_hz: 261.6, rattle_hz: 3000.0, ring_s: 0.06, room: 0.35, grit: 2.2 },
    swing: 0.12,
    groove: Break {
        kick: " X.x.......Xx.... | X.x.......X..... | X.x...x...X.....",
        snare: "....X..x.o..X..o | .o..X..x.o..X.xo | ....X..o.x.oX.ox",
        hat: "  x.x.x.x.X.x.x.x. | x.x.x.x.x.X.x.x. | x.x.x.x.X.x.x.x.",
    },
    fills: Break {
        kick: " X.xx......X..... | X.....x.X.....x.",
        snare: ".o..X..x.ox.X.rr | ..xoX.ox.xrrXx.x",
        hat: "  x.x.x.x.X.x.x... | x.x.x.x.x...x...",
    },
    second_break: Break {
        kick: " ......x.......x.",
        snare: ".o.x..o..x.o..xo | ..ox.o.o..xo.r.x",
        hat: "  xoxoxoXoxoxoxoXo",
    },
    ride: "X.x.X.x.X.x.X.xo",
    bongos: "..oo..x....o.x.. | ..o..ox...oo.x.x",
    chords: ["B3 D4 G4", "C4 E4 G4", "B3 E4 G4", "A3 D4 F4"],
    pad_hz: 1300.0,
    bass: (
        Bass::Dub,
        "G1:3 G1:3 -:2 B1:2 D2:2 -:2 F2:2 | G2:3 D2:3 B1:2 G1:6 -:2 |
         C2:3 C2:3 -:2 E2:2 G2:2 -:2 E2:2 | C2:3 B1:3 G1:2 ~C2:6 -:2 |
         E2:3 E2:3 -:2 B1:2 G1:2 -:2 B1:2 | E2:3 D2:3 B1:2 G1:6 -:2 |
         D2:3 D2:3 -:2 A1:2 F1:2 -:2 A1:2 | D2:3 C2:3 B1:2 A1:4 ~F1:4",
    ),
    keys: (Voice::Organ, "-:4 *:1 -:7 *:1 -:3 | -:4 *:1 -:1 *:1 -:5 *:1 -:3"),
    lead: Voice::Melodica,
    quiet_lead: Voice::Tines,
    hook: [
        "D5:3 D5:3 F5:2 G5:6 -:2 | F5:2 D5:2 C5:2 ~D5:6 -:4 | C5:3 C5:3 E5:2 G5:6 -:2 | F5:2 E5:2 D5:2 C5:6 -:4 |
         B4:3 B4:3 E5:2 G5:4 B5:4 | G5:6 F5:2 E5:4 -:4 | F5:3 D5:3 C5:2 A4:4 C5:2 ~D5:2 | D5:8 -:8",
        "G5:3 G5:3 B5:2 G5:2 F5:2 D5:4 | -:4 F5:2 ~G5:6 -:4 | G5:3 G5:3 C6:2 B5:2 G5:2 E5:4 | -:4 F5:2 ~G5:6 -:4 |
         B5:3 G5:3 E5:2 G5:3 E5:3 B4:2 | E5:6 F5:2 G5:4 -:4 | A5:3 F5:3 D5:2 C5:3 A4:3 F4:2 | ~G4:8 -:8",
    ],
    echo: 0.5,
    hall_s: 1.8,
};
