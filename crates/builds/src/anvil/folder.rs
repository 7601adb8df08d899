//! Where a world keeps its regions, and what its `level.dat` says.

use std::fs;
use std::path::{Path, PathBuf};

use glam::IVec3;

use crate::compression::Compression;
use crate::limits::CHUNK_BYTES;
use crate::nbt::{self, Compound};
use crate::reading::axes;
use crate::{BuildError, Fault, sign, sniff};

/// Where the overworld's regions are within a world's folder: from 26.1, and before.
const OVERWORLD: [&str; 2] = ["dimensions/minecraft/overworld/region", "region"];
/// In regions, a little beyond the world's border.
pub(super) const FARTHEST: i32 = 1 << 16;

/// Whether the folder is some edition's world, or holds regions or worlds.
pub(crate) fn is_world(path: &Path) -> bool {
    !matches!(regions_folder(path), Err(Fault::NotABuild(_)))
        || path.join("level.dat").exists()
        || holds_worlds(path)
}

/// The folder that holds the `.mca` files of the world at `path`.
pub(super) fn regions_folder(path: &Path) -> Result<PathBuf, Fault> {
    let folders = || OVERWORLD.iter().map(|within| path.join(within)).chain([path.to_owned()]);
    let holds = |folder: &Path, extension: &str| {
        let mut files = fs::read_dir(folder).into_iter().flatten().flatten();
        files.any(|file| numbers_in(&file.path(), extension).is_some())
    };
    fs::read_dir(path)?;
    folders().find(|folder| holds(folder, "mca")).ok_or_else(|| match () {
        () if path.join("db").is_dir() && path.join("level.dat").exists() => {
            Fault::Bedrock("world")
        }
        () if folders().any(|folder| holds(&folder, "mcr")) => Fault::TooOld,
        () if path.join("level.dat").exists() => Fault::NotABuild("a world with no region files"),
        () if holds_worlds(path) => Fault::NotABuild("a folder of worlds, and not one of them"),
        () => Fault::NotABuild("a folder with no Java Edition world in it"),
    })
}

fn holds_worlds(path: &Path) -> bool {
    let mut entries = fs::read_dir(path).into_iter().flatten().flatten();
    entries.any(|entry| entry.path().join("level.dat").exists())
}

pub(super) fn region_files(folder: &Path) -> Result<Vec<([i32; 2], PathBuf)>, Fault> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let file = entry?.path();
        files.extend(region_named(&file).filter(|_| file.is_file()).map(|at| (at, file)));
    }
    files.sort();
    Ok(files)
}

/// The x and z of `r.X.Z.mca`.
pub(super) fn region_named(file: &Path) -> Option<[i32; 2]> {
    numbers_in(file, "mca")
}

fn numbers_in(file: &Path, extension: &str) -> Option<[i32; 2]> {
    let name = file.file_name()?.to_str()?.to_ascii_lowercase();
    let numbers = name.strip_prefix("r.")?.strip_suffix(extension)?.strip_suffix('.')?;
    let number = |text: &str| text.parse().ok().filter(|at| (-FARTHEST..FARTHEST).contains(at));
    let (x, z) = numbers.split_once('.')?;
    Some([number(x)?, number(z)?])
}

#[derive(Default)]
pub(super) struct Level {
    pub name: Option<String>,
    pub spawn: Option<IVec3>,
}

impl Level {
    /// Of the world whose overworld is in `regions`. Other dimensions have none.
    pub(super) fn of(regions: &Path) -> Result<Self, BuildError> {
        let regions = fs::canonicalize(regions).unwrap_or_else(|_| regions.to_owned());
        let within = OVERWORLD.iter().find(|within| regions.ends_with(within));
        let world = within.and_then(|within| regions.ancestors().nth(within.split('/').count()));
        let Some(file) = world.map(|world| world.join("level.dat")).filter(|file| file.exists())
        else {
            return Ok(Self::default());
        };
        // The game keeps the one before as a spare.
        Self::read(&file).or_else(|fault| {
            Self::read(&file.with_extension("dat_old")).map_err(|_| fault.at(&file))
        })
    }

    fn read(file: &Path) -> Result<Self, Fault> {
        let packed = sniff::read_file(file, CHUNK_BYTES)?;
        let mut bytes = Compression::of(&packed).unpack(&packed, CHUNK_BYTES)?.into_owned();
        nbt::mend_strings(&mut bytes);
        let root = nbt::parse(&bytes)?;
        let data: &Compound = root.need("Data")?;
        // From 1.21.9 the spawn is a compound, and may be in another dimension.
        let spawn = data.get::<&Compound>("spawn").filter(|spawn| {
            spawn.get::<&str>("dimension").is_none_or(|dimension| dimension.ends_with("overworld"))
        });
        let spawn = spawn.and_then(|spawn| spawn.get("pos")).or_else(|| axes(data, "Spawn"));
        Ok(Self { name: data.get("LevelName").map(sign::plain), spawn })
    }
}
