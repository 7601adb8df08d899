//! What the renderer draws, checked in pictures made with no window.

mod art;
mod looks;
mod props;
mod scene;
mod sky;
mod stage;
mod targets;
mod terrain;
mod themes;
