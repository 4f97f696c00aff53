//! Ogg Vorbis, by symphonia. Decoding allocates, so it is never done in the callback.

use std::io::Cursor;
use std::ops::Range;

use symphonia::core::audio::{Audio, GenericAudioBufferRef};
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder, AudioDecoderOptions};
use symphonia::core::formats::{FormatReader, SeekMode, SeekTo};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::packet::Packet;
use symphonia::core::units::Timestamp;
use symphonia::default::codecs::VorbisDecoder;
use symphonia::default::formats::OggReader;

use crate::{SAMPLE_RATE_HZ, TUNE_CHANNELS};

/// The most frames that a packet can give.
const LONGEST_PACKET: i64 = 4096;
/// A reader that has had to take a decoder over decodes this much, to make that worth its cost.
const FRAMES_A_TAKEOVER: usize = 4096;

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
    let decoders = &mut Decoders::default();
    let mut reader = decoders.open(file)?;
    // The length that the file claims is not trusted until its last frame has been found.
    reader.seek(reader.frames - 1, decoders)?;
    reader.seek(0, decoders)?;
    let mut all = vec![vec![0.0; reader.frames as usize]; reader.channels()];
    reader.read(&mut all, 0..reader.frames as usize, decoders)?;
    Ok(all)
}

/// One decoder for each set of codebooks seen so far, which files that were encoded alike share.
///
/// A decoder takes megabytes, and building it costs as much as decoding a second of a file. All that
/// it remembers of a file is the last packet, so a [`Reader`] takes it over by decoding that again.
#[derive(Default)]
pub(crate) struct Decoders {
    all: Vec<SharedDecoder>,
    /// How many readers have been opened.
    readers: u64,
}

struct SharedDecoder {
    decoder: VorbisDecoder,
    /// The reader whose packet it decoded last.
    user: Option<u64>,
}

impl Decoders {
    pub(crate) fn count(&self) -> usize {
        self.all.len()
    }

    pub(crate) fn open<'file>(&mut self, file: &'file [u8]) -> Result<Reader<'file>, DecodeError> {
        let source = MediaSourceStream::new(Box::new(Cursor::new(file)), Default::default());
        let ogg = OggReader::try_new(source, Default::default()).or(Err(DecodeError::Container))?;
        let track = ogg.tracks().first().ok_or(DecodeError::Header)?;
        let params = track.codec_params.as_ref().and_then(|params| params.audio());
        let params = params.ok_or(DecodeError::Header)?;
        let channels = params.channels.as_ref().map_or(0, |channels| channels.count());
        match params.sample_rate {
            Some(SAMPLE_RATE_HZ) if channels == 1 || channels == 2 => {}
            Some(SAMPLE_RATE_HZ) | None => return Err(DecodeError::Header),
            Some(rate_hz) => return Err(DecodeError::Rate(rate_hz)),
        }
        let frames =
            track.num_frames.filter(|&frames| frames as i64 > 0).ok_or(DecodeError::Container)?;
        let (track, decoder) = (track.id, self.find_or_build(params)?);
        self.readers += 1;
        let (id, samples) = (self.readers, vec![Vec::new(); channels]);
        Ok(Reader { id, ogg, track, frames, decoder, last: None, samples, used: 0 })
    }

    fn find_or_build(&mut self, params: &AudioCodecParameters) -> Result<usize, DecodeError> {
        let fits =
            |known: &SharedDecoder| known.decoder.codec_params().extra_data == params.extra_data;
        if let Some(index) = self.all.iter().position(fits) {
            return Ok(index);
        }
        let decoder = VorbisDecoder::try_new(params, &AudioDecoderOptions::default());
        self.all.push(SharedDecoder { decoder: decoder.or(Err(DecodeError::Header))?, user: None });
        Ok(self.all.len() - 1)
    }
}

/// Reads one file, with the [`Decoders`] that opened it.
pub(crate) struct Reader<'file> {
    id: u64,
    ogg: OggReader<'file>,
    track: u32,
    frames: u64,
    /// Its index among the [`Decoders`].
    decoder: usize,
    /// The packet that the next overlaps. There is none at the start, or just after a seek.
    last: Option<Packet>,
    /// What has been decoded of each channel, and how much of that has been read.
    samples: Vec<Vec<f32>>,
    used: usize,
}

impl Reader<'_> {
    /// The length that the file claims.
    pub(crate) fn frames(&self) -> u64 {
        self.frames
    }

    pub(crate) fn channels(&self) -> usize {
        self.samples.len()
    }

    /// Goes to exactly `frame`.
    pub(crate) fn seek(&mut self, frame: u64, decoders: &mut Decoders) -> Result<(), DecodeError> {
        let frame = frame as i64;
        // Symphonia refuses a seek into the last packet.
        let target = frame.min(self.frames as i64 - LONGEST_PACKET);
        // The first packet after a seek gives no sound. Symphonia allows for that, but can still
        // land one packet late at the start of a page.
        for early in [0, LONGEST_PACKET] {
            let to = SeekTo::Timestamp {
                ts: Timestamp::new((target - early).max(0)),
                track_id: self.track,
            };
            self.ogg.seek(SeekMode::Accurate, to).or(Err(DecodeError::Container))?;
            self.last = None;
            let into = loop {
                let into = frame.saturating_sub(self.refill(decoders)?);
                if self.ready() > 0 && into < self.ready() as i64 {
                    break into;
                }
            };
            if let Ok(into) = usize::try_from(into) {
                self.used = into;
                return Ok(());
            }
        }
        Err(DecodeError::Container)
    }

    /// Fills `range` of each of `channels`. The file must have that much left.
    pub(crate) fn read(
        &mut self,
        channels: &mut [impl AsMut<[f32]>],
        mut range: Range<usize>,
        decoders: &mut Decoders,
    ) -> Result<(), DecodeError> {
        while !range.is_empty() {
            if self.ready() == 0 {
                self.refill(decoders)?;
            }
            let count = range.len().min(self.ready());
            for (to, from) in channels.iter_mut().zip(&self.samples) {
                to.as_mut()[range.start..][..count].copy_from_slice(&from[self.used..][..count]);
            }
            range.start += count;
            self.used += count;
        }
        Ok(())
    }

    fn ready(&self) -> usize {
        self.samples[0].len() - self.used
    }

    /// Replaces the samples with those of the next packet or more, and returns their first frame.
    fn refill(&mut self, decoders: &mut Decoders) -> Result<i64, DecodeError> {
        self.samples.iter_mut().for_each(Vec::clear);
        self.used = 0;
        let SharedDecoder { decoder, user } = &mut decoders.all[self.decoder];
        let (was_taken, mut wanted) = (user.replace(self.id) != Some(self.id), 0);
        if was_taken || self.last.is_none() {
            decoder.reset();
            if let Some(last) = &self.last {
                decoder.decode(last).or(Err(DecodeError::Packet))?;
                wanted = FRAMES_A_TAKEOVER;
            }
        }
        let mut start = None;
        while let Some(packet) = self.ogg.next_packet().or(Err(DecodeError::Container))? {
            let Ok(GenericAudioBufferRef::F32(decoded)) = decoder.decode(&packet) else {
                return Err(DecodeError::Packet);
            };
            for (samples, more) in self.samples.iter_mut().zip(decoded.iter_planes()) {
                samples.extend_from_slice(more);
            }
            start.get_or_insert(packet.pts.get());
            self.last = Some(packet);
            if self.ready() >= wanted {
                break;
            }
        }
        start.ok_or(DecodeError::Container)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MONO: &[u8] = include_bytes!("../tests/clips/mono.ogg");
    const STEREO: &[u8] = include_bytes!("../tests/clips/stereo.ogg");

    #[test]
    fn each_channel_is_the_sound_that_was_encoded() {
        for (file, seconds, pitches_hz) in
            [(MONO, 0.4, &[440.0][..]), (STEREO, 8.0, &[300.0, 700.0])]
        {
            let channels = decode(file).unwrap();
            assert_eq!(channels.len(), pitches_hz.len());
            for (channel, hz) in channels.iter().zip(pitches_hz) {
                assert_eq!(channel.len(), (seconds * f64::from(SAMPLE_RATE_HZ)) as usize);
                // As `tests/clips/make.py` has it.
                let errors = channel.iter().zip(0..).map(|(&sample, frame)| {
                    let t = f64::from(frame) / f64::from(SAMPLE_RATE_HZ);
                    let tone = (std::f64::consts::TAU * hz * t * (1.0 + t / 8.0)).sin();
                    (f64::from(sample) - 0.3 * (-24.0 * (t % 0.25)).exp() * tone).powi(2)
                });
                let error = (errors.sum::<f64>() / channel.len() as f64).sqrt();
                // The codec loses a little of a sound whose own level is 0.06.
                assert!(error < 0.012, "{hz} Hz is {error} out");
            }
        }
    }

    #[test]
    fn readers_that_take_turns_with_one_decoder_do_not_disturb_each_other() {
        let (decoders, whole) = (&mut Decoders::default(), decode(STEREO).unwrap());
        let mut readers = [0, 12_345].map(|start| {
            let mut reader = decoders.open(STEREO).unwrap();
            reader.seek(start as u64, decoders).unwrap();
            (reader, start)
        });
        for done in (0..whole[0].len() - 12_345 - 700).step_by(700) {
            for (reader, start) in &mut readers {
                let mut read = [[0.0; 700]; 2];
                reader.read(&mut read, 0..700, decoders).unwrap();
                assert!(
                    (0..2).all(|side| read[side] == whole[side][*start + done..][..700]),
                    "{done}"
                );
            }
        }
        assert_eq!(decoders.count(), 1);
    }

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
            let decoders = &mut Decoders::default();
            let mut reader = decoders.open(file).unwrap();
            let edges = [0, 1, 127, 128, whole.len() - 700, whole.len() - 1];
            for frame in edges.into_iter().chain((0..whole.len()).step_by(997).rev()) {
                let (mut read, count) = ([[0.0; 3000]], (whole.len() - frame).min(3000));
                reader.seek(frame as u64, decoders).unwrap();
                reader.read(&mut read, 0..count, decoders).unwrap();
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
