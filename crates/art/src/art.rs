//! The collection of named textures.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::Image;
use crate::source::{SourceError, sections};
use crate::texture::Texture;

macro_rules! embed {
    ($($group:literal),* $(,)?) => {
        &[$((concat!("pixels/", $group, ".txt"), include_str!(concat!("../pixels/", $group, ".txt")))),*]
    };
}

/// In reading order: a texture can refer only to those read before it.
const FILES: &[(&str, &str)] = embed![
    "rock",
    "soil",
    "masonry",
    "exotic",
    "ores",
    "minerals",
    "translucent",
    "trees",
    "carpentry",
    "stripped",
    "doors",
    "carved_doors",
    "trapdoors",
    "door_items",
    "dyed",
    "terracotta",
    "plants",
    "saplings",
    "flowers",
    "crops",
    "waterside",
    "furniture",
    "lights",
    "fittings",
    "workshop",
    "machines",
    "cracks",
    "items",
    "materials",
    "tools",
    "food",
    "dyes",
    "depths",
    "wilds",
    "sea",
    "copper",
    "ornaments",
    "circuits",
    "trades",
    "player",
    "interface",
    "hud",
];

/// Textures by name, such as `stone` or `item/apple`.
#[derive(Debug)]
pub struct Art {
    images: BTreeMap<String, Image>,
}

impl Art {
    /// The textures compiled into the program, parsed on first use.
    pub fn builtin() -> &'static Art {
        static BUILTIN: LazyLock<Art> =
            LazyLock::new(|| Art::parse(FILES).unwrap_or_else(|error| panic!("{error}")));
        &BUILTIN
    }

    pub fn get(&self, name: &str) -> Option<&Image> {
        self.images.get(name)
    }

    /// Every texture, sorted by name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Image)> {
        self.images.iter().map(|(name, image)| (name.as_str(), image))
    }

    fn parse(files: &[(&str, &str)]) -> Result<Art, SourceError> {
        let mut textures = BTreeMap::new();
        for (file, text) in files {
            for section in sections(file, text, "texture")? {
                let (_, name) = section.heading.split_keyword();
                if name.is_empty() || name.contains(char::is_whitespace) {
                    return Err(section.heading.error("`texture` takes one name"));
                }
                let texture = Texture::parse(&section, &textures)?;
                if textures.insert(name, texture).is_some() {
                    return Err(section.heading.error(format!("`{name}` is already defined")));
                }
            }
        }
        Ok(Art {
            images: textures
                .into_iter()
                .map(|(name, texture)| (name.to_owned(), texture.image))
                .collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED: [u8; 4] = [255, 0, 0, 255];
    const GREEN: [u8; 4] = [0, 255, 0, 255];
    const BLUE: [u8; 4] = [0, 0, 255, 255];
    const CLEAR: [u8; 4] = [0; 4];
    const FLAG: &str = "texture flag\ncolors a=#ff0000 b=#0000ff\nab\n.a\n";

    fn pixels_of_new(text: &str) -> Vec<[u8; 4]> {
        let art = Art::parse(&[("flag.txt", FLAG), ("new.txt", text)]).unwrap();
        art.get("new").unwrap().pixels.clone()
    }

    #[test]
    fn reads_a_file_with_a_bom_crlf_and_comments() {
        let text = "\u{feff}// A note.\r\ntexture new\r\n\r\ncolors a=#01020380\r\na.\r\n";
        assert_eq!(pixels_of_new(text), [[1, 2, 3, 128], CLEAR]);
    }

    #[test]
    fn a_borrowed_grid_takes_the_new_colors() {
        let text = "texture new\ngrid-from flag\ncolors a=#00ff00 b=#ff0000";
        assert_eq!(pixels_of_new(text), [GREEN, RED, CLEAR, GREEN]);
    }

    #[test]
    fn later_colors_replace_borrowed_ones() {
        assert_eq!(
            pixels_of_new("texture new\ncolors-from flag\ncolors a=#00ff00\nba"),
            [BLUE, GREEN]
        );
    }

    #[test]
    fn an_overlay_covers_blends_or_shows_its_base() {
        let text = "texture new\nover flag\ncolors g=#00ff00 h=#00ff0080\ngh\nh.";
        assert_eq!(pixels_of_new(text), [GREEN, [0, 128, 127, 255], [0, 255, 0, 128], RED]);
    }

    #[test]
    fn errors_give_file_line_and_cause() {
        for (text, expected) in [
            ("..", "1: expected a `texture` line first"),
            ("texture", "1: `texture` takes one name"),
            ("texture flag\n..", "1: `flag` is already defined"),
            ("texture new", "1: this texture has no rows and no `grid-from`"),
            ("texture new\n..\n\n...", "4: this row has 3 pixels, but the first has 2"),
            ("texture new\n..\n.x", "3: `x` has no color"),
            ("texture new\ngrid-from flag", "2: `a` has no color"),
            ("texture new\ngrid-from flag\n..", "2: a texture takes rows or `grid-from`, not both"),
            ("texture new\nover later", "2: no texture named `later` comes before this line"),
            ("texture new\nover flag\n...", "2: this texture is 3x1, but its base is 2x2"),
            (
                "texture new\ncolors a=#12345",
                "2: expected `x=#rrggbb` or `x=#rrggbbaa`, found `a=#12345`",
            ),
            (
                "texture new\ncolors a=#+12345",
                "2: expected `x=#rrggbb` or `x=#rrggbbaa`, found `a=#+12345`",
            ),
            ("texture new\ncolors .=#123456", "2: `.` is always transparent"),
            (
                "texture new\nunder flag",
                "2: `under` is not one of colors, colors-from, grid-from and over",
            ),
        ] {
            let error = Art::parse(&[("flag.txt", FLAG), ("new.txt", text)]).unwrap_err();
            assert_eq!(error.to_string(), format!("new.txt:{expected}"));
        }
    }
}
