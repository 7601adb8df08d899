//! What nature needs to know of each block state, baked once.

use std::sync::LazyLock;

use scree_blocks::{Habit, Registry, State, StateId};
use scree_physics::{Aabb, Direction};

use super::fluids::Liquid;
use super::growth::Growth;

/// What stops the rays of an explosion in any cell that holds a fluid.
const FLUID_RESISTANCE: f32 = 100.0;
const WHOLE_FACE: u8 = 0b1111;

/// What becomes of a block that a fluid flows to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Intake {
    Closed,
    /// It is air, or nothing but a fluid.
    Open,
    WashesAway,
    /// A source of water, and nothing less, turns it into this.
    Soaks(StateId),
}

pub(super) struct Traits {
    pub habit: Option<Habit>,
    /// What a random tick does to it.
    pub growth: Option<Growth>,
    pub liquid: Option<Liquid>,
    pub intake: Intake,
    /// Whether a block that falls or grows here takes its place.
    pub gives_way: bool,
    /// Air has none.
    pub blast_resistance: Option<f32>,
    /// For each direction, the quarters of that face which are solid.
    walls: [u8; 6],
}

impl Traits {
    pub(super) const WALL: Self = Self {
        habit: None,
        growth: None,
        liquid: None,
        intake: Intake::Closed,
        gives_way: false,
        blast_resistance: Some(f32::INFINITY),
        walls: [WHOLE_FACE; 6],
    };

    /// By [`StateId::index`].
    pub(super) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Traits>> = LazyLock::new(|| {
            let registry = Registry::builtin();
            registry.states().map(|state| Traits::bake(state, &registry)).collect()
        });
        &ALL
    }

    pub(super) fn of(state: StateId) -> &'static Self {
        &Self::all()[state.index()]
    }

    /// Whether a gap is left where its `side` meets the `next` block, which a top and a bottom
    /// slab do not leave.
    pub(super) fn opens_onto(&self, side: Direction, next: &Self) -> bool {
        self.walls[side as usize] | next.walls[side.opposite() as usize] != WHOLE_FACE
    }

    fn bake(state: State<'_>, registry: &Registry) -> Self {
        let cell = registry.cell(state.id);
        let liquid = cell.fluid().map(|fluid| Liquid::in_state(state, fluid.kind()));
        let wet_resistance = liquid.map_or(0.0, |_| FLUID_RESISTANCE);
        Self {
            habit: state.block.habit(),
            growth: Growth::of(state),
            liquid,
            intake: intake(state, registry),
            gives_way: state.gives_way(),
            blast_resistance: (state.id != StateId::AIR)
                .then(|| state.block.blast_resistance().max(wet_resistance)),
            walls: Direction::ALL.map(|side| solid_quarters(cell.collision(), side)),
        }
    }
}

fn intake(state: State<'_>, registry: &Registry) -> Intake {
    if state.id == StateId::AIR || matches!(state.block.family_name(), "water" | "lava") {
        return Intake::Open;
    }
    match state.with_text("waterlogged", "true") {
        Some(wet) if wet.id != state.id => Intake::Soaks(wet.id),
        _ if registry.washes_away(state.id) => Intake::WashesAway,
        _ => Intake::Closed,
    }
}

/// Opposite faces number their quarters alike, so that those which touch share a bit.
fn solid_quarters(boxes: &[Aabb], side: Direction) -> u8 {
    let axis = side.axis();
    let (across, along) = ((axis + 1) % 3, (axis + 2) % 3);
    let touches = |part: &Aabb| {
        if side.offset()[axis] > 0 { part.max[axis] >= 1.0 } else { part.min[axis] <= 0.0 }
    };
    let spans = |part: &Aabb, axis: usize, half: u8| {
        part.min[axis] <= f64::from(half) / 2.0 && part.max[axis] >= f64::from(half + 1) / 2.0
    };
    let is_solid = |quarter: &u8| {
        let covers = |part| spans(part, across, quarter & 1) && spans(part, along, quarter >> 1);
        boxes.iter().any(|part| touches(part) && covers(part))
    };
    (0..4).filter(is_solid).fold(0, |bits, quarter| bits | 1 << quarter)
}
