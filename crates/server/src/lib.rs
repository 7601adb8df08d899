//! Internal to Scree: owns a sim, keeps terrain loaded around players, saves, and tells clients.

mod bucket;
mod bulletin;
mod dedicated;
mod guest;
mod loader;
mod local;
mod newcomer;
mod orders;
mod running;
mod saved_world;
mod saver;
mod server;

pub use dedicated::{Beat, DedicatedServer, Instruction, Log, Serving, Watcher};
pub use local::{Hosting, LocalServer, Observer};
pub use running::ServerFault;
pub use saved_world::SavedWorld;
