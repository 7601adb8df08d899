//! A sim with a stone floor below y = 0, and short ways to act on it.

use glam::DVec3;
use scree_blocks::{Registry, Stack};
use scree_physics::{DropBody, Dropped, Walker};
use scree_protocol::{Controls, GameMode, INVENTORY_SLOTS, PlayerId};
use scree_sim::{DroppedStack, Inventory, Neighbours, Player, Rules, Sim};
use scree_world::{BlockPos, Column, ColumnPos, Region, World};

const PLAYER: PlayerId = PlayerId(0);

pub(crate) struct Scene {
    pub sim: Sim,
}

pub(crate) fn stack(item: &str, count: u8) -> Stack {
    Stack::new(Registry::builtin().known_item(item), count)
}

impl Scene {
    pub(crate) fn new() -> Self {
        Self::with_rules(Rules::default())
    }

    /// The four columns around the origin are loaded, and no others.
    pub(crate) fn with_rules(rules: Rules) -> Self {
        let mut scene = Self { sim: Sim::new(World::new(Registry::builtin()), rules) };
        for (x, z) in [(-1, -1), (-1, 0), (0, -1), (0, 0)] {
            scene.sim.level.load_column(ColumnPos { x, z }, Column::default());
        }
        scene.fill([-16, -1, -16], [15, -1, 15], "stone");
        scene
    }

    pub(crate) fn fill(&mut self, min: [i32; 3], max: [i32; 3], state: &str) {
        let state = self.sim.level.world().registry().known_state(state);
        let region = Region::between(BlockPos(min.into()), BlockPos(max.into()));
        self.sim.level.fill(&[(region, state)], Neighbours::Ignore);
    }

    pub(crate) fn set(&mut self, at: [i32; 3], state: &str) {
        self.fill(at, at, state);
    }

    /// Adds a drop that can be picked up at once.
    pub(crate) fn toss(&mut self, stack: Stack, position: [f64; 3], velocity: [f64; 3]) {
        self.sim.level.items_mut().spawn(stack, DropBody::new(position.into(), velocity.into()), 0);
    }

    pub(crate) fn put(&mut self, stack: Stack, position: [f64; 3]) {
        self.toss(stack, position, [0.0; 3]);
    }

    pub(crate) fn join(&mut self, position: [f64; 3], stacks: &[Stack]) {
        let mut player = Player::new(PLAYER, Walker::new(position.into()), GameMode::Survival);
        let slots: [_; INVENTORY_SLOTS] = std::array::from_fn(|slot| stacks.get(slot).copied());
        player.inventory = Inventory::new(slots);
        self.sim.join(player);
    }

    pub(crate) fn act(&mut self, controls: Controls) {
        self.sim.tick(&[(PLAYER, controls)]);
    }

    pub(crate) fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.act(Controls::default()));
    }

    pub(crate) fn player(&self) -> &Player {
        &self.sim.players()[0]
    }

    /// Oldest first.
    pub(crate) fn drops(&self) -> Vec<Dropped<DroppedStack>> {
        let mut all: Vec<_> = self.sim.level.items().drops().iter().collect();
        all.sort_by_key(|drop| drop.id);
        all
    }

    pub(crate) fn counts(&self) -> Vec<u8> {
        self.drops().iter().map(|drop| drop.contents.stack.count).collect()
    }

    pub(crate) fn awake(&self) -> usize {
        self.sim.level.items().counts().awake
    }

    pub(crate) fn carried(&self) -> u32 {
        self.player().inventory.stacks().map(|stack| u32::from(stack.count)).sum()
    }

    /// Where the only drop is.
    #[track_caller]
    pub(crate) fn position(&self) -> DVec3 {
        let drops = self.drops();
        assert_eq!(drops.len(), 1);
        drops[0].body.position()
    }

    #[track_caller]
    pub(crate) fn check_asleep_at_height(&self, height: f64) {
        assert_eq!(self.awake(), 0);
        assert!((self.position().y - height).abs() < 1e-6, "it is at {}", self.position());
    }
}
