//! One client, and what the server has told it.

use std::time::Duration;

use crossbeam_channel::Sender;
use glam::DVec3;
use rustc_hash::FxHashSet;
use scree_protocol::{Controls, DropUpdates, Event, GoneDrop, Message, PlayerId, TickReport, Tone};
use scree_sim::{Level, Notice, Sim, drop_state};
use scree_world::ColumnPos;

use crate::history::History;
use crate::ration::Ration;
use crate::server::PendingEdit;
use crate::view::View;

pub(crate) struct Guest {
    pub id: PlayerId,
    pub view: View,
    /// The controls for the coming tick, with their sequence number.
    pub next: Option<(u64, Controls)>,
    pub history: History,
    pub edit: Option<PendingEdit>,
    acknowledged: u64,
    columns: FxHashSet<ColumnPos>,
    outbox: Sender<Event>,
}

impl Guest {
    pub(crate) fn new(id: PlayerId, view: View, outbox: Sender<Event>) -> Self {
        let (history, columns) = Default::default();
        Self { id, view, next: None, history, edit: None, acknowledged: 0, columns, outbox }
    }

    pub(crate) fn send(&self, event: Event) {
        // A client that has hung up is noticed where its commands are read.
        let _ = self.outbox.send(event);
    }

    pub(crate) fn take_controls(&mut self) -> Option<(PlayerId, Controls)> {
        let (sequence, controls) = self.next.take()?;
        self.acknowledged = sequence;
        Some((self.id, controls))
    }

    /// The next column to load for them. Those for an edit come first.
    pub(crate) fn next_wanted(&mut self) -> Option<ColumnPos> {
        self.edit.as_mut().and_then(|edit| edit.unasked.pop()).or_else(|| self.view.next_wanted())
    }

    pub(crate) fn needs(&self, at: ColumnPos) -> bool {
        self.view.keeps(at) || self.edit.as_ref().is_some_and(|edit| edit.needs(at))
    }

    /// Sends a loaded column with the drops that sleep in it, unless the client has it.
    pub(crate) fn offer_column(&mut self, at: ColumnPos, level: &Level) {
        let Some(column) = level.world().column(at) else { return };
        if !self.view.keeps(at) || !self.columns.insert(at) {
            return;
        }
        let mut resting = Vec::new();
        level.items().each_asleep_in(at, |drop| resting.push(drop_state(drop)));
        // The sim keeps no light, so a column that has been edited has lost its own.
        let mut column = Box::new(column.clone());
        column.ensure_lit(level.world().registry());
        self.send(Event::ColumnLoaded { at, column, resting });
    }

    pub(crate) fn forget_far_columns(&mut self) {
        let far: Vec<_> = self.columns.extract_if(|&at| !self.view.keeps(at)).collect();
        far.into_iter().for_each(|at| self.send(Event::ColumnUnloaded(at)));
    }

    /// Tells the client all that it can see of the tick that has just run.
    pub(crate) fn report(&self, sim: &Sim, notices: &[Notice], duration: Duration) {
        let Some(player) = sim.player(self.id) else { return };
        let (mut drops, mut show) = (DropUpdates::default(), Ration::default());
        notices.iter().for_each(|&notice| self.pass_on(notice, &sim.level, &mut drops, &mut show));
        show.nearest(player.walker.position).for_each(|event| self.send(event));
        let items = sim.level.items();
        let awake = items.drops().awake().map(|drop| drop_state(&drop));
        drops.awake = awake.filter(|drop| self.is_near_view(drop.position)).collect();
        self.send(Event::Tick(Box::new(TickReport {
            acknowledged: self.acknowledged,
            time: sim.time(),
            player: player.state(&sim.level),
            stride: player.stride,
            acted: player.acted,
            drops,
            counts: items.counts(),
            bodies: sim.level.bodies().filter(|body| self.is_near_view(body.position)).collect(),
            duration,
        })));
    }

    fn pass_on(&self, notice: Notice, level: &Level, drops: &mut DropUpdates, show: &mut Ration) {
        let sees = |point| self.columns.contains(&ColumnPos::containing(point));
        match notice {
            Notice::BlocksSet { region, state }
                if region.sections().any(|section| self.columns.contains(&section.column())) =>
            {
                self.send(Event::BlocksSet { region, state });
            }
            Notice::Patched(region) if region.columns().any(|at| self.columns.contains(&at)) => {
                self.send(Event::Patched(level.world().copy(region)));
            }
            Notice::BlockBroken { at, state } if sees(at.corner()) => {
                show.offer(None, at.corner(), Event::BlockBroken { at, state });
            }
            Notice::DropFellAsleep(drop) if sees(drop.position) => drops.fell_asleep.push(drop),
            Notice::DropGone(gone) if self.is_near_view(gone.position) => drops.gone.push(gone),
            Notice::DropDestroyed(drop) if self.is_near_view(drop.position) => {
                drops.gone.push(GoneDrop { id: drop.id, position: drop.position });
            }
            Notice::Collected { drop, by: Some(by) } if sees(drop.position) => {
                drops.collected.push((drop, by));
            }
            Notice::Cue { cue, at, foresaw } if sees(at) && foresaw != Some(self.id) => {
                show.offer(Some(cue), at, Event::Cue(cue, at));
            }
            Notice::Told(player, text) if player == self.id => {
                self.send(Event::Message(Message { text: text.to_owned(), tone: Tone::Answer }));
            }
            _ => {}
        }
    }

    /// A drop that has just woken and left a column must still be heard of by whoever has that
    /// column, so this takes in a block's margin.
    fn is_near_view(&self, point: DVec3) -> bool {
        [(-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (1.0, -1.0)].into_iter().any(|(x, z)| {
            self.columns.contains(&ColumnPos::containing(point + DVec3::new(x, 0.0, z)))
        })
    }
}
