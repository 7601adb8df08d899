//! What a build holds, in the shape of `--json`. Fields may be added, but none may change.

use std::collections::BTreeMap;

use glam::{IVec2, IVec3};
use scree_blocks::Registry;
use scree_builds::{BlockState, Build, BuildError, Chunk, Format, JavaWorld, Progress};
use serde::Serialize;

#[derive(Default, Serialize)]
pub(super) struct Report {
    pub format: String,
    pub data_version: Option<i32>,
    pub name: Option<String>,
    pub author: Option<String>,
    pub size: [i32; 3],
    pub blocks: u64,
    pub counts: BTreeMap<String, u64>,
    pub unknown: BTreeMap<String, u64>,
    pub block_entities: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entities: Option<usize>,
    #[serde(flatten)]
    pub world: Option<World>,
    pub at: Vec<String>,
}

/// What only a Java Edition world has.
#[derive(Default, Serialize)]
pub(super) struct World {
    /// Of the box of whole sections that `size` measures.
    pub corner: [i32; 3],
    pub spawn: Option<[i32; 3]>,
    /// Those that could be read.
    pub chunks: usize,
    pub unfinished_chunks: usize,
    pub damaged: Vec<Damage>,
}

#[derive(Serialize)]
pub(super) struct Damage {
    pub file: String,
    /// Without one, it is the whole file.
    pub chunk: Option<[i32; 2]>,
    pub reason: String,
}

impl Report {
    pub(super) fn of_build(build: &Build, cells: &[IVec3]) -> Self {
        let state_at = |&cell| match build.place_at(cell) {
            Build::BLANK => BlockState::air().to_string(),
            _ => build.get(cell).to_string(),
        };
        let mut report = Self {
            format: build.format.map(|format| format.to_string()).unwrap_or_default(),
            data_version: build.data_version,
            name: build.name.clone(),
            author: build.author.clone(),
            size: build.size().to_array(),
            block_entities: build.block_entities().len(),
            entities: Some(build.entities.len()),
            at: cells.iter().map(state_at).collect(),
            ..Self::default()
        };
        report.count(build.palette(), build.census());
        report.with_unknown()
    }

    /// Only a fault of the machine stops it.
    pub(super) fn of_world(
        source: &JavaWorld,
        cells: &[IVec3],
        progress: Progress<'_>,
    ) -> Result<Self, BuildError> {
        let mut report = Self {
            format: Format::Anvil.to_string(),
            name: source.name().map(str::to_owned),
            at: vec![BlockState::air().to_string(); cells.len()],
            ..Self::default()
        };
        let mut world = World { spawn: source.spawn().map(Into::into), ..World::default() };
        world.damaged.extend(source.unreadable().iter().map(|error| Damage::new(error, None)));
        let (mut low, mut high, total) = (IVec3::MAX, IVec3::MIN, source.chunks().count());
        for (index, at) in source.chunks().enumerate() {
            match source.chunk(at.x, at.y) {
                Ok(None) => {}
                Ok(Some(chunk)) => {
                    report.add_chunk(at, &chunk, cells);
                    world.chunks += 1;
                    world.unfinished_chunks += usize::from(!chunk.is_finished);
                    for section in chunk.sections.iter().map(|it| IVec3::new(at.x, it.y, at.y)) {
                        (low, high) = (low.min(section), high.max(section));
                    }
                }
                Err(error) if error.is_bad_input() => {
                    world.damaged.push(Damage::new(&error, Some(at)));
                }
                Err(error) => return Err(error),
            }
            progress((index + 1) as f32 / total as f32);
        }
        if low.x <= high.x {
            (world.corner, report.size) = ((low * 16).into(), ((high - low + 1) * 16).into());
        }
        report.world = Some(world);
        Ok(report.with_unknown())
    }

    fn add_chunk(&mut self, at: IVec2, chunk: &Chunk, cells: &[IVec3]) {
        self.data_version = self.data_version.max(Some(chunk.data_version));
        self.block_entities += chunk.block_entities.len();
        for section in &chunk.sections {
            self.count(&section.palette, section.census());
        }
        for (&cell, answer) in cells.iter().zip(&mut self.at) {
            if IVec2::new(cell.x, cell.z) >> 4 == at
                && let Some(state) = chunk.get(cell)
            {
                *answer = state.to_string();
            }
        }
    }

    fn count(&mut self, palette: &[BlockState], census: Vec<u64>) {
        for (state, count) in palette.iter().zip(census) {
            if count > 0 && !state.is_air() {
                *self.counts.entry(state.name().to_owned()).or_default() += count;
                self.blocks += count;
            }
        }
    }

    fn with_unknown(self) -> Self {
        let (registry, mut unknown) = (Registry::builtin(), self.counts.clone());
        unknown.retain(|name, _| !registry.knows_block(name));
        Self { unknown, ..self }
    }
}

impl Damage {
    fn new(error: &BuildError, chunk: Option<IVec2>) -> Self {
        let file = error.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { file, chunk: chunk.map(Into::into), reason: error.fault.to_string() }
    }
}
