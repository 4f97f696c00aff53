//! The curve by which one thing gives way to another.

/// 0 up to `from`, 1 from `to` on, and an S-curve between.
pub fn smoothstep(from: f64, to: f64, value: f64) -> f64 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
