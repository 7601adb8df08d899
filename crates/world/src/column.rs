//! The sections that stand on one 16 × 16 patch of ground.

use std::sync::Arc;

use scree_blocks::{Registry, StateId};

use crate::light::{ColumnLight, OPEN_SKY};
use crate::{BlockPos, Climate, MAX_Y, MIN_Y, Original, Section, SectionLight};

pub(crate) const HEIGHT: usize = (MAX_Y + 1 - MIN_Y) as usize / 16;

/// A `level` is a section's y, one of [`SectionPos::LEVELS`](crate::SectionPos::LEVELS).
#[derive(Clone, Debug, Default)]
pub struct Column {
    /// `None` is all air.
    sections: [Option<Arc<Section>>; HEIGHT],
    /// By z, then x. `None` is mild all over.
    climates: Option<Arc<[[Climate; 16]; 16]>>,
    /// `None` until the column is lit, and again once a block in it is set.
    light: Option<Arc<ColumnLight>>,
}

impl Column {
    /// `None` if the section is all air, or is above or below the world.
    #[inline]
    pub fn section(&self, level: i32) -> Option<&Arc<Section>> {
        self.sections.get(slot(level))?.as_ref()
    }

    /// # Panics
    /// If `level` is above or below the world.
    pub fn set_section(&mut self, level: i32, section: impl Into<Arc<Section>>) {
        self.light = None;
        self.sections[slot(level)] = Some(section.into()).filter(|it| !it.is_only(StateId::AIR));
    }

    /// The state at `at`, of whose x and z only the place within the column counts.
    #[inline]
    pub fn get(&self, at: BlockPos) -> StateId {
        self.section(at.section().0.y).map_or(StateId::AIR, |section| section.get(at.local()))
    }

    pub fn original(&self, at: BlockPos) -> Option<&Arc<Original>> {
        self.section(at.section().0.y)?.original(at.local())
    }

    /// # Panics
    /// If `at` is above or below the world.
    pub fn set(&mut self, at: BlockPos, state: StateId) {
        if self.get(at) != state {
            self.section_mut(at.section().0.y).set(at.local(), state);
        }
    }

    /// Takes the low four bits of `x` and `z`.
    #[inline]
    pub fn climate(&self, x: i32, z: i32) -> Climate {
        self.climates.as_ref().map_or(Climate::MILD, |rows| rows[z as usize & 15][x as usize & 15])
    }

    /// By z, then x.
    pub fn set_climates(&mut self, climates: [[Climate; 16]; 16]) {
        self.climates = Some(Arc::new(climates));
    }

    /// Daylight above and below the world, and all through a column that is not lit.
    #[inline]
    pub fn light(&self, level: i32) -> &SectionLight {
        self.light.as_ref().map_or(&OPEN_SKY, |light| light.get(level))
    }

    /// Whether it holds the light that [`light_up`](Self::light_up) gives. It no longer does once a
    /// block in it is set, or a world has changed its light.
    pub fn is_lit_by_itself(&self) -> bool {
        self.light.as_ref().is_some_and(|light| light.is_own)
    }

    /// Lights the column by itself, unless it is so already.
    pub fn ensure_lit(&mut self, registry: &Registry) {
        if !self.is_lit_by_itself() {
            self.light_up(registry);
        }
    }

    pub(crate) fn has_light(&self) -> bool {
        self.light.is_some()
    }

    /// A snapshot of what [`light`](Self::light) reads at every level.
    pub(crate) fn whole_light(&self) -> Arc<ColumnLight> {
        self.light.clone().unwrap_or_else(|| Arc::new(ColumnLight::DAYLIGHT))
    }

    pub(crate) fn set_light(&mut self, light: Arc<ColumnLight>) {
        self.light = Some(light);
    }

    pub(crate) fn light_mut(&mut self) -> &mut ColumnLight {
        Arc::make_mut(self.light.get_or_insert_with(|| Arc::new(ColumnLight::DAYLIGHT)))
    }

    /// The section at `level`, even if it is all air.
    #[inline]
    pub(crate) fn blocks(&self, level: i32) -> &Section {
        static AIR: Section = Section::filled(StateId::AIR);
        self.section(level).map_or(&AIR, |section| section)
    }

    pub(crate) fn section_mut(&mut self, level: i32) -> &mut Section {
        self.light = None;
        let section = &mut self.sections[slot(level)];
        Arc::make_mut(section.get_or_insert_with(|| Arc::new(Section::filled(StateId::AIR))))
    }
}

#[inline]
pub(crate) fn slot(level: i32) -> usize {
    (level - (MIN_Y >> 4)) as usize
}
