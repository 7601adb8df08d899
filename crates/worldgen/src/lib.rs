//! Internal to Scree: the terrain generator.
//!
//! A column is a pure function of the seed and its position, so columns can be made in any order
//! and on any thread. `natural` lists the passes that build one. No pass reads another column: a
//! tree that spans several is worked out afresh by each of them.
//!
//! All platforms make the same world, because the only floating-point operations used are those
//! that IEEE 754 defines exactly. That rules out trigonometry and powers, but not square roots.

mod caves;
mod climate;
mod cover;
mod dice;
mod draft;
mod flat;
mod forage;
mod generator;
mod natural;
mod noise;
mod nursery;
mod ores;
mod relief;
mod rock;
mod seed;
mod soil;
mod spawn;
mod survey;
mod timber;
mod tree;
mod vines;
mod woods;

pub use generator::{Generator, Preset};
pub use nursery::sapling_tree;
pub use seed::Seed;
pub use spawn::Spawn;

/// Goes up whenever a seed comes to make different terrain. A saved world records the one that it
/// was begun with.
pub const VERSION: u32 = 1;
