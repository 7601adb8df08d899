//! The prediction of clicks in an inventory.

use fastrand::Rng;
use scree_blocks::{Registry, Stack};
use scree_physics::Keys;
use scree_protocol::{Click, Controls, GameMode, Menu, PlayerState, Request, Slot, Slots};
use scree_world::BlockPos;

use crate::table::{OWN, Table, holding, stack};

const ITEMS: [&str; 7] =
    ["oak_log", "oak_planks", "stick", "cobblestone", "coal", "iron_pickaxe", "bucket"];

/// The player has `block` open, or their own grid if it is air.
fn at(block: &str, mode: GameMode, seed: u64) -> Table {
    let mut table = Table::new(mode, seed);
    table.fill([0, 1, 2], [0, 1, 2], block);
    table.play(1, Controls { use_item: true, ..holding(Keys::NONE) });
    table.settle();
    assert_eq!(table.client.player.menu.block.is_some(), block != "air");
    table
}

fn any_stack(dice: &mut Rng) -> Stack {
    let one = stack(dice.choice(ITEMS).unwrap(), 1);
    Stack { count: dice.u8(1..=Registry::builtin().item(one.item).max_stack), ..one }
}

/// Some name slots that are not there.
pub(crate) fn any_request(dice: &mut Rng) -> Request {
    let any_slot = |dice: &mut Rng| match dice.u8(..8) {
        0 => Slot::Product,
        1..4 => Slot::Menu(dice.usize(..10)),
        _ => Slot::Carried(dice.usize(..38)),
    };
    let (slot, flag) = (any_slot(dice), dice.bool());
    Request::Click(match dice.u8(..20) {
        0..4 => Click::Primary(slot),
        4..7 => Click::Secondary(slot),
        7..10 => Click::Shift(slot),
        10 => Click::Spread { slots: (0..5).map(|_| any_slot(dice)).collect(), one_each: flag },
        11 => Click::Gather,
        12 => Click::Hotbar(slot, dice.usize(..10)),
        13 => Click::Throw { slot, whole: flag },
        14 => Click::ThrowCursor { whole: flag },
        15 => Click::Copy(slot),
        16 => return Request::SwapSlots(dice.usize(..38), dice.usize(..38)),
        17 if flag => return Request::ConjureCursor(Some(any_stack(dice))),
        17 => return Request::Conjure { slot: dice.usize(..38), item: Some(any_stack(dice).item) },
        _ => {
            let (registry, wanted) = (Registry::builtin(), any_stack(dice).item);
            let recipe = registry.recipes().iter().find(|recipe| recipe.product.item == wanted);
            return Request::FillGrid {
                recipe: recipe.unwrap_or(&registry.recipes()[0]).id,
                most: flag,
            };
        }
    })
}

fn items(player: &PlayerState) -> (Slots, Option<Stack>, Menu) {
    (player.slots, player.cursor, player.menu.clone())
}

#[test]
fn random_clicks_show_at_once_what_the_sim_will_make_of_them() {
    let blocks = ["air", "crafting_table", "chest", "furnace", "hopper"];
    for (seed, block) in (0..20).zip(blocks.into_iter().cycle()) {
        let mode = if seed % 2 == 0 { GameMode::Survival } else { GameMode::Creative };
        let (mut table, mut dice) = (at(block, mode, seed), Rng::with_seed(seed));
        table
            .player()
            .inventory
            .slots
            .fill_with(|| (dice.u8(..3) > 0).then(|| any_stack(&mut dice)));
        table.settle();
        // This one answers each click before the next, and the client hears no answer at all.
        let (mut oracle, mut changes) = (table.sim.clone(), 0);
        for click in 0..=250 {
            let request = if click == 250 { Request::CloseMenu } else { any_request(&mut dice) };
            let before = items(&table.client.player);
            table.request(request);
            oracle.request(OWN, request);
            let truth = items(&oracle.players()[0].state(&oracle.level));
            assert_eq!(items(&table.client.player), truth, "seed {seed}, {request:?}");
            changes += usize::from(before != truth);
        }
        assert!(changes > 40, "seed {seed} moved only {changes} stacks");
    }
}

#[test]
fn answers_that_come_among_later_clicks_change_nothing_on_the_screen() {
    let (mut table, mut dice) = (at("chest", GameMode::Survival, 7), Rng::with_seed(7));
    table.player().inventory.slots.fill_with(|| dice.bool().then(|| any_stack(&mut dice)));
    table.settle();
    for _ in 0..400 {
        let request = any_request(&mut dice);
        // What is thrown could be picked up again, which is not predicted.
        if !matches!(request, Request::Click(Click::Throw { .. } | Click::ThrowCursor { .. })) {
            table.request(request);
        }
        let shown = items(&table.client.player);
        table.play(dice.u32(..3), holding(Keys::NONE));
        assert_eq!(items(&table.client.player), shown);
    }
    table.settle();
    assert_eq!(table.client.player, table.truth());
}

#[test]
fn a_stack_that_another_took_first_leaves_the_cursor() {
    let (mut table, chest) = (at("chest", GameMode::Survival, 8), BlockPos::new(0, 1, 2));
    let empty = table.sim.level.container(chest).unwrap();
    let mut filled = empty.clone();
    filled.slots[0] = Some(stack("coal", 9));
    table.sim.level.store(chest, filled);
    table.settle();

    table.sim.level.store(chest, empty);
    table.request(Request::Click(Click::Primary(Slot::Menu(0))));
    assert_eq!(table.client.player.cursor, Some(stack("coal", 9)));
    table.settle();
    assert_eq!(table.client.player.cursor, None);
}
