//! A client, beside a real sim or fed events by hand.

mod building;
mod clicks;
mod frames;
mod hostility;
mod sights;
mod table;
mod walking;
