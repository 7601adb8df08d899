//! Mining, placing and using blocks.

use glam::{DVec3, IVec3, dvec3, ivec3};
use scree_blocks::Station;
use scree_physics::{Aabb, Cell, Keys, raycast};
use scree_protocol::Controls;
use scree_world::{BlockPos, Region};

use super::{Bot, Step};

/// After this long, a block is not worth it.
const MOST_MINING_TICKS: u32 = 150;

impl Bot {
    pub(crate) fn shape(&self, at: BlockPos) -> &Cell {
        self.world().registry().cell(self.world().get(at).unwrap_or_default())
    }

    pub(crate) fn station(&self, at: BlockPos) -> Option<Station> {
        self.world().registry().state(self.world().get(at)?).block.station()
    }

    /// Mines a cell that is in reach, and whatever is in the way.
    pub(crate) fn dig(&mut self, cell: BlockPos) -> Step {
        for _ in 0..MOST_MINING_TICKS {
            let Some(aim) = self.middle_of(cell) else { break };
            let Some(block) = self.sight(aim).and_then(|at| self.world().get(at)) else { break };
            self.wield_against(block)?;
            let mut blow = Controls { attack: true, ..self.facing(aim) };
            if self.client().walker().is_eye_in_water() {
                blow.movement.keys = Keys::JUMP;
            }
            self.act(blow)?;
        }
        Ok(())
    }

    /// One press of the use button.
    pub(crate) fn click(&mut self, point: DVec3) -> Step {
        self.act(Controls { use_item: true, ..self.facing(point) })?;
        self.wait(1)
    }

    pub(crate) fn click_on(&mut self, cell: BlockPos) -> Step {
        self.middle_of(cell).map_or(Ok(()), |point| self.click(point))
    }

    /// Uses an item on the floor of a cell. Returns whether that changed the cell.
    pub(crate) fn place(&mut self, item: &str, at: BlockPos) -> Step<bool> {
        let (floor, aim) = (at + IVec3::NEG_Y, at.corner() + dvec3(0.5, -0.01, 0.5));
        for _ in 0..4 {
            let Some(obstacle) = self.sight(aim).filter(|&hit| hit != floor) else { break };
            self.dig(obstacle)?;
        }
        let before = self.world().get(at);
        self.hold(item)?;
        self.click(aim)?;
        Ok(self.world().get(at) != before)
    }

    /// Places an item on some floor that is two steps away.
    pub(crate) fn set_up(&mut self, item: &str) -> Step<Option<BlockPos>> {
        for at in self.sites().into_iter().take(3) {
            if self.place(item, at)? {
                return Ok(Some(at));
            }
        }
        Ok(None)
    }

    /// Dry cells with a floor, in a random order, but with those that need no digging first.
    pub(crate) fn sites(&mut self) -> Vec<BlockPos> {
        let here = self.cell();
        let is_site = |&at: &BlockPos| {
            let floor = at + IVec3::NEG_Y;
            (at.0 - here.0).abs().max_element() == 2
                && self.shape(floor).collision() == [Aabb::UNIT]
                && self.shape(at).fluid().is_none()
                && [at, floor].iter().all(|&cell| self.station(cell).is_none())
        };
        let around = Region::between(here + ivec3(-2, -1, -2), here + ivec3(2, 0, 2));
        let mut sites: Vec<_> = around.cells().filter(is_site).collect();
        self.random.shuffle(&mut sites);
        sites.sort_by_key(|&at| !self.shape(at).collision().is_empty());
        sites
    }

    fn middle_of(&self, cell: BlockPos) -> Option<DVec3> {
        Some(cell.corner() + self.shape(cell).outline().first()?.centre())
    }

    /// The block that the crosshair would rest on.
    fn sight(&self, point: DVec3) -> Option<BlockPos> {
        let (eye, reach) = (self.eye(), self.client().player.mode.reach());
        raycast(&self.world().terrain(), eye, point - eye, reach).map(|hit| BlockPos(hit.cell))
    }
}
