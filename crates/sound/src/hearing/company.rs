//! The sounds of the other players' feet and tools, which come from their figures.

use scree_client::{Client, Companion};
use scree_physics::{FluidKind, Pose};
use scree_protocol::PlayerId;
use scree_world::{BlockPos, World};

use super::feet::trodden;
use crate::{Play, Sound};

/// A swimmer makes one stroke for so many footfalls.
const FOOTFALLS_A_STROKE: i64 = 2;

#[derive(Default)]
pub(super) struct Company {
    /// As of the last frame.
    last: Vec<(PlayerId, Bearing)>,
}

#[derive(Clone, Copy)]
struct Bearing {
    footfalls: i64,
    on_ground: bool,
    swing: f32,
}

impl Company {
    pub(super) fn follow(&mut self, client: &Client, progress: f64, plays: &mut Vec<Play>) {
        let last = std::mem::take(&mut self.last);
        for figure in client.company.figures(progress) {
            let Companion { id, on_ground, swing, gait, .. } = figure;
            let now = Bearing { footfalls: gait.stride.round() as i64, on_ground, swing };
            self.last.push((id, now));
            let Some(&(_, then)) = last.iter().find(|&&(known, _)| known == id) else { continue };
            plays.extend(footfall(&figure, then, now, &client.world));
            // A swing that starts again is a new blow.
            plays.extend((now.swing < then.swing).then(|| blow(&figure, &client.world)).flatten());
        }
    }
}

/// One who crouches is not heard, just as their name is not seen.
fn footfall(figure: &Companion<'_>, then: Bearing, now: Bearing, world: &World) -> Option<Play> {
    let has_stepped = now.footfalls != then.footfalls;
    let cell = world.registry().cell(world.get(BlockPos::containing(figure.feet))?);
    let sound = if cell.fluid().is_some_and(|fluid| fluid.kind() == FluidKind::Water) {
        (has_stepped && now.footfalls % FOOTFALLS_A_STROKE == 0).then_some(Sound::Stroke)?
    } else if now.on_ground && (has_stepped || !then.on_ground) {
        Sound::Step(trodden(world, figure.feet, None)?)
    } else {
        return None;
    };
    (figure.pose != Pose::Crouching).then(|| Play::at(sound, figure.feet))
}

fn blow(figure: &Companion<'_>, world: &World) -> Option<Play> {
    let (at, _) = figure.mining?;
    let block = world.registry().state(world.get(at)?).block;
    Some(Play::at(Sound::Dig(block.material()), at.corner() + 0.5))
}
