//! What the game teaches. `docs/facts.md` gives the source of every line.

/// A true salmon fact for the encyclopedia card of the built-in stage called `id`.
pub fn stage_fact(id: &str) -> Option<&'static str> {
    STAGE_FACTS.iter().find(|(stage, _)| *stage == id).map(|&(_, fact)| fact)
}

/// A page of the field guide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GuideEntry {
    /// What it is looked up by.
    pub id: &'static str,
    /// What the player is told it is called.
    pub name: &'static str,
    /// Genus and species.
    pub scientific_name: &'static str,
    /// How large it really is, in words.
    pub size: &'static str,
    /// Something true about it.
    pub fact: &'static str,
}

impl GuideEntry {
    /// Every page: the salmon's life in order, then its neighbours.
    pub const ALL: &[Self] = &GUIDE;

    /// The page called `id`.
    pub fn of(id: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|entry| entry.id == id)
    }
}

#[rustfmt::skip]
const STAGE_FACTS: [(&str, &str); 18] = [
    ("big-blue", "Far from any land, salmon seem to steer by the Earth's magnetic field, as if they carried a compass."),
    ("deadliest-catch", "A salmon is pink for the same reason as a flamingo: the colour comes from its food, such as krill."),
    ("abyss", "No real sockeye comes down here. Fish tracked on their way home kept mostly to the top 30 metres of the sea."),
    ("rocky-coast", "Sockeye can go either way round Vancouver Island. Their choice follows the drift of the Earth's magnetic field."),
    ("harbor", "The orcas of Puget Sound live on salmon, and often share a catch with their family."),
    ("reefside", "A sockeye on a coral reef is a long way off course. Real ones shun warm water, and keep to the north of Japan."),
    ("aurora", "From the Bering Sea, some king salmon swim 3,000 km up the Yukon River without a single meal."),
    ("bubbling-brook", "A young salmon learns the smell of its stream as it leaves. Years later, it follows its nose home."),
    ("withering-waters", "Some sockeye swim 1,400 km inland from Oregon's coast, and climb 2,000 metres, to reach Redfish Lake in Idaho."),
    ("fish-ladder", "Seattle's fish ladder has windows under the water, where you can watch salmon rest before the next step."),
    ("fish-farm", "Salmon cannot make their own pink. Farmed ones would be pale inside, so the pigment is added to their feed."),
    ("neon-harbor", "Salmon sushi is a newcomer. Norwegians spent ten years, from 1985, talking Japan into it."),
    ("emerald-plunge", "Bears carry salmon into the forest, and the leftovers feed the trees. The sea's nitrogen shows in their rings."),
    ("riptide-rapids", "The word salmon may come from the Latin for leap, which would make it a cousin of somersault."),
    ("bamboo-baitway", "The Ainu of Hokkaido sewed winter shoes from salmon skin, with the fin on the sole for grip."),
    ("hatchery", "By warming and cooling the water, a hatchery can write a barcode in the ear stones of unhatched salmon."),
    ("alpine-lake", "Most young sockeye grow up in a lake. Some, called kokanee, never leave it for the sea at all."),
    ("ancestral-waters", "Hokkaido's Lake Akan has its own little sockeye, the himemasu, which spends its whole life in fresh water."),
];

const SOCKEYE: &str = "Oncorhynchus nerka";

#[rustfmt::skip]
const GUIDE: [GuideEntry; 23] = [
    GuideEntry {
        id: "egg", name: "Egg", scientific_name: SOCKEYE, size: "As small as a pea",
        fact: "A mother sockeye digs a nest, called a redd, with her tail. She buries about 3,500 eggs in the gravel.",
    },
    GuideEntry {
        id: "alevin", name: "Alevin", scientific_name: SOCKEYE, size: "About 2.5 cm long",
        fact: "It hatches with a packed lunch: a sac of yolk that feeds it for weeks while it hides in the gravel.",
    },
    GuideEntry {
        id: "fry", name: "Fry", scientific_name: SOCKEYE, size: "About 3 cm long",
        fact: "When the yolk is gone it slips out of the gravel by night, and starts to hunt animals almost too small to see.",
    },
    GuideEntry {
        id: "parr", name: "Parr", scientific_name: SOCKEYE, size: "As long as a finger",
        fact: "The dark bars on its sides are parr marks. They hide it among the weeds from anything hungry.",
    },
    GuideEntry {
        id: "smolt", name: "Smolt", scientific_name: SOCKEYE, size: "Up to 15 cm long",
        fact: "It trades its stripes for silver and sets off downstream. Its gills, which took salt in, begin to pump it out.",
    },
    GuideEntry {
        id: "adult", name: "Young adult", scientific_name: SOCKEYE, size: "From about 40 cm long",
        fact: "It has come to sea to grow. It still eats plankton, as it did in the lake, but now takes small fish and squid too.",
    },
    GuideEntry {
        id: "ocean-adult", name: "Ocean adult", scientific_name: SOCKEYE, size: "Up to 84 cm long",
        fact: "At sea the red salmon is not red at all. It is silver with a blue back, and is nicknamed the blueback.",
    },
    GuideEntry {
        id: "migrant", name: "Migrant", scientific_name: SOCKEYE, size: "60 to 84 cm long",
        fact: "It makes the long swim home on the energy that it stored at sea, and turns from silver to red on the way.",
    },
    GuideEntry {
        id: "spawner", name: "Spawner", scientific_name: SOCKEYE, size: "60 to 84 cm long",
        fact: "Sockeye has nothing to do with socks or eyes. It comes from suk-kegh, red fish, in the Halkomelem language of the Fraser River.",
    },
    GuideEntry {
        id: "female-spawner", name: "Female spawner", scientific_name: SOCKEYE, size: "60 to 84 cm long",
        fact: "She grows no hump. She competes for the best gravel, and lays her eggs there in about five batches.",
    },
    GuideEntry {
        id: "bear", name: "Brown bear", scientific_name: "Ursus arctos", size: "2 to 3 m long",
        fact: "Fattening up for winter, one bear can eat 40 salmon in a day. Some stand on a waterfall and catch them in mid-air.",
    },
    GuideEntry {
        id: "shark", name: "Salmon shark", scientific_name: "Lamna ditropis", size: "Up to about 3 m long",
        fact: "Unlike almost every other fish it is warm inside, even in the cold seas of Alaska. It is named after its dinner.",
    },
    GuideEntry {
        id: "sardine", name: "Pacific sardine", scientific_name: "Sardinops sagax", size: "15 to 30 cm long",
        fact: "One school can hold millions of fish. When danger comes they crowd together and all swim the same way.",
    },
    GuideEntry {
        id: "krill", name: "North Pacific krill", scientific_name: "Euphausia pacifica", size: "Up to 2.5 cm long",
        fact: "It makes its own light. Every night it swims up hundreds of metres to feed, and sinks again for the day.",
    },
    GuideEntry {
        id: "leatherback", name: "Leatherback turtle", scientific_name: "Dermochelys coriacea", size: "About 2 m long",
        fact: "The world's largest turtle swims 11,000 km, from Indonesia to California, for a meal of jellyfish.",
    },
    GuideEntry {
        id: "humpback", name: "Humpback whale", scientific_name: "Megaptera novaeangliae", size: "12 to 16 m long",
        fact: "Humpbacks fish with nets made of bubbles. They blow a ring round a school, then burst up through it with their mouths open.",
    },
    GuideEntry {
        id: "bluefin", name: "Pacific bluefin tuna", scientific_name: "Thunnus orientalis", size: "Up to 3 m long",
        fact: "It hatches near Japan, and can cross the whole Pacific in about two months while it is still a youngster.",
    },
    GuideEntry {
        id: "trout", name: "Rainbow trout", scientific_name: "Oncorhynchus mykiss", size: "30 to 45 cm long",
        fact: "Some rainbow trout go to sea. They come back big and silver, and with a new name: steelhead.",
    },
    GuideEntry {
        id: "golden-trout", name: "Golden trout", scientific_name: "Oncorhynchus mykiss aguabonita", size: "About 20 cm long",
        fact: "California's state fish comes from cold, clear streams two to three kilometres up in the Sierra Nevada.",
    },
    GuideEntry {
        id: "sturgeon", name: "White sturgeon", scientific_name: "Acipenser transmontanus", size: "Up to 6 m long",
        fact: "North America's largest freshwater fish wears bony armour instead of scales, and can live for 100 years.",
    },
    GuideEntry {
        id: "sea-nettle", name: "Pacific sea nettle", scientific_name: "Chrysaora fuscescens", size: "Up to about 45 cm across",
        fact: "It trails 24 stinging tentacles, yet young crabs climb onto its bell and hitch a ride.",
    },
    GuideEntry {
        id: "jellyfish", name: "Crystal jelly", scientific_name: "Aequorea victoria", size: "About 8 cm across",
        fact: "Its rim glows green. Scientists use the glowing protein to see inside living cells, and won a Nobel Prize for it.",
    },
    GuideEntry {
        id: "eagle", name: "Bald eagle", scientific_name: "Haliaeetus leucocephalus", size: "1.8 to 2.3 m across the wings",
        fact: "If a fish is too heavy to lift, the eagle swims it ashore, rowing with its wings.",
    },
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Map;

    #[test]
    fn every_line_fits_its_card_and_has_a_source() {
        let sources = include_str!("../../../docs/facts.md");
        let has_source = |id| sources.contains(&format!("| `{id}` |"));
        for file in Map::built_in().stages() {
            let id = file.season(crate::Direction::Up).id.as_str().to_owned();
            assert!(stage_fact(&id).unwrap().len() <= 130 && has_source(id.clone()), "{id}");
        }
        for entry in GuideEntry::ALL {
            assert_eq!(GuideEntry::of(entry.id), Some(entry));
            assert!(entry.fact.len() <= 150 && has_source(entry.id.to_owned()), "{}", entry.id);
        }
    }
}
