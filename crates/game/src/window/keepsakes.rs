//! Writes screenshots and replays, off the thread that draws.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use scree_client::TICK;
use scree_practice::Recording;
use scree_render::{GpuError, Picture};

use super::job::Job;
use crate::failure::tell;
use crate::interface::Notices;

struct Kind {
    noun: &'static str,
    /// In the data folder.
    folder: &'static str,
    extension: &'static str,
    /// What the player is told once it is saved, before its path.
    news: &'static str,
}

const SCREENSHOT: Kind = Kind {
    noun: "screenshot",
    folder: "screenshots",
    extension: "png",
    news: "Screenshot saved: ",
};
const REPLAY: Kind =
    Kind { noun: "replay", folder: "replays", extension: "json", news: "Replay saved: " };

/// Each job gives what to tell the player.
#[derive(Default)]
pub(super) struct Keepsakes(Vec<(&'static Kind, Job<Result<String>>)>);

impl Keepsakes {
    pub(super) fn save_screenshot(&mut self, picture: Result<Picture, GpuError>) {
        self.save(&SCREENSHOT, String::new(), move |out| {
            let mut picture = picture.map_err(io::Error::other)?;
            // The window is opaque, whatever blending has left in the alpha channel.
            picture.pixels.iter_mut().for_each(|pixel| pixel[3] = u8::MAX);
            picture.write_png(out)
        });
    }

    pub(super) fn save_replay(&mut self, recording: Recording, watch_key: &str) {
        let seconds = TICK.as_secs_f64() * recording.ticks() as f64;
        let date = jiff::Zoned::now().strftime("%Y-%m-%d %H:%M:%S").to_string();
        let about = format!("{seconds:.1} seconds of play, saved on {date}");
        let advice =
            format!("\n{watch_key} plays the last 30 s. Drop the file here to see it later.");
        self.save(&REPLAY, advice, move |out| out.write_all(recording.scenario(&about).as_bytes()));
    }

    /// Says where each one went, or why it did not.
    pub(super) fn report(&mut self, notices: &mut Notices) {
        self.0.retain_mut(|(Kind { noun, .. }, job)| {
            match job.poll() {
                None => return true,
                Some(Ok(news)) => notices.inform(news),
                Some(Err(error)) => {
                    tell(format_args!("the {noun} was not saved: {error:#}"));
                    notices.warn(format!("The {noun} was not saved: {error:#}"));
                }
            }
            false
        });
    }

    fn save(
        &mut self,
        kind: &'static Kind,
        advice: String,
        write: impl FnOnce(&mut Vec<u8>) -> io::Result<()> + Send + 'static,
    ) {
        let date = jiff::Zoned::now().strftime("%Y-%m-%d_%H.%M.%S").to_string();
        let job = Job::start(move || {
            let (folder, mut bytes) = (scree_storage::data_folder()?.join(kind.folder), Vec::new());
            write(&mut bytes)?;
            let path = store(&bytes, &folder, &date, kind.extension).map_err(|cause| {
                anyhow!("{cause}; check that {} is a folder with room", folder.display())
            })?;
            Ok(format!("{}{}{advice}", kind.news, path.display()))
        });
        self.0.push((kind, job));
    }
}

fn store(bytes: &[u8], folder: &Path, date: &str, extension: &str) -> io::Result<PathBuf> {
    let (path, mut file) = create_unique(folder, date, extension)?;
    file.write_all(bytes).inspect_err(|_| drop(fs::remove_file(&path)))?;
    Ok(path)
}

fn create_unique(folder: &Path, date: &str, extension: &str) -> io::Result<(PathBuf, File)> {
    fs::create_dir_all(folder)?;
    let (mut path, mut count) = (folder.join(format!("{date}.{extension}")), 1);
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => count += 1,
            created => return Ok((path, created?)),
        }
        path.set_file_name(format!("{date}_{count}.{extension}"));
    }
}
