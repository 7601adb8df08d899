//! A number in a range.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{Align2, Rect, Response, Sense, Ui, pos2, vec2};

use super::{Cut, GAP, show_focus, sideways_steps};
use crate::interface::pen::{GOLD, INK, MIST, PAPER, Pen};

/// The room for the value in words, at the right.
const READING: f32 = 50.0;
const KNOB: egui::Vec2 = vec2(6.0, 12.0);

#[must_use]
pub(in crate::interface) struct Slider<'a, T> {
    pub id: &'a str,
    pub value: &'a mut T,
    pub range: RangeInclusive<T>,
    /// What an arrow key adds. Dragging moves by the same steps.
    pub step: T,
}

impl<T: Numeric> Slider<'_, T> {
    pub(in crate::interface) fn show(
        self,
        ui: &Ui,
        mut rect: Rect,
        in_words: impl FnOnce(T) -> String,
    ) -> Response {
        let reading = rect.cut_right(READING);
        rect.cut_right(GAP);
        let mut response = ui.interact(rect, ui.scope_id().with(self.id), Sense::click_and_drag());
        let travel = rect.x_range().shrink(KNOB.x / 2.0);
        let [least, most, step] =
            [*self.range.start(), *self.range.end(), self.step].map(T::to_f64);

        let steps = sideways_steps(ui, &response);
        let wanted = match response.interact_pointer_pos() {
            Some(at) => {
                Some(least + (most - least) * f64::from((at.x - travel.min) / travel.span()))
            }
            None => (steps != 0).then(|| self.value.to_f64() + steps as f64 * step),
        };
        // Dividing by the inverse gives 0.3 where multiplying would give 0.30000000000000004.
        let snap = |value: f64| ((value / step).round() / step.recip()).clamp(least, most);
        let whole = |value: f64| if T::INTEGRAL { value.round() } else { value };
        if let Some(new) = wanted.map(|value| T::from_f64(whole(snap(value))))
            && new != *self.value
        {
            *self.value = new;
            response.mark_changed();
        }

        let share = ((self.value.to_f64() - least) / (most - least)).clamp(0.0, 1.0) as f32;
        let middle = pos2(travel.min + travel.span() * share, rect.center().y).round();
        let track = Rect::from_x_y_ranges(rect.x_range(), middle.y - 2.0..=middle.y + 2.0);
        let knob = Rect::from_center_size(middle, KNOB);
        let is_lit = response.hovered() || response.dragged() || response.has_focus();
        let pen = Pen::new(ui);
        pen.fill(track, INK);
        pen.fill(track.shrink(1.0).with_max_x(middle.x), GOLD);
        show_focus(&pen, &response, knob);
        pen.slab(knob, 1, if is_lit { GOLD } else { MIST });
        pen.line(reading, Align2::RIGHT_CENTER, &in_words(*self.value), PAPER);
        response
    }
}
