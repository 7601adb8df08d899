//! From a file's blocks, which are text, to the game's.

mod chunk;
mod climate;
mod placing;
mod strangers;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use scree_blocks::{Likeness, Registry};
use scree_world::{Filling, Original};

pub use self::chunk::ChunkImporter;
pub use self::placing::{Air, Placing};
pub use self::strangers::Strangers;
use crate::{BlockEntity, BlockState};

/// If Scree lacks the state, this is its stand-in and its text.
fn filling(state: &BlockState, registry: &Registry) -> Filling {
    let (id, likeness) = registry.nearest_state(state.name(), state.properties());
    let original = || Arc::new(Original { state: Some(state.to_string()), entity: None });
    Filling { state: id, original: (likeness != Likeness::Exact).then(original) }
}

fn with_entity(filling: Filling, entity: &BlockEntity) -> Filling {
    let state = filling.original.and_then(|original| original.state.clone());
    let original = Original { state, entity: Some(entity.to_bytes()) };
    Filling { state: filling.state, original: Some(Arc::new(original)) }
}
