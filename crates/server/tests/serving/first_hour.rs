//! From bare hands to an iron pickaxe, in a generated world, by a player's commands alone.

use scree_protocol::{Click, FURNACE_OUTPUT, Request, Slot};
use scree_worldgen::Preset;

use crate::miner::Miner;
use crate::table::Save;

#[test]
fn an_empty_handed_player_can_smelt_an_iron_pickaxe() {
    let save = Save::unplayed(Preset::Natural);
    let mut miner = Miner(save.play());
    assert_eq!(miner.0.client.player.slots, [None; 36]);

    miner.gather("_log", "_log", 7, None);
    (0..7).for_each(|_| miner.craft("_planks"));
    (0..2).for_each(|_| miner.craft("stick"));
    (0..3).for_each(|_| miner.craft("crafting_table"));
    miner.set_up("crafting_table");
    miner.craft("wooden_pickaxe");

    miner.gather("stone", "cobblestone", 11, Some("wooden_pickaxe"));
    miner.set_up("crafting_table");
    miner.craft("stone_pickaxe");
    miner.craft("furnace");

    miner.gather("iron_ore", "raw_iron", 3, Some("stone_pickaxe"));
    miner.set_up("furnace");
    miner.shift_click("raw_iron");
    miner.shift_click("_planks");
    miner.wait(605);
    miner.request(Request::Click(Click::Shift(Slot::Menu(FURNACE_OUTPUT))));
    miner.set_up("crafting_table");
    miner.craft("iron_pickaxe");
    assert_eq!(miner.count("iron_pickaxe"), 1);
}
