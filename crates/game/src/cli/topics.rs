//! What the help and the manual pages say after the flags.

pub(super) struct Topic {
    pub title: &'static str,
    /// Each term, with its meaning.
    pub entries: &'static [(&'static str, &'static str)],
}

/// Of the program as a whole.
pub(super) const REFERENCE: [Topic; 3] = [
    Topic { title: "Environment", entries: ENVIRONMENT },
    Topic { title: "Files", entries: FILES },
    Topic { title: "Exit status", entries: EXIT_STATUS },
];

const ENVIRONMENT: &[(&str, &str)] = &[
    ("SCREE_PASSWORD", "The password for serve and join, unless a flag gives one"),
    ("SCREE_LOG", "What to log on standard error: off (the default), error, warn, info or debug"),
    ("WGPU_BACKEND", "Draw only with this: vulkan, gl, metal or dx12"),
    #[cfg(target_os = "linux")]
    ("XDG_DATA_HOME, XDG_CONFIG_HOME", "Stand in for ~/.local/share and ~/.config"),
];

const FILES: &[(&str, &str)] = &[
    (PLACES[0], "Saved worlds, screenshots, your key as a player, and crash reports"),
    (PLACES[1], "The settings and keys, which may be edited by hand"),
];

/// The data folder and the settings file.
const PLACES: [&str; 2] = if cfg!(windows) {
    [r"%APPDATA%\scree\", r"%APPDATA%\scree\settings.toml"]
} else if cfg!(target_os = "macos") {
    ["~/Library/Application Support/scree/", "~/Library/Application Support/scree/settings.toml"]
} else {
    ["~/.local/share/scree/", "~/.config/scree/settings.toml"]
};

const EXIT_STATUS: &[(&str, &str)] = &[
    ("0", "Success"),
    ("1", "A failure, such as a full disk, a missing display or a crash"),
    ("2", "Bad input, such as an unknown flag or a file that is not what it should be"),
];

/// Of the command with this name, or of the program.
pub(super) fn examples(command: &str) -> Topic {
    let entries: &[_] = match command {
        "scree" => &[
            ("scree", "Show the title screen"),
            ("scree play Home", "Play in the world called Home, which is made if it is new"),
            ("scree open castle.litematic", "Walk around in a build"),
            ("scree serve Home --listen 0.0.0.0", "Let friends join that world"),
            ("scree help play", "List a command's flags, with more examples"),
        ],
        "play" => &[
            ("scree play Home", "Play in the world called Home, which is made if it is new"),
            ("scree play Studio --mode creative --preset flat", "Build on flat land"),
            ("scree play ./island --seed 42", "Keep a world in a folder of your choice"),
        ],
        "join" => &[
            ("scree join 192.168.1.4", "Join a friend on your network"),
            (
                "scree join example.org:25461 --name Ada --password-file password.txt",
                "Join as Ada, on another port and with a password",
            ),
        ],
        "serve" => &[
            ("scree serve ./world --seed 42", "Serve to this machine alone. Type help or stop"),
            (
                "scree serve Home --listen 0.0.0.0 --password-file password.txt",
                "Let in whoever can reach UDP port 25460 and knows the password",
            ),
        ],
        "open" => &[
            ("scree open castle.litematic", "Walk around in a build"),
            ("scree open ~/.minecraft/saves/Home", "Explore a Java Edition world"),
            ("scree open jump.json", "Watch a scenario or a saved replay"),
        ],
        "sim" => &[
            ("scree sim jump.json", "Print every tick"),
            ("scree sim jump.json --last --at 0,64,-2", "Print how it ends, and one cell's block"),
        ],
        "render" => &[
            ("scree render --seed 42 --out land.png", "See a seed's land"),
            ("scree render castle.litematic --size 1920x1080 --out castle.png", "Picture a build"),
            (
                "scree render Home --at 0,120,0 --look 135,30 --time 12500 --out dusk.png",
                "Look down on a saved world at dusk",
            ),
        ],
        "pregen" => &[(
            "scree pregen ./world --radius 32 --seed 42",
            "Make a world, with 65 by 65 chunks of land ready",
        )],
        "inspect" => &[
            ("scree inspect Home", "Read all of a saved world, and name any damage"),
            ("scree inspect castle.litematic --json", "Count a build's blocks, for a script"),
        ],
        "convert" => &[
            ("scree convert castle.litematic castle.schem", "From Litematica to WorldEdit"),
            ("scree convert old.schematic old.nbt", "From MCEdit to a structure block's file"),
        ],
        "bench" => &[
            ("scree bench drops", "Time the physics of dropped blocks"),
            ("scree bench frames --distance 8 --json", "Time the drawing, for a script"),
            ("scree bench endurance --minutes 5", "Let a script play, and audit every item"),
        ],
        "completions" => &[
            ("source <(scree completions bash)", "A line for ~/.bashrc"),
            ("source <(scree completions zsh)", "A line for ~/.zshrc, after compinit"),
            ("scree completions fish | source", "A line for ~/.config/fish/config.fish"),
        ],
        _ => &[],
    };
    Topic { title: "Examples", entries }
}
