//! The blocks: the server's, with the player's unanswered edits laid over them.

use scree_blocks::StateId;
use scree_world::{BlockPos, Column, ColumnPos, Patch, Region, World};

use super::Client;
use crate::{Change, vetting};

impl Client {
    pub(super) fn load_column(&mut self, at: ColumnPos, column: Column) {
        if !vetting::has_room_for(at, &self.world) {
            return;
        }
        self.beneath_predictions(at.region(), |world| world.insert_column(at, column));
        self.drops.show_again(at);
        self.changes.push(Change::ColumnLoaded(at));
    }

    pub(super) fn unload_column(&mut self, at: ColumnPos) {
        if at.is_in_world() && self.world.remove_column(at).is_some() {
            self.changes.push(Change::ColumnUnloaded(at));
        }
    }

    pub(super) fn set_blocks(&mut self, region: Region, state: StateId) {
        if !vetting::can_be_filled(region) {
            return;
        }
        if region.min != region.max {
            self.beneath_predictions(region, |world| world.fill(region, state));
            self.changes.push(Change::Blocks(region));
        } else if !self.edits.confirm(region.min, state) {
            self.show(region.min, state);
        }
    }

    pub(super) fn patch(&mut self, patch: &Patch) {
        if let Some(region) = patch.bounds() {
            self.beneath_predictions(region, |world| _ = world.apply(patch));
            self.changes.push(Change::Blocks(region));
        }
    }

    pub(super) fn predict_block(&mut self, at: BlockPos, state: StateId) {
        self.edits.note(at, self.world.get(at).unwrap_or_default(), state, self.coming_tick());
        self.show(at, state);
    }

    /// Takes back the edits up to tick `acknowledged` that the server did not make.
    pub(super) fn settle_edits(&mut self, acknowledged: u64) {
        self.edits.settle(acknowledged).into_iter().for_each(|(at, state)| self.show(at, state));
    }

    /// Lets `change` work on `region` as the server has it, and then shows the predictions again.
    fn beneath_predictions(&mut self, region: Region, change: impl FnOnce(&mut World)) {
        self.edits.lift(region, &mut self.world);
        change(&mut self.world);
        self.edits.lay_back(region, &mut self.world);
    }

    fn show(&mut self, at: BlockPos, state: StateId) {
        if self.world.get(at).is_some_and(|shown| shown != state) {
            self.world.fill(Region::of_cell(at), state);
            self.changes.push(Change::Blocks(Region::of_cell(at)));
        }
    }
}
