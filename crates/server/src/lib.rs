//! Internal to Scree: owns a sim, keeps terrain loaded around players, saves, and tells clients.

mod guest;
mod history;
mod loader;
mod local;
mod newcomer;
mod orders;
mod ration;
mod saved_world;
mod saver;
mod server;
mod view;

pub use local::{Hosting, LocalServer, Observer, ServerFault};
pub use saved_world::SavedWorld;
