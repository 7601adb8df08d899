//! Names, operators, bans, and what the server will not let a client do.

use std::sync::Arc;

use glam::{DVec3, dvec3};
use scree_blocks::Registry;
use scree_net::Identity;
use scree_physics::Keys;
use scree_protocol::{
    Command, Controls, Event, GameMode, Hindrance, Measure, Order, PlayerId, Request, Ruling, Spot,
    Tone,
};
use scree_server::Instruction;
use scree_world::{BlockPos, Patch};
use scree_worldgen::Preset;

use super::hall::{Hall, Visitor, stack, world};
use crate::table::{HOME, PLANKS_SLOT, Save, looking};

const APART: [DVec3; 2] = [dvec3(2.5, -60.0, 2.5), dvec3(12.5, -60.0, 2.5)];

fn refusal(hall: &Hall, name: &str, key: &Identity) -> String {
    Visitor::join(hall.address, name, key).err().expect("they are refused")
}

#[test]
fn a_name_stays_with_its_key_until_it_is_released() {
    let save = Save::new(Preset::Flat);
    let [own, other] = [(); 2].map(|()| Identity::fresh());
    let hall = Hall::open(&save);
    let first = Visitor::join(hall.address, "Ada", &own).unwrap();
    assert!(refusal(&hall, "ada", &other).contains("someone else's"));
    let second = Visitor::join(hall.address, "ADA", &own).unwrap();
    assert!(first.farewell().contains("joined from somewhere else"));
    assert_eq!(Vec::from_iter(second.client.company.names()), ["Ada"]);
    hall.server.stop().unwrap();
    assert!(second.farewell().contains("The server has stopped"));

    let hall = Hall::open(&save);
    for name in ["Ada", "Player"] {
        assert!(refusal(&hall, name, &other).contains("someone else's"));
    }
    hall.rule("player", Measure::Release);
    let heir = Visitor::join(hall.address, "Player", &other).unwrap();
    assert_eq!(heir.client.player.slots[PLANKS_SLOT], stack("oak_planks", 64));
    assert!(refusal(&hall, "Player", &own).contains("someone else's"));
}

#[test]
fn a_ban_falls_on_the_key_and_lasts_until_a_pardon() {
    let (save, key) = (world(APART, |_| {}), Identity::fresh());
    let hall = Hall::open(&save);
    let ada = Visitor::join(hall.address, "Ada", &key).unwrap();
    assert_eq!(hall.rule("ada", Measure::Kick("too\nloud".into())), "Kicked Ada: too loud");
    assert!(ada.farewell().contains("You were kicked: too loud"));
    let ada = Visitor::join(hall.address, "Ada", &key).unwrap();
    hall.rule("Ada", Measure::Ban("lava".into()));
    assert!(ada.farewell().contains("banned from this server: lava"));
    assert_eq!(hall.rule("Cy", Measure::Ban(String::new())), "Nobody called Cy has played here");
    drop(hall);

    let hall = Hall::open(&save);
    for name in ["Ada", "NotAda"] {
        assert!(refusal(&hall, name, &key).contains("lava"));
    }
    assert!(hall.rule("Ada", Measure::Release).contains("pardon them first"));
    assert_eq!(hall.rule("Ada", Measure::Pardon), "Ada may join again");
    assert!(Visitor::join(hall.address, "Ada", &key).is_ok());
}

#[test]
fn only_an_operator_may_give_orders_rule_recall_or_paste() {
    let (save, registry) = (world(APART, |_| {}), Registry::builtin());
    let hall = Hall::open(&save);
    let (mut ada, mut bo) = (hall.admit("Ada"), hall.admit("Bo"));
    let give = Order::Give { item: registry.known_item("diamond"), count: 1 };
    let rule = |measure| Command::Rule(Ruling { player: "Ada".to_owned(), measure });
    let orders = [give, Order::SetMode(GameMode::Creative), Order::TellSeed, Order::Undo];
    for command in orders.map(Command::Order).into_iter().chain([rule(Measure::Op)]) {
        assert_eq!(ada.command(command, "Only an operator").tone, Tone::Refusal);
    }
    ada.ask(Request::Recall(Spot { feet: APART[1], flying: false }));
    ada.hear("checkpoints are for operators");
    ada.play(1, Controls::default());
    assert_eq!((ada.client.player.walker.position, ada.client.player.slots[0]), (APART[0], None));

    hall.rule("Ada", Measure::Op);
    ada.wait_until(|client| client.is_operator);
    ada.command(Command::Order(give), "Gave you 1");
    hall.await_line("Order by Ada: Gave you");
    ada.command(rule(Measure::Ban(String::new())), "that would ban you");
    let (mut patch, gold) = (Patch::default(), registry.known_state("gold_block"));
    patch.add(HOME.section(0), |_| Some(gold.into()));
    ada.command(Command::Paste(Arc::new(patch)), "Pasted");
    bo.wait_until(|client| client.world.get(BlockPos::new(5, 5, 5)) == Some(gold));
    ada.command(Command::Order(Order::Undo), "Undone");
    bo.wait_until(|client| client.world.get(BlockPos::new(5, 5, 5)) != Some(gold));

    let on_bo = |measure| Command::Rule(Ruling { player: "bo".to_owned(), measure });
    ada.command(on_bo(Measure::SetMode(GameMode::Creative)), "Bo is in creative mode");
    bo.wait_until(|client| client.player.mode == GameMode::Creative);
    ada.command(on_bo(Measure::Visit), "Teleported to 12.5, -60.0, 2.5");
    let list = hall.server.instruct(Instruction::Order(Order::TellPlayers)).unwrap();
    assert_eq!(list.text, "2 players: Ada, Bo. Operators: Ada");

    ada.command(rule(Measure::Deop), "ordinary player");
    ada.command(Command::Order(give), "Only an operator");
}

#[test]
fn a_client_that_sends_ticks_too_fast_is_held_to_the_clock_and_holds_up_nobody() {
    let save = world(APART, |_| {});
    let hall = Hall::open(&save);
    let (hasty, mut bo) = (hall.admit("Ada"), hall.admit("Bo"));
    let (controls, hindrance) = (looking(Keys::FORWARD, 0.0, 0.0), Hindrance::default());
    for sequence in 1..=500 {
        hasty.link.send(Command::Tick { sequence, controls, hindrance, tool: None }).unwrap();
    }
    let reports = hasty.link.events.iter().filter_map(|event| match event {
        Event::Tick(report) if report.acknowledged > 0 => Some(report.acknowledged),
        _ => None,
    });
    let run = reports.take(40).last().unwrap();
    assert!((90..=100).contains(&run), "{run} ticks in 40");
    bo.play(20, controls);
    assert_eq!(bo.client.corrections(), 0);
}

#[test]
fn joining_again_earns_no_new_allowance() {
    let (save, key) = (world(APART, |_| {}), Identity::fresh());
    let hall = Hall::open(&save);
    let (mut start, mut now) = (None, 0);
    for _ in 0..4 {
        let mut ada = Visitor::join(hall.address, "Ada", &key).unwrap();
        start = start.or(Some(ada.client.time));
        (0..8).for_each(|line| ada.link.send(Command::Chat(format!("line {line}"))).unwrap());
        ada.command(Command::Order(Order::TellTime), "The time is");
        ada.play(1, Controls::default());
        now = ada.client.time;
    }
    let said = hall.log.try_iter().filter(|line| line.starts_with("<Ada>")).count() as u64;
    assert!((8..=9 + (now - start.unwrap()) / 20).contains(&said), "{said}");
}

#[test]
fn in_creative_mode_a_guest_may_conjure_and_recall_within_reason() {
    let save =
        world(APART, |sim| sim.player_mut(PlayerId(0)).unwrap().set_mode(GameMode::Creative));
    let hall = Hall::open(&save);
    let mut ada = hall.admit("Ada");
    ada.ask(Request::ConjureCursor(stack("stone", 65)));
    ada.ask(Request::Recall(Spot { feet: APART[1], flying: false }));
    ada.ask(Request::Recall(Spot { feet: APART[1].with_y(1e8), flying: true }));
    ada.hear("too far above the world");
    ada.play(1, Controls::default());
    assert_eq!(ada.client.player.cursor, stack("stone", 64));
    assert_eq!(ada.client.walker().position, APART[1]);
}
