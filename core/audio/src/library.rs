//! The catalogue of baked sound. Every file is Ogg Vorbis at [`BAKED_HZ`], made by `sockeye-studio`.

mod ambience;
mod effect;
mod tune;

pub use ambience::Ambience;
pub use effect::Effect;
pub use tune::{Stem, Tune};

/// The sample rate of every baked file.
pub const BAKED_HZ: u32 = 44_100;

/// The bytes of a file under `assets`.
macro_rules! baked {
    ($($part:literal),+) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../content/sound/assets/", $($part),+, ".ogg"))
    };
}

/// An enum with one mono file in `$folder` for each variant.
macro_rules! shelf {
    ($(#[$doc:meta])* $shelf:ident in $folder:literal {
        $($(#[$about:meta])* $variant:ident = $name:literal,)+
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $shelf {
            $($(#[$about])* $variant,)+
        }

        impl $shelf {
            /// Every one, each at the index of its discriminant.
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];

            /// The name of its file.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }

            /// Its file, which is mono.
            pub fn ogg(self) -> &'static [u8] {
                static FILES: [&[u8]; $shelf::ALL.len()] = [$(super::baked!($folder, "/", $name)),+];
                FILES[self as usize]
            }
        }
    };
}

use {baked, shelf};
