//! Reading and printing the names of states and items.

use scree_blocks::Registry;
use scree_text::nearest_name;

#[track_caller]
fn check(text: &str, expected: &str) {
    let registry = Registry::builtin();
    let read = registry.parse_state(text).map(|id| registry.state(id).to_string());
    assert_eq!(read.unwrap_or_else(|error| error.to_string()), expected);
}

#[test]
fn every_state_and_item_prints_and_parses_back() {
    let registry = Registry::builtin();
    for state in registry.states() {
        assert_eq!(registry.parse_state(&state.to_string()), Ok(state.id), "{state}");
    }
    for item in registry.items() {
        assert_eq!(registry.parse_item(&item.name), Ok(item.id), "{}", item.name);
    }
}

#[test]
fn missing_properties_take_javas_defaults_and_print_in_order() {
    check("oak_stairs", "oak_stairs[facing=north,half=bottom,shape=straight,waterlogged=false]");
    check("oak_leaves", "oak_leaves[distance=7,persistent=false,waterlogged=false]");
    check("hopper[]", "hopper[enabled=true,facing=down]");
    check("note_block[note=24]", "note_block[instrument=harp,note=24,powered=false]");
    check("snow", "snow[layers=1]");
}

#[test]
fn case_spaces_and_the_namespace_do_not_matter() {
    check(" Minecraft:OAK_LOG [ Axis = X ] ", "oak_log[axis=x]");
}

#[test]
fn a_slip_gets_the_nearest_name() {
    check("stnoe", "unknown block `stnoe`; did you mean `stone`?");
    check("oak stairs", "unknown block `oak stairs`; did you mean `oak_stairs`?");
    check("oak_log[axes=x]", "unknown oak_log property `axes`; did you mean `axis`?");
    check("ladder[facing=nrth]", "`facing` of ladder cannot be `nrth`; did you mean `north`?");
}

#[test]
fn a_part_of_a_name_counts_only_from_the_start_of_a_word() {
    assert_eq!(nearest_name("stair", ["stone", "oak_stairs"]), Some("oak_stairs"));
    assert_eq!(nearest_name("air", ["stone", "oak_stairs"]), None);
}

#[test]
fn with_nothing_near_a_short_list_is_given_whole() {
    check("oak_log[axis=q]", "`axis` of oak_log cannot be `q`; expected y, x, z");
    check("oak_slab[half=top]", "unknown oak_slab property `half`; expected type, waterlogged");
    check("stone[axis=x]", "unknown stone property `axis`; it has none");
    check("qqqq", "unknown block `qqqq`");
}

#[test]
fn broken_syntax_says_what_is_wrong() {
    check("oak_log[axis=x", "`oak_log[axis=x` must end with `]`");
    check("oak_log[x]", "`x` in oak_log must be `property=value`");
    check("oak_log[axis=x,axis=y]", "property `axis` of oak_log is given twice");
}

#[test]
fn a_quoted_name_is_short_and_has_no_control_characters() {
    check(&"q".repeat(10_000), &format!("unknown block `{}…`", "q".repeat(80)));
    check("q\nq", "unknown block `q\\nq`");
}
