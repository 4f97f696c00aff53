//! Macros that build the files into the program.

/// The bytes of a file under `assets`.
macro_rules! baked {
    ($($part:literal),+) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $($part),+, ".ogg"))
    };
}

/// An enum with one mono file in `$folder` for each variant, and their `CLIPS` for the bank.
macro_rules! catalogue {
    ($(#[$doc:meta])* $kind:ident as $id:ident in $folder:literal {
        $($(#[$about:meta])* $variant:ident = $name:literal,)+
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $kind {
            $($(#[$about])* $variant,)+
        }

        // Statics, so that the program holds each file once.
        static FILES: [&[u8]; $kind::ALL.len()] = [$(crate::catalogue::baked!($folder, "/", $name)),+];
        pub(crate) static CLIPS: [sockeye_audio::Clip; $kind::ALL.len()] =
            [$(sockeye_audio::Clip::ogg($name, FILES[$kind::$variant as usize])),+];

        impl $kind {
            /// Every one, each at the index of its discriminant.
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];

            /// Its place in the bank.
            pub const fn id(self) -> $id {
                $id(self as u16)
            }

            /// The name of its file.
            pub const fn name(self) -> &'static str {
                CLIPS[self as usize].name()
            }

            /// Its file, which is mono.
            pub fn ogg(self) -> &'static [u8] {
                FILES[self as usize]
            }
        }

        impl From<$kind> for $id {
            fn from(sound: $kind) -> Self {
                sound.id()
            }
        }
    };
}

pub(crate) use {baked, catalogue};
