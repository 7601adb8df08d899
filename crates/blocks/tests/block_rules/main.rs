//! The rules of every block family, against how Java Edition behaves.

mod catalogue;
mod circuits;
mod joining;
mod loot;
mod names;
mod opening;
mod ornaments;
mod placing;
mod plants;
mod pointing;
mod rails;
mod site;
mod stand_ins;
mod support;
mod tooling;
mod variants;
