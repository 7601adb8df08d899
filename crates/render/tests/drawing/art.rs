//! The art holds everything that blocks and items ask for.

use std::collections::BTreeSet;

use scree_art::{Art, Theme};
use scree_blocks::{Appearance, Registry};
use scree_render::item_icon;

#[test]
fn every_texture_that_is_named_exists() {
    let registry = Registry::builtin();
    let mut names = BTreeSet::new();
    for state in registry.states() {
        names.extend(state.model().quads.iter().map(|quad| quad.texture));
    }
    for item in registry.items() {
        match registry.appearance(item.id) {
            Appearance::Sprite(texture) => names.extend([texture]),
            Appearance::Block(model, _) => names.extend(model.quads.iter().map(|it| it.texture)),
        }
    }
    let fluids = ["water", "lava"].map(|name| registry.state(registry.known_state(name)).block);
    names.extend(fluids.map(|block| block.texture("all")));
    let cracks: Vec<_> = (0..10).map(|stage| format!("destroy_stage_{stage}")).collect();
    names.extend(cracks.iter().map(String::as_str));

    names.retain(|name| Art::builtin().get(name).is_none_or(|it| [it.width, it.height] != [16; 2]));
    assert!(names.is_empty(), "the art has no 16 × 16 texture for {names:?}");
}

#[test]
fn every_item_has_an_icon() {
    let registry = Registry::builtin();
    for item in registry.items() {
        let icon = item_icon(&registry, &Theme::default(), item.id, 32);
        assert_eq!(icon.pixels.len(), 32 * 32);
        assert!(icon.pixels.iter().filter(|pixel| pixel[3] > 0).count() > 40, "{}", item.name);
    }
}

#[test]
fn a_cube_is_lit_from_above_on_a_clear_background() {
    let registry = Registry::builtin();
    let icon = item_icon(&registry, &Theme::default(), registry.known_item("white_concrete"), 32);
    let [corner, top, left, right] =
        [(0, 0), (16, 7), (8, 20), (24, 20)].map(|(x, y)| icon.pixels[y * 32 + x]);
    assert_eq!(corner[3], 0);
    assert!(top[0] > left[0] && left[0] > right[0]);
}
