//! Real connections on loopback, between a listener and links that the tests set up.

mod bad_clients;
mod bad_servers;
mod carrying;
mod files;
mod harness;
mod joining;
