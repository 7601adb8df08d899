//! A visit to a build, a Java Edition world or a course. It is played like a saved world, but the
//! land comes from elsewhere, and what the player changes stays in memory.

mod grounds;
mod java;
mod keeping;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use scree_blocks::Registry;
use scree_builds::{BuildError, Progress, Source};
use scree_protocol::GameMode;
use scree_server::SavedWorld;
use scree_sim::{ColumnRecord, Rules, SimRecord, Snapshot};
use scree_storage::{Setup, Stored};
use scree_world::{Column, ColumnPos, World};
use scree_worldgen::{Generator, Preset, Seed, Spawn};

pub(crate) use self::grounds::Grounds;
pub(crate) use self::java::JavaLand;
use crate::failure::{of_build, sentence};

/// Damage is reported so many times, since a whole region may be lost.
pub(crate) const MOST_COMPLAINTS: usize = 5;

/// Where a tour's blocks come from.
pub(crate) trait Land: Send + Sync {
    /// `None` where it has nothing. An error is about that column alone.
    fn column(&self, at: ColumnPos) -> Result<Option<Column>, BuildError>;
    /// Every column that it has.
    fn places(&self) -> Vec<ColumnPos>;
}

impl Land for World {
    fn column(&self, at: ColumnPos) -> Result<Option<Column>, BuildError> {
        Ok(self.column(at).cloned())
    }

    fn places(&self) -> Vec<ColumnPos> {
        self.columns().map(|(at, _)| at).collect()
    }
}

/// Clones share all, so a tour outlasts the server that plays it.
#[derive(Clone)]
pub(crate) struct Tour(Arc<Shared>);

struct Shared {
    name: String,
    setup: Setup,
    land: Box<dyn Land>,
    /// Makes what lies around the land.
    generator: Generator,
    visit: Mutex<Visit>,
}

#[derive(Default)]
struct Visit {
    sim: Option<SimRecord>,
    changed: BTreeMap<ColumnPos, ColumnRecord>,
    /// What the player has yet to be told.
    news: Vec<String>,
    complaints: usize,
}

impl Tour {
    /// Of a build or a Java Edition world, which is only ever read.
    pub(crate) fn open(path: &Path, progress: Progress<'_>) -> Result<Self> {
        let name = name_of(path);
        match scree_builds::open(path, progress).map_err(of_build)? {
            Source::Build(build) => {
                let Grounds { world, spawn, remarks, .. } = Grounds::lay_out(&build, path)?;
                let tour = Self::new(name, world, Preset::Flat, spawn, GameMode::Creative);
                tour.visit().news = remarks;
                Ok(tour)
            }
            Source::World(world) => {
                let name = world.name().map_or(name, str::to_owned);
                let land = JavaLand::new(world);
                let spawn = land.spawn(path)?;
                let remarks = land.remarks_around(ColumnPos::containing(spawn.feet));
                let tour = Self::new(name, land, Preset::Void, spawn, GameMode::Creative);
                tour.visit().news = remarks;
                Ok(tour)
            }
        }
    }

    /// `around` fills the columns that `land` does not have.
    pub(crate) fn new(
        name: String,
        land: impl Land + 'static,
        around: Preset,
        spawn: Spawn,
        mode: GameMode,
    ) -> Self {
        let setup = Setup { spawn: Some(spawn), ..Setup::new(Seed(0), around, mode) };
        let generator = Generator::new(&Registry::builtin(), setup.seed, around);
        let (land, visit) = (Box::new(land), Mutex::default());
        Self(Arc::new(Shared { name, setup, land, generator, visit }))
    }

    pub(crate) fn name(&self) -> &str {
        &self.0.name
    }

    /// Whether anything in the land had changed by the server's last save.
    pub(crate) fn is_changed(&self) -> bool {
        !self.visit().changed.is_empty()
    }

    /// What the player should be told, since the last call.
    pub(crate) fn take_news(&self) -> Vec<String> {
        std::mem::take(&mut self.visit().news)
    }

    pub(crate) fn add_news(&self, text: String) {
        self.visit().news.push(text);
    }

    /// As the file has it. One that cannot be read is reported, and empty.
    fn untouched(&self, at: ColumnPos) -> Column {
        let column = self.0.land.column(at).unwrap_or_else(|error| {
            let mut visit = self.visit();
            visit.complaints += 1;
            if visit.complaints <= MOST_COMPLAINTS {
                visit.news.push(format!("A chunk is left empty. {}", sentence(&error)));
            }
            None
        });
        column.unwrap_or_else(|| self.0.generator.column(at))
    }

    fn visit(&self) -> MutexGuard<'_, Visit> {
        self.0.visit.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl SavedWorld for Tour {
    fn setup(&self) -> Setup {
        self.0.setup
    }

    /// A build is seen as it was saved: no leaf decays, no sand falls and no fall hurts.
    fn rules(&self) -> Rules {
        Rules { live: false, ..self.0.setup.rules() }
    }

    fn sim(&self) -> Result<Option<SimRecord>, String> {
        Ok(self.visit().sim.clone())
    }

    /// Every column counts as found, so that the server sends back only those that change.
    fn column(&self, at: ColumnPos) -> Result<Stored, String> {
        let changed = self.visit().changed.get(&at).cloned();
        Ok(Stored::Found(changed.unwrap_or_else(|| self.untouched(at).into())))
    }

    fn commit(&self, snapshot: &Snapshot) -> Result<(), String> {
        let mut visit = self.visit();
        visit.sim = Some(snapshot.sim.clone());
        visit.changed.extend(snapshot.columns.iter().cloned());
        Ok(())
    }
}

fn name_of(path: &Path) -> String {
    let whole = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let name = if whole.is_dir() { whole.file_name() } else { whole.file_stem() };
    name.map_or_else(|| "Build".to_owned(), |name| name.to_string_lossy().into_owned())
}
