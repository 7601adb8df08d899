//! What a key or a mouse button can do.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Forward,
    Back,
    Left,
    Right,
    Jump,
    Sneak,
    Sprint,
    Attack,
    Use,
    Pick,
    Throw,
    /// Held while throwing.
    WholeStack,
    Inventory,
    /// Counted from 0.
    Hotbar(u8),
    Console,
    /// Opens the console with its slash already typed.
    Command,
    HideInterface,
    Screenshot,
    Debug,
    /// Pressed while [`Debug`](Self::Debug) is held.
    CollisionBoxes,
    GameMode,
    Perspective,
    FullScreen,
    SetCheckpoint,
    ToCheckpoint,
    /// Shows or hides the figures of the last jump.
    Readout,
    SaveReplay,
    WatchReplay,
    FirstCorner,
    SecondCorner,
    TurnPaste,
    MirrorPaste,
    /// Held to see who is playing.
    Players,
}

/// Each action's name in the file, its title, and the name of its button by default.
pub(crate) const ACTIONS: [(Action, &str, &str, &str); 41] = [
    (Action::Forward, "forward", "Walk forward", "w"),
    (Action::Back, "back", "Walk back", "s"),
    (Action::Left, "left", "Walk left", "a"),
    (Action::Right, "right", "Walk right", "d"),
    (Action::Jump, "jump", "Jump", "space"),
    (Action::Sneak, "sneak", "Sneak", "left_shift"),
    (Action::Sprint, "sprint", "Sprint", "left_ctrl"),
    (Action::Attack, "attack", "Mine", "mouse_left"),
    (Action::Use, "use", "Build or use", "mouse_right"),
    (Action::Pick, "pick", "Pick a block", "mouse_middle"),
    (Action::Throw, "throw", "Throw", "q"),
    (Action::WholeStack, "whole_stack", "Hold to throw all", "left_ctrl"),
    (Action::Inventory, "inventory", "Inventory", "e"),
    (Action::Hotbar(0), "hotbar_1", "Hotbar slot 1", "1"),
    (Action::Hotbar(1), "hotbar_2", "Hotbar slot 2", "2"),
    (Action::Hotbar(2), "hotbar_3", "Hotbar slot 3", "3"),
    (Action::Hotbar(3), "hotbar_4", "Hotbar slot 4", "4"),
    (Action::Hotbar(4), "hotbar_5", "Hotbar slot 5", "5"),
    (Action::Hotbar(5), "hotbar_6", "Hotbar slot 6", "6"),
    (Action::Hotbar(6), "hotbar_7", "Hotbar slot 7", "7"),
    (Action::Hotbar(7), "hotbar_8", "Hotbar slot 8", "8"),
    (Action::Hotbar(8), "hotbar_9", "Hotbar slot 9", "9"),
    (Action::Console, "console", "Chat or console", "t"),
    (Action::Command, "command", "Start a command", "slash"),
    (Action::HideInterface, "hide_interface", "Hide the interface", "f1"),
    (Action::Screenshot, "screenshot", "Screenshot", "f2"),
    (Action::Debug, "debug", "Debug panel", "f3"),
    (Action::CollisionBoxes, "collision_boxes", "Collision boxes", "b"),
    (Action::GameMode, "game_mode", "Switch game mode", "f4"),
    (Action::Perspective, "perspective", "Change the view", "f5"),
    (Action::FullScreen, "full_screen", "Full screen", "f11"),
    (Action::SetCheckpoint, "set_checkpoint", "Set a checkpoint", "c"),
    (Action::ToCheckpoint, "to_checkpoint", "Go to checkpoint", "r"),
    (Action::Readout, "readout", "Jump readout", "f6"),
    (Action::SaveReplay, "save_replay", "Save a replay", "f7"),
    (Action::WatchReplay, "watch_replay", "Watch a replay", "f8"),
    (Action::FirstCorner, "first_corner", "First corner", "left_bracket"),
    (Action::SecondCorner, "second_corner", "Second corner", "right_bracket"),
    (Action::TurnPaste, "turn_paste", "Turn a paste", "n"),
    (Action::MirrorPaste, "mirror_paste", "Mirror a paste", "m"),
    (Action::Players, "players", "List the players", "tab"),
];

impl Action {
    pub fn all() -> impl Iterator<Item = Self> {
        ACTIONS.into_iter().map(|(action, ..)| action)
    }

    /// In the file.
    pub fn name(self) -> &'static str {
        ACTIONS[self.index()].1
    }

    pub fn title(self) -> &'static str {
        ACTIONS[self.index()].2
    }

    /// The action whose button must be held first.
    pub fn chord_with(self) -> Option<Self> {
        (self == Self::CollisionBoxes).then_some(Self::Debug)
    }

    /// Whether a file may be older than the action, and so may have another use for its button.
    pub(crate) fn is_latecomer(self) -> bool {
        self.index() > Self::FullScreen.index()
    }

    pub(crate) fn index(self) -> usize {
        Self::all().position(|action| action == self).expect("the hotbar has nine slots")
    }
}
