//! Ogg Vorbis, decoded a packet at a time. Decoding allocates, so it is never done in the callback.
//!
//! The decoder is this crate's own because lewton, which the tests compare it with, takes more
//! instructions than all of the sound is allowed. It reads what libvorbis writes for one or two
//! channels, and refuses the rest of the format.

mod bits;
mod codebook;
mod codec;
mod floor;
mod ogg;
mod residue;
mod transform;

use std::ops::Range;
use std::sync::Arc;

use self::codec::{Codec, Format, State};
use self::ogg::Packets;
use crate::{SAMPLE_RATE_HZ, TUNE_CHANNELS};

/// Why a file cannot be decoded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// Its pages are missing or cut short.
    #[error("it is not a whole Ogg file")]
    Container,
    /// Its headers are not Vorbis.
    #[error("its headers are damaged, or are not those of ordinary mono or stereo Vorbis")]
    Header,
    /// A packet is not.
    #[error("its sound is damaged")]
    Packet,
    /// It has this sample rate.
    #[error("it is at {0} Hz, not {SAMPLE_RATE_HZ}")]
    Rate(u32),
    /// It is empty, or ends before its loop starts.
    #[error("it is empty, or ends before its loop starts")]
    TooShort,
    /// It is a stem for which its tune has no room.
    #[error("its tune's stems have over {TUNE_CHANNELS} channels")]
    TooManyChannels,
}

/// All of a file at [`SAMPLE_RATE_HZ`], channel by channel. For tools and tests: a minute is 10 MiB a channel.
pub fn decode(file: &[u8]) -> Result<Vec<Vec<f32>>, DecodeError> {
    Codecs::default().open(file)?.read_all()
}

/// The setup headers seen so far. Unpacking them costs more than decoding an effect, and files that
/// were encoded alike have the same.
#[derive(Default)]
pub(crate) struct Codecs(Vec<(Vec<u8>, Arc<Codec>)>);

impl Codecs {
    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn open<'file>(&mut self, file: &'file [u8]) -> Result<Reader<'file>, DecodeError> {
        let mut packets = Packets::new(file);
        let frames = packets.frames().filter(|&frames| frames > 0).ok_or(DecodeError::Container)?;
        let [Some(ident), Some(_comments), Some(setup)] = [(); 3].map(|()| packets.next()) else {
            return Err(DecodeError::Container);
        };
        let format = Format::read(&ident).ok_or(DecodeError::Header)?;
        if format.rate_hz != SAMPLE_RATE_HZ {
            return Err(DecodeError::Rate(format.rate_hz));
        }
        let known =
            self.0.iter().position(|(packet, codec)| codec.format == format && *packet == *setup);
        if known.is_none() {
            let codec = Codec::read(format, &setup).ok_or(DecodeError::Header)?;
            self.0.push((setup.into(), Arc::new(codec)));
        }
        Ok(Reader {
            codec: self.0[known.unwrap_or(self.0.len() - 1)].1.clone(),
            first: packets,
            packets,
            state: State::default(),
            used: 0,
            frames,
        })
    }
}

/// Reads one file.
pub(crate) struct Reader<'file> {
    codec: Arc<Codec>,
    first: Packets<'file>,
    packets: Packets<'file>,
    state: State,
    /// How many of the last packet's samples have been read.
    used: usize,
    frames: u64,
}

impl Reader<'_> {
    /// The length that the file claims.
    pub(crate) fn frames(&self) -> u64 {
        self.frames
    }

    pub(crate) fn channels(&self) -> usize {
        self.codec.format.channels
    }

    /// Goes to exactly `frame`.
    pub(crate) fn seek(&mut self, frame: u64) -> Result<(), DecodeError> {
        let (mut ahead, mut to_skip) = (self.first, frame as usize);
        let mut step = || {
            let (before, packet) = (ahead, ahead.next().ok_or(DecodeError::Container)?);
            Ok((before, self.codec.reach(&packet).ok_or(DecodeError::Packet)?))
        };
        let mut earlier = step()?;
        loop {
            let later = step()?;
            let Some(left) = to_skip.checked_sub(earlier.1 + later.1) else { break };
            (to_skip, earlier) = (left, later);
        }
        // Samples lie between two packets, and need both.
        self.packets = earlier.0;
        self.decode_packet()?;
        self.decode_packet()?;
        self.used = to_skip;
        Ok(())
    }

    /// Fills `range` of each of `channels`. The file must have that much left.
    pub(crate) fn read(
        &mut self,
        channels: &mut [impl AsMut<[f32]>],
        range: Range<usize>,
    ) -> Result<(), DecodeError> {
        let Range { start: mut done, end: wanted } = range;
        while done < wanted {
            let ready = self.state.samples[0].len().saturating_sub(self.used);
            if ready == 0 {
                self.decode_packet()?;
                continue;
            }
            let count = (wanted - done).min(ready);
            for (to, from) in
                channels.iter_mut().zip(&self.state.samples[..self.codec.format.channels])
            {
                to.as_mut()[done..][..count].copy_from_slice(&from[self.used..][..count]);
            }
            done += count;
            self.used += count;
        }
        Ok(())
    }

    /// Reads a newly opened file once through.
    pub(crate) fn read_all(mut self) -> Result<Vec<Vec<f32>>, DecodeError> {
        // The length that the file claims is not trusted until its last frame has been found.
        self.seek(self.frames - 1)?;
        self.seek(0)?;
        let channels = self.codec.format.channels;
        let mut all = vec![vec![0.0; self.frames as usize]; channels];
        self.read(&mut all, 0..self.frames as usize)?;
        Ok(all)
    }

    fn decode_packet(&mut self) -> Result<(), DecodeError> {
        let packet = self.packets.next().ok_or(DecodeError::Container)?;
        self.codec.decode(&packet, &mut self.state).ok_or(DecodeError::Packet)?;
        self.used = 0;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MONO: &[u8] = include_bytes!("../../tests/clips/mono.ogg");
    const STEREO: &[u8] = include_bytes!("../../tests/clips/stereo.ogg");

    #[test]
    fn no_damaged_byte_makes_it_panic() {
        let (file, mut refused) = (MONO, 0);
        for at in (0..file.len()).filter(|at| at % 3 == 0 || file.len() - at < 900) {
            let mut damaged = file.to_vec();
            damaged[at] ^= [0xff, 0x01, 0x10, 0x84][at % 4];
            refused += usize::from(decode(&damaged).is_err());
        }
        assert!(refused > 100);
    }

    #[test]
    fn a_seek_lands_on_the_very_sample() {
        for file in [MONO, STEREO] {
            let whole = decode(file).unwrap().remove(0);
            let mut reader = Codecs::default().open(file).unwrap();
            let edges = [0, 1, 127, 128, whole.len() - 700, whole.len() - 1];
            for frame in edges.into_iter().chain((0..whole.len()).step_by(997).rev()) {
                let (mut read, count) = ([[0.0; 3000]], (whole.len() - frame).min(3000));
                reader.seek(frame as u64).unwrap();
                reader.read(&mut read, 0..count).unwrap();
                assert!(read[0][..count] == whole[frame..][..count], "{frame}");
            }
        }
    }

    #[test]
    fn what_is_cut_short_or_not_ogg_is_an_error() {
        let file = MONO;
        for bad in [&file[..0], &file[..30], &file[..file.len() - 1], &file[1..], b"RIFF"] {
            assert!(matches!(decode(bad), Err(DecodeError::Container)));
        }
        let mut endless = file.to_vec();
        let last_page = file.windows(4).rposition(|bytes| bytes == b"OggS").unwrap();
        endless[last_page + 12] = 0x7f;
        assert!(matches!(decode(&endless), Err(DecodeError::Container)));
    }
}
