//! The order of a tick.

use glam::DVec3;
use scree_blocks::{ItemId, Stack};
use scree_physics::{Aabb, DropBody};
use scree_protocol::{Controls, DAY_TICKS, Harm, PlayerId, Request};
use scree_world::{MAX_Y, World};

use crate::nature::Blow;
use crate::{Cause, Level, Player, PlayerRecord, Rules, SimRecord, Snapshot, Tool, refuge};

#[derive(Clone)]
pub struct Sim {
    pub level: Level,
    pub(crate) players: Vec<Player>,
    /// Those who have played here, and are away.
    pub(crate) absent: Vec<PlayerRecord>,
    pub(crate) rules: Rules,
    ticks: u64,
}

impl Sim {
    pub fn new(world: World, rules: Rules) -> Self {
        let level = Level::new(world, &rules);
        Self { level, players: Vec::new(), absent: Vec::new(), rules, ticks: 0 }
    }

    /// A sim that keeps track of what needs saving. It carries on from `record`, if there is one.
    pub fn saved(world: World, rules: Rules, record: Option<SimRecord>) -> Self {
        let mut sim = Self::new(world, rules);
        sim.level.journal.take_changed();
        if let Some(record) = record {
            sim.level.items.resume(&record);
            sim.level.nature.resume(&record);
            (sim.ticks, sim.level.time, sim.absent) = (record.ticks, record.time, record.players);
        }
        sim
    }

    /// What to save, of a sim that was made by [`saved`](Self::saved).
    pub fn snapshot(&mut self) -> Snapshot {
        let (columns, strays) = self.level.take_changes();
        let sim = SimRecord {
            ticks: self.ticks,
            time: self.level.time,
            random: self.level.items.random_state(),
            bookmark: self.level.items.drops().bookmark(),
            next_body: self.level.nature.next_body(),
            strays,
            players: self.players.iter().map(Player::record).chain(self.absent.clone()).collect(),
        };
        Snapshot { sim, columns }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The world's clock, in ticks since the first sunrise.
    pub fn time(&self) -> u64 {
        self.level.time
    }

    pub fn set_time(&mut self, time: u64) {
        self.level.time = time;
    }

    /// In the order in which they joined, which is also the order in which they act.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub fn player_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.id == id)
    }

    /// Makes things grow no further than this from a player, in blocks, if that is less than usual.
    pub fn limit_growth(&mut self, range: f64) {
        self.level.nature.limit_growth(range);
    }

    /// Makes items from nowhere. What does not fit is dropped at the player's feet.
    pub fn give(&mut self, id: PlayerId, item: ItemId, mut count: u32) {
        let Some(player) = self.players.iter_mut().find(|player| player.id == id) else { return };
        let registry = self.level.world.registry();
        while count > 0 {
            let stacked = registry.item(item).max_stack.min(count.try_into().unwrap_or(u8::MAX));
            count -= u32::from(stacked);
            let mut stack = Some(Stack::new(item, stacked));
            self.level.journal.ledger.note(Cause::Gift, [], stack);
            if !player.is_dead() {
                player.inventory.take_in(&mut stack, registry);
            }
            if let Some(spare) = stack {
                self.level.items.spawn(
                    spare,
                    DropBody::new(player.walker.position, DVec3::ZERO),
                    0,
                );
            }
        }
    }

    pub fn request(&mut self, id: PlayerId, request: Request) {
        if let Some(player) = self.players.iter_mut().find(|player| player.id == id) {
            player.grant(request, &self.rules.tuning, &mut self.level);
        }
    }

    /// Runs one tick. A player with no `controls` stands frozen.
    pub fn tick(&mut self, controls: &[(PlayerId, Controls)]) {
        self.begin_tick();
        for index in 0..self.players.len() {
            let own = controls.iter().find(|(id, _)| *id == self.players[index].id);
            self.take_turn(index, own.map(|(_, controls)| controls), Tool::InHand);
        }
        self.end_tick();
    }

    /// The world's part of a tick, which comes before the players' [turns](Self::play_turn).
    pub fn begin_tick(&mut self) {
        self.ticks += 1;
        self.level.time = self.level.time.saturating_add(1);
        self.players.iter_mut().for_each(|player| (player.acted, player.swung) = (false, false));
        let (level, tuning) = (&mut self.level, &self.rules.tuning);
        let rescued = level.items.tick(tuning, &level.world, &mut level.journal);
        self.lay_in_safety(rescued);
        if self.rules.live {
            self.run_nature();
            self.level.run_machines(self.rules.drops_sleep);
        }
    }

    /// A player whose controls come late has no turn in one tick and several in another, so that
    /// their own prediction holds.
    pub fn play_turn(&mut self, id: PlayerId, controls: &Controls, tool: Tool) {
        if let Some(index) = self.players.iter().position(|player| player.id == id) {
            self.take_turn(index, Some(controls), tool);
        }
    }

    /// The night passes if everyone is asleep.
    pub fn end_tick(&mut self) {
        let mut living = self.players.iter().filter(|player| !player.is_dead()).peekable();
        if living.peek().is_some() && living.all(Player::is_fast_asleep) {
            self.level.time = (self.level.time / DAY_TICKS + 1).saturating_mul(DAY_TICKS);
            self.players.iter_mut().for_each(Player::get_up);
        }
    }

    /// Stacks that were in danger together share one search, and so stay together.
    fn lay_in_safety(&mut self, mut rescued: Vec<(Stack, DVec3)>) {
        while let Some(&(_, danger)) = rescued.first() {
            let owner = self.players.iter().find(|player| player.has_spill_at(danger));
            let last_resort = || owner.or(self.players.first()).map(Player::start);
            let safety = refuge::nearest(&self.level.world, danger).or_else(last_resort);
            let safety = safety.unwrap_or(danger.with_y(MAX_Y.into()));
            let is_along = |at: DVec3| refuge::is_same_spill(at, danger);
            for (stack, _) in rescued.extract_if(.., |&mut (_, at)| is_along(at)) {
                self.level.items.spill(stack, safety, 0.0);
            }
            self.players.iter_mut().for_each(|player| player.follow_spill(danger, safety));
        }
    }

    fn run_nature(&mut self) {
        let bodies = self.bodies();
        for Blow { body, damage, push } in self.level.run_nature(&bodies, &self.rules.tuning) {
            let player = &mut self.players[body];
            if !player.walker.flying {
                player.walker.velocity += push;
            }
            player.hurt(Harm::Explosion, damage, &mut self.level);
        }
    }

    fn take_turn(&mut self, index: usize, controls: Option<&Controls>, tool: Tool) {
        // Only one who builds needs to know who is in the way.
        let bodies =
            if controls.is_some_and(|it| it.use_item) { self.bodies() } else { Vec::new() };
        let (player, level, tuning) =
            (&mut self.players[index], &mut self.level, &self.rules.tuning);
        if let Some(controls) = controls {
            player.act(controls, tool, &bodies, tuning, level);
            player.live(tuning, level);
        }
        if !player.is_dead() {
            level.items.offer_to(player, tuning, &level.world, &mut level.journal);
        }
    }

    /// The players' boxes.
    fn bodies(&self) -> Vec<Aabb> {
        self.players.iter().map(|player| player.walker.bounds(&self.rules.tuning)).collect()
    }
}
