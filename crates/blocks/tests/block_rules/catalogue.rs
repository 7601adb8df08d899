//! The data files: that their names exist, and what they say of mining.

use scree_blocks::{Material, Registry};

/// The quoted values of `field` in the data files.
fn values_of(field: &str) -> Vec<String> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data")).unwrap();
    let paths = files.map(|file| file.unwrap().path()).filter(|path| path.is_file());
    let text: String = paths.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let value = |rest: &str| rest.split('"').next().unwrap().to_owned();
    let values: Vec<_> = text.split(&format!(" {field}: \"")).skip(1).map(value).collect();
    assert!(!values.is_empty(), "no entry has `{field}`");
    values
}

/// Whether `name` is what is `written`, with any word for its `{}`.
fn fits(written: &str, name: &str) -> bool {
    let around = |(before, after)| name.starts_with(before) && name.ends_with(after);
    written.split_once("{}").map_or(written == name, around)
}

#[test]
fn every_name_that_an_entry_gives_exists() {
    let registry = Registry::builtin();
    for item in [values_of("item"), values_of("leaves")].concat() {
        assert!(registry.items().iter().any(|it| fits(&item, &it.name)), "{item}");
    }
    for block in values_of("on_wall") {
        let mut walls = registry.blocks().filter(|it| it.default_state().facing().is_some());
        assert!(walls.any(|it| fits(&block, it.name())), "{block}");
    }
}

#[test]
fn a_block_sounds_and_withstands_blasts_like_what_it_is_made_of() {
    let registry = Registry::builtin();
    let facts = |name| {
        let block = registry.state(registry.known_state(name)).block;
        (block.material(), block.blast_resistance())
    };
    assert_eq!(facts("cobblestone_wall"), (Material::Stone, 6.0));
    assert_eq!(facts("birch_fence"), (Material::Wood, 3.0));
    assert_eq!(facts("red_wool_stairs"), (Material::Wool, 0.8));
    assert_eq!(facts("glass_pane"), (Material::Glass, 0.3));
    assert_eq!(facts("oak_leaves"), (Material::Foliage, 0.2));
    assert_eq!(facts("poppy"), (Material::Foliage, 0.0));
    assert_eq!(facts("bedrock").1, f32::INFINITY);
}

#[test]
fn shears_have_a_speed_for_each_thing_that_they_cut() {
    let registry = Registry::builtin();
    let speed = |block| {
        let rate = |held| registry.mining_rate(registry.known_state(block), held, 1.0);
        (rate(Some(registry.known_item("shears"))) / rate(None)).round()
    };
    assert_eq!(["oak_leaves", "red_wool", "red_bed", "dirt"].map(speed), [15.0, 5.0, 1.0, 1.0]);
}

#[test]
fn a_slab_can_be_harder_than_its_material() {
    let registry = Registry::builtin();
    let rate = |block| registry.mining_rate(registry.known_state(block), None, 1.0);
    for slab in ["stone_slab", "sandstone_slab", "stone_brick_slab"] {
        assert_eq!(rate(slab), rate("cobblestone"), "{slab}");
    }
    assert_eq!(rate("sandstone_stairs"), rate("sandstone"));
}

#[test]
fn a_waterlogged_block_leaves_its_water_behind() {
    let registry = Registry::builtin();
    let left = |block| registry.emptied(registry.known_state(block));
    assert_eq!(left("oak_slab[waterlogged=true]"), registry.known_state("water"));
    assert_eq!(left("oak_slab"), registry.known_state("air"));
}
