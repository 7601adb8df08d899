//! Internal to Scree: owns a sim, keeps terrain loaded around players, saves, and tells clients.

mod disk;
mod guest;
mod loader;
mod local;
mod newcomer;
mod orders;
mod saver;
mod server;
mod view;

pub use disk::Disk;
pub use local::{Hosting, LocalServer, Observer, ServerFault};
