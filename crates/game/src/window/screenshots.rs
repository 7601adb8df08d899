//! Writes screenshots, off the thread that draws.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use scree_render::{GpuError, Picture};

use super::job::Job;
use crate::failure::tell;
use crate::interface::Notices;

#[derive(Default)]
pub(super) struct Screenshots(Vec<Job<Result<PathBuf>>>);

impl Screenshots {
    pub(super) fn save(&mut self, picture: Result<Picture, GpuError>) {
        let date = jiff::Zoned::now().strftime("%Y-%m-%d_%H.%M.%S").to_string();
        self.0.push(Job::start(move || {
            let folder = scree_storage::data_folder()?.join("screenshots");
            write(picture?, &folder, &date).map_err(|cause| {
                anyhow!("{cause}; check that {} is a folder with room", folder.display())
            })
        }));
    }

    /// Says where each one went, or why it did not.
    pub(super) fn report(&mut self, notices: &mut Notices) {
        self.0.retain_mut(|job| {
            match job.poll() {
                None => return true,
                Some(Ok(path)) => notices.inform(format!("Screenshot saved: {}", path.display())),
                Some(Err(error)) => {
                    tell(format_args!("the screenshot was not saved: {error:#}"));
                    notices.warn(format!("The screenshot was not saved: {error:#}"));
                }
            }
            false
        });
    }
}

fn write(mut picture: Picture, folder: &Path, date: &str) -> io::Result<PathBuf> {
    // The window is opaque, whatever blending has left in the alpha channel.
    picture.pixels.iter_mut().for_each(|pixel| pixel[3] = u8::MAX);
    let (path, file) = create_unique(folder, date)?;
    let mut out = BufWriter::new(file);
    let written = picture.write_png(&mut out).and_then(|()| out.flush());
    written.inspect_err(|_| drop(fs::remove_file(&path)))?;
    Ok(path)
}

fn create_unique(folder: &Path, date: &str) -> io::Result<(PathBuf, File)> {
    fs::create_dir_all(folder)?;
    let (mut path, mut count) = (folder.join(format!("{date}.png")), 1);
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => count += 1,
            created => return Ok((path, created?)),
        }
        path.set_file_name(format!("{date}_{count}.png"));
    }
}
