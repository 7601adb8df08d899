//! The prediction of what hands do.

use glam::DVec3;
use scree_blocks::StateId;
use scree_client::Change;
use scree_physics::{Keys, Walker};
use scree_protocol::{Controls, Event, GameMode};
use scree_sim::Player;
use scree_world::{BlockPos, Region};

use crate::table::{OTHER, START, Table, holding, looking_down, stack, state};

/// The cell over the ground that the player looks at in [`placing`].
const AHEAD: BlockPos = BlockPos::new(0, 0, 2);

fn placing() -> Controls {
    Controls { use_item: true, ..looking_down(Keys::NONE, 39.0) }
}

fn with_planks(count: u8) -> Table {
    let mut table = Table::new(GameMode::Survival, 1);
    table.give(0, "oak_planks", count);
    table.client.take_changes();
    table
}

fn swings(table: &mut Table) -> usize {
    table.client.take_changes().into_iter().filter(|&change| change == Change::Acted).count()
}

#[test]
fn the_last_block_of_a_stack_is_placed_once_with_one_swing() {
    let mut table = with_planks(1);
    table.play(1, placing());
    assert_eq!(table.client.world.get(AHEAD), Some(state("oak_planks")));
    assert_eq!(swings(&mut table), 1);
    for tick in 0..20 {
        table.play(1, Controls { use_item: tick % 2 == 1, ..placing() });
        assert_eq!((table.client.player.slots[0], table.client.take_changes()), (None, vec![]));
    }
}

#[test]
fn a_throw_leaves_the_hand_at_once_and_only_once() {
    let mut table = with_planks(5);
    table.play(1, Controls { throw: true, ..holding(Keys::NONE) });
    for _ in 0..20 {
        assert_eq!(table.client.player.slots[0], Some(stack("oak_planks", 4)));
        table.play(1, holding(Keys::NONE));
    }
    assert_eq!(swings(&mut table), 1);
}

#[test]
fn nothing_is_built_into_another_player() {
    let mut table = with_planks(5);
    table.sim.join(Player::new(OTHER, Walker::new(START + DVec3::Z * 2.0), GameMode::Survival));
    table.settle();
    table.play(1, placing());
    assert_eq!((table.client.world.get(AHEAD), swings(&mut table)), (Some(StateId::AIR), 0));
}

#[test]
fn a_block_that_the_server_refuses_is_taken_back_and_given_back() {
    let mut table = with_planks(5);
    table.sim.join(Player::new(OTHER, Walker::new(START + DVec3::Z * 2.0), GameMode::Survival));
    table.play(1, placing());
    assert_eq!(table.client.player.slots[0], Some(stack("oak_planks", 4)));
    table.settle();
    assert_eq!(table.client.world.get(AHEAD), Some(StateId::AIR));
    assert_eq!(table.client.player.slots[0], Some(stack("oak_planks", 5)));
}

#[test]
fn an_unanswered_block_outlasts_a_new_column_and_a_fill() {
    let mut table = with_planks(1);
    let mut column = Box::new(table.sim.level.world().column(AHEAD.column()).unwrap().clone());
    column.set(AHEAD, state("glass"));
    // The server never hears of this tick.
    table.client.tick(placing());
    table.client.apply(Event::ColumnLoaded { at: AHEAD.column(), column });
    assert_eq!(table.client.world.get(AHEAD), Some(state("oak_planks")));
    let region = Region::between(AHEAD, BlockPos::new(0, 0, 3));
    table.client.apply(Event::BlocksSet { region, state: state("dirt") });
    let shown = [region.min, region.max].map(|at| table.client.world.get(at));
    assert_eq!(shown, [Some(state("oak_planks")), Some(state("dirt"))]);

    table.play(1, holding(Keys::NONE));
    table.settle();
    assert_eq!(table.client.world.get(AHEAD), Some(state("dirt")));
}
