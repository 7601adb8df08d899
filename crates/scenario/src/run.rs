//! Plays a scenario through the game's own tick.

use std::sync::Arc;

use scree_blocks::Registry;
use scree_physics::{DropBody, Input, Keys};
use scree_protocol::Controls;
use scree_sim::{Neighbours, Sim};
use scree_world::World;

use crate::Scenario;
use crate::document::{Fill, Step};
use crate::object::Object;
use crate::player::PLAYER;

/// A scenario in progress. A clone carries on from the same tick.
#[derive(Clone)]
pub struct Run {
    pub sim: Sim,
    steps: Arc<[Object<Step>]>,
    next_step: usize,
    ticks_left_in_step: u64,
    controls: Controls,
    is_frozen: bool,
}

impl Run {
    /// Sets the scene, and runs no tick yet.
    pub fn new(Scenario { rules, document }: Scenario) -> Self {
        let mut sim = Sim::new(World::empty(Registry::builtin()), rules);
        fill(&mut sim, document.blocks.as_deref(), Neighbours::Ignore);
        for drop in document.drops.into_iter().flatten() {
            let body = DropBody::new(drop.position, drop.velocity);
            sim.level.items_mut().spawn(drop.stack, body, drop.pickup_delay);
        }
        let steps = document.steps.unwrap_or_default().into();
        let controls = Controls::default();
        let mut run =
            Self { sim, steps, next_step: 0, ticks_left_in_step: 0, controls, is_frozen: false };
        if let Some(Object(entry)) = document.player {
            let look = &mut run.controls.movement;
            look.yaw = entry.yaw.map_or(0.0, |yaw| yaw.0);
            look.pitch = entry.pitch.map_or(0.0, |pitch| pitch.0);
            run.sim.join(entry.player());
        }
        run
    }

    /// Those of the last tick, or the look that the player starts with.
    pub fn controls(&self) -> Controls {
        self.controls
    }

    /// Whether the player was kept from moving in the last tick.
    pub fn is_frozen(&self) -> bool {
        self.is_frozen
    }

    /// Runs the next tick. Returns `false` once there is none.
    pub fn advance(&mut self) -> bool {
        while self.ticks_left_in_step == 0 {
            let steps = Arc::clone(&self.steps);
            let Some(Object(step)) = steps.get(self.next_step) else { return false };
            self.next_step += 1;
            self.begin(step);
        }
        self.ticks_left_in_step -= 1;
        self.sim.tick((!self.is_frozen).then_some((PLAYER, self.controls)).as_slice());
        true
    }

    fn begin(&mut self, step: &Step) {
        if let Some((Object(entry), player)) = step.player.as_ref().zip(self.sim.player_mut(PLAYER))
        {
            entry.change(player);
        }
        let Controls { movement, slot, .. } = self.controls;
        let yaw = step.yaw.map_or(movement.yaw, |yaw| yaw.0);
        let pitch = step.pitch.map_or(movement.pitch, |pitch| pitch.0);
        self.controls = Controls {
            movement: Input::new(Keys::NONE, yaw, pitch),
            slot: step.slot.map_or(slot, |slot| slot.0 as usize),
            ..Controls::default()
        };
        step.keys.iter().flatten().for_each(|key| (key.0)(&mut self.controls));
        (self.ticks_left_in_step, self.is_frozen) = (step.ticks.0, step.frozen == Some(true));

        if let Some(player) = self.sim.player_mut(PLAYER).filter(|_| self.is_frozen) {
            player.inventory.select(self.controls.slot);
        }

        let neighbours =
            if self.sim.rules().live { Neighbours::Answer } else { Neighbours::Ignore };
        fill(&mut self.sim, step.set.as_deref(), neighbours);

        for action in step.actions.iter().flatten() {
            let Some(player) = self.sim.player_mut(PLAYER) else { break };
            player.look = [yaw, pitch];
            let state = self.sim.players()[0].state(&self.sim.level);
            if let Some(request) = action.request(&state, &Registry::builtin()) {
                self.sim.request(PLAYER, request);
            }
        }
    }
}

fn fill(sim: &mut Sim, fills: Option<&[Fill]>, neighbours: Neighbours) {
    let fills = fills.unwrap_or_default();
    let blocks: Vec<_> = fills.iter().map(|fill| (fill.region, fill.state)).collect();
    sim.level.fill(&blocks, neighbours);
    for Fill { region, items, .. } in fills {
        if let Some((items, mut container)) = items.as_ref().zip(sim.level.container(region.min)) {
            container.slots.iter_mut().zip(items).for_each(|(slot, &stack)| *slot = stack);
            sim.level.store(region.min, container);
        }
    }
}
