//! The questions that interrupt play.

use std::path::Path;

use egui::Ui;
use scree_client::Client;

use super::kit::{self, Button};
use super::{Choice, Destination};

pub(super) fn show_guests(ui: &Ui, client: &Client, bound_for: Destination) -> Option<Choice> {
    let if_you_leave = "If you leave, it closes for them too. All that they have is saved with it.";
    let text = match client.company.names().count().saturating_sub(1) {
        0 => "The others have just left.".to_owned(),
        1 => format!("One other player is in this world. {if_you_leave}"),
        count => format!("{count} other players are in this world. {if_you_leave}"),
    };
    let answers = [
        (Button::new("Back to the game").primary(), Choice::Resume),
        (Button::new("Close the world").dangerous(), Choice::Leave(bound_for)),
    ];
    kit::question(ui, "Others are playing", &text, answers)
}

pub(super) fn show_unkept(ui: &Ui, bound_for: Destination) -> Option<Choice> {
    let text = "What you have changed here is not saved anywhere. Keep it as a world of your own, \
                or leave and lose it.";
    let answers = [
        (Button::new("Back to the game"), Choice::Resume),
        (Button::new("Leave and lose it").dangerous(), Choice::Abandon(bound_for)),
        (Button::new("Keep as a world").primary(), Choice::Keep),
    ];
    kit::question(ui, "Keep your changes?", text, answers)
}

pub(super) fn show_dropped(ui: &Ui, path: &Path) -> Option<Choice> {
    let name = path.file_name().unwrap_or(path.as_os_str()).display();
    let back = (Button::new("Back to the game"), Choice::Resume);
    let open = (Button::new("Open it").primary(), Choice::Leave(Destination::DroppedFile));
    let text = format!("Leave this world and open {name} by itself, or paste it here?");
    let answers = [back, (Button::new("Paste it here"), Choice::PasteDropped), open];
    kit::question(ui, "A file was dropped", &text, answers)
}

pub(super) fn show_failed_save(ui: &Ui, cause: &str, bound_for: Destination) -> Option<Choice> {
    let text =
        format!("{cause}\n\nIf you quit now, what you did since the last good save is lost.");
    let answers = [
        (Button::new("Back to the game"), Choice::Resume),
        (Button::new("Quit without saving").dangerous(), Choice::Abandon(bound_for)),
        (Button::new("Try again").primary(), Choice::Leave(bound_for)),
    ];
    kit::question(ui, "The world was not saved", &text, answers)
}
