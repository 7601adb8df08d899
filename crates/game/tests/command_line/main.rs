//! The `scree` program, run as a user runs it.

mod convert;
mod endurance;
mod help;
mod inspect;
mod machine;
mod packs;
mod pregen;
mod program;
mod render;
mod saved;
mod serve;
mod sim;
