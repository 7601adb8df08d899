//! A build that an operator pastes, with all of its originals.

use std::collections::HashSet;

use scree_blocks::Registry;
use scree_world::{LocalPos, Patch};

use crate::Fault;
use crate::bytes::{Reader, at_most, ensure, pack, put, unpack};
use crate::check::Check;
use crate::limits::{
    LONGEST_ORIGINAL_STATE, LONGEST_UNPACKED_PASTE, MOST_PASTED_ORIGINALS, MOST_PASTED_SECTIONS,
};
use crate::section::{Cells, put_notes, put_states};

/// A bit for each cell of a section.
const MASK_BYTES: usize = 512;

pub(crate) fn encode(patch: &Patch, registry: &Registry) -> Result<Vec<u8>, Fault> {
    let (mut out, mut originals) = (Vec::new(), 0);
    put(&mut out, &at_most(patch.sections().count(), MOST_PASTED_SECTIONS)?);
    for (at, section, counts) in patch.parts() {
        at.check(registry)?;
        put(&mut out, &at);
        let mut mask = [0; MASK_BYTES];
        for index in LocalPos::all().filter(|&cell| counts(cell)).map(LocalPos::index) {
            mask[index / 8] |= 1 << (index % 8);
        }
        out.extend_from_slice(&mask);
        put_states(&mut out, section);
        let notes =
            (section.originals().filter(|&(cell, _)| counts(cell))).map(|(cell, original)| {
                (cell, (original.state.as_deref(), original.entity.as_deref()))
            });
        let mut longest_state = 0;
        originals += put_notes(&mut out, notes, |(state, _)| {
            longest_state = longest_state.max(state.map_or(0, str::len));
            true
        });
        at_most(longest_state, LONGEST_ORIGINAL_STATE)?;
        at_most(originals, MOST_PASTED_ORIGINALS)?;
        at_most(out.len(), LONGEST_UNPACKED_PASTE)?;
    }
    Ok(pack(&out))
}

pub(crate) fn decode(packed: &[u8], registry: &Registry) -> Result<Patch, Fault> {
    let (mut patch, mut seen) = (Patch::default(), HashSet::new());
    let mut originals = MOST_PASTED_ORIGINALS;
    Reader::whole(&unpack(packed, LONGEST_UNPACKED_PASTE)?, registry, |reader| {
        reader.list(MOST_PASTED_SECTIONS, |reader| {
            let at = reader.take()?;
            ensure(seen.insert(at), "one section twice")?;
            let mask = reader.raw(MASK_BYTES)?;
            let cells = Cells::take(reader, &mut originals, LONGEST_UNPACKED_PASTE)?;
            let counts = |index: usize| mask[index / 8] >> (index % 8) & 1 == 1;
            patch.add(at, |cell| counts(cell.index()).then(|| cells.filling(cell)));
            Ok(())
        })
    })?;
    Ok(patch)
}
