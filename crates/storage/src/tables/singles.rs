//! The records that a world has one of. It could not open without them, so each is written twice.

use redb::{ReadTransaction, WriteTransaction};
use serde::de::DeserializeOwned;

use super::{SPARE, WORLD};
use crate::Fault;
use crate::envelope::Envelope;

/// Its format is the world's.
pub(crate) const SETUP: &[u8] = b"setup";
/// Holds nil until the world is played, so that a lost record is not taken for a new world's.
pub(crate) const SIM: &[u8] = b"sim";

pub(crate) fn put(transaction: &WriteTransaction, key: &[u8], record: &[u8]) -> Result<(), Fault> {
    for table in [WORLD, SPARE] {
        transaction.open_table(table)?.insert(key, record)?;
    }
    Ok(())
}

/// The record's contents, and its format.
pub(crate) fn get<T: DeserializeOwned>(
    transaction: &ReadTransaction,
    key: &[u8],
) -> Result<(T, u32), Fault> {
    let read = |table| {
        let record = transaction.open_table(table)?.get_owned(key)?.ok_or_else(|| {
            Fault::damaged(format_args!("its {} record is missing", key.escape_ascii()))
        })?;
        let envelope = Envelope::check(key, record.value())?;
        Ok((envelope.contents()?, envelope.format))
    };
    match read(WORLD) {
        Err(Fault::Damaged(_)) => read(SPARE),
        result => result,
    }
}
