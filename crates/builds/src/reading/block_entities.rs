//! Gives a block entity its place in a build, and the id that some files leave out.

use glam::IVec3;

use crate::nbt::Compound;
use crate::versions::V1_13_2;
use crate::{BlockEntity, Build, Fault};

/// The endings of blocks' names, and their block entities' ids where those are not the names.
const IDS: [(&str, &str); 18] = [
    ("_hanging_sign", "hanging_sign"),
    ("_sign", "sign"),
    ("_banner", "banner"),
    ("_bed", "bed"),
    ("_skull", "skull"),
    ("_head", "skull"),
    ("shulker_box", "shulker_box"),
    ("campfire", "campfire"),
    ("command_block", "command_block"),
    ("copper_chest", "chest"),
    ("copper_golem_statue", "copper_golem_statue"),
    ("_shelf", "shelf"),
    ("bee_nest", "beehive"),
    ("moving_piston", "piston"),
    ("suspicious_sand", "brushable_block"),
    ("suspicious_gravel", "brushable_block"),
    ("trial_spawner", "trial_spawner"),
    ("spawner", "mob_spawner"),
];

/// The block must be there already. Editors leave block entities behind in air, and those go.
pub(crate) fn add_block_entity(
    build: &mut Build,
    pos: IVec3,
    mut tags: Compound<'_>,
) -> Result<(), Fault> {
    let state = build.get(pos);
    if state.is_air() {
        return Ok(());
    }
    if tags.get::<&str>("id").is_none() {
        tags.set("id", id_of(state.name()));
    }
    let entity = BlockEntity::new(tags, build.data_version.unwrap_or(V1_13_2))?;
    build.set_block_entity(pos, entity);
    Ok(())
}

fn id_of(block: &str) -> String {
    if block.contains(':') {
        return block.to_owned();
    }
    let known = IDS.iter().find(|(ending, _)| block.ends_with(ending));
    format!("minecraft:{}", known.map_or(block, |(_, id)| id))
}
