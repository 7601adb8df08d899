//! What there is to set. The file and the settings screen are both made from this.

use crate::{Action, Button};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    ViewDistance,
    FieldOfView,
    Brightness,
    InterfaceScale,
    ViewBobbing,
    FullScreen,
    Vsync,
    FrameCap,
    Pack,
    Volume,
    MouseSensitivity,
    InvertMouse,
    ToggleSneak,
    ToggleSprint,
    PlayerName,
    Key(Action),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Switch(bool),
    /// `None` is the [`Range::word`].
    Number(Option<u32>),
    Button(Option<Button>),
    Name(Option<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Switch,
    Number(Range),
    Button,
    /// Of a file or folder, or a path to one.
    Name,
    /// A [`Value::Name`] that may be any word, even "none".
    Word,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub least: u32,
    pub most: u32,
    /// What may stand in place of a number.
    pub word: Option<&'static str>,
}

#[derive(Clone, Copy, Debug)]
pub struct About {
    /// In the file.
    pub name: &'static str,
    pub title: &'static str,
    pub kind: Kind,
    pub help: &'static str,
}

const fn number(least: u32, most: u32, word: Option<&'static str>) -> Kind {
    Kind::Number(Range { least, most, word })
}

impl Setting {
    /// All but the keys, in the order of the file.
    pub const GENERAL: [Self; 15] = [
        Self::ViewDistance,
        Self::FieldOfView,
        Self::Brightness,
        Self::InterfaceScale,
        Self::ViewBobbing,
        Self::FullScreen,
        Self::Vsync,
        Self::FrameCap,
        Self::Pack,
        Self::Volume,
        Self::MouseSensitivity,
        Self::InvertMouse,
        Self::ToggleSneak,
        Self::ToggleSprint,
        Self::PlayerName,
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::GENERAL.into_iter().chain(Action::all().map(Self::Key))
    }

    pub(crate) fn is_key(self) -> bool {
        matches!(self, Self::Key(_))
    }

    #[rustfmt::skip]
    pub fn about(self) -> About {
        let (name, title, kind, help) = match self {
            Self::ViewDistance => ("view_distance", "View distance", number(2, 32, Some("auto")),
                "How far you see, in chunks of 16 blocks. Auto is 12, or 5 without a GPU."),
            Self::FieldOfView => ("field_of_view", "Field of view", number(30, 110, None),
                "The angle from the top of the picture to the bottom, in degrees."),
            Self::Brightness => ("brightness", "Brightness", number(0, 100, None),
                "How well you see at night and in caves, in percent."),
            Self::InterfaceScale => ("interface_scale", "Interface scale", number(1, 12, Some("auto")),
                "The size of the hotbar and the screens. Auto is the largest that fits."),
            Self::ViewBobbing => ("view_bobbing", "View bobbing", Kind::Switch,
                "Whether the view sways as you walk."),
            Self::FullScreen => ("full_screen", "Full screen", Kind::Switch,
                "Whether the game fills the screen."),
            Self::Vsync => ("vsync", "Vsync", Kind::Switch,
                "Whether each frame waits for the monitor, so that the picture never tears."),
            Self::FrameCap => ("frame_cap", "Frame cap", number(10, 1000, Some("none")),
                "The most frames to draw in a second."),
            Self::Pack => ("pack", "Resource pack", Kind::Name,
                "A Java Edition resource pack: a zip or folder in the packs folder, or a path."),
            Self::Volume => ("volume", "Volume", number(0, 100, None),
                "How loud the game is, in percent."),
            Self::MouseSensitivity => ("mouse_sensitivity", "Sensitivity", number(5, 400, None),
                "How far the mouse turns the view, in percent."),
            Self::InvertMouse => ("invert_mouse", "Invert mouse", Kind::Switch,
                "Whether pushing the mouse forward looks down."),
            Self::ToggleSneak => ("toggle_sneak", "Toggle sneak", Kind::Switch,
                "Whether one press starts sneaking and the next ends it."),
            Self::ToggleSprint => ("toggle_sprint", "Toggle sprint", Kind::Switch,
                "Whether one press holds the sprint key down until the next."),
            Self::PlayerName => ("name", "Name", Kind::Word,
                "What other players call you. If it is empty, your account's name is used."),
            Self::Key(action) => (action.name(), action.title(), Kind::Button, action.title()),
        };
        About { name, title, kind, help }
    }
}
