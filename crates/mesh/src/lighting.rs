//! Smooth light and ambient occlusion, on a lattice of half blocks so that stairs and slabs take
//! part.
//!
//! A cell is eight octants. Four meet in front of each corner of a face: the *anchor*, which is
//! over the face, two beside that and one across. The dense ones darken the corner, and its light
//! is the mean of those that light could reach from the anchor.

use glam::{IVec3, Vec3, ivec3};
use scree_physics::{Aabb, Direction};
use scree_world::Light;

use crate::Corner;
use crate::face::Corners;
use crate::padded::{Padded, Traits, cell_at, step};

/// A bit for each eighth of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Octants(u8);

impl Octants {
    pub(crate) const ALL: Self = Self(u8::MAX);

    pub(crate) fn filled_by(boxes: &[Aabb]) -> Self {
        /// Boxes that fall this far short of an octant's sides, as a chest's do, still fill it.
        const SLACK: f64 = 0.1;
        let octants = (0..8).map(|index| ivec3(index & 1, index >> 1 & 1, index >> 2));
        let filled = octants.filter(|octant| {
            let least = octant.as_dvec3() / 2.0;
            let core = Aabb::new(least, least + 0.5).shrunk(SLACK);
            boxes.iter().any(|part| (part.min.cmple(core.min) & part.max.cmpge(core.max)).all())
        });
        Self(filled.map(bit).sum())
    }

    pub(crate) fn is_partial(self) -> bool {
        self.0 != 0 && self != Self::ALL
    }
}

fn bit(octant: IVec3) -> u8 {
    1 << (octant.x | octant.y << 1 | octant.z << 2)
}

/// One octant of a nearby cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Probe {
    step: i16,
    bit: u8,
}

/// The four octants in front of each corner of a quad, in order around it from the anchor.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Probes([[Probe; 4]; 4]);

impl Probes {
    pub(crate) fn new(corners: [Vec3; 4], facing: Direction) -> Self {
        let centre = (corners[0] + corners[2]) / 2.0;
        Self(corners.map(|corner| {
            let point = (corner.clamp(Vec3::ZERO, Vec3::ONE) * 2.0).round().as_ivec3();
            let [across, along] = [1, 2].map(|turn| {
                let axis = (facing.axis() + turn) % 3;
                // A small quad's corners can all round to one side of the cell.
                let is_high = point[axis] == 2 || (point[axis] == 1 && corner[axis] > centre[axis]);
                IVec3::AXES[axis] * if is_high { 1 } else { -1 }
            });
            let anchor = point + (facing.offset() - across - along).min(IVec3::ZERO);
            [anchor, anchor + across, anchor + across + along, anchor + along]
                .map(|octant| Probe { step: step(octant >> 1) as i16, bit: bit(octant & 1) })
        }))
    }
}

/// What one octant adds to a corner: six bits each of sky light and block light, which leaves room
/// to sum four, and then its flags.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sample(u16);

impl Sample {
    const LEVELS: u16 = (1 << 12) - 1;
    const OPEN: u16 = 1 << 12;
    /// Of a whole cell: its octants differ, so it cannot stand for them.
    const UNEVEN: u16 = 1 << 14;
    const DENSE: u16 = 1 << 15;

    #[inline]
    fn new(light: Light, is_sealed: bool, is_dense: bool) -> Self {
        let lit = u16::from(light.sky()) | u16::from(light.block()) << 6 | Self::OPEN;
        Self(if is_sealed { 0 } else { lit } | if is_dense { Self::DENSE } else { 0 })
    }

    #[inline]
    pub(crate) fn of_cell(light: Light, traits: Traits) -> Self {
        let Self(even) = Self::new(light, traits.has(Traits::SEALED), traits.has(Traits::DENSE));
        Self(even | if traits.has(Traits::UNEVEN) { Self::UNEVEN } else { 0 })
    }
}

/// A corner's light, by the sum of its samples' levels and the number that are open beside the
/// anchor.
static MEANS: [Corner; 1 << 14] = {
    let (mut means, mut sum) = ([Corner::new(0, 0, 0); 1 << 14], 0);
    while sum < 1 << 14 {
        let (sky, block, open) = (sum & 63, sum >> 6 & 63, (sum >> 12) + 1);
        let [sky, block] = [(4 * sky + open) / (2 * open), (4 * block + open) / (2 * open)];
        means[sum as usize] = Corner::new(sky & 31, block & 31, 0);
        sum += 1;
    }
    means
};

/// A 1 in each of the four 16-bit lanes of a word.
const LANES: u64 = 0x0001_0001_0001_0001;

#[inline]
fn lanes([a, b, c, d]: [Sample; 4]) -> u64 {
    u64::from(a.0) | u64::from(b.0) << 16 | u64::from(c.0) << 32 | u64::from(d.0) << 48
}

/// Four corners at once, each from its own lane of every ring member. The anchors must be open.
#[inline(always)]
fn blend([anchor, left, across, right]: [u64; 4]) -> Corners {
    const ADDED: u64 = (Sample::LEVELS | Sample::OPEN) as u64;
    let flags = |samples: u64, flag: u16| samples >> flag.trailing_zeros() & LANES;
    // Two octants that meet along an edge shut out the one behind them.
    let reached = across & (flags(left | right, Sample::OPEN) * ADDED);
    let sides = (left & (LANES * ADDED)) + (right & (LANES * ADDED));
    let sums = (anchor & (LANES * u64::from(Sample::LEVELS))) + sides + reached;

    let dense = |samples| flags(samples, Sample::DENSE);
    let count = dense(anchor) + dense(left) + dense(across) + dense(right);
    let nook = dense(left & right | anchor & across);
    let mean = |lane: usize| MEANS[(sums >> (16 * lane)) as usize % MEANS.len()];
    Corners::new([mean(0), mean(1), mean(2), mean(3)]).occluded((count | (nook * 3)) & (LANES * 3))
}

/// The corners of a quad in the cell at `place`.
pub(crate) fn of_quad(cells: &Padded<'_>, place: usize, quad: u32) -> Corners {
    let own = cells.lights[place];
    let Some(Probes(probes)) = cells.models.probes(quad) else { return flat(own, 0) };
    let sample = |Probe { step, bit }| {
        let at = place.wrapping_add_signed(step.into());
        if cells.samples[at].0 & Sample::UNEVEN == 0 {
            return cells.samples[at];
        }
        let state = cells.state(cell_at(at));
        Sample::new(cells.lights[at], state.sealed.0 & bit != 0, state.dense.0 & bit != 0)
    };
    let mut members = [0; 4];
    for (lane, ring) in probes.iter().enumerate() {
        let mut samples = [sample(ring[0]), sample(ring[1]), sample(ring[2]), sample(ring[3])];
        if samples[0].0 & Sample::OPEN == 0 {
            // The corner is behind a neighbour, such as a slab. What lies past that is no guide.
            let ahead = cells.lights[place.wrapping_add_signed(ring[0].step.into())];
            let light = Light::new(ahead.sky().max(own.sky()), ahead.block().max(own.block()));
            samples.iter_mut().for_each(|sample| sample.0 &= Sample::DENSE);
            samples[0].0 |= Sample::new(light, false, false).0;
        }
        members.iter_mut().zip(samples).for_each(|(to, it)| *to |= u64::from(it.0) << (16 * lane));
    }
    blend(members)
}

/// The same for a whole side of a cube, from the nine cells around `ahead`, in the order
/// (−, −), (+, −), (+, +), (−, +) of the two steps. `None` where whole cells are too coarse.
#[inline(always)]
pub(crate) fn of_side(cells: &Padded<'_>, ahead: usize, [u, v]: [isize; 2]) -> Option<Corners> {
    let sample = |step: isize| cells.samples[ahead.wrapping_add_signed(step)];
    let (back, forth, low, high) = (sample(-u), sample(u), sample(-v), sample(v));
    let anchor = u64::from(sample(0).0) * LANES;
    let (left, right) = (lanes([back, forth, forth, back]), lanes([low, low, high, high]));
    let across = lanes([sample(-u - v), sample(u - v), sample(u + v), sample(v - u)]);
    let is_even = (anchor | left | across | right) & (LANES * u64::from(Sample::UNEVEN)) == 0;
    (is_even && anchor & u64::from(Sample::OPEN) != 0).then(|| blend([anchor, left, across, right]))
}

/// The corners of a face deep among leaves, which is only ever glimpsed.
#[inline]
pub(crate) fn of_thicket(ahead: Light) -> Corners {
    flat(ahead, 2)
}

#[inline]
fn flat(light: Light, occlusion: u32) -> Corners {
    Corners::new(
        [Corner::new(u32::from(light.sky()) * 2, u32::from(light.block()) * 2, occlusion); 4],
    )
}
