use scree_console::{
    Directive, Effect, Situation, complete, directive_summaries, interpret, read_directive,
};
use scree_protocol::{GameMode, Measure, Order, Ruling};

use crate::situation;

fn shared() -> Situation<'static> {
    Situation { is_shared: true, ..situation() }
}

fn rule(player: &str, measure: Measure) -> Directive {
    Directive::Rule(Ruling { player: player.to_owned(), measure })
}

#[test]
fn a_line_without_a_slash_is_chat_only_where_others_can_hear() {
    assert_eq!(interpret("Seed", &situation()), [Effect::Order(Order::TellSeed)]);
    assert_eq!(interpret(" /Seed", &shared()), [Effect::Order(Order::TellSeed)]);
    assert_eq!(interpret("Seed", &shared()), [Effect::Chat("Seed".into())]);
    assert_eq!(interpret(" É `a`\u{1b}/b ", &shared()), [Effect::Chat("É `a` /b".into())]);
    assert_eq!(interpret("  ", &shared()), []);
    assert!(matches!(interpret(&"a".repeat(257), &shared())[..], [Effect::Say(_)]));
}

#[test]
fn tp_and_gamemode_take_another_players_name() {
    for (line, directive) in [
        ("/tp Bo_2", rule("Bo_2", Measure::Visit)),
        ("/tp @s Bo ", rule("Bo", Measure::Visit)),
        ("/gamemode c Bo", rule("Bo", Measure::SetMode(GameMode::Creative))),
    ] {
        assert_eq!(interpret(line, &shared()), [directive.into()]);
    }
    assert!(matches!(interpret("/tp 12", &shared())[..], [Effect::Say(_)]));
}

#[test]
fn a_player_and_a_servers_console_read_these_alike_and_keep_their_capitals() {
    for (line, directive) in [
        ("SAY  Back [at Ten,  İ ", Directive::Say("Back [at Ten,  İ".into())),
        ("list", Directive::Order(Order::TellPlayers)),
        ("kick Ada", rule("Ada", Measure::Kick(String::new()))),
        ("Ban  a_B   Too much TNT\r", rule("a_B", Measure::Ban("Too much TNT".into()))),
        ("pardon Ada", rule("Ada", Measure::Pardon)),
        ("op ADA ", rule("ADA", Measure::Op)),
        ("deop Ada", rule("Ada", Measure::Deop)),
        ("release Ada", rule("Ada", Measure::Release)),
        ("time set noon", Directive::Order(Order::SetTime(6000))),
        ("seed", Directive::Order(Order::TellSeed)),
    ] {
        assert_eq!(interpret(&format!("/{line}"), &shared()), [directive.clone().into()]);
        assert_eq!(read_directive(&format!("\u{feff}{line}"), &[]), Ok(Some(directive)));
    }
    assert_eq!(read_directive(" \r", &[]), Ok(None));
    assert_eq!(directive_summaries().len(), 10);
}

#[test]
fn a_servers_console_says_why_it_refuses() {
    for (line, cause) in [
        ("stpo", "did you mean `stop`?"),
        ("give stone", "Only a player can use `give`"),
        ("say", "<text> is missing"),
        ("kick", "<name> is missing\nUsage: /kick <name> [reason]"),
        ("ban @a", "`@a` is not a player's name"),
        ("op Ada Bo", "one word too many"),
    ] {
        let refusal = read_directive(line, &["stop"]).unwrap_err();
        assert!(refusal.contains(cause), "{line}: {refusal}");
    }
}

#[test]
fn help_marks_what_is_for_operators_only_where_there_are_any() {
    let unmarked = |situation| {
        let [Effect::Say(help)] = &interpret("/help", &situation)[..] else { panic!("no help") };
        let names = help.text.lines().filter_map(|line| line.strip_prefix('/')?.split(' ').next());
        Vec::from_iter(names.map(str::to_owned))
    };
    let open = ["help", "pos1", "pos2", "deselect", "export", "copy", "say", "list"];
    assert_eq!(unmarked(shared()), open);
    assert!(unmarked(situation()).contains(&"give".to_owned()));
}

#[test]
fn names_are_completed_in_rulings_and_in_chat() {
    let options = |line| complete(line, &shared()).options;
    assert_eq!(options("/kick "), ["Ada", "adam_2", "Bo"]);
    assert_eq!(options("/op AD"), ["Ada", "adam_2"]);
    assert_eq!(options("héllo,bo"), ["Bo"]);
    assert_eq!(complete("héllo,bo", &shared()).start, "héllo,".len());
    assert!(["/kick Ada b", "gi", "have a"].iter().all(|line| options(line).is_empty()));
}
