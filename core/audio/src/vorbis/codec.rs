//! A stream's headers, and the decoding of one packet by them.

use std::mem;

use super::bits::{Bits, width};
use super::codebook::Codebook;
use super::floor::Floor;
use super::residue::Residue;
use super::transform::{Row, Transform};

/// What the first header says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Format {
    pub(super) channels: usize,
    pub(super) rate_hz: u32,
    /// In the spectrum of a short block, and of a long one.
    lines: [usize; 2],
}

impl Format {
    pub(super) fn read(packet: &[u8]) -> Option<Self> {
        let bits = &mut Bits::new(packet.strip_prefix(b"\x01vorbis\0\0\0\0")?);
        let (channels, rate_hz) = (bits.read(8), bits.read(32) as u32);
        bits.skip(3 * 32);
        let lines = [(); 2].map(|()| (1 << bits.read(4)) / 2);
        let is_sound = (1..=2).contains(&channels) && [32, lines[0], lines[1], 4096].is_sorted();
        (is_sound && bits.flag()).then_some(Self { channels, rate_hz, lines })
    }
}

#[derive(Clone, Copy)]
struct Mapping {
    /// For coupled stereo, which channel has the magnitude. The other has the angle.
    magnitude: Option<usize>,
    floor: usize,
    residue: usize,
}

/// What the third header says.
pub(super) struct Codec {
    pub(super) format: Format,
    books: Vec<Codebook>,
    floors: Vec<Floor>,
    residues: Vec<Residue>,
    /// Each with whether its blocks are long.
    modes: Vec<(bool, Mapping)>,
    transforms: [Transform; 2],
}

/// What a stream carries from packet to packet, and room to work in.
#[derive(Default)]
pub(super) struct State {
    /// Each channel of the last packet's samples.
    pub(super) samples: [Vec<f32>; 2],
    last: [Vec<f32>; 2],
    spectra: [Vec<f32>; 2],
    interleaved: Vec<f32>,
    classes: Vec<u8>,
    rows: [Row; 2],
}

fn list<T>(bits: &mut Bits, width: usize, read: impl Fn(&mut Bits) -> Option<T>) -> Option<Vec<T>> {
    (0..=bits.read(width)).map(|_| read(bits)).collect()
}

impl Codec {
    pub(super) fn read(format: Format, packet: &[u8]) -> Option<Self> {
        let bits = &mut Bits::new(packet.strip_prefix(b"\x05vorbis")?);
        let books = list(bits, 8, Codebook::read)?;
        list(bits, 6, |bits| bits.index(16, 1))?;
        let floors = list(bits, 6, |bits| Floor::read(bits, books.len()))?;
        let residues = list(bits, 6, |bits| Residue::read(bits, &books))?;
        let mappings = list(bits, 6, |bits| {
            // Its type, and whether it has several submaps, which only surround sound needs.
            bits.index(16 + 1, 1)?;
            let mut magnitude = None;
            if bits.flag() {
                let (more_steps, first, second) = (bits.read(8), bits.read(1), bits.read(1));
                (format.channels == 2 && more_steps == 0 && first != second).then_some(())?;
                magnitude = Some(first);
            }
            bits.skip(2 + 8);
            let (floor, residue) = (bits.index(8, floors.len())?, bits.index(8, residues.len())?);
            Some(Mapping { magnitude, floor, residue })
        })?;
        let modes = list(bits, 6, |bits| {
            let (is_long, _) = (bits.flag(), bits.index(32, 1)?);
            Some((is_long, *mappings.get(bits.read(8))?))
        })?;
        let transforms = format.lines.map(Transform::new);
        bits.flag().then_some(Self { format, books, floors, residues, modes, transforms })
    }

    fn mode(&self, bits: &mut Bits) -> Option<(&Transform, Mapping)> {
        bits.index(1, 1)?;
        let &(is_long, mapping) = self.modes.get(bits.read(width(self.modes.len() - 1)))?;
        // The sizes of its neighbours, which are seen anyway.
        bits.skip(if is_long { 2 } else { 0 });
        Some((&self.transforms[usize::from(is_long)], mapping))
    }

    /// Two packets in a row have the sum of their reaches in samples between them.
    pub(super) fn reach(&self, packet: &[u8]) -> Option<usize> {
        Some(self.mode(&mut Bits::new(packet))?.0.lines / 2)
    }

    /// Leaves in `state` the samples between the last packet and this one.
    pub(super) fn decode(&self, packet: &[u8], state: &mut State) -> Option<()> {
        let bits = &mut Bits::new(packet);
        let (transform, mapping) = self.mode(bits)?;
        let (floor, channels) = (&self.floors[mapping.floor], self.format.channels);
        let outlines = [0, 1].map(|at| (at < channels).then(|| floor.decode(bits, &self.books))?);
        let heard = outlines.each_ref().map(Option::is_some);
        self.decode_detail(bits, mapping, transform.lines, heard, state);

        for (channel, outline) in outlines.iter().enumerate().take(channels) {
            let (spectrum, last) = (&mut state.spectra[channel], &mut state.last[channel]);
            match outline {
                Some(outline) => {
                    floor.apply(outline, spectrum);
                    transform.fold(spectrum, &mut state.rows);
                }
                None => spectrum.fill(0.0),
            }
            let samples = &mut state.samples[channel];
            if !last.is_empty() {
                samples.resize((last.len() + spectrum.len()) / 2, 0.0);
                let shorter =
                    if last.len() < spectrum.len() { &self.transforms[0] } else { transform };
                shorter.overlap(last, spectrum, samples);
            }
            mem::swap(last, spectrum);
        }
        Some(())
    }

    fn decode_detail(
        &self,
        bits: &mut Bits,
        mapping: Mapping,
        lines: usize,
        heard: [bool; 2],
        State { spectra, interleaved, classes, .. }: &mut State,
    ) {
        let (residue, is_stereo) = (&self.residues[mapping.residue], self.format.channels == 2);
        let zero = |vector: &mut Vec<f32>, length| {
            vector.clear();
            vector.resize(length, 0.0);
        };
        spectra[..self.format.channels].iter_mut().for_each(|spectrum| zero(spectrum, lines));
        let [left, right] = spectra;
        let mut decode =
            |vectors: &mut [&mut [f32]]| residue.decode(bits, &self.books, vectors, classes);
        match heard {
            [false, false] => return,
            _ if is_stereo && residue.is_interleaved => {
                zero(interleaved, 2 * lines);
                decode(&mut [interleaved]);
                for ((left, right), pair) in
                    left.iter_mut().zip(&mut *right).zip(interleaved.as_chunks().0)
                {
                    [*left, *right] = *pair;
                }
            }
            [true, false] if mapping.magnitude.is_none() => _ = decode(&mut [left]),
            [false, true] if mapping.magnitude.is_none() => _ = decode(&mut [right]),
            _ => _ = decode(&mut [left, right]),
        }
        match mapping.magnitude {
            Some(0) => uncouple(left, right),
            Some(_) => uncouple(right, left),
            None => {}
        }
    }
}

fn uncouple(magnitudes: &mut [f32], angles: &mut [f32]) {
    for (magnitude, angle) in magnitudes.iter_mut().zip(angles) {
        let turn = if *magnitude > 0.0 { *angle } else { -*angle };
        let (down, up) = if *angle > 0.0 { (turn, 0.0) } else { (0.0, turn) };
        (*magnitude, *angle) = (*magnitude + up, *magnitude - down);
    }
}
