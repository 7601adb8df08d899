//! Which blocks appear when a player clicks with an item.

use glam::{DVec3, IVec3};
use scree_physics::{Direction, Fluid};

use crate::surroundings::{Surroundings, with_other_half};
use crate::tag::Tag;
use crate::{Edit, ItemId, Lookup, Registry, State};

/// Where and how a player clicked a block.
#[derive(Clone, Copy, Debug)]
pub struct Click {
    pub face: Direction,
    /// The point that was hit, in the clicked cell's own coordinates.
    pub point: DVec3,
    /// The direction of the player's look.
    pub look: DVec3,
    /// The level direction that the player faces, which `look` does not tell when it is upright.
    pub facing: Direction,
    pub sneaking: bool,
}

/// A click, as seen from the cell that the new block would go in.
#[derive(Clone, Copy)]
pub(crate) struct Placement<'a> {
    /// Its `point` is in the coordinates of the new block's cell.
    pub click: Click,
    /// Whether the new block goes in the very cell that was clicked, and not beside it.
    pub in_clicked_cell: bool,
    pub around: Surroundings<'a>,
}

impl<'a> Placement<'a> {
    /// Whether a slab, stair or trapdoor goes in the top of its cell.
    pub(crate) fn is_top_half(&self) -> bool {
        match self.click.face {
            Direction::Down => true,
            Direction::Up => false,
            _ => self.click.point.y > 0.5,
        }
    }

    /// The first supported state that `fixed_to` gives for a side. It tries the clicked block
    /// first, and then the sides that the player looks toward most.
    pub(crate) fn attach(
        &self,
        fixed_to: impl Fn(Direction) -> Option<State<'a>>,
    ) -> Option<State<'a>> {
        let toward = |side: &Direction| side.offset().as_dvec3().dot(self.click.look);
        let mut sides = Direction::ALL;
        sides.sort_by(|a, b| toward(b).total_cmp(&toward(a)));
        let clicked = (!self.in_clicked_cell).then_some(self.click.face.opposite());
        (clicked.into_iter().chain(sides).filter_map(fixed_to))
            .find(|&state| state.block.family.is_supported(state, self.around))
    }
}

impl Registry {
    /// The blocks that placing `item` would set, at offsets from the clicked cell, which `lookup`
    /// also counts from. Empty if it cannot go there.
    pub fn place(&self, item: ItemId, click: Click, lookup: Lookup<'_>) -> Vec<Edit> {
        let Some(new) = self.item(item).places.map(|id| self.state(id)) else { return Vec::new() };
        let around = Surroundings { registry: self, lookup, centre: IVec3::ZERO };
        let inside = Placement { click, in_clicked_cell: true, around };
        let beside = Placement {
            click: Click { point: click.point - click.face.offset().as_dvec3(), ..click },
            in_clicked_cell: false,
            around: around.toward(click.face),
        };
        // A click on grass means that cell, even if the block turns out not to fit there.
        let means_inside =
            around.here().is_some_and(|old| is_replaceable(old) && !old.is_same_block(new));
        (self.place_in(new, &inside))
            .or_else(|| if means_inside { None } else { self.place_in(new, &beside) })
            .unwrap_or_default()
    }

    fn place_in<'a>(&self, new: State<'a>, placement: &Placement<'a>) -> Option<Vec<Edit>> {
        let around = placement.around;
        let old = around.here()?;
        let is_water = |state: State<'_>| self.cell(state.id).fluid() == Some(Fluid::WATER);
        // Sneaking is how to pour water beside a block that could hold it.
        let is_bucket = is_water(new) && !new.holds_water();
        let is_poured_in = is_bucket && !(placement.click.sneaking && placement.in_clicked_cell);
        if let Some(wet) = old.block.family.flooded(old).filter(|_| is_poured_in) {
            return Some(vec![Edit { offset: around.centre, state: wet.id }]);
        }

        let is_fluid = self.cell(new.id).fluid().is_some() && !new.holds_water();
        let floods = is_fluid && !placement.in_clicked_cell && self.washes_away(old.id);
        let state = if old.is_same_block(new) {
            new.block.family.merged(old, placement)?
        } else if is_replaceable(old) || floods {
            let state = new.block.family.placed(new, placement)?;
            // Leaves that a player has placed never decay.
            let state = state.with_text("persistent", "true").unwrap_or(state);
            let state = state.with_text("waterlogged", "false").unwrap_or(state);
            state.block.family.flooded(state).filter(|_| is_water(old)).unwrap_or(state)
        } else {
            return None;
        };

        let family = state.block.family;
        let other = family.other_half(state);
        let has_room =
            other.is_none_or(|(side, _)| around.toward(side).here().is_some_and(is_replaceable));
        (has_room && family.is_supported(state, around)).then(|| {
            let state = family.joined(state, around);
            [with_other_half(around.centre, state, other), joined_over_steps(state, around)]
                .concat()
        })
    }
}

/// How the rails or dust a step above and below `new` change to meet it. They do not touch its
/// cell, so nothing else would tell them.
fn joined_over_steps(new: State<'_>, around: Surroundings<'_>) -> Vec<Edit> {
    if !new.block.family.joins_over_steps() {
        return Vec::new();
    }
    let lookup = |at| if at == around.centre { Some(new.id) } else { (around.lookup)(at) };
    let after = Surroundings { lookup: &lookup, ..around };
    let steps = |side| [Direction::Up, Direction::Down].map(|step| after.toward(side).toward(step));
    let rejoin = |there: Surroundings<'_>| {
        let old = there.here().filter(|old| old.block.family.joins_over_steps())?;
        let state = old.block.family.joined(old, there).id;
        (state != old.id).then_some(Edit { offset: there.centre, state })
    };
    Direction::HORIZONTAL.into_iter().flat_map(steps).filter_map(rejoin).collect()
}

fn is_replaceable(state: State<'_>) -> bool {
    state.block.family.is_replaceable(state) || state.block.has(Tag::Replaceable)
}
