//! Old block entities, some of which held what is now part of the block's name.

use glam::IVec3;

use super::TABLE;
use crate::nbt::{Compound, Tag};
use crate::reading::add_block_entity;
use crate::{BlockState, Build, Fault};

const WOOL: u16 = 35;

/// Completes the block at `pos` from its block entity, and adds that as 1.13 would have it.
pub(crate) fn add_tile(build: &mut Build, pos: IVec3, mut tags: Compound<'_>) -> Result<(), Fault> {
    let state = build.get(pos).clone();
    let name = state.name();
    if name.contains(':') {
        return add_block_entity(build, pos, tags);
    } else if name == "flower_pot" || name.starts_with("potted_") {
        return build.set(pos, &pot(&tags).unwrap_or(state));
    } else if name == "note_block" {
        let note = tags.get::<i32>("note").unwrap_or(0).clamp(0, 24);
        return build.set(pos, &state.with("note", &note.to_string()));
    }
    let completed = match name {
        "red_bed" => tags.get("color").and_then(|colour| dyed(&state, "bed", colour)),
        "white_banner" | "white_wall_banner" => banner(&state, &mut tags),
        "skeleton_skull" | "skeleton_wall_skull" => skull(&state, &tags),
        _ => None,
    };
    build.set(pos, &completed.unwrap_or(state))?;
    // Ids were once spelt as `Chest`. Without one, the block gives today's.
    tags.retain(|key| !matches!(key, "id" | "color" | "Base" | "SkullType" | "Rot"));
    for key in ["Text1", "Text2", "Text3", "Text4", "CustomName"] {
        if let Some(json) = tags.get(key).and_then(as_json) {
            tags.set(key, json);
        }
    }
    build.has_old_names |= !tags.list("Items").is_empty();
    add_block_entity(build, pos, tags)
}

/// `colour` is counted as wool's is.
fn dyed(state: &BlockState, kind: &str, colour: i32) -> Option<BlockState> {
    let wool = TABLE.state(WOOL, (colour & 15) as u8)?;
    Some(state.named(&wool.name().replace("wool", kind)))
}

/// Banners counted their colours backwards, as dyes did.
fn banner(state: &BlockState, tags: &mut Compound<'_>) -> Option<BlockState> {
    let reversed = |pattern: &Compound<'_>| 15 - (pattern.get("Color").unwrap_or(0) & 15);
    let patterns = tags.compounds("Patterns").map(|old| old.clone().with("Color", reversed(old)));
    tags.set("Patterns", Tag::list(patterns));
    dyed(state, state.name().strip_prefix("white_")?, 15 - (tags.get::<i32>("Base")? & 15))
}

fn pot(tags: &Compound<'_>) -> Option<BlockState> {
    let id = match tags.tag("Item")? {
        Tag::String(name) => TABLE.id(name.trim_start_matches("minecraft:"))?,
        id => id.to::<i32>()?.try_into().ok()?,
    };
    let plant = TABLE.state(id, (tags.get("Data").unwrap_or(0) & 15) as u8)?;
    let name = match id {
        // Saplings, ferns and dead bushes, flowers and mushrooms, and cacti.
        6 | 31 | 32 | 37..=40 | 81 if plant.name() != "short_grass" => {
            format!("potted_{}", plant.name())
        }
        _ => "flower_pot".to_owned(),
    };
    name.parse().ok()
}

fn skull(state: &BlockState, tags: &Compound<'_>) -> Option<BlockState> {
    let owners = ["skeleton", "wither_skeleton", "zombie", "player", "creeper", "dragon"];
    let owner = owners.get(usize::try_from(tags.get::<i32>("SkullType")?).ok()?)?;
    let part = if owner.ends_with("skeleton") { "skull" } else { "head" };
    Some(if state.property("facing").is_some() {
        state.named(&format!("{owner}_wall_{part}"))
    } else {
        let rotation = tags.get::<i32>("Rot").unwrap_or(0) & 15;
        state.named(&format!("{owner}_{part}")).with("rotation", &rotation.to_string())
    })
}

/// Text as a JSON component, if it is not one yet.
fn as_json(text: &str) -> Option<String> {
    use serde_json::Value::{Bool, Null, Number};
    let text = match serde_json::from_str(text) {
        Ok(Null) => "",
        Ok(Number(_) | Bool(_)) | Err(_) => text,
        Ok(_) => return None,
    };
    Some(serde_json::json!({ "text": text }).to_string())
}
