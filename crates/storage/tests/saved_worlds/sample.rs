//! A small world with something of everything in it, and ways to compare what comes back.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::DVec3;
use scree_blocks::{Registry, Stack};
use scree_physics::{DropBody, Input, Keys, Walker};
use scree_protocol::{Controls, Death, GameMode, Harm, PlayerId, Sleep};
use scree_sim::{
    Account, Appointment, Body, Chore, ColumnRecord, Container, Fire, Health, Hunger, Neighbours,
    Owner, Player, PlayerRecord, Plight, Sim, Snapshot,
};
use scree_storage::{Feel, Setup, Store, Stored};
use scree_world::{
    BlockPos, Climate, Column, ColumnPos, Filling, LocalPos, Original, Patch, Region, SectionPos,
    World,
};
use scree_worldgen::{Generator, Preset, Seed, Spawn};
use tempfile::TempDir;

pub(crate) const HOME: ColumnPos = ColumnPos { x: 0, z: 0 };
pub(crate) const NEXT_DOOR: ColumnPos = ColumnPos { x: -1, z: 0 };

pub(crate) const EDITS: [([i32; 3], &str); 8] = [
    ([3, -60, 3], "oak_stairs[facing=east,half=top]"),
    ([4, -60, 3], "oak_slab[type=top]"),
    ([5, 319, 3], "oak_log[axis=x]"),
    ([-2, -60, 9], "torch"),
    ([8, -61, 8], "obsidian"),
    (CHEST, "chest"),
    (FURNACE, "furnace[lit=true]"),
    (HOPPER, "hopper[facing=north]"),
];
pub(crate) const CHEST: [i32; 3] = [10, -60, 8];
pub(crate) const FURNACE: [i32; 3] = [12, -60, 2];
pub(crate) const HOPPER: [i32; 3] = [14, -60, 2];

pub(crate) fn setup() -> Setup {
    let plain = Setup::new(Seed(-7), Preset::Flat, GameMode::Creative);
    let spawn = Some(Spawn { feet: DVec3::new(0.5, -60.0, -20.5), yaw: 180.0 });
    Setup { feel: Feel::Floaty, start_time: 6000, drop_lifetime: Some(9000), spawn, ..plain }
}

/// What stands in [`HOME`]'s section 5, by the index of the cell.
pub(crate) fn imported(cell: LocalPos) -> Option<Filling> {
    let (stand_in, state, entity) = match cell.index() {
        0..300 => ("oak_stairs[facing=east]", Some("mod:elm_stairs[facing=east,mossy=true]"), None),
        4000 => ("chest", None, Some(vec![10, 0, 0, 0])),
        4095 => ("air", Some("mod:wisp"), Some(vec![0xff; 3])),
        _ => return None,
    };
    let original = Some(Arc::new(Original { state: state.map(str::to_owned), entity }));
    Some(Filling { state: Registry::builtin().known_state(stand_in), original })
}

pub(crate) fn stack(item: &str, count: u8) -> Stack {
    Stack::new(Registry::builtin().known_item(item), count)
}

/// Ada is partway through the obsidian. The coal is asleep, the dirt is flying, the torches are
/// buried and the planks are in land that is not loaded.
pub(crate) fn played() -> Snapshot {
    let registry = Registry::builtin();
    let mut sim = Sim::saved(World::new(registry.clone()), setup().rules(), None);
    for at in [HOME, NEXT_DOOR] {
        let mut column = Generator::new(&registry, setup().seed, setup().preset).column(at);
        let climate = |x: usize, z: usize| Climate { warmth: x as u8, wetness: 200 + z as u8 };
        column.set_climates(std::array::from_fn(|z| std::array::from_fn(|x| climate(x, z))));
        sim.level.load_column(at, column);
    }
    let cell = |at: [i32; 3]| Region::of_cell(BlockPos(at.into()));
    let edits = EDITS.map(|(at, state)| (cell(at), registry.known_state(state)));
    sim.level.fill(&edits, Neighbours::Ignore);
    let solid = HOME.section(2).region();
    sim.level.fill(&[(solid, registry.known_state("stone"))], Neighbours::Ignore);
    let mut patch = Patch::default();
    patch.add(HOME.section(5), imported);
    sim.level.paste(&patch);

    let id = PlayerId(0);
    let mut ada = Player::new(id, Walker::new(DVec3::new(8.5, -60.0, 8.5)), GameMode::Survival);
    ada.name = "Ada".to_owned();
    sim.join(ada);
    sim.give(id, registry.known_item("oak_fence"), 70);
    let movement = Input::new(Keys::default(), 45.0, 90.0);
    let mining = [(id, Controls { movement, attack: true, slot: 1, ..Controls::default() })];
    let toss = |sim: &mut Sim, stack, position: [f64; 3], velocity: [f64; 3]| {
        sim.level.items_mut().spawn(stack, DropBody::new(position.into(), velocity.into()), 10);
    };
    toss(&mut sim, stack("coal", 3), [1.5, -60.0, 1.5], [0.0; 3]);
    (0..58).for_each(|_| sim.tick(&mining));
    toss(&mut sim, stack("dirt", 64), [-8.5, -50.0, 4.5], [0.1, 0.3, 0.0]);
    toss(&mut sim, stack("torch", 2), [13.5, -62.5, 13.5], [0.0; 3]);
    toss(&mut sim, stack("oak_planks", 5), [500.5, 0.0, 0.5], [0.0; 3]);
    (0..2).for_each(|_| sim.tick(&mining));
    stock_containers(&mut sim);
    let mut snapshot = sim.snapshot();
    snapshot.sim.players.extend(unlucky_players(&snapshot.sim.players[0]));
    let (_, home) = snapshot.columns.iter_mut().find(|(at, _)| *at == HOME).unwrap();
    (home.appointments, home.bodies, snapshot.sim.next_body) = (appointments(), bodies(), 2);
    home.drops[0].is_spilled = true;
    snapshot
}

/// Those of Bo, Cy and Di.
pub(crate) fn accounts() -> [Account; 3] {
    [
        Account { owner: Owner::Key([7; 32]), is_operator: true, ban: None },
        Account { owner: Owner::Key([200; 32]), is_operator: false, ban: Some("lava".to_owned()) },
        Account { owner: Owner::Anyone, is_operator: false, ban: None },
    ]
}

pub(crate) fn appointments() -> Vec<Appointment> {
    let book = |(x, chore)| Appointment { at: BlockPos::new(x, -59, 1), chore, due: 65 };
    [(1, Chore::Water), (2, Chore::Lava), (3, Chore::Fall), (4, Chore::Fire)].map(book).into()
}

pub(crate) fn bodies() -> Vec<Body> {
    let loosen = |(id, block, fuse)| Body {
        id,
        block: Registry::builtin().known_state(block),
        position: DVec3::new(6.5, -50.25, 12.5),
        velocity: DVec3::new(0.0, -0.5, 0.125),
        fuse,
    };
    [(0, "sand", None), (1, "tnt", Some(40))].map(loosen).into()
}

pub(crate) fn worn_axe() -> Stack {
    Stack { wear: 17, ..stack("iron_axe", 1) }
}

fn stock_containers(sim: &mut Sim) {
    let fire = Fire { fuel_left: 900, fuel_whole: 1600, heat: 100 };
    for (at, slot, stack, fire, cooldown) in [
        (CHEST, 26, worn_axe(), Fire::default(), 0),
        (FURNACE, 0, stack("raw_iron", 3), fire, 0),
        (HOPPER, 4, stack("stick", 9), Fire::default(), 5),
    ] {
        let at = BlockPos(at.into());
        let mut container = Container { fire, cooldown, ..sim.level.container(at).unwrap() };
        container.slots[slot] = Some(stack);
        sim.level.store(at, container);
    }
}

/// Bo is hurt and hungry, with a chest open. Cy is asleep, and Di is dead.
fn unlucky_players(ada: &PlayerRecord) -> [PlayerRecord; 3] {
    let [mut bo, mut cy, mut di] =
        ["Bo", "Cy", "Di"].map(|name| PlayerRecord { name: name.to_owned(), ..ada.clone() });
    [bo.account, cy.account, di.account] = accounts();
    bo.health = Health { points: 7.5, air: -3, burning: 40, guard_ticks: 4, guard: 2.0 };
    bo.hunger = Hunger { food: 9, saturation: 0.5, exhaustion: 1.25, timer: 6, meal: 11 };
    (bo.inventory.cursor, bo.inventory.grid[3]) = (Some(worn_axe()), Some(stack("stick", 2)));
    bo.opened = Some(BlockPos(CHEST.into()));
    let bed = BlockPos::new(100, -60, 100);
    (cy.bed, cy.plight) = (Some(bed), Plight::Asleep(Sleep { bed, ticks: 30 }));
    di.plight = Plight::Dead(Death { harm: Harm::Lava, spill: Some(DVec3::new(1.5, 2.0, 3.5)) });
    di.spills = vec![DVec3::new(1.5, 2.0, 3.5)];
    [bo, cy, di]
}

/// `played`, at tick `ticks`, with `count` columns of real terrain that differs for each tick.
pub(crate) fn hills(ticks: u64, count: i32) -> Snapshot {
    let generator = Generator::new(&Registry::builtin(), Seed(ticks as i64), Preset::Natural);
    let places = (0..count).map(|index| ColumnPos { x: index / 5 - 2, z: index % 5 - 2 });
    let columns = places.map(|at| (at, generator.column(at).into())).collect();
    Snapshot { sim: scree_sim::SimRecord { ticks, ..played().sim }, columns }
}

/// A closed world in a folder of its own.
pub(crate) struct Saved(TempDir);

impl Saved {
    pub(crate) fn new(snapshot: &Snapshot) -> Self {
        let saved = Self(TempDir::new().unwrap());
        Store::create(saved.folder(), setup()).unwrap().commit(snapshot).unwrap();
        saved
    }

    pub(crate) fn of_bytes(bytes: &[u8]) -> Self {
        let saved = Self(TempDir::new().unwrap());
        std::fs::write(saved.file(), bytes).unwrap();
        saved
    }

    pub(crate) fn folder(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn file(&self) -> PathBuf {
        self.folder().join("world.redb")
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        std::fs::read(self.file()).unwrap()
    }

    pub(crate) fn open(&self) -> Store {
        Store::open(self.folder()).unwrap()
    }
}

#[track_caller]
pub(crate) fn found(store: &Store, at: ColumnPos) -> ColumnRecord {
    match store.column(at) {
        Ok(Stored::Found(column)) => column,
        other => panic!("{at:?} is {other:?}"),
    }
}

pub(crate) fn is_same(a: &ColumnRecord, b: &ColumnRecord) -> bool {
    let row = |column: &Column, level, index: usize| {
        column.section(level).map(|it| it.row(index / 16, index % 16)).unwrap_or_default()
    };
    let same_level = |level| (0..256).all(|i| row(&a.blocks, level, i) == row(&b.blocks, level, i));
    let originals = |column: &Column, level| -> Vec<_> {
        let all = column.section(level).into_iter().flat_map(|section| section.originals());
        all.map(|(at, original)| (at, Arc::clone(original))).collect()
    };
    let same_originals = |level| originals(&a.blocks, level) == originals(&b.blocks, level);
    SectionPos::LEVELS.into_iter().all(|level| same_level(level) && same_originals(level))
        && (0..256).all(|i| a.blocks.climate(i, i / 16) == b.blocks.climate(i, i / 16))
        && (&a.drops, &a.containers) == (&b.drops, &b.containers)
        && (&a.appointments, &a.bodies) == (&b.appointments, &b.bodies)
}

#[track_caller]
pub(crate) fn check_holds(store: &Store, snapshot: &Snapshot) {
    assert_eq!(store.sim().unwrap().as_ref(), Some(&snapshot.sim));
    for (at, column) in &snapshot.columns {
        assert!(is_same(&found(store, *at), column), "{at:?} differs");
    }
}
