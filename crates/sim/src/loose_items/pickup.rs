//! Drops going into a player's inventory, or into a hopper.

use glam::{DVec3, dvec3};
use scree_inventory::Place;
use scree_physics::{Aabb, Dropped, Tuning, is_line_clear};
use scree_protocol::{DropState, PlayerId};
use scree_world::World;

use super::leavings::Grasp;
use super::{DroppedStack, LooseItems};
use crate::journal::Journal;
use crate::{Notice, Player};

/// How far beyond a player's box drops are picked up.
const PICKUP_REACH: DVec3 = dvec3(1.0, 0.5, 1.0);

impl LooseItems {
    /// Moves into `player`'s inventory all that is in reach and in sight, and that fits.
    pub(crate) fn offer_to(
        &mut self,
        player: &mut Player,
        tuning: &Tuning,
        world: &World,
        journal: &mut Journal,
    ) {
        if self.drops.is_empty() {
            return;
        }
        let (body, registry, now) = (player.walker.bounds(tuning), world.registry(), self.now);
        let reach = body.grown(PICKUP_REACH);
        let lookouts = [player.walker.position, body.centre(), player.walker.eye(tuning)];
        let grasp = Grasp { player: player.id, reach, lookouts, slots: player.inventory.slots };
        let is_any_awake = || self.drops.awake().any(|drop| drop.body.bounds().overlaps(&reach));
        if self.leavings.is_in_vain(&grasp) && !is_any_awake() {
            return;
        }

        let (terrain, before) = (&world.terrain(), player.inventory.clone());
        let (mut offered, mut refused) = (0_usize, 0_usize);
        let is_wanted = |drop: &Dropped<DroppedStack>| {
            let is_ready = drop.contents.ready_at() <= now;
            let can_take = is_ready
                && before.has_room_for(drop.contents.stack, registry)
                && lookouts.iter().any(|&point| is_line_clear(terrain, drop.body.centre(), point));
            (offered, refused) = (offered + 1, refused + usize::from(is_ready && !can_take));
            can_take
        };
        let take = |stack: &mut Place| player.inventory.take_in(stack, registry);
        self.collect(reach, Some(grasp.player), journal, is_wanted, take);
        self.leavings.forget_player(grasp.player);
        if offered > 0 && refused == offered {
            self.leavings.note_in_vain(grasp);
        }
    }

    /// Call when a player leaves.
    pub(crate) fn forget_player(&mut self, player: PlayerId) {
        self.leavings.forget_player(player);
    }

    /// Lets `take` have what it can of each wanted drop in `region`, oldest first.
    pub(crate) fn collect(
        &mut self,
        region: Aabb,
        by: Option<PlayerId>,
        journal: &mut Journal,
        is_wanted: impl FnMut(&Dropped<DroppedStack>) -> bool,
        mut take: impl FnMut(&mut Place),
    ) {
        self.drops.edit_within(region, is_wanted, |id, body, contents| {
            let (offered, position) = (contents.stack, body.position());
            let mut left = Some(offered);
            take(&mut left);
            contents.stack.count = left.map_or(0, |stack| stack.count);
            if let Some(stack) = offered.with_count(offered.count - contents.stack.count) {
                let drop = DropState { id, stack, position, escape: None };
                journal.push(Notice::Collected { drop, by });
            }
            if left.is_none() {
                journal.push(Notice::DropGone { id, position });
            }
        });
    }
}
