//! What the one-minute test found, in words.

use std::fmt::{self, Display};
use std::time::Duration;

use sockeye_app::{Heat, Machine, Pace};
use sockeye_draw::Extent;
use sockeye_saves::Settings;

use super::{Checkup, Sample};

/// A frame that comes this many times as long after the last as it should has missed a refresh.
const LATE: f32 = 1.5;
const UNKNOWN: &str = "not known";

/// What the report holds besides the frames.
pub(crate) struct Circumstances<'a> {
    pub(crate) machine: &'a Machine,
    pub(crate) settings: &'a Settings,
    pub(crate) extent: Extent,
    /// Where the sound was going.
    pub(crate) output: &'a str,
    /// From the host's start to the first picture.
    pub(crate) start_up: Duration,
}

/// Headings and their lines, the same on the screen as in the file.
#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) rows: Vec<(&'static str, String)>,
    /// How to send it.
    pub(crate) advice: String,
}

impl Findings {
    pub(crate) fn new(checkup: &Checkup, circumstances: &Circumstances) -> Self {
        let Circumstances { machine, settings, extent, output, start_up } = *circumstances;
        let samples = checkup.samples.as_slice();
        let part =
            |in_descent| samples.iter().filter(move |sample| sample.in_descent == in_descent);
        let paces = || samples.iter().map(|sample| sample.pace);
        let interval = |sample: &Sample| sample.pace.cost.interval;
        let last = paces().next_back();
        let latency = paces().filter_map(|pace| pace.sound_latency).next_back();
        let latency = latency.map_or("No sound".into(), |time| format!("{} ms", time.as_millis()));
        let measured = settings.audio_delay.get(output).get();
        let rate = last.map_or(String::new(), |pace| format!(" at {:.0} Hz", pace.screen_hz));
        let adapts = if settings.adaptive_quality { "adaptive" } else { "fixed" };
        let named = |text: &str| if text.is_empty() { UNKNOWN } else { text }.to_owned();
        let rows = vec![
            ("Frames", count(samples)),
            ("Ordinary frames, ms apart", spread(part(false).map(interval))),
            ("The descent's frames, ms apart", spread(part(true).map(interval))),
            ("CPU, ms a frame", spread(paces().map(|pace| pace.cost.work))),
            ("GPU, ms a frame", spread(paces().filter_map(|pace| pace.cost.gpu))),
            ("Input to screen, ms", spread(paces().filter_map(|pace| pace.input_to_screen))),
            ("Rate", rates(paces())),
            ("Start-up", format!("{:.2} s to the first picture", start_up.as_secs_f32())),
            ("Audio delay", format!("{latency}, and {measured} ms in the settings")),
            ("Sound", format!("{}, {output} output", named(machine.sound))),
            ("GPU", named(&machine.gpu)),
            ("Driver", named(&machine.driver)),
            ("Quality", format!("{:?}, {adapts}", settings.quality)),
            ("The least that was drawn", least(samples, settings)),
            ("Heat", heat(paces().map(|pace| pace.heat).max()).into()),
            ("Screen", format!("{} x {}{rate}", extent.width, extent.height)),
            ("Device", named(&machine.model)),
            ("System", named(&machine.system)),
            ("Game", format!("{}, {}", env!("CARGO_PKG_VERSION"), std::env::consts::ARCH)),
        ];
        Self { rows, advice: advice(machine) }
    }
}

impl Display for Findings {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "Sockeye's one-minute test")?;
        self.rows.iter().try_for_each(|(heading, line)| writeln!(out, "{heading}: {line}"))
    }
}

fn advice(machine: &Machine) -> String {
    let name = sockeye_saves::TestReport::file_name();
    match &machine.data_folder {
        _ if machine.is_phone => "Please send us this. SHARE hands it to any app.".into(),
        Some(folder) => format!("Please send us {name}, in {}", folder.display()),
        None => "Please send us this.".into(),
    }
}

/// What the system was asked for, and what the screen then ran at.
fn rates(paces: impl Iterator<Item = Pace> + Clone) -> String {
    let rates = paces.clone().map(|pace| pace.screen_hz.round() as u32);
    let Some((least, most)) = rates.clone().min().zip(rates.max()) else { return UNKNOWN.into() };
    let given = if least == most { format!("{most} Hz") } else { format!("{least} to {most} Hz") };
    match paces.filter_map(|pace| pace.requested_hz).reduce(f32::max) {
        Some(asked) => format!("Asked for {asked:.0} Hz, given {given}"),
        None => format!("Not asked for, given {given}"),
    }
}

fn count(samples: &[Sample]) -> String {
    let time: Duration = samples.iter().map(|sample| sample.pace.cost.interval).sum();
    let is_late = |Sample { pace, .. }: &&Sample| {
        pace.cost.interval.as_secs_f32() * pace.frames_a_second() > LATE
    };
    let late = samples.iter().filter(is_late).count();
    format!("{} in {:.1} s, {late} late", samples.len(), time.as_secs_f32())
}

/// Percentiles by nearest rank.
fn spread(times: impl Iterator<Item = Duration>) -> String {
    let mut times = Vec::from_iter(times);
    if times.is_empty() {
        return "not timed".into();
    }
    times.sort_unstable();
    let [p50, p95, p99, worst] = [50, 95, 99, 100]
        .map(|percent| 1e3 * times[(percent * times.len()).div_ceil(100) - 1].as_secs_f32());
    format!("p50 {p50:.1}, p95 {p95:.1}, p99 {p99:.1}, worst {worst:.1}")
}

/// The furthest that the governor went.
fn least(samples: &[Sample], settings: &Settings) -> String {
    let rung = |Sample { pace, .. }: &Sample| {
        let side = pace.render_scale.scene_short_side(settings.quality);
        (side, pace.render_scale.quality, pace.frames_a_second().round() as u32)
    };
    samples.iter().map(rung).min().map_or(UNKNOWN.into(), |(side, detail, rate)| {
        format!("{side} pixels, {detail:?} detail, {rate} a second")
    })
}

fn heat(most: Option<Heat>) -> &'static str {
    match most.unwrap_or_default() {
        Heat::Cool => "None was reported",
        Heat::Warm => "Near throttling",
        Heat::Hot => "Throttled",
    }
}
