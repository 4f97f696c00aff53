//! Pre-rotation. A phone's display has one native orientation; drawing the picture already turned
//! to it saves the compositor a pass. Only the last render pass knows.

use ash::vk::SurfaceTransformFlagsKHR as Transform;
use sockeye_draw::Extent;

/// How far clockwise the player's picture is turned in the display's image.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rotation {
    /// Upright.
    #[default]
    None,
    /// By 90 degrees.
    Quarter,
    /// By 180 degrees.
    Half,
    /// By 270 degrees.
    ThreeQuarters,
}

impl Rotation {
    /// Each is a quarter turn on from the last.
    pub const ALL: [Self; 4] = [Self::None, Self::Quarter, Self::Half, Self::ThreeQuarters];

    /// A mirrored display is left to the compositor.
    pub(crate) fn matching(transform: Transform) -> Self {
        Self::ALL.into_iter().find(|turn| turn.transform() == transform).unwrap_or_default()
    }

    pub(crate) fn transform(self) -> Transform {
        match self {
            Self::None => Transform::IDENTITY,
            Self::Quarter => Transform::ROTATE_90,
            Self::Half => Transform::ROTATE_180,
            Self::ThreeQuarters => Transform::ROTATE_270,
        }
    }

    /// The size of a picture once it is turned.
    pub fn turn(self, extent: Extent) -> Extent {
        match self {
            Self::None | Self::Half => extent,
            Self::Quarter | Self::ThreeQuarters => {
                Extent { width: extent.height, height: extent.width }
            }
        }
    }

    /// The columns of the turn in clip space, where Y is down.
    pub(crate) fn columns(self) -> [f32; 4] {
        match self {
            Self::None => [1.0, 0.0, 0.0, 1.0],
            Self::Quarter => [0.0, 1.0, -1.0, 0.0],
            Self::Half => [-1.0, 0.0, 0.0, -1.0],
            Self::ThreeQuarters => [0.0, -1.0, 1.0, 0.0],
        }
    }
}
