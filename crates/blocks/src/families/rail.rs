//! Rails, which join those beside them and those a step up or down.

use glam::Vec3;

use super::prelude::*;

/// The two sides that a rail runs to.
#[derive(Clone, Copy, PartialEq)]
struct Track {
    ends: [Direction; 2],
    /// Whether it rises toward its first end.
    rises: bool,
}

const fn level(a: Direction, b: Direction) -> Track {
    Track { ends: [a, b], rises: false }
}

const fn rising(to: Direction, from: Direction) -> Track {
    Track { ends: [to, from], rises: true }
}

/// The curves come last. The second end of each is a quarter turn clockwise from the first.
const TRACKS: &[(&str, Track)] = &[
    ("north_south", level(North, South)),
    ("east_west", level(East, West)),
    ("ascending_east", rising(East, West)),
    ("ascending_west", rising(West, East)),
    ("ascending_north", rising(North, South)),
    ("ascending_south", rising(South, North)),
    ("south_east", level(East, South)),
    ("south_west", level(South, West)),
    ("north_west", level(West, North)),
    ("north_east", level(North, East)),
];

pub(super) struct Rail {
    name: &'static str,
    shape: Property<Track>,
}

pub(super) const CURVING: Rail =
    Rail { name: "rail", shape: Property { name: "shape", values: TRACKS } };
pub(super) const STRAIGHT: Rail =
    Rail { name: "straight_rail", shape: Property { name: "shape", values: TRACKS.split_at(6).0 } };

/// A rail, and where it lies.
#[derive(Clone, Copy)]
struct Laid<'a> {
    kind: &'static Rail,
    track: Track,
    around: Surroundings<'a>,
}

/// The rail on this side: level with the cell, or a step up or down.
fn rail_toward(side: Direction, around: Surroundings<'_>) -> Option<Laid<'_>> {
    let beside = around.toward(side);
    [beside, beside.toward(Up), beside.toward(Down)].into_iter().find_map(|around| {
        let state = around.here()?;
        let kind = [&CURVING, &STRAIGHT].into_iter().find(|&kind| state.block.is_of(kind))?;
        Some(Laid { kind, track: state.get(&kind.shape), around })
    })
}

/// Whether the rail on this side runs to the cell.
fn is_met(side: Direction, around: Surroundings<'_>) -> bool {
    rail_toward(side, around).is_some_and(|rail| rail.track.ends.contains(&side.opposite()))
}

/// Whether the rail on this side has a loose end that it can turn to the cell.
fn would_meet(side: Direction, around: Surroundings<'_>) -> bool {
    rail_toward(side, around).is_some_and(|rail| {
        match rail.track.ends.map(|end| is_met(end, rail.around).then_some(end)) {
            [Some(_), Some(_)] => false,
            [Some(held), None] | [None, Some(held)] => {
                rail.kind.between(held, side.opposite()).is_some()
            }
            [None, None] => true,
        }
    })
}

impl Rail {
    /// The level track from one side to another, if this kind of rail has one.
    fn between(&self, a: Direction, b: Direction) -> Option<Track> {
        let mut tracks = self.shape.values.iter().map(|&(_, track)| track);
        tracks.find(|track| track.ends == [a, b] || track.ends == [b, a])
    }

    /// The track that runs to the first of `sides`, and to the next that it can.
    fn reaching(&self, sides: &[Direction], around: Surroundings<'_>) -> Option<Track> {
        let (&first, rest) = sides.split_first()?;
        let track = (rest.iter().find_map(|&other| self.between(first, other)))
            .or_else(|| self.between(first, first.opposite()))?;
        let [a, b] = track.ends;
        let is_higher = |&end: &Direction| {
            let rail = rail_toward(end, around).filter(|_| sides.contains(&end));
            rail.is_some_and(|rail| rail.around.centre.y > around.centre.y)
        };
        let summit = track.ends.into_iter().find(is_higher).filter(|_| a == b.opposite());
        Some(summit.map_or(track, |end| rising(end, end.opposite())))
    }
}

impl Family for Rail {
    fn name(&self) -> &'static str {
        self.name
    }

    fn properties(&self) -> Vec<TextProperty> {
        properties![self.shape, WATERLOGGED]
    }

    fn collision(&self, _state: State<'_>) -> Vec<Aabb> {
        Vec::new()
    }

    fn outline(&self, state: State<'_>) -> Vec<Aabb> {
        parts(&[[0, 0, 0, 16, if state.get(&self.shape).rises { 8 } else { 2 }, 16]])
    }

    fn model<'a>(&self, state: State<'a>) -> Model<'a> {
        let Track { ends: [first, second], rises } = state.get(&self.shape);
        // The texture of a curve runs from the east to the south.
        let (role, facing) =
            if first == second.opposite() { ("all", first) } else { ("curve", second.opposite()) };
        Model::sheet(part([0, 0, 0, 16, 1, 16]), Up, state.block.texture(role))
            .warped(|p| if rises { p + Vec3::Y * (1.0 - p.z) } else { p })
            .turned(facing)
    }

    fn placed<'a>(&self, state: State<'a>, placement: &Placement<'a>) -> Option<State<'a>> {
        let (around, ahead) = (placement.around, placement.click.facing);
        let mut sides = vec![ahead, ahead.opposite(), ahead.clockwise(), ahead.counter_clockwise()];
        sides.retain(|&side| is_met(side, around) || would_meet(side, around));
        sides.sort_by_key(|&side| !is_met(side, around));
        let track = self.reaching(&sides, around).or(self.between(ahead, ahead.opposite()))?;
        Some(state.with(&self.shape, track))
    }

    fn is_supported(&self, _state: State<'_>, around: Surroundings<'_>) -> bool {
        around.has_firm_rim()
    }

    /// It keeps the ends that are met, and turns a loose one to any other rail that runs to it.
    fn joined<'a>(&self, state: State<'a>, around: Surroundings<'a>) -> State<'a> {
        let old = state.get(&self.shape);
        let mut sides = Direction::HORIZONTAL.to_vec();
        sides.retain(|&side| is_met(side, around));
        sides.sort_by_key(|side| !old.ends.contains(side));
        let has_no_news = sides.iter().all(|side| old.ends.contains(side));
        match self.reaching(&sides, around) {
            Some(new) if new.rises || !has_no_news => state.with(&self.shape, new),
            _ => state,
        }
    }

    fn joins_over_steps(&self) -> bool {
        true
    }
}
