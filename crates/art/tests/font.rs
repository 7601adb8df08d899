//! Reads the TrueType file back as a font loader would.

use std::ops::Range;

use scree_art::{FONT_PIXELS_PER_EM, font};

fn u16_at(bytes: &[u8], offset: usize) -> u16 {
    u16::from_be_bytes([bytes[offset], bytes[offset + 1]])
}

fn i16_at(bytes: &[u8], offset: usize) -> i16 {
    u16_at(bytes, offset) as i16
}

fn u32_at(bytes: &[u8], offset: usize) -> u32 {
    u32::from_be_bytes(bytes[offset..offset + 4].try_into().unwrap())
}

fn table<'a>(file: &'a [u8], tag: &str) -> &'a [u8] {
    let mut records = file[12..].chunks(16).take(u16_at(file, 4).into());
    let record = records.find(|record| record.starts_with(tag.as_bytes())).unwrap();
    &file[u32_at(record, 8) as usize..][..u32_at(record, 12) as usize]
}

fn units_per_pixel(file: &[u8]) -> i16 {
    i16_at(table(file, "head"), 18) / FONT_PIXELS_PER_EM as i16
}

fn glyph_id(file: &[u8], character: char) -> usize {
    let code = character as u16;
    let map = &table(file, "cmap")[12..];
    let stride = usize::from(u16_at(map, 6));
    let segment = (0..stride).step_by(2).find(|at| u16_at(map, 14 + at) >= code).unwrap();
    if u16_at(map, 16 + stride + segment) > code {
        return 0;
    }
    code.wrapping_add(u16_at(map, 16 + 2 * stride + segment)).into()
}

fn advance_in_pixels(file: &[u8], character: char) -> i16 {
    i16_at(table(file, "hmtx"), 4 * glyph_id(file, character)) / units_per_pixel(file)
}

/// Fills a glyph's rectangles back into rows of text.
fn draw(file: &[u8], character: char, rows: Range<i16>) -> Vec<String> {
    let start = u32_at(table(file, "loca"), 4 * glyph_id(file, character));
    let glyph = &table(file, "glyf")[start as usize..];
    let contours = usize::from(u16_at(glyph, 0));
    let xs_start = 12 + 2 * contours + 4 * contours;
    let coordinate = |start: usize, point: usize| {
        (0..=point).map(|index| i16_at(glyph, start + 2 * index)).sum::<i16>()
            / units_per_pixel(file)
    };
    let covers = |start: usize, contour: usize, value: i16| {
        (coordinate(start, 4 * contour)..coordinate(start, 4 * contour + 2)).contains(&value)
    };
    let is_ink = |x, y| {
        (0..contours).any(|n| covers(xs_start, n, x) && covers(xs_start + 8 * contours, n, y))
    };
    let row = |y| {
        (0..advance_in_pixels(file, character))
            .map(|x| if is_ink(x, y) { '#' } else { '.' })
            .collect()
    };
    rows.rev().map(row).collect()
}

#[test]
fn the_file_checksum_balances() {
    let file = font();
    let sum = (0..file.len())
        .step_by(4)
        .fold(0u32, |sum, offset| sum.wrapping_add(u32_at(&file, offset)));
    assert_eq!(sum, 0xb1b0_afba);
}

#[test]
fn the_tables_agree_on_the_glyphs() {
    let file = font();
    let count = usize::from(u16_at(table(&file, "maxp"), 4));
    assert_eq!(usize::from(u16_at(table(&file, "hhea"), 34)), count);
    assert_eq!(table(&file, "hmtx").len(), 4 * count);
    assert_eq!(table(&file, "loca").len(), 4 * (count + 1));
    assert_eq!(u32_at(table(&file, "loca"), 4 * count) as usize, table(&file, "glyf").len());
    for (tag, length) in [("head", 54), ("hhea", 36), ("maxp", 32), ("OS/2", 96), ("post", 32)] {
        assert_eq!(table(&file, tag).len(), length, "{tag}");
    }
}

#[test]
fn a_line_is_exactly_one_em_of_whole_pixels() {
    let file = font();
    let pixel = units_per_pixel(&file);
    assert_eq!(i16_at(table(&file, "head"), 18), 10 * pixel);
    for (tag, start) in [("hhea", 4), ("OS/2", 68)] {
        assert_eq!(
            [0, 2, 4].map(|field| i16_at(table(&file, tag), start + field)),
            [8 * pixel, -2 * pixel, 0]
        );
    }
}

#[test]
fn covers_ascii_and_the_interface_symbols() {
    let file = font();
    for character in (' '..='~').chain("°×·…−–µ←→↑↓".chars()) {
        assert_ne!(glyph_id(&file, character), 0, "{character}");
    }
    assert_eq!(glyph_id(&file, '雪'), 0);
}

#[test]
fn covers_the_letters_of_latin_cyrillic_and_greek() {
    let file = font();
    let letters = ('À'..='ſ').chain('Ș'..='ț').chain('Ά'..='ώ').chain('Ѐ'..='џ').chain('Ґ'..='ґ');
    let signs = ('¡'..='¿').filter(|&sign| sign != '\u{ad}').chain("‘’“”€№".chars());
    for character in letters.filter(|letter| letter.is_alphabetic()).chain(signs) {
        assert_ne!(glyph_id(&file, character), 0, "{character}");
    }
}

#[test]
fn an_accent_is_centred_and_clears_its_letter() {
    let file = font();
    assert_eq!(draw(&file, 'ô', 4..8).join(" "), ".##.. #..#. ..... .##..");
    assert_eq!(draw(&file, 'Ô', 6..10).join(" "), "..#... .#.#.. ...... .###..");
    assert_eq!(draw(&file, 'ï', 4..7).join(" "), "#.#. .... .#..");
}

#[test]
fn digits_share_one_width() {
    let file = font();
    assert!(
        ('1'..='9').all(|digit| advance_in_pixels(&file, digit) == advance_in_pixels(&file, '0'))
    );
}

#[test]
fn an_outline_reproduces_its_grid() {
    assert_eq!(
        draw(&font(), 'g', -2..8).join(" "),
        "..... ..... ..... .###. #..#. #..#. #..#. .###. ...#. .##.."
    );
}
