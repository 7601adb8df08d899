//! How a block sees its neighbours, and answers when they change or when it is used.

use glam::IVec3;
use scree_physics::{Aabb, Direction};

use crate::support::Support;
use crate::tag::Tag;
use crate::{Registry, State, StateId};

/// The state at an offset from some cell, or `None` where nothing can be built: outside the world
/// or in unloaded terrain.
pub type Lookup<'a> = &'a dyn Fn(IVec3) -> Option<StateId>;

/// A state to set, at an offset from the cell that was asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edit {
    pub offset: IVec3,
    pub state: StateId,
}

/// What a block does when a neighbour has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    /// It stays, in this state.
    Become(StateId),
    /// It has lost its support: it goes, and drops its loot.
    Break,
    /// Its other half has gone, and has already dropped the loot of both.
    Vanish,
}

/// The blocks around one cell.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    pub registry: &'a Registry,
    pub lookup: Lookup<'a>,
    /// The cell, in the coordinates of `lookup`.
    pub centre: IVec3,
}

impl<'a> Surroundings<'a> {
    /// The surroundings of the neighbour on this side.
    pub(crate) fn toward(self, side: Direction) -> Self {
        Self { centre: self.centre + side.offset(), ..self }
    }

    /// The block in the cell itself, if anything can be built there.
    pub(crate) fn here(self) -> Option<State<'a>> {
        (self.lookup)(self.centre).map(|id| self.registry.state(id))
    }

    pub(crate) fn beside(self, side: Direction) -> State<'a> {
        self.toward(side).here().unwrap_or_else(|| self.registry.state(StateId::AIR))
    }

    pub(crate) fn collision_beside(self, side: Direction) -> &'a [Aabb] {
        self.registry.cell(self.beside(side).id).collision()
    }

    /// Whether the neighbour on this side turns a whole, solid face toward the cell.
    pub(crate) fn has_firm_face(self, side: Direction) -> bool {
        self.support_beside(side).is_whole(side.opposite())
    }

    /// Whether the face that this neighbour turns toward the cell is solid in its middle.
    pub(crate) fn has_firm_centre(self, side: Direction) -> bool {
        self.support_beside(side).has_centre(side.opposite())
    }

    /// Whether the block below has a solid top, at least around its edge, as rails and dust need.
    pub(crate) fn has_firm_rim(self) -> bool {
        self.has_firm_face(Direction::Down)
            || self.beside(Direction::Down).block.family_name() == "hopper"
    }

    /// Whether there is enough to the neighbour on this side to bear a sign.
    pub(crate) fn has_solid(self, side: Direction) -> bool {
        !self.collision_beside(side).is_empty() || self.beside(side).block.has(Tag::Solid)
    }

    /// Whether the neighbour on this side is water, or holds some.
    pub(crate) fn has_water(self, side: Direction) -> bool {
        let neighbour = self.beside(side);
        neighbour.holds_water() || neighbour.block.name() == "water"
    }

    /// Whether something heavier than a carpet covers the cell.
    fn is_weighed_on(self) -> bool {
        self.has_firm_face(Direction::Up)
            && self.collision_beside(Direction::Up).iter().any(|part| part.max.y >= 0.5)
    }

    fn support_beside(self, side: Direction) -> Support {
        self.registry.support(self.beside(side).id)
    }
}

impl Registry {
    /// How `state` answers to the blocks around it.
    pub fn react(&self, state: StateId, lookup: Lookup<'_>) -> Reaction {
        let state = self.state(state);
        let family = state.block.family;
        let around = Surroundings { registry: self, lookup, centre: IVec3::ZERO };
        if family.other_half(state).is_some() && found_half(state, around).is_none() {
            Reaction::Vanish
        } else if !family.is_supported(state, around) {
            Reaction::Break
        } else if state.block.has(Tag::Trodden) && around.is_weighed_on() {
            Reaction::Become(self.known_state("dirt"))
        } else {
            Reaction::Become(family.joined(state, around).id)
        }
    }

    /// What changes when a player who faces `facing` uses `state`. Empty if nothing does.
    pub fn operate(&self, state: StateId, facing: Direction, lookup: Lookup<'_>) -> Vec<Edit> {
        let state = self.state(state);
        let family = state.block.family;
        let around = Surroundings { registry: self, lookup, centre: IVec3::ZERO };
        let Some(operated) = family.operated(state, facing) else { return Vec::new() };
        let other = family.other_half(operated).filter(|_| found_half(state, around).is_some());
        with_other_half(IVec3::ZERO, operated, other)
    }

    /// What is left in a cell when `state` is taken out of it: its water, or else air.
    pub fn emptied(&self, state: StateId) -> StateId {
        if self.state(state).holds_water() { self.known_state("water") } else { StateId::AIR }
    }
}

pub(crate) fn with_other_half(
    offset: IVec3,
    state: State<'_>,
    other: Option<(Direction, State<'_>)>,
) -> Vec<Edit> {
    let other = other.map(|(side, other)| Edit { offset: offset + side.offset(), state: other.id });
    std::iter::once(Edit { offset, state: state.id }).chain(other).collect()
}

/// The neighbour that is the other half of `state`: the same block, pointing back at it.
pub(crate) fn found_half<'a>(state: State<'a>, around: Surroundings<'a>) -> Option<State<'a>> {
    let family = state.block.family;
    let (side, _) = family.other_half(state)?;
    Some(around.beside(side)).filter(|&other| {
        other.is_same_block(state)
            && family.other_half(other).is_some_and(|(back, _)| back == side.opposite())
    })
}
