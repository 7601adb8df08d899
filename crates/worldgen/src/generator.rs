//! The choice between kinds of world.

use scree_blocks::Registry;
use scree_world::{Column, ColumnPos};

use crate::natural::Natural;
use crate::{Seed, Spawn, flat, spawn};

/// A kind of world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    /// Hills, woods and water.
    Natural,
    /// Bedrock, two layers of dirt and one of grass, at the bottom of the world.
    Flat,
    /// Nothing but air, as lies around an imported world.
    Void,
}

/// Makes the columns of one world.
pub struct Generator(Terrain);

enum Terrain {
    Natural(Box<Natural>),
    /// Every column is a clone of this one, and shares its section until it is edited.
    Flat(Box<Column>),
}

impl Generator {
    pub fn new(registry: &Registry, seed: Seed, preset: Preset) -> Self {
        Self(match preset {
            Preset::Natural => Terrain::Natural(Box::new(Natural::new(registry, seed))),
            Preset::Flat => Terrain::Flat(Box::new(flat::column(registry))),
            Preset::Void => Terrain::Flat(Box::default()),
        })
    }

    /// The column at `at`, which is the same whenever and wherever it is asked for.
    pub fn column(&self, at: ColumnPos) -> Column {
        match &self.0 {
            Terrain::Natural(land) => land.column(at),
            Terrain::Flat(column) => Column::clone(column),
        }
    }

    /// Where a new player starts. Finding it generates no columns.
    pub fn spawn(&self) -> Spawn {
        match &self.0 {
            Terrain::Natural(land) => spawn::find(land),
            Terrain::Flat(_) => flat::SPAWN,
        }
    }
}
