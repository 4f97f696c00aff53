//! What changes slowly enough to be polled.

use sockeye_app::Heat;

/// One of `AudioManager.getDevices`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AudioOutput {
    /// `AudioDeviceInfo.getId`.
    pub id: i32,
    /// `AudioDeviceInfo.getType`.
    pub kind: i32,
}

/// Android's own answers. Any that could not be had is left at its default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Conditions {
    /// `PowerManager.getCurrentThermalStatus`, from Android 10.
    pub thermal_status: i32,
    /// `AudioManager.getMode`.
    pub audio_mode: i32,
    /// Where sound could go.
    pub outputs: Vec<AudioOutput>,
    /// The id of the one that the game's stream opened on, or 0.
    pub stream_output: i32,
    /// `InputDevice.getDeviceIds`.
    pub input_devices: Option<Vec<i32>>,
}

const SPEAKER: &str = "speaker";

impl AudioOutput {
    /// `None` for those that music is never sent to of itself, such as the earpiece.
    fn name(self) -> Option<&'static str> {
        Some(match self.kind {
            2 => SPEAKER,
            // A headset, headphones, and an analogue or digital line.
            3..=6 => "wired",
            // A2DP, a hearing aid, and a Low Energy headset, speaker or broadcast.
            8 | 23 | 26 | 27 | 30 => "Bluetooth",
            9 | 10 | 29 => "HDMI",
            11 | 12 | 22 => "USB",
            _ => return None,
        })
    }
}

impl Conditions {
    /// The worse of what the status and a forecast of the `headroom` say.
    pub(crate) fn heat(&self, headroom: Option<f32>) -> Heat {
        let forecast = match headroom {
            Some(1.0..) => Heat::Hot,
            Some(0.85..) => Heat::Warm,
            _ => Heat::Cool,
        };
        forecast.max(match self.thermal_status {
            ..=0 => Heat::Cool,
            // Light throttling, which the player should not notice.
            1 => Heat::Warm,
            2.. => Heat::Hot,
        })
    }

    /// Whether it is ringing or in a call, of any kind.
    pub(crate) fn is_in_call(&self) -> bool {
        self.audio_mode > 0
    }

    /// The name that the audio delay is kept under.
    pub(crate) fn output(&self) -> &'static str {
        let named = || self.outputs.iter().filter_map(|output| Some((output.id, output.name()?)));
        // Until a stream names one. Sound goes to what was connected last, which has the highest id.
        let likeliest = || named().max_by_key(|&(id, name)| (name != SPEAKER, id));
        let found = named().find(|&(id, _)| id == self.stream_output).or_else(likeliest);
        found.map_or(SPEAKER, |(_, name)| name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn light_throttling_or_little_headroom_is_warm_and_any_more_is_hot() {
        let heat =
            |thermal_status| Conditions { thermal_status, ..Conditions::default() }.heat(None);
        assert_eq!(
            [-1, 0, 1, 2, 6].map(heat),
            [Heat::Cool, Heat::Cool, Heat::Warm, Heat::Hot, Heat::Hot]
        );
        assert_eq!(
            [f32::NAN, 0.5, 0.9, 1.2].map(|headroom| Conditions::default().heat(Some(headroom))),
            [Heat::Cool, Heat::Cool, Heat::Warm, Heat::Hot]
        );
    }

    #[test]
    fn the_output_is_the_streams_own_or_else_the_last_connected() {
        let [earpiece, speaker, wired, sco, a2dp] =
            [(1, 1), (50, 2), (7, 4), (60, 7), (9, 8)].map(|(id, kind)| AudioOutput { id, kind });
        for (outputs, stream_output, name) in [
            (vec![], 0, "speaker"),
            (vec![earpiece, speaker, sco], 0, "speaker"),
            (vec![speaker, wired], 0, "wired"),
            (vec![a2dp, speaker, wired], 0, "Bluetooth"),
            (vec![a2dp, speaker, wired], speaker.id, "speaker"),
            (vec![speaker, wired], a2dp.id, "wired"),
        ] {
            assert_eq!(
                Conditions { outputs, stream_output, ..Conditions::default() }.output(),
                name
            );
        }
    }
}
