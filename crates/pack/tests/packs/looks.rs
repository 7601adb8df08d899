use png::{BitDepth, ColorType};

use crate::{BLUE, CLEAR, GREEN, RED, WHITE, corner, plain, png, read, replacement, texture};

#[test]
fn every_kind_of_png_gives_the_same_kind_of_pixels() {
    use {BitDepth::*, ColorType::*};
    let kinds: [(_, _, &[u8], _); 7] = [
        (Indexed, Four, &[0x11], [7, 8, 9, 100]),
        (Grayscale, One, &[0xff], WHITE),
        (Grayscale, Sixteen, &[9, 1], [9, 9, 9, 255]),
        (GrayscaleAlpha, Eight, &[9, 100], [9, 9, 9, 100]),
        (Rgb, Eight, &[7, 8, 9], [7, 8, 9, 255]),
        (Rgb, Sixteen, &[7, 1, 8, 1, 9, 1], [7, 8, 9, 255]),
        (Rgba, Sixteen, &[7, 1, 8, 1, 9, 1, 100, 1], [7, 8, 9, 100]),
    ];
    for (colour, depth, sample, pixel) in kinds {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 16, 16);
        encoder.set_color(colour);
        encoder.set_depth(depth);
        if colour == Indexed {
            encoder.set_palette(&[0, 0, 0, 7, 8, 9]);
            encoder.set_trns(&[0, 100]);
        }
        let data = sample.repeat(32 * colour.samples() * depth as usize / sample.len());
        encoder.write_header().unwrap().write_image_data(&data).unwrap();
        let pack = read(&[texture("block/ice.png", bytes)]);
        assert_eq!(replacement(&pack, "ice").first().pixels, [pixel; 256], "{colour:?} {depth:?}");
    }
}

#[test]
fn sizes_are_brought_to_a_power_of_two_from_16_to_128() {
    let stripes = |side| png(side, side, |x, _| if x % 2 == 0 { RED } else { BLUE });
    let sizes = [("stone", 8, 16), ("dirt", 32, 32), ("sand", 48, 64), ("clay", 256, 128)];
    let pack =
        read(&sizes.map(|(name, side, _)| texture(&format!("block/{name}.png"), stripes(side))));
    for (name, _, side) in sizes {
        assert_eq!(replacement(&pack, name).first().width, side);
    }
    assert_eq!(replacement(&pack, "stone").first().pixels[..4], [RED, RED, BLUE, BLUE]);
    assert_eq!(corner(&pack, "clay"), [128, 0, 128, 255]);
    assert_eq!(pack.notes, ["textures scaled down to 128 pixels: 1"]);
}

#[test]
fn greys_take_the_colour_that_java_edition_tints_them_with() {
    let colours = [
        ("grass_block_top", [0x79, 0xc0, 0x5a, 255]),
        ("fern", [0x79, 0xc0, 0x5a, 255]),
        ("oak_leaves", [0x59, 0xae, 0x30, 255]),
        ("vine", [0x59, 0xae, 0x30, 255]),
        ("birch_leaves", [0x80, 0xa7, 0x55, 255]),
        ("spruce_leaves", [0x61, 0x99, 0x61, 255]),
        ("water_still", [0x3f, 0x76, 0xe4, 255]),
        ("lily_pad", [0x20, 0x80, 0x30, 255]),
        ("redstone_dust_dot", [0x4c, 0, 0, 255]),
        ("pale_oak_leaves", WHITE),
        ("azalea_leaves", WHITE),
        ("stone", WHITE),
    ];
    let pack = read(&colours.map(|(name, _)| texture(&format!("block/{name}.png"), plain(WHITE))));
    assert_eq!(colours.map(|(name, _)| (name, corner(&pack, name))), colours);
}

#[test]
fn a_texture_that_has_its_colour_is_not_tinted_twice() {
    let water = [40, 90, 230, 170];
    assert_eq!(
        corner(&read(&[texture("blocks/water_still.png", plain(water))]), "water_still"),
        water
    );
}

#[test]
fn a_colormap_gives_the_colour_of_a_mild_climate() {
    let pack = read(&[
        texture("colormap/foliage.png", png(256, 256, |x, y| [x as u8, y as u8, 0, 255])),
        texture("block/oak_leaves.png", plain(WHITE)),
        texture("block/birch_leaves.png", plain(WHITE)),
    ]);
    assert_eq!(corner(&pack, "oak_leaves"), [76, 112, 0, 255]);
    assert_eq!(corner(&pack, "birch_leaves"), [0x80, 0xa7, 0x55, 255]);
}

#[test]
fn the_fringe_of_a_grass_block_is_tinted_and_its_soil_is_not() {
    let fringe = png(32, 32, |_, y| if y < 8 { WHITE } else { CLEAR });
    let pack = read(&[
        texture("block/grass_block_side.png", plain(WHITE)),
        texture("block/grass_block_side_overlay.png", fringe),
    ]);
    let pixels = &replacement(&pack, "grass_block_side").first().pixels;
    assert_eq!([pixels[7 * 32], pixels[8 * 32]], [[0x79, 0xc0, 0x5a, 255], WHITE]);
}

#[test]
fn alpha_is_what_the_block_can_show() {
    let row = [CLEAR, [0, 255, 0, 100], [0, 255, 0, 200], GREEN];
    let alphas = [
        ("stone", [255; 4]),
        ("oak_leaves", [0, 0, 255, 255]),
        ("spruce_door_top", [0, 0, 255, 255]),
        ("red_stained_glass", [0, 100, 200, 255]),
    ];
    let fading = png(16, 16, |x, _| row[x as usize % 4]);
    let pack = read(&alphas.map(|(name, _)| texture(&format!("block/{name}.png"), fading.clone())));
    let of = |name| [0, 1, 2, 3].map(|x| replacement(&pack, name).first().pixels[x][3]);
    assert_eq!(alphas.map(|(name, _)| (name, of(name))), alphas);
    assert_eq!(corner(&pack, "stone"), GREEN);
}

#[test]
fn a_texture_that_is_laid_out_for_another_model_is_left_out() {
    let pack = read(&[
        texture("block/stone.png", plain(RED)),
        texture("block/lantern.png", plain(RED)),
        texture("block/torch.png", png(16, 16, |x, _| if x < 4 { RED } else { CLEAR })),
    ]);
    assert_eq!(["lantern", "torch"].map(|name| pack.theme.replacement(name)), [None; 2]);
    assert_eq!(
        pack.notes,
        ["block/torch.png is left out: it is laid out for another model than ours"]
    );
}

#[test]
fn cracks_darken_and_lighten_about_mid_grey() {
    let row = [[64, 64, 64, 255], [128, 128, 128, 255], [191, 191, 191, 255], [255, 255, 255, 1]];
    let pack =
        read(&[texture("block/destroy_stage_3.png", png(16, 16, |x, _| row[x as usize % 4]))]);
    let expected = [[0, 0, 0, 127], [255, 255, 255, 1], [255, 255, 255, 127], CLEAR];
    assert_eq!(replacement(&pack, "destroy_stage_3").first().pixels[..4], expected);
}
