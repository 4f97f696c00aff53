#!/usr/bin/env python3
"""Makes the tests' two files, with oggenc from vorbis-tools."""

import math
import pathlib
import struct
import subprocess

RATE = 44100


def chirp(seconds, hz):
    """A rising tone that is struck four times a second, so that it needs both sizes of block."""
    return 0.3 * math.exp(-24 * (seconds % 0.25)) * math.sin(math.tau * hz * seconds * (1 + seconds / 8))


for name, seconds, pitches in [("mono", 0.4, [440]), ("stereo", 8, [300, 700])]:
    samples = [round(32767 * chirp(at / RATE, hz)) for at in range(round(seconds * RATE)) for hz in pitches]
    path = pathlib.Path(__file__).with_name(f"{name}.ogg")
    flags = ["--quiet", "--serial=1", "--raw", f"--raw-chan={len(pitches)}", "--quality=0"]
    subprocess.run(["oggenc", *flags, "--output", path, "-"], input=struct.pack(f"<{len(samples)}h", *samples), check=True)
