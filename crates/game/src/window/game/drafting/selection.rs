//! A box that the player marks out by two corners.

use anyhow::{Result, bail, ensure};
use glam::DVec3;
use scree_render::{Line, Marker, Scene};
use scree_world::{BlockPos, MAX_Y, MIN_Y, Region, World};

use crate::interface::Draft;

const EDGES: [u8; 4] = [255, 214, 64, 255];
const CORNERS: [[u8; 4]; 2] = [[255, 96, 64, 110], [64, 160, 255, 110]];

#[derive(Default)]
pub(super) struct Selection([Option<BlockPos>; 2]);

impl Selection {
    pub(super) fn set(&mut self, which: usize, at: BlockPos) {
        self.0[which] = Some(BlockPos(at.0.with_y(at.0.y.clamp(MIN_Y, MAX_Y))));
    }

    /// The box, if all of it can be read from `world`.
    pub(super) fn region_in(&self, world: &World) -> Result<Region> {
        let Some(region) = self.region() else {
            bail!("select two corners first, with their keys or with /pos1 and /pos2");
        };
        super::check_volume(region.volume())?;
        check_in_world(region)?;
        ensure!(
            region.columns().all(|at| world.column(at).is_some()),
            "some of that land is not loaded; go to its middle, or see further in the settings"
        );
        Ok(region)
    }

    pub(super) fn status(&self) -> Option<Draft> {
        match self.0 {
            [None, None] => None,
            [Some(a), Some(b)] => Some(Draft::Selected { size: (a.0 - b.0).abs() + 1 }),
            [first, _] => Some(Draft::HalfSelected { lacks_first: first.is_none() }),
        }
    }

    pub(super) fn draw(&self, scene: &mut Scene) {
        for (at, colour) in self.0.into_iter().zip(CORNERS) {
            let bounds = at.map(|at| Region::of_cell(at).bounds());
            scene.markers.extend(bounds.map(|bounds| Marker { bounds, colour }));
        }
        scene.lines.extend(self.region().into_iter().flat_map(|region| outline(region, EDGES)));
    }

    fn region(&self) -> Option<Region> {
        Some(Region::between(self.0[0]?, self.0[1]?))
    }
}

/// Bold where it is seen, and faint where it is behind something.
pub(super) fn outline(region: Region, colour: [u8; 4]) -> impl Iterator<Item = Line> {
    let [red, green, blue, _] = colour;
    Line::edges(region.bounds().grown(DVec3::splat(0.01)), colour).flat_map(move |seen| {
        [seen, Line { colour: [red, green, blue, 90], through_walls: true, ..seen }]
    })
}

pub(super) fn check_in_world(region: Region) -> Result<()> {
    ensure!(
        region.min.is_in_world() && region.max.is_in_world(),
        "it does not fit: blocks stand only from y = {MIN_Y} to {MAX_Y}, inside the border"
    );
    Ok(())
}
