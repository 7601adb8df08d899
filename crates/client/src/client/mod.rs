//! What one player knows of the world.

mod acting;
mod events;
mod land;
mod sights;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use scree_blocks::Registry;
use scree_hands::{Hands, Mining};
use scree_physics::{Tuning, Walker};
use scree_protocol::{DropCounts, LONGEST_LEAD, Message, PlayerId, PlayerState, Sights, Welcome};
use scree_world::World;

use crate::belongings::Belongings;
use crate::edits::PredictedEdits;
use crate::jitter::JitterBuffer;
use crate::prediction::Prediction;
use crate::restraint::Restraint;
use crate::{BodyReplica, CameraRig, Change, Company, DropReplica, Viewpoint, vetting};

pub struct Client {
    pub world: World,
    pub drops: DropReplica,
    pub bodies: BodyReplica,
    pub company: Company,
    /// The player as the server last told of them, with their items where their unanswered clicks
    /// and ticks will leave them. For where they are, see [`walker`](Self::walker).
    pub player: PlayerState,
    pub is_operator: bool,
    /// The furthest that the server lets the player see, in columns, if it has said.
    pub longest_view: Option<u8>,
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
    hands: Hands,
    /// The last tick in which the player was predicted to place, use or throw.
    last_act: u64,
    edits: PredictedEdits,
    belongings: Belongings,
    prediction: Prediction,
    camera: CameraRig,
    remote: Option<Remote>,
    changes: Vec<Change>,
}

/// What it takes to follow a server that ticks on its own clock.
#[derive(Default)]
struct Remote {
    sights: JitterBuffer<Sights>,
    restraint: Restraint,
}

impl Client {
    pub fn new(registry: Arc<Registry>, welcome: Welcome) -> Self {
        let Welcome { id, player, slot, time, tuning, is_operator, .. } = welcome;
        let player = vetting::player(player, &Walker::default());
        let mut world = World::new(registry);
        world.keep_lit();
        Self {
            world,
            drops: DropReplica::default(),
            bodies: BodyReplica::default(),
            company: Company::default(),
            is_operator,
            longest_view: None,
            tuning,
            drop_counts: DropCounts::default(),
            tick_duration: Duration::ZERO,
            time,
            save_fault: None,
            messages: VecDeque::new(),
            id,
            hands: Hands::default(),
            last_act: 0,
            edits: PredictedEdits::default(),
            belongings: Belongings::holding(slot),
            prediction: Prediction::new(player.walker),
            camera: CameraRig::new(&player.walker, &tuning),
            remote: None,
            changes: Vec::new(),
            player,
        }
    }

    /// From now on the server is taken to tick on its own clock, and its reports to come unevenly.
    pub fn go_remote(&mut self) {
        self.remote.get_or_insert_default();
    }

    pub fn id(&self) -> PlayerId {
        self.id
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

    /// How many ticks the server has yet to answer.
    pub fn lead(&self) -> usize {
        self.prediction.lead()
    }

    pub fn is_ahead(&self) -> bool {
        self.lead() > 0
    }

    /// How often the server has had the player at another place or speed than was predicted.
    pub fn corrections(&self) -> u64 {
        self.prediction.corrections
    }

    /// Whether the server has yet to answer some request.
    pub fn awaits_answer(&self) -> bool {
        self.belongings.awaits_answer()
    }

    /// Whether the player is held still because a remote server has long been silent.
    pub fn is_waiting_for_server(&self) -> bool {
        self.remote.is_some() && self.lead() >= LONGEST_LEAD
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
}
