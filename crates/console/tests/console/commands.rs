use glam::dvec3;
use scree_console::{Drafting, Effect, complete, interpret};
use scree_protocol::{GameMode, Message, Order, Tone};
use scree_world::{BlockPos, Region};

use crate::{REGISTRY, situation};

fn check(line: &str, expected: Order) {
    assert_eq!(interpret(line, &situation()), [Effect::Order(expected)], "{line}");
}

fn said(line: &str) -> Message {
    match &interpret(line, &situation())[..] {
        [Effect::Say(message)] => message.clone(),
        other => panic!("{line} gave {other:?}"),
    }
}

#[test]
fn tp_centres_whole_numbers_and_follows_the_feet_and_the_gaze() {
    for (line, [x, y, z]) in [
        ("/tp 10 70 -4", [10.5, 70.0, -3.5]),
        ("/tp @s 10.0 70.5 -4.25", [10.0, 70.5, -4.25]),
        ("  TELEPORT   @P ~ ~5 ~-.5 ", [-0.25, 69.0, 10.0]),
        ("/minecraft:tp ^1 ^2 ^3", [-3.25, 66.0, 11.5]),
        ("/tp -30000000 0 29999999", [-29_999_999.5, 0.0, 29_999_999.5]),
    ] {
        check(line, Order::Teleport { feet: dvec3(x, y, z) });
    }
    assert_eq!(interpret("/tp ~ ~ ~ ~180 120", &situation())[1], Effect::Turn([-90.0, 90.0]));
}

#[test]
fn drafting_takes_worldedits_forms_and_file_names_as_they_are_typed() {
    for (line, drafting) in [
        ("//pos1", Drafting::Corner(0, BlockPos::new(-1, 64, 10))),
        ("/pos2 1 2 ~3", Drafting::Corner(1, BlockPos::new(1, 2, 13))),
        ("/EXPORT  My [old]  Mill.schem ", Drafting::Export("My [old]  Mill.schem".into())),
        ("/paste \"/tmp/İ.nbt\"", Drafting::Paste(Some("/tmp/İ.nbt".into()))),
        ("/paste ", Drafting::Paste(None)),
        ("/rotate -90", Drafting::Turn(3)),
        ("/rotate", Drafting::Turn(1)),
    ] {
        assert_eq!(interpret(line, &situation()), [Effect::Draft(drafting)], "{line}");
    }
    assert!(said("/export").text.contains("<file> is missing"));
    assert_eq!(said("/rotate 45").tone, Tone::Refusal);
    assert_eq!(complete("/paste mill", &situation()).options, ["Old Mill.schem"]);
}

#[test]
fn give_gamemode_time_and_seed_take_java_editions_forms() {
    let item = REGISTRY.known_item("oak_planks");
    for (line, order) in [
        ("/give oak_planks", Order::Give { item, count: 1 }),
        ("/give @p minecraft:Oak_Planks 6400", Order::Give { item, count: 6400 }),
        ("/gamemode Creative @s", Order::SetMode(GameMode::Creative)),
        ("/gamemode c", Order::SetMode(GameMode::Creative)),
        ("/gamemode 0", Order::SetMode(GameMode::Survival)),
        ("/time set day", Order::SetTime(1000)),
        ("/time set MIDNIGHT", Order::SetTime(18_000)),
        ("/time set 25000", Order::SetTime(1000)),
        ("/time add 0.5d", Order::AddTime(12_000)),
        ("/time add 3s", Order::AddTime(60)),
        ("/time query daytime", Order::TellTime),
        ("//seed", Order::TellSeed),
    ] {
        check(line, order);
    }
}

#[test]
fn setblock_and_fill_floor_their_places_and_read_block_states() {
    let state = REGISTRY.known_state("oak_stairs[facing=east,half=top]");
    let region = Region::of_cell(BlockPos::new(-1, 63, 10));
    let line = "/setblock ~ ~-1 ~ minecraft:oak_stairs[ half=TOP, facing = east ] replace";
    check(line, Order::Fill { region, state });

    let region = Region::between(BlockPos::new(0, -64, 0), BlockPos::new(31, -33, 31));
    check(
        "/fill 31 -33 0 0 -64 31 air",
        Order::Fill { region, state: REGISTRY.known_state("air") },
    );
}

#[test]
fn a_refusal_names_the_cause() {
    for (line, cause) in [
        ("/gvie stone", "Unknown command `gvie`; did you mean `give`?"),
        ("héllo there", "/help lists the commands"),
        ("/give @s stoen", "did you mean `stone`?\nUsage: /give <item> [count]"),
        ("/give @e stone", "write @s for yourself"),
        ("/give stone 0", "from 1 to 6400"),
        ("/give stone 6401", "from 1 to 6400"),
        ("/give stone 99999999999999999999", "from 1 to 6400"),
        ("/gamemode spectator", "expected creative, survival"),
        ("/tp 1 2", "<z> is missing\nUsage: /tp <x> <y> <z>"),
        ("/tp nan 0 0", "<x> cannot be `nan`"),
        ("/tp 0 ~1e999 0", "<y> cannot be `~1e999`"),
        ("/tp 0 0 30000000", "z must be from -30000000 to 29999999"),
        ("/tp ^1e308 ^1e308 ^1e308", "outside the world"),
        ("/tp 0 5000 0", "y must be from -1088 to 1343"),
        ("/tp ^ ~ ^", "all three"),
        ("/setblock 0 320 0 stone", "y must be from -64 to 319"),
        ("/setblock 0 0 0 oak_stairs[facing=eats]", "did you mean `east`?"),
        ("/fill 0 0 0 32 31 31 stone", "33792 blocks, and the most at once is 32768"),
        ("/fill -30000000 -64 -30000000 29999999 319 29999999 air", "the most at once"),
        ("/fill 0 0 0 1 1 1 air replace stone", "`stone` cannot follow the block"),
        ("/fill 0 0 0 1 1 1 air keep", "`keep` cannot follow the block"),
        ("/time set nihgt", "did you mean `night`?"),
        ("/time add -5", "0 to 2147483647 ticks"),
        ("/time add 1e9d", "0 to 2147483647 ticks"),
        ("/seed 5", "`5` is one word too many"),
        (&format!("/seed{}", " ".repeat(252)), "at most 256 characters"),
    ] {
        let Message { text, tone } = said(line);
        assert!(tone == Tone::Refusal && text.contains(cause), "{line}: {text}");
    }
}

#[test]
fn help_lists_what_is_of_use_alone_and_an_empty_line_does_nothing() {
    assert_eq!(said("/help").text.lines().count(), 18);
    assert!(said("/help /give").text.starts_with("/give <item>"));
    assert_eq!(interpret(" / ", &situation()), []);
}
