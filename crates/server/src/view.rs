//! Which columns a player should have, and in what order.

use scree_world::ColumnPos;

/// In columns.
const LONGEST_VIEW: u8 = 32;

/// A round patch of columns that follows a player.
pub(crate) struct View {
    radius: i32,
    centre: ColumnPos,
    /// Offsets from the centre, nearest first.
    spiral: Vec<(i32, i32)>,
    /// How many of them have been handed out since the centre last moved.
    offered: usize,
}

impl View {
    /// Reaches a little past `distance`, since a column is drawn only once its neighbours are in.
    pub(crate) fn new(centre: ColumnPos, distance: u8) -> Self {
        let radius = i32::from(distance.min(LONGEST_VIEW)) + 2;
        let square = (-radius..=radius).flat_map(|x| (-radius..=radius).map(move |z| (x, z)));
        let mut spiral: Vec<_> = square.filter(|(x, z)| x * x + z * z <= radius * radius).collect();
        spiral.sort_by_key(|(x, z)| x * x + z * z);
        Self { radius, centre, spiral, offered: 0 }
    }

    pub(crate) fn set_distance(&mut self, distance: u8) {
        *self = Self::new(self.centre, distance);
    }

    /// Hands out every column once more.
    pub(crate) fn start_again(&mut self) {
        self.offered = 0;
    }

    /// The centre, and the eight columns around it.
    pub(crate) fn nearest(&self) -> impl Iterator<Item = ColumnPos> {
        self.spiral[..9].iter().map(|&(x, z)| self.centre.offset(x, z))
    }

    /// Returns whether the centre changed.
    pub(crate) fn follow(&mut self, centre: ColumnPos) -> bool {
        let moved = centre != self.centre;
        if moved {
            (self.centre, self.offered) = (centre, 0);
        }
        moved
    }

    pub(crate) fn next_wanted(&mut self) -> Option<ColumnPos> {
        let &(x, z) = self.spiral.get(self.offered)?;
        self.offered += 1;
        Some(self.centre.offset(x, z))
    }

    /// Columns are kept further out than they are wanted, so that pacing about reloads nothing.
    pub(crate) fn keeps(&self, column: ColumnPos) -> bool {
        column.distance_squared(self.centre) <= i64::from(self.radius + 1).pow(2)
    }
}
