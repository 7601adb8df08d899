//! Saved worlds: what goes in comes out, whatever befalls the disk.

mod bad_records;
mod bit_flips;
mod disk;
mod failed_writes;
mod fixtures;
mod library;
mod names;
mod raw;
mod refusals;
mod round_trip;
mod sample;
