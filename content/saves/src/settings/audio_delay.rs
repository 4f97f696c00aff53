use serde::{Deserialize, Serialize};

use crate::{Bounded, Name};

const MAX_ROUTES: usize = 8;

/// How much later sound is heard than its device says, in milliseconds.
pub type AudioDelay = Bounded<0, 500>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Route {
    output: Name<64>,
    ms: AudioDelay,
}

/// The delays of the last eight outputs that were calibrated, by name, since headphones and a
/// speaker can differ by most of a beat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "Vec<Route>", into = "Vec<Route>")]
pub struct AudioDelays([Option<Route>; MAX_ROUTES]);

impl AudioDelays {
    /// The delay of the output called `output`: none, until it is calibrated.
    pub fn get(&self, output: &str) -> AudioDelay {
        self.place(output)
            .and_then(|place| self.0[place])
            .map_or(AudioDelay::new(0), |route| route.ms)
    }

    /// Sets it. With no room left, the output that was set longest ago is forgotten.
    pub fn set(&mut self, output: &str, ms: AudioDelay) {
        self.insert(0, Route { output: Name::new(output), ms });
    }

    /// Sets `route`, as the newest but for `newer` others.
    pub(super) fn put(&mut self, newer: usize, route: Route) -> Result<(), String> {
        if newer >= MAX_ROUTES {
            return Err(format!("list at most {MAX_ROUTES} outputs"));
        }
        self.insert(newer, route);
        Ok(())
    }

    pub(super) fn forget(&mut self, output: &str) {
        if let Some(place) = self.place(output) {
            self.0[place] = None;
            self.0[place..].rotate_left(1);
        }
    }

    fn insert(&mut self, place: usize, route: Route) {
        self.forget(route.output.as_str());
        self.0[place..].rotate_right(1);
        self.0[place] = Some(route);
    }

    fn place(&self, output: &str) -> Option<usize> {
        self.0.iter().position(|route| route.is_some_and(|route| route.output == Name::new(output)))
    }
}

impl TryFrom<Vec<Route>> for AudioDelays {
    type Error = String;

    fn try_from(routes: Vec<Route>) -> Result<Self, String> {
        if routes.len() > MAX_ROUTES {
            return Err(format!("list at most {MAX_ROUTES} outputs"));
        }
        Ok(Self(std::array::from_fn(|place| routes.get(place).copied())))
    }
}

impl From<AudioDelays> for Vec<Route> {
    fn from(delays: AudioDelays) -> Self {
        delays.0.into_iter().flatten().collect()
    }
}
