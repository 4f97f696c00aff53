//! One member of a flock, as it is stored, and four of them as they are worked on.

use glam::{Vec3, Vec4};

use crate::wide::{LANES, Vec3x4, transposed};

/// One member of a flock.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Boid {
    /// In the flock's own axes, with Y up.
    pub position: Vec3,
    /// Apart from the flock's [drift](crate::Step::drift).
    pub velocity: Vec3,
    /// The caller's own number for it, to vary its ways and its looks by. Boids change order in
    /// every step, and this stays with each.
    pub tag: f32,
}

/// Four boids, one in each lane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Boids {
    /// Each [`Boid::position`].
    pub position: Vec3x4,
    /// Each [`Boid::velocity`].
    pub velocity: Vec3x4,
    /// Each [`Boid::tag`].
    pub tag: Vec4,
}

/// A boid as two whole vectors. Neighbours are read one by one, in no order, and so each takes two
/// loads from one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(crate) struct Stored {
    pub position_tag: Vec4,
    pub velocity: Vec4,
}

const _: () = assert!(size_of::<Stored>() == 32);

impl From<Boid> for Stored {
    fn from(Boid { position, velocity, tag }: Boid) -> Self {
        Self { position_tag: position.extend(tag), velocity: velocity.extend(0.0) }
    }
}

impl From<Stored> for Boid {
    fn from(Stored { position_tag, velocity }: Stored) -> Self {
        Self {
            position: position_tag.truncate(),
            velocity: velocity.truncate(),
            tag: position_tag.w,
        }
    }
}

impl Boids {
    /// One of the four.
    #[inline]
    pub fn lane(&self, lane: usize) -> Boid {
        let (position, velocity) = (self.position.lane(lane), self.velocity.lane(lane));
        Boid { position, velocity, tag: self.tag.as_ref()[lane] }
    }

    #[inline]
    pub(crate) fn load([a, b, c, d]: [Stored; LANES]) -> Self {
        let [x, y, z, tag] =
            transposed(a.position_tag, b.position_tag, c.position_tag, d.position_tag);
        let position = Vec3x4 { x, y, z };
        let [x, y, z, _] = transposed(a.velocity, b.velocity, c.velocity, d.velocity);
        Self { position, velocity: Vec3x4 { x, y, z }, tag }
    }

    #[inline]
    pub(crate) fn store(&self, to: &mut [Stored; LANES]) {
        let Self { position, velocity, tag } = *self;
        let positions = transposed(position.x, position.y, position.z, tag);
        let velocities = transposed(velocity.x, velocity.y, velocity.z, Vec4::ZERO);
        for (lane, stored) in to.iter_mut().enumerate() {
            *stored = Stored { position_tag: positions[lane], velocity: velocities[lane] };
        }
    }
}
