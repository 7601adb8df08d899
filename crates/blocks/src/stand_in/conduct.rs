//! All that a block does, apart from its look. It keeps what stands in for `sand_bricks` from
//! falling, and for `ice_tiles` from being slippery.

use scree_physics::{Aabb, Contact, Fluid, Surface};

use crate::{Habit, Hazard, Registry, StateId, Station};

#[derive(PartialEq)]
pub(super) struct Conduct<'a> {
    collision: &'a [Aabb],
    /// For a block that stops nothing, whose collision does not tell a flower from a rail.
    family: Option<&'static str>,
    effects: Effects,
}

#[derive(PartialEq)]
struct Effects {
    surface: Surface,
    contact: Option<Contact>,
    fluid: Option<Fluid>,
    hazard: Option<Hazard>,
    habit: Option<Habit>,
    station: Option<Station>,
    can_be_removed: bool,
}

const HARMLESS: Effects = Effects {
    surface: Surface::PLAIN,
    contact: None,
    fluid: None,
    hazard: None,
    habit: None,
    station: None,
    can_be_removed: true,
};

impl<'a> Conduct<'a> {
    pub(super) fn of(state: StateId, registry: &'a Registry) -> Self {
        let (block, cell) = (registry.state(state).block, registry.cell(state));
        let effects = Effects {
            surface: cell.surface(),
            contact: cell.contact(),
            fluid: cell.fluid(),
            hazard: block.hazard(),
            habit: block.habit().filter(|&habit| habit != Habit::Trunk),
            station: block.station(),
            can_be_removed: block.blast_resistance().is_finite() && !cell.outline().is_empty(),
        };
        let family = cell.collision().is_empty().then(|| block.family_name());
        Self { collision: cell.collision(), family, effects }
    }

    /// Whether it differs from a plain cube in its shape, and in nothing else.
    pub(super) fn is_only_a_shape(&self) -> bool {
        self.collision != [Aabb::UNIT] && self.effects == HARMLESS
    }
}
