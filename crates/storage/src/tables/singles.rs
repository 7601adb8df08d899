//! The records that a world has one of. It could not open without them, so each is written twice.

use redb::{ReadTransaction, WriteTransaction};

use super::{Definition, SPARE, WORLD, check_written};
use crate::Fault;
use crate::envelope::Envelope;

/// Its format is the world's.
pub(crate) const SETUP: &[u8] = b"setup";
/// Holds nil until the world is played, so that a lost record is not taken for a new world's.
pub(crate) const SIM: &[u8] = b"sim";

pub(crate) fn put(transaction: &WriteTransaction, key: &[u8], record: &[u8]) -> Result<(), Fault> {
    for table in [WORLD, SPARE] {
        let mut table = transaction.open_table(table)?;
        table.insert(key, record)?;
        check_written(&table, key, record)?;
    }
    Ok(())
}

/// A copy that passes its checks.
pub(crate) fn get(transaction: &ReadTransaction, key: &[u8]) -> Result<Vec<u8>, Fault> {
    let read = |table: Definition| {
        let record = transaction.open_table(table)?.get_owned(key)?.ok_or_else(|| {
            Fault::damaged(format_args!("its {} record is missing", key.escape_ascii()))
        })?;
        Envelope::check(key, record.value())?;
        Ok(record.value().to_vec())
    };
    match read(WORLD) {
        Err(Fault::Damaged(_)) => read(SPARE),
        result => result,
    }
}
