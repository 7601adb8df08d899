//! Half a cube. Two in one cell merge into a double slab.

use super::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Bottom,
    Top,
    Double,
}

const KIND: Property<Kind> = Property {
    name: "type",
    values: &[("bottom", Kind::Bottom), ("top", Kind::Top), ("double", Kind::Double)],
};

pub(super) struct Slab;

impl Family for Slab {
    fn name(&self) -> &'static str {
        "slab"
    }

    fn properties(&self) -> Vec<TextProperty> {
        properties![KIND, WATERLOGGED]
    }

    fn collision(&self, state: State<'_>) -> Vec<Aabb> {
        vec![match state.get(&KIND) {
            Kind::Bottom => part([0, 0, 0, 16, 8, 16]),
            Kind::Top => part([0, 8, 0, 16, 16, 16]),
            Kind::Double => Aabb::UNIT,
        }]
    }

    fn placed<'a>(&self, state: State<'a>, placement: &Placement<'a>) -> Option<State<'a>> {
        Some(state.with(&KIND, if placement.is_top_half() { Kind::Top } else { Kind::Bottom }))
    }

    fn merged<'a>(&self, old: State<'a>, placement: &Placement<'a>) -> Option<State<'a>> {
        let open_face = match old.get(&KIND) {
            Kind::Bottom => Up,
            Kind::Top => Down,
            Kind::Double => return None,
        };
        (!placement.in_clicked_cell || placement.click.face == open_face)
            .then(|| old.with(&KIND, Kind::Double).with(&WATERLOGGED, false))
    }

    fn flooded<'a>(&self, state: State<'a>) -> Option<State<'a>> {
        (state.get(&KIND) != Kind::Double && !state.get(&WATERLOGGED))
            .then(|| state.with(&WATERLOGGED, true))
    }

    fn pieces(&self, state: State<'_>) -> u8 {
        if state.get(&KIND) == Kind::Double { 2 } else { 1 }
    }
}
