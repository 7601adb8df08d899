//! Counts the blocks that Scree lacks.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use scree_blocks::Registry;

use crate::{BlockState, Build, Chunk};

/// How many cells hold each block that a stand-in is drawn for. Prints as a sentence.
#[derive(Debug, Default)]
pub struct Strangers(BTreeMap<String, u64>);

impl Strangers {
    pub fn in_build(build: &Build, registry: &Registry) -> Self {
        let mut strangers = Self::default();
        for (state, count) in build.palette().iter().zip(build.census()) {
            strangers.add(state, || count, registry);
        }
        strangers
    }

    pub fn add_chunk(&mut self, chunk: &Chunk, registry: &Registry) {
        for section in &chunk.sections {
            for (place, state) in (0..).zip(&section.palette) {
                let count =
                    || section.places.iter().filter(|&&other| other == place).count() as u64;
                self.add(state, count, registry);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn add(&mut self, state: &BlockState, count: impl FnOnce() -> u64, registry: &Registry) {
        if !registry.knows_block(state.name())
            && let count @ 1.. = count()
        {
            *self.0.entry(state.name().to_owned()).or_default() += count;
        }
    }
}

impl fmt::Display for Strangers {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_NAMED: usize = 6;
        let mut kinds: Vec<_> = self.0.iter().collect();
        kinds.sort_by_key(|&(_, &count)| Reverse(count));
        let named = kinds.iter().take(MOST_NAMED).map(|(name, count)| format!("{count} {name}"));
        let list = named.collect::<Vec<_>>().join(", ");
        match self.0.values().sum::<u64>() {
            1 => write!(out, "A stand-in is drawn for a block that Scree lacks: {list}")?,
            all => write!(out, "Stand-ins are drawn for {all} blocks that Scree lacks: {list}")?,
        }
        match kinds.len().saturating_sub(MOST_NAMED) {
            0 => Ok(()),
            1 => out.write_str(" and 1 more kind"),
            more => write!(out, " and {more} more kinds"),
        }
    }
}
