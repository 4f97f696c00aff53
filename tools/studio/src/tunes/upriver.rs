//! Upriver, in B minor: an anthem, with a big snare, a running arpeggio and a wall of saws.

use crate::music::Section::{Breakdown, Build, Drop, Intro};
use crate::music::{Bass, Break, DrumKit, Score, Voice};

/// The score.
pub const SCORE: Score = Score {
    name: "upriver",
    step: 4,
    sharps: 2,
    form: &[(Intro, 4), (Build, 4), (Drop, 16), (Breakdown, 4), (Build, 4), (Drop, 16)],
    kit: DrumKit { kick_hz: 55.0, snare_hz: 185.0, rattle_hz: 2600.0, ring_s: 0.09, room: 0.22, grit: 1.6 },
    swing: 0.0,
    groove: Break {
        kick: " X.........X..... | X.........X..... | X.........X...x.",
        snare: "....X.......X... | ....X..o.o..X... | ....X.......X..o",
        hat: "  x.X.x.X.x.X.x.X.",
    },
    fills: Break {
        kick: " X.......X.X..... | X..x..x.X.......",
        snare: "....X..o....X.xx | ....X...xoxxXrXx",
        hat: "  x.X.x.X.x.X.x... | x.X.x.X.x...x...",
    },
    second_break: Break {
        kick: " ..x.............",
        snare: "....x..x.o..x..o | .o..x..o.x..x.ox",
        hat: "  xoxoxoxoxoxoxoxo",
    },
    ride: "X...X...X...X...",
    bongos: "................ | ..........o.x.x.",
    chords: ["F3 B3 D4 F4", "G3 B3 D4 G4", "F3 A3 D4 F4", "E3 A3 C4 E4"],
    pad_hz: 3000.0,
    bass: (
        Bass::Hoover,
        "B1:6 B1:4 B1:6 | B1:6 B1:4 ~D2:3 A1:3 | G1:6 G1:4 G1:6 | G1:6 G1:4 ~B1:3 C2:3 |
         D2:6 D2:4 D2:6 | D2:6 D2:4 ~F2:3 D2:3 | A1:6 A1:4 A1:6 | A1:6 ~A2:4 E2:3 C2:3",
    ),
    keys: (
        Voice::Pluck,
        "1:1 2:1 3:1 5:1 3:1 2:1 6:2 1:1 2:1 3:1 5:1 3:1 2:1 5:2 |
         1:1 2:1 3:1 5:1 3:1 2:1 6:2 7:2 6:2 5:2 3:2",
    ),
    lead: Voice::Anthem,
    quiet_lead: Voice::Tines,
    hook: [
        "B4:3 F5:3 F5:4 E5:2 D5:2 E5:2 | F5:6 D5:4 B4:4 -:2 | B4:3 G5:3 G5:4 F5:2 E5:2 F5:2 | G5:6 D5:4 B4:4 -:2 |
         D5:3 A5:3 A5:4 G5:2 F5:2 G5:2 | A5:6 F5:4 D5:4 F5:2 | E5:6 C5:4 E5:4 F5:2 | E5:12 -:4",
        "B5:6 A5:4 F5:4 A5:2 | ~B5:6 C6:4 D6:6 | D6:6 B5:4 G5:4 A5:2 | ~B5:12 -:4 |
         A5:6 F5:4 D5:4 F5:2 | ~A5:6 B5:4 A5:6 | E5:3 F5:3 E5:4 C5:4 A4:2 | ~B4:12 -:4",
    ],
    echo: 0.28,
    hall_s: 2.6,
};
