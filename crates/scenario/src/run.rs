//! Plays a scenario through the game's own tick.

use scree_blocks::Registry;
use scree_physics::{DropBody, Input, Keys, Walker};
use scree_protocol::{Controls, FULL_FOOD, FULL_HEALTH, INVENTORY_SLOTS, PlayerId};
use scree_sim::{Inventory, Neighbours, Player, Sim};
use scree_world::World;

use crate::Scenario;
use crate::document::{Fill, PlayerEntry, Step};
use crate::object::Object;

const PLAYER: PlayerId = PlayerId(0);

/// A scenario in progress.
pub struct Run {
    pub sim: Sim,
    steps: std::vec::IntoIter<Object<Step>>,
    ticks_left_in_step: u64,
    controls: Controls,
}

impl Run {
    /// Sets the scene, and runs no tick yet.
    pub fn new(Scenario { rules, document }: Scenario) -> Self {
        let mut sim = Sim::new(World::empty(Registry::builtin()), rules);
        fill(&mut sim, document.blocks, Neighbours::Ignore);
        for drop in document.drops.into_iter().flatten() {
            let body = DropBody::new(drop.position, drop.velocity);
            sim.level.items_mut().spawn(drop.stack, body, drop.pickup_delay);
        }
        let mut controls = Controls::default();
        if let Some(Object(entry)) = document.player {
            let (yaw, pitch) = (entry.yaw.map_or(0.0, |y| y.0), entry.pitch.map_or(0.0, |p| p.0));
            controls.movement = Input::new(Keys::NONE, yaw, pitch);
            sim.join(player(entry));
        }
        let steps = document.steps.unwrap_or_default().into_iter();
        Self { sim, steps, ticks_left_in_step: 0, controls }
    }

    /// Runs the next tick. Returns `false` once there is none.
    pub fn advance(&mut self) -> bool {
        while self.ticks_left_in_step == 0 {
            let Some(Object(step)) = self.steps.next() else { return false };
            self.begin(step);
        }
        self.ticks_left_in_step -= 1;
        self.sim.tick(&[(PLAYER, self.controls)]);
        true
    }

    fn begin(&mut self, step: Step) {
        let Controls { movement, slot, .. } = self.controls;
        let yaw = step.yaw.map_or(movement.yaw, |yaw| yaw.0);
        let pitch = step.pitch.map_or(movement.pitch, |pitch| pitch.0);
        self.controls = Controls {
            movement: Input::new(Keys::NONE, yaw, pitch),
            slot: step.slot.map_or(slot, |slot| slot.0 as usize),
            ..Controls::default()
        };
        step.keys.iter().flatten().for_each(|key| (key.0)(&mut self.controls));
        self.ticks_left_in_step = step.ticks.0;

        let neighbours =
            if self.sim.rules().live { Neighbours::Answer } else { Neighbours::Ignore };
        fill(&mut self.sim, step.set, neighbours);

        for action in step.actions.into_iter().flatten() {
            let Some(player) = self.sim.player_mut(PLAYER) else { break };
            player.look = [yaw, pitch];
            let state = self.sim.players()[0].state(&self.sim.level);
            if let Some(request) = action.request(&state, &Registry::builtin()) {
                self.sim.request(PLAYER, request);
            }
        }
    }
}

fn fill(sim: &mut Sim, fills: Option<Vec<Fill>>, neighbours: Neighbours) {
    let fills = fills.unwrap_or_default();
    let blocks: Vec<_> = fills.iter().map(|fill| (fill.region, fill.state)).collect();
    sim.level.fill(&blocks, neighbours);
    for Fill { region, items, .. } in fills {
        if let Some((items, mut container)) = items.zip(sim.level.container(region.min)) {
            container.slots.iter_mut().zip(items).for_each(|(slot, stack)| *slot = stack);
            sim.level.store(region.min, container);
        }
    }
}

fn player(entry: PlayerEntry) -> Player {
    let mut walker = Walker::new(entry.pos.0);
    walker.velocity = entry.vel.map(|velocity| velocity.0).unwrap_or_default();
    walker.on_ground = entry.on_ground.unwrap_or(false);
    let mut slots = [None; INVENTORY_SLOTS];
    for (slot, entry) in slots.iter_mut().zip(entry.inventory.iter().flatten()) {
        *slot = Some(entry.0);
    }
    let mut player = Player::new(PLAYER, walker, entry.mode.map(|mode| mode.0).unwrap_or_default());
    player.inventory = Inventory::new(slots);
    player.health.points = entry.health.map_or(FULL_HEALTH, |health| health.0 as f32);
    player.hunger.food = entry.food.map_or(FULL_FOOD, |food| food.0 as u8);
    let saturation = entry.saturation.map_or(0, |saturation| saturation.0 as u8);
    player.hunger.saturation = saturation.min(player.hunger.food).into();
    player
}
