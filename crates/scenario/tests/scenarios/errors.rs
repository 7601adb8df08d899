//! A scenario that cannot be run names its file, line, place and cause.

use std::fs::File;

use scree_scenario::Scenario;

fn error_of(text: &str) -> String {
    Scenario::parse("a.json", text.as_bytes()).err().expect("the scenario is refused").to_string()
}

/// Each case is a scenario in which `^` marks the fault, and then its place and cause.
#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (marked, expected) in cases {
        let (before, _) = marked.split_once('^').unwrap();
        let line = before.split('\n').count();
        let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
        let expected = format!("a.json:{line}:{column}: {expected}");
        assert_eq!(error_of(&marked.replace('^', "")), expected);
    }
}

#[test]
fn a_slip_gets_the_nearest_name() {
    check(&[
        (
            r#"{"blocks": [{"at": [0, 0, 0], "block": ^"stnoe"}]}"#,
            "blocks[0].block: unknown block `stnoe`; did you mean `stone`?",
        ),
        (
            r#"{"blocks": [{"block": ^"ladder[facin=east]"}]}"#,
            "blocks[0].block: unknown ladder property `facin`; did you mean `facing`?",
        ),
        (
            r#"{"blocks": [{"block": ^"ladder[facing=eats]"}]}"#,
            "blocks[0].block: `facing` of ladder cannot be `eats`; did you mean `east`?",
        ),
        (
            r#"{"drops": [{"item": ^"cobble"}]}"#,
            "drops[0].item: unknown item `cobble`; did you mean `cobblestone`?",
        ),
        (
            r#"{"steps": [{"keys": ["jump", ^"forwards"]}]}"#,
            "steps[0].keys[1]: unknown key to hold `forwards`; did you mean `forward`?",
        ),
        (r#"{"tuning": ^"float"}"#, "tuning: unknown tuning `float`; did you mean `floaty`?"),
        (r#"{"step^": []}"#, "unknown key `step`; did you mean `steps`?"),
        (r#"{"player": {"position^": 1}}"#, "player: unknown key `position`; did you mean `pos`?"),
    ]);
}

#[test]
fn the_line_is_that_of_the_value_and_not_of_what_follows_it() {
    check(&[(
        "{\r\n\"about\": \"é ]}\", \"STEPS\": [\r\n{\"ticks\": 1},\r\n{\"ticks\":\r\n  ^-1\r\n\r\n}]}",
        "STEPS[1].ticks: it must be from 0 to 100000000, not -1",
    )]);
}

#[test]
fn a_value_of_the_wrong_kind_is_described_in_plain_words() {
    check(&[
        (r#"{"live": ^"yes"}"#, r#"live: expected true or false, not the text "yes""#),
        (r#"{"blocks": ^{}}"#, "blocks: expected a list in [ ], not an object"),
        (r#"{"about": ^1.5}"#, "about: expected text in quotes, not the number `1.5`"),
        (r#"{"steps": [{"ticks": ^[]}]}"#, "steps[0].ticks: expected a number, not a list"),
        (r#"{"steps": [{"ticks": ^1.5}]}"#, "steps[0].ticks: it must be a whole number, not 1.5"),
        (r#"{"player": {"pos": ^[1, 2]}}"#, "player.pos: expected three numbers, [x, y, z], not 2"),
        (r#"{"player": {"pos": [1, ^null]}}"#, "player.pos[1]: expected a number, not null"),
    ]);
}

#[test]
fn keys_that_are_missing_repeated_or_at_odds_are_named() {
    check(&[
        (r#"{"player": ^{"yaw": 0}}"#, "player: missing key `pos`"),
        (r#"{"live": true, "LIVE^": true}"#, "repeated key `live`"),
        (
            r#"{"blocks": [^{"from": [0, 0, 0], "block": "dirt"}]}"#,
            "blocks[0]: give either `at`, or both `from` and `to`",
        ),
        (
            r#"{"steps": [{"ticks": 1, "keys": ^["jump"]}]}"#,
            "steps[0].keys: keys are held, but the scenario has no `player`",
        ),
    ]);
}

#[test]
fn broken_json_says_how_it_is_broken() {
    check(&[
        (r#"{"live": true,^}"#, "not valid JSON: a comma must not follow the last value"),
        ("{^// note\n}", "not valid JSON: expected a key in double quotes; there are no comments"),
        ("{}\n^{}", "not valid JSON: there is more after the scenario's closing `}`"),
        (r#"{"steps": ^["#, "steps: the file ends before its JSON does"),
    ]);
    assert_eq!(error_of(" \n"), "a.json: the file is empty; a scenario is a JSON object");
}

#[test]
fn a_value_past_its_limit_is_refused() {
    check(&[
        (
            r#"{"blocks": [{"at": ^[0, 320, 0]}]}"#,
            "blocks[0].at: y must be from -64 to 319, not 320",
        ),
        (
            r#"{"blocks": [{"at": ^[30000000, 0, 0]}]}"#,
            "blocks[0].at: x must be from -30000000 to 29999999, not 30000000",
        ),
        (
            r#"{"player": {"pos": ^[0, 0, 1e300]}}"#,
            "player.pos: z must be from -30000000 to 30000000, not 1e300",
        ),
        (
            r#"{"drops": [{"vel": ^[1001, 0, 0]}]}"#,
            "drops[0].vel: x must be from -1000 to 1000, not 1001",
        ),
        (r#"{"player": {"pitch": ^91}}"#, "player.pitch: pitch must be from -90 to 90, not 91"),
        (r#"{"steps": [{"slot": ^9}]}"#, "steps[0].slot: it must be from 0 to 8, not 9"),
        (
            r#"{"drops": [^{"item": "snowball", "count": 17, "pos": [0, 0, 0]}]}"#,
            "drops[0]: `count` is 17, but a stack of snowball holds from 1 to 16",
        ),
    ]);
}

#[test]
fn a_scenario_that_asks_too_much_in_all_is_refused_before_it_runs() {
    let stacks = [r#"{"item": "dirt"}"#; 37].join(",");
    check(&[
        (
            &format!(r#"{{"player": {{"pos": [0, 0, 0], "inventory": ^[{stacks}]}}}}"#),
            "player.inventory: 37 stacks do not fit in 36 slots",
        ),
        (
            r#"{"steps": [{"ticks": 100000000}, {"ticks": ^1}]}"#,
            "steps[1].ticks: a scenario may run for 100000000 ticks at most",
        ),
        (
            r#"{"blocks": [^{"from": [1, 1, 1], "to": [1e7, 100, 1e7], "block": "dirt"}]}"#,
            "blocks[0]: this fill of 10000000000000000 blocks takes the scenario past its limit \
             of 250000000 filled blocks",
        ),
        (
            r#"{"steps": [{"ticks": 1, "set": [
                ^{"from": [0, 0, 0], "to": [2e7, 0, 0], "block": "dirt"}]}]}"#,
            "steps[0].set[0]: this fill takes the scenario past its limit of 125000 sections of \
             16 x 16 x 16 blocks",
        ),
    ]);
}

#[test]
fn a_huge_file_is_refused_unread() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("huge-scenario.json");
    File::create(&path).unwrap().set_len((256 << 20) + 1).unwrap();
    let error = Scenario::read(&path).err().map(|error| error.to_string());
    std::fs::remove_file(&path).unwrap();
    assert_eq!(error, Some(format!("{}: a scenario may be 256 MiB at most", path.display())));
}

#[test]
fn only_a_live_scenario_is_limited_in_what_may_flow_or_fall() {
    for (block, top) in [("water", 0), ("sand", 1), ("hopper", 0)] {
        let parse = |live| {
            let fill =
                serde_json::json!({"from": [0, 0, 0], "to": [2000, top, 2000], "block": block});
            let text = serde_json::json!({"live": live, "blocks": [fill]}).to_string();
            scree_scenario::Scenario::parse("a.json", text.as_bytes()).map(drop)
        };
        assert!(parse(false).is_ok());
        assert!(parse(true).unwrap_err().to_string().contains("limit of 4000000"));
    }
}

#[test]
fn a_change_to_the_player_is_checked_as_the_start_is() {
    let in_a_step = |change: &str| {
        error_of(&format!(
            r#"{{"player": {{"pos": [0, 0, 0]}}, "steps": [{{"ticks": 1, {change}}}]}}"#
        ))
    };
    for (change, cause) in [
        (r#""player": {"walker": {"sprintin": true}}"#, "did you mean `sprinting`?"),
        (r#""player": {"walker": {"pose": "flta"}}"#, "did you mean `flat`?"),
        (r#""player": {"walker": {"pose": {"flat": null}}}"#, "expected text in quotes"),
        (r#""player": {"walker": {"jump_cooldown": 11}}"#, "from 0 to 10, not 11"),
        (r#""player": {"walker": {"fall_distance": -5}}"#, "from 0 to 1000000000, not -5"),
        (r#""player": {"walker": {"lava_depth": -1e308}}"#, "from 0 to 3, not -1e308"),
        (r#""player": {"walker": {"support": [2147483647, 0, 0]}}"#, "x must be from"),
        (r#""player": {"walker": {"support": [0, 0.5, 0]}}"#, "must be whole numbers"),
        (r#""player": {"walker": {"last_keys": 65}}"#, "expected a list"),
        (r#""player": {"walker": {"last_keys": ["attack"]}}"#, "unknown movement key `attack`"),
        (r#""player": {"walker": {"flying": true}}"#, "whose `mode` is `creative` can fly"),
        (r#""player": {"yaw": 90}"#, "a step has a `yaw` of its own"),
        (r#""player": {"pitch": 9}"#, "a step has a `pitch` of its own"),
        (r#""player": {"walker": {"webbed": true, "Webbed": true}}"#, "`webbed`"),
        (r#""player": {"walker": []}"#, "an object with keys out of flying, "),
        (r#""player": {"vel": [0, 1001, 0]}"#, "y must be from -1000 to 1000"),
        (r#""player": {"health": 20.5}"#, "it must be from 0 to 20, not 20.5"),
        (&format!(r#""player": {{"inventory": [{}null]}}"#, "null, ".repeat(36)), "37 stacks"),
    ] {
        let error = in_a_step(change);
        assert!(error.contains("steps[0].player") && error.contains(cause), "{error}");
    }
    check(&[
        (
            r#"{"steps": [{"ticks": 1, "player": ^{}}]}"#,
            "steps[0].player: a step changes the player, but the scenario has no `player`",
        ),
        (
            r#"{"player": {"pos": [0, 0, 0], "health": ^0}}"#,
            "player.health: a player must start with more than 0",
        ),
        (
            r#"{"player": {"pos": [0, 0, 0], "walker": {"flying": ^true}}}"#,
            "player.walker.flying: only a player whose `mode` is `creative` can fly",
        ),
        (
            r#"{"live": true, "player": {"pos": [0, 0, 0]},
                "steps": [{"ticks": 1, "player": {"health": ^0}}]}"#,
            "steps[0].player.health: in a live scenario it must be more than 0, since only harm \
             kills",
        ),
        (
            r#"{"player": {"pos": [0, 0, 0]},
                "steps": [{"ticks": 1, "frozen": true, "actions": ^[{"do": "close"}]}]}"#,
            "steps[0].actions: a frozen player cannot act; give these a step of their own",
        ),
    ]);
}
