//! A player in the sim.

use glam::DVec3;
use scree_blocks::{Registry, Stack};
use scree_hands::{Actor, Hands};
use scree_physics::{Input, Terrain, Tuning, Walker};
use scree_protocol::{Controls, GameMode, INVENTORY_SLOTS, PlayerId, PlayerState, Request};

use crate::{Inventory, PlayerRecord, Rules};

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    /// What a save knows them by.
    pub name: String,
    pub walker: Walker,
    /// Yaw and pitch, in degrees.
    pub look: [f32; 2],
    pub inventory: Inventory,
    /// In half-hearts.
    pub health: f32,
    /// Whether they placed, used or threw something in the last tick.
    pub acted: bool,
    pub(crate) mode: GameMode,
    pub(crate) hands: Hands,
    home: DVec3,
}

impl Player {
    pub fn new(id: PlayerId, walker: Walker, mode: GameMode) -> Self {
        let mut player = Self {
            id,
            name: String::new(),
            walker,
            look: [0.0; 2],
            inventory: Inventory::default(),
            health: 20.0,
            acted: false,
            mode,
            hands: Hands::default(),
            home: walker.position,
        };
        player.set_mode(mode);
        player
    }

    pub fn state(&self) -> PlayerState {
        PlayerState { walker: self.walker, mode: self.mode, slots: *self.inventory.slots() }
    }

    pub(crate) fn record(&self) -> PlayerRecord {
        PlayerRecord {
            name: self.name.clone(),
            walker: self.walker,
            look: self.look,
            mode: self.mode,
            health: self.health,
            home: self.home,
            slots: *self.inventory.slots(),
            selected: self.inventory.selected(),
            hands: self.hands.record(),
        }
    }

    pub(crate) fn restored(id: PlayerId, record: PlayerRecord) -> Self {
        let PlayerRecord { name, walker, look, mode, health, home, slots, selected, hands } =
            record;
        let (mut inventory, hands) = (Inventory::new(slots), Hands::restored(hands));
        inventory.select(selected);
        Self { id, name, walker, look, inventory, health, acted: false, mode, hands, home }
    }

    pub(crate) fn actor<'a>(&'a self, controls: &'a Controls, tuning: &'a Tuning) -> Actor<'a> {
        Actor {
            walker: &self.walker,
            tuning,
            controls,
            mode: self.mode,
            held: self.inventory.held(),
        }
    }

    pub(crate) fn walk(&mut self, input: Input, rules: &Rules, terrain: &impl Terrain) {
        self.look = [input.yaw, input.pitch];
        let outcome = self.walker.step(input, &rules.tuning, terrain);
        if !rules.live {
            return;
        }
        self.health = (self.health - outcome.fall_damage as f32).max(0.0);
        if self.walker.position.y < rules.tuning.drops.void_below {
            self.walker.teleport(self.home);
        }
    }

    pub(crate) fn grant(&mut self, request: Request, registry: &Registry) {
        match request {
            Request::SwapSlots(a, b) if a.max(b) < INVENTORY_SLOTS => {
                self.inventory.slots.swap(a, b);
            }
            Request::Conjure { slot, item } if slot < INVENTORY_SLOTS && self.is_creative() => {
                let full_stack = |item| Stack { item, count: registry.item(item).max_stack };
                self.inventory.slots[slot] = item.map(full_stack);
            }
            Request::SwapSlots(..) | Request::Conjure { .. } => {}
        }
    }

    pub(crate) fn is_creative(&self) -> bool {
        self.mode == GameMode::Creative
    }

    pub fn set_mode(&mut self, mode: GameMode) {
        self.mode = mode;
        self.walker.can_fly = self.is_creative();
        self.walker.flying &= self.walker.can_fly;
    }
}
