//! One client, and what the server has told it.

mod channel;
mod drops;
mod history;
mod land;
mod leeway;
mod pacing;
mod ration;
mod recent_tools;
mod report;
mod view;

use scree_blocks::ItemId;
use scree_protocol::{Command, Controls, Event, Hindrance, PlayerId, Stride};
use scree_sim::{Plight, Sim, Tool};
use scree_world::ColumnPos;

pub(crate) use self::channel::Channel;
use self::drops::DropFeed;
pub(crate) use self::history::{History, Way};
use self::land::Land;
use self::leeway::Leeway;
pub(crate) use self::pacing::Pacing;
use self::recent_tools::RecentTools;
pub(crate) use self::view::{LONGEST_VIEW, View};
use crate::orders::{Answer, message};
use crate::server::PendingEdit;

/// Where the columns of an edit stand in line, as a squared distance: behind the ground under
/// anyone's feet, and ahead of the scenery.
const URGENCY_OF_EDITS: i32 = 5;

pub(crate) struct Guest {
    pub id: PlayerId,
    /// As others see it. Only the host's differs from their name in the save.
    pub name: String,
    pub channel: Channel,
    pub view: View,
    /// The view distance that they have asked for, until their turn to have it.
    pub wished_distance: Option<u8>,
    pub pacing: Pacing,
    pub history: History,
    pub edit: Option<PendingEdit>,
    /// As the others last heard.
    pub plight: Plight,
    /// Whether someone may have built where they stood while they were away.
    may_be_buried: bool,
    land: Land,
    drops: DropFeed,
    leeway: Leeway,
    recent_tools: RecentTools,
    acknowledged: u64,
    /// Those of this tick.
    strides: Vec<Stride>,
}

impl Guest {
    pub(crate) fn new(id: PlayerId, name: String, view: View, channel: Channel) -> Self {
        let is_remote = channel.line().is_some();
        Self {
            id,
            name,
            channel,
            view,
            wished_distance: None,
            pacing: Pacing::default(),
            history: History::default(),
            edit: None,
            plight: Plight::Up,
            may_be_buried: is_remote,
            land: Land::default(),
            drops: if is_remote { DropFeed::rationed() } else { DropFeed::unlimited() },
            leeway: Leeway::default(),
            recent_tools: RecentTools::default(),
            acknowledged: 0,
            strides: Vec::new(),
        }
    }

    pub(crate) fn is_host(&self) -> bool {
        self.channel.line().is_none()
    }

    pub(crate) fn send(&self, event: Event) {
        self.channel.send(event);
    }

    pub(crate) fn answer(&self, answer: Answer) {
        self.send(Event::Message(message(answer)));
    }

    /// The next that they may have carried out in this tick.
    pub(crate) fn next_command(&mut self) -> Option<Command> {
        self.pacing.next(|| self.channel.next_command())
    }

    /// Runs one of their ticks, which they predicted with this hindrance and this in hand.
    pub(crate) fn step(
        &mut self,
        sequence: u64,
        controls: &Controls,
        (hindrance, held): (Hindrance, Option<ItemId>),
        sim: &mut Sim,
    ) {
        self.may_be_buried = self.may_be_buried && !sim.unbury(self.id);
        let mut tool = Tool::InHand;
        // The host hears of everything at once, and their trace must be a scenario's.
        if let Some(player) = sim.player_mut(self.id).filter(|_| !self.is_host()) {
            self.leeway.allow(Hindrance::of(&player.walker), hindrance).lay_on(&mut player.walker);
            tool = self.recent_tools.allow(&player.inventory.slots, controls.slot, held);
        }
        sim.play_turn(self.id, controls, tool);
        self.acknowledged = sequence;
        self.strides.extend(sim.player(self.id).map(|player| player.stride));
    }

    /// How soon they need their next column: the lower, the sooner.
    pub(crate) fn urgency(&self) -> Option<i32> {
        let has_edit = self.edit.as_ref().is_some_and(|edit| !edit.unasked.is_empty());
        has_edit.then_some(URGENCY_OF_EDITS).into_iter().chain(self.view.urgency()).min()
    }

    /// The next column to load for them.
    pub(crate) fn next_wanted(&mut self) -> Option<ColumnPos> {
        let is_view_first = self.view.urgency().is_some_and(|it| it < URGENCY_OF_EDITS);
        let edit = self.edit.as_mut().filter(|_| !is_view_first);
        edit.and_then(|edit| edit.unasked.pop()).or_else(|| self.view.next_wanted())
    }

    pub(crate) fn needs(&self, at: ColumnPos) -> bool {
        self.view.keeps(at) || self.edit.as_ref().is_some_and(|edit| edit.needs(at))
    }

    /// Every column that they need.
    pub(crate) fn needed(&self) -> impl Iterator<Item = ColumnPos> {
        self.view.kept().chain(self.edit.iter().flat_map(PendingEdit::columns))
    }

    /// Gives them another view. Returns the columns that they had kept, and now do not.
    pub(crate) fn refocus(&mut self, centre: ColumnPos, distance: u8) -> Vec<ColumnPos> {
        let mut kept: Vec<_> = self.view.kept().collect();
        self.view.refocus(centre, distance);
        kept.retain(|&at| !self.view.keeps(at));
        self.land.forget(&kept, &self.channel);
        kept
    }

    /// Sends what it can of the loaded columns that the client lacks.
    pub(crate) fn send_land(&mut self, sim: &Sim) {
        self.land.send(&self.view, sim.level.world(), &self.channel);
    }
}
