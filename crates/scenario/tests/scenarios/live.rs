//! What `live` switches on.

use scree_blocks::{Registry, StateId};
use scree_sim::{Neighbours, Rules, Sim};
use scree_world::{BlockPos, Column, Region, World};
use serde_json::{Value, json};

use crate::stage::{AHEAD, At, check_end, items, live, stage};

const UNDER_IT: At = [0, 64, 2];

fn set(blocks: &[(At, &str)]) -> Value {
    let fills: Value = blocks.iter().map(|(at, block)| json!({"at": at, "block": block})).collect();
    json!([{"ticks": 1, "set": fills}])
}

#[test]
fn neighbours_answer_to_set_only_when_live() {
    let (torch, dig) = ([(UNDER_IT, "stone"), (AHEAD, "torch")], set(&[(UNDER_IT, "air")]));
    let still = check_end(&stage(&torch, &[]), dig.clone(), &[(AHEAD, "torch")]);
    assert_eq!(items(&still), json!({}));
    let fallen = check_end(&live(stage(&torch, &[])), dig, &[(AHEAD, "air")]);
    assert_eq!(items(&fallen), json!({"torch": 1}));
}

#[test]
fn the_starting_blocks_stand_as_written_even_when_live() {
    let odd = [(AHEAD, "torch"), ([3, 64, 3], "oak_fence[east=true]")];
    check_end(&live(stage(&odd, &[])), json!([{"ticks": 5}]), &odd);
}

#[test]
fn a_door_can_be_set_whole_and_swung_by_one_half() {
    let door = [(UNDER_IT, "oak_door"), (AHEAD, "oak_door[half=upper]")];
    check_end(&live(stage(&[], &[])), set(&door), &door);
    let open = [(UNDER_IT, "oak_door[open=true]"), (AHEAD, "oak_door[half=upper,open=true]")];
    check_end(&live(stage(&door, &[])), set(&open[..1]), &open);
}

#[test]
fn a_whole_cactus_comes_down_with_its_sand() {
    let tower: Vec<_> = (64..164).map(|y| ([5, y, 5], "cactus")).collect();
    let scenario = live(stage(&[&[([5, 63, 5], "sand")], &tower[..]].concat(), &[]));
    let last = check_end(&scenario, set(&[([5, 63, 5], "stone")]), &[([5, 163, 5], "air")]);
    assert_eq!(items(&last), json!({"cactus": 100}));
}

#[test]
fn a_torch_does_not_fall_from_a_wall_that_is_only_unloaded() {
    let registry = Registry::builtin();
    let (at, torch) = (BlockPos::new(0, 64, 5), registry.known_state("wall_torch[facing=east]"));
    let mut level = Sim::new(World::new(registry), Rules::default()).level;
    level.load_column(at.column(), Column::default());
    let beside = Region::of_cell(BlockPos::new(1, 64, 5));
    level.fill(&[(Region::of_cell(at), torch), (beside, StateId::AIR)], Neighbours::Answer);
    assert_eq!(level.world().get(at), Some(torch));
}
