//! Grass, flowers and saplings: crossed sheets that need ground to grow in.

use super::cross::Cross;
use super::farmland::Farmland;
use super::prelude::*;

pub(super) struct Plant;

impl Family for Plant {
    fn name(&self) -> &'static str {
        "plant"
    }

    fn collision(&self, _state: State<'_>) -> Vec<Aabb> {
        Vec::new()
    }

    fn outline(&self, state: State<'_>) -> Vec<Aabb> {
        let age = state.text("age").and_then(|age| age.parse::<u8>().ok());
        if let Some(age) = age.filter(|_| state.block.has(Tag::Crop)) {
            return parts(&[[0, 0, 0, 16, 2 * (age + 1), 16]]);
        }
        state.block.entry.outline.as_deref().map_or_else(|| parts(&[[2, 0, 2, 14, 13, 14]]), parts)
    }

    fn model<'a>(&self, state: State<'a>) -> Model<'a> {
        Cross.model(state)
    }

    fn placed<'a>(&self, state: State<'a>, placement: &Placement<'a>) -> Option<State<'a>> {
        let is_in_water = placement.around.here()?.block.name() == "water";
        (is_in_water || !state.block.has(Tag::Aquatic)).then_some(state)
    }

    fn is_supported(&self, state: State<'_>, around: Surroundings<'_>) -> bool {
        let below = around.beside(Down);
        let ground = below.block;
        if state.block.has(Tag::Stacking) && ground.has(Tag::Stacking) {
            return true;
        }
        if state.block.has(Tag::Aquatic) {
            return around.has_firm_face(Down);
        }
        if state.block.has(Tag::Hanging) {
            return around.has_firm_face(Up) || around.beside(Up).block.has(Tag::Hanging);
        }
        if state.block.has(Tag::Crop) {
            return ground.is_of(&Farmland);
        }
        if state.block.has(Tag::Reed) {
            let is_watered = |side| around.toward(Down).has_water(side);
            let is_bank = (ground.has(Tag::Soil) || ground.has(Tag::Sand))
                && Direction::HORIZONTAL.into_iter().any(is_watered);
            return is_bank || below.is_same_block(state);
        }
        ground.has(Tag::Soil)
            || (ground.has(Tag::Sand) && state.block.has(Tag::Arid))
            || (state.block.has(Tag::Fungus) && around.has_firm_face(Down))
    }
}
