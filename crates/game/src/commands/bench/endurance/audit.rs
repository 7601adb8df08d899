//! Holds a closed world's file to the sim's ledger, and to what the player last saw.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};
use scree_blocks::{ItemId, Registry, Stack};
use scree_client::Client;
use scree_sim::{Body, ColumnRecord, Ledger, PlayerRecord};
use scree_storage::{Store, Stored};
use scree_world::{Column, ColumnPos};

use super::witness::Testimony;

/// Blocks and drops are compared this many columns from the player.
const COMPARED_WITHIN: i32 = 2;

#[derive(Default)]
pub(super) struct Audit {
    /// Of the whole run.
    pub ledger: Ledger,
    pub times: u64,
    /// How many of those saves held each thing that is easily lost.
    pub saves_with: BTreeMap<&'static str, u64>,
    pub last: Holdings,
}

/// All that one save holds.
#[derive(Default)]
pub(super) struct Holdings {
    pub items: BTreeMap<ItemId, u64>,
    pub columns: usize,
    pub drops: usize,
    bodies: Vec<Body>,
    hazards: BTreeSet<&'static str>,
}

impl Audit {
    /// `client` has heard all that the server did before it closed the world.
    pub(super) fn check(&mut self, store: &Store, seen: &Testimony, client: &Client) -> Result<()> {
        self.ledger.append(&seen.ledger);
        self.last = Holdings::of(store)?;
        self.times += 1;
        self.last.hazards.iter().for_each(|&what| *self.saves_with.entry(what).or_default() += 1);
        check_items(&self.last.items, &self.ledger)
            .and_then(|()| check_bodies(&self.last.bodies, &seen.bodies))
            .and_then(|()| check_surroundings(store, client))
            .with_context(|| format!("the audit at tick {} failed", seen.ticks))
    }
}

impl Holdings {
    fn of(store: &Store) -> Result<Self> {
        let (sim, mut all) = (store.sim()?.context("nothing was saved")?, Self::default());
        sim.players.iter().for_each(|player| all.add_player(player));
        all.add(sim.strays.iter().map(|drop| drop.stack));
        all.drops = sim.strays.len();
        for at in store.columns()? {
            all.add_column(stored(store, at)?);
        }
        Ok(all)
    }

    fn add_player(&mut self, player: &PlayerRecord) {
        self.add(player.inventory.stacks());
        self.note("a stack on the cursor", player.inventory.cursor.is_some());
        self.note("things in a grid", player.inventory.grid.iter().any(Option::is_some));
        self.note("an open block", player.opened.is_some());
        self.note("a dead player", player.plight.death().is_some());
    }

    fn add_column(&mut self, ColumnRecord { drops, containers, bodies, .. }: ColumnRecord) {
        self.add(drops.iter().map(|drop| drop.stack));
        self.add(containers.iter().flat_map(|(_, container)| container.stacks()));
        self.note("a burning furnace", containers.iter().any(|(_, it)| it.fire.fuel_left > 0));
        self.note("lit TNT", bodies.iter().any(|body| body.fuse.is_some()));
        self.note("a falling block", bodies.iter().any(|body| body.fuse.is_none()));
        self.columns += 1;
        self.drops += drops.len();
        self.bodies.extend(bodies);
    }

    fn add(&mut self, stacks: impl Iterator<Item = Stack>) {
        stacks.for_each(|it| *self.items.entry(it.item).or_default() += u64::from(it.count));
    }

    fn note(&mut self, hazard: &'static str, is_there: bool) {
        self.hazards.extend(is_there.then_some(hazard));
    }
}

fn stored(store: &Store, at: ColumnPos) -> Result<ColumnRecord> {
    match store.column(at)? {
        Stored::Found(column) => Ok(column),
        Stored::Missing => bail!("chunk {}, {} was never saved", at.x, at.z),
        Stored::Damaged(why) => bail!("chunk {}, {} is damaged: {why}", at.x, at.z),
    }
}

fn check_items(held: &BTreeMap<ItemId, u64>, ledger: &Ledger) -> Result<()> {
    let registry = Registry::builtin();
    let complaint = |item: &ItemId| {
        let held = held.get(item).copied().unwrap_or(0);
        let flow = ledger.flows().get(item).copied().unwrap_or_default();
        let (name, entered, left) = (&registry.item(*item).name, flow.entered, flow.left);
        (held + left != entered)
            .then(|| format!("the save holds {held} {name}, but {entered} entered and {left} left"))
    };
    let items: BTreeSet<_> = held.keys().chain(ledger.flows().keys()).collect();
    let complaints: Vec<_> = items.into_iter().filter_map(complaint).collect();
    ensure!(complaints.is_empty(), "{}", complaints.join("; "));
    Ok(())
}

fn check_bodies(saved: &[Body], in_flight: &[u64]) -> Result<()> {
    for &id in in_flight {
        let copies = saved.iter().filter(|body| body.id == id).count();
        ensure!(copies == 1, "the save holds loose block {id} {copies} times");
    }
    Ok(())
}

fn check_surroundings(store: &Store, client: &Client) -> Result<()> {
    let here = ColumnPos::containing(client.walker().position);
    here.disc(COMPARED_WITHIN).try_for_each(|at| {
        let saved = stored(store, at)?;
        check_blocks(at, &saved, client)?;
        check_drops(at, &saved, client)
    })
}

/// A mined block that came back would double its loot, and no ledger would tell.
fn check_blocks(at: ColumnPos, saved: &ColumnRecord, client: &Client) -> Result<()> {
    let seen = client.world.column(at).context("the land near the player was not loaded")?;
    if let Some(cell) = at.region().cells().find(|&cell| saved.blocks.get(cell) != seen.get(cell)) {
        let state = |column: &Column| client.world.registry().state(column.get(cell));
        bail!(
            "the save has {} at {}, but the player saw {}",
            state(&saved.blocks),
            cell.0,
            state(seen)
        );
    }
    Ok(())
}

fn check_drops(at: ColumnPos, saved: &ColumnRecord, client: &Client) -> Result<()> {
    let moving = client.drops.moving(1.0).filter(|it| ColumnPos::containing(it.position) == at);
    let seen = client.drops.resting_in(at).chain(moving).map(|it| (it.id.0, it.stack.count));
    let saved = saved.drops.iter().map(|it| (it.id.0, it.stack.count));
    let (seen, saved) = (BTreeSet::from_iter(seen), BTreeSet::from_iter(saved));
    match seen.symmetric_difference(&saved).next() {
        Some((id, _)) => bail!("drop {id} is not in the save as the player saw it"),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use scree_physics::Walker;
    use scree_protocol::{GameMode, PlayerId};
    use scree_sim::{Player, Rules, Sim};
    use scree_world::World;

    use super::*;

    #[test]
    fn an_item_that_is_lost_doubled_or_from_nowhere_is_named() {
        let registry = Registry::builtin();
        let [coal, stick] = ["coal", "stick"].map(|name| registry.known_item(name));
        let mut sim = Sim::new(World::new(registry), Rules::default());
        sim.join(Player::new(PlayerId(0), Walker::default(), GameMode::Survival));
        sim.give(PlayerId(0), coal, 70);
        let complaint = |held: &[(ItemId, u64)]| {
            let held = held.iter().copied().collect();
            check_items(&held, sim.level.ledger()).err().map(|it| it.to_string())
        };
        assert_eq!(complaint(&[(coal, 70)]), None);
        for (held, words) in [
            (vec![], "the save holds 0 coal, but 70 entered and 0 left"),
            (vec![(coal, 71)], "the save holds 71 coal, but 70 entered and 0 left"),
            (vec![(coal, 70), (stick, 1)], "the save holds 1 stick, but 0 entered and 0 left"),
        ] {
            assert_eq!(complaint(&held).as_deref(), Some(words));
        }
    }
}
