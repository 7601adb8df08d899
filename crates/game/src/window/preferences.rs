//! The player's settings, and what the command line says over them.

use std::time::Instant;

use scree_render::Gpu;
use scree_settings::SettingsFile;

use crate::failure::tell;
use crate::interface::Notices;

pub(super) struct Preferences {
    pub file: SettingsFile,
    /// From `--distance`. It is never written down, and lasts until the player changes the setting.
    given_distance: Option<u8>,
    distance_at_start: Option<u8>,
    is_software: bool,
}

impl Preferences {
    pub(super) fn new(file: SettingsFile, given_distance: Option<u8>, gpu: &Gpu) -> Self {
        let distance_at_start = file.current.view_distance;
        Self { file, given_distance, distance_at_start, is_software: gpu.is_software() }
    }

    pub(super) fn view_distance(&self) -> u8 {
        self.given_distance.unwrap_or(self.file.current.view_distance_on(self.is_software))
    }

    /// Call once a frame.
    pub(super) fn update(&mut self, notices: &mut Notices) {
        self.given_distance.take_if(|_| self.file.current.view_distance != self.distance_at_start);
        self.file.save_when_still(Instant::now());
        for fault in self.file.take_notices() {
            tell(&fault);
            notices.warn(fault);
        }
    }
}
