//! The tables in a world's file. Each maps bytes to bytes.

pub(crate) mod census;
pub(crate) mod columns;
pub(crate) mod singles;

use redb::{ReadTransaction, ReadableTable, Table, TableDefinition, WriteTransaction};
use scree_world::ColumnPos;

use crate::Fault;

type Bytes = &'static [u8];
type Definition = TableDefinition<'static, Bytes, Bytes>;

const WORLD: Definition = TableDefinition::new("world");
const SPARE: Definition = TableDefinition::new("spare");
const COLUMNS: Definition = TableDefinition::new("columns");
const CENSUS: Definition = TableDefinition::new("census");
const DAMAGED: Definition = TableDefinition::new("damaged");
const ALL: [Definition; 5] = [WORLD, SPARE, COLUMNS, CENSUS, DAMAGED];

pub(crate) fn create(transaction: &WriteTransaction) -> Result<(), Fault> {
    ALL.into_iter().try_for_each(|table| Ok(transaction.open_table(table).map(drop)?))
}

/// A write would make a lost table afresh, and so hide the loss.
pub(crate) fn check(transaction: &ReadTransaction) -> Result<(), Fault> {
    ALL.into_iter().try_for_each(|table| Ok(transaction.open_table(table).map(drop)?))
}

/// redb will put a record into a damaged page without noticing, and never find it again.
fn check_written(table: &Table<'_, Bytes, Bytes>, key: &[u8], record: &[u8]) -> Result<(), Fault> {
    let is_there = table.get(key)?.is_some_and(|found| found.value() == record);
    if is_there { Ok(()) } else { Err(Fault::damaged("its index loses what is put in it")) }
}

fn key_of(at: ColumnPos) -> [u8; 8] {
    (u64::from(at.x.cast_unsigned()) << 32 | u64::from(at.z.cast_unsigned())).to_be_bytes()
}

/// The inverse of [`key_of`], for any key that begins with one.
fn place_of(key: &[u8]) -> Option<ColumnPos> {
    let bits = u64::from_be_bytes(*key.first_chunk()?);
    Some(ColumnPos { x: (bits >> 32) as i32, z: bits as i32 })
}
