//! Whatever a player does, `scree sim` does the same with the scenario that is saved of it.

use std::collections::BTreeSet;

use fastrand::Rng;
use glam::{DVec3, IVec3, dvec3};
use scree_blocks::Registry;
use scree_physics::{Input, Keys};
use scree_practice::{RECORDED_TICKS, Recorder};
use scree_protocol::{Click, Controls, Event, GameMode, Order, Request, Slot, Spot};
use scree_scenario::{Run, Scenario};
use scree_world::{BlockPos, ColumnPos, Region};
use scree_worldgen::Preset;
use serde_json::Value;

use crate::table::{Table, holding, traced_player};

const KIT: [&str; 6] =
    ["bread", "oak_planks", "oak_door", "water_bucket", "flint_and_steel", "tnt"];
#[rustfmt::skip]
const BLOCKS: [&str; 12] = [
    "water", "water", "lava", "air", "sand", "ice", "slime_block", "honey_block", "cobweb", "vine",
    "oak_fence", "oak_trapdoor",
];

/// Saves the recording, checks it against the server's trace, and gives its text.
#[track_caller]
fn check_replay(table: &mut Table, trace: &mut Vec<Value>) -> String {
    trace.extend(table.trace.iter().take(table.recorder.ticks() as usize - trace.len()));
    let text = table.recorder.recording().unwrap().scenario("A \"test\"");
    let scenario = Scenario::parse("a.json", text.as_bytes()).unwrap_or_else(|it| panic!("{it}"));
    let played = &trace[trace.len().saturating_sub(RECORDED_TICKS)..];
    assert_eq!(scenario.ticks(), played.len() as u64);

    let mut run = Run::new(scenario);
    for played in played {
        run.advance();
        let mut replayed = traced_player(&run.sim);
        // Nothing drowns, burns, sleeps or dies in a scenario that is not live.
        for key in ["air", "burning", "asleep", "death"] {
            played.get(key).into_iter().for_each(|value| replayed[key] = value.clone());
        }
        assert_eq!(&replayed, played, "tick {}", run.sim.ticks());
    }
    for at in Region::of_cell(BlockPos::containing(table.client.walker().position)).grown(3).cells()
    {
        let played = table.client.world.get(at);
        assert!(played.is_none() || played == run.sim.level.world().get(at), "{at:?}");
    }
    text
}

/// Has something befall the player, and then holds some keys for a while.
fn play_at_random(table: &mut Table, random: &mut Rng) {
    let (registry, feet) = (Registry::builtin(), table.client.walker().position);
    let cells = Region::of_cell(BlockPos::containing(feet)).grown(1);
    let mut controls = Controls {
        movement: Input::new(
            Keys::from_bits(random.u32(..)),
            random.f32() * 360.0,
            random.f32() * 90.0,
        ),
        attack: random.u8(..4) == 0,
        use_item: random.bool(),
        slot: random.usize(..KIT.len()),
        ..Controls::default()
    };
    match random.u8(..14) {
        0 => table.order(Order::SetMode(
            random.choice([GameMode::Survival, GameMode::Creative]).unwrap(),
        )),
        1 => table.order(Order::Teleport { feet: feet + dvec3(random.f64(), 5.0, random.f64()) }),
        2 => table.request(Request::Recall(Spot { feet: feet.round(), flying: random.bool() })),
        3..=5 => {
            let region = Region { max: cells.max + IVec3::Y * random.i32(-2..3), ..cells };
            table.order(Order::Fill {
                region,
                state: registry.known_state(random.choice(BLOCKS).unwrap()),
            });
        }
        6 => [Keys::JUMP, Keys::NONE, Keys::JUMP]
            .into_iter()
            .for_each(|keys| table.send(holding(keys))),
        7..=9 => controls.movement.keys = Keys::FORWARD | Keys::SPRINT,
        _ => {}
    }
    if table.client.player.vitals.death.is_some() {
        table.request(Request::Respawn);
    }
    if table.client.player.slots[0].is_none() {
        give_kit(table);
    }
    table.play(random.u32(1..20), controls);
    table.await_terrain();
}

fn give_kit(table: &mut Table) {
    for item in KIT.map(|name| Registry::builtin().known_item(name)) {
        table.order(Order::Give { item, count: Registry::builtin().item(item).max_stack.into() });
    }
}

#[test]
fn random_play_is_repeated_to_the_bit() {
    let mut written = BTreeSet::new();
    for seed in 1..=6 {
        let preset = if seed % 2 == 0 { Preset::Flat } else { Preset::Natural };
        let (mut table, mut random) = (Table::new(preset, seed), Rng::with_seed(seed as u64));
        let mut trace = Vec::new();
        for _ in 0..6 {
            (0..40).for_each(|_| play_at_random(&mut table, &mut random));
            let text = check_replay(&mut table, &mut trace);
            written.extend(text.split('"').map(str::to_owned));
            // It is the keys that move the player, and no trail of positions.
            assert!(text.matches("frozen").count() < 10, "seed {seed}");
        }
    }
    for word in ["set", "mode", "flying", "sprinting", "water_depth", "crouching", "health"] {
        assert!(written.contains(word), "the play never came to `{word}`");
    }
}

#[test]
fn a_blast_is_a_change_of_velocity_and_a_crater() {
    let mut table = Table::new(Preset::Flat, 1);
    give_kit(&mut table);
    let aiming = |slot| Controls {
        movement: Input::new(Keys::NONE, 0.0, 25.0),
        slot,
        ..Controls::default()
    };
    for slot in [5, 4] {
        table.play(5, aiming(slot));
        table.play(1, Controls { use_item: true, ..aiming(slot) });
    }
    table.play(4, holding(Keys::BACK));
    table.play(120, holding(Keys::NONE));
    let text = check_replay(&mut table, &mut Vec::new());
    let blast = text.lines().find(|line| line.contains("ticks") && line.contains("\"vel\""));
    assert!(
        blast.is_some_and(|line| line.contains("\"air\"")) && !text.contains("frozen"),
        "{text}"
    );
}

#[test]
fn hunger_ends_a_sprint_and_a_meal_slows_a_walk() {
    let mut table = Table::new(Preset::Flat, 1);
    let start = Spot { feet: table.client.walker().position, flying: false };
    while !table.client.walker().winded {
        table.request(Request::Recall(start));
        table.play(24, holding(Keys::FORWARD | Keys::SPRINT | Keys::JUMP));
    }
    table.request(Request::Recall(start));
    table.play(20, holding(Keys::FORWARD | Keys::SPRINT));
    give_kit(&mut table);
    table.play(40, Controls { use_item: true, ..holding(Keys::FORWARD) });
    table.request(Request::Click(Click::Primary(Slot::Carried(0))));
    table.play(10, holding(Keys::FORWARD | Keys::SPRINT));
    let text = check_replay(&mut table, &mut Vec::new());
    assert!(text.contains(r#""winded": true"#) && text.contains(r#""occupied": true"#));
    assert!(!text.contains("frozen"));
}

#[test]
fn a_replay_may_begin_in_the_middle_of_anything() {
    let mut table = Table::new(Preset::Flat, 1);
    let feet = BlockPos::containing(table.client.walker().position);
    let pool = Region::between(feet + IVec3::new(-1, 0, -1), feet + IVec3::new(1, 3, 2));
    table.order(Order::SetMode(GameMode::Creative));
    table.order(Order::Fill { region: pool, state: Registry::builtin().known_state("water") });
    let (run, jump) = (Keys::FORWARD | Keys::SPRINT, Keys::JUMP);
    let script = [(5, Keys::NONE), (70, run), (36, run | jump), (20, Keys::SNEAK | Keys::LEFT)];
    let take_off = [(1, jump), (1, Keys::NONE), (4, jump), (10, run)];
    let mut ticks = 0;
    for (count, keys) in script.into_iter().chain(take_off) {
        table.play(count, holding(keys));
        table.await_terrain();
        ticks += count;
    }
    table.play(RECORDED_TICKS as u32 - ticks, holding(Keys::NONE));

    let (mut trace, mut starts) = (Vec::new(), String::new());
    for _ in 0..ticks / 4 {
        table.play(4, holding(Keys::NONE));
        let text = check_replay(&mut table, &mut trace);
        starts.extend(text.lines().find(|line| line.starts_with("  \"player\"")));
    }
    for word in ["swimming", "sprinting", "jump_cooldown", "crouching", "flying", "fall_distance"] {
        assert!(starts.contains(word), "no replay began with `{word}`: {starts}");
    }
}

#[test]
fn far_teleports_the_wait_for_land_and_the_void_are_repeated() {
    let mut table = Table::new(Preset::Flat, 1);
    table.order(Order::SetMode(GameMode::Creative));
    for feet in [dvec3(29_999_998.5, -60.0, -29_999_000.5), DVec3::Y * 400.0, DVec3::Y * -120.0] {
        table.order(Order::Teleport { feet });
        table.play(5, holding(Keys::LEFT));
        let here = ColumnPos::containing(feet);
        while table.client.world.column(here).is_none() {
            table.take_in();
        }
        table.play(40, holding(Keys::LEFT));
    }
    let text = check_replay(&mut table, &mut Vec::new());
    assert!(text.contains("frozen") && text.len() < 10_000, "{text}");
}

#[test]
fn a_replay_can_be_given_the_time_that_the_picture_showed() {
    let mut table = Table::new(Preset::Flat, 1);
    table.order(Order::SetTime(18_000));
    table.play(2, holding(Keys::NONE));
    let mut recording = table.recorder.recording().unwrap();
    assert!(recording.scenario("").contains(r#""time": 1800"#));
    recording.time = 3000;
    assert!(recording.scenario("").contains(r#""time": 3000,"#));
}

#[test]
fn ticks_that_a_busy_server_reports_together_are_recorded_one_by_one() {
    let mut table = Table::new(Preset::Flat, 1);
    let (mut bunching, mut bunch) = (Recorder::new(table.client.tuning), Vec::new());
    for (at, column) in table.client.world.columns() {
        bunching.hear(&Event::ColumnLoaded { at, column: Box::new(column.clone()) });
    }
    for tick in 1..=24 {
        table.send(holding(Keys::FORWARD | Keys::JUMP));
        while table.client.is_ahead() {
            let mut event = table.take_in();
            if let Event::Tick(report) = &mut event {
                bunch.append(&mut report.strides);
                report.strides = if tick % 4 == 0 { std::mem::take(&mut bunch) } else { vec![] };
            }
            bunching.hear(&event);
        }
    }
    let text = |recorder: &Recorder| recorder.recording().unwrap().scenario("");
    let ends = |recorder: &Recorder| Vec::from_iter(recorder.motions_since(0).map(|it| it.after));
    assert_eq!((bunching.ticks(), ends(&bunching)), (24, ends(&table.recorder)));
    assert!(!text(&bunching).contains("frozen"), "{}", text(&bunching));
}
