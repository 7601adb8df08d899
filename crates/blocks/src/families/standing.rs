//! Signs, banners and heads, which turn to any of sixteen ways. The data describes them facing
//! north. On a wall, the item places another block.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{Vec2, Vec3Swizzles, vec2, vec3};

use super::given;
use super::prelude::*;
use crate::Click;

/// In sixteenths of a turn, clockwise as seen from above.
const ROTATION: Property<u8> = counter("rotation", 0, 15);

pub(super) struct Standing {
    name: &'static str,
    /// The rotation at which its front is to the north. Java Edition counts heads from the back.
    north: u8,
}

pub(super) const STANDING: Standing = Standing { name: "standing", north: 8 };
pub(super) const HEAD: Standing = Standing { name: "head", north: 0 };

/// The cosine and sine of some sixteenths of a turn. A table is the same on every machine.
fn spin(steps: u8) -> Vec2 {
    const COSINES: [f32; 5] = [1.0, 0.923_879_5, FRAC_1_SQRT_2, 0.382_683_43, 0.0];
    let rest = usize::from(steps % 4);
    (0..steps / 4).fold(vec2(COSINES[rest], COSINES[4 - rest]), |spin, _| spin.perp())
}

impl Standing {
    fn spin(&self, rotation: u8) -> Vec2 {
        spin((rotation + 16 - self.north) % 16)
    }

    /// `state` with its front to the player, as near as every `stride`th rotation allows.
    fn toward_player<'a>(&self, state: State<'a>, click: Click, stride: usize) -> State<'a> {
        let level = click.look.xz().try_normalize();
        let look = level.unwrap_or(click.facing.offset().xz().as_dvec2()).as_vec2();
        let agreement = |rotation: &u8| self.spin(*rotation).rotate(Vec2::Y).dot(look);
        let best = (0..16).step_by(stride).max_by(|a, b| agreement(a).total_cmp(&agreement(b)));
        state.with(&ROTATION, best.unwrap_or_default())
    }

    /// Under a whole face it hangs square, by two chains. Elsewhere they meet at a point.
    fn hung<'a>(&self, state: State<'a>, placement: &Placement<'a>) -> State<'a> {
        let is_square = placement.around.has_firm_face(Up) && !placement.click.sneaking;
        let state = state.with(&flag("attached"), !is_square);
        self.toward_player(state, placement.click, if is_square { 4 } else { 1 })
    }
}

/// The block that the item of `state` places on this wall.
fn on_wall<'a>(state: State<'a>, wall: Direction, placement: &Placement<'a>) -> Option<State<'a>> {
    let block = placement.around.registry.block_named(state.block.entry.on_wall.as_deref()?)?;
    // What hangs from a wall stands out from it, and shows a side to the player.
    let is_seen = wall.clockwise().offset().as_dvec3().dot(placement.click.look) <= 0.0;
    let facing = match state.block.has(Tag::Hanging) {
        true if is_seen => wall.clockwise(),
        true => wall.counter_clockwise(),
        false => wall.opposite(),
    };
    placement.around.has_solid(wall).then(|| block.default_state().with(&FACING, facing))
}

impl Family for Standing {
    fn name(&self) -> &'static str {
        self.name
    }

    fn properties(&self) -> Vec<TextProperty> {
        properties![ROTATION]
    }

    fn collision(&self, state: State<'_>) -> Vec<Aabb> {
        given::collision(state)
    }

    fn outline(&self, state: State<'_>) -> Vec<Aabb> {
        given::outline(state)
    }

    fn model<'a>(&self, state: State<'a>) -> Model<'a> {
        let spin = self.spin(state.get(&ROTATION));
        given::model(state).warped(|point| {
            let level = spin.rotate(point.xz() - 0.5) + 0.5;
            vec3(level.x, point.y, level.y)
        })
    }

    fn placed<'a>(&self, state: State<'a>, placement: &Placement<'a>) -> Option<State<'a>> {
        let hangs = state.block.has(Tag::Hanging);
        placement.attach(|to| match to {
            Down => (!hangs).then(|| self.toward_player(state, placement.click, 1)),
            Up => hangs.then(|| self.hung(state, placement)),
            wall => on_wall(state, wall, placement),
        })
    }

    fn is_supported(&self, state: State<'_>, around: Surroundings<'_>) -> bool {
        let holder = if state.block.has(Tag::Hanging) { Up } else { Down };
        state.block.has(Tag::Unfixed) || around.has_solid(holder)
    }

    fn showcase<'a>(&self, state: State<'a>) -> State<'a> {
        state.with(&ROTATION, (self.north + 8) % 16)
    }
}
