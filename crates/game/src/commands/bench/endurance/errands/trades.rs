//! Crafting, smelting and storing. Each closes the world with its screen still open.

use glam::IVec3;
use scree_blocks::Registry;
use scree_protocol::{Click, HOTBAR_SLOTS, Request, Slot};
use scree_world::{BlockPos, Region};

use super::{Bot, Step};

/// How far from a camp its containers are looked for, in blocks.
const CAMP_RADIUS: i32 = 20;

pub(super) fn craft(bot: &mut Bot) -> Step {
    if let Some(table) = bot.set_up("crafting_table")? {
        bot.click_on(table)?;
    }
    bot.stock("oak_log")?;
    for _ in 0..10 {
        lay_out_a_recipe(bot);
        let slot = Slot::Product;
        let takes = [Click::Shift(slot), Click::Primary(slot), Click::Throw { slot, whole: true }];
        if let Some(click) = bot.random.choice(takes) {
            bot.request(Request::Click(click));
        }
        bot.wait(3)?;
    }
    bot.stock("oak_log")?;
    lay_out_a_recipe(bot);
    pick_up_a_stack(bot);
    bot.reload()
}

/// The furnace is left burning.
pub(super) fn smelt(bot: &mut Bot) -> Step {
    let Some(furnace) = bot.set_up("furnace")? else { return Ok(()) };
    bot.click_on(furnace)?;
    for item in ["raw_iron", "coal"] {
        if let Some(slot) = bot.stock(item)? {
            bot.request(Request::Click(Click::Shift(Slot::Carried(slot))));
        }
    }
    bot.wait(10)?;
    bot.reload()
}

pub(super) fn store(bot: &mut Bot) -> Step {
    if let Some(hopper) = bot.set_up("hopper")? {
        let mouth = (hopper + IVec3::Y).corner() + 0.5;
        (0..3).try_for_each(|_| bot.throw_something(bot.facing(mouth)))?;
    }
    let Some(chest) = bot.set_up("chest")? else { return Ok(()) };
    shuffle_at(bot, chest)?;
    pick_up_a_stack(bot);
    bot.reload()
}

/// At an old camp, goes through some of the containers, and mines one in two.
pub(super) fn rummage(bot: &mut Bot) -> Step {
    let is_container = |&at: &BlockPos| bot.station(at).is_some_and(|it| it.slots() > 0);
    let camp = Region::of_cell(bot.cell()).grown(CAMP_RADIUS);
    for at in Vec::from_iter(camp.cells().filter(is_container).take(3)) {
        bot.walk_to(at.corner() + 0.5, 2.0)?;
        shuffle_at(bot, at)?;
        shut(bot)?;
        if bot.random.bool() {
            bot.dig(at)?;
        }
    }
    super::labour::gather(bot)
}

/// Opens a container, and clicks about in it at random.
pub(super) fn shuffle_at(bot: &mut Bot, container: BlockPos) -> Step {
    bot.click_on(container)?;
    for _ in 0..20 {
        let (a, b) = (any_slot(bot), any_slot(bot));
        let click = match bot.random.u8(..8) {
            0 => Click::Primary(a),
            1 => Click::Secondary(a),
            2 => Click::Spread { slots: [a, b].into_iter().collect(), one_each: bot.random.bool() },
            3 => Click::Gather,
            4 => Click::Hotbar(a, bot.random.usize(..HOTBAR_SLOTS)),
            _ => Click::Shift(a),
        };
        bot.request(Request::Click(click));
        bot.wait(2)?;
    }
    Ok(())
}

pub(super) fn shut(bot: &mut Bot) -> Step {
    bot.request(Request::CloseMenu);
    bot.wait(1)
}

fn any_slot(bot: &mut Bot) -> Slot {
    let slots = bot.client().player.menu.slots.len();
    let in_menu = Slot::Menu(bot.random.usize(..slots));
    bot.any_slot().filter(|_| bot.random.bool()).map_or(in_menu, Slot::Carried)
}

fn pick_up_a_stack(bot: &mut Bot) {
    if let Some(slot) = bot.any_slot() {
        bot.request(Request::Click(Click::Primary(Slot::Carried(slot))));
    }
}

/// Any from the recipe book that can be made now.
fn lay_out_a_recipe(bot: &mut Bot) {
    let (registry, player) = (Registry::builtin(), &bot.client().player);
    let Some(width) = player.menu.grid_width() else { return };
    let recipes = registry.recipes().iter();
    let possible = recipes.filter(|it| it.plan(width, 1, &player.slots, &registry).is_some());
    let possible: Vec<_> = possible.map(|recipe| recipe.id).collect();
    if let Some(recipe) = bot.random.choice(possible) {
        let most = bot.random.u8(..4) == 0;
        bot.request(Request::FillGrid { recipe, most });
    }
}
