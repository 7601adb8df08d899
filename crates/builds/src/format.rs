//! The kinds of file that we read, and the fewer that we write.

use std::fmt;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Holds the version.
    Sponge(i32),
    /// Holds the version.
    Litematic(i32),
    Structure,
    /// MCEdit's `.schematic`, from before 1.13.
    Legacy,
    Anvil,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    Schem,
    Litematic,
    Structure,
}

impl Output {
    pub const ALL: [Self; 3] = [Self::Schem, Self::Litematic, Self::Structure];

    /// The format that a file's extension asks for, in any letter case.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|output| extension.eq_ignore_ascii_case(output.extension()))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Schem => "schem",
            Self::Litematic => "litematic",
            Self::Structure => "nbt",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sponge(version) => write!(out, "Sponge schematic, version {version}"),
            Self::Litematic(version) => write!(out, "Litematica schematic, version {version}"),
            Self::Structure => out.write_str("structure"),
            Self::Legacy => out.write_str("MCEdit schematic"),
            Self::Anvil => out.write_str("Java Edition world"),
        }
    }
}
