use serde::de::{Error, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize};

/// The most frames a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum FrameCap {
    /// 30, which spares a battery.
    #[serde(rename = "30")]
    Thirty,
    /// 60.
    #[default]
    #[serde(rename = "60")]
    Sixty,
    /// As many as the screen shows.
    #[serde(rename = "screen")]
    Screen,
}

impl FrameCap {
    /// Lowest first.
    pub const ALL: [Self; 3] = [Self::Thirty, Self::Sixty, Self::Screen];

    /// How many of the screen's refreshes each frame is shown for, so that the pace is even. It is
    /// the most that does not fall short of the cap: 60 on a 144 Hz screen is 72. The governor may
    /// choose more.
    pub fn refreshes(self, screen_hz: f32) -> u32 {
        let cap_hz = match self {
            Self::Thirty => 30.0,
            Self::Sixty => 60.0,
            Self::Screen => return 1,
        };
        // A screen that calls itself 120 Hz may be a little slow.
        ((1.03 * screen_hz / cap_hz) as u32).max(1)
    }
}

// By hand, a number is as likely to be typed without its quotes.
impl<'de> Deserialize<'de> for FrameCap {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Typed {
            Text(String),
            Number(f64),
            Other(IgnoredAny),
        }
        match Typed::deserialize(deserializer)? {
            Typed::Number(30.0) => Ok(Self::Thirty),
            Typed::Number(60.0) => Ok(Self::Sixty),
            Typed::Text(text) if text == "30" => Ok(Self::Thirty),
            Typed::Text(text) if text == "60" => Ok(Self::Sixty),
            Typed::Text(text) if text == "screen" => Ok(Self::Screen),
            _ => Err(D::Error::custom("use 30, 60 or \"screen\"")),
        }
    }
}
