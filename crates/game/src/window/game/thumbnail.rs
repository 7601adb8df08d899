//! The picture that stands for a world in the list.

use std::time::Duration;

use scree_settings::Settings;
use scree_storage::save_thumbnail;

use super::Game;
use crate::session::Home;
use crate::window::FIELD_OF_VIEW;
use crate::window::job::Job;

const SIZE: [u32; 2] = [432, 243];
/// Long enough for the distance to be drawn, and soon enough for a world that ends in a crash.
const FIRST_AFTER: Duration = Duration::from_secs(4);
/// A player who left looking at their feet would not know the world by them. In degrees.
const STEEPEST_PITCH: f32 = 25.0;

#[derive(Default)]
pub(super) struct Thumbnail {
    is_taken: bool,
    writing: Option<Job<()>>,
}

impl Thumbnail {
    pub(super) fn is_due(&self, played: Duration) -> bool {
        !self.is_taken && played >= FIRST_AFTER
    }
}

impl Game {
    /// If it fails, the old picture stays.
    pub(in crate::window) fn take_thumbnail(&mut self, settings: &Settings) {
        if !self.is_loaded() {
            return;
        }
        // Waits for the last one, which would write to the same file.
        self.thumbnail = Thumbnail { is_taken: true, writing: None };
        let Home::Folder(folder) = &self.session.home else { return };
        let folder = folder.clone();
        let mut scene = self.landscape(settings);
        scene.camera.pitch = scene.camera.pitch.clamp(-STEEPEST_PITCH, STEEPEST_PITCH);
        (scene.camera.roll, scene.camera.fov) = (0.0, FIELD_OF_VIEW);
        let Ok(picture) = self.renderer.picture(SIZE, &self.session.client.world, &scene) else {
            return;
        };
        self.thumbnail.writing = Some(Job::start(move || {
            let mut png = Vec::new();
            if picture.write_png(&mut png).is_ok() {
                save_thumbnail(&folder, &png);
            }
        }));
    }
}
