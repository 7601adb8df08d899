//! A playback, as the renderer is told of it.

use scree_art::Theme;
use scree_client::{TICK, Viewpoint};
use scree_render::{Hand, Line, Scene};
use scree_settings::Settings;
use scree_sim::Player;

use super::Theatre;
use crate::interface::Target;
use crate::session::drawn;
use crate::window::figure::NEAREST_VIEW_OF_SELF;
use crate::window::{marks, scene};

impl Theatre {
    pub(in crate::window) fn set_theme(&mut self, theme: &Theme) {
        self.renderer.set_theme(theme);
    }

    pub(in crate::window) fn draw(&mut self, target: &Target<'_>, settings: &Settings) {
        let scene = self.scene(settings);
        self.renderer.draw(target.view, target.size, self.playback.world(), &scene);
    }

    fn scene(&self, settings: &Settings) -> Scene {
        let (reel, progress) = (self.playback.reel(), self.playback.progress());
        let mut scene = Scene {
            camera: self.cameras.camera(&self.playback),
            view_distance: self.outlook.map_or(0.0, |(_, distance)| f32::from(distance) * 16.0),
            brightness: settings.brightness as f32 / 100.0,
            seconds: (reel.tick() as f64 + progress) * TICK.as_secs_f64(),
            day_time: reel.sim().time() as f64 + progress,
            moving_drops: reel.drops(progress).map(drawn).collect(),
            bodies: reel.bodies(progress).map(scene::body).collect(),
            puffs: reel.smoke(progress).map(scene::puff).collect(),
            ..Scene::default()
        };
        scene.camera.fov = settings.field_of_view as f32;
        if let Some((player, view)) = reel.player().zip(reel.viewpoint(progress)) {
            self.add_player(&mut scene, player, &view);
        }
        scene
    }

    fn add_player(&self, scene: &mut Scene, player: &Player, view: &Viewpoint) {
        let (reel, walker) = (self.playback.reel(), &player.walker);
        let (tuning, hand) =
            (&reel.sim().rules().tuning, Hand { item: player.inventory.held(), ..Hand::default() });
        if self.cameras.is_first_person() {
            scene.camera.fov *= view.zoom as f32;
        } else if scene.camera.eye.distance(view.eye) > NEAREST_VIEW_OF_SELF {
            let look = reel.look(self.playback.progress());
            scene.figures.push(self.torso.figure(walker.pose(), view, look, hand));
        }
        if !self.switches.hud {
            return;
        }
        scene.lines.extend(marks::path(self.playback.path(), reel.tick() as usize));
        if let Some(jump) = reel.meter.jump().filter(|_| self.switches.readout) {
            scene.lines.extend(marks::jump(&jump, tuning));
        }
        if self.switches.collision_boxes {
            let body = walker.bounds(tuning).shifted(view.feet - walker.position);
            scene.lines.extend(Line::edges(body, scene::BODY_COLOUR));
            scene.lines.extend(scene::block_boxes(self.playback.world(), view.feet));
        }
    }
}
