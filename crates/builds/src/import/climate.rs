//! The climate that gives grass and leaves roughly the colours of a biome.

use scree_world::Climate;

/// Words in a biome's name, with a warmth and a wetness. The first that is found counts.
const CLIMATES: [(&[&str], u8, u8); 7] = [
    (&["snowy", "frozen", "ice", "peaks", "grove"], 30, 120),
    (&["desert", "badlands", "savanna"], 225, 40),
    (&["jungle", "mushroom", "lush"], 190, 220),
    (&["swamp"], 140, 255),
    (&["taiga"], 75, 150),
    (&["windswept", "stony"], 80, 100),
    (&["forest"], 128, 160),
];

/// By z, then x, from the biome of each 4 x 4 columns.
pub(super) fn of_biomes(biomes: &[String; 16]) -> [[Climate; 16]; 16] {
    let climates = biomes.each_ref().map(|biome| of_biome(biome));
    std::array::from_fn(|z| std::array::from_fn(|x| climates[z / 4 * 4 + x / 4]))
}

fn of_biome(biome: &str) -> Climate {
    let is_named = |words: &[&str]| biome.split(['_', ':']).any(|word| words.contains(&word));
    let found = CLIMATES.into_iter().find(|(words, ..)| is_named(words));
    found.map_or(Climate::MILD, |(_, warmth, wetness)| Climate { warmth, wetness })
}
