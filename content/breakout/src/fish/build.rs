//! The fish's body and powers, part of the way from one size to the next.

use rapier3d::prelude::Capsule;
use sockeye_stages::fish_farm::{GRAVITY_M_S2, Handling, Size, Sizes};

/// A top speed and an acceleration.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    pub(super) top_m_s: f32,
    pub(super) m_s2: f32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Build {
    pub(super) length_m: f32,
    pub(super) radius_m: f32,
    pub(super) mass_kg: f32,
    pub(super) take_off_m_s: f32,
    pub(super) top_upward_m_s: f32,
    pub(super) land: Pace,
    pub(super) air: Pace,
    pub(super) water: Pace,
    pub(super) dries_in_s: f32,
}

impl Build {
    /// `growth` is 0 for small and 2 for large.
    pub(super) fn at(sizes: &Sizes, growth: f32) -> Self {
        let (from, to, share) = match growth {
            ..1.0 => (Size::Small, Size::Medium, growth),
            _ => (Size::Medium, Size::Large, growth - 1.0),
        };
        let of = |value: &dyn Fn(&Handling) -> f32| {
            value(sizes.of(from)) * (1.0 - share) + value(sizes.of(to)) * share
        };
        let dry = |modifiers: fn(&Handling) -> [f32; 2]| Pace {
            top_m_s: of(&|size| size.top_speed_m_s.get() * modifiers(size)[0]),
            m_s2: of(&|size| size.acceleration_m_s2.get() * modifiers(size)[1]),
        };
        Self {
            length_m: of(&|size| size.length_m.get()),
            radius_m: of(&|size| size.girth_m.get()) / 2.0,
            mass_kg: of(&|size| size.mass_kg.get()),
            take_off_m_s: libm::sqrtf(2.0 * GRAVITY_M_S2 * of(&|size| size.jump_m.get())),
            top_upward_m_s: of(&|size| size.top_upward_m_s.get()),
            land: dry(|size| size.land.map(|modifier| modifier.get())),
            air: dry(|size| size.air.map(|modifier| modifier.get())),
            water: Pace {
                top_m_s: of(&|size| size.swim_speed_m_s.get()),
                m_s2: of(&|size| size.swim_acceleration_m_s2.get()),
            },
            dries_in_s: of(&|size| size.dries_in_s.get()),
        }
    }

    /// Along Z.
    pub(super) fn capsule(&self) -> Capsule {
        Capsule::new_z(self.length_m / 2.0 - self.radius_m, self.radius_m)
    }
}
