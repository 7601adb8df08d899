//! Scenarios from text to trace: how they are read, and the rules that they play by.

mod building;
mod clicks;
mod containers;
mod errors;
mod health;
mod live;
mod mining;
mod movement;
mod spelling;
mod stage;
mod tools;
