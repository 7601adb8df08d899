//! Scenarios from text to trace: how they are read, and the rules that they play by.

mod building;
mod changes;
mod clicks;
mod containers;
mod errors;
mod explosions;
mod falling;
mod fluids;
mod growth;
mod health;
mod live;
mod meadow;
mod mining;
mod movement;
mod released;
mod spelling;
mod stage;
mod tools;
