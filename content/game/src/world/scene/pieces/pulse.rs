//! The motion of whatever strikes on the backbeat.

use sockeye_stages::smoothstep;

/// How far through its two beats something is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pulse {
    /// 1 all through the backbeat and 0 between, with a quick change just outside it.
    pub(super) out: f32,
    /// Builds to 1 before the backbeat, and gives way to `out`.
    pub(super) wind_up: f32,
    /// From 0 at the start of the backbeat to 1 at its end, and 0 again before the next.
    pub(super) through: f32,
}

impl Pulse {
    pub(super) fn at(beats: f64) -> Self {
        let since = (beats - 0.5).rem_euclid(2.0);
        let ease = |from, to| smoothstep(from, to, since) as f32;
        let out = 1.0 - ease(1.0, 1.2) + ease(1.85, 2.0);
        let through = if since < 1.5 { since.min(1.0) as f32 } else { 0.0 };
        Self { out, wind_up: ease(1.2, 1.7) * (1.0 - out), through }
    }

    /// Blends a value for each of rest, the top of the wind-up and the strike.
    pub(super) fn blend(self, rest: f32, wound: f32, struck: f32) -> f32 {
        rest + (wound - rest) * self.wind_up + (struck - rest) * self.out
    }
}

#[cfg(test)]
mod tests {
    use sockeye_stages::on_backbeat;

    use super::*;

    #[test]
    fn strikes_when_the_rules_do_and_winds_up_first() {
        for beats in (0..800).map(|step| f64::from(step) / 100.0 + 0.005) {
            let pulse = Pulse::at(beats);
            assert_eq!(pulse.out == 1.0, on_backbeat(beats), "at {beats}");
            if on_backbeat(beats + 0.3) && !on_backbeat(beats + 0.15) {
                assert!(pulse.wind_up > 0.9, "at {beats}");
            }
        }
    }
}
