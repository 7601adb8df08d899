//! Block families: the rules that blocks of one form share. Each is one file.

mod anvil;
mod bed;
mod boxes;
mod cactus;
mod cake;
mod carpet;
mod chain;
mod chest;
mod cross;
mod cube;
mod door;
mod facing;
mod farmland;
mod fence;
mod fire;
mod fluid;
mod gate;
mod given;
mod hopper;
mod ladder;
mod lantern;
mod log;
mod mushroom;
mod oriented;
mod pane;
mod plant;
mod pointing;
mod rail;
mod slab;
mod snow;
mod stairs;
mod standing;
mod switch;
mod tall_plant;
mod torch;
mod trapdoor;
mod turf;
mod vine;
mod wall;
mod wire;

use scree_physics::{Aabb, Cell, Direction};

use crate::placement::Placement;
use crate::property::TextProperty;
use crate::surroundings::Surroundings;
use crate::{Model, State};

const ALL: &[&dyn Family] = &[
    &anvil::Anvil,
    &bed::Bed,
    &boxes::Boxes,
    &cactus::Cactus,
    &cake::Cake,
    &carpet::Carpet,
    &chain::Chain,
    &chest::Chest,
    &cross::Cross,
    &cube::Cube,
    &door::Door,
    &facing::AWAY,
    &facing::DIODE,
    &facing::Mounted,
    &facing::TOWARD,
    &farmland::Farmland,
    &fence::Fence,
    &fire::Fire,
    &fluid::LAVA,
    &fluid::WATER,
    &gate::Gate,
    &hopper::Hopper,
    &ladder::Ladder,
    &lantern::Lantern,
    &log::Log,
    &mushroom::Mushroom,
    &oriented::Oriented,
    &pane::Pane,
    &plant::Plant,
    &pointing::AT_PLAYER,
    &pointing::OBSERVER,
    &pointing::ROD,
    &rail::CURVING,
    &rail::STRAIGHT,
    &slab::Slab,
    &snow::Snow,
    &stairs::Stairs,
    &standing::HEAD,
    &standing::STANDING,
    &switch::LEVER,
    &switch::SWITCH,
    &tall_plant::TallPlant,
    &torch::Torch,
    &torch::WallTorch,
    &trapdoor::Trapdoor,
    &turf::Turf,
    &vine::LICHEN,
    &vine::VINE,
    &wall::Wall,
    &wire::Wire,
];

pub(crate) fn named(name: &str) -> Option<&'static dyn Family> {
    ALL.iter().copied().find(|family| family.name() == name)
}

/// The rules of a family. The defaults are those of a plain cube.
pub(crate) trait Family: Sync {
    /// What a data entry calls it.
    fn name(&self) -> &'static str;

    fn properties(&self) -> Vec<TextProperty> {
        Vec::new()
    }

    /// The boxes that stop bodies.
    fn collision(&self, _state: State<'_>) -> Vec<Aabb> {
        vec![Aabb::UNIT]
    }

    /// The boxes that the crosshair hits and outlines.
    fn outline(&self, state: State<'_>) -> Vec<Aabb> {
        self.collision(state)
    }

    fn model<'a>(&self, state: State<'a>) -> Model<'a> {
        Model::of_boxes(&self.outline(state), state.block.skin())
    }

    /// Adds to `cell` what the state does to bodies, apart from stopping them.
    fn with_effects(&self, _state: State<'_>, cell: Cell) -> Cell {
        cell
    }

    /// Orients the default `state` by how the player clicked. `None` refuses the click.
    fn placed<'a>(&self, state: State<'a>, _placement: &Placement<'a>) -> Option<State<'a>> {
        Some(state)
    }

    /// What `old` becomes when more of the same block is placed in its cell.
    fn merged<'a>(&self, _old: State<'a>, _placement: &Placement<'a>) -> Option<State<'a>> {
        None
    }

    /// Whether placing another block here overwrites this state.
    fn is_replaceable(&self, _state: State<'_>) -> bool {
        false
    }

    /// The state with water in it, if it is dry and can hold some.
    fn flooded<'a>(&self, state: State<'a>) -> Option<State<'a>> {
        state.with_text("waterlogged", "true").filter(|wet| wet.id != state.id)
    }

    /// Whether it can stay where it is.
    fn is_supported(&self, _state: State<'_>, _around: Surroundings<'_>) -> bool {
        true
    }

    /// The state, joined up with its neighbours.
    fn joined<'a>(&self, state: State<'a>, _around: Surroundings<'a>) -> State<'a> {
        state
    }

    /// Whether it also joins blocks that are a step up or down from those beside it.
    fn joins_over_steps(&self) -> bool {
        false
    }

    /// For a block that fills two cells: where its other half is, and that half's state.
    fn other_half<'a>(&self, _state: State<'a>) -> Option<(Direction, State<'a>)> {
        None
    }

    /// What it becomes when used by a player who faces `facing`, if it can be used.
    fn operated<'a>(&self, _state: State<'a>, _facing: Direction) -> Option<State<'a>> {
        None
    }

    /// The state with left and right swapped, for mirroring.
    fn other_handed<'a>(&self, state: State<'a>) -> State<'a> {
        state
    }

    /// How many of its item it is made of.
    fn pieces(&self, _state: State<'_>) -> u8 {
        1
    }

    /// The state that its item shows, given the default. Icons look at the south side.
    fn showcase<'a>(&self, state: State<'a>) -> State<'a> {
        state.with_text("facing", "south").unwrap_or(state)
    }
}

/// What a family's file needs.
mod prelude {
    pub(super) use scree_physics::Direction::{Down, East, North, South, Up, West};
    pub(super) use scree_physics::{Aabb, Cell, Direction};

    pub(super) use super::Family;
    pub(super) use crate::model::Skin;
    pub(super) use crate::placement::Placement;
    pub(super) use crate::properties::*;
    pub(super) use crate::property::{Property, TextProperty, properties};
    pub(super) use crate::shape::*;
    pub(super) use crate::surroundings::Surroundings;
    pub(super) use crate::tag::Tag;
    pub(super) use crate::{Model, State};
}
