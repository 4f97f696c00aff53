//! Keys and motions, as Android would make them.

use glam::Vec2;
use ndk_sys::{
    AINPUT_SOURCE_JOYSTICK, AINPUT_SOURCE_TOUCHSCREEN, AMOTION_EVENT_ACTION_MOVE,
    AMOTION_EVENT_AXIS_X, AMOTION_EVENT_AXIS_Y,
};
use sockeye_android::input::{Keystroke, Motion, MotionHead};

pub const PAD: i32 = 7;

/// The axes of one pointer that are not zero.
type Axes = Vec<(u32, f32)>;

pub struct Made {
    pub head: MotionHead,
    ids: Vec<i32>,
    samples: Vec<(i64, Vec<Axes>)>,
}

impl Motion for Made {
    fn head(&self) -> MotionHead {
        MotionHead { pointers: self.ids.len(), samples: self.samples.len(), ..self.head }
    }

    fn pointer_id(&self, index: usize) -> i32 {
        self.ids[index]
    }

    fn stamp_ns(&self, sample: usize) -> i64 {
        self.samples[sample].0
    }

    fn axis(&self, axis: u32, index: usize, sample: usize) -> f32 {
        self.samples[sample].1[index]
            .iter()
            .find(|found| found.0 == axis)
            .map_or(0.0, |found| found.1)
    }
}

/// Each sample has a stamp, and a place for each of `ids`.
pub fn touch(action: u32, acting: usize, ids: &[i32], samples: &[(i64, &[Vec2])]) -> Made {
    let axes = |at: &Vec2| vec![(AMOTION_EVENT_AXIS_X, at.x), (AMOTION_EVENT_AXIS_Y, at.y)];
    Made {
        head: MotionHead {
            source: AINPUT_SOURCE_TOUCHSCREEN,
            action,
            acting,
            ..MotionHead::default()
        },
        ids: ids.into(),
        samples: samples
            .iter()
            .map(|(stamp, places)| (*stamp, places.iter().map(axes).collect()))
            .collect(),
    }
}

pub fn stick(samples: &[(i64, &[(u32, f32)])]) -> Made {
    let (source, action) = (AINPUT_SOURCE_JOYSTICK, AMOTION_EVENT_ACTION_MOVE);
    Made {
        head: MotionHead { device: PAD, source, action, ..MotionHead::default() },
        ids: vec![0],
        samples: samples.iter().map(|(stamp, axes)| (*stamp, vec![axes.to_vec()])).collect(),
    }
}

pub fn key(source: u32, code: u32, down: bool, stamp_ns: i64) -> Keystroke {
    Keystroke { device: PAD, source, code, down, repeat: false, stamp_ns }
}
