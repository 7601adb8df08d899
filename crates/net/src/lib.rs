//! Internal to Scree: carries commands and events over QUIC.
//!
//! A server opens a [`Listener`] and has a [`Line`] to each player. A client dials a [`Link`].
//! Threads of their own do the sending and receiving, so the game needs no `async` and never waits
//! for a peer. `docs/network.md` describes the streams and states the limits.

mod address;
pub mod frames;
mod identity;
mod joining;
mod known_servers;
pub mod relay;
mod serving;
mod tls;
pub mod transport;
mod worker;

pub use address::{Address, AddressError, DEFAULT_PORT, lan_addresses};
pub use identity::{Fingerprint, Identity, IdentityError};
pub use joining::{Dial, Fleet, JoinError, Link, TooLarge};
pub use known_servers::{KnownServer, KnownServers, KnownServersError};
pub use serving::{Caller, Door, Knock, Line, Listener, Source};
pub use transport::Traffic;
