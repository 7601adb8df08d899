//! What the player does: at each camp, every errand in a random order, and then a journey.
//!
//! An errand that the land does not allow is simply left undone. Only what happened is counted.

mod dying;
mod journeys;
mod labour;
mod trades;

use scree_protocol::Request;
use scree_worldgen::Seed;

use self::journeys::Journeys;
use super::bot::{Bot, Step};

type Errand = fn(&mut Bot) -> Step;

const AT_A_CAMP: [Errand; 8] = [
    labour::quarry,
    labour::fell_a_tree,
    labour::build_over_drops,
    labour::topple_sand,
    labour::blast,
    trades::craft,
    trades::smelt,
    trades::store,
];

pub(super) struct Itinerary {
    /// What is left to do at this camp, last first.
    errands: Vec<Errand>,
    journeys: Journeys,
    camps: usize,
    was_recovering: bool,
}

impl Itinerary {
    pub(super) fn new(seed: Seed) -> Self {
        Self { errands: Vec::new(), journeys: Journeys::new(seed), camps: 0, was_recovering: false }
    }

    /// It plays at least one tick.
    pub(super) fn run_next(&mut self, bot: &mut Bot) -> Step {
        // What lies somewhere deadly is given up, or the hour would go on nothing else.
        self.was_recovering = bot.is_dead() && !self.was_recovering;
        if bot.is_dead() {
            return dying::come_back(bot, self.was_recovering);
        }
        bot.request(Request::CloseMenu);
        bot.wait(1)?;
        if let Some(errand) = self.errands.pop() {
            return errand(bot);
        }
        if self.camps > 0 {
            self.journeys.travel(bot)?;
        }
        self.errands = AT_A_CAMP.into();
        self.errands.push(dying::WAYS[self.camps % dying::WAYS.len()]);
        bot.random.shuffle(&mut self.errands);
        self.errands.push(trades::rummage);
        self.camps += 1;
        dying::make_a_bed(bot)
    }
}
