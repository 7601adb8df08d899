//! What an old block worked out from its neighbours whenever it was drawn, and a state now stores.

use std::sync::Arc;

use glam::IVec3;
use scree_blocks::{Reaction, Registry, StateId};

use crate::build::cell_in_cube;
use crate::{BlockState, Build, Fault};

const SIDES: [&str; 4] = ["north", "east", "south", "west"];

#[derive(Clone, Copy)]
enum Rule {
    Door,
    TallPlant,
    Chest,
    Snowy,
    /// Scree's own rules give these properties.
    Shape(&'static [&'static str]),
}

impl Rule {
    fn of(state: &BlockState) -> Option<Self> {
        let name = state.name();
        let ends = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
        Some(match name {
            _ if name.contains(':') => return None,
            "chest" | "trapped_chest" => Self::Chest,
            _ if ends(&["_door"]) => Self::Door,
            _ if ends(&["_stairs"]) => Self::Shape(&["shape"]),
            _ if ends(&["_fence", "_pane", "_bars", "wire"]) => Self::Shape(&SIDES),
            _ if ends(&["_wall"]) => Self::Shape(&["north", "east", "south", "west", "up"]),
            _ if ends(&["_fence_gate"]) => Self::Shape(&["in_wall"]),
            _ if state.property("half") == Some("upper") => Self::TallPlant,
            _ if state.property("snowy").is_some() => Self::Snowy,
            _ => return None,
        })
    }
}

/// Joins stairs, fences, panes, walls and chests, and the halves of doors and tall plants.
pub(crate) fn join(build: &mut Build) -> Result<(), Fault> {
    let rules: Vec<_> = build.palette().iter().map(Rule::of).collect();
    let mut shapes = Shapes { registry: Registry::builtin(), ids: Vec::new() };
    let cubes: Vec<_> = build.cubes().map(|(at, _)| at).collect();
    // From the top down, since a wall's post depends on the wall above it.
    for at in cubes.into_iter().rev() {
        let places = *build.cube_mut(at)?;
        for (index, &place) in places.iter().enumerate().rev() {
            // A state that is new to the palette has been joined already.
            let Some(&Some(rule)) = rules.get(usize::from(place)) else { continue };
            let pos = at * 16 + cell_in_cube(index);
            let joined = match rule {
                Rule::Door => door(build, pos),
                Rule::TallPlant => tall_plant(build, pos),
                Rule::Chest => chest(build, pos),
                Rule::Snowy => snowy(build, pos),
                Rule::Shape(keys) => shapes.joined(build, pos, keys),
            };
            if let Some(state) = joined {
                build.set(pos, &state)?;
            }
        }
    }
    Ok(())
}

/// The lower half knew which way the door faced, and the upper half where its hinge was.
fn door(build: &Build, pos: IVec3) -> Option<BlockState> {
    let state = build.get(pos);
    let (other, other_half, keys) = match state.property("half")? {
        "lower" => (build.get(pos + IVec3::Y), "upper", ["hinge", "powered"]),
        _ => (build.get(pos - IVec3::Y), "lower", ["facing", "open"]),
    };
    let is_whole = other.name() == state.name() && other.property("half") == Some(other_half);
    let taken = other.properties().filter(|(key, _)| keys.contains(key));
    is_whole.then(|| BlockState::new(state.name(), state.properties().chain(taken)))
}

/// Only the lower half knew what plant it was.
fn tall_plant(build: &Build, pos: IVec3) -> Option<BlockState> {
    let below = build.get(pos - IVec3::Y);
    below.properties().eq([("half", "lower")]).then(|| below.with("half", "upper"))
}

fn chest(build: &Build, pos: IVec3) -> Option<BlockState> {
    let state = build.get(pos);
    let facing = state.property("facing")?;
    let clockwise = [IVec3::X, IVec3::Z, IVec3::NEG_X, IVec3::NEG_Z];
    let right = clockwise[SIDES.iter().position(|&side| side == facing)?];
    let halves = [("left", right), ("right", -right)];
    let (half, _) = halves.into_iter().find(|&(half, partner)| {
        let other = build.get(pos + partner);
        other.name() == state.name()
            && other.property("facing") == Some(facing)
            && other.property("type") != Some(half)
    })?;
    Some(state.with("type", half))
}

fn snowy(build: &Build, pos: IVec3) -> Option<BlockState> {
    let is_covered = matches!(build.get(pos + IVec3::Y).name(), "snow" | "snow_block");
    is_covered.then(|| build.get(pos).with("snowy", "true"))
}

/// Asks Scree's own blocks how they would join.
struct Shapes {
    registry: Arc<Registry>,
    /// For each place in the palette.
    ids: Vec<StateId>,
}

impl Shapes {
    fn joined(&mut self, build: &Build, pos: IVec3, keys: &[&str]) -> Option<BlockState> {
        for state in &build.palette()[self.ids.len()..] {
            self.ids.push(self.registry.nearest_state(state.name(), state.properties()).0);
        }
        let id_at = |offset| self.ids[usize::from(build.place_at(pos + offset))];
        let own = id_at(IVec3::ZERO);
        let Reaction::Become(id) = self.registry.react(own, &|offset| Some(id_at(offset))) else {
            return None;
        };
        if id == own {
            return None;
        }
        let (state, joined) = (build.get(pos), self.registry.state(id));
        let taken = keys.iter().filter_map(|&key| Some((key, joined.text(key)?)));
        // Old walls had no tall arms, and met what stood on them with their posts.
        let is_tall = taken.clone().any(|(_, value)| value == "tall");
        let taken = taken.map(|(key, value)| (key, if value == "tall" { "low" } else { value }));
        let post = is_tall.then_some(("up", "true"));
        Some(BlockState::new(state.name(), state.properties().chain(taken).chain(post)))
    }
}
