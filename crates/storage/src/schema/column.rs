//! A column: its blocks, climates and all that is in it. Light is worked out again on loading.

use scree_blocks::{Registry, StateId};
use scree_sim::ColumnRecord;
use scree_world::{Climate, Column, Section, SectionPos};
use serde::{Deserialize, Serialize};

use super::capped;
use super::container::SavedContainer;
use super::drop::SavedDrop;
use super::nature::{SavedAppointment, SavedBody};
use super::original::{self, SavedOriginal};
use super::palette::{Ids, Namer, Palette};
use crate::Fault;

const CELLS: usize = 4096;
const COLUMN_CELLS: usize = 24 * CELLS;
/// The places in a column that each have a climate.
const PLACES: usize = 256;

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedColumn {
    palette: Palette,
    /// Any that is left out is all air.
    #[serde(deserialize_with = "capped::list::<256, _, _>")]
    sections: Vec<SavedSection>,
    /// Every warmth and then every wetness, by z and then x. Empty if all is mild.
    #[serde(default, with = "serde_bytes")]
    climates: Vec<u8>,
    #[serde(default)]
    drops: Vec<SavedDrop>,
    #[serde(default, deserialize_with = "capped::list::<COLUMN_CELLS, _, _>")]
    containers: Vec<SavedContainer>,
    #[serde(default, deserialize_with = "capped::list::<{ 4 * COLUMN_CELLS }, _, _>")]
    appointments: Vec<SavedAppointment>,
    #[serde(default)]
    bodies: Vec<SavedBody>,
}

#[derive(Serialize, Deserialize)]
struct SavedSection {
    y: i32,
    /// Places in the palette. The length tells the layout: one `u16` for the whole section, or a
    /// `u8` or a `u16` for each cell. Whole bytes compress better than packed bits.
    #[serde(with = "serde_bytes")]
    cells: Vec<u8>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "capped::list::<CELLS, _, _>")]
    originals: Vec<SavedOriginal>,
}

impl SavedColumn {
    pub(crate) fn new(record: &ColumnRecord, registry: &Registry) -> Self {
        let mut namer = Namer::new(registry);
        let sections = SectionPos::LEVELS
            .filter_map(|y| Some((y, record.blocks.section(y)?)))
            .map(|(y, section)| SavedSection {
                y,
                cells: pack_cells(section, &mut namer),
                originals: original::save(section),
            })
            .collect();
        let drops = record.drops.iter().map(|drop| SavedDrop::new(drop, &mut namer)).collect();
        let containers = (record.containers.iter())
            .map(|(at, container)| SavedContainer::new(*at, container, &mut namer))
            .collect();
        let bodies = record.bodies.iter().map(|body| SavedBody::new(body, &mut namer)).collect();
        Self {
            palette: namer.palette,
            sections,
            climates: pack_climates(&record.blocks),
            drops,
            containers,
            appointments: record.appointments.iter().map(SavedAppointment::new).collect(),
            bodies,
        }
    }

    pub(crate) fn restore(self, registry: &Registry) -> Result<ColumnRecord, Fault> {
        let ids = self.palette.resolve(registry)?;
        let mut blocks = Column::default();
        for SavedSection { y, cells, originals } in self.sections {
            if !SectionPos::LEVELS.contains(&y) || blocks.section(y).is_some() {
                return Err(Fault::damaged(format_args!("section {y} is out of place")));
            }
            blocks.set_section(y, original::restore(originals, unpack_cells(&cells, &ids)?)?);
        }
        if !self.climates.is_empty() {
            blocks.set_climates(unpack_climates(&self.climates)?);
        }
        let drops = self.drops.into_iter().map(|drop| drop.restore(&ids));
        let containers = self.containers.into_iter().map(|container| container.restore(&ids));
        let bodies = self.bodies.into_iter().map(|body| body.restore(&ids));
        Ok(ColumnRecord {
            blocks,
            drops: drops.collect::<Result<_, _>>()?,
            containers: containers.collect::<Result<_, _>>()?,
            appointments: self.appointments.into_iter().map(SavedAppointment::restore).collect(),
            bodies: bodies.collect::<Result<_, _>>()?,
        })
    }
}

fn pack_cells(section: &Section, namer: &mut Namer<'_>) -> Vec<u8> {
    if let Some(state) = section.uniform() {
        return namer.block(state).to_le_bytes().to_vec();
    }
    let mut places = [0; CELLS];
    for (index, row) in places.as_chunks_mut::<16>().0.iter_mut().enumerate() {
        for (place, state) in row.iter_mut().zip(section.row(index / 16, index % 16)) {
            *place = namer.block(state);
        }
    }
    if places.iter().fold(0, |bits, place| bits | place) <= u16::from(u8::MAX) {
        places.iter().map(|&place| place as u8).collect()
    } else {
        places.iter().flat_map(|place| place.to_le_bytes()).collect()
    }
}

fn unpack_cells(cells: &[u8], ids: &Ids) -> Result<Section, Fault> {
    let mut states = [StateId::AIR; CELLS];
    match *cells {
        [low, high] => return Ok(Section::filled(ids.block(u16::from_le_bytes([low, high]))?)),
        _ if cells.len() == CELLS => {
            for (state, &place) in states.iter_mut().zip(cells) {
                *state = ids.block(place.into())?;
            }
        }
        _ if cells.len() == 2 * CELLS => {
            for (state, &place) in states.iter_mut().zip(cells.as_chunks().0) {
                *state = ids.block(u16::from_le_bytes(place))?;
            }
        }
        _ => return Err(Fault::damaged("a section has the wrong length")),
    }
    Ok(Section::from_states(&states))
}

fn pack_climates(column: &Column) -> Vec<u8> {
    let climates = || (0..PLACES as i32).map(|place| column.climate(place % 16, place / 16));
    if climates().all(|climate| climate == Climate::MILD) {
        return Vec::new();
    }
    let warmths = climates().map(|climate| climate.warmth);
    warmths.chain(climates().map(|climate| climate.wetness)).collect()
}

fn unpack_climates(bytes: &[u8]) -> Result<[[Climate; 16]; 16], Fault> {
    let ([warmths, wetnesses], []) = bytes.as_chunks::<PLACES>() else {
        return Err(Fault::damaged("its climates have the wrong length"));
    };
    let climate = |place: usize| Climate { warmth: warmths[place], wetness: wetnesses[place] };
    Ok(std::array::from_fn(|z| std::array::from_fn(|x| climate(z * 16 + x))))
}
