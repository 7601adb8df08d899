//! The blocks of the world: meshed on worker threads, kept on the GPU, culled and drawn.

mod arena;
mod cone;
mod corners;
mod draw_list;
mod glazing;
mod jobs;
mod outlook;
mod pass;
mod schedule;
mod store;
mod tint;
mod visibility;

use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::DVec3;
use scree_blocks::Registry;
use scree_mesh::Models;
use scree_world::{BlockPos, ColumnPos, MAX_Y, MIN_Y, Region, SectionPos, World};

use self::draw_list::{DrawList, Stage};
use self::jobs::{Meshed, Workers};
use self::outlook::Outlook;
use self::pass::Pass;
use self::schedule::Schedule;
use self::store::Store;
use crate::pipeline::Workshop;
use crate::textures::Textures;
use crate::view::View;
use crate::{FrameStats, Gpu};

const LEVELS: usize = (MAX_Y + 1 - MIN_Y) as usize / 16;

/// About how many edited sections a frame meshes by itself. A torch lights at most 27.
const EDITS_PER_FRAME: usize = 27;

/// How long a frame goes on uploading meshes and starting jobs: a twelfth of the time since the
/// last, within these bounds. The rest wait for the next.
const STREAMING_TIME: [Duration; 2] = [Duration::from_micros(1500), Duration::from_millis(10)];

/// How many columns may be out with the workers.
const MAX_JOBS: usize = 48;

pub(crate) struct Terrain {
    models: Arc<Models>,
    schedule: Schedule,
    workers: Workers,
    store: Store,
    pass: Pass,
    /// What the draws in `pass` are good for. `None` once they may point to faces that are gone.
    outlook: Option<Outlook>,
    last_update: Instant,
}

impl Terrain {
    pub(crate) fn new(
        gpu: &Gpu,
        workshop: Workshop<'_>,
        registry: &Registry,
        textures: &Textures,
    ) -> Self {
        let models = Arc::new(Models::bake(registry, |name| textures.layer(name)));
        Self {
            schedule: Schedule::default(),
            workers: Workers::spawn(&models),
            store: Store::default(),
            pass: Pass::new(gpu, workshop, models.quads()),
            outlook: None,
            last_update: Instant::now(),
            models,
        }
    }

    pub(crate) fn column_loaded(&mut self, at: ColumnPos) {
        self.schedule.load(at);
    }

    pub(crate) fn column_unloaded(&mut self, at: ColumnPos) {
        self.schedule.unload(at);
        self.store.remove_column(at);
        self.outlook.take_if(|outlook| outlook.may_list(at));
    }

    pub(crate) fn blocks_changed(&mut self, region: Region) {
        // A block hides and shades the faces of those around it.
        self.schedule.edit(region.grown(1));
    }

    pub(crate) fn light_changed(&mut self, region: Region) {
        // A cell lights the faces of those around it.
        self.schedule.edit(region.grown(1));
    }

    pub(crate) fn is_drawn(&self, at: ColumnPos) -> bool {
        self.schedule.is_drawn(at)
    }

    pub(crate) fn update(&mut self, gpu: &Gpu, world: &World, eye: DVec3) {
        let centre = ColumnPos::containing(eye);
        let since_last = std::mem::replace(&mut self.last_update, Instant::now()).elapsed();
        for job in self.schedule.take_edits(world, centre, EDITS_PER_FRAME) {
            self.accept(gpu, job.run(&self.models));
        }
        // A far view's list is the dearest part of a frame, so streaming gives way to it.
        if self.outlook.take_if(|outlook| outlook.is_due_for_renewal(eye)).is_some() {
            return;
        }
        let [least, most] = STREAMING_TIME;
        let deadline = Instant::now() + (since_last / 12).clamp(least, most);
        while Instant::now() < deadline
            && let Some(meshed) = self.workers.poll()
        {
            self.accept(gpu, meshed);
        }
        // One is started however late it is, so that there is work under way while any is left.
        let room = MAX_JOBS - self.workers.pending();
        for job in self.schedule.take_nearest(world, centre, room) {
            self.workers.start(job);
            if Instant::now() >= deadline {
                break;
            }
        }
    }

    pub(crate) fn finish(&mut self, gpu: &Gpu, world: &World, eye: DVec3) {
        self.outlook = None;
        self.update(gpu, world, eye);
        while self.workers.pending() > 0 {
            while let Some(meshed) = self.workers.help(&self.models) {
                self.accept(gpu, meshed);
            }
            // Uploads hold on to their staging memory until they are submitted.
            gpu.queue.submit([]);
            self.update(gpu, world, eye);
        }
    }

    fn accept(&mut self, gpu: &Gpu, meshed: Meshed) {
        // A column's first meshes can wait for the next list, but later ones replace listed faces.
        if meshed.sections.first().is_some_and(|(at, _)| self.store.column(at.column()).is_some()) {
            self.outlook = None;
        }
        for (at, mesh) in meshed.sections {
            if self.schedule.accept(at, meshed.ticket) {
                self.store.set(gpu, at, meshed.tint, mesh);
            }
        }
    }

    /// Decides what to draw, out to a fog distance of `reach`.
    pub(crate) fn prepare(&mut self, gpu: &Gpu, view: &View, reach: f32) -> FrameStats {
        self.store.sort_around(gpu, BlockPos::containing(view.eye));
        if !self.outlook.as_mut().is_some_and(|outlook| outlook.serve(view, reach)) {
            let outlook = self.outlook.insert(Outlook::around(view, reach));
            let list = DrawList::new(&visibility::front_to_back(&self.store, outlook), view);
            self.pass.prepare(gpu, list, &self.store.arena);
        }
        self.pass.stats
    }

    pub(crate) fn draw_solid(&self, pass: &mut wgpu::RenderPass<'_>) {
        for stage in [Stage::Opaque, Stage::Molten, Stage::Foliage, Stage::Cutout] {
            self.pass.draw(pass, stage);
        }
    }

    pub(crate) fn draw_translucent(&self, pass: &mut wgpu::RenderPass<'_>) {
        self.pass.draw(pass, Stage::Translucent);
    }
}

/// A section's place among its column's [`LEVELS`]. It is out of range outside the world.
#[inline]
fn slot(at: SectionPos) -> usize {
    (at.0.y - SectionPos::LEVELS.start()) as usize
}
