//! Random clicks, crafts, deaths, broken containers and reloads neither lose nor double an item.

use std::collections::BTreeMap;

use fastrand::Rng;
use glam::dvec3;
use scree_blocks::{ItemId, Registry, Stack, Station};
use scree_physics::{Input, Keys, Walker};
use scree_protocol::{Click, Controls, FURNACE_INPUT, GameMode, Menu, PlayerId, Request, Slot};
use scree_sim::{Ledger, Neighbours, Player, Sim};
use scree_storage::Stored;
use scree_world::{BlockPos, Column, ColumnPos, Region, World};
use scree_worldgen::Preset;

use crate::table::Save;

const PLAYER: PlayerId = PlayerId(0);
const FURNACE: BlockPos = BlockPos::new(2, 1, 0);
/// Around a player who stands where four columns meet, each with the yaw that faces it.
const STATIONS: [(BlockPos, &str, f32); 7] = [
    (BlockPos::new(0, 1, 2), "crafting_table", 0.0),
    (FURNACE, "furnace", -90.0),
    (BlockPos::new(0, 1, -2), "chest[type=right]", 180.0),
    (BlockPos::new(-1, 1, -2), "chest[type=left]", 150.0),
    (BlockPos::new(-2, 1, 0), "barrel", 90.0),
    (BlockPos::new(-2, 1, 2), "hopper[facing=north]", 45.0),
    (BlockPos::new(-2, 1, 1), "chest", 65.0),
];
#[rustfmt::skip]
const STOCK: [(&str, u32); 9] = [
    ("oak_log", 200), ("birch_planks", 150), ("stick", 70), ("cobblestone", 300), ("coal", 70),
    ("raw_iron", 100), ("snowball", 150), ("stone_axe", 8), ("iron_ingot", 70),
];

type Totals = BTreeMap<ItemId, i64>;

struct Game {
    save: Save,
    sim: Sim,
    random: Rng,
    /// What there should be. Only recipes and the furnace change it.
    ledger: Totals,
    /// What the sims before the last reload said of the same.
    earlier: Ledger,
    /// How often each thing has happened.
    tally: BTreeMap<&'static str, u32>,
}

fn add(totals: &mut Totals, stacks: impl IntoIterator<Item = Stack>, times: i64) {
    for stack in stacks {
        *totals.entry(stack.item).or_default() += times * i64::from(stack.count);
    }
    totals.retain(|_, count| *count != 0);
}

fn columns() -> [ColumnPos; 4] {
    [(-1, -1), (-1, 0), (0, -1), (0, 0)].map(|(x, z)| ColumnPos { x, z })
}

impl Game {
    fn new(seed: u64) -> Self {
        let (save, registry) = (Save::unplayed(Preset::Flat), Registry::builtin());
        let mut sim = Sim::saved(World::new(registry.clone()), save.open().setup().rules(), None);
        columns().into_iter().for_each(|at| sim.level.load_column(at, Column::default()));
        let floor = Region::between(BlockPos::new(-16, -1, -16), BlockPos::new(15, -1, 15));
        sim.level.fill(&[(floor, registry.known_state("bedrock"))], Neighbours::Ignore);
        sim.join(Player::new(PLAYER, Walker::new(dvec3(0.5, 0.0, 0.5)), GameMode::Survival));
        for (item, count) in STOCK {
            sim.give(PLAYER, registry.known_item(item), count);
        }
        let (ledger, earlier, tally) = Default::default();
        let mut game = Self { save, sim, random: Rng::with_seed(seed), ledger, earlier, tally };
        STATIONS.into_iter().for_each(|(at, block, _)| game.set(at, block));
        game.ledger = game.census();
        game
    }

    fn census(&self) -> Totals {
        let (level, mut totals) = (&self.sim.level, Totals::new());
        let stacks = (self.sim.players()[0].inventory.stacks())
            .chain(level.items().drops().iter().map(|drop| drop.contents.stack))
            .chain(level.containers().iter().flat_map(|(_, container)| container.stacks()));
        let is_sound = |stack: &Stack| {
            assert!((1..=Registry::builtin().item(stack.item).max_stack).contains(&stack.count));
        };
        add(&mut totals, stacks.inspect(is_sound), 1);
        totals
    }

    fn by_the_sims_ledger(&self) -> Totals {
        let mut ledger = self.earlier.clone();
        ledger.append(self.sim.level.ledger());
        let balances =
            ledger.flows().iter().map(|(&item, it)| (item, it.entered as i64 - it.left as i64));
        balances.filter(|&(_, balance)| balance != 0).collect()
    }

    fn note(&mut self, what: &'static str) {
        *self.tally.entry(what).or_default() += 1;
    }

    fn menu(&self) -> Menu {
        self.sim.players()[0].state(&self.sim.level).menu
    }

    fn set(&mut self, at: BlockPos, block: &str) {
        let state = Registry::builtin().known_state(block);
        self.sim.level.fill(&[(Region::of_cell(at), state)], Neighbours::Ignore);
    }

    /// A furnace may burn one fuel in a tick, and smelt one item.
    fn tick(&mut self, controls: Controls) {
        let counts = |sim: &Sim| sim.level.container(FURNACE).unwrap().slots;
        let before = counts(&self.sim);
        self.sim.tick(&[(PLAYER, controls)]);
        for (slot, (old, new)) in before.into_iter().zip(counts(&self.sim)).enumerate().take(2) {
            let Some(item) = old.filter(|_| new != old).map(|stack| stack.item) else { continue };
            add(&mut self.ledger, [Stack::new(item, 1)], -1);
            if slot == FURNACE_INPUT {
                let product = Registry::builtin().smelted(item, Station::Furnace);
                add(&mut self.ledger, [Stack::new(product.unwrap(), 1)], 1);
                self.note("smelting");
            }
        }
    }

    fn click(&mut self) {
        let (menu, random) = (self.menu(), &mut self.random);
        let (verb, whole, key) = (random.u8(..10), random.bool(), random.usize(..10));
        let mut slot = || match random.u8(..5) {
            0 | 1 => Slot::Menu(random.usize(..=menu.slots.len())),
            _ => Slot::Carried(random.usize(..37)),
        };
        let click = match verb {
            0 | 1 => Click::Primary(slot()),
            2 => Click::Secondary(slot()),
            3 | 4 => Click::Shift(slot()),
            5 => Click::Spread { slots: (0..key).map(|_| slot()).collect(), one_each: whole },
            6 => [Click::Gather, Click::Copy(slot())][usize::from(whole)],
            7 | 8 => Click::Hotbar(slot(), key),
            _ if key < 5 => Click::ThrowCursor { whole },
            _ => Click::Throw { slot: slot(), whole },
        };
        self.sim.request(PLAYER, Request::Click(click));
    }

    fn lay_out_a_recipe(&mut self) {
        let (registry, slots) = (Registry::builtin(), self.sim.players()[0].inventory.slots);
        let possible =
            registry.recipes().iter().filter(|r| r.plan(3, 1, &slots, &registry).is_some());
        if let Some(recipe) = self.random.choice(possible.collect::<Vec<_>>()) {
            let most = self.random.u8(..8) == 0;
            self.sim.request(PLAYER, Request::FillGrid { recipe: recipe.id, most });
        }
    }

    /// Every cell of the grid loses one for each product that is made.
    fn take_the_product(&mut self) {
        let slot = Slot::Product;
        let clicks = [
            Click::Primary(slot),
            Click::Shift(slot),
            Click::Hotbar(slot, 3),
            Click::Throw { slot, whole: true },
        ];
        let before = self.menu();
        self.sim.request(PLAYER, Request::Click(self.random.choice(clicks).unwrap()));
        let count = |stack: &Option<Stack>| stack.map_or(0, |stack| i64::from(stack.count));
        let after = self.menu().slots;
        let made = before.slots.iter().zip(&after).map(|(old, new)| count(old) - count(new)).max();
        if let Some(made @ 1..) = made {
            add(&mut self.ledger, before.product, made);
            add(
                &mut self.ledger,
                before.slots.iter().flatten().map(|s| Stack::new(s.item, 1)),
                -made,
            );
            self.note("crafting");
        }
    }

    fn visit(&mut self, yaw: f32) {
        self.sim.player_mut(PLAYER).unwrap().walker.teleport(dvec3(0.5, 0.0, 0.5));
        let facing =
            Controls { movement: Input::new(Keys::NONE, yaw, -2.0), ..Controls::default() };
        self.tick(Controls { use_item: true, ..facing });
        self.tick(facing);
    }

    fn die(&mut self) {
        let player = self.sim.player_mut(PLAYER).unwrap();
        player.walker.teleport(dvec3(0.5, 0.1, 0.5));
        player.walker.fall_distance = 50.0;
        (0..4).for_each(|_| self.tick(Controls { throw: true, ..Controls::default() }));
        if self.sim.players()[0].is_dead() {
            self.note("dying");
        }
    }

    fn reload(&mut self) {
        self.save.open().commit(&self.sim.snapshot()).unwrap();
        let store = self.save.open();
        let (world, rules) = (World::new(Registry::builtin()), store.setup().rules());
        let before = self.sim.players()[0].state(&self.sim.level);
        self.earlier.append(self.sim.level.ledger());
        self.sim = Sim::saved(world, rules, store.sim().unwrap());
        for at in columns() {
            let Ok(Stored::Found(column)) = store.column(at) else { panic!("{at:?} is lost") };
            self.sim.level.load_column(at, column);
        }
        assert!(self.sim.rejoin(PLAYER, ""));
        assert_eq!(self.sim.players()[0].state(&self.sim.level), before);
        if before.cursor.is_some() && before.menu.product.is_some() {
            self.note("reloading with a cursor and a grid");
        }
    }

    fn step(&mut self) {
        let (at, block, yaw) = self.random.choice(STATIONS).unwrap();
        match self.random.u32(..400) {
            0 => self.die(),
            1..5 => ["air", block].into_iter().for_each(|block| self.set(at, block)),
            5..10 => self.reload(),
            10..15 => self.sim.request(PLAYER, Request::CloseMenu),
            15..30 => self.visit(yaw),
            30..50 => self.sim.request(PLAYER, Request::Respawn),
            50..70 => self.lay_out_a_recipe(),
            70..90 => self.take_the_product(),
            90..120 => (0..20).for_each(|_| self.tick(Controls::default())),
            _ => self.click(),
        }
    }
}

#[test]
fn every_item_is_accounted_for() {
    let mut tally = BTreeMap::<_, u32>::new();
    for seed in 0..20 {
        let mut game = Game::new(seed);
        for step in 0..1500 {
            game.step();
            assert_eq!(game.census(), game.ledger, "seed {seed}, step {step}");
            assert_eq!(game.by_the_sims_ledger(), game.ledger, "seed {seed}, step {step}");
        }
        game.tally.into_iter().for_each(|(what, times)| *tally.entry(what).or_default() += times);
    }
    assert_eq!(tally.len(), 4, "some things never happened: {tally:?}");
}
