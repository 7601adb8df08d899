//! `scree serve`. The server ticks on a thread of its own, and this one attends to its console.

mod backup;
mod console;
mod door;
mod input;
mod log;

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use scree_net::{Door, Identity, Listener};
use scree_server::{DedicatedServer, Serving};

use self::console::Console;
use self::input::Input;
use self::log::Log;
use crate::cli::ServeOptions;
use crate::stop_signal::{LONGEST_SLEEP, StopSignal};
use crate::worlds::{self, Chosen};

/// The server's identity, in the world's folder.
const KEY_FILE: &str = "server.key";

pub(crate) fn serve(options: &ServeOptions) -> Result<()> {
    input::run_on_in_the_background();
    let stop = StopSignal::catch().context("cannot listen for signals")?;
    let password = options.password.read()?;
    let world = worlds::choose_to_serve(options)?;
    door::check_free(options.listen)?;

    let is_new = matches!(world, Chosen::New(..));
    let store = world.into_store()?;
    let folder = store.folder().to_owned();
    let key_file = folder.join(KEY_FILE);
    let news = news(&folder, is_new, key_file.exists(), password.is_some());
    let identity = Identity::load_or_make(&key_file)?;
    let (fingerprint, most_players) = (identity.fingerprint(), options.max_players.into());
    let listener =
        Listener::open(Door { address: options.listen, identity, password, most_players })
            .map_err(|error| door::cannot_listen(options.listen, &error))?;
    let announcement = door::announcement(listener.address(), fingerprint);

    let (log, scribe) = Log::open(io::stderr()).context("cannot start the log")?;
    news.iter().for_each(|line| log.write(line));
    let server_log = log.clone();
    let serving = Serving {
        log: Box::new(move |line| server_log.write(line)),
        ..Serving::new(options.distance)
    };
    let input = Input::open().context("cannot start the console")?;
    let server = DedicatedServer::start(store, listener, serving)?;
    // A server is of use even if nobody reads this.
    let _ = writeln!(io::stdout(), "{announcement}");

    let console = Console { server: &server, folder: &folder, log: &log };
    while server.is_running() && !stop.has_come() {
        if input.next_line(LONGEST_SLEEP).is_some_and(|line| console.obey(line).is_break()) {
            break;
        }
    }
    log.write("Stopping");
    let outcome = server.stop();
    if outcome.is_ok() {
        log.write("Saved the world, and stopped");
    }
    if !scribe.finish() && outcome.is_err() {
        // Standard error is blocked, so the program would hang in saying why it failed.
        std::process::exit(1);
    }
    Ok(outcome?)
}

/// The log's first lines, which show up a mistyped name, a lost key and a forgotten password.
fn news(folder: &Path, is_new: bool, had_key: bool, has_password: bool) -> Vec<String> {
    let deed = if is_new { "Made a new world" } else { "Opened the world" };
    let mut lines = vec![format!("{deed} in {}", folder.display())];
    if !is_new && !had_key {
        lines.push(format!(
            "Made a new {KEY_FILE}, as the world had none. Anyone who has joined before will be \
             warned that the certificate has changed"
        ));
    }
    lines.push(format!("{} password is needed to join", if has_password { "A" } else { "No" }));
    lines
}
