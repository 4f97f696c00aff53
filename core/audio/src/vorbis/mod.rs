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

use std::sync::Arc;

use self::codec::{Codec, Format, State};
use self::ogg::Packets;
use crate::BAKED_HZ;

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
    #[error("it is at {0} Hz, not {BAKED_HZ}")]
    Rate(u32),
}

/// All of a file at [`BAKED_HZ`], channel by channel. For tools and tests: a tune is 28 MiB.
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
        if format.rate_hz != BAKED_HZ {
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
            position: 0,
            frames,
        })
    }
}

/// Reads a file round and round.
pub(crate) struct Reader<'file> {
    codec: Arc<Codec>,
    first: Packets<'file>,
    packets: Packets<'file>,
    state: State,
    /// How many of the last packet's samples have been read.
    used: usize,
    position: u64,
    frames: u64,
}

impl Reader<'_> {
    /// The length that the file claims.
    pub(crate) fn frames(&self) -> u64 {
        self.frames
    }

    /// Goes to exactly `frame`, counted round the loop.
    pub(crate) fn seek(&mut self, frame: i64) -> Result<(), DecodeError> {
        self.position = frame.rem_euclid(self.frames as i64) as u64;
        let (mut ahead, mut to_skip) = (self.first, self.position as usize);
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

    /// Fills `channels`, which are of one length.
    pub(crate) fn read(&mut self, channels: &mut [impl AsMut<[f32]>]) -> Result<(), DecodeError> {
        let (mut done, wanted) = (0, channels.first_mut().map_or(0, |first| first.as_mut().len()));
        while done < wanted {
            if self.position == self.frames {
                self.seek(0)?;
            }
            let ready = self.state.samples[0].len().saturating_sub(self.used);
            if ready == 0 {
                self.decode_packet()?;
                continue;
            }
            let count =
                ((wanted - done).min(ready) as u64).min(self.frames - self.position) as usize;
            for (to, from) in
                channels.iter_mut().zip(&self.state.samples[..self.codec.format.channels])
            {
                to.as_mut()[done..][..count].copy_from_slice(&from[self.used..][..count]);
            }
            done += count;
            self.used += count;
            self.position += count as u64;
        }
        Ok(())
    }

    /// Reads a newly opened file once through.
    pub(crate) fn read_all(mut self) -> Result<Vec<Vec<f32>>, DecodeError> {
        // The length that the file claims is not trusted until its last frame has been found.
        self.seek(self.frames.min(i64::MAX as u64) as i64 - 1)?;
        self.seek(0)?;
        let channels = self.codec.format.channels;
        let mut all = vec![vec![0.0; self.frames as usize]; channels];
        self.read(&mut all)?;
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
    use crate::{Ambience, Effect, Stem, Tune};

    fn by_lewton(file: &[u8]) -> Vec<Vec<f32>> {
        let mut reader =
            lewton::inside_ogg::OggStreamReader::new(std::io::Cursor::new(file)).unwrap();
        let mut all = vec![Vec::new(); reader.ident_hdr.audio_channels.into()];
        while let Some(packet) = reader.read_dec_packet_generic::<Vec<Vec<f32>>>().unwrap() {
            all.iter_mut().zip(packet).for_each(|(channel, more)| channel.extend(more));
        }
        all
    }

    #[test]
    fn every_built_in_file_decodes_as_another_decoder_has_it() {
        let stems = Tune::ALL.into_iter().flat_map(|tune| Stem::ALL.map(|stem| tune.ogg(stem)));
        let files =
            stems.chain(Effect::ALL.map(Effect::ogg)).chain(Ambience::ALL.map(Ambience::ogg));
        for (number, file) in files.enumerate() {
            let (ours, theirs) = (decode(file).unwrap(), by_lewton(file));
            assert_eq!(ours.len(), theirs.len());
            for (ours, theirs) in ours.iter().zip(&theirs) {
                // It does not trim a file that has only one page of sound.
                assert!((ours.len()..ours.len() + 2048).contains(&theirs.len()), "{number}");
                let worst = ours.iter().zip(theirs).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
                assert!(worst < 2e-5, "file {number} is {worst} out");
            }
        }
    }

    #[test]
    fn no_damaged_byte_makes_it_panic() {
        let (file, mut refused) = (Effect::Tick.ogg(), 0);
        for at in (0..file.len()).filter(|at| at % 3 == 0 || file.len() - at < 900) {
            let mut damaged = file.to_vec();
            damaged[at] ^= [0xff, 0x01, 0x10, 0x84][at % 4];
            refused += usize::from(decode(&damaged).is_err());
        }
        assert!(refused > 100);
    }

    #[test]
    fn a_seek_lands_on_the_very_sample_and_reads_on_round_the_loop() {
        let file = Ambience::Brook.ogg();
        let whole = decode(file).unwrap().remove(0);
        assert_eq!(whole.len(), 8 * BAKED_HZ as usize);
        let mut reader = Codecs::default().open(file).unwrap();
        for frame in [0, 1, 127, 128, 100_003, -1, -700, 1_000_000] {
            let mut read = [[0.0; 3000]];
            reader.seek(frame).unwrap();
            reader.read(&mut read).unwrap();
            let from = frame.rem_euclid(whole.len() as i64) as usize;
            assert!(read[0].iter().eq(whole.iter().cycle().skip(from).take(3000)), "{frame}");
        }
    }

    #[test]
    fn what_is_cut_short_or_not_ogg_is_an_error() {
        let file = Effect::Splash.ogg();
        for bad in [&file[..0], &file[..30], &file[..file.len() - 1], &file[1..], b"RIFF"] {
            assert!(matches!(decode(bad), Err(DecodeError::Container)));
        }
        let mut endless = file.to_vec();
        let last_page = file.windows(4).rposition(|bytes| bytes == b"OggS").unwrap();
        endless[last_page + 12] = 0x7f;
        assert!(matches!(decode(&endless), Err(DecodeError::Container)));
    }
}
