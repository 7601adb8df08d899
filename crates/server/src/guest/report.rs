//! Tells a client all that it can see of the tick that has just run.

use glam::DVec3;
use scree_protocol::{Event, Sights, TickReport};
use scree_sim::{Notice, Sim};
use scree_world::ColumnPos;

use super::Guest;
use super::ration::Ration;
use crate::bulletin::Bulletin;

const MOST_FIGURES: usize = 32;
/// Over a network.
const MOST_BODIES: usize = 256;

impl Guest {
    pub(crate) fn report(&mut self, sim: &Sim, bulletin: &Bulletin) {
        let Some(player) = sim.player(self.id) else { return };
        let (feet, mut show) = (player.walker.position, Ration::default());
        self.land.begin_tick(sim.ticks());
        bulletin.notices.iter().for_each(|&notice| self.pass_on(notice, sim, &mut show));
        show.nearest(feet).for_each(|event| self.send(event));

        let has = |at| self.land.has(at);
        let drops = self.drops.updates(&self.view, has, &bulletin.drops, &sim.level);
        let bodies = bulletin.bodies.iter().filter(|body| self.sees(body.position));
        let most_bodies = if self.is_host() { usize::MAX } else { MOST_BODIES };
        let figures = bulletin.figures.iter().filter(|it| it.id != self.id && self.sees(it.feet));
        let sights = Sights {
            drops,
            bodies: nearest(bodies, most_bodies, feet, |body| body.position),
            figures: nearest(figures, MOST_FIGURES, feet, |figure| figure.feet),
        };
        let strides = std::mem::take(&mut self.strides);
        self.send(Event::Tick(Box::new(TickReport {
            acknowledged: self.acknowledged,
            time: sim.time(),
            player: player.state(&sim.level),
            strides,
            acted: player.acted,
            sights,
            counts: sim.level.items().counts(),
            duration: bulletin.duration,
        })));
    }

    fn pass_on(&mut self, notice: Notice, sim: &Sim, show: &mut Ration) {
        match notice {
            Notice::BlocksSet { region, state } if region.columns().any(|at| self.has(at)) => {
                self.land.tell_of_edit(region, state, &self.view, &self.channel);
            }
            Notice::Patched(region) => {
                self.land.tell_of_paste(region, sim.level.world(), &self.channel);
            }
            Notice::BlockBroken { at, state } if self.has(at.column()) => {
                show.offer(None, at.corner(), Event::BlockBroken { at, state });
            }
            Notice::Cue { cue, at, foresaw } if self.sees(at) && foresaw != Some(self.id) => {
                show.offer(Some(cue), at, Event::Cue(cue, at));
            }
            Notice::Told(player, text) if player == self.id => self.answer(Ok(text.to_owned())),
            _ => {}
        }
    }

    fn sees(&self, point: DVec3) -> bool {
        self.has(ColumnPos::containing(point))
    }

    /// Most of what happens is far from most guests, and a distance costs less than a look-up.
    fn has(&self, at: ColumnPos) -> bool {
        self.view.keeps(at) && self.land.has(at)
    }
}

/// The `most` that are nearest `to`, in the order in which they came.
fn nearest<'a, T: Copy + 'a>(
    things: impl Iterator<Item = &'a T>,
    most: usize,
    to: DVec3,
    place: impl Fn(&T) -> DVec3,
) -> Vec<T> {
    let mut things: Vec<_> = things.enumerate().collect();
    if things.len() > most {
        let distance = |&(_, thing): &(usize, &T)| place(thing).distance_squared(to);
        things.select_nth_unstable_by(most, |a, b| distance(a).total_cmp(&distance(b)));
        things.truncate(most);
        things.sort_unstable_by_key(|&(order, _)| order);
    }
    things.into_iter().map(|(_, &thing)| thing).collect()
}
