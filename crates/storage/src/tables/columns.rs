//! The columns, and the bytes of those that were found damaged.

use std::collections::{BTreeMap, BTreeSet};

use redb::{ReadTransaction, ReadableTable, WriteTransaction};
use scree_blocks::Registry;
use scree_sim::ColumnRecord;
use scree_world::ColumnPos;

use super::{COLUMNS, DAMAGED, census, check_written, key_of, place_of};
use crate::Fault;
use crate::envelope::{Envelope, seal};
use crate::error::unless_damaged;
use crate::schema::SavedColumn;

/// A column as it is stored. Packing is most of the work of saving, and any thread can do it.
pub struct PackedColumn {
    pub(crate) at: ColumnPos,
    record: Vec<u8>,
}

impl PackedColumn {
    pub(crate) fn new(at: ColumnPos, column: &ColumnRecord) -> Result<Self, Fault> {
        let record = seal(&key_of(at), &SavedColumn::new(column, &Registry::builtin()))?;
        Ok(Self { at, record })
    }

    pub(crate) fn lost(at: ColumnPos) -> Self {
        Self { at, record: Vec::new() }
    }

    pub(crate) fn unpack(&self) -> Result<ColumnRecord, Fault> {
        if self.record.is_empty() {
            return Err(Fault::damaged("its record is lost"));
        }
        let saved: SavedColumn = Envelope::check(&key_of(self.at), &self.record)?.contents()?;
        saved.restore(&Registry::builtin())
    }
}

/// `None` if it was never stored.
pub(crate) fn get(
    transaction: &ReadTransaction,
    at: ColumnPos,
) -> Result<Option<PackedColumn>, Fault> {
    let (table, key) = (transaction.open_table(COLUMNS)?, key_of(at));
    if let Some(record) = table.get(&key[..])? {
        return Ok(Some(PackedColumn { at, record: record.value().to_vec() }));
    }
    if !census::lists(transaction, at)? {
        return Ok(None);
    }
    // The index is wrong, but each record knows its own key.
    for entry in table.iter()? {
        let (_, record) = entry?;
        if Envelope::check(&key, record.value()).is_ok() {
            return Ok(Some(PackedColumn { at, record: record.value().to_vec() }));
        }
    }
    Ok(Some(PackedColumn::lost(at)))
}

pub(crate) fn has(transaction: &ReadTransaction, at: ColumnPos) -> Result<bool, Fault> {
    Ok(census::lists(transaction, at)?
        || transaction.open_table(COLUMNS)?.get(&key_of(at)[..])?.is_some())
}

type Lister = fn(&ReadTransaction) -> Result<Vec<ColumnPos>, Fault>;

/// Every column that the index or the census knows. `read` gives each its own transaction, so that
/// either may be damaged.
pub(crate) fn all(
    read: impl Fn(Lister) -> Result<Vec<ColumnPos>, Fault>,
) -> Result<BTreeSet<ColumnPos>, Fault> {
    match [unless_damaged(read(indexed))?, unless_damaged(read(census::all))?] {
        [None, None] => Err(Fault::damaged("its columns cannot be listed")),
        lists => Ok(lists.into_iter().flatten().flatten().collect()),
    }
}

fn indexed(transaction: &ReadTransaction) -> Result<Vec<ColumnPos>, Fault> {
    let mut places = Vec::new();
    for entry in transaction.open_table(COLUMNS)?.iter()? {
        places.extend(place_of(entry?.0.value()));
    }
    Ok(places)
}

/// Stores `columns`. What they replace is kept if it is among `damaged` or fails its checks.
pub(crate) fn replace(
    transaction: &WriteTransaction,
    columns: &[PackedColumn],
    damaged: &BTreeSet<ColumnPos>,
) -> Result<(), Fault> {
    let mut table = transaction.open_table(COLUMNS)?;
    for column in columns {
        let key = key_of(column.at);
        let old = table.insert(&key[..], &column.record[..])?;
        let old = old.as_ref().map(|old| old.value());
        if damaged.contains(&column.at)
            || old.is_some_and(|old| Envelope::check(&key, old).is_err())
        {
            keep(transaction, column.at, old.unwrap_or_default())?;
        }
    }
    // A snapshot may hold a column twice, and then the last counts.
    let last: BTreeMap<_, _> = columns.iter().map(|column| (column.at, &column.record)).collect();
    last.into_iter().try_for_each(|(at, record)| check_written(&table, &key_of(at), record))?;
    census::add(transaction, columns.iter().map(|column| column.at))
}

/// Stores those of `columns` that are not stored yet.
pub(crate) fn add(transaction: &WriteTransaction, columns: &[PackedColumn]) -> Result<(), Fault> {
    let mut table = transaction.open_table(COLUMNS)?;
    for column in columns {
        let key = key_of(column.at);
        if table.get(&key[..])?.is_none() {
            table.insert(&key[..], &column.record[..])?;
        }
    }
    census::add(transaction, columns.iter().map(|column| column.at))
}

/// The key ends in the bytes' own checksum, so a second damage does not replace the first.
pub(crate) fn keep(
    transaction: &WriteTransaction,
    at: ColumnPos,
    bytes: &[u8],
) -> Result<(), Fault> {
    let key = [&key_of(at)[..], &crc32fast::hash(bytes).to_be_bytes()].concat();
    transaction.open_table(DAMAGED)?.insert(&key[..], bytes)?;
    Ok(())
}

/// The damaged records that have since been replaced.
pub(crate) fn kept(transaction: &ReadTransaction) -> Result<Vec<(ColumnPos, Vec<u8>)>, Fault> {
    let mut kept = Vec::new();
    for entry in transaction.open_table(DAMAGED)?.iter()? {
        let (key, bytes) = entry?;
        kept.extend(place_of(key.value()).map(|at| (at, bytes.value().to_vec())));
    }
    Ok(kept)
}
