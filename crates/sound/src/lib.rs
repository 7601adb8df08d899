//! Internal to Scree: sound.
