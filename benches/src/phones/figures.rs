//! What a player would have seen, and whether it is good enough.

use serde::Serialize;

use super::case::{Case, GpuTimer};
use super::device::{Picture, Presented};

/// From the last change of the load or the screen, to the last of the picture or the rate.
pub const SETTLE_S: f64 = 3.0;
/// How long it is watched for after that.
pub const WATCHED_S: f64 = 60.0;
const MOST_REPEATED: f64 = 0.001;
const MOST_LAG_FRAMES: f64 = 2.0;
/// Between the moment that a frame was drawn for and the one that it was shown at.
const MOST_ERROR_MS: f64 = 1.0;

#[derive(Clone, Debug, Serialize)]
pub struct Figures {
    pub case: String,
    /// The screen's true rate, in the end.
    pub hz: f64,
    pub gpu_timer: GpuTimer,
    pub can_hold_cap: bool,
    pub fps: f64,
    pub short_side: u32,
    pub wanted_short_side: u32,
    /// Frames that were shown for more or fewer refreshes than most, or not at all.
    pub repeated_share: f64,
    pub input_to_display_frames: f64,
    /// How many refreshes most frames were shown for.
    pub refreshes: u32,
    pub has_all_detail: bool,
    /// How often the picture changed once it should have settled.
    pub changes: usize,
    pub prediction_error_ms: f64,
}

impl Figures {
    /// Of those `frames` that began once the case should have settled.
    pub fn new(case: &Case, frames: &[Presented]) -> Self {
        let settled = case.last_change_s() + SETTLE_S;
        let first = frames.partition_point(|frame| frame.content.input_read < settled);
        let frames = &frames[first..=frames.iter().rposition(|it| it.shown.is_some()).unwrap_or(0)];
        let shown = Vec::from_iter(frames.iter().filter_map(|it| Some((it.content, it.shown?))));
        let gaps = Vec::from_iter(shown.windows(2).map(|pair| (pair[1].1.1 - pair[0].1.1) as f64));
        let (refreshes, hz) = (median(gaps.iter().copied()), case.mode(f64::INFINITY).hz);
        let uneven =
            gaps.iter().filter(|&&gap| gap != refreshes).count() + frames.len() - shown.len();
        let lag_s = median(shown.iter().map(|(content, (at, _))| at - content.input_read));
        let error_s = median(shown.iter().map(|(content, (at, _))| (at - content.drawn_for).abs()));
        let (picture, asked_for) = (frames[frames.len() - 1].content.picture, Picture::asked_for());
        let is_change = |pair: &&[Presented]| pair[0].content.picture != pair[1].content.picture;
        Self {
            case: case.to_string(),
            hz,
            gpu_timer: case.gpu_timer,
            can_hold_cap: case.can_hold_cap(),
            fps: hz * gaps.len() as f64 / gaps.iter().sum::<f64>(),
            short_side: picture.short_side,
            wanted_short_side: asked_for.short_side,
            repeated_share: uneven as f64 / frames.len() as f64,
            input_to_display_frames: lag_s * hz / refreshes,
            refreshes: refreshes as u32,
            has_all_detail: picture.detail == asked_for.detail,
            changes: frames.windows(2).filter(is_change).count(),
            prediction_error_ms: 1e3 * error_s,
        }
    }

    /// Each way in which they fall short. A change of rate shows as uneven frames.
    pub fn failures(&self, case: &Case) -> Vec<&'static str> {
        let capped = case.capped_refreshes();
        let is_whole = self.short_side == self.wanted_short_side && self.has_all_detail;
        let is_over_sixty = self.hz / f64::from(capped) > 62.0;
        // No picture is given up to reach a rate over 60, so the next even one down is the aim.
        let aim = capped + u32::from(is_over_sixty && !self.can_hold_cap);
        let is_too_fast = is_over_sixty && self.refreshes <= capped && !is_whole;
        let checks = [
            (self.repeated_share > MOST_REPEATED, "frames are uneven"),
            (self.changes > 0, "the picture has not settled"),
            (case.fits(aim) && !is_whole || is_too_fast, "the picture is lowered for nothing"),
            (case.fits(aim) && self.refreshes != aim, "the rate is not the cap's"),
            (self.can_hold_cap && self.input_to_display_frames > MOST_LAG_FRAMES, "input lags"),
            (self.prediction_error_ms > MOST_ERROR_MS, "frames are drawn for the wrong moment"),
        ];
        checks.into_iter().filter_map(|(has_failed, words)| has_failed.then_some(words)).collect()
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    let middle = values.len() / 2;
    *values.select_nth_unstable_by(middle, f64::total_cmp).1
}
