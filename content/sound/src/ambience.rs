use sockeye_audio::AmbienceId;
use sockeye_stages::Soundscape;

use crate::catalogue::catalogue;

catalogue! {
    /// The sound of a place: a loop of 8 s, baked at the level it is played at.
    Ambience as AmbienceId in "ambiences" {
        /// Swell and a far gull.
        Sea = "sea",
        /// Waves breaking on a shore.
        Surf = "surf",
        /// Rain on water.
        Rain = "rain",
        /// A drone, and a far whale.
        Deep = "deep",
        /// Lapping, engines, gulls and a bell buoy.
        Harbor = "harbor",
        /// Wind over ice or rock.
        Wind = "wind",
        /// Babbling water and songbirds.
        Brook = "brook",
        /// Roaring water.
        Rapids = "rapids",
        /// A river at night, with crickets and an owl.
        Forest = "forest",
        /// Still water and a loon.
        Lake = "lake",
        /// The fish farm: fans, a pump and drips, indoors.
        FishFarm = "fish-farm",
        /// What is heard below the surface, in any place.
        Underwater = "underwater",
    }
}

impl From<Soundscape> for Ambience {
    fn from(soundscape: Soundscape) -> Self {
        match soundscape {
            Soundscape::Sea => Self::Sea,
            Soundscape::Surf => Self::Surf,
            Soundscape::Rain => Self::Rain,
            Soundscape::Deep => Self::Deep,
            Soundscape::Harbor => Self::Harbor,
            Soundscape::Wind => Self::Wind,
            Soundscape::Brook => Self::Brook,
            Soundscape::Rapids => Self::Rapids,
            Soundscape::Forest => Self::Forest,
            Soundscape::Lake => Self::Lake,
        }
    }
}
