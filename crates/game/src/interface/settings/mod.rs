//! The settings screen. It only changes the settings; the window goes by them from frame to frame.

mod keys;
mod packs;
mod rows;

use egui::{Align2, Key, Rect, Ui, UiBuilder, vec2};
use scree_settings::{Action, Button, Setting, Settings, SettingsFile};

use self::keys::KeyList;
use self::packs::PackList;
pub(crate) use self::packs::PackStatus;
use super::kit::{self, Cut, GAP, ROW};
use super::pen::{DUSK, EMBER, MIST, Pen};
use crate::window::input::{KeyLabels, Listener};

/// What the screen must know besides the settings.
#[derive(Clone, Copy)]
pub(crate) struct Circumstances {
    /// Whether the processor does the drawing.
    pub is_software: bool,
    /// Whether a world lies behind the screen.
    pub has_world: bool,
    /// The largest interface scale that fits the window.
    pub largest_scale: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Video,
    Controls,
    Keys,
    Sound,
    Packs,
}

const PAGES: [(Page, &str); 5] = [
    (Page::Video, "Video"),
    (Page::Controls, "Controls"),
    (Page::Keys, "Keys"),
    (Page::Sound, "Sound"),
    (Page::Packs, "Packs"),
];

impl Page {
    /// The name is asked for where it is needed.
    fn of(setting: Setting) -> Option<Self> {
        use Setting::{InvertMouse, MouseSensitivity, ToggleSneak, ToggleSprint};
        Some(match setting {
            Setting::PlayerName => return None,
            MouseSensitivity | InvertMouse | ToggleSneak | ToggleSprint => Self::Controls,
            Setting::Key(_) => Self::Keys,
            Setting::Volume => Self::Sound,
            Setting::Pack => Self::Packs,
            _ => Self::Video,
        })
    }

    fn settings(self) -> impl Iterator<Item = Setting> {
        Setting::all().filter(move |&setting| Self::of(setting) == Some(self))
    }
}

#[derive(Default)]
pub(crate) struct SettingsScreen {
    page: Page,
    /// The action that the next button to be pressed will be bound to.
    awaited: Option<Action>,
    /// The slider that is being dragged, while all else is hidden to show what it does.
    previewed: Option<Setting>,
    is_confirming_reset: bool,
    /// Made when its page is first shown.
    packs: Option<PackList>,
}

impl SettingsScreen {
    pub(crate) fn listener(&self) -> Listener {
        if self.awaited.is_some() { Listener::Rebinding } else { Listener::Menu }
    }

    /// If so, the world should not be dimmed.
    pub(crate) fn is_previewing(&self) -> bool {
        self.previewed.is_some()
    }

    pub(crate) fn capture(&mut self, button: Button, settings: &mut Settings) {
        if let Some(action) = self.awaited.take() {
            settings.bindings[action] = Some(button);
        }
    }

    /// Returns whether the player has finished.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        file: &mut SettingsFile,
        pack: &mut PackStatus,
        labels: &KeyLabels,
        circumstances: Circumstances,
    ) -> bool {
        let escapes = kit::take_key(ui, Key::Escape) && self.awaited.take().is_none();
        let mut frame = ui.new_child(UiBuilder::new().id_salt("settings"));
        frame.multiply_opacity(if self.is_previewing() { 0.0 } else { 1.0 });
        let pen = Pen::new(&frame);
        let mut room = kit::sheet(&pen, vec2(340.0, 232.0), "Settings");
        kit::tabs(&frame, room.cut_top(16.0), "pages", &mut self.page, &PAGES);
        room.cut_top(GAP);
        let (footer, strip) = (room.cut_bottom(ROW), room.cut_bottom(16.0));

        let help = if self.page == Page::Keys {
            let (bindings, awaited) = (&mut file.current.bindings, &mut self.awaited);
            Some(KeyList { bindings, labels, awaited }.show(&mut frame, room))
        } else if self.page == Page::Packs {
            let packs = self.packs.get_or_insert_with(PackList::new);
            Some(packs.show(&mut frame, room, &mut file.current.pack, pack))
        } else {
            self.rows(ui, room, &mut file.current, circumstances).map(str::to_owned)
        };
        let whereabouts = || Some(format!("Kept in {}", file.path()?.display()));
        let help = help.or_else(whereabouts).unwrap_or_default();
        pen.fine().line(strip, Align2::LEFT_CENTER, &help, MIST);
        self.footer(&frame, footer, file) || escapes
    }

    /// Returns the help for the row that the player is on.
    fn rows(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        settings: &mut Settings,
        circumstances: Circumstances,
    ) -> Option<&'static str> {
        let (previewed, mut help) = (self.previewed.take(), None);
        for setting in self.page.settings() {
            let place = room.cut_top(ROW);
            let mut row = ui.new_child(UiBuilder::new().id_salt(setting.about().name));
            match previewed {
                Some(shown) if shown == setting => Pen::new(&row).slab(place.expand(GAP), 2, DUSK),
                Some(_) => row.multiply_opacity(0.0),
                None => {}
            }
            let response = rows::show(&row, place, setting, settings, circumstances);
            if response.dragged() && circumstances.has_world && rows::shows_in_the_world(setting) {
                self.previewed = Some(setting);
            }
            if response.has_focus() || (row.rect_contains_pointer(place) && help.is_none()) {
                help = Some(setting.about().help);
            }
        }
        help
    }

    /// Returns whether Done was pressed.
    fn footer(&mut self, ui: &Ui, mut room: Rect, file: &mut SettingsFile) -> bool {
        let (settings, defaults) = (&mut file.current, Settings::default());
        let is_changed = self.page.settings().any(|each| settings.get(each) != defaults.get(each));
        let button = if self.is_confirming_reset {
            kit::Button::new("Really reset?").dangerous()
        } else {
            kit::Button::new("Reset page")
        };
        let reset = button.id("reset").enabled(is_changed).show(ui, room.cut_left(70.0));
        if reset.clicked() && self.is_confirming_reset {
            self.page.settings().for_each(|each| settings.set(each, defaults.get(each)));
        }
        self.is_confirming_reset ^= reset.clicked();
        self.is_confirming_reset &= reset.hovered() || reset.has_focus();

        let done = kit::Button::new("Done").primary().show(ui, room.cut_right(56.0));
        if let Some(trouble) = file.trouble() {
            let (place, text) =
                (room.shrink2(vec2(GAP, 0.0)), format!("Not saving to settings.toml: {trouble}"));
            Pen::new(ui).fine().paragraph(place, &text, EMBER);
            let response = ui.interact(place, ui.scope_id().with("trouble"), egui::Sense::hover());
            kit::explain(ui, &response, &text);
        }
        done.clicked()
    }
}
