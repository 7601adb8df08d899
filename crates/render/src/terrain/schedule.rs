//! Which sections need meshing, in what order, and which results are still wanted.

use rustc_hash::{FxHashMap, FxHashSet};
use scree_mesh::Snapshot;
use scree_world::{ColumnPos, Region, SectionPos, World};

use super::jobs::{Job, Ticket};
use super::tint::Tint;
use super::{LEVELS, slot};

#[derive(Default)]
pub(super) struct Schedule {
    /// Boxed, or the frame in which the map grows would stall.
    columns: FxHashMap<ColumnPos, Box<Progress>>,
    /// The columns that have a stale section.
    waiting: FxHashSet<ColumnPos>,
    /// Those of them that an edit made so.
    edited: FxHashSet<ColumnPos>,
    last_ticket: Ticket,
}

struct Progress {
    /// Jobs up to this one are from before the column was loaded.
    loaded_after: Ticket,
    /// Whether any job has been made of it. Until then, a change to it is no news.
    is_begun: bool,
    /// For each section, whether it has changed since its last job began.
    stale: [bool; LEVELS],
    /// For each section, the job whose mesh is on show.
    shown: [Option<Ticket>; LEVELS],
}

impl Schedule {
    pub(super) fn load(&mut self, at: ColumnPos) {
        let loaded_after = self.last_ticket;
        let fresh = Progress {
            loaded_after,
            is_begun: false,
            stale: [true; LEVELS],
            shown: [None; LEVELS],
        };
        self.columns.entry(at).or_insert_with(|| Box::new(fresh));
        // A neighbour is meshed already only if the column was here before. It may have changed.
        for near in at.square(1) {
            if let Some(progress) = self.columns.get_mut(&near) {
                progress.stale = [true; LEVELS];
                self.waiting.insert(near);
            }
        }
    }

    pub(super) fn unload(&mut self, at: ColumnPos) {
        self.columns.remove(&at);
        self.waiting.remove(&at);
        self.edited.remove(&at);
    }

    pub(super) fn edit(&mut self, region: Region) {
        let (min, max) = (region.min.column(), region.max.column());
        let area = (i64::from(max.x - min.x) + 1) * (i64::from(max.z - min.z) + 1);
        let columns: Vec<_> = if area < self.columns.len() as i64 {
            (min.x..=max.x).flat_map(|x| (min.z..=max.z).map(move |z| ColumnPos { x, z })).collect()
        } else {
            self.columns.keys().copied().collect()
        };
        for at in columns {
            let Some(progress) = self.columns.get_mut(&at).filter(|it| it.is_begun) else {
                continue;
            };
            let Some(part) = region.intersection(at.region()) else { continue };
            part.sections().for_each(|section| progress.stale[slot(section)] = true);
            self.waiting.insert(at);
            self.edited.insert(at);
        }
    }

    pub(super) fn is_drawn(&self, at: ColumnPos) -> bool {
        self.columns.get(&at).is_some_and(|progress| progress.shown.iter().all(Option::is_some))
    }

    /// Jobs for the nearest edits, until they hold `sections` sections that are not air.
    pub(super) fn take_edits(
        &mut self,
        world: &World,
        centre: ColumnPos,
        sections: usize,
    ) -> Vec<Job> {
        let (mut jobs, mut taken) = (Vec::new(), 0);
        for at in self.in_order(&self.edited, world, centre) {
            if taken >= sections {
                break;
            }
            let job = self.take(world, at);
            taken += job.sections.iter().filter(|(_, snapshot)| snapshot.is_some()).count();
            jobs.push(job);
        }
        jobs
    }

    /// Jobs for at most `count` columns. Each is made only as it is asked for.
    pub(super) fn take_nearest(
        &mut self,
        world: &World,
        centre: ColumnPos,
        count: usize,
    ) -> impl Iterator<Item = Job> {
        let columns = (count > 0).then(|| self.in_order(&self.waiting, world, centre));
        columns.into_iter().flatten().take(count).map(|at| self.take(world, at))
    }

    /// Whether a job's mesh is newer than the one on show. If so, it now counts as on show.
    pub(super) fn accept(&mut self, at: SectionPos, ticket: Ticket) -> bool {
        let Some(progress) = self.columns.get_mut(&at.column()) else { return false };
        let shown = &mut progress.shown[slot(at)];
        let is_newer = ticket > shown.unwrap_or(progress.loaded_after);
        if is_newer {
            *shown = Some(ticket);
        }
        is_newer
    }

    /// Those of `columns` that can be meshed: edits first, then nearest first.
    fn in_order<'w>(
        &self,
        columns: &FxHashSet<ColumnPos>,
        world: &'w World,
        centre: ColumnPos,
    ) -> impl Iterator<Item = ColumnPos> + use<'w> {
        let rank = |&at: &ColumnPos| (!self.edited.contains(&at), at.distance_squared(centre), at);
        let mut ranked: Vec<_> = columns.iter().map(rank).collect();
        ranked.sort_unstable();
        let is_known = |at: ColumnPos| world.column(at).is_some() || !at.is_in_world();
        ranked.into_iter().map(|(.., at)| at).filter(move |&at| at.square(1).all(is_known))
    }

    fn take(&mut self, world: &World, at: ColumnPos) -> Job {
        self.waiting.remove(&at);
        self.edited.remove(&at);
        self.last_ticket += 1;
        let progress = self.columns.get_mut(&at).expect("only loaded columns wait");
        progress.is_begun = true;
        let sections = SectionPos::LEVELS
            .map(|level| at.section(level))
            .filter(|&section| std::mem::take(&mut progress.stale[slot(section)]))
            .map(|section| (section, Snapshot::take(world, section)));
        Job { ticket: self.last_ticket, tint: Tint::of(world, at), sections: sections.collect() }
    }
}
