//! A setting's name, and the widget that changes it.

use egui::{Align2, Rect, Response, Ui, vec2};
use scree_settings::{Kind, Range, Setting, Settings, Value};

use super::Circumstances;
use crate::interface::kit::{self, Cut, Slider};
use crate::interface::pen::{PAPER, Pen};

const TITLE_WIDTH: f32 = 92.0;
/// The rates that monitors have. The file takes any other.
const FRAME_CAPS: [u32; 13] = [10, 15, 20, 30, 45, 60, 75, 90, 120, 144, 165, 240, 360];

pub(super) fn shows_in_the_world(setting: Setting) -> bool {
    matches!(setting, Setting::ViewDistance | Setting::FieldOfView | Setting::Brightness)
}

pub(super) fn show(
    ui: &Ui,
    mut place: Rect,
    setting: Setting,
    settings: &mut Settings,
    circumstances: Circumstances,
) -> Response {
    let about = setting.about();
    Pen::new(ui).line(place.cut_left(TITLE_WIDTH), Align2::LEFT_CENTER, about.title, PAPER);
    let mut value = settings.get(setting);
    let response = match (&mut value, about.kind) {
        (Value::Number(scale), _) if setting == Setting::InterfaceScale => {
            scales(ui, place, scale, circumstances)
        }
        (Value::Number(number), Kind::Number(range)) => {
            slider(ui, place, number, &stops(setting, range), |n| {
                in_words(setting, n, circumstances)
            })
        }
        (Value::Switch(is_on), _) => kit::switch(ui, place, "switch", is_on),
        _ => unreachable!("keys and packs have pages of their own"),
    };
    settings.set(setting, value);
    response
}

/// A slider would move under the pointer as it changed the scale.
fn scales(ui: &Ui, place: Rect, scale: &mut Option<u32>, circumstances: Circumstances) -> Response {
    let Kind::Number(range) = Setting::InterfaceScale.about().kind else { unreachable!() };
    let fitting = range.least..=circumstances.largest_scale.max(scale.unwrap_or(0)).min(range.most);
    let names: Vec<_> = fitting.map(|scale| (Some(scale), format!("{scale}×"))).collect();
    let named = names.iter().map(|(scale, name)| (*scale, name.as_str()));
    let options: Vec<_> = [(None, "Auto")].into_iter().chain(named).collect();
    kit::choice(ui, place.shrink2(vec2(0.0, 1.0)), "scale", scale, &options)
}

fn stops(setting: Setting, range: Range) -> Vec<Option<u32>> {
    let numbers = (range.least..=range.most).map(Some);
    match setting {
        Setting::ViewDistance => [None].into_iter().chain(numbers).collect(),
        Setting::FrameCap => FRAME_CAPS.map(Some).into_iter().chain([None]).collect(),
        Setting::FieldOfView => numbers.collect(),
        _ => numbers.step_by(5).collect(),
    }
}

/// A `number` that lies between two stops stays as it is until the slider is moved.
fn slider(
    ui: &Ui,
    place: Rect,
    number: &mut Option<u32>,
    stops: &[Option<u32>],
    in_words: impl Fn(Option<u32>) -> String,
) -> Response {
    let distance = |&index: &usize| match (stops[index], *number) {
        (Some(stop), Some(number)) => stop.abs_diff(number),
        (None, None) => 0,
        _ => u32::MAX,
    };
    let nearest = (0..stops.len()).min_by_key(distance).unwrap_or(0);
    let at = |index| if index == nearest { *number } else { stops[index] };
    let mut index = nearest;
    let slider = Slider { id: "slider", value: &mut index, range: 0..=stops.len() - 1, step: 1 };
    let response = slider.show(ui, place, |index| in_words(at(index)));
    *number = at(index);
    response
}

fn in_words(setting: Setting, number: Option<u32>, circumstances: Circumstances) -> String {
    match (setting, number) {
        (Setting::ViewDistance, None) => {
            format!("Auto: {}", Settings::default().view_distance_on(circumstances.is_software))
        }
        (Setting::ViewDistance, Some(chunks)) => format!("{chunks} chunks"),
        (Setting::FieldOfView, Some(degrees)) => format!("{degrees}°"),
        (Setting::FrameCap, Some(frames)) => format!("{frames} fps"),
        (_, Some(percent)) => format!("{percent}%"),
        (_, None) => "None".to_owned(),
    }
}
