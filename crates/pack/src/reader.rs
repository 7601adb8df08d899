//! Takes textures out of a pack one by one, and notes what goes wrong.

use std::collections::BTreeMap;

use scree_art::{Animation, Image};
use scree_text::escaped;

use crate::error::Setback;
use crate::files::Files;
use crate::fit::Usage;
use crate::limits::{Allowance, MCMETA_BYTES, MOST_SIDE, PNG_BYTES};
use crate::strip::Script;
use crate::tint::{self, Tint};
use crate::{Fault, cracks, names, picture};

pub(crate) struct Reader {
    files: Files,
    /// The pack's `textures` folder, from which all other names here count.
    folder: String,
    read: Allowance,
    kept: Allowance,
    /// What each colormap that has been looked for gives.
    colours: BTreeMap<&'static str, Option<[u8; 3]>>,
    shrunk: usize,
    notes: Vec<String>,
}

impl Reader {
    pub(crate) fn new(files: Files, folder: String) -> Self {
        Self {
            files,
            folder,
            read: Allowance::READ,
            kept: Allowance::KEPT,
            colours: BTreeMap::new(),
            shrunk: 0,
            notes: Vec::new(),
        }
    }

    /// Refuses a pack of huge pictures by their headers, since to decode them would take minutes.
    pub(crate) fn weigh<'a>(&mut self, ours: impl Iterator<Item = &'a str>) -> Result<(), Fault> {
        let mut decoded = Allowance::DECODED;
        let files = ours.flat_map(names::files_for).map(|file| format!("{}{file}", self.folder));
        let mut heads = files.filter_map(|file| self.files.head(&file, picture::HEAD_BYTES));
        heads.try_for_each(|head| decoded.draw(picture::decoded_size(&head)))
    }

    /// What the pack has in place of `ours`, which is called `name`, ready to be drawn.
    pub(crate) fn replacement(
        &mut self,
        name: &str,
        ours: &Image,
    ) -> Result<Option<Animation>, Fault> {
        self.first_of(names::files_for(name), |reader, file| {
            let mut theirs = reader.animation(file)?;
            if let Some(tint) = Tint::of(name) {
                reader.colour(&mut theirs, tint)?;
            } else if cracks::are_in(name) {
                cracks::convert(&mut theirs);
            } else if name == "grass_block_side" {
                reader.add_grass(&mut theirs)?;
            }
            Usage::of(name).fit(&mut theirs, ours)?;
            Ok(theirs)
        })
    }

    pub(crate) fn into_notes(mut self) -> Vec<String> {
        if self.shrunk > 0 {
            let count = self.shrunk;
            self.notes.push(format!("textures scaled down to {MOST_SIDE} pixels: {count}"));
        }
        self.notes
    }

    /// Uses the first of `files` that is there and is sound.
    fn first_of<T>(
        &mut self,
        files: impl IntoIterator<Item = String>,
        take: impl Fn(&mut Self, &str) -> Result<T, Setback>,
    ) -> Result<Option<T>, Fault> {
        for file in files {
            if !self.files.has(&format!("{}{file}", self.folder)) {
                continue;
            }
            match take(self, &file) {
                Ok(taken) => return Ok(Some(taken)),
                Err(Setback::Refuse(fault)) => return Err(fault),
                Err(Setback::Skip(cause)) => {
                    let note = escaped(&format!("{file} is left out: {cause}"));
                    if !self.notes.contains(&note) {
                        self.notes.push(note);
                    }
                }
            }
        }
        Ok(None)
    }

    fn bytes(&mut self, file: &str, limit: u64) -> Result<Vec<u8>, Setback> {
        self.files.read(&format!("{}{file}", self.folder), limit, &mut self.read)
    }

    fn picture(&mut self, file: &str) -> Result<Image, Setback> {
        Ok(picture::decode(&self.bytes(file, PNG_BYTES)?)?)
    }

    fn animation(&mut self, file: &str) -> Result<Animation, Setback> {
        let strip = self.picture(file)?;
        let script = self.first_of([format!("{file}.mcmeta")], |reader, mcmeta| {
            Ok(Script::parse(&reader.bytes(mcmeta, MCMETA_BYTES)?)?)
        })?;
        let script = script.unwrap_or_default();
        let animation = script.cut(&strip, &mut self.kept)?;
        self.shrunk += usize::from(script.frame_size(&strip).iter().any(|&side| side > MOST_SIDE));
        Ok(animation)
    }

    fn colour(&mut self, texture: &mut Animation, tint: Tint) -> Result<(), Fault> {
        if let Some(colormap) = tint.colormap.filter(|name| !self.colours.contains_key(name)) {
            let picture = self.first_of([colormap.to_owned()], Self::picture)?;
            self.colours.insert(colormap, picture.as_ref().map(tint::mild_colour));
        }
        tint.apply(texture, tint.colormap.and_then(|colormap| self.colours[colormap]));
        Ok(())
    }

    /// Java Edition draws the fringe of a grass block as a second, tinted face.
    fn add_grass(&mut self, side: &mut Animation) -> Result<(), Fault> {
        let files = names::files_for("grass_block_side_overlay");
        let Some(mut fringe) = self.first_of(files, Self::animation)? else { return Ok(()) };
        self.colour(&mut fringe, tint::GRASS)?;
        let size = fringe.first().width.max(side.first().width);
        self.kept.draw(side.frames.len() as u64 * u64::from(size * size * 4))?;
        for frame in &mut side.frames {
            let soil = std::mem::replace(frame, fringe.first().resized(size));
            frame.lay_over(&soil.resized(size));
        }
        Ok(())
    }
}
