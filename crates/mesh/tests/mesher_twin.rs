//! The mesher against a plain twin that reads the world and the models directly.

use std::collections::BTreeSet;
use std::sync::{LazyLock, OnceLock};

use glam::{IVec3, Vec3};
use scree_blocks::{Look, Quad, Registry, State, StateId};
use scree_mesh::{Groups, Layer, Mesh, Models, Snapshot, mesh};
use scree_physics::{Aabb, Direction};
use scree_world::{BlockPos, Light, Region, SectionPos, World};

static MODELS: LazyLock<Models> = LazyLock::new(|| Models::bake(&Registry::builtin(), number));

/// Below zero, where a wrong rounding would show.
const SECTION: SectionPos = SectionPos(IVec3::new(-1, -2, 3));

fn number(texture: &str) -> u16 {
    texture.bytes().fold(0, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}

/// A face of one cell in a form that sorts: its corners in 1/1000 blocks, its layer and texture,
/// and the sky light, block light and occlusion at each corner.
type Seen = ([[i32; 3]; 4], Layer, u16, [[u8; 3]; 4]);

fn seen(cell: IVec3, corners: [Vec3; 4], layer: Layer, texture: u16, lit: [[u8; 3]; 4]) -> Seen {
    let corners = corners.map(|corner| (cell * 1000 + (corner * 1000.0).round().as_ivec3()).into());
    (corners, layer, texture, lit)
}

/// The faces of blocks, with those that were merged taken apart again.
fn block_faces(mesh: &Mesh) -> BTreeSet<Seen> {
    let mut faces = BTreeSet::new();
    for (layer, facing) in Layer::ALL.into_iter().flat_map(|it| Groups::FACINGS.map(|to| (it, to)))
    {
        for face in mesh.group(layer, facing) {
            let quad = MODELS.quads()[face.quad()];
            let [a, b, c, _] = quad.corners;
            let normal = (b - a).cross(c - a).normalize();
            assert!(facing.is_none_or(|side| side.offset().as_vec3().dot(normal) > 0.99));
            let lit = face.corners().map(|it| [it.sky(), it.block(), it.occlusion()]);
            for (from, to) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
                let edge = (quad.corners[to] - quad.corners[from]).abs();
                let is_stretched = edge.dot((face.size() - 1).as_vec3()) > 0.5;
                assert!(!is_stretched || lit[from] == lit[to], "merging stretched a gradient");
            }
            let spanned =
                Region::between(BlockPos(face.cell()), BlockPos(face.cell() + face.size() - 1));
            for cell in spanned.cells().filter(|_| !quad.is_fluid) {
                let is_new = faces.insert(seen(cell.0, quad.corners, layer, quad.texture, lit));
                assert!(is_new || face.size() == IVec3::ONE, "merged faces overlap");
            }
        }
    }
    faces
}

struct Twin<'a>(&'a World);

impl Twin<'_> {
    fn state(&self, cell: IVec3) -> State<'_> {
        self.0.registry().state(self.0.get(SECTION.origin() + cell).unwrap())
    }

    fn faces(&self) -> BTreeSet<Seen> {
        let mut faces = BTreeSet::new();
        for cell in SECTION.region().cells().map(|at| at.0 - SECTION.origin().0) {
            for quad in self.state(cell).model().quads {
                if let Some(layer) = self.layer(cell, &quad) {
                    let lit = quad.corners.map(|corner| self.corner(cell, &quad, layer, corner));
                    faces.insert(seen(cell, quad.corners, layer, number(quad.texture), lit));
                }
            }
        }
        faces
    }

    /// `None` if the quad is hidden.
    fn layer(&self, cell: IVec3, quad: &Quad<'_>) -> Option<Layer> {
        let own = self.state(cell);
        let layer = if is_leafy(own) { Layer::Canopy } else { own.block.look().into() };
        let Some(side) = quad.boundary() else { return Some(layer) };
        let other = self.state(cell + side.offset());
        let cover = covered_texels(other, side.opposite());
        if !texels(quad, side).all(|(u, v)| cover[u][v]) {
            return Some(layer);
        }
        let is_seam = own.block.is_seamless() && own.block.name() == other.block.name();
        let is_hidden = is_seam || other.block.look() == Look::Opaque;
        (!is_hidden).then(|| if is_leafy(own) && is_leafy(other) { Layer::Thicket } else { layer })
    }

    fn light(&self, point: Vec3) -> Light {
        self.0.light(SECTION.origin() + point.floor().as_ivec3())
    }

    /// Sky light and block light in half levels, and occlusion.
    fn corner(&self, cell: IVec3, quad: &Quad<'_>, layer: Layer, corner: Vec3) -> [u8; 3] {
        let own = self.light(cell.as_vec3());
        let is_shaded = quad.shaded && !self.state(cell).block.glows();
        let Some(facing) = quad.facing().filter(|_| is_shaded) else {
            return [own.sky() * 2, own.block() * 2, 0];
        };
        if layer == Layer::Thicket && self.state(cell).model().quads.len() == 6 {
            let ahead = self.light((cell + facing.offset()).as_vec3());
            return [ahead.sky() * 2, ahead.block() * 2, 2];
        }

        let point = (corner.clamp(Vec3::ZERO, Vec3::ONE) * 2.0).round() / 2.0;
        let centre = (quad.corners[0] + quad.corners[2]) / 2.0;
        let [u, v] = [1, 2].map(|turn| {
            let axis = (facing.axis() + turn) % 3;
            let is_past =
                if point[axis] == 0.5 { corner[axis] > centre[axis] } else { point[axis] > 0.5 };
            Vec3::AXES[axis] * if is_past { -1.0 } else { 1.0 }
        });
        let ring = [u + v, u - v, -u - v, v - u]
            .map(|aside| cell.as_vec3() + point + (facing.offset().as_vec3() + aside) / 4.0);
        let [a, b, c, d] = ring.map(|point| self.is_dense(point));
        let occlusion =
            if (a && c) || (b && d) { 3 } else { [a, b, c, d].map(u8::from).iter().sum() };

        let [anchor, left, across, right] = ring.map(|point| !self.is_sealed(point));
        let is_reached = [true, left, across && (left || right), right];
        let [sky, block] = [Light::sky, Light::block].map(|level| {
            if !anchor {
                return level(own).max(level(self.light(ring[0]))) * 2;
            }
            let reached = ring.iter().zip(is_reached).filter(|&(_, is_reached)| is_reached);
            let levels: Vec<_> =
                reached.map(|(&point, _)| f32::from(level(self.light(point)))).collect();
            (2.0 * levels.iter().sum::<f32>() / levels.len() as f32).round() as u8
        });
        [sky, block, occlusion]
    }

    fn is_dense(&self, point: Vec3) -> bool {
        self.filler(point).is_some_and(|state| {
            (state.block.look() == Look::Opaque || is_leafy(state)) && !state.block.glows()
        })
    }

    fn is_sealed(&self, point: Vec3) -> bool {
        self.filler(point).is_some_and(|state| state.block.look() == Look::Opaque)
    }

    /// The block that fills the eighth of a cell around `point`.
    fn filler(&self, point: Vec3) -> Option<State<'_>> {
        let state = self.state(point.floor().as_ivec3());
        let within = (point - point.floor()).as_dvec3();
        let core = Aabb::new(within - 0.15, within + 0.15);
        let holds_core = |it: &Aabb| (it.min.cmple(core.min) & it.max.cmpge(core.max)).all();
        self.0.registry().cell(state.id).collision().iter().any(holds_core).then_some(state)
    }
}

fn is_leafy(state: State<'_>) -> bool {
    state.block.look() == Look::Cutout && !state.block.is_seamless() && is_cube(state)
}

fn is_cube(state: State<'_>) -> bool {
    static KNOWN: [OnceLock<bool>; 1 << 16] = [const { OnceLock::new() }; 1 << 16];
    let is_whole = |side| covered_texels(state, side) == [[true; 16]; 16];
    *KNOWN[state.id.index()].get_or_init(|| Direction::ALL.into_iter().all(is_whole))
}

fn covered_texels(state: State<'_>, side: Direction) -> [[bool; 16]; 16] {
    let (quads, mut covered) = (state.model().quads, [[false; 16]; 16]);
    let on_side = quads.iter().filter(|quad| quad.boundary() == Some(side));
    on_side.flat_map(|quad| texels(quad, side)).for_each(|(u, v)| covered[u][v] = true);
    covered
}

fn texels(quad: &Quad<'_>, side: Direction) -> impl Iterator<Item = (usize, usize)> + use<> {
    let least = quad.corners.into_iter().fold(Vec3::MAX, Vec3::min);
    let greatest = quad.corners.into_iter().fold(Vec3::MIN, Vec3::max);
    let span = move |turn: usize| {
        let axis = (side.axis() + turn) % 3;
        (0..16_u8).filter(move |&texel| {
            f32::from(texel) + 0.99 > least[axis] * 16.0
                && f32::from(texel) + 0.01 < greatest[axis] * 16.0
        })
    };
    span(1).flat_map(move |u| span(2).map(move |v| (u.into(), v.into())))
}

/// Half the cells hold one of a few common blocks, so that like often meets like.
fn random_world(seed: u64) -> World {
    let (registry, mut random) = (Registry::builtin(), fastrand::Rng::with_seed(seed));
    let common =
        ["air", "stone", "oak_leaves", "glass", "water"].map(|it| registry.known_state(it));
    let blocks: Vec<Vec<StateId>> =
        registry.blocks().map(|block| block.states().map(|state| state.id).collect()).collect();
    let mut world = World::empty(registry.clone());
    for at in SECTION.region().grown(1).cells() {
        let states =
            if random.bool() { &common[..] } else { &blocks[random.usize(..blocks.len())] };
        world.fill(Region::of_cell(at), states[random.usize(..states.len())]);
    }
    world.keep_lit();
    world
}

/// Overlapping boxes, whose broad faces merge, and a few torches among them.
fn boxy_world(seed: u64) -> World {
    let (registry, mut random) = (Registry::builtin(), fastrand::Rng::with_seed(seed));
    let mut world = World::empty(registry.clone());
    let kinds = ["stone", "oak_leaves", "oak_log[axis=x]", "air", "stone_slab", "stone", "torch"];
    for kind in kinds.repeat(4) {
        let mut point =
            || SECTION.origin() + IVec3::from_array([(); 3].map(|()| random.i32(-2..18)));
        let (from, to) = (point(), point());
        let region = Region::between(from, if kind == "torch" { from } else { to });
        world.fill(region, registry.known_state(kind));
    }
    world.keep_lit();
    world
}

/// Gives the number of faces with merging and without.
fn check(world: &World) -> (usize, usize) {
    let fast = mesh(&MODELS, &Snapshot::take(world, SECTION).unwrap());
    let (parted, plain) = (block_faces(&fast), Twin(world).faces());
    let (extra, missing) = (parted.difference(&plain).next(), plain.difference(&parted).next());
    assert_eq!((extra, missing), (None, None));
    for entry in Direction::ALL {
        let exits =
            Direction::ALL.into_iter().filter(|&side| fast.passages.exits(entry).contains(side));
        assert_eq!(exits.collect::<BTreeSet<_>>(), plain_exits(world, entry), "from {entry:?}");
    }
    (fast.faces.len(), plain.len())
}

/// The sides that a flood of single cells reaches from `entry`.
fn plain_exits(world: &World, entry: Direction) -> BTreeSet<Direction> {
    let is_solid = |state: State<'_>| state.block.look() == Look::Opaque && is_cube(state);
    let cells = SECTION.region().cells().map(|at| at.0 - SECTION.origin().0);
    let mut frontier: Vec<_> =
        cells.filter(|&cell| (cell + entry.offset()) >> 4 != IVec3::ZERO).collect();
    let (mut visited, mut exits) = (BTreeSet::new(), BTreeSet::new());
    while let Some(cell) = frontier.pop() {
        if visited.insert(cell.to_array()) && !is_solid(Twin(world).state(cell)) {
            for side in Direction::ALL {
                if (cell + side.offset()) >> 4 == IVec3::ZERO {
                    frontier.push(cell + side.offset());
                } else {
                    exits.insert(side);
                }
            }
        }
    }
    exits
}

#[test]
fn the_mesher_agrees_with_its_plain_twin_on_a_jumble_of_every_block() {
    assert!(check(&random_world(1)).1 > 10_000);
}

#[test]
fn merging_saves_faces_and_changes_nothing() {
    let counts: Vec<_> = (0..4).map(|seed| check(&boxy_world(seed))).collect();
    let merged: usize = counts.iter().map(|count| count.0).sum();
    let plain: usize = counts.iter().map(|count| count.1).sum();
    assert!(merged * 10 < plain * 9, "{merged} of {plain}");
}
