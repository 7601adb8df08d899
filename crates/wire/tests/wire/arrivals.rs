//! However far terrain trails play, the client ends with the server's world.

use std::collections::{BTreeSet, VecDeque};

use scree_blocks::{Registry, StateId};
use scree_protocol::Event;
use scree_wire::limits::{MOST_COLUMNS, MOST_KEPT_EDITS};
use scree_wire::{Arrivals, Fault};
use scree_world::{BlockPos, Column, ColumnPos, Region, World};

use crate::maker::Maker;

/// A server's world, a client's, and the two streams between them.
struct Trial {
    server: World,
    sent: BTreeSet<ColumnPos>,
    play: VecDeque<Event>,
    terrain: VecDeque<Column>,
    arrivals: Arrivals,
    client: World,
}

impl Trial {
    fn serve(&mut self, maker: &mut Maker) {
        let at = ColumnPos { x: maker.rng.i32(-1..1), z: maker.rng.i32(-1..1) };
        let mut cell = || BlockPos::new(maker.rng.i32(-3..3), 0, maker.rng.i32(-3..3));
        let (region, state) = (Region::between(cell(), cell()), maker.state());
        let action = maker.below(6);
        // An edit that is told as its column, sent again, as a paste is.
        if action == 0 {
            self.server.fill(region.intersection(at.region()).unwrap_or(at.region()), state);
        }
        self.play.push_back(match action {
            0 | 1 => {
                self.sent.insert(at);
                self.terrain.push_back(self.server.column(at).unwrap().clone());
                Event::ColumnLoaded { at, column: Box::default() }
            }
            2 if self.sent.remove(&at) => Event::ColumnUnloaded(at),
            _ => {
                self.server.fill(region, state);
                Event::BlocksSet { region, state }
            }
        });
    }

    fn take_play(&mut self) {
        let Some(event) = self.play.pop_front() else { return };
        self.arrivals.note(&event).unwrap();
        match event {
            Event::ColumnLoaded { at, .. } => self.arrivals.expect(at).unwrap(),
            Event::ColumnUnloaded(at) => _ = self.client.remove_column(at),
            Event::BlocksSet { region, state } => self.client.fill(region, state),
            _ => unreachable!(),
        }
    }

    fn take_terrain(&mut self) {
        if self.arrivals.is_expecting()
            && let Some((at, column)) = self.arrivals.receive(self.terrain.pop_front().unwrap())
        {
            self.client.insert_column(at, column);
        }
    }
}

#[test]
fn any_interleaving_ends_with_the_same_blocks() {
    for seed in 0..300 {
        let mut maker = Maker::new(seed);
        let mut trial = Trial {
            server: World::empty(Registry::builtin()),
            sent: BTreeSet::new(),
            play: VecDeque::new(),
            terrain: VecDeque::new(),
            arrivals: Arrivals::new(Registry::builtin()),
            client: World::new(Registry::builtin()),
        };
        let terrain_odds = maker.below(4);
        for _ in 0..200 {
            match maker.below(10 + terrain_odds) {
                0..5 => trial.serve(&mut maker),
                5..10 => trial.take_play(),
                _ => trial.take_terrain(),
            }
        }
        while !trial.play.is_empty() || !trial.terrain.is_empty() {
            trial.take_play();
            trial.take_terrain();
        }
        for cell in Region::of_cell(BlockPos::new(0, 0, 0)).grown(3).cells() {
            let expected = trial.server.get(cell).filter(|_| trial.sent.contains(&cell.column()));
            assert_eq!(trial.client.get(cell), expected, "seed {seed}, {cell:?}");
        }
    }
}

#[test]
fn a_server_cannot_make_a_client_hold_columns_or_edits_without_end() {
    let mut arrivals = Arrivals::new(Registry::builtin());
    let mut load = |x| {
        arrivals.expect(ColumnPos { x, z: 0 })?;
        Ok::<_, Fault>(arrivals.receive(Column::default()))
    };
    assert_eq!((0..).position(|x| load(x).is_err()), Some(MOST_COLUMNS));

    let (mut arrivals, cell) = (Arrivals::new(Registry::builtin()), BlockPos::new(0, 0, 0));
    arrivals.expect(cell.column()).unwrap();
    let edit = Event::BlocksSet { region: Region::of_cell(cell), state: StateId::AIR };
    assert_eq!((0..).position(|_| arrivals.note(&edit).is_err()), Some(MOST_KEPT_EDITS));
}
