//! A stall put in on purpose, to prove that the check can fail.

use std::str::FromStr;
use std::time::Duration;

use cpu_time::ThreadTime;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InjectedStall {
    /// Shows in CPU time.
    Spin(Duration),
    /// Shows only by the wall clock.
    Sleep(Duration),
}

impl InjectedStall {
    pub fn inject(self) {
        match self {
            Self::Sleep(time) => std::thread::sleep(time),
            Self::Spin(time) => {
                let began = ThreadTime::now();
                while began.elapsed() < time {}
            }
        }
    }
}

impl FromStr for InjectedStall {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let time = |millis: &str| {
            let millis = millis.parse().ok().filter(|millis| (0.0..=10_000.0).contains(millis));
            millis.map(|millis: f64| Duration::from_secs_f64(millis / 1e3))
        };
        let stall = match text.split_once(':') {
            Some(("spin", millis)) => time(millis).map(Self::Spin),
            Some(("sleep", millis)) => time(millis).map(Self::Sleep),
            _ => None,
        };
        stall.ok_or("use spin:MS or sleep:MS, with 0 to 10000 milliseconds, as in spin:2")
    }
}
