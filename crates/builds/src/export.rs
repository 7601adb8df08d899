//! From the game's blocks to a build.

use rustc_hash::FxHashMap;
use scree_blocks::{Registry, StateId};
use scree_world::{Region, World};

use crate::{BlockEntity, BlockState, Build, Fault};

/// The blocks of `region`, each with all that it was imported with. What is not loaded is air.
pub fn export(world: &World, region: Region) -> Result<Build, Fault> {
    let mut build = Build::new(region.max.0 - region.min.0 + 1)?;
    let mut places = FxHashMap::default();
    for at in region.sections() {
        let Some(section) = world.column(at.column()).and_then(|it| it.section(at.0.y)) else {
            continue;
        };
        for cell in region.intersection(at.region()).into_iter().flat_map(Region::cells) {
            let (state, original) = (section.get(cell.local()), section.original(cell.local()));
            let text = original.and_then(|original| original.state.as_deref());
            let place = match places.get(&(state, text)) {
                Some(&place) => place,
                None => {
                    let place = build.place_of(&state_of(state, text, world.registry())?)?;
                    *places.entry((state, text)).or_insert(place)
                }
            };
            build.set_place(cell.0 - region.min.0, place)?;
            if let Some(bytes) = original.and_then(|original| original.entity.as_deref()) {
                build.set_block_entity(cell.0 - region.min.0, BlockEntity::from_bytes(bytes)?);
            }
        }
    }
    Ok(build)
}

/// What a cell holds, given any text that it was imported with. If its stand-in has since been
/// opened, say, or joined to a neighbour, the text follows.
pub fn state_of(
    state: StateId,
    imported: Option<&str>,
    registry: &Registry,
) -> Result<BlockState, Fault> {
    let now = registry.state(state);
    let Some(text) = imported else { return now.to_string().parse() };
    let imported: BlockState = text.parse()?;
    let (then, _) = registry.nearest_state(imported.name(), imported.properties());
    let changed = imported.properties().filter_map(|(key, _)| {
        let (was, is) = (registry.state(then).text(key)?, now.text(key)?);
        (was != is).then_some((key, is))
    });
    Ok(BlockState::new(imported.name(), imported.properties().chain(changed)))
}
