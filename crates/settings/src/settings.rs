//! The settings as the game reads them.

use std::time::Duration;

use crate::{Bindings, Setting, Value};

const GPU_VIEW_DISTANCE: u8 = 12;
/// What a CPU can draw at a playable rate.
const SOFTWARE_VIEW_DISTANCE: u8 = 5;

/// [`Setting`] describes each field, and gives its range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub view_distance: Option<u8>,
    pub field_of_view: u32,
    pub brightness: u32,
    pub interface_scale: Option<u32>,
    pub view_bobbing: bool,
    pub full_screen: bool,
    pub vsync: bool,
    pub frame_cap: Option<u32>,
    pub pack: Option<String>,
    pub volume: u32,
    pub mouse_sensitivity: u32,
    pub invert_mouse: bool,
    pub toggle_sneak: bool,
    pub toggle_sprint: bool,
    pub name: Option<String>,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            view_distance: None,
            field_of_view: 70,
            brightness: 50,
            interface_scale: None,
            view_bobbing: true,
            full_screen: false,
            vsync: true,
            frame_cap: None,
            pack: None,
            volume: 100,
            mouse_sensitivity: 100,
            invert_mouse: false,
            toggle_sneak: false,
            toggle_sprint: false,
            name: None,
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    /// In chunks. `is_software` is whether the processor does the drawing.
    pub fn view_distance_on(&self, is_software: bool) -> u8 {
        let automatic = if is_software { SOFTWARE_VIEW_DISTANCE } else { GPU_VIEW_DISTANCE };
        self.view_distance.unwrap_or(automatic)
    }

    /// The interface's scale. It is never so large that the way to change it is off the screen.
    pub fn scale_within(&self, largest_that_fits: u32) -> u32 {
        self.interface_scale.unwrap_or(u32::MAX).min(largest_that_fits).max(1)
    }

    /// The least time from one frame to the next.
    pub fn frame_gap(&self) -> Duration {
        self.frame_cap.map_or(Duration::ZERO, |cap| Duration::from_secs(1) / cap)
    }

    pub fn get(&self, setting: Setting) -> Value {
        match setting {
            Setting::ViewDistance => Value::Number(self.view_distance.map(u32::from)),
            Setting::FieldOfView => Value::Number(Some(self.field_of_view)),
            Setting::Brightness => Value::Number(Some(self.brightness)),
            Setting::InterfaceScale => Value::Number(self.interface_scale),
            Setting::ViewBobbing => Value::Switch(self.view_bobbing),
            Setting::FullScreen => Value::Switch(self.full_screen),
            Setting::Vsync => Value::Switch(self.vsync),
            Setting::FrameCap => Value::Number(self.frame_cap),
            Setting::Pack => Value::Name(self.pack.clone()),
            Setting::Volume => Value::Number(Some(self.volume)),
            Setting::MouseSensitivity => Value::Number(Some(self.mouse_sensitivity)),
            Setting::InvertMouse => Value::Switch(self.invert_mouse),
            Setting::ToggleSneak => Value::Switch(self.toggle_sneak),
            Setting::ToggleSprint => Value::Switch(self.toggle_sprint),
            Setting::PlayerName => Value::Name(self.name.clone()),
            Setting::Key(action) => Value::Button(self.bindings[action]),
        }
    }

    /// # Panics
    /// If `value` is not of the setting's [`Kind`](crate::Kind).
    pub fn set(&mut self, setting: Setting, value: Value) {
        match (setting, value) {
            (Setting::ViewDistance, Value::Number(n)) => self.view_distance = n.map(|n| n as u8),
            (Setting::FieldOfView, Value::Number(Some(n))) => self.field_of_view = n,
            (Setting::Brightness, Value::Number(Some(n))) => self.brightness = n,
            (Setting::InterfaceScale, Value::Number(n)) => self.interface_scale = n,
            (Setting::ViewBobbing, Value::Switch(is_on)) => self.view_bobbing = is_on,
            (Setting::FullScreen, Value::Switch(is_on)) => self.full_screen = is_on,
            (Setting::Vsync, Value::Switch(is_on)) => self.vsync = is_on,
            (Setting::FrameCap, Value::Number(n)) => self.frame_cap = n,
            (Setting::Pack, Value::Name(name)) => self.pack = name,
            (Setting::Volume, Value::Number(Some(n))) => self.volume = n,
            (Setting::MouseSensitivity, Value::Number(Some(n))) => self.mouse_sensitivity = n,
            (Setting::InvertMouse, Value::Switch(is_on)) => self.invert_mouse = is_on,
            (Setting::ToggleSneak, Value::Switch(is_on)) => self.toggle_sneak = is_on,
            (Setting::ToggleSprint, Value::Switch(is_on)) => self.toggle_sprint = is_on,
            (Setting::PlayerName, Value::Name(name)) => self.name = name,
            (Setting::Key(action), Value::Button(button)) => self.bindings[action] = button,
            (_, value) => panic!("{setting:?} cannot be {value:?}"),
        }
    }

    pub(crate) fn differences(&self, other: &Self) -> Vec<Setting> {
        Setting::all().filter(|&setting| self.get(setting) != other.get(setting)).collect()
    }
}
