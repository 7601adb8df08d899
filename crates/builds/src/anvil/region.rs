//! A region file: a header that says where each of 32 x 32 chunks is, and then the chunks.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use glam::IVec2;

use crate::compression::{Compression, too_many_bytes};
use crate::limits::CHUNK_BYTES;
use crate::{Fault, sniff};

const SECTOR: usize = 4096;
/// Added to a chunk's type when it is too large for the region, and has a file of its own.
const EXTERNAL: u8 = 128;

pub(super) struct Region {
    path: PathBuf,
    /// A bit for each x, in a row for each z.
    listed: [u32; 32],
}

/// Whether a file that begins with `head` is a region: whether half of its entries make sense.
pub(crate) fn is_header(head: &[u8]) -> bool {
    let entries = head[..head.len().min(SECTOR)].as_chunks::<4>().0.iter();
    let used = entries.filter(|&&entry| entry != [0; 4]);
    // No region has more sectors than 255 for each of its chunks.
    let sound =
        used.clone().filter(|entry| (2..1 << 18).contains(&sector(**entry)) && entry[3] > 0);
    // An array of small numbers can look like entries, but these beginnings never do.
    let is_nbt = matches!(head, [10, 0, ..]) || Compression::of(head) != Compression::None;
    !is_nbt && sound.count() * 2 >= used.count().max(1)
}

fn sector([high, middle, low, _]: [u8; 4]) -> u64 {
    u32::from_be_bytes([0, high, middle, low]).into()
}

impl Region {
    /// The game leaves files of no length about, and those list nothing.
    pub(super) fn open(path: &Path) -> Result<Self, Fault> {
        let (mut file, mut header) = (File::open(path)?, [0; SECTOR]);
        if file.metadata()?.len() > 0 {
            file.read_exact(&mut header)?;
        }
        let mut listed = [0; 32];
        for (index, &entry) in header.as_chunks().0.iter().enumerate() {
            listed[index / 32] |= u32::from(sector(entry) != 0) << (index % 32);
        }
        Ok(Self { path: path.to_owned(), listed })
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn lists(&self, chunk: IVec2) -> bool {
        self.listed[(chunk.y & 31) as usize] >> (chunk.x & 31) & 1 == 1
    }

    /// The chunks that it lists, counted from its own corner.
    pub(super) fn slots(&self) -> impl Iterator<Item = IVec2> {
        (0..1024).map(|index| IVec2::new(index % 32, index / 32)).filter(|&slot| self.lists(slot))
    }

    /// The NBT of the chunk at these coordinates in the world.
    pub(super) fn read(&self, chunk: IVec2) -> Result<Option<Vec<u8>>, Fault> {
        if !self.lists(chunk) {
            return Ok(None);
        }
        let mut file = File::open(&self.path)?;
        // The game may be running and moving chunks, so the entry is read afresh.
        let entry = read_at(&mut file, 4 * ((chunk.x & 31) + 32 * (chunk.y & 31)) as u64)?;
        if sector(entry) < 2 {
            return Err(Fault::damaged("the header puts it inside the header"));
        }
        let [length @ .., kind] = read_at::<5>(&mut file, sector(entry) * SECTOR as u64)?;
        let compression = match kind & !EXTERNAL {
            1 => Compression::Gzip,
            2 => Compression::Zlib,
            3 => Compression::None,
            4 => Compression::Lz4,
            other => {
                return Err(Fault::damaged(format!("its compression is of unknown type {other}")));
            }
        };
        let packed = match kind & EXTERNAL {
            0 => read_stored(file, u32::from_be_bytes(length).saturating_sub(1) as usize)?,
            _ => self.read_external(chunk)?,
        };
        let mut bytes = compression.unpack(&packed, CHUNK_BYTES)?.into_owned();
        crate::nbt::mend_strings(&mut bytes);
        Ok(Some(bytes))
    }

    fn read_external(&self, IVec2 { x, y: z }: IVec2) -> Result<Vec<u8>, Fault> {
        let name = format!("c.{x}.{z}.mcc");
        match sniff::read_file(&self.path.with_file_name(&name), CHUNK_BYTES) {
            Err(Fault::Missing) => Err(Fault::damaged(format!("its file {name} is missing"))),
            result => result,
        }
    }
}

fn read_at<const N: usize>(file: &mut File, offset: u64) -> Result<[u8; N], Fault> {
    let mut bytes = [0; N];
    file.seek(SeekFrom::Start(offset))?;
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}

fn read_stored(mut file: File, length: usize) -> Result<Vec<u8>, Fault> {
    if file.stream_position()? + length as u64 > file.metadata()?.len() {
        return Err(Fault::CutOff);
    } else if length > CHUNK_BYTES {
        return Err(too_many_bytes("is", CHUNK_BYTES));
    }
    let mut bytes = vec![0; length];
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}
