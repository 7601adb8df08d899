//! What each of the world's cues sounds like.

use scree_blocks::{Hazard, Material, Registry, State, StateId, Station};
use scree_physics::FluidKind;
use scree_protocol::{Cue, Harm};

use crate::{Hinge, Liquid, Sound};

pub(super) fn sounds(cue: Cue, registry: &Registry) -> impl Iterator<Item = Sound> {
    let material = |id| registry.state(id).block.material();
    let has_lid =
        |id| matches!(registry.state(id).block.station(), Some(Station::Chest | Station::Barrel));
    let main = match cue {
        Cue::Placed(id) | Cue::Landed(id) => Some(Sound::Place(material(id))),
        Cue::Worked { from, to } => Some(of_work(from, to, registry)),
        Cue::Opened(id) => has_lid(id).then_some(Sound::Open(Hinge::Chest)),
        Cue::Shut(id) => has_lid(id).then_some(Sound::Shut(Hinge::Chest)),
        Cue::Hurt(_) => Some(Sound::Hurt),
        Cue::Bite(_) => Some(Sound::Bite),
        Cue::ToolBroke(_) => Some(Sound::ToolBreak),
        Cue::Fuse => Some(Sound::Fuse),
        Cue::Explosion => Some(Sound::Explosion),
        Cue::Fizz => Some(Sound::Fizz),
    };
    let cause = match cue {
        Cue::Hurt(Harm::Lava | Harm::Fire) => Some(Sound::Fizz),
        Cue::Hurt(Harm::Drowning) => Some(Sound::Bubbles),
        _ => None,
    };
    main.into_iter().chain(cause)
}

/// The cue tells only what a block was and what it has become.
fn of_work(from: StateId, to: StateId, registry: &Registry) -> Sound {
    let liquid = |id| {
        let is_lava = registry.cell(id).fluid()?.kind() == FluidKind::Lava;
        Some(if is_lava { Liquid::Lava } else { Liquid::Water })
    };
    let (before, after) = (registry.state(from), registry.state(to));
    match (liquid(from), liquid(to), before.text("open"), after.text("open")) {
        (.., Some("false"), Some("true")) => Sound::Open(hinge(after)),
        (.., Some("true"), Some("false")) => Sound::Shut(hinge(after)),
        (Some(taken), None, ..) => Sound::Scoop(taken),
        (_, Some(poured), ..) => Sound::Pour(poured),
        _ if after.block.hazard() == Some(Hazard::Flames) => Sound::Flint,
        _ if before.text("bites").is_some() => Sound::Bite,
        _ if to == StateId::AIR => Sound::Break(before.block.material()),
        _ => Sound::Place(after.block.material()),
    }
}

fn hinge(state: State<'_>) -> Hinge {
    match state.block.family_name() {
        _ if state.block.material() == Material::Metal => Hinge::Iron,
        "gate" => Hinge::Gate,
        "trapdoor" => Hinge::Trapdoor,
        _ => Hinge::Door,
    }
}
