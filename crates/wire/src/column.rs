//! A column, for the terrain stream. Its light is left for the client to work out.

use std::array;

use scree_blocks::{Registry, StateId};
use scree_world::{Climate, Column, LocalPos, Original, SectionPos};

use crate::Fault;
use crate::bytes::{Reader, at_most, pack, put, unpack};
use crate::limits::{
    LONGEST_COLUMN, LONGEST_COLUMN_ORIGINALS, LONGEST_ORIGINAL_STATE, LONGEST_SIGN,
    MOST_COLUMN_ORIGINALS,
};
use crate::section::{Cells, Note, put_notes, put_states};

const PLACES: usize = 16 * 16;

pub fn encode_column(column: &Column, registry: &Registry) -> Vec<u8> {
    let mut out = Vec::with_capacity(48 << 10);
    let (mut count, mut bytes) = (0, 0);
    let mut admit = |(state, entity): Note<'_>| {
        count += 1;
        bytes += state.map_or(0, str::len) + entity.map_or(0, <[u8]>::len);
        count <= MOST_COLUMN_ORIGINALS && bytes <= LONGEST_COLUMN_ORIGINALS
    };
    for level in SectionPos::LEVELS {
        let section = column.section(level);
        put(&mut out, &section.is_some());
        if let Some(section) = section {
            put_states(&mut out, section);
            let note = |(cell, original): (LocalPos, _)| {
                Some((cell, shown(AsRef::as_ref(original), section.get(cell), registry)?))
            };
            put_notes(&mut out, section.originals().filter_map(note), &mut admit);
        }
    }
    let climates = (0..PLACES as i32).map(|place| column.climate(place % 16, place / 16));
    out.extend(climates.clone().map(|climate| climate.warmth));
    out.extend(climates.map(|climate| climate.wetness));
    pack(&out)
}

/// As much of an original as a client shows. Of block entities, that is only a sign's: an imported
/// chest's can be large, and says what is in the chest.
fn shown<'a>(original: &'a Original, state: StateId, registry: &Registry) -> Option<Note<'a>> {
    let text = original.state.as_deref().filter(|text| text.len() <= LONGEST_ORIGINAL_STATE);
    let names =
        [text.and_then(|it| it.split('[').next()), Some(registry.state(state).block.name())];
    let is_sign = names.into_iter().flatten().any(|name| name.ends_with("_sign"));
    let entity = original.entity.as_deref().filter(|it| is_sign && it.len() <= LONGEST_SIGN);
    (text.is_some() || entity.is_some()).then_some((text, entity))
}

pub fn decode_column(packed: &[u8], registry: &Registry) -> Result<Column, Fault> {
    at_most(packed.len(), LONGEST_COLUMN)?;
    Reader::whole(&unpack(packed, LONGEST_COLUMN)?, registry, |reader| {
        let (mut column, mut originals) = (Column::default(), MOST_COLUMN_ORIGINALS);
        for level in SectionPos::LEVELS {
            if reader.take()? {
                let cells = Cells::take(reader, &mut originals, LONGEST_SIGN)?;
                column.set_section(level, cells.section());
            }
        }
        let (warmths, wetnesses) = (reader.raw(PLACES)?, reader.raw(PLACES)?);
        let climate = |place: usize| Climate { warmth: warmths[place], wetness: wetnesses[place] };
        column.set_climates(array::from_fn(|z| array::from_fn(|x| climate(z * 16 + x))));
        Ok(column)
    })
}
