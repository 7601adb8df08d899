//! What the block models and the renderer rely on in the built-in textures.

use std::ops::RangeInclusive;

use scree_art::Art;

fn alphas(name: &str) -> Vec<u8> {
    let image = Art::builtin().get(name).unwrap_or_else(|| panic!("no texture named {name}"));
    image.pixels.iter().map(|pixel| pixel[3]).collect()
}

fn is_solid(name: &str, columns: RangeInclusive<usize>, rows: RangeInclusive<usize>) -> bool {
    alphas(name).chunks(16).collect::<Vec<_>>()[rows]
        .iter()
        .all(|row| row[columns.clone()].iter().all(|&a| a == 255))
}

fn names_ending(suffix: &str) -> Vec<&'static str> {
    let names: Vec<_> =
        Art::builtin().iter().map(|(name, _)| name).filter(|name| name.ends_with(suffix)).collect();
    assert!(!names.is_empty(), "no name ends with {suffix}");
    names
}

#[test]
fn every_texture_is_16_by_16() {
    for (name, image) in Art::builtin().iter() {
        assert_eq!((image.width, image.height, image.pixels.len()), (16, 16, 256), "{name}");
    }
}

#[test]
fn only_translucent_materials_have_partial_alpha() {
    for (name, _) in Art::builtin().iter().filter(|(name, _)| !name.starts_with("destroy_stage_")) {
        let translucent = name.ends_with("_stained_glass")
            || ["tinted_glass", "nether_portal"].contains(&name)
            || ["water_still", "ice", "slime_block", "honey_block"].contains(&name);
        assert!(alphas(name).iter().all(|alpha| (1..255).contains(alpha) == translucent), "{name}");
    }
}

#[test]
fn each_crack_stage_keeps_the_one_before_and_adds_to_it() {
    let stage =
        |number: u32| &Art::builtin().get(&format!("destroy_stage_{number}")).unwrap().pixels;
    for number in 1..10 {
        let (before, after) = (stage(number - 1), stage(number));
        assert_ne!(before, after, "stage {number}");
        assert!(
            before.iter().zip(after).all(|(old, new)| old[3] == 0 || old == new),
            "stage {number}"
        );
    }
}

#[test]
fn about_an_eighth_of_foliage_is_holes() {
    for name in names_ending("_leaves").into_iter().filter(|name| !name.starts_with("bamboo")) {
        let holes = alphas(name).iter().filter(|&&alpha| alpha == 0).count();
        assert!((26..=38).contains(&holes), "{name} has {holes} holes");
    }
}

#[test]
fn thin_faces_land_on_solid_pixels() {
    assert!(is_solid("torch", 7..=8, 6..=15));
    assert!(is_solid("iron_bars", 7..=8, 0..=15));
    assert!(is_solid("lantern", 5..=10, 9..=15) && is_solid("lantern", 6..=9, 7..=8));
    for name in ["_door_top", "_door_bottom", "_trapdoor"].into_iter().flat_map(names_ending) {
        for edge in [0..=2, 13..=15] {
            assert!(is_solid(name, edge.clone(), 0..=15) && is_solid(name, 0..=15, edge), "{name}");
        }
    }
}
