//! What every record is wrapped in: a checksum, the format, the record's key, and then its
//! MessagePack, compressed. The first two keep their places in every format to come.

use std::cell::RefCell;
use std::io::{self, BufReader, BufWriter, Read, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;
use zstd::zstd_safe::{CCtx, CParameter, ResetDirective};

use crate::{FORMAT, Fault};

/// The most that a record may unpack to: about six million drops. It is never in memory at once.
const MOST_BYTES: u64 = 1 << 30;
const COMPRESSION_LEVEL: i32 = 1;
/// A window of 128 KiB spans a whole column, and keeps zstd's own memory small.
const WINDOW_LOG: u32 = 17;
const DEEPEST_NESTING: usize = 64;

thread_local! {
    /// With a new one for each record, the records land in the holes that the old ones leave, and a
    /// large save takes hundreds of megabytes.
    static COMPRESSOR: RefCell<CCtx<'static>> = RefCell::new(CCtx::create());
}

pub(crate) fn seal(key: &[u8], contents: &impl Serialize) -> Result<Vec<u8>, Fault> {
    let head = [&[0; 4], &FORMAT.to_le_bytes(), &[key.len() as u8][..], key].concat();
    let mut record = COMPRESSOR.with_borrow_mut(|context| pack(head, contents, context))?;
    let checksum = crc32fast::hash(&record[4..]);
    record[..4].copy_from_slice(&checksum.to_le_bytes());
    Ok(record)
}

fn pack(
    head: Vec<u8>,
    contents: &impl Serialize,
    context: &mut CCtx<'static>,
) -> Result<Vec<u8>, Fault> {
    // The last record may have been given up half-way.
    let _ = context.reset(ResetDirective::SessionOnly);
    let mut encoder = zstd::Encoder::with_context(head, context);
    encoder.set_parameter(CParameter::CompressionLevel(COMPRESSION_LEVEL))?;
    encoder.window_log(WINDOW_LOG)?;
    let mut out = BufWriter::new(Metered { inner: &mut encoder, room: MOST_BYTES });
    rmp_serde::encode::write_named(&mut out, contents).map_err(|_| Fault::Overfull)?;
    out.into_inner().map_err(|_| Fault::Overfull)?;
    Ok(encoder.finish()?)
}

/// A record whose checksum and key are right.
pub(crate) struct Envelope<'a> {
    pub format: u32,
    packed: &'a [u8],
}

impl<'a> Envelope<'a> {
    pub(crate) fn check(key: &[u8], record: &'a [u8]) -> Result<Self, Fault> {
        let cut_off = || Fault::damaged("a record is cut off");
        let (checksum, rest) = record.split_first_chunk().ok_or_else(cut_off)?;
        if u32::from_le_bytes(*checksum) != crc32fast::hash(rest) {
            return Err(Fault::damaged("a record fails its checksum"));
        }
        let (format, rest) = rest.split_first_chunk().ok_or_else(cut_off)?;
        let format = u32::from_le_bytes(*format);
        if format > FORMAT {
            return Err(Fault::NewerFormat(format));
        }
        let packed =
            (rest.strip_prefix(&[key.len() as u8]).and_then(|rest| rest.strip_prefix(key)))
                .ok_or_else(|| Fault::damaged("a record is filed under the wrong key"))?;
        Ok(Self { format, packed })
    }

    pub(crate) fn contents<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        let mut decoder = zstd::Decoder::with_buffer(self.packed)?;
        decoder.window_log_max(WINDOW_LOG)?;
        let mut reader = rmp_serde::Deserializer::new(BufReader::new(decoder.take(MOST_BYTES)));
        reader.set_max_depth(DEEPEST_NESTING);
        T::deserialize(&mut reader)
            .map_err(|cause| Fault::damaged(format_args!("a record cannot be read ({cause})")))
    }
}

/// Refuses to write what could not be read back.
struct Metered<W> {
    inner: W,
    room: u64,
}

impl<W: Write> Write for Metered<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.inner.write(bytes)?;
        self.room = self.room.checked_sub(written as u64).ok_or(io::ErrorKind::FileTooLarge)?;
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}
