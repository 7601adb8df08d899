//! The world as the player sees it.

use scree_art::Theme;
use scree_physics::RayHit;
use scree_render::{Camera, Figure, Hand, Scene};
use scree_settings::Settings;
use scree_world::{BlockPos, ColumnPos};

use super::Game;
use super::drafting::Aim;
use crate::interface::Target;
use crate::signs;
use crate::window::figure::{NEAREST_VIEW_OF_SELF, Perspective, over_bed};
use crate::window::{companions, scene};

impl Game {
    pub(in crate::window) fn draw(&mut self, target: &Target<'_>, settings: &Settings) {
        let scene = self.scene(settings);
        self.stats =
            self.renderer.draw(target.view, target.size, &self.session.client.world, &scene);
    }

    pub(in crate::window) fn set_theme(&mut self, theme: &Theme) {
        self.renderer.set_theme(theme);
        self.screens.set_theme(theme);
    }

    /// Yaw and pitch.
    pub(super) fn look(&self) -> [f32; 2] {
        [self.controls.yaw, self.controls.pitch]
    }

    /// The block under the crosshair.
    pub(super) fn target(&self) -> Option<RayHit> {
        let eye = self.session.client.viewpoint(self.session.progress()).eye;
        scene::target(&self.session.client, eye, self.controls.yaw, self.controls.pitch)
    }

    pub(super) fn aim(&self) -> Aim {
        let client = &self.session.client;
        Aim::new(&client.world, client.viewpoint(self.session.progress()).eye, self.look())
    }

    /// How far the columns next to the player are from being drawn. Arriving is half of the way.
    pub(super) fn readiness(&self) -> f32 {
        let client = &self.session.client;
        let here = ColumnPos::containing(client.walker().position);
        let steps = here.square(1).flat_map(|at| {
            [client.world.column(at).is_some(), self.renderer.is_drawn(at)]
                .map(|is_done| is_done || !at.is_in_world())
        });
        steps.filter(|&is_done| is_done).count() as f32 / 18.0
    }

    /// Where the world is seen from.
    pub(super) fn camera(&self, settings: &Settings) -> Camera {
        let (client, perspective) = (&self.session.client, self.screens.switches.perspective);
        let (eye, terrain) = (self.eye(settings), client.world.terrain());
        match client.player.vitals.sleep {
            Some(sleep) if perspective == Perspective::FirstPerson => {
                scene::in_bed(eye, sleep, self.session.server_progress())
            }
            Some(sleep) => over_bed(eye, sleep.bed, &terrain),
            None => {
                let camera = perspective.place(eye, &terrain);
                let tilt = self.screens.hud.tilt() * f32::from(settings.view_bobbing);
                Camera { roll: camera.roll + tilt, ..camera }
            }
        }
    }

    fn eye(&self, settings: &Settings) -> Camera {
        let view = self.session.client.viewpoint(self.session.progress());
        let bobs =
            settings.view_bobbing && self.screens.switches.perspective == Perspective::FirstPerson;
        scene::camera(&view, self.look(), settings.field_of_view as f32, bobs)
    }

    /// The land and what lies on it, from the player's eye.
    pub(super) fn landscape(&self, settings: &Settings) -> Scene {
        let client = &self.session.client;
        let (view, progress) =
            (client.viewpoint(self.session.progress()), self.session.server_progress());
        Scene {
            camera: self.eye(settings),
            view_distance: f32::from(self.session.view_distance()) * 16.0,
            brightness: settings.brightness as f32 / 100.0,
            seconds: self.played.as_secs_f64(),
            day_time: self
                .practice
                .fixed_time()
                .map_or(client.time as f64 + progress, |it| it as f64),
            moving_drops: scene::moving_drops(client, &view, progress),
            bodies: client.bodies.moving(progress).map(scene::body).collect(),
            puffs: client.bodies.smoke(progress).map(scene::puff).collect(),
            inscriptions: signs::near(view.eye, &client.world),
            ..Scene::default()
        }
    }

    /// The landscape with the players in it, and the marks that the interface puts on it.
    fn scene(&self, settings: &Settings) -> Scene {
        let (client, switches) = (&self.session.client, &self.screens.switches);
        let (view, progress) =
            (client.viewpoint(self.session.progress()), self.session.server_progress());
        let mining = client.mining().filter(|mining| mining.progress > 0.0);
        let mut scene = Scene { camera: self.camera(settings), ..self.landscape(settings) };
        companions::add_to(&mut scene, client, progress);

        let sway = view.bob.as_vec2() * f32::from(settings.view_bobbing);
        let hand = Hand { shirt: companions::own_shirt(client), ..self.hand.pose(sway) };
        let figure = Figure {
            eating: self.hand.lifted(),
            hurt: self.screens.hud.flinch(),
            ..self.torso.figure(client.walker().pose(), &view, self.look(), hand)
        };
        let is_first_person = switches.perspective == Perspective::FirstPerson;
        if let Some(sleep) = client.player.vitals.sleep {
            let sleeper = companions::in_bed(figure, sleep.bed, &client.world);
            scene.figures.extend((!is_first_person).then_some(sleeper));
            return scene;
        }
        let can_act = switches.hud && client.player.vitals.death.is_none();
        let is_marked = can_act && !self.drafter.is_holding() && !self.practice.is_on_course();
        scene.outline = self.target().filter(|_| is_marked).map(|hit| BlockPos(hit.cell));
        scene.cracks.extend(mining.map(|mining| (mining.at, mining.progress)));

        if is_first_person {
            scene.hand = can_act.then_some(hand);
        } else if scene.camera.eye.distance(view.eye) > NEAREST_VIEW_OF_SELF {
            scene.figures.push(figure);
        }
        if switches.debug_panel {
            (scene.markers, scene.lines) = scene::escapes(client, progress).unzip();
        }
        if switches.hud {
            self.drafter.draw(&mut scene, || self.aim());
            self.mark_practice(&mut scene);
        }
        if switches.collision_boxes {
            scene.lines.extend(scene::collision_boxes(client, &view, progress));
        }
        scene
    }
}
