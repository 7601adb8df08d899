//! What the other players sound like.

use glam::dvec3;
use scree_blocks::Material;
use scree_physics::Pose;
use scree_protocol::{Event, Figure, PlayerId, Sights, TickReport};
use scree_sound::{Place, Play, Sound};
use scree_world::BlockPos;

use crate::stage::{Stage, idle, sounds};

/// All that is heard in two seconds of one who goes south at `pace` blocks a tick.
fn passer_by(pace: f64, pose: Pose, mining: Option<(BlockPos, f32)>) -> Vec<Play> {
    let mut stage = Stage::new("oak_planks", 0.0);
    stage.client.go_remote();
    let tick = |turns: u8| {
        let figure = Figure {
            id: PlayerId(1),
            turns,
            feet: dvec3(3.5, 0.0, pace * f64::from(turns)),
            look: [0.0; 2],
            pose,
            on_ground: true,
            held: None,
            swings: false,
            eats: false,
            is_hurt: false,
            bed: None,
            mining,
        };
        stage.client.apply(Event::Tick(Box::new(TickReport {
            acknowledged: 0,
            time: 0,
            player: stage.client.player.clone(),
            strides: Vec::new(),
            acted: false,
            sights: Sights { figures: vec![figure], ..Sights::default() },
            counts: Default::default(),
            duration: Default::default(),
        })));
        stage.act(idle(), 0.05)
    };
    (0..40).flat_map(tick).collect()
}

#[test]
fn another_players_steps_come_from_where_they_are_unless_they_crouch() {
    let steps = passer_by(0.2, Pose::Standing, None);
    assert_eq!(sounds(&steps), [Sound::Step(Material::Wood); 5]);
    assert!(steps.iter().all(|step| matches!(step.place, Place::At(at) if at.x == 3.5)));
    assert_eq!(passer_by(0.2, Pose::Crouching, None), []);
}

#[test]
fn another_players_digging_is_heard() {
    let blows = passer_by(0.0, Pose::Standing, Some((BlockPos::new(3, -1, 1), 0.5)));
    assert_eq!(sounds(&blows), [Sound::Dig(Material::Wood); 6]);
}
