//! Mining, building and blasting.

use glam::{DVec3, IVec3, ivec3};
use scree_world::{BlockPos, Region};

use super::{Bot, Step};

/// How far a player goes out of their way for a tree or a drop, in blocks.
const NEARBY: i32 = 10;
/// A drop on a ledge or down a hole that is further than this is left.
const MOST_CLIMB: f64 = 4.0;

pub(super) fn quarry(bot: &mut Bot) -> Step {
    bot.wander(8.0)?;
    let here = bot.cell();
    for _ in 0..40 {
        let offset = [-3..=3, -3..=0, -3..=3].map(|range| bot.random.i32(range));
        bot.dig(here + IVec3::from(offset))?;
    }
    bot.reload()?;
    gather(bot)
}

pub(super) fn fell_a_tree(bot: &mut Bot) -> Step {
    let (here, world) = (bot.cell(), bot.world());
    let is_log = |&at: &BlockPos| {
        world.get(at).is_some_and(|id| world.registry().state(id).block.name().ends_with("_log"))
    };
    let logs = Region::of_cell(here).grown(NEARBY).cells().filter(is_log);
    let Some(trunk) = logs.min_by_key(|at| at.0.distance_squared(here.0)) else { return Ok(()) };
    bot.walk_to(trunk.corner() + 0.5, 1.5)?;
    (-1..6).try_for_each(|rise| bot.dig(trunk + IVec3::Y * rise))?;
    gather(bot)
}

pub(super) fn build_over_drops(bot: &mut Bot) -> Step {
    bot.wander(5.0)?;
    let sites = bot.sites();
    for site in sites.iter().take(5) {
        bot.throw_something(bot.facing(site.corner() + 0.5))?;
    }
    bot.wait(20)?;
    for site in sites {
        let block = bot.random.choice(["cobblestone", "oak_planks", "glass", "oak_fence"]);
        bot.place(block.unwrap_or_default(), site)?;
        bot.place("stone_slab", site + IVec3::Y)?;
    }
    gather(bot)
}

/// The world is closed while the sand is in the air.
pub(super) fn topple_sand(bot: &mut Bot) -> Step {
    let Some(prop) = bot.set_up("dirt")? else { return Ok(()) };
    bot.place("sand", prop + IVec3::Y)?;
    bot.dig(prop)?;
    bot.wait(2)?;
    bot.reload()
}

/// Blows up some TNT among drops and a full barrel. The world is closed while the fuse burns.
pub(super) fn blast(bot: &mut Bot) -> Step {
    bot.wander(16.0)?;
    if let Some(barrel) = bot.set_up("barrel")? {
        super::trades::shuffle_at(bot, barrel)?;
        super::trades::shut(bot)?;
    }
    let (here, mut charge) = (bot.feet(), None);
    for _ in 0..bot.random.u8(1..=4) {
        charge = bot.set_up("tnt")?.or(charge);
    }
    let Some(charge) = charge else { return Ok(()) };
    bot.throw_something(bot.facing(charge.corner()))?;
    light(bot, charge)?;
    bot.reload()?;
    let away = (here - charge.corner() - 0.5).with_y(0.0).normalize_or(DVec3::X);
    bot.walk_to(here + away * 14.0, 1.0)?;
    bot.wait(80)?;
    bot.walk_to(here, 3.0)?;
    gather(bot)
}

pub(super) fn light(bot: &mut Bot, tnt: BlockPos) -> Step {
    bot.hold("flint_and_steel")?;
    bot.click_on(tnt)
}

/// Goes to some of the drops that lie about, nearest first.
pub(super) fn gather(bot: &mut Bot) -> Step {
    let (centre, mut tried) = (bot.cell(), Vec::new());
    let around =
        Region::between(centre + ivec3(-NEARBY, 0, -NEARBY), centre + IVec3::splat(NEARBY));
    for _ in 0..6 {
        let (feet, drops) = (bot.feet(), &bot.client().drops);
        let all = around.columns().flat_map(|at| drops.resting_in(at)).chain(drops.moving(1.0));
        let nearest = all
            .filter(|drop| !tried.contains(&drop.id))
            .filter(|drop| drop.position.distance(centre.corner()) <= f64::from(NEARBY))
            .filter(|drop| (drop.position.y - feet.y).abs() <= MOST_CLIMB)
            .min_by_key(|drop| (drop.position.distance_squared(feet) as u64, drop.id));
        let Some(drop) = nearest else { break };
        tried.push(drop.id);
        bot.reach(drop.position)?;
    }
    Ok(())
}
