//! What the use button does to a block that it neither opens nor builds on: tilling, stripping,
//! lighting, picking and scooping.

use glam::IVec3;
use scree_physics::{Direction, Fluid};

use crate::mining::ToolKind;
use crate::properties::word;
use crate::surroundings::Surroundings;
use crate::tag::Tag;
use crate::{Click, Edit, Habit, ItemId, Lookup, Registry, State, StateId};

impl Registry {
    /// What changes when `tool` is used on the clicked block, which `lookup` counts from.
    pub fn apply_tool(&self, tool: ItemId, click: Click, lookup: Lookup<'_>) -> Option<Edit> {
        let around = Surroundings { registry: self, lookup, centre: IVec3::ZERO };
        let (kind, old) = (self.tool_kind(Some(tool))?, around.here()?);
        if kind == ToolKind::Striker {
            return struck(old, click, around);
        }
        let new = self.state(self.known_state(old.block.entry.tooled.get(&kind)?));
        let is_bare =
            click.face != Direction::Down && around.beside(Direction::Up).id == StateId::AIR;
        if matches!(kind, ToolKind::Hoe | ToolKind::Shovel) && !is_bare {
            return None;
        }
        // A stripped log keeps its grain, and a pumpkin is carved on the side that was clicked.
        let front = if click.face.axis() == 1 { click.facing.opposite() } else { click.face };
        let new = old.text("axis").and_then(|axis| new.with_text("axis", axis)).unwrap_or(new);
        let new = new.with_text("facing", word(front)).unwrap_or(new);
        Some(Edit { offset: IVec3::ZERO, state: new.id })
    }

    /// Whether using `tool` on `state` lights a fuse.
    pub fn ignites(&self, tool: ItemId, state: StateId) -> bool {
        self.tool_kind(Some(tool)) == Some(ToolKind::Striker)
            && self.state(state).block.habit() == Some(Habit::Explosive)
    }

    /// What `state` becomes when its fruit is picked, if it has any. The fruit is its loot.
    pub fn picked(&self, state: StateId) -> Option<StateId> {
        self.state(state).picked().map(|bare| bare.id)
    }

    /// The full bucket that `bucket` becomes in `state`, and what is left in the cell.
    pub fn scoop(&self, bucket: ItemId, state: StateId) -> Option<(ItemId, StateId)> {
        let wet = self.state(state);
        let (source, left) = match wet.text("waterlogged") {
            Some("true") => (self.known_state("water"), wet.with_text("waterlogged", "false")?.id),
            _ => (state, StateId::AIR),
        };
        let mut full = self.fillings(bucket);
        Some((full.find(|&item| self.item(item).places == Some(source))?, left))
    }

    /// Whether `item` is an empty bucket.
    pub fn scoops(&self, item: ItemId) -> bool {
        self.fillings(item).next().is_some()
    }

    /// The items that pour a fluid and leave `bucket` in the hand.
    fn fillings(&self, bucket: ItemId) -> impl Iterator<Item = ItemId> {
        let fluid = |state| self.cell(state).fluid();
        (self.items().iter())
            .filter(move |item| self.remainder(item.id) == Some(bucket))
            .filter(move |item| {
                matches!(item.places.and_then(fluid), Some(Fluid::WATER | Fluid::LAVA))
            })
            .map(|item| item.id)
    }
}

/// Flint and steel lights a wick, or else sets a fire beside the clicked face.
fn struck(clicked: State<'_>, click: Click, around: Surroundings<'_>) -> Option<Edit> {
    let has_wick = clicked.block.has(Tag::Wick) && !clicked.holds_water();
    if has_wick && clicked.text("lit") == Some("false") {
        return Some(Edit { offset: IVec3::ZERO, state: clicked.with_text("lit", "true")?.id });
    }
    let (registry, hearth) = (around.registry, around.toward(click.face));
    let fire = registry.state(registry.known_state("fire"));
    (hearth.here()?.id == StateId::AIR && fire.block.family.is_supported(fire, hearth))
        .then_some(Edit { offset: hearth.centre, state: fire.id })
}
