//! The sounds of the player's own movement, which come from the predicted walker.

use glam::DVec3;
use scree_blocks::Material;
use scree_client::{Client, Viewpoint};
use scree_physics::Pose;
use scree_world::{BlockPos, World};

use crate::{Play, Sound};

/// In blocks.
const RUNG_GAP: f64 = 0.9;
const STROKE_GAP: f64 = 1.9;
/// Any shorter a drop makes no sound, and any longer than the second lands heavily.
const LEAST_FALL: f64 = 0.4;
const HEAVY_FALL: f64 = 3.0;
/// In blocks a tick. Bobbing at the surface is slower than this.
const LEAST_SPLASH_SPEED: f64 = 0.2;

/// How far each foot is to its side.
const FOOT_PAN: f32 = 0.1;

#[derive(Default)]
pub(super) struct Feet {
    last: Option<Footing>,
    /// How far they have climbed or swum since it last made a sound.
    travelled: f64,
    is_left: bool,
}

/// How things stood in a frame.
#[derive(Clone, Copy)]
struct Footing {
    feet: DVec3,
    footfalls: i64,
    is_wet: bool,
    sinking: f64,
}

impl Feet {
    pub(super) fn follow(&mut self, client: &Client, view: &Viewpoint) -> Option<Play> {
        let walker = client.walker();
        let now = Footing {
            feet: view.feet,
            // The view is at the bottom of its bob half way through a stride.
            footfalls: view.stride.round() as i64,
            is_wet: walker.is_in_water(),
            sinking: -walker.velocity.y,
        };
        let last = self.last.replace(now).filter(|_| !walker.flying)?;
        let moved = now.feet - last.feet;

        if now.is_wet && !last.is_wet && last.sinking > LEAST_SPLASH_SPEED {
            let force = last.sinking.min(1.0) as f32;
            let splash = Play::beside(Sound::Splash, 0.0);
            return Some(splash.with_gain(0.25 + force).with_pitch(1.2 - 0.35 * force));
        }
        let play = if now.is_wet {
            // Floating up or down takes no stroke.
            let is_due = self.has_gone(moved.with_y(0.0).length(), STROKE_GAP);
            is_due.then(|| self.next_foot(Sound::Stroke))
        } else if walker.on_ground {
            let material = underfoot(client).filter(|_| now.footfalls != last.footfalls);
            material.map(|material| self.next_foot(Sound::Step(material)))
        } else {
            let rung = climbed(client).filter(|_| self.has_gone(moved.y.abs(), RUNG_GAP));
            rung.map(|material| self.next_foot(Sound::Step(material)).with_pitch(1.25))
        };
        let gain = match walker.pose() {
            Pose::Crouching => 0.3,
            _ if walker.is_sprinting() => 1.25,
            _ => 1.0,
        };
        play.map(|play| play.with_gain(gain))
    }

    fn has_gone(&mut self, further: f64, gap: f64) -> bool {
        let travelled = self.travelled + further;
        self.travelled = travelled % gap;
        travelled >= gap
    }

    fn next_foot(&mut self, sound: Sound) -> Play {
        self.is_left = !self.is_left;
        Play::beside(sound, if self.is_left { -FOOT_PAN } else { FOOT_PAN })
    }
}

/// The end of a fall of `height` blocks.
pub(super) fn landing(client: &Client, height: f64) -> Option<Play> {
    let material = underfoot(client).filter(|_| height >= LEAST_FALL)?;
    let (sound, gain) = if height > HEAVY_FALL {
        (Sound::Land(material), (0.5 + 0.07 * height).min(1.3))
    } else {
        (Sound::Step(material), 0.8 + 0.3 * height)
    };
    let care = if client.walker().pose() == Pose::Crouching { 0.5 } else { 1.0 };
    Some(Play::beside(sound, 0.0).with_gain(gain as f32 * care))
}

fn underfoot(client: &Client) -> Option<Material> {
    trodden(&client.world, client.walker().position, client.walker().support().map(BlockPos))
}

/// `support` is the block that holds the feet up, if that is known.
pub(super) fn trodden(
    world: &World,
    position: DVec3,
    support: Option<BlockPos>,
) -> Option<Material> {
    let material = |at| Some(world.registry().state(world.get(at)?).block.material());
    let feet = BlockPos::containing(position);
    // A dusting of snow holds nobody up, but it is what is trodden on.
    let dusting = material(feet).filter(|&material| material == Material::Snow);
    // In a slow frame they may have jumped again since they landed.
    let beneath = || {
        let cells = [0.1, 1.1].map(|depth| BlockPos::containing(position - DVec3::Y * depth));
        let is_firm = |state| !world.registry().cell(state).collision().is_empty();
        cells.into_iter().find(|&at| world.get(at).is_some_and(is_firm))
    };
    dusting.or_else(|| material(support.or_else(beneath)?))
}

/// What the ladder or vine that they are on is made of.
fn climbed(client: &Client) -> Option<Material> {
    let registry = client.world.registry();
    let state = client.world.get(BlockPos::containing(client.walker().position))?;
    registry.cell(state).climbable().map(|_| registry.state(state).block.material())
}
