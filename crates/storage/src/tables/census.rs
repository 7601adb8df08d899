//! A second account of which columns are stored, one bit for each.
//!
//! redb does not check its index as it reads. One bad bit there can make a column seem never to
//! have been stored, and new terrain would silently take its place. The census tells the two apart.

use std::collections::BTreeMap;

use redb::{ReadTransaction, ReadableTable, WriteTransaction};
use scree_world::ColumnPos;
use serde::{Deserialize, Serialize};

use super::{Bytes, CENSUS, key_of, place_of};
use crate::Fault;
use crate::envelope::{Envelope, seal};

/// The columns along each side of a district.
const SIDE: i32 = 32;

#[derive(Default, Serialize, Deserialize)]
struct District {
    /// By z. Bit x is set if that column is stored.
    rows: [u32; SIDE as usize],
}

impl District {
    fn containing(at: ColumnPos) -> ColumnPos {
        ColumnPos { x: at.x.div_euclid(SIDE), z: at.z.div_euclid(SIDE) }
    }

    /// A damaged record counts as empty: the columns themselves are still there.
    fn decode(key: &[u8], record: &[u8]) -> Self {
        Envelope::check(key, record).and_then(|envelope| envelope.contents()).unwrap_or_default()
    }

    fn read(table: &impl ReadableTable<Bytes, Bytes>, key: &[u8]) -> Result<Self, Fault> {
        Ok(table.get(key)?.map(|record| Self::decode(key, record.value())).unwrap_or_default())
    }

    fn lists(&self, at: ColumnPos) -> bool {
        self.rows[at.z.rem_euclid(SIDE) as usize] >> at.x.rem_euclid(SIDE) & 1 == 1
    }

    fn add(&mut self, at: ColumnPos) {
        self.rows[at.z.rem_euclid(SIDE) as usize] |= 1 << at.x.rem_euclid(SIDE);
    }
}

pub(super) fn lists(transaction: &ReadTransaction, at: ColumnPos) -> Result<bool, Fault> {
    let table = transaction.open_table(CENSUS)?;
    Ok(District::read(&table, &key_of(District::containing(at)))?.lists(at))
}

pub(super) fn all(transaction: &ReadTransaction) -> Result<Vec<ColumnPos>, Fault> {
    let mut listed = Vec::new();
    for entry in transaction.open_table(CENSUS)?.iter()? {
        let (key, record) = entry?;
        let Some(place) = place_of(key.value()) else { continue };
        let district = District::decode(key.value(), record.value());
        let corner = ColumnPos { x: place.x.wrapping_mul(SIDE), z: place.z.wrapping_mul(SIDE) };
        let columns = (0..SIDE * SIDE).map(|index| corner.offset(index % SIDE, index / SIDE));
        listed.extend(columns.filter(|&at| district.lists(at)));
    }
    Ok(listed)
}

pub(super) fn add(
    transaction: &WriteTransaction,
    columns: impl Iterator<Item = ColumnPos>,
) -> Result<(), Fault> {
    let mut by_district = BTreeMap::<_, Vec<_>>::new();
    for at in columns {
        by_district.entry(key_of(District::containing(at))).or_default().push(at);
    }
    let mut table = transaction.open_table(CENSUS)?;
    for (key, columns) in by_district {
        let mut district = District::read(&table, &key)?;
        if !columns.iter().all(|&at| district.lists(at)) {
            columns.into_iter().for_each(|at| district.add(at));
            table.insert(&key[..], &seal(&key, &district)?[..])?;
        }
    }
    Ok(())
}
