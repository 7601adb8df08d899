use scree_console::{Effect, LONGEST_LINE, Prompt, Reach, Situation, Stroke, complete, usage};
use scree_protocol::Tone;

use crate::situation;

fn type_in(prompt: &mut Prompt, keys: &str) -> Vec<Effect> {
    type_as(&situation(), prompt, keys)
}

/// Types `keys`, in which a few signs stand for the keys that edit. Gives the last line's effects.
fn type_as(situation: &Situation<'_>, prompt: &mut Prompt, keys: &str) -> Vec<Effect> {
    let stroke = |key| match key {
        '\n' => Stroke::Enter,
        '\t' => Stroke::NextOption,
        '⇤' => Stroke::PreviousOption,
        '↑' => Stroke::Older,
        '↓' => Stroke::Newer,
        '←' => Stroke::Left(Reach::Character),
        '⇐' => Stroke::Left(Reach::Word),
        '⇒' => Stroke::Right(Reach::Word),
        '⌫' => Stroke::EraseLeft(Reach::Character),
        '⌦' => Stroke::EraseRight(Reach::Word),
        '∀' => Stroke::SelectAll,
        _ => Stroke::Character(key),
    };
    let entered = keys.chars().filter_map(|key| prompt.stroke(stroke(key), situation));
    entered.fold(Vec::new(), |_, last| last)
}

fn check(keys: &str, expected: &str) {
    let mut prompt = Prompt::default();
    type_in(&mut prompt, keys);
    assert_eq!(prompt.line().text(), expected, "{keys:?}");
}

#[test]
fn tab_completes_every_kind_of_word() {
    check("/gam\t c\t", "/gamemode creative");
    check("/time s\t mid\t", "/time set midnight");
    check("/GIVE @s minecraft:Oak_Pl\t 6\t", "/GIVE @s minecraft:oak_planks 64");
    check("/fill \t ~ \t\t cherry_sta\t", "/fill -3 63 10 ~ ~ ~ cherry_stairs");
    check("/tp \t", "/tp -3 64 10");
    check(
        "/setblock ~\t oak_stairs[f\te\t,h\tt\t\t",
        "/setblock ~ ~ ~ oak_stairs[facing=east,half=top]",
    );
}

#[test]
fn tab_goes_round_the_options_both_ways_and_works_in_the_middle_of_a_line() {
    check("/g\t\t", "/give");
    check("/g\t\t\t", "/gamemode");
    check("/g⇤", "/give");
    check("/give oak_pl 5←←\t", "/give oak_planks 5");
    check("/seed \t", "/seed ");
}

#[test]
fn options_match_a_later_word_and_leave_out_properties_that_are_given() {
    let options = |line| complete(line, &situation()).options;
    assert!(options("/give planks").contains(&"oak_planks".to_owned()));
    assert_eq!(options("/give stone")[0], "stone");
    assert_eq!(options("/setblock 0 0 0 oak_slab[type=top, "), ["waterlogged="]);
    assert!(usage("/give sto").is_some_and(|usage| usage.contains("<item>")));
}

#[test]
fn history_goes_back_and_forth_without_repeats_and_keeps_the_draft() {
    let past = "/seed\n/time\n\n/seed\n";
    for (keys, expected) in [("↑", "/seed"), ("↑↑↑↑", "/time"), ("/he↑↑↓↓↓", "/he")]
    {
        check(&format!("{past}{keys}"), expected);
    }
}

#[test]
fn the_caret_edits_by_characters_and_by_words() {
    check("día⌫⌫o", "do");
    check("one two three⇐⇐⌦2⇒!", "one 2 three!");
    check("old∀new", "new");
}

#[test]
fn a_line_that_is_too_long_is_refused_and_not_cut_short() {
    let line = format!("/give stone{}64\n", " ".repeat(LONGEST_LINE));
    let effects = type_in(&mut Prompt::default(), &line);
    assert!(matches!(&effects[..], [Effect::Say(message)] if message.tone == Tone::Refusal));
}

#[test]
fn chat_stops_taking_letters_when_it_is_full_and_is_sent_as_it_stands() {
    let (shared, keys) = (Situation { is_shared: true, ..situation() }, "é".repeat(300) + "\n");
    let effects = type_as(&shared, &mut Prompt::default(), &keys);
    assert_eq!(effects, [Effect::Chat("é".repeat(LONGEST_LINE))]);
}

#[test]
fn no_typing_panics() {
    let pieces: Vec<_> = "/tp |/fill |/setblock ~ ~ ~ |/give |/time |/kick |/say |oak_stairs[|minecraft:|@s|\
                          facing=| |~|^|[|]|=|,|-|1e308|9|İ|雪|\u{a0}|\u{1b}|\n|\t|\t|⇤|↑|↓|←|⇐|⇒|⌫|⌦|∀"
        .split('|')
        .collect();
    let (mut random, mut prompt) = (fastrand::Rng::with_seed(6), Prompt::default());
    for _ in 0..50_000 {
        let situation = Situation { is_shared: random.bool(), ..situation() };
        type_as(&situation, &mut prompt, random.choice(&pieces).unwrap());
        assert!(prompt.line().text().is_char_boundary(prompt.completion().start));
    }
}
