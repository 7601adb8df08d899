//! What a client will believe. A server may be anyone's, and must not be able to make the client
//! panic, hang or grow without end. The decoder ends a connection for what no server could say.
//! This passes over what one could, but a client cannot hold: the far side of the world's edge, or
//! too much in all.

use glam::DVec3;
use scree_physics::{MAX_COORDINATE, Walker};
use scree_protocol::{Figure, MOST_FILLED, Menu, PlayerState, Sights};
use scree_world::{ColumnPos, Region, World};

/// All are well beyond what an honest server sends. The longest view takes 73 × 73 columns.
const MOST_COLUMNS: usize = 80 * 80;
pub(crate) const MOST_DROPS: usize = 1 << 20;
pub(crate) const MOST_NAMES: usize = 4096;
/// Of smoke, and of drops on their way to a player.
pub(crate) const MOST_EFFECTS: usize = 4096;
const MOST_FIGURES: usize = 256;

pub(crate) fn is_a_place(point: DVec3) -> bool {
    point.abs().cmple(DVec3::splat(MAX_COORDINATE)).all()
}

pub fn has_room_for(column: ColumnPos, world: &World) -> bool {
    column.is_in_world() && (world.columns().len() < MOST_COLUMNS || world.column(column).is_some())
}

pub fn can_be_filled(region: Region) -> bool {
    let Region { min, max } = region;
    let is_box = min.is_in_world() && max.is_in_world() && min.0.cmple(max.0).all();
    is_box && region.volume() <= MOST_FILLED
}

pub fn can_walk(walker: &Walker) -> bool {
    is_a_place(walker.position) && is_a_place(walker.velocity)
}

/// `last` stands in for a walker that is nowhere.
pub(crate) fn player(mut player: PlayerState, last: &Walker) -> PlayerState {
    if !can_walk(&player.walker) {
        player.walker = *last;
    }
    if !player.menu.has_its_slots() {
        player.menu = Menu::default();
    }
    player.spills.retain(|&spill| is_a_place(spill));
    player
}

pub(crate) fn sights(mut sights: Sights) -> Sights {
    let Sights { drops, bodies, figures } = &mut sights;
    drops.resting.retain(|drop| is_a_place(drop.position));
    drops.moving.retain(|drop| is_a_place(drop.position));
    drops.collected.retain(|(drop, _)| is_a_place(drop.position));
    bodies.retain(|body| is_a_place(body.position));
    figures.retain(can_be_drawn);
    figures.truncate(MOST_FIGURES);
    sights
}

fn can_be_drawn(figure: &Figure) -> bool {
    is_a_place(figure.feet)
        && figure.look.iter().all(|angle| angle.is_finite())
        && figure.bed.is_none_or(|bed| bed.is_in_world())
        && figure.mining.is_none_or(|(at, progress)| at.is_in_world() && progress.is_finite())
}
