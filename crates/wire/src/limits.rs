//! The most that one peer can make the other read or hold. Sizes are in bytes.

/// No version may ever send a longer one, so that any version can read its head.
pub const LONGEST_HELLO: usize = 4 << 10;
/// Of any but a paste.
pub const LONGEST_COMMAND: usize = 2 << 10;
/// Of any but a column.
pub const LONGEST_EVENT: usize = 256 << 10;
/// Of a message or a goodbye. A longer one is cut short as it is sent.
pub const LONGEST_TEXT: usize = 4 << 10;

pub const LONGEST_PASTE: usize = 4 << 20;
pub const LONGEST_UNPACKED_PASTE: usize = 32 << 20;
pub const MOST_PASTED_SECTIONS: usize = 2048;
/// Distinct within each section.
pub const MOST_PASTED_ORIGINALS: usize = 1 << 16;

/// Packed or unpacked.
pub const LONGEST_COLUMN: usize = 1 << 20;
/// Distinct within each section. Any more are left out.
pub const MOST_COLUMN_ORIGINALS: usize = 4096;
/// Of all the originals of a column. Any more are left out.
pub const LONGEST_COLUMN_ORIGINALS: usize = 256 << 10;
/// Of a sign's block entity. A longer one is left out.
pub const LONGEST_SIGN: usize = 4 << 10;
/// Of the state that a file gave a cell.
pub const LONGEST_ORIGINAL_STATE: usize = 1 << 10;

/// In one tick, of each of the resting, the moving and the collected.
pub const MOST_DROPS: usize = 2048;
/// In one tick, of each of the drops that are gone and the columns that are cleared.
pub const MOST_FORGOTTEN: usize = 8192;
/// In one tick. Any more are left out.
pub const MOST_BODIES: usize = 2048;
/// In one tick. Any more are left out.
pub const MOST_FIGURES: usize = 256;
pub const MOST_STRIDES: usize = 64;

/// That a client has or awaits.
pub const MOST_COLUMNS: usize = 8192;
/// That a client keeps for the columns that it awaits.
pub const MOST_KEPT_EDITS: usize = 1 << 18;
