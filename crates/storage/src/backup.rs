//! Writing the file of a backup.

use std::path::Path;
use std::sync::Arc;

use scree_world::ColumnPos;

use crate::database::Database;
use crate::error::unless_damaged;
use crate::file::{self, LockedFile};
use crate::tables::singles::{self, SETUP, SIM};
use crate::tables::{self, columns};
use crate::{Fault, PackedColumn};

/// The columns in each commit, which bounds memory.
const BATCH: usize = 1024;

/// Copies the records if they can be read, and else the bytes.
pub(crate) fn write(original: &Arc<LockedFile>, folder: &Path) -> Result<(), Fault> {
    let draft = Arc::new(LockedFile::draft(folder)?);
    let copied = copy_records(&Database::new(original.clone()), &Database::new(draft.clone()));
    match copied {
        Err(Fault::Damaged(_) | Fault::NewerFormat(_)) => original.copy_bytes(&draft)?,
        result => result?,
    }
    draft.date_just_before(original)?;
    Ok(file::publish_draft(folder)?)
}

/// Copies a world that is open. Nothing may be committed to it meanwhile.
pub(crate) fn write_live(original: &Database, folder: &Path) -> Result<(), Fault> {
    let draft = Arc::new(LockedFile::draft(folder)?);
    copy_records(original, &Database::new(draft.clone()))?;
    Ok(file::publish_draft(folder)?)
}

/// The records are the same to the byte, but the copy has a new index, which mends a damaged one.
fn copy_records(original: &Database, copy: &Database) -> Result<(), Fault> {
    let setup = original.salvage(|read| singles::get(read, SETUP))?;
    let sim = original.salvage(|read| singles::get(read, SIM))?;
    let kept = unless_damaged(original.salvage(columns::kept))?.unwrap_or_default();
    copy.write(|write| {
        tables::create(write)?;
        singles::put(write, SETUP, &setup)?;
        singles::put(write, SIM, &sim)?;
        kept.iter().try_for_each(|(at, bytes)| columns::keep(write, *at, bytes))
    })?;

    let column = |&at: &ColumnPos| {
        let found = unless_damaged(original.salvage(|read| columns::get(read, at)))?;
        Ok(found.flatten().unwrap_or(PackedColumn::lost(at)))
    };
    for places in Vec::from_iter(columns::all(|list| original.salvage(list))?).chunks(BATCH) {
        let batch = places.iter().map(column).collect::<Result<Vec<_>, Fault>>()?;
        copy.write(|write| columns::add(write, &batch))?;
    }
    Ok(())
}
