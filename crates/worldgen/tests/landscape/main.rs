//! What a player would notice about generated worlds, checked through the public API.

mod determinism;
mod land;
mod living_off;
mod spawn;
mod surface;
mod underground;
