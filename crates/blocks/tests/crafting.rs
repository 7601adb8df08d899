//! Recipes: matching a grid, planning one from a stock, and the furnace's tables.

use fastrand::Rng;
use scree_blocks::{Ingredient, ItemId, Recipe, Registry, Stack, Station};

/// Rows are parted by `/`, and `.` is an empty cell. `expected` is "count item", or "".
#[track_caller]
fn check_grid(rows: &str, expected: &str) {
    let registry = Registry::builtin();
    let cell = |name| (name != ".").then(|| registry.known_item(name));
    let grid: Vec<_> = rows.split(['/', ' ']).filter(|name| !name.is_empty()).map(cell).collect();
    let made = registry.recipe_for(&grid, rows.split('/').count()).map(|recipe| recipe.product);
    let made = made.map(|stack| format!("{} {}", stack.count, registry.item(stack.item).name));
    assert_eq!(made.unwrap_or_default(), expected, "{rows}");
}

/// The items that the first recipe for `product` would put in the grid, in order.
fn plan(product: &str, width: usize, sets: u8, stock: &[(&str, u8)]) -> Option<String> {
    let registry = Registry::builtin();
    let stack = |&(name, count)| Some(Stack::new(registry.known_item(name), count));
    let stock: Vec<_> = stock.iter().map(stack).collect();
    let product = registry.known_item(product);
    let recipe = registry.recipes().iter().find(|recipe| recipe.product.item == product).unwrap();
    let items = recipe.plan(width, sets, &stock, &registry)?.into_iter().flatten();
    Some(items.map(|item| registry.item(item).name.clone()).collect::<Vec<_>>().join(" "))
}

#[test]
fn a_shape_may_be_shifted_or_mirrored_but_not_turned() {
    check_grid("coal . / stick .", "4 torch");
    check_grid(". . . / . . charcoal / . . stick", "4 torch");
    check_grid("stick . / coal .", "");
    check_grid("coal stick / . .", "");
    check_grid("coal . . / . . . / stick . .", "");
    check_grid("diamond diamond . / diamond stick . / . stick .", "1 diamond_axe");
    check_grid(". diamond diamond / . stick diamond / . stick .", "1 diamond_axe");
    check_grid("diamond diamond . / stick diamond . / . stick .", "");
    check_grid("diamond diamond . / diamond stick . / . stick dirt", "");
    check_grid(". . / . .", "");
}

#[test]
fn a_shapeless_recipe_takes_just_its_ingredients_anywhere() {
    check_grid(". . / . birch_log", "4 birch_planks");
    check_grid("flint . . / . . . / . . iron_ingot", "1 flint_and_steel");
    check_grid("flint flint / . iron_ingot", "");
    check_grid("red_dye white_dye / blue_dye red_dye", "4 magenta_dye");
    check_grid("red_dye white_dye / blue_dye blue_dye", "");
}

#[test]
fn kinds_may_be_mixed_only_where_the_product_has_no_kind() {
    check_grid("oak_planks birch_planks / warped_planks oak_planks", "1 crafting_table");
    check_grid("oak_planks oak_planks oak_planks / . . . / . . .", "6 oak_slab");
    check_grid("oak_planks birch_planks oak_planks / . . . / . . .", "");
    check_grid("red_dye lime_wool / . .", "1 red_wool");
    check_grid("red_dye red_wool / . .", "");
}

#[test]
fn a_plan_needs_enough_of_one_item_for_each_cell() {
    let planks = [("birch_planks", 3), ("oak_planks", 2), ("birch_planks", 2), ("dirt", 64)];
    assert_eq!(plan("stick", 2, 2, &planks).unwrap(), "birch_planks birch_planks");
    assert_eq!(plan("stick", 2, 3, &planks), None);
    assert_eq!(plan("stick", 2, 0, &planks), None);
    let mixed = plan("crafting_table", 2, 1, &[("birch_planks", 3), ("oak_planks", 1)]).unwrap();
    assert_eq!([mixed.matches("birch").count(), mixed.matches("oak").count()], [3, 1]);
    assert_eq!(plan("chest", 2, 1, &[("oak_planks", 64)]), None);
    assert_eq!(plan("red_bed", 3, 1, &[("red_wool", 3), ("oak_planks", 2)]), None);
    assert_eq!(plan("stick", 2, 65, &[("oak_planks", 64); 3]), None);
}

#[test]
fn what_is_planned_from_a_random_stock_matches_its_recipe() {
    let (registry, mut random) = (Registry::builtin(), Rng::with_seed(1));
    for (index, recipe) in registry.recipes().iter().enumerate() {
        assert_eq!(recipe.id.index(), index);
        assert!(recipe.product.count <= registry.item(recipe.product.item).max_stack);
        for width in [2, 3] {
            let Some(layout) = recipe.layout(width) else { continue };
            let mut any = |cell: &Ingredient| *random.choice(cell.items()).unwrap();
            let stock: Vec<_> =
                layout.iter().map(|&cell| Some(Stack::new(any(cell?), 1))).collect();
            let grid = recipe.plan(width, 1, &stock, &registry).unwrap();
            assert_eq!(registry.recipe_for(&grid, width).unwrap().id, recipe.id);
        }
    }
}

fn overlap(a: &Ingredient, b: &Ingredient) -> bool {
    a.items().iter().any(|&item| b.accepts(item))
}

/// Whether the two lists can be paired off so that each pair has an item in common.
fn pair_off(these: &[&Ingredient], those: &[&Ingredient]) -> bool {
    let Some((first, rest)) = these.split_first() else { return those.is_empty() };
    let without = |index: usize| [&those[..index], &those[index + 1..]].concat();
    these.iter().all(|a| those.iter().any(|b| overlap(a, b)))
        && (0..those.len()).any(|at| overlap(first, those[at]) && pair_off(rest, &without(at)))
}

/// Its filled cells in reading order, each with its place in the shape.
fn cells(recipe: &Recipe, mirrored: bool) -> Vec<((i32, i32), &Ingredient)> {
    let layout = recipe.layout(3).unwrap();
    let column = |x| if mirrored { 2 - x } else { x };
    let at = |(x, y): (i32, i32)| Some(((x, y), layout[(y * 3 + column(x)) as usize]?));
    let cells: Vec<_> = (0..9).map(|index| (index % 3, index / 3)).filter_map(at).collect();
    let ((left, top), _) = cells[0];
    cells.into_iter().map(|((x, y), cell)| ((x - left, y - top), cell)).collect()
}

#[test]
fn no_grid_matches_two_recipes() {
    let registry = Registry::builtin();
    let shapes: Vec<_> = (registry.recipes().iter())
        .flat_map(|recipe| [false, true].map(|mirrored| (recipe, cells(recipe, mirrored))))
        .collect();
    for (a, these) in shapes.iter().step_by(2) {
        for (b, those) in &shapes[2 * (a.id.index() + 1)..] {
            let pairs = || these.iter().zip(those);
            let clash = if these.len() != those.len() {
                false
            } else if a.is_shapeless() || b.is_shapeless() {
                let (these, those): (Vec<_>, Vec<_>) = pairs().map(|(a, b)| (a.1, b.1)).unzip();
                pair_off(&these, &those)
            } else {
                pairs().all(|(a, b)| a.0 == b.0 && overlap(a.1, b.1))
            };
            let name = |recipe: &Recipe| &registry.item(recipe.product.item).name;
            assert!(!clash, "{} and {}", name(a), name(b));
        }
    }
}

#[test]
fn every_stair_slab_and_wall_has_a_recipe() {
    let registry = Registry::builtin();
    let made: Vec<ItemId> = registry.recipes().iter().map(|recipe| recipe.product.item).collect();
    // Java Edition gets these by weathering, by wax or not at all.
    let is_found = |name: &str| {
        name.starts_with("petrified") || (name.contains("_copper_") && name.ends_with("door"))
    };
    for block in registry.blocks().filter(|block| !is_found(block.name())) {
        if ["stairs", "slab", "wall", "door", "trapdoor", "bed"].contains(&block.family_name()) {
            assert!(made.contains(&registry.known_item(block.name())), "{}", block.name());
        }
    }
}

#[test]
fn a_blast_furnace_smelts_only_ore_and_metal() {
    let registry = Registry::builtin();
    let smelted = |item, furnace| {
        let product = registry.smelted(registry.known_item(item), furnace);
        product.map(|product| registry.item(product).name.as_str())
    };
    assert_eq!(smelted("raw_iron", Station::Furnace), Some("iron_ingot"));
    assert_eq!(smelted("raw_iron", Station::BlastFurnace), Some("iron_ingot"));
    assert_eq!(smelted("spruce_log", Station::Furnace), Some("charcoal"));
    assert_eq!(smelted("spruce_log", Station::BlastFurnace), None);
    assert_eq!(smelted("crimson_stem", Station::Furnace), None);
    assert_eq!(smelted("raw_iron", Station::Chest), None);
}

#[test]
fn wood_burns_unless_it_is_of_a_fungus() {
    let registry = Registry::builtin();
    let ticks = |item| registry.item(registry.known_item(item)).fuel_ticks;
    let fuels = ["charcoal", "birch_planks", "oak_slab", "wooden_axe", "stick"];
    assert_eq!(fuels.map(ticks), [1600, 300, 150, 200, 100].map(Some));
    assert_eq!(["warped_planks", "stone_slab", "torch"].map(ticks), [None; 3]);
}
