//! Arithmetic on four things at once, one in each lane of a `Vec4`.

use std::ops::{Add, AddAssign, Mul, Sub};

use glam::{Mat4, Vec3, Vec4, Vec4Swizzles};

/// How many are worked on at once.
pub const LANES: usize = 4;

/// Four vectors, by axis.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec3x4 {
    /// Each one's X.
    pub x: Vec4,
    /// Each one's Y.
    pub y: Vec4,
    /// Each one's Z.
    pub z: Vec4,
}

impl Vec3x4 {
    /// The same vector in every lane.
    #[inline]
    pub fn splat(each: Vec3) -> Self {
        Self { x: Vec4::splat(each.x), y: Vec4::splat(each.y), z: Vec4::splat(each.z) }
    }

    /// One of the four.
    #[inline]
    pub fn lane(&self, lane: usize) -> Vec3 {
        Vec3::new(self.x.as_ref()[lane], self.y.as_ref()[lane], self.z.as_ref()[lane])
    }

    /// The X, Y and Z of one vector in every lane, without leaving the vector registers.
    #[inline]
    pub(crate) fn spread(each: Vec4) -> Self {
        Self { x: each.xxxx(), y: each.yyyy(), z: each.zzzz() }
    }

    /// The dot product in each lane.
    #[inline]
    pub fn dot(self, other: Self) -> Vec4 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }
}

impl Add for Vec3x4 {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y, z: self.z + other.z }
    }
}

impl AddAssign for Vec3x4 {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vec3x4 {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y, z: self.z - other.z }
    }
}

impl Mul<Vec4> for Vec3x4 {
    type Output = Self;

    #[inline]
    fn mul(self, each: Vec4) -> Self {
        Self { x: self.x * each, y: self.y * each, z: self.z * each }
    }
}

impl Mul<f32> for Vec3x4 {
    type Output = Self;

    #[inline]
    fn mul(self, all: f32) -> Self {
        self * Vec4::splat(all)
    }
}

/// Turns four things of four numbers into four numbers of four things, or back.
#[inline]
pub fn transposed(a: Vec4, b: Vec4, c: Vec4, d: Vec4) -> [Vec4; LANES] {
    let Mat4 { x_axis, y_axis, z_axis, w_axis } = Mat4::from_cols(a, b, c, d).transpose();
    [x_axis, y_axis, z_axis, w_axis]
}

/// Holds each lane between 0 and 1.
#[inline]
pub fn saturate(each: Vec4) -> Vec4 {
    each.max(Vec4::ZERO).min(Vec4::ONE)
}

/// The square root of each lane. An optimised build makes one instruction of it.
#[inline]
pub fn sqrt(each: Vec4) -> Vec4 {
    Vec4::new(each.x.sqrt(), each.y.sqrt(), each.z.sqrt(), each.w.sqrt())
}

/// The sine of so many whole turns, to within 0.002.
#[inline]
pub fn sin_turns(turns: Vec4) -> Vec4 {
    let from_half = 0.5 - (turns - turns.floor());
    let parabola = from_half * (8.0 - 16.0 * from_half.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sine_is_as_near_as_it_says() {
        for turns in (-300..300).map(|step| step as f32 / 97.0) {
            let exact = (std::f32::consts::TAU * turns).sin();
            assert!(
                sin_turns(Vec4::splat(turns)).abs_diff_eq(Vec4::splat(exact), 0.002),
                "{turns}"
            );
        }
    }
}
