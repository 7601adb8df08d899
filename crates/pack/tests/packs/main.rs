//! Packs of our own making, in the shapes that real ones come in.

mod animations;
mod finding;
mod looks;
mod refusals;

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;

use scree_art::Animation;
use scree_pack::Pack;
use tempfile::TempDir;

const TEXTURES: &str = "assets/minecraft/textures";
const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const WHITE: [u8; 4] = [255; 4];
const CLEAR: [u8; 4] = [0; 4];

/// A path, and what is in the file.
type File = (String, Vec<u8>);

fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let pixels: Vec<_> = (0..width * height).map(|at| pixel(at % width, at / width)).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(pixels.as_flattened()).unwrap();
    bytes
}

fn plain(colour: [u8; 4]) -> Vec<u8> {
    png(16, 16, |_, _| colour)
}

fn file(path: &str, contents: impl Into<Vec<u8>>) -> File {
    (path.to_owned(), contents.into())
}

fn texture(name: &str, contents: impl Into<Vec<u8>>) -> File {
    file(&format!("{TEXTURES}/{name}"), contents)
}

fn zip(files: &[File]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        writer.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(contents).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

struct Disk(TempDir);

impl Disk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn put(&self, name: &str, contents: &[u8]) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    /// As a zip, and as a folder.
    fn put_both(&self, files: &[File]) -> [PathBuf; 2] {
        files.iter().for_each(|(name, contents)| drop(self.put(&format!("Pack/{name}"), contents)));
        [self.put("Pack.zip", &zip(files)), self.0.path().join("Pack")]
    }
}

/// Also checks that a zip and a folder read alike.
#[track_caller]
fn read(files: &[File]) -> Pack {
    let disk = Disk::new();
    let [zip, folder] = disk.put_both(files).map(|path| Pack::read(&path).unwrap());
    assert!(zip.theme.replacements().eq(folder.theme.replacements()));
    assert_eq!(zip.notes, folder.notes);
    zip
}

#[track_caller]
fn replacement<'a>(pack: &'a Pack, name: &str) -> &'a Animation {
    pack.theme.replacement(name).unwrap_or_else(|| panic!("no {name}: {:?}", pack.notes))
}

/// The top left pixel of a texture that the pack replaces.
#[track_caller]
fn corner(pack: &Pack, name: &str) -> [u8; 4] {
    replacement(pack, name).first().pixels[0]
}
