//! What one player knows of the world.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use glam::DVec3;
use scree_blocks::{Registry, StateId};
use scree_hands::{Actor, Deed, Hands, Mining};
use scree_physics::{Tuning, Walker};
use scree_protocol::{
    Command, Controls, Cue, DropCounts, Event, Message, PlayerId, PlayerState, Request, TickReport,
    Welcome,
};
use scree_world::{BlockPos, ColumnPos, Region, World};

use crate::camera::CameraRig;
use crate::edits::PredictedEdits;
use crate::prediction::Prediction;
use crate::{BodyReplica, DropReplica, Viewpoint};

/// Older messages are let go if nobody reads them.
const MOST_UNREAD_MESSAGES: usize = 100;

/// Something that whoever draws or sounds the world must hear of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    ColumnLoaded(ColumnPos),
    ColumnUnloaded(ColumnPos),
    Blocks(Region),
    Light(Region),
    BlockBroken(BlockPos, StateId),
    RestingDrops(ColumnPos),
    /// The player placed, used or threw something.
    Acted,
    Cue(Cue, DVec3),
    /// The player has come down from a fall of this many blocks, as predicted.
    Fell(f64),
    /// Somebody has picked up a drop that lay here.
    Collected(DVec3),
}

pub struct Client {
    pub world: World,
    pub drops: DropReplica,
    pub bodies: BodyReplica,
    /// The player as the server last told of them. For where they are, see [`walker`](Self::walker).
    pub player: PlayerState,
    pub tuning: Tuning,
    pub drop_counts: DropCounts,
    /// How long the server took over its last tick.
    pub tick_duration: Duration,
    /// The world's clock, in ticks.
    pub time: u64,
    /// Why the world cannot be saved, for as long as that lasts.
    pub save_fault: Option<String>,
    messages: VecDeque<Message>,
    id: PlayerId,
    unanswered_requests: usize,
    hands: Hands,
    edits: PredictedEdits,
    prediction: Prediction,
    camera: CameraRig,
    changes: Vec<Change>,
}

impl Client {
    pub fn new(registry: Arc<Registry>, welcome: Welcome) -> Self {
        let Welcome { id, player, time, tuning, .. } = welcome;
        let mut world = World::new(registry);
        world.keep_lit();
        Self {
            world,
            time,
            save_fault: None,
            messages: VecDeque::new(),
            hands: Hands::default(),
            edits: PredictedEdits::default(),
            drops: DropReplica::default(),
            bodies: BodyReplica::default(),
            prediction: Prediction::new(player.walker),
            camera: CameraRig::new(&player.walker, &tuning),
            player,
            tuning,
            drop_counts: DropCounts::default(),
            tick_duration: Duration::ZERO,
            id,
            unanswered_requests: 0,
            changes: Vec::new(),
        }
    }

    /// The player's body, as predicted.
    pub fn walker(&self) -> &Walker {
        &self.prediction.walker
    }

    /// `progress` is how far it is from the last tick to the next.
    pub fn viewpoint(&self, progress: f64) -> Viewpoint {
        self.camera.viewpoint(progress)
    }

    /// The block that the player is mining, as predicted.
    pub fn mining(&self) -> Option<Mining> {
        self.hands.mining()
    }

    /// Whether the server has yet to answer some tick.
    pub fn is_ahead(&self) -> bool {
        self.prediction.lead() > 0
    }

    /// Predicts one tick, and returns the command that asks the server to run it.
    pub fn tick(&mut self, controls: Controls) -> Command {
        let controls = if self.player.vitals.death.is_some() { controls.idle() } else { controls };
        self.predict_edits(&controls);
        let outcome = self.prediction.step(controls.movement, &self.tuning, &self.world.terrain());
        self.camera.follow(&self.prediction.walker, &outcome, &self.tuning);
        self.changes.extend((outcome.fell > 0.0).then_some(Change::Fell(outcome.fell)));
        Command::Tick { sequence: self.prediction.sequence, controls }
    }

    /// Returns the command that asks for it. A recall shows at once.
    pub fn request(&mut self, request: Request) -> Command {
        self.unanswered_requests += 1;
        if let (Request::Recall(spot), None) = (request, self.player.vitals.death) {
            self.prediction.recall(spot, &self.tuning, &self.world.terrain());
            self.camera = CameraRig::new(&self.prediction.walker, &self.tuning);
        }
        Command::Request(request)
    }

    /// Whether [`player`](Self::player) has yet to show the outcome of some request.
    pub fn awaits_answer(&self) -> bool {
        self.unanswered_requests > 0
    }

    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Welcome(_) => {}
            Event::ColumnLoaded { at, column, resting } => {
                self.world.insert_column(at, *column);
                resting.into_iter().for_each(|drop| self.drops.lay_to_rest(drop));
                self.changes.push(Change::ColumnLoaded(at));
            }
            Event::ColumnUnloaded(at) => {
                self.world.remove_column(at);
                self.drops.unload(at);
                self.changes.push(Change::ColumnUnloaded(at));
            }
            Event::BlocksSet { region, state } => {
                let predicted = self.edits.confirm(region, state);
                if predicted.is_empty() {
                    self.show(region, state);
                } else {
                    let others = region.cells().filter(|at| !predicted.contains(at));
                    others.for_each(|at| self.show(Region::of_cell(at), state));
                }
            }
            Event::Patched(patch) => {
                self.world.apply(&patch);
                self.changes.extend(patch.bounds().map(Change::Blocks));
            }
            // The player has already seen the blocks break that they broke themselves.
            Event::BlockBroken { at, .. } if self.edits.is_pending(at) => {}
            Event::BlockBroken { at, state } => self.changes.push(Change::BlockBroken(at, state)),
            Event::Cue(cue, at) => {
                self.bodies.hear(cue, at);
                self.changes.push(Change::Cue(cue, at));
            }
            Event::PlayerChanged(player) => {
                self.unanswered_requests = self.unanswered_requests.saturating_sub(1);
                self.player = *player;
            }
            Event::Tick(report) => self.end_tick(*report),
            Event::Message(message) => {
                if self.messages.len() == MOST_UNREAD_MESSAGES {
                    self.messages.pop_front();
                }
                self.messages.push_back(message);
            }
            Event::SaveFault(fault) => self.save_fault = fault,
        }
    }

    /// What the server has said since the last call.
    pub fn take_messages(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.messages).into()
    }

    /// What has changed since the last call.
    pub fn take_changes(&mut self) -> Vec<Change> {
        self.changes.extend(self.drops.take_stale_columns().map(Change::RestingDrops));
        self.changes.extend(self.world.take_relit().into_iter().map(Change::Light));
        std::mem::take(&mut self.changes)
    }

    /// How neighbours answer to an edit is left to the server.
    fn predict_edits(&mut self, controls: &Controls) {
        let (walker, tuning) = (self.prediction.walker, self.tuning);
        let held = self.player.slots.get(controls.slot).copied().flatten().map(|stack| stack.item);
        let actor =
            Actor { walker: &walker, tuning: &tuning, controls, mode: self.player.mode, held };

        if let Some(at) = self.hands.attack(actor, &self.world) {
            let broken = self.world.get(at).unwrap_or_default();
            self.changes.push(Change::BlockBroken(at, broken));
            self.predict(at, self.world.registry().emptied(broken));
        }
        let own_body = std::iter::once(walker.bounds(&tuning));
        if let Some(Deed::Work(work)) = self.hands.use_item(actor, &self.world, own_body) {
            let (cue, at) = work.cue(&self.world);
            self.changes.push(Change::Cue(cue, at));
            work.blocks.into_iter().for_each(|(at, state)| self.predict(at, state));
        }
    }

    fn predict(&mut self, at: BlockPos, state: StateId) {
        self.edits.note(at, self.world.get(at).unwrap_or_default(), self.prediction.sequence + 1);
        self.show(Region::of_cell(at), state);
    }

    fn show(&mut self, region: Region, state: StateId) {
        if region.min != region.max || self.world.get(region.min) != Some(state) {
            self.world.fill(region, state);
            self.changes.push(Change::Blocks(region));
        }
    }

    fn end_tick(&mut self, report: TickReport) {
        for (at, state) in self.edits.settle(report.acknowledged) {
            self.show(Region::of_cell(at), state);
        }
        let terrain = self.world.terrain();
        self.prediction.correct(report.player.walker, report.acknowledged, &self.tuning, &terrain);
        self.camera.correct(self.prediction.walker.position);
        let collected = report.drops.collected.iter();
        self.changes.extend(collected.map(|(drop, _)| Change::Collected(drop.position)));
        self.drops.apply(report.drops, self.id);
        self.bodies.apply(report.bodies);
        self.changes.extend(report.acted.then_some(Change::Acted));
        (self.player, self.drop_counts) = (report.player, report.counts);
        (self.time, self.tick_duration) = (report.time, report.duration);
    }
}
