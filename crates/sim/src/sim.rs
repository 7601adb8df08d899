//! The order of a tick.

use glam::DVec3;
use scree_blocks::{ItemId, Stack};
use scree_physics::DropBody;
use scree_protocol::{Controls, PlayerId, Request};
use scree_world::World;

use crate::{Level, Player, PlayerRecord, Rules, SimRecord, Snapshot};

#[derive(Clone)]
pub struct Sim {
    pub level: Level,
    players: Vec<Player>,
    /// Those in the save who have not joined in this run.
    absent: Vec<PlayerRecord>,
    rules: Rules,
    ticks: u64,
    time: u64,
}

impl Sim {
    pub fn new(world: World, rules: Rules) -> Self {
        let (level, time) = (Level::new(world, &rules), rules.start_time);
        Self { level, players: Vec::new(), absent: Vec::new(), rules, ticks: 0, time }
    }

    /// A sim that keeps track of what needs saving. It carries on from `record`, if there is one.
    pub fn saved(world: World, rules: Rules, record: Option<SimRecord>) -> Self {
        let mut sim = Self::new(world, rules);
        sim.level.journal.take_changed();
        if let Some(record) = record {
            sim.level.items.resume(&record);
            (sim.ticks, sim.time, sim.absent) = (record.ticks, record.time, record.players);
        }
        sim
    }

    /// What to save, of a sim that was made by [`saved`](Self::saved).
    pub fn snapshot(&mut self) -> Snapshot {
        let (columns, strays) = self.level.take_changes();
        let sim = SimRecord {
            ticks: self.ticks,
            time: self.time,
            random: self.level.items.random_state(),
            bookmark: self.level.items.drops().bookmark(),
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
        self.time
    }

    pub fn set_time(&mut self, time: u64) {
        self.time = time;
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

    pub fn join(&mut self, player: Player) {
        self.players.push(player);
    }

    /// Brings back the saved player called `name`. Returns whether there is one.
    pub fn rejoin(&mut self, id: PlayerId, name: &str) -> bool {
        let Some(index) = self.absent.iter().position(|absent| absent.name == name) else {
            return false;
        };
        self.players.push(Player::restored(id, self.absent.remove(index)));
        true
    }

    /// Makes items from nowhere. What does not fit is dropped at the player's feet.
    pub fn give(&mut self, id: PlayerId, item: ItemId, mut count: u32) {
        let Some(player) = self.players.iter_mut().find(|player| player.id == id) else { return };
        let registry = self.level.world.registry();
        while count > 0 {
            let mut stack = Stack { item, count: registry.item(item).max_stack };
            stack.count = stack.count.min(count.try_into().unwrap_or(u8::MAX));
            count -= u32::from(stack.count);
            stack.count -= player.inventory.add(stack, registry);
            if stack.count > 0 {
                let body = DropBody::new(player.walker.position, DVec3::ZERO);
                self.level.items.spawn(stack, body, 0);
            }
        }
    }

    pub fn request(&mut self, id: PlayerId, request: Request) {
        if let Some(player) = self.players.iter_mut().find(|player| player.id == id) {
            player.grant(request, self.level.world.registry());
        }
    }

    /// Runs one tick. A player with no `controls` stands frozen, so that their own prediction
    /// holds when their commands arrive late.
    pub fn tick(&mut self, controls: &[(PlayerId, Controls)]) {
        self.ticks += 1;
        self.time = self.time.saturating_add(1);
        let Level { world, items, journal, .. } = &mut self.level;
        items.tick(&self.rules.tuning, world, journal);

        for index in 0..self.players.len() {
            self.players[index].acted = false;
            if let Some((_, controls)) =
                controls.iter().find(|(id, _)| *id == self.players[index].id)
            {
                self.act(index, controls);
            }
            let Level { world, items, journal, .. } = &mut self.level;
            items.offer_to(&mut self.players[index], &self.rules.tuning, world, journal);
        }
    }

    /// Hands act before feet move, since the player aimed from where the last tick left them.
    fn act(&mut self, index: usize, controls: &Controls) {
        let (level, tuning) = (&mut self.level, &self.rules.tuning);
        let player = &mut self.players[index];
        player.inventory.select(controls.slot);
        let mut hands = player.hands;

        if let Some(stack) =
            hands.throw(controls).and_then(|count| player.inventory.take_held(count))
        {
            let actor = player.actor(controls, tuning);
            level.items.throw(stack, actor.eye(), actor.look());
            player.acted = true;
        }
        if let Some(at) = hands.attack(player.actor(controls, tuning), &level.world) {
            level.mine(at, player.inventory.held(), !player.is_creative());
        }

        let bodies = self.players.iter().map(|player| player.walker.bounds(tuning));
        let work =
            hands.use_item(self.players[index].actor(controls, tuning), &level.world, bodies);
        let player = &mut self.players[index];
        if let Some(work) = work {
            if let Some(item) = work.placed.filter(|_| !player.is_creative()) {
                player.inventory.use_up_held(level.world.registry().remainder(item));
            }
            level.edit(&work.blocks);
            player.acted = true;
        }

        player.hands = hands;
        player.walk(controls.movement, &self.rules, &level.world.terrain());
    }
}
