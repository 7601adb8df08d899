//! The rules of every block family, against how Java Edition behaves.

mod catalogue;
mod joining;
mod loot;
mod names;
mod opening;
mod placing;
mod plants;
mod pointing;
mod site;
mod stand_ins;
mod support;
mod tooling;
mod variants;
