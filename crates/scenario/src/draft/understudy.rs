//! The player as a run of the draft will have them.

use scree_physics::Walker;
use scree_protocol::{GameMode, HOTBAR_SLOTS, PlayerState, Slots, Vitals};

use super::json::{self, Fields, quoted};
use super::memory;
use crate::values::MODES;

pub(super) struct Understudy {
    pub walker: Walker,
    /// All but the walker.
    player: PlayerState,
}

impl Understudy {
    /// Also gives the scenario's `player`.
    pub(super) fn starting_as(walker: &Walker, player: &PlayerState) -> (Self, Fields) {
        let fresh = Walker::new(walker.position);
        let mut understudy =
            Self { walker: fresh, player: PlayerState::new(fresh, GameMode::default()) };
        // No scenario starts with no health, so the first step takes it away.
        let mut alive = player.clone();
        if alive.vitals.health == 0.0 {
            alive.vitals.health = Vitals::default().health;
        }
        let mut entry = Fields::default();
        entry.add("pos", json::vector(walker.position));
        entry.append(understudy.catch_up(walker, &alive));
        (understudy, entry)
    }

    /// Becomes `walker` and `player`, and gives the keys that have a run do the same.
    pub(super) fn catch_up(&mut self, walker: &Walker, player: &PlayerState) -> Fields {
        let (mut old, was) = (self.walker, std::mem::replace(&mut self.player, player.clone()));
        self.walker = *walker;
        let mut fields = Fields::default();
        if old.position != walker.position {
            fields.add("pos", json::vector(walker.position));
            old.teleport(walker.position);
        }
        if was.mode != player.mode {
            let named = MODES.iter().find(|&&(_, mode)| mode == player.mode);
            fields.add_some("mode", named.map(|(name, _)| quoted(name)));
            old.flying &= player.mode == GameMode::Creative;
        }
        fields.add_some(
            "vel",
            (old.velocity != walker.velocity).then(|| json::vector(walker.velocity)),
        );
        fields.add_change("on_ground", old.on_ground, walker.on_ground);

        let memory = memory::changes(&old, walker);
        fields.add_some("walker", (!memory.is_empty()).then_some(memory));

        fields.add_change("health", was.vitals.health, player.vitals.health);
        fields.add_change("food", was.vitals.food, player.vitals.food);
        fields.add_change("saturation", was.vitals.saturation, player.vitals.saturation);
        let slots = all_in_slots(player);
        fields.add_some("inventory", (all_in_slots(&was) != slots).then(|| json::slots(&slots)));
        fields
    }
}

/// What is on the cursor or in a crafting grid counts as carried, so it goes in the backpack.
fn all_in_slots(player: &PlayerState) -> Slots {
    let grid = player.menu.slots.iter().filter(|_| player.menu.grid_width().is_some());
    let mut slots = player.slots;
    let free = slots[HOTBAR_SLOTS..].iter_mut().filter(|slot| slot.is_none());
    free.zip(grid.chain([&player.cursor]).flatten()).for_each(|(slot, &stack)| *slot = Some(stack));
    slots
}
