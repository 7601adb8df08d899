//! A drop is never stuck, never lost and never doubled: checked with the real blocks and world.

mod containers;
mod pickup;
mod pitfalls;
mod random_play;
mod saving;
mod scene;
