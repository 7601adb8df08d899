//! The other players, and any player in a bed, as the renderer is told of them.

use glam::DVec3;
use scree_client::{Client, Companion};
use scree_physics::Pose;
use scree_render::{Figure, Scene, Shirt};
use scree_world::{BlockPos, World};

/// Anyone whose head is nearer to the camera than this would be seen from inside.
const NEAREST_HEAD: f64 = 0.5;
/// In blocks: the height of a bed, and from its middle to a sleeper's soles.
const MATTRESS: f64 = 9.0 / 16.0;
const TO_SOLES: f64 = 0.88;

/// Adds their figures, and the cracks in what they are mining. The camera must be in its place.
pub(super) fn add_to(scene: &mut Scene, client: &Client, progress: f64) {
    for companion in client.company.figures(progress) {
        scene.cracks.extend(companion.mining.filter(|&(_, progress)| progress > 0.0));
        let standing = figure(&companion);
        match companion.bed {
            Some(bed) => scene.figures.push(in_bed(standing, bed, &client.world)),
            None if head(&companion).distance(scene.camera.eye) < NEAREST_HEAD => {}
            None => scene.figures.push(standing),
        }
    }
}

/// Where what they pick up flies to.
pub(super) fn waist(companion: &Companion<'_>) -> DVec3 {
    companion.feet.midpoint(head(companion))
}

pub(super) fn own_shirt(client: &Client) -> Shirt {
    client.company.name_of(client.id()).map(Shirt::of).unwrap_or_default()
}

/// Lays `figure` in the bed of which `half` is either half, with its head on the pillow.
pub(super) fn in_bed(figure: Figure, half: BlockPos, world: &World) -> Figure {
    let Some(state) = world.get(half).map(|state| world.registry().state(state)) else {
        return figure;
    };
    let Some(headward) = state.facing().map(|side| side.offset().as_dvec3()) else { return figure };
    let to_middle = if state.text("part") == Some("head") { -0.5 } else { 0.5 };
    Figure {
        feet: half.corner() + DVec3::new(0.5, MATTRESS, 0.5) + headward * (to_middle - TO_SOLES),
        body_yaw: headward.x.atan2(-headward.z).to_degrees() as f32,
        is_asleep: true,
        shirt: figure.shirt,
        hurt: figure.hurt,
        ..Figure::default()
    }
}

fn head(companion: &Companion<'_>) -> DVec3 {
    let height = match companion.pose {
        Pose::Flat => 0.35,
        Pose::Crouching => 1.25,
        _ => 1.6,
    };
    companion.feet + DVec3::Y * height
}

fn figure(companion: &Companion<'_>) -> Figure {
    let &Companion { feet, look, pose, gait, swing, held, eating, hurt, name, .. } = companion;
    Figure {
        feet,
        body_yaw: gait.yaw,
        head_yaw: look[0],
        head_pitch: look[1],
        pose,
        stride: (gait.stride % 2.0) as f32,
        pace: gait.pace as f32,
        swing,
        held,
        eating,
        hurt,
        is_asleep: false,
        shirt: Shirt::of(name),
    }
}

#[cfg(test)]
mod tests {
    use scree_blocks::Registry;
    use scree_physics::look_direction;
    use scree_world::Region;

    use super::*;

    #[test]
    fn a_sleeper_lies_with_their_head_on_the_pillow_whichever_half_is_named() {
        for facing in ["north", "south", "east", "west"] {
            let mut world = World::empty(Registry::builtin());
            let state = |part| format!("red_bed[facing={facing},part={part}]");
            let [foot, head] = ["foot", "head"].map(|it| world.registry().known_state(&state(it)));
            let foot_at = BlockPos::new(-3, 5, 7);
            let head_at = foot_at.beside(world.registry().state(foot).facing().unwrap());
            world.fill(Region::of_cell(foot_at), foot);
            world.fill(Region::of_cell(head_at), head);
            for half in [foot_at, head_at] {
                let Figure { feet, body_yaw, .. } = in_bed(Figure::default(), half, &world);
                let crown = feet - look_direction(body_yaw, 0.0) * 1.8;
                assert_eq!([feet, crown].map(BlockPos::containing), [foot_at, head_at], "{facing}");
            }
        }
    }
}
