//! Internal to Scree: reads scenarios, runs them and writes their traces.
//!
//! The two formats are public, and `docs/scenarios.md` defines them.

mod action;
mod document;
mod encoding;
mod error;
mod limits;
mod locate;
mod object;
mod run;
mod scenario;
mod trace;
mod values;
mod wording;

pub use error::ScenarioError;
pub use run::Run;
pub use scenario::Scenario;
pub use trace::write_trace_line;
