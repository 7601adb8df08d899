//! Which columns a player should have, and in what order.

use scree_world::ColumnPos;

/// In columns.
pub(crate) const LONGEST_VIEW: u8 = 32;

/// A round patch of columns that follows a player.
pub(crate) struct View {
    distance: u8,
    centre: ColumnPos,
    /// Offsets from the centre, nearest first.
    spiral: Vec<(i32, i32)>,
    /// How many of them have been asked for since the centre last moved.
    asked: usize,
}

impl View {
    pub(crate) fn new(centre: ColumnPos, distance: u8) -> Self {
        let distance = distance.min(LONGEST_VIEW);
        let mut spiral: Vec<_> = disc(radius(distance)).collect();
        spiral.sort_by_key(|(x, z)| x * x + z * z);
        Self { distance, centre, spiral, asked: 0 }
    }

    pub(crate) fn centre(&self) -> ColumnPos {
        self.centre
    }

    pub(crate) fn distance(&self) -> u8 {
        self.distance
    }

    pub(super) fn refocus(&mut self, centre: ColumnPos, distance: u8) {
        if distance == self.distance {
            (self.centre, self.asked) = (centre, 0);
        } else {
            *self = Self::new(centre, distance);
        }
    }

    /// Asks for every column once more.
    pub(crate) fn start_again(&mut self) {
        self.asked = 0;
    }

    /// The centre, and the eight columns around it.
    pub(crate) fn nearest(&self) -> impl Iterator<Item = ColumnPos> {
        self.placed(&self.spiral[..9])
    }

    /// Those that have been asked for, nearest first, without the first `skipped`.
    pub(super) fn asked(&self, skipped: usize) -> impl Iterator<Item = ColumnPos> {
        self.placed(self.spiral.get(skipped..self.asked).unwrap_or_default())
    }

    /// Nearest first.
    pub(super) fn columns(&self) -> impl Iterator<Item = ColumnPos> {
        self.placed(&self.spiral)
    }

    /// The squared distance of the next that is wanted.
    pub(super) fn urgency(&self) -> Option<i32> {
        self.spiral.get(self.asked).map(|(x, z)| x * x + z * z)
    }

    pub(super) fn next_wanted(&mut self) -> Option<ColumnPos> {
        let &(x, z) = self.spiral.get(self.asked)?;
        self.asked += 1;
        Some(self.centre.offset(x, z))
    }

    pub(super) fn wants(&self, column: ColumnPos) -> bool {
        column.distance_squared(self.centre) <= i64::from(radius(self.distance)).pow(2)
    }

    /// Columns are kept further out than they are wanted, so that pacing about reloads nothing.
    pub(super) fn keeps(&self, column: ColumnPos) -> bool {
        column.distance_squared(self.centre) <= i64::from(radius(self.distance) + 1).pow(2)
    }

    pub(super) fn kept(&self) -> impl Iterator<Item = ColumnPos> {
        disc(radius(self.distance) + 1).map(|(x, z)| self.centre.offset(x, z))
    }

    fn placed(&self, offsets: &[(i32, i32)]) -> impl Iterator<Item = ColumnPos> {
        offsets.iter().map(|&(x, z)| self.centre.offset(x, z))
    }
}

/// It reaches a little past `distance`, since a column is drawn only once its neighbours are in.
fn radius(distance: u8) -> i32 {
    i32::from(distance) + 2
}

fn disc(radius: i32) -> impl Iterator<Item = (i32, i32)> {
    let square = (-radius..=radius).flat_map(move |x| (-radius..=radius).map(move |z| (x, z)));
    square.filter(move |(x, z)| x * x + z * z <= radius * radius)
}
