//! Files as editors and people really write them read like a clean one.

use scree_scenario::Scenario;
use serde_json::json;

use crate::stage::trace_of;

const CLEAN: &str = r#"{
  "about": "café",
  "tuning": "floaty",
  "blocks": [{"from": [-2, 63, -2], "to": [2, 63, 9], "block": "oak_slab[type=top]"}],
  "player": {"pos": [0.5, 64, 0.5], "mode": "creative", "inventory": [{"item": "dirt"}]},
  "steps": [{"ticks": 5, "keys": ["forward", "throw"]}]
}"#;

#[track_caller]
fn check(file: impl AsRef<[u8]>) {
    let cells = [[0, 63, 0]];
    assert_eq!(trace_of(file.as_ref(), &cells), trace_of(CLEAN.as_bytes(), &cells));
}

#[test]
fn a_byte_order_mark_and_windows_line_ends_do_not_matter() {
    check(format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")));
}

#[test]
fn utf_16_reads_in_either_order_with_or_without_a_mark() {
    for text in [CLEAN.to_owned(), format!("\u{feff}{CLEAN}")] {
        check(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        check(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
    }
}

#[test]
fn latin_1_reads() {
    check(CLEAN.chars().map(|letter| letter as u8).collect::<Vec<_>>());
}

#[test]
fn names_and_keys_may_be_in_capitals_or_have_the_namespace() {
    check(CLEAN.to_uppercase());
    check(CLEAN.replace("oak_", "minecraft:oak_").replace("dirt", " minecraft:dirt "));
}

#[test]
fn whole_numbers_may_have_a_point_and_corners_may_be_swapped() {
    check(CLEAN.replace("63", "63.0").replace(": 5,", ": 5.0,"));
    check(CLEAN.replace("[-2, 63, -2]", "[-2, 63, 9]").replace("[2, 63, 9]", "[2, 63, -2]"));
}

#[test]
fn a_seed_may_have_a_point_while_it_is_exact() {
    let seeded = |seed| CLEAN.replacen('{', &format!("{{\"seed\": {seed},"), 1);
    let trace = |seed| trace_of(seeded(seed).as_bytes(), &[]);
    assert_eq!([trace("3.0"), trace("-3.0")], [trace("3"), trace("-3")]);
    assert_ne!(trace("3"), trace("-3"));
    for inexact in ["3.5", "9007199254740993.0"] {
        assert!(Scenario::parse("a.json", seeded(inexact).as_bytes()).is_err(), "{inexact}");
    }
}

#[test]
fn a_trace_without_a_player_has_only_ticks_and_drops() {
    let file = br#"{"expect": [1], "steps": [{"ticks": 1}, {"ticks": 0}, {"ticks": 1}]}"#;
    let lines = [json!({"tick": 1, "drops": []}), json!({"tick": 2, "drops": []})];
    assert_eq!(trace_of(file, &[]), lines);
}
