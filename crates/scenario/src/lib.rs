//! Internal to Scree: reads and writes scenarios, runs them and writes their traces.
//!
//! The two formats are public, and `docs/scenarios.md` defines them.

mod action;
mod document;
mod draft;
mod error;
mod limits;
mod locate;
mod object;
mod player;
mod run;
mod scenario;
mod trace;
mod values;
mod walker;
mod wording;

pub use draft::{Draft, Fills, Outset};
pub use error::ScenarioError;
pub use run::Run;
pub use scenario::Scenario;
pub use trace::write_trace_line;
