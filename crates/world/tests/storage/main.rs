//! Block storage, against plain arrays and maps.

mod cursor;
mod fills;
mod patches;
mod positions;
mod sections;
