//! Messages survive the trip, and nothing else does.

mod arrivals;
mod format;
mod fuzz;
mod maker;
mod refusals;
mod round_trip;
