//! Seeded columns and pastes.

use std::array;
use std::sync::Arc;

use scree_protocol::Command;
use scree_world::*;

use super::Maker;

impl Maker {
    /// Of one state, of a few, or of more than a palette holds. Some have signs.
    fn section(&mut self, kind: usize) -> Section {
        let states: Vec<_> = (0..[1, 7, 4000][kind % 3]).map(|_| self.state()).collect();
        let state = Some("far:away_sign[rotation=3]".to_owned());
        let sign = Arc::new(Original { state, entity: Some(self.text().into_bytes()) });
        Section::from_fillings(|cell| {
            let original = (kind % 2 == 1 && cell.index() % 100 == 0).then(|| Arc::clone(&sign));
            Filling { state: states[self.below(states.len())], original }
        })
    }

    pub(crate) fn column(&mut self, sections: usize) -> Column {
        let (mut column, first) = (Column::default(), self.below(6));
        for kind in first..first + sections {
            column.set_section(self.rng.i32(SectionPos::LEVELS), self.section(kind));
        }
        let mut climate = |_| Climate { warmth: self.rng.u8(..), wetness: self.rng.u8(..) };
        column.set_climates(array::from_fn(|_| array::from_fn(&mut climate)));
        column
    }

    pub(crate) fn paste(&mut self, sections: usize) -> Command {
        let (mut patch, first) = (Patch::default(), self.below(6));
        for kind in first..first + sections {
            let section = self.section(kind);
            patch.add(self.cell().section(), |at| {
                (at.index() % 7 != 1).then(|| section.filling(at))
            });
        }
        Command::Paste(patch.into())
    }
}

/// All that is sent of a column.
pub(crate) fn contents(column: &Column) -> (Vec<Filling>, Vec<Climate>) {
    let filling =
        |level, cell| column.section(level).map(|it| it.filling(cell)).unwrap_or_default();
    let levels = SectionPos::LEVELS;
    let cells = levels.flat_map(|level| LocalPos::all().map(move |cell| filling(level, cell)));
    (cells.collect(), (0..256).map(|place| column.climate(place, place / 16)).collect())
}
