//! The real game on an X server of its own, worked by xdotool and watched through its trace.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const WIDTH: usize = 1280;
pub(crate) const HEIGHT: usize = 720;

/// On the title screen.
pub(crate) const PLAY_BUTTON: [usize; 2] = [450, 360];

/// Not a measure of speed: it only ends a test that would otherwise hang.
const GIVE_UP_AFTER: Duration = Duration::from_secs(90);

/// Stops a process when the test ends, however it ends.
pub(crate) struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub(crate) struct Desktop {
    game: Option<Running>,
    _server: Running,
    display: String,
    folder: TempDir,
}

/// What the game has said may tell why a test failed.
impl Drop for Desktop {
    fn drop(&mut self) {
        eprint!("{}", fs::read_to_string(self.path("stderr")).unwrap_or_default());
    }
}

impl Desktop {
    pub(crate) fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", &format!("{WIDTH}x{HEIGHT}x24")])
            .arg("-fbdir")
            .arg(folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .map(Running)
            .expect("Xvfb is needed; scripts/test installs it");
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { game: None, _server: server, display: format!(":{}", number.trim()), folder }
    }

    pub(crate) fn display(&self) -> &str {
        &self.display
    }

    /// The program, on this display, with worlds and settings of this test's own.
    pub(crate) fn scree(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_scree"));
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("ALSA_CONFIG_PATH", self.path("alsa.conf"))
            .env("XDG_DATA_HOME", self.path("data"))
            .env("XDG_CONFIG_HOME", self.path("config"));
        command
    }

    /// A place in this test's own folder, such as `config/scree/settings.toml`.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Starts a flat world, and waits until the player stands on ground that is drawn.
    pub(crate) fn play(&mut self, flags: &[String], environment: &[(&str, &str)]) {
        let _ = fs::remove_file(self.path("trace"));
        let game = (self.scree())
            .args(["play", "--preset", "flat", "--seed", "1", "--distance", "2", "--trace"])
            .arg(self.path("trace"))
            .args(flags)
            .envs(environment.iter().copied())
            .stderr(fs::File::create(self.path("stderr")).unwrap())
            .spawn();
        self.game = Some(Running(game.unwrap()));
        self.until("the player lands", |tick| tick["player"]["on_ground"] == true);
        self.focus_game();
        self.until_pixel("grass is drawn", [100, HEIGHT - 100], is_green);
        self.after_ticks(4);
    }

    /// Joins a flat world on this machine, and waits until its ground is drawn.
    pub(crate) fn join(&mut self, port: u16, flags: &[&str]) {
        let address = format!("127.0.0.1:{port}");
        let game = self.scree().args(["join", &address, "--distance", "2"]).args(flags).spawn();
        self.game = Some(Running(game.unwrap()));
        self.until_pixel("grass is drawn", [100, HEIGHT - 100], is_green);
        self.focus_game();
    }

    /// Starts the program with no arguments, and waits for the button that plays.
    pub(crate) fn show_title(&mut self) {
        self.game = Some(Running(self.scree().spawn().unwrap()));
        self.until_pixel("the title screen shows", PLAY_BUTTON, is_gold);
        self.focus_game();
    }

    pub(crate) fn write_settings(&self, text: &str) {
        fs::create_dir_all(self.path("config/scree")).unwrap();
        fs::write(self.path("config/scree/settings.toml"), text).unwrap();
    }

    /// What `scree inspect` says of a world that is not open.
    pub(crate) fn inspect(&self, world: &str, flags: &[&str]) -> Value {
        let output = self.scree().args(["inspect", world, "--json"]).args(flags).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    pub(crate) fn signal(&self, name: &str) {
        let game = self.game.as_ref().unwrap().0.id();
        let kill = Command::new("sh").args(["-c", &format!("kill -s {name} {game}")]).status();
        assert!(kill.unwrap().success());
    }

    /// Limits how far into any file the running game may write, which fails as a full disk does.
    pub(crate) fn limit_files(&self, bytes: &str) {
        let game = self.game.as_ref().unwrap().0.id();
        self.run("prlimit", &format!("--pid {game} --fsize={bytes}:"));
    }

    /// Clicks a button once the screen shows one there. `at` must be clear of its letters.
    pub(crate) fn click(&self, what: &str, at @ [x, y]: [usize; 2]) {
        let is_stone =
            |[red, green, blue]: [u8; 3]| (70..120).contains(&red) && red < green && green < blue;
        self.until_pixel(&format!("{what} shows"), at, |pixel| is_gold(pixel) || is_stone(pixel));
        self.xdotool(&format!("mousemove {x} {y} click 1"));
    }

    pub(crate) fn focus_game(&self) {
        self.xdotool("search --name ^Scree$ windowfocus --sync");
    }

    pub(crate) fn run(&self, program: &str, words: &str) {
        let status =
            Command::new(program).args(words.split(' ')).env("DISPLAY", &self.display).status();
        let status =
            status.unwrap_or_else(|_| panic!("{program} is needed; scripts/test installs it"));
        assert!(status.success(), "{program} {words}");
    }

    pub(crate) fn xdotool(&self, words: &str) {
        self.run("xdotool", words);
    }

    /// A space would split xdotool's arguments, and it takes only `\r` for Enter.
    pub(crate) fn type_in(&self, text: &str) {
        for (index, word) in text.replace('\n', "\r").split(' ').enumerate() {
            self.xdotool(&format!("{}type -- {word}", if index > 0 { "key space " } else { "" }));
        }
    }

    /// They go in the first slot that is free.
    pub(crate) fn give(&self, item: &str, count: u64) {
        self.type_in(&format!("/give {item} {count}\n"));
        self.until("the gift arrives", |tick| crate::held(tick, item) == count);
    }

    /// The last line of the trace, once it passes `test`.
    pub(crate) fn until(&self, what: &str, test: impl Fn(&Value) -> bool) -> Value {
        wait(|| self.last_tick().filter(&test))
            .unwrap_or_else(|| panic!("gave up waiting until {what}: {:?}", self.last_tick()))
    }

    pub(crate) fn after_ticks(&self, ticks: u64) -> Value {
        let now = self.until("the game runs", |_| true)["tick"].as_u64().unwrap();
        self.until("ticks pass", |tick| tick["tick"].as_u64().unwrap() >= now + ticks)
    }

    pub(crate) fn until_pixel(&self, what: &str, at: [usize; 2], test: impl Fn([u8; 3]) -> bool) {
        let seen = wait(|| test(self.pixel(at)).then_some(()));
        assert!(seen.is_some(), "gave up waiting until {what}: {:?}", self.pixel(at));
    }

    /// Waits until some pixel is of exactly this colour, as lettering is.
    pub(crate) fn until_colour(&self, what: &str, [red, green, blue]: [u8; 3]) {
        let shows =
            |screen: Vec<u8>| screen.rchunks(4).any(|it| it.starts_with(&[blue, green, red]));
        let seen = wait(|| shows(fs::read(self.path("Xvfb_screen0")).unwrap()).then_some(()));
        assert!(seen.is_some(), "gave up waiting until {what}");
    }

    /// The rest of the first whole line that has `words` in it, in a file of this test's.
    pub(crate) fn until_written(&self, file: &str, words: &str) -> String {
        let text = || fs::read_to_string(self.path(file)).unwrap();
        wait(|| Some(text().split_once(words)?.1.split_once('\n')?.0.to_owned()))
            .unwrap_or_else(|| panic!("gave up waiting for `{words}` in: {}", text()))
    }

    /// Waits for the game to end by itself, and says whether it ended well.
    pub(crate) fn ends_cleanly(&mut self) -> bool {
        self.exit_code() == Some(0)
    }

    /// Waits for the game to end by itself.
    pub(crate) fn exit_code(&mut self) -> Option<i32> {
        let game = &mut self.game.as_mut().unwrap().0;
        wait(|| game.try_wait().unwrap())?.code()
    }

    fn last_tick(&self) -> Option<Value> {
        let trace = fs::read_to_string(self.path("trace")).ok()?;
        trace.lines().rev().find_map(|line| serde_json::from_str(line).ok())
    }

    /// The screen's pixels are the end of an XWD file, four bytes each, blue first.
    pub(crate) fn pixel(&self, [x, y]: [usize; 2]) -> [u8; 3] {
        let file = fs::read(self.path("Xvfb_screen0")).unwrap();
        let start = file.len() - 4 * WIDTH * HEIGHT + 4 * (y * WIDTH + x);
        [file[start + 2], file[start + 1], file[start]]
    }
}

pub(crate) fn is_green([red, green, blue]: [u8; 3]) -> bool {
    green > 100 && green > red && green > blue
}

pub(crate) fn is_gold([red, green, blue]: [u8; 3]) -> bool {
    red > 245 && green > 195 && blue < 165
}

pub(crate) fn wait<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < GIVE_UP_AFTER {
        match look() {
            Some(found) => return Some(found),
            None => sleep(Duration::from_millis(20)),
        }
    }
    None
}
