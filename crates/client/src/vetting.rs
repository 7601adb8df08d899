//! What a client will believe. A server may be anyone's, and must not be able to make the client
//! panic, hang or grow without end. The decoder checks ids and sizes, and this checks sense.

use glam::DVec3;
use scree_physics::{MAX_COORDINATE, Walker};
use scree_protocol::{Figure, MOST_FILLED, MOST_MENU_SLOTS, Menu, PlayerState, Sights};
use scree_world::{ColumnPos, Region, World};

/// All are well beyond what an honest server sends. The longest view takes 73 × 73 columns.
const MOST_COLUMNS: usize = 80 * 80;
pub(crate) const MOST_DROPS: usize = 1 << 20;
pub(crate) const MOST_NAMES: usize = 4096;
/// Of smoke, and of drops on their way to a player.
pub(crate) const MOST_EFFECTS: usize = 4096;
const MOST_FIGURES: usize = 256;

pub fn is_a_place(point: DVec3) -> bool {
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
    if !has_its_slots(&player.menu) {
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

fn has_its_slots(menu: &Menu) -> bool {
    let one_block = menu.station().map_or(0, |station| station.slots());
    match menu.grid_width() {
        Some(width) => menu.slots.len() == width * width,
        None if one_block * 2 == MOST_MENU_SLOTS && menu.slots.len() == MOST_MENU_SLOTS => true,
        None => menu.slots.len() == one_block && one_block > 0,
    }
}

fn can_be_drawn(figure: &Figure) -> bool {
    is_a_place(figure.feet)
        && figure.look.iter().all(|angle| angle.is_finite())
        && figure.bed.is_none_or(|bed| bed.is_in_world())
        && figure.mining.is_none_or(|(at, progress)| at.is_in_world() && progress.is_finite())
}
