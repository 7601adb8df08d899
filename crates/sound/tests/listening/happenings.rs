//! What the player's hands do, and what the server tells of.

use glam::{DVec3, dvec3};
use scree_blocks::{Material, Registry, Stack};
use scree_physics::DropId;
use scree_protocol::{
    Controls, Cue, DropState, DropUpdates, Event, Harm, PlayerId, Sights, TickReport,
};
use scree_sound::{Hinge, Liquid, Place, Sound};
use scree_world::BlockPos;

use crate::stage::{Stage, idle, sounds, state};

const NEAR: DVec3 = dvec3(2.0, 1.0, 2.0);

fn stack(name: &str) -> Stack {
    Stack::new(Registry::builtin().items().iter().find(|item| item.name == name).unwrap().id, 1)
}

#[test]
fn digging_beats_until_the_block_breaks_and_the_servers_word_adds_nothing() {
    let mut stage = Stage::new("stone", 0.0);
    stage.fill([0, 1, 2], [0, 1, 2], "dirt");
    stage.act(idle(), 0.5);
    let plays = stage.act(Controls { attack: true, ..idle() }, 1.0);
    let (last, blows) = plays.split_last().unwrap();
    assert_eq!(sounds(blows), [Sound::Dig(Material::Earth); 3]);
    assert_eq!(last.sound, Sound::Break(Material::Earth));
    assert_eq!(last.place, Place::At(dvec3(0.5, 1.5, 2.5)));

    stage.client.apply(Event::BlockBroken { at: BlockPos::new(0, 1, 2), state: state("dirt") });
    assert_eq!(stage.act(idle(), 0.5), []);
}

#[test]
fn building_and_doors_sound_before_the_server_answers() {
    let click = |block| {
        let mut stage = Stage::new("stone", 0.0);
        stage.client.player.slots[0] = Some(stack("white_wool"));
        stage.fill([0, 1, 2], [0, 1, 2], block);
        sounds(&stage.act(Controls { use_item: true, ..idle() }, 0.05))
    };
    assert_eq!(click("stone"), [Sound::Place(Material::Wool)]);
    assert_eq!(click("oak_fence_gate[facing=north]"), [Sound::Open(Hinge::Gate)]);
}

#[test]
fn each_cue_has_its_sound() {
    let worked = |from, to| Cue::Worked { from: state(from), to: state(to) };
    let cases: [(Cue, &[Sound]); _] = [
        (worked("oak_door", "oak_door[open=true]"), &[Sound::Open(Hinge::Door)]),
        (worked("oak_door[open=true]", "oak_door"), &[Sound::Shut(Hinge::Door)]),
        (worked("oak_trapdoor", "oak_trapdoor[open=true]"), &[Sound::Open(Hinge::Trapdoor)]),
        (worked("iron_door", "iron_door[open=true]"), &[Sound::Open(Hinge::Iron)]),
        (worked("water", "air"), &[Sound::Scoop(Liquid::Water)]),
        (worked("air", "lava"), &[Sound::Pour(Liquid::Lava)]),
        (worked("oak_slab", "oak_slab[waterlogged=true]"), &[Sound::Pour(Liquid::Water)]),
        (worked("air", "fire"), &[Sound::Flint]),
        (worked("grass_block", "farmland"), &[Sound::Place(Material::Earth)]),
        (Cue::Placed(state("oak_slab[waterlogged=true]")), &[Sound::Place(Material::Wood)]),
        (Cue::Landed(state("sand")), &[Sound::Place(Material::Sand)]),
        (Cue::Opened(state("chest")), &[Sound::Open(Hinge::Chest)]),
        (Cue::Shut(state("chest")), &[Sound::Shut(Hinge::Chest)]),
        (Cue::Opened(state("crafting_table")), &[]),
        (Cue::Hurt(Harm::Fall), &[Sound::Hurt]),
        (Cue::Hurt(Harm::Lava), &[Sound::Hurt, Sound::Fizz]),
        (Cue::Bite(stack("apple").item), &[Sound::Bite]),
        (Cue::ToolBroke(stack("wooden_pickaxe").item), &[Sound::ToolBreak]),
        (Cue::Fuse, &[Sound::Fuse]),
        (Cue::Explosion, &[Sound::Explosion]),
    ];
    let mut stage = Stage::new("stone", 0.0);
    for (cue, expected) in cases {
        stage.client.apply(Event::Cue(cue, NEAR));
        assert_eq!(sounds(&stage.act(idle(), 0.5)), expected, "{cue:?}");
    }
}

#[test]
fn a_thousand_explosions_a_tick_are_heard_as_the_nearest_few() {
    let (mut stage, mut plays) = (Stage::new("stone", 0.0), Vec::new());
    for _ in 0..20 {
        for index in (0..1000).rev() {
            stage.client.apply(Event::Cue(Cue::Explosion, NEAR + DVec3::X * f64::from(index)));
        }
        plays.extend(stage.act(idle(), 0.05));
    }
    assert!((4..=7).contains(&plays.len()), "{}", plays.len());
    assert!(plays.iter().all(|play| play.place == Place::At(NEAR)));
}

#[test]
fn a_far_sound_does_not_mask_a_near_one() {
    let mut stage = Stage::new("stone", 0.0);
    for at in [NEAR + DVec3::X * 70.0, NEAR] {
        stage.client.apply(Event::Cue(Cue::Explosion, at));
        assert_eq!(stage.act(idle(), 0.05).len(), 1);
    }
}

#[test]
fn pickups_pop_up_a_scale_and_a_thousand_pop_only_a_few_times() {
    let mut stage = Stage::new("stone", 0.0);
    let mut collect = |count| {
        let drop = DropState { id: DropId(1), stack: stack("dirt"), position: NEAR, escape: None };
        stage.client.apply(Event::Tick(Box::new(TickReport {
            acknowledged: u64::MAX,
            time: 0,
            player: stage.client.player.clone(),
            strides: Vec::new(),
            acted: false,
            sights: Sights {
                drops: DropUpdates {
                    collected: vec![(drop, PlayerId(0)); count],
                    ..Default::default()
                },
                ..Default::default()
            },
            counts: Default::default(),
            duration: Default::default(),
        })));
        stage.act(idle(), 2.0)
    };
    let run = collect(1000);
    assert_eq!(sounds(&run), [Sound::Pickup; 4]);
    assert!(run.is_sorted_by(|a, b| a.pitch < b.pitch));
    assert_eq!(collect(1), run[..1]);
}
