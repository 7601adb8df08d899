//! Several clients and one server, over real connections on loopback.

mod hall;
mod keeping_order;
mod sharing;
