//! Opens a zip, once its last bytes show that its list of files is of a bearable size.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};

use zip::ZipArchive;

use crate::Fault;
use crate::limits::{FILES, LISTING_BYTES, MIB};

pub(super) type Archive = ZipArchive<BufReader<File>>;

/// Enough for the closing records, and for the longest comment after them.
const TAIL: u64 = 66 * 1024;

pub(super) fn open(mut file: File) -> Result<Archive, Fault> {
    if part(&mut file, 0, 2)? != b"PK" {
        return Err(Fault::NotZip);
    }
    let start = file.metadata()?.len().saturating_sub(TAIL);
    // The zip crate has no limit of its own, and sets memory aside for every file at once.
    let (files, bytes) = size_of_listing(&part(&mut file, start, TAIL)?).unwrap_or_default();
    if files > FILES {
        return Err(Fault::TooManyFiles);
    }
    if bytes > LISTING_BYTES {
        return Err(Fault::TooLarge { mebibytes: LISTING_BYTES / MIB, of: "file names" });
    }
    ZipArchive::new(BufReader::new(file)).map_err(|error| Fault::Damaged(error.to_string()))
}

fn part(file: &mut File, start: u64, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// How many files the central directory lists, and in how many bytes.
fn size_of_listing(tail: &[u8]) -> Option<(u64, u64)> {
    const LOCATOR_BYTES: usize = 20;
    let last = |signature: &[u8]| tail.windows(4).rposition(|bytes| bytes == signature);
    let number = |at: usize, bytes: usize| {
        Some(tail.get(at..at + bytes)?.iter().rfold(0, |sum, &byte| sum << 8 | u64::from(byte)))
    };
    let end = last(b"PK\x05\x06")?;
    if tail[end.saturating_sub(LOCATOR_BYTES)..].starts_with(b"PK\x06\x07") {
        let zip64_end = last(b"PK\x06\x06")?;
        number(zip64_end + 32, 8).zip(number(zip64_end + 40, 8))
    } else {
        number(end + 10, 2).zip(number(end + 12, 4))
    }
}
