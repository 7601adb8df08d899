use fastrand::Rng;
use glam::IVec3;
use scree_blocks::{Registry, Transform};
use scree_world::{BlockPos, Region, World};

use crate::{Air, BlockEntity, BlockState, Build, Placing, Stance, Strangers, export};

const TRANSFORMS: [Transform; 3] = [Transform::Clockwise, Transform::MirrorX, Transform::MirrorZ];
const STATES: [&str; 7] = [
    "air",
    "stone",
    "oak_log[axis=x]",
    "oak_stairs[facing=east,half=top,shape=inner_left,waterlogged=false]",
    "oak_fence[east=true,modded=1,north=false,south=false,waterlogged=false,west=false]",
    "mod:elm_stairs[facing=north,half=bottom,mossy=true,shape=outer_right]",
    "mod:crank[facing=west]",
];

fn state(text: &str) -> BlockState {
    text.parse().unwrap()
}

fn block_entity(number: i32) -> BlockEntity {
    let tags = fastnbt::nbt!({"DataVersion": 3700, "id": "mod:crank", "turns": number});
    BlockEntity::from_bytes(&fastnbt::to_bytes(&tags).unwrap()).unwrap()
}

fn cells_of(build: &Build) -> impl Iterator<Item = IVec3> + use<> {
    Region::between(BlockPos(IVec3::ZERO), BlockPos(build.size() - 1)).cells().map(|at| at.0)
}

fn jumble(rng: &mut Rng) -> Build {
    let mut build = Build::new(IVec3::new(rng.i32(1..24), rng.i32(1..20), rng.i32(1..24))).unwrap();
    for cell in cells_of(&build) {
        build.set(cell, &state(STATES[rng.usize(..STATES.len())])).unwrap();
        if build.get(cell).name() == "mod:crank" && rng.u8(..8) == 0 {
            build.set_block_entity(cell, block_entity(rng.i32(..)));
        }
    }
    build
}

fn pasted(build: &Build, placing: Placing, mut world: World) -> World {
    world.apply(&placing.patch(build, &Registry::builtin()));
    world
}

fn at_origin(air: Air) -> Placing {
    Placing { corner: BlockPos(IVec3::ZERO), stance: Stance::default(), air }
}

/// Pastes it in an empty world, and exports it again.
fn through_a_world(build: &Build, placing: Placing) -> Build {
    let world = pasted(build, placing, World::empty(Registry::builtin()));
    export(&world, placing.region(build)).unwrap()
}

#[track_caller]
fn check_same(a: &Build, b: &Build) {
    assert_eq!(a.size(), b.size());
    for cell in cells_of(a) {
        assert_eq!((a.get(cell), a.block_entity(cell)), (b.get(cell), b.block_entity(cell)));
    }
}

#[test]
fn what_is_pasted_is_exported_unchanged_though_scree_lacks_it() {
    let rng = &mut Rng::with_seed(1);
    for air in [Air::Clears, Air::Spares].repeat(3) {
        let build = jumble(rng);
        let corner = BlockPos::new(rng.i32(-40..40), rng.i32(-40..40), rng.i32(-40..40));
        check_same(&through_a_world(&build, Placing { corner, ..at_origin(air) }), &build);
    }
}

#[test]
fn a_stance_does_what_its_transforms_do_one_by_one() {
    let rng = &mut Rng::with_seed(2);
    let (build, mut stance) = (jumble(rng), Stance::default());
    let mut stepwise = build.clone();
    for _ in 0..24 {
        let transform = TRANSFORMS[rng.usize(..3)];
        let turned =
            |build, stance| through_a_world(build, Placing { stance, ..at_origin(Air::Spares) });
        stance = stance.then(transform);
        let next = turned(&stepwise, Stance::default().then(transform));
        check_same(&turned(&build, stance), &next);
        stepwise = next;
    }
}

#[test]
fn cells_and_states_turn_the_same_way() {
    let mut arrow = Build::new(IVec3::new(1, 1, 3)).unwrap();
    arrow.set(IVec3::ZERO, &state("mod:crank[facing=north]")).unwrap();
    for (transform, tip, facing) in [
        (Transform::Clockwise, [2, 0, 0], "east"),
        (Transform::MirrorX, [0, 0, 0], "north"),
        (Transform::MirrorZ, [0, 0, 2], "south"),
    ] {
        let stance = Stance::default().then(transform);
        let turned = through_a_world(&arrow, Placing { stance, ..at_origin(Air::Clears) });
        assert_eq!(turned.get(tip.into()).property("facing"), Some(facing));
    }
}

#[test]
fn a_state_turns_whatever_it_leaves_out_or_adds() {
    let clockwise = Stance::default().then(Transform::Clockwise);
    for (before, after) in [
        ("oak_stairs", "oak_stairs[facing=east]"),
        ("vine[north=true]", "vine[east=true,north=false]"),
        ("mod:drum[axis=z,tone=3]", "mod:drum[axis=x,tone=3]"),
        ("mod:idol[rotation=14]", "mod:idol[rotation=2]"),
        ("mod:lamp[facing=up]", "mod:lamp[facing=up]"),
    ] {
        assert_eq!(clockwise.state(&state(before), &Registry::builtin()), state(after));
    }
}

#[test]
fn air_clears_only_if_asked_to_and_structure_void_never_does() {
    let registry = Registry::builtin();
    let mut build = Build::unspecified(IVec3::new(3, 1, 1)).unwrap();
    build.set(IVec3::ZERO, &state("glass")).unwrap();
    build.set(IVec3::X, &state("cave_air")).unwrap();
    for (air, middle) in [(Air::Clears, "air"), (Air::Spares, "dirt")] {
        let (mut world, row) = (World::empty(registry.clone()), at_origin(air).region(&build));
        world.fill(row, registry.known_state("dirt"));
        let world = pasted(&build, at_origin(air), world);
        let found: Vec<_> = row.cells().filter_map(|at| world.get(at)).collect();
        assert_eq!(found, ["glass", middle, "dirt"].map(|name| registry.known_state(name)));
    }
}

#[test]
fn an_unknown_trapdoor_that_was_opened_is_exported_open() {
    let (registry, mut build) = (Registry::builtin(), Build::new(IVec3::ONE).unwrap());
    build.set(IVec3::ZERO, &state("mod:elm_trapdoor[creaks=true,open=false]")).unwrap();
    let mut world = pasted(&build, at_origin(Air::Clears), World::empty(registry.clone()));
    let cell = Region::of_cell(BlockPos(IVec3::ZERO));
    let stand_in = registry.state(world.get(cell.min).unwrap());
    world.fill(cell, stand_in.with_text("open", "true").unwrap().id);
    let exported = export(&world, cell).unwrap();
    assert_eq!(exported.get(IVec3::ZERO), &state("mod:elm_trapdoor[creaks=true,open=true]"));
}

#[test]
fn strangers_are_named_with_the_commonest_first() {
    let mut build = Build::new(IVec3::splat(9)).unwrap();
    build.set(IVec3::splat(8), &state("stone[modded=1]")).unwrap();
    assert!(Strangers::in_build(&build, &Registry::builtin()).is_empty());
    for cell in cells_of(&build).filter(|cell| cell.y == 0 && cell.z <= cell.x && cell.x < 8) {
        build.set(cell, &state(&format!("m:k{}[n={}]", cell.x, cell.z))).unwrap();
    }
    assert_eq!(
        Strangers::in_build(&build, &Registry::builtin()).to_string(),
        "Stand-ins are drawn for 36 blocks that Scree lacks: \
         8 m:k7, 7 m:k6, 6 m:k5, 5 m:k4, 4 m:k3, 3 m:k2 and 2 more kinds"
    );
}
