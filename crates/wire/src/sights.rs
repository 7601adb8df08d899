//! Drops, bodies and other players. They are only drawn, so their places need not be exact.

use std::collections::BTreeMap;

use glam::{DVec3, I64Vec3};
use scree_physics::Escape;
use scree_protocol::{BodyState, DropState, DropUpdates, Figure, PlayerId, Sights};

use crate::Fault;
use crate::bytes::{Reader, at_most, ensure, put};
use crate::check::Check;
use crate::echo::Echo;
use crate::limits::{MOST_BODIES, MOST_DROPS, MOST_FIGURES, MOST_FORGOTTEN};

/// To a block. Places are rounded down, so that each stays in its cell and its column.
const STEPS: f64 = 4096.0;
/// To a degree.
const ANGLE_STEPS: f32 = 16.0;
/// To a mined block.
const MINING_STEPS: f32 = 256.0;

/// What each end remembers of the figures in the last report.
#[derive(Default)]
pub(crate) struct SightEchoes(BTreeMap<PlayerId, Echo>);

impl SightEchoes {
    /// Places take fewer bytes the nearer they are to `centre`.
    pub(crate) fn put(
        &mut self,
        out: &mut Vec<u8>,
        sights: &Sights,
        centre: DVec3,
    ) -> Result<(), Fault> {
        let grid = Grid::around(centre);
        grid.put_drops(out, &sights.drops)?;
        put(out, &sights.bodies.len().min(MOST_BODIES));
        for body in sights.bodies.iter().take(MOST_BODIES) {
            put(out, &(body.id, body.block, body.fuse));
            grid.put_place(out, body.position);
        }
        put(out, &sights.figures.len().min(MOST_FIGURES));
        let mut last = std::mem::take(&mut self.0);
        for figure in sights.figures.iter().take(MOST_FIGURES) {
            let mut echo = last.remove(&figure.id).unwrap_or_default();
            put(out, &figure.id);
            echo.put(out, &coarse(*figure));
            self.0.insert(figure.id, echo);
        }
        Ok(())
    }

    pub(crate) fn take(&mut self, reader: &mut Reader<'_>, centre: DVec3) -> Result<Sights, Fault> {
        let grid = Grid::around(centre);
        let drops = grid.take_drops(reader)?;
        let bodies = reader.list(MOST_BODIES, |reader| {
            let (id, block, fuse) = reader.take()?;
            Ok(BodyState { id, block, fuse, position: grid.take_place(reader)? })
        })?;
        let mut last = std::mem::take(&mut self.0);
        let figures = reader.list(MOST_FIGURES, |reader| {
            let id = reader.take()?;
            let mut echo = last.remove(&id).unwrap_or_default();
            let figure = echo.take(reader)?;
            self.0.insert(id, echo);
            Ok(Figure { id, ..figure })
        })?;
        let is_in_order = bodies.is_sorted_by(|one, next| one.id < next.id)
            && figures.is_sorted_by(|one, next| one.id < next.id);
        ensure(is_in_order, "bodies or figures out of order")?;
        Ok(Sights { drops, bodies, figures })
    }
}

/// Round numbers end in zero bytes, which do not change from tick to tick.
fn coarse(figure: Figure) -> Figure {
    let round = |value: f32, steps: f32| (value * steps).round() / steps;
    Figure {
        feet: (figure.feet * STEPS).floor() / STEPS,
        look: figure.look.map(|angle| round(angle, ANGLE_STEPS)),
        mining: figure.mining.map(|(at, done)| (at, round(done.clamp(0.0, 1.0), MINING_STEPS))),
        ..figure
    }
}

/// Places as whole steps from an origin.
#[derive(Clone, Copy)]
struct Grid(I64Vec3);

impl Grid {
    fn around(centre: DVec3) -> Self {
        Self(Self::steps(centre))
    }

    fn steps(place: DVec3) -> I64Vec3 {
        (place * STEPS).floor().as_i64vec3()
    }

    fn put_place(self, out: &mut Vec<u8>, place: DVec3) {
        put(out, &Self::steps(place).wrapping_sub(self.0).to_array());
    }

    fn take_place(self, reader: &mut Reader<'_>) -> Result<DVec3, Fault> {
        let offset: (i64, i64, i64) = reader.take()?;
        let place = self.0.wrapping_add(offset.into()).as_dvec3() / STEPS;
        place.check(reader.registry).and(Ok(place))
    }

    fn put_drop(self, out: &mut Vec<u8>, drop: &DropState) {
        put(out, &(drop.id, drop.stack));
        self.put_place(out, drop.position);
        match drop.escape {
            None => out.push(0),
            Some(Escape::To(place)) => {
                out.push(1);
                self.put_place(out, place);
            }
            Some(_) => out.push(2),
        }
    }

    fn take_drop(self, reader: &mut Reader<'_>) -> Result<DropState, Fault> {
        let (id, stack) = reader.take()?;
        let position = self.take_place(reader)?;
        let escape = match reader.take::<u8>()? {
            0 => None,
            1 => Some(Escape::To(self.take_place(reader)?)),
            2 => Some(Escape::Upward),
            _ => return Err(Fault::Garbled),
        };
        Ok(DropState { id, stack, position, escape })
    }

    fn put_drops(self, out: &mut Vec<u8>, drops: &DropUpdates) -> Result<(), Fault> {
        let DropUpdates { cleared, gone, resting, moving, collected } = drops;
        at_most(cleared.len().max(gone.len()), MOST_FORGOTTEN)?;
        put(out, &(cleared, gone));
        for list in [resting, moving] {
            put(out, &at_most(list.len(), MOST_DROPS)?);
            list.iter().for_each(|drop| self.put_drop(out, drop));
        }
        put(out, &at_most(collected.len(), MOST_DROPS)?);
        for (drop, by) in collected {
            self.put_drop(out, drop);
            put(out, by);
        }
        Ok(())
    }

    fn take_drops(self, reader: &mut Reader<'_>) -> Result<DropUpdates, Fault> {
        let take_collected =
            |reader: &mut Reader<'_>| Ok((self.take_drop(reader)?, reader.take()?));
        Ok(DropUpdates {
            cleared: reader.list(MOST_FORGOTTEN, Reader::take)?,
            gone: reader.list(MOST_FORGOTTEN, Reader::take)?,
            resting: reader.list(MOST_DROPS, |reader| self.take_drop(reader))?,
            moving: reader.list(MOST_DROPS, |reader| self.take_drop(reader))?,
            collected: reader.list(MOST_DROPS, take_collected)?,
        })
    }
}
