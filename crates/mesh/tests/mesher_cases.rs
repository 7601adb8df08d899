//! Small scenes whose faces can be counted by hand.

use std::sync::LazyLock;

use glam::IVec3;
use scree_blocks::Registry;
use scree_mesh::{Face, Groups, Layer, Mesh, Models, Passages, Sides, Snapshot, mesh};
use scree_physics::Direction::{self, Down, East, North, Up, West};
use scree_world::{BlockPos, Region, SectionPos, World};

static MODELS: LazyLock<Models> = LazyLock::new(|| Models::bake(&Registry::builtin(), |_| 0));

/// A box of cells, and the state that fills it.
type Fill<'a> = ([i32; 3], [i32; 3], &'a str);

fn snapshot_of(fills: &[Fill<'_>]) -> Option<Snapshot> {
    let mut world = World::empty(Registry::builtin());
    for &(from, to, state) in fills {
        let region = Region::between(BlockPos(from.into()), BlockPos(to.into()));
        world.fill(region, Registry::builtin().known_state(state));
    }
    world.keep_lit();
    Snapshot::take(&world, SectionPos(IVec3::ZERO))
}

fn mesh_of(fills: &[Fill<'_>]) -> Mesh {
    mesh(&MODELS, &snapshot_of(fills).unwrap())
}

/// One block, and another to its east.
fn pair(west: &str, east: &str) -> Mesh {
    mesh_of(&[([4, 4, 4], [4, 4, 4], west), ([5, 4, 4], [5, 4, 4], east)])
}

/// The lowest and highest y of each fluid face that looks toward `side`, in ninths.
fn spans(mesh: &Mesh, side: Direction) -> Vec<(i32, i32)> {
    let span = |face: &Face| {
        let ninths = face.corners().map(|it| i32::from(it.height()) + (face.cell().y - 4) * 9);
        (ninths.into_iter().min().unwrap(), ninths.into_iter().max().unwrap())
    };
    mesh.group(Layer::Translucent, Some(side)).iter().map(span).collect()
}

#[test]
fn a_face_is_hidden_only_by_one_that_covers_it() {
    let area = |mesh: Mesh| mesh.faces.iter().map(|it| it.size().element_product()).sum::<i32>();
    for (west, east, faces) in [
        ("stone", "stone", 10),
        ("stone", "stone_slab", 11),
        ("stone_slab", "stone_slab", 10),
        ("stone_slab", "stone_slab[type=top]", 12),
        ("stone", "glass", 11),
        ("glass", "glass", 10),
        ("glass", "red_stained_glass", 12),
        ("oak_leaves", "oak_leaves", 12),
    ] {
        assert_eq!(area(pair(west, east)), faces, "{west} beside {east}");
    }
}

#[test]
fn air_and_buried_rock_have_no_faces() {
    assert!(snapshot_of(&[]).is_none());
    let buried = mesh_of(&[([-16; 3], [31; 3], "stone")]);
    assert_eq!((buried.faces.len(), buried.passages), (0, Passages::NONE));
}

#[test]
fn a_tunnel_joins_only_its_own_ends() {
    let passages = mesh_of(&[([0; 3], [15; 3], "stone"), ([0, 8, 8], [15, 8, 8], "air")]).passages;
    assert!(passages.exits(West).contains(East));
    assert!(!passages.exits(West).contains(North));
    assert_eq!(passages.exits(Up), Sides::NONE);
    assert_eq!(passages.opening(East), [[16, 8, 8], [16, 9, 9]].map(Into::into));
}

#[test]
fn a_slab_shades_the_floor_beside_it() {
    let mesh = mesh_of(&[([4, 4, 4], [4, 4, 4], "stone"), ([5, 5, 4], [5, 5, 4], "stone_slab")]);
    let floor = mesh.group(Layer::Opaque, Some(Up)).iter().find(|it| it.cell().x == 4).unwrap();
    for (corner, lit) in MODELS.quads()[floor.quad()].corners.iter().zip(floor.corners()) {
        assert_eq!(lit.occlusion(), u8::from(corner.x == 1.0));
    }
}

#[test]
fn no_light_leaks_into_a_room_that_lacks_its_edges_and_has_a_roof_of_slabs() {
    let mesh = mesh_of(&[
        ([3, 4, 4], [7, 6, 6], "stone"),
        ([4, 4, 3], [6, 6, 7], "stone"),
        ([4, 3, 4], [6, 3, 6], "stone"),
        ([4, 7, 4], [6, 7, 6], "stone_slab"),
        ([4, 4, 4], [6, 6, 6], "air"),
    ]);
    for side in Direction::ALL {
        let looks_in = |face: &&Face| {
            let ahead = face.cell() + side.offset();
            ahead.min_element() >= 4 && ahead.max_element() <= 6
        };
        let inner: Vec<_> = mesh.group(Layer::Opaque, Some(side)).iter().filter(looks_in).collect();
        assert!(!inner.is_empty());
        assert!(inner.iter().flat_map(|face| face.corners()).all(|it| it.sky() == 0), "{side:?}");
    }
}

#[test]
fn an_evenly_lit_floor_is_a_few_large_faces() {
    let mesh = mesh_of(&[([-1, -1, -1], [16, 0, 16], "stone")]);
    assert!(mesh.faces.iter().all(|face| face.size() == IVec3::new(4, 1, 4)));
    assert_eq!(mesh.faces.len(), 16);
}

#[test]
fn water_slopes_from_one_level_to_the_next_with_no_wall_between() {
    let channel = ([3, 4, 3], [6, 4, 5], "glass");
    let mesh =
        mesh_of(&[channel, ([4; 3], [4; 3], "water"), ([5, 4, 4], [5, 4, 4], "water[level=3]")]);
    assert_eq!((spans(&mesh, West), spans(&mesh, East)), (vec![(0, 8)], vec![(0, 5)]));
    let slopes = mesh.group(Layer::Translucent, None);
    assert_eq!(slopes.len(), 2);
    for face in slopes {
        for (corner, lit) in MODELS.quads()[face.quad()].corners.iter().zip(face.corners()) {
            assert_eq!(lit.height(), if corner.x == 0.0 { 8 } else { 5 });
        }
    }
}

#[test]
fn water_curls_over_an_open_edge() {
    let mesh = pair("water", "water[level=3]");
    assert_eq!((spans(&mesh, West), spans(&mesh, East)), (vec![(0, 7)], vec![(0, 2)]));
}

#[test]
fn a_sea_has_faces_only_at_its_surface_and_around_a_bubble() {
    let mesh = mesh_of(&[([-1; 3], [16, 12, 16], "water"), ([5; 3], [5; 3], "air")]);
    // The water under the bubble is a surface too, and so has two sides.
    assert_eq!(mesh.faces.len(), 2 * 256 + 7);
}

#[test]
fn water_under_water_fills_its_cell_and_shows_one_surface_from_each_side() {
    let mesh = mesh_of(&[([4, 4, 4], [4, 5, 4], "water")]);
    assert_eq!(spans(&mesh, North), [(0, 9), (9, 16)]);
    assert_eq!(spans(&mesh, Up), [(16, 16)]);
    assert_eq!(spans(&mesh, Down), [(16, 16), (0, 0)]);
}

#[test]
fn a_waterlogged_block_is_part_of_the_pool() {
    let water = |mesh: Mesh| Groups::FACINGS.map(|to| mesh.group(Layer::Translucent, to).to_vec());
    assert_eq!(water(pair("water", "oak_fence[waterlogged=true]")), water(pair("water", "water")));
}

#[test]
fn lava_has_no_wall_against_lava_but_has_one_against_water() {
    for (east, walled_cells) in [("lava", &[5][..]), ("water", &[4]), ("stone", &[])] {
        let mesh = pair("lava", east);
        let walls = mesh.group(Layer::Molten, Some(East)).iter();
        assert_eq!(walls.map(|wall| wall.cell().x).collect::<Vec<_>>(), walled_cells, "{east}");
    }
}
