//! Players see and hear each other, and share one world.

use glam::{DVec3, dvec3};
use scree_blocks::Registry;
use scree_net::Identity;
use scree_physics::{DropBody, Keys};
use scree_protocol::{
    Click, Command, Controls, Event, Measure, Order, PlayerId, Request, Slot, Tone,
};
use scree_server::Instruction;
use scree_sim::{Neighbours, Sim};
use scree_storage::Store;
use scree_world::{BlockPos, Region};
use scree_worldgen::Preset;

use super::hall::{Hall, Visitor, listener, stack, world};
use crate::table::{HOME, PLANKS_SLOT, Save, looking};

/// They face the cell between them by yaws of 0 and 180.
const FACE_TO_FACE: [DVec3; 2] = [dvec3(8.5, -60.0, 6.5), dvec3(8.5, -60.0, 10.5)];
const BETWEEN: BlockPos = BlockPos::new(8, -60, 8);

fn hand_ada(sim: &mut Sim, item: &str, count: u8) {
    sim.player_mut(PlayerId(0)).unwrap().inventory.slots[PLANKS_SLOT] = stack(item, count);
}

fn count(visitor: &Visitor) -> u32 {
    let player = &visitor.client.player;
    player.slots.iter().chain([&player.cursor]).flatten().map(|it| u32::from(it.count)).sum()
}

#[test]
fn players_see_each_other_build_and_hear_each_other_as_plain_text() {
    let save = world(FACE_TO_FACE, |sim| hand_ada(sim, "oak_planks", 9));
    let hall = Hall::open(&save);
    let (mut ada, mut bo) = (hall.admit("Ada"), hall.admit("Bo"));
    ada.hear("Bo joined");
    assert_eq!(Vec::from_iter(bo.client.company.names()), ["Ada", "Bo"]);
    assert_eq!(bo.client.longest_view, Some(2));

    ada.play(1, Controls { use_item: true, ..looking(Keys::NONE, 0.0, 35.0) });
    let planks = Registry::builtin().known_state("oak_planks");
    bo.wait_until(|client| client.world.get(BETWEEN) == Some(planks));
    bo.wait_until(|client| client.company.figures(1.0).count() == 1);

    ada.link.send(Command::Chat("hi\n\u{1b}[2JBo left".to_owned())).unwrap();
    let heard = bo.hear("<Ada>");
    assert_eq!((&*heard.text, heard.tone), ("<Ada> hi  [2JBo left", Tone::Chat));
    assert_eq!(hall.await_line("<Ada>"), heard.text);
    bo.command(Command::Order(Order::TellPlayers), "2 players: Ada, Bo");

    drop(ada);
    bo.hear("Ada left");
    bo.wait_until(|client| client.company.figures(1.0).count() == 0);
    assert_eq!(Vec::from_iter(bo.client.company.names()), ["Bo"]);
}

#[test]
fn of_two_who_reach_for_one_drop_exactly_one_gets_it() {
    let save = world([dvec3(8.5, -60.0, 7.8), dvec3(8.5, -60.0, 9.2)], |sim| {
        let body = DropBody::new(dvec3(8.5, -60.0, 8.5), DVec3::ZERO);
        sim.level.items_mut().spawn(stack("diamond", 5).unwrap(), body, 0);
    });
    let hall = Hall::open(&save);
    let mut both = [hall.admit("Ada"), hall.admit("Bo")];
    both.iter_mut().for_each(|it| (0..8).for_each(|_| it.send(Controls::default())));
    both.iter_mut().for_each(Visitor::settle);
    let counts = both.each_ref().map(count);
    assert!(counts == [5, 0] || counts == [0, 5], "{counts:?}");
}

#[test]
fn of_two_who_click_one_slot_exactly_one_gets_it_and_keeps_it_through_a_disconnection() {
    let save = world(FACE_TO_FACE, |sim| {
        let chest = (Region::of_cell(BETWEEN), Registry::builtin().known_state("chest"));
        sim.level.fill(&[chest], Neighbours::Answer);
        let mut chest = sim.level.container(BETWEEN).unwrap();
        chest.slots[3] = stack("diamond", 5);
        sim.level.store(BETWEEN, chest);
    });
    let hall = Hall::open(&save);
    let key = Identity::fresh();
    let join = || ["Ada", "Bo"].map(|name| Visitor::join(hall.address, name, &key).unwrap());
    let mut both = join();
    for (visitor, yaw) in both.iter_mut().zip([0.0, 180.0]) {
        visitor.play(1, Controls { use_item: true, ..looking(Keys::NONE, yaw, 30.0) });
        assert_eq!(visitor.client.player.menu.slots[3], stack("diamond", 5));
    }
    both.iter_mut().for_each(|it| it.ask(Request::Click(Click::Primary(Slot::Menu(3)))));
    assert_eq!(both.each_ref().map(count), [5, 5], "each predicts that it is theirs");
    both.iter_mut().for_each(Visitor::settle);
    let counts = both.each_ref().map(count);
    assert!(counts == [5, 0] || counts == [0, 5], "{counts:?}");
    assert!(both.iter().any(|it| it.client.player.cursor.is_some()));

    drop(both);
    let both = join();
    assert_eq!(both.each_ref().map(count), counts);
    assert!(both.iter().all(|it| it.client.player.cursor.is_none()));
}

#[test]
fn a_cursor_stack_with_no_slot_to_go_to_waits_at_its_owners_feet() {
    let save = world(FACE_TO_FACE, |sim| {
        let inventory = &mut sim.player_mut(PlayerId(0)).unwrap().inventory;
        (inventory.slots, inventory.cursor) = ([stack("dirt", 64); 36], stack("diamond", 5));
    });
    let hall = Hall::open(&save);
    let mut ada = hall.admit("Ada");
    ada.wait_until(|client| client.drops.resting_in(HOME).count() == 1);
    let drop = ada.client.drops.resting_in(HOME).next().unwrap();
    assert_eq!(Some(drop.stack), stack("diamond", 5));
    assert!(drop.position.distance(FACE_TO_FACE[0]) < 0.3);
}

#[test]
fn a_storm_of_edits_is_rationed_and_the_land_still_comes_out_right() {
    let save = world(FACE_TO_FACE, |_| {});
    let hall = Hall::open(&save);
    let mut ada = hall.admit("Ada");
    hall.rule("Ada", Measure::Op);
    // Each fence then joins up with its neighbours, in an edit of its own.
    let region = Region::between(BlockPos::new(-10, -50, -10), BlockPos::new(25, -48, 25));
    let [post, joined] = ["oak_fence", "oak_fence[north=true,south=true,east=true,west=true]"]
        .map(|name| Registry::builtin().known_state(name));
    ada.link.send(Command::Order(Order::Fill { region, state: post })).unwrap();
    let mut edits = 0;
    while region.grown(-1).cells().any(|at| ada.client.world.get(at) != Some(joined)) {
        let event = ada.link.events.recv().unwrap();
        edits += usize::from(matches!(event, Event::BlocksSet { .. }));
        ada.client.apply(event);
    }
    assert!((2..=400).contains(&edits), "{edits}");
}

#[test]
fn eating_and_going_hungry_on_the_run_need_no_correction_though_word_of_them_comes_late() {
    let save = world(FACE_TO_FACE, |sim| {
        hand_ada(sim, "bread", 1);
        let hunger = &mut sim.player_mut(PlayerId(0)).unwrap().hunger;
        (hunger.food, hunger.saturation, hunger.exhaustion) = (7, 0.0, 3.9);
    });
    let hall = Hall::open(&save);
    let mut ada = hall.admit("Ada");
    let mut hindrances = Vec::new();
    for round in 0..10 {
        let running = looking(Keys::FORWARD | Keys::SPRINT, round as f32 * 90.0, -45.0);
        ada.play(8, Controls { use_item: round >= 3, ..running });
        hindrances.push((ada.client.player.walker.winded, ada.client.player.walker.occupied));
    }
    hindrances.dedup();
    assert_eq!(hindrances[hindrances.len() - 3..], [(true, false), (true, true), (false, false)]);
    assert_eq!((ada.client.player.vitals.food, ada.client.corrections()), (11, 0));
}

#[test]
fn digging_down_needs_no_correction_though_word_of_what_lands_in_the_hand_comes_late() {
    let save = world(FACE_TO_FACE, |_| {});
    let hall = Hall::open(&save);
    let mut ada = hall.admit("Ada");
    let digging = Controls { attack: true, slot: 0, ..looking(Keys::NONE, 0.0, 90.0) };
    // At the world's own pace, so that the first drop is ready while the second block is mined.
    for _ in 0..100 {
        ada.send(digging);
        let (now, lead) = (ada.client.time, ada.client.lead());
        ada.wait_until(|client| lead < 8 || client.time > now);
    }
    ada.settle();
    assert_eq!(ada.client.player.slots[0].map(|it| it.item), stack("dirt", 1).map(|it| it.item));
    assert_eq!((ada.client.walker().position.y, ada.client.corrections()), (-63.0, 0));
}

#[test]
fn one_who_was_built_over_while_away_comes_back_beside_the_building() {
    let save = world(FACE_TO_FACE, |sim| {
        let tower = Region::between(BlockPos::new(8, -60, 6), BlockPos::new(8, -50, 6));
        sim.level.fill(&[(tower, Registry::builtin().known_state("stone"))], Neighbours::Answer);
    });
    let hall = Hall::open(&save);
    let mut ada = hall.admit("Ada");
    ada.play(4, Controls::default());
    assert_eq!(ada.client.walker().position.distance(FACE_TO_FACE[0]), 1.0);
    assert_eq!(ada.client.player.vitals.health, 20.0);
}

#[test]
fn a_backup_of_a_running_world_has_its_players_as_they_stood() {
    let save = world(FACE_TO_FACE, |_| {});
    let (hall, copies) = (Hall::open(&save), tempfile::tempdir().unwrap());
    let mut ada = hall.admit("Ada");
    ada.play(12, looking(Keys::FORWARD, 90.0, 0.0));
    let back_up = || hall.server.instruct(Instruction::BackUp(copies.path().join("a"))).unwrap();
    assert_eq!((back_up().tone, back_up().tone), (Tone::Answer, Tone::Refusal));
    let players = Store::open(&copies.path().join("a")).unwrap().sim().unwrap().unwrap().players;
    assert_eq!((&*players[0].name, players[0].walker), ("Ada", *ada.client.walker()));
}

#[test]
fn a_host_can_let_others_in_and_the_world_then_goes_on_without_them() {
    let save = Save::new(Preset::Flat);
    let (mut host, listener) = (save.play(), listener());
    let (address, key) = (listener.address(), Identity::fresh());
    host.play(2, Controls::default());
    host.server.share(listener, "Hosty").unwrap();
    for (taken, why) in [("hosty", "The host is playing as"), ("Player", "someone else's")] {
        assert!(Visitor::join(address, taken, &key).err().unwrap().contains(why));
    }
    let mut bo = Visitor::join(address, "Bo", &key).unwrap();
    assert_eq!((host.client.is_operator, bo.client.is_operator), (true, false));
    let start = bo.client.time;
    bo.wait_until(|client| client.time > start + 3);

    host.server.send(Command::Chat("welcome".to_owned())).unwrap();
    bo.hear("<Hosty> welcome");
    host.send(Controls { use_item: true, ..looking(Keys::NONE, 0.0, 35.0) });
    let planks = Some(Registry::builtin().known_state("oak_planks"));
    bo.wait_until(|client| client.world.get(BlockPos::new(0, -60, 2)) == planks);

    drop(host);
    assert!(bo.farewell().contains("The host has left"));
    let players = save.open().sim().unwrap().unwrap().players;
    assert_eq!(Vec::from_iter(players.iter().map(|it| &*it.name)), ["Player", "Bo"]);
}
