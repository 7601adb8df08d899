//! Makes one order of events out of the play stream and the terrain stream that trails it.
//!
//! No event waits for a column. A column is instead brought up to date as it arrives, with the
//! edits that overtook it.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use scree_blocks::{Registry, StateId};
use scree_protocol::Event;
use scree_world::{Column, ColumnPos, Region, World};

use crate::Fault;
use crate::bytes::at_most;
use crate::limits::{MOST_COLUMNS, MOST_KEPT_EDITS};

pub struct Arrivals {
    /// Holds one column at a time, so that edits are made as they are in any world.
    bench: World,
    /// In the order of the terrain stream.
    awaited: VecDeque<Awaited>,
    kept_edits: usize,
    /// Those that the client has or awaits.
    columns: HashSet<ColumnPos>,
}

struct Awaited {
    /// `None` once it has been unloaded.
    at: Option<ColumnPos>,
    edits: Vec<(Region, StateId)>,
}

impl Arrivals {
    pub fn new(registry: Arc<Registry>) -> Self {
        let bench = World::new(registry);
        Self { bench, awaited: VecDeque::new(), kept_edits: 0, columns: HashSet::new() }
    }

    /// For a [`Told::ColumnComing`](crate::Told::ColumnComing).
    pub fn expect(&mut self, at: ColumnPos) -> Result<(), Fault> {
        self.awaited.push_back(Awaited { at: Some(at), edits: Vec::new() });
        self.columns.insert(at);
        at_most(self.columns.len().max(self.awaited.len()), MOST_COLUMNS).map(drop)
    }

    /// For every event of the play stream, which is then passed on at once.
    pub fn note(&mut self, event: &Event) -> Result<(), Fault> {
        match *event {
            Event::BlocksSet { region, state } => {
                let is_touched = |at: ColumnPos| at.region().intersection(region).is_some();
                for awaited in self.awaited.iter_mut().filter(|it| it.at.is_some_and(is_touched)) {
                    awaited.edits.push((region, state));
                    self.kept_edits += 1;
                }
            }
            Event::ColumnUnloaded(at) => {
                self.columns.remove(&at);
                for awaited in self.awaited.iter_mut().filter(|it| it.at == Some(at)) {
                    awaited.at = None;
                }
            }
            _ => {}
        }
        at_most(self.kept_edits, MOST_KEPT_EDITS).map(drop)
    }

    /// Until it is, the next column of the terrain stream must wait.
    pub fn is_expecting(&self) -> bool {
        !self.awaited.is_empty()
    }

    /// For the next column of the terrain stream. `None` if it is not wanted.
    pub fn receive(&mut self, column: Column) -> Option<(ColumnPos, Column)> {
        let Awaited { at, edits } = self.awaited.pop_front()?;
        self.kept_edits -= edits.len();
        let at = at?;
        self.bench.insert_column(at, column);
        edits.into_iter().for_each(|(region, state)| self.bench.fill(region, state));
        Some((at, self.bench.remove_column(at)?))
    }
}
