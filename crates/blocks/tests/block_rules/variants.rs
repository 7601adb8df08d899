//! What an entry's `when` changes in the states that it matches.

use scree_blocks::Registry;

#[track_caller]
fn check(text: &str, light: u8, texture: &str) {
    let registry = Registry::builtin();
    let id = registry.known_state(text);
    assert_eq!(registry.optics()[id.index()].emission(), light, "{text}");
    assert!(registry.state(id).model().quads.iter().any(|quad| quad.texture == texture), "{text}");
}

#[test]
fn a_lit_state_has_its_own_light_and_texture() {
    check("furnace", 0, "furnace_front");
    check("furnace[lit=true,facing=east]", 13, "furnace_front_on");
    check("redstone_torch", 7, "redstone_torch");
    check("redstone_torch[lit=false]", 0, "redstone_torch_off");
}

/// The mesher relies on it.
#[test]
fn water_changes_neither_the_model_nor_the_collision_of_a_block() {
    let registry = Registry::builtin();
    for dry in registry.states().filter(|state| state.text("waterlogged") == Some("false")) {
        let wet = dry.with_text("waterlogged", "true").unwrap();
        assert!(dry.model() == wet.model(), "{dry}");
        assert_eq!(registry.cell(dry.id).collision(), registry.cell(wet.id).collision(), "{dry}");
    }
}

#[test]
fn every_condition_must_hold_and_several_variants_combine() {
    check("candle[candles=3]", 0, "candle_top");
    check("candle[candles=3,lit=true]", 9, "candle_top_lit");
}
