//! Files of our own making, read and written.

mod bad_files;
mod files;
mod fuzz;
mod legacy;
mod regions;
mod schematics;
mod signs;
mod worlds;
mod writing;
