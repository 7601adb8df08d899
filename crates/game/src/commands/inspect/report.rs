//! What a saved world holds, in the shape of `--json`. Fields may be added, but none may change.

use std::collections::btree_map::{BTreeMap, Entry};

use glam::DVec3;
use scree_blocks::Registry;
use scree_builds::state_of;
use scree_sim::{DropRecord, PlayerRecord};
use scree_storage::{Fault, Store, StoreError, Stored};
use scree_world::{BlockPos, ColumnPos};
use scree_worldgen::{Generator, Preset};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Report<'a> {
    pub format: u32,
    pub seed: i64,
    pub preset: &'static str,
    pub generator: u32,
    pub tick: u64,
    pub time: u64,
    /// How many are stored.
    pub columns: usize,
    pub players: Vec<Player<'a>>,
    pub drops: Vec<Dropped<'a>>,
    /// Those that hold something.
    pub containers: Vec<Held<'a>>,
    pub damaged: Vec<Damage>,
    pub at: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct Player<'a> {
    pub name: String,
    pub pos: [f64; 3],
    pub look: [f32; 2],
    pub mode: &'static str,
    pub health: f32,
    pub food: u8,
    pub inventory: BTreeMap<&'a str, u32>,
}

#[derive(Serialize)]
pub(super) struct Dropped<'a> {
    id: u64,
    pub item: &'a str,
    pub count: u8,
    pos: [f64; 3],
    vel: [f64; 3],
}

#[derive(Serialize)]
pub(super) struct Held<'a> {
    pos: [i32; 3],
    pub items: BTreeMap<&'a str, u32>,
}

#[derive(Serialize)]
pub(super) struct Damage {
    /// Its x and z, in columns.
    pub column: [i32; 2],
    pub reason: String,
    /// Whether it has since been stored afresh.
    replaced: bool,
}

impl<'a> Report<'a> {
    pub(super) fn new(
        store: &Store,
        cells: &[BlockPos],
        registry: &'a Registry,
    ) -> Result<Self, StoreError> {
        let (setup, sim, columns) = (store.setup(), store.sim()?, store.columns()?);
        let time = sim.as_ref().map_or(setup.start_time, |sim| sim.time);
        let sim = sim.unwrap_or_default();
        let mut report = Self {
            format: store.format(),
            seed: setup.seed.0,
            preset: match setup.preset {
                Preset::Natural => "natural",
                Preset::Flat => "flat",
                Preset::Void => "void",
            },
            generator: setup.generator,
            tick: sim.ticks,
            time,
            columns: columns.len(),
            players: sim.players.iter().map(|player| Player::new(player, registry)).collect(),
            drops: sim.strays.iter().map(|drop| Dropped::new(drop, registry)).collect(),
            containers: Vec::new(),
            damaged: Vec::new(),
            at: states_at(cells, store, registry)?,
        };
        for at in columns {
            report.add_column(at, store, registry)?;
        }
        report.drops.sort_unstable_by_key(|drop| drop.id);
        for (at, bytes) in store.kept_bytes()? {
            let reason = format!("it was generated afresh, and {} old bytes are kept", bytes.len());
            report.damaged.push(Damage { column: [at.x, at.z], reason, replaced: true });
        }
        Ok(report)
    }

    fn add_column(
        &mut self,
        at: ColumnPos,
        store: &Store,
        registry: &'a Registry,
    ) -> Result<(), StoreError> {
        match store.column(at) {
            Ok(Stored::Found(column)) => {
                self.drops.extend(column.drops.iter().map(|drop| Dropped::new(drop, registry)));
                let held = column.containers.iter().map(|(at, container)| Held {
                    pos: at.0.to_array(),
                    items: registry.totals(container.stacks()),
                });
                self.containers.extend(held.filter(|held| !held.items.is_empty()));
            }
            Ok(Stored::Damaged(reason)) | Err(StoreError { fault: Fault::Damaged(reason), .. }) => {
                self.damaged.push(Damage { column: [at.x, at.z], reason, replaced: false });
            }
            Ok(Stored::Missing) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

/// What a player would find in each cell, whether or not its column is stored.
fn states_at(
    cells: &[BlockPos],
    store: &Store,
    registry: &Registry,
) -> Result<Vec<String>, StoreError> {
    let generator = Generator::new(registry, store.setup().seed, store.setup().preset);
    let mut columns = BTreeMap::new();
    for at in cells.iter().map(|cell| cell.column()) {
        if let Entry::Vacant(place) = columns.entry(at) {
            place.insert(match store.column(at)? {
                Stored::Found(column) => column.blocks,
                Stored::Missing | Stored::Damaged(_) => generator.column(at),
            });
        }
    }
    let state_at = |&cell: &BlockPos| {
        let column = &columns[&cell.column()];
        let imported = column.original(cell).and_then(|original| original.state.as_deref());
        let state = state_of(column.get(cell), imported, registry);
        state.map_or_else(|_| registry.state(column.get(cell)).to_string(), |it| it.to_string())
    };
    Ok(cells.iter().map(state_at).collect())
}

impl<'a> Player<'a> {
    fn new(player: &PlayerRecord, registry: &'a Registry) -> Self {
        Self {
            name: player.name.clone(),
            pos: numbers(player.walker.position),
            look: player.look,
            mode: player.mode.name(),
            health: player.health.points,
            food: player.hunger.food,
            inventory: registry.totals(player.inventory.stacks()),
        }
    }
}

impl<'a> Dropped<'a> {
    fn new(drop: &DropRecord, registry: &'a Registry) -> Self {
        Self {
            id: drop.id.0,
            item: &registry.item(drop.stack.item).name,
            count: drop.stack.count,
            pos: numbers(drop.body.position()),
            vel: numbers(drop.body.velocity()),
        }
    }
}

/// As in a trace, adding zero turns −0.0 into 0.0.
fn numbers(vector: DVec3) -> [f64; 3] {
    (vector + 0.0).to_array()
}
