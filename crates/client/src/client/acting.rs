//! What the player does. It shows at once, and goes to the server as a command.

use scree_blocks::ItemId;
use scree_hands::{Actor, Cost, Deed, Handiwork};
use scree_physics::Keys;
use scree_protocol::{Command, Controls, GameMode, Hindrance, Request, Spot};
use scree_world::ColumnPos;

use super::Client;
use crate::belongings::Outlay;
use crate::{CameraRig, Change};

impl Client {
    /// Ask once as each tick comes due, and skip the tick if the answer is no.
    pub fn may_tick(&mut self) -> bool {
        let Some(remote) = &mut self.remote else { return true };
        let (lead, feet) = (self.prediction.lead(), self.prediction.walker.position);
        let may_tick = remote.restraint.allows_tick(lead, feet, &self.world);
        if !may_tick {
            self.camera.hold();
            self.play_due_sights();
        }
        may_tick
    }

    /// Predicts one tick, and returns the command that asks the server to run it.
    pub fn tick(&mut self, controls: Controls) -> Command {
        let vitals = self.player.vitals;
        let controls = if vitals.death.is_some() { controls.idle() } else { controls };
        let stirs = controls.movement.keys != Keys::NONE || controls.attack;
        let tool = self.use_hands(&if vitals.sleep.is_some() && !stirs {
            controls.idle()
        } else {
            controls
        });

        let (input, hindrance) = (controls.movement, Hindrance::of(&self.prediction.walker));
        let outcome = self.prediction.step(input, &self.tuning, &self.world.terrain());
        self.camera.follow(&self.prediction.walker, &outcome, &self.tuning);
        self.changes.extend((outcome.fell > 0.0).then_some(Change::Fell(outcome.fell)));
        self.play_due_sights();
        Command::Tick { sequence: self.prediction.sequence, controls, hindrance, tool }
    }

    /// Shows what will come of it, and returns the command that asks for it.
    pub fn request(&mut self, request: Request) -> Command {
        self.belongings.request(request, &mut self.player, self.world.registry());
        if let Request::Recall(spot) = request {
            let spot = Some(spot).filter(|&spot| self.may_recall_to(spot));
            self.prediction.recall(spot, &self.tuning, &self.world.terrain());
            if spot.is_some() {
                self.camera = CameraRig::new(&self.prediction.walker, &self.tuning);
            }
        }
        Command::Request(request)
    }

    fn may_recall_to(&self, spot: Spot) -> bool {
        (self.is_operator || self.player.mode == GameMode::Creative)
            && self.player.vitals.death.is_none()
            && ColumnPos::containing(spot.feet).is_in_world()
    }

    /// In the sim's order. How neighbours answer to an edit is left to the server. Returns what
    /// was in hand for mining.
    fn use_hands(&mut self, controls: &Controls) -> Option<ItemId> {
        let (walker, tuning, mode) = (self.prediction.walker, self.tuning, self.player.mode);
        self.belongings.select(controls.slot);
        if let Some(count) = self.hands.throw(controls)
            && self.belongings.held(&self.player).is_some()
        {
            self.pay(Outlay::Thrown(count));
            self.act();
        }

        let held = self.belongings.held(&self.player);
        let actor = Actor { walker: &walker, tuning: &tuning, controls, mode, held };
        if let Some(at) = self.hands.attack(actor, &self.world) {
            let broken = self.world.get(at).unwrap_or_default();
            self.changes.push(Change::BlockBroken(at, broken));
            self.predict_block(at, self.world.registry().emptied(broken));
        }

        let bodies = self.company.bodies(&tuning).chain([walker.bounds(&tuning)]);
        if let Some(deed) = self.hands.use_item(actor, &self.world, bodies) {
            self.act();
            if let Deed::Work(work) = deed {
                self.work(work);
            }
        }
        held
    }

    fn work(&mut self, work: Handiwork) {
        let (cue, at) = work.cue(&self.world);
        self.changes.push(Change::Cue(cue, at));
        work.blocks.into_iter().for_each(|(at, state)| self.predict_block(at, state));
        match work.cost {
            _ if self.player.mode == GameMode::Creative => {}
            Cost::Free | Cost::Wear => {}
            Cost::Placed => self.pay(Outlay::Spent(None)),
            Cost::Exchanged(item) => self.pay(Outlay::Spent(Some(item))),
        }
    }

    fn pay(&mut self, outlay: Outlay) {
        self.belongings.pay(outlay, self.coming_tick(), &mut self.player, self.world.registry());
    }

    fn act(&mut self) {
        self.last_act = self.coming_tick();
        self.changes.push(Change::Acted);
    }

    /// The sequence number of the tick that the hands are in, until the feet have moved.
    pub(super) fn coming_tick(&self) -> u64 {
        self.prediction.sequence + 1
    }
}
