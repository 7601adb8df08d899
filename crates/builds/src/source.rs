//! From a path to the build or the world that is there.

use std::path::Path;

use crate::compression::Compression;
use crate::limits::FILE_BYTES;
use crate::sniff::{self, Kind};
use crate::{Build, BuildError, Fault, JavaWorld, anvil, reading};

/// Hears, now and then, what share of the work is done, from 0 to 1.
pub type Progress<'a> = &'a mut dyn FnMut(f32);

pub enum Source {
    Build(Build),
    World(JavaWorld),
}

const EXTENSIONS: [&str; 9] =
    ["schem", "schematic", "litematic", "nbt", "mca", "mcr", "dat", "mcstructure", "mcworld"];

/// Whether `path` is one for [`open`], if only to say what is wrong with it. JSON, such as a
/// scenario, is not, and nor is a Scree world. This reads 8 KiB at most.
pub fn is_build(path: &Path) -> bool {
    let is_named_so = path.extension().is_some_and(|extension| {
        EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
    });
    match sniff::kind_of(path) {
        Ok(Kind::Folder) => anvil::is_world(path),
        Ok(Kind::Nbt | Kind::Region | Kind::Other(Fault::Bedrock(_) | Fault::Archive)) => true,
        Ok(Kind::Json) => false,
        Ok(Kind::Other(_)) | Err(_) => is_named_so,
    }
}

/// Whether `path` begins as JSON does, and so may be a scenario.
pub fn is_json(path: &Path) -> bool {
    matches!(sniff::kind_of(path), Ok(Kind::Json))
}

/// Reads a schematic whole, or finds the regions of a world. Nothing is ever written to `path`.
pub fn open(path: &Path, progress: Progress<'_>) -> Result<Source, BuildError> {
    progress(0.0);
    let source = sniff::kind_of(path).and_then(|kind| match kind {
        Kind::Folder => JavaWorld::in_folder(path).map(Source::World),
        Kind::Region => JavaWorld::of_region(path).map(Source::World),
        Kind::Nbt => open_nbt(path, progress),
        Kind::Json => Err(Fault::NotABuild("JSON, such as a scenario")),
        Kind::Other(fault) => Err(fault),
    });
    source.map_err(|fault| fault.at(path))
}

fn open_nbt(path: &Path, progress: Progress<'_>) -> Result<Source, Fault> {
    let mut bytes = sniff::read_file(path, FILE_BYTES)?;
    // Some web servers compress a download a second time.
    for _ in 0..2 {
        if let compression @ (Compression::Gzip | Compression::Zlib) = Compression::of(&bytes) {
            bytes = compression.unpack(&bytes, FILE_BYTES)?.into_owned();
        }
    }
    sniff::check_nbt(&bytes)?;
    crate::nbt::mend_strings(&mut bytes);
    progress(0.3);
    match reading::read(&bytes, &mut |share| progress(0.3 + 0.7 * share))? {
        Some(build) => Ok(Source::Build(build)),
        None => {
            let folder = std::path::absolute(path)?.with_file_name("");
            JavaWorld::in_folder(&folder).map(Source::World)
        }
    }
}
