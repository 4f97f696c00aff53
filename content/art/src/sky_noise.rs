//! The pattern of the clouds, and of the lines on the water.

/// Every stage's look was tuned with this one.
const SEED: u64 = 0xb1f6_37ab_0715_59f6;

/// The bytes of every level of the noise texture, from the largest.
pub fn noise() -> Vec<u8> {
    sockeye_procedural::noise(SEED)
}
