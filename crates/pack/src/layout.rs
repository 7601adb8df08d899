//! Where a pack keeps its textures, and what a thing is if it is no pack.

use std::collections::BTreeSet;

use scree_text::shortened;

use crate::Fault;

const ASSETS: &str = "assets/minecraft/";
const TEXTURES: &str = "assets/minecraft/textures/";
const FOLDERS: [&str; 5] = ["block/", "blocks/", "item/", "items/", "colormap/"];

/// Whether `folder`, counted from the top of a pack, holds textures or is on the way to them.
pub(crate) fn leads_to_textures(folder: &str) -> bool {
    TEXTURES.starts_with(folder)
        || folder.strip_prefix(TEXTURES).is_some_and(|rest| FOLDERS.contains(&rest))
}

/// The start of the names of the pack's textures.
pub(crate) fn find_textures(names: &[&str]) -> Result<String, Fault> {
    // Deeper ones are overlays for other versions, or extras.
    let tops = folders_holding(names, ASSETS);
    let least = tops.iter().map(|top| depth(top)).min();
    let mut outermost = tops.iter().filter(|top| Some(depth(top)) == least);
    match (outermost.next(), outermost.next()) {
        (Some(top), None) => Ok(format!("{top}{TEXTURES}")),
        (Some(one), Some(other)) => Err(Fault::Several(excerpt(one), excerpt(other))),
        (None, _) => Err(diagnose(names)),
    }
}

fn diagnose(names: &[&str]) -> Fault {
    // A world has packs of its own, further down.
    let near_top = |file| folders_holding(names, file).into_iter().filter(|top| depth(top) <= 1);
    let has_textures =
        |top| near_top("textures/").chain(near_top("pack_icon.png")).any(|it| it == top);
    let ending = |end| names.iter().find(|name| name.ends_with(end) && depth(name) <= 1);
    if near_top("level.dat").next().is_some() {
        Fault::NotPack
    } else if near_top("manifest.json").any(has_textures) || ending(".mcpack").is_some() {
        Fault::Bedrock
    } else if near_top("pack.mcmeta").next().is_some() {
        Fault::NoTextures
    } else {
        ending(".zip").map_or(Fault::NotPack, |inner| Fault::Wrapped(excerpt(inner)))
    }
}

fn folders_holding<'a>(names: &[&'a str], inner: &str) -> BTreeSet<&'a str> {
    let tops = names.iter().filter_map(|name| Some(name.split_once(inner)?.0));
    tops.filter(|top| top.is_empty() || top.ends_with('/')).collect()
}

fn depth(name: &str) -> usize {
    name.matches('/').count()
}

fn excerpt(name: &str) -> String {
    shortened(name.trim_end_matches('/'), 60)
}
