//! Dying on purpose, and going back for what was carried.

use glam::DVec3;
use scree_protocol::{Request, SLEEP_TICKS};

use super::labour::{gather, light};
use super::{Bot, Errand, Step};

pub(super) const WAYS: [Errand; 5] = [blow_up, step_into_lava, fall, drown, burn];

/// In blocks, so that the bed and the camp are spared.
const SAFE_DISTANCE: f64 = 16.0;
const DEADLY_HEIGHT: u32 = 28;

/// It is slept in, if it is night.
pub(super) fn make_a_bed(bot: &mut Bot) -> Step {
    let Some(bed) = bot.set_up("red_bed")? else { return Ok(()) };
    bot.click_on(bed)?;
    let is_night = bot.client().player.vitals.sleep.is_some();
    bot.wait(if is_night { SLEEP_TICKS.into() } else { 0 })
}

/// The world is closed while they are dead.
pub(super) fn come_back(bot: &mut Bot, goes_for_things: bool) -> Step {
    bot.reload()?;
    let spill = bot.client().player.vitals.death.and_then(|death| death.spill);
    bot.request(Request::Respawn);
    bot.wait(10)?;
    let Some(spill) = spill.filter(|_| goes_for_things) else { return Ok(()) };
    bot.walk_to(spill, 8.0)?;
    // It may have been moved to safety meanwhile.
    bot.reach(bot.client().player.spills.last().copied().unwrap_or(spill))?;
    gather(bot)
}

fn blow_up(bot: &mut Bot) -> Step {
    bot.wander(SAFE_DISTANCE)?;
    let Some(tnt) = bot.set_up("tnt")? else { return Ok(()) };
    light(bot, tnt)?;
    bot.wait(90)
}

/// What is thrown in first is destroyed, and what is carried is not.
fn step_into_lava(bot: &mut Bot) -> Step {
    bot.wander(SAFE_DISTANCE)?;
    bot.stock("lava_bucket")?;
    (0..3).try_for_each(|_| bot.throw_something(bot.facing(bot.feet())))?;
    bot.place("lava_bucket", bot.cell())?;
    bot.wait(100)
}

fn fall(bot: &mut Bot) -> Step {
    bot.wander(SAFE_DISTANCE / 2.0)?;
    (0..DEADLY_HEIGHT).try_for_each(|_| bot.pillar_up())?;
    bot.wander(4.0)?;
    bot.wait(60)
}

fn drown(bot: &mut Bot) -> Step {
    bot.wander(SAFE_DISTANCE)?;
    (0..3).try_for_each(|_| bot.dig_down())?;
    bot.hold("water_bucket")?;
    bot.click(bot.feet() + DVec3::new(1.0, 1.6, 0.0))?;
    bot.wait(900)
}

fn burn(bot: &mut Bot) -> Step {
    bot.wander(SAFE_DISTANCE)?;
    for _ in 0..10 {
        bot.place("flint_and_steel", bot.cell())?;
        bot.wait(60)?;
    }
    Ok(())
}
