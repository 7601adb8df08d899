//! Reads the crafting recipes, and writes out those that repeat.

use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::{Ingredient, Phrases, Recipe, RecipeId};
use crate::catalogue::{data_file, read};
use crate::{Block, Stack};

/// In the order of the recipe book.
const FILES: [(&str, &str); 6] = [
    data_file!("recipes/first_hour.ron"),
    data_file!("recipes/departures.ron"),
    data_file!("recipes/fittings.ron"),
    data_file!("recipes/building.ron"),
    data_file!("recipes/minerals.ron"),
    data_file!("recipes/colours.ron"),
];

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RecipeEntry {
    makes: String,
    count: Option<u8>,
    /// Rows parted by `/`, in which `a` is the first of `of`, `b` the second, and `.` nothing.
    shape: Option<String>,
    of: Vec<String>,
    /// A list of words. The entry repeats for each, which stands for `{}`.
    each: Option<String>,
    /// A family. The entry makes each block of it, and `{}` is the block that that is `like`.
    every: Option<String>,
}

pub(crate) fn recipes(blocks: &[Block], phrases: &Phrases<'_>) -> Vec<Recipe> {
    let (mut recipes, mut listed) = (Vec::new(), FxHashSet::default());
    for written in FILES.into_iter().flat_map(read::<Vec<RecipeEntry>>) {
        let repeats = written.each.is_some() || written.every.is_some();
        for entry in written.written_out(blocks, phrases) {
            // This lets one of a set be listed earlier, or with other ingredients.
            let is_new = listed.insert((entry.makes.clone(), entry.shape.clone()));
            if is_new || !repeats {
                recipes.push(entry.baked(RecipeId(recipes.len() as u16), phrases));
            }
        }
    }
    recipes
}

impl RecipeEntry {
    fn written_out(self, blocks: &[Block], phrases: &Phrases<'_>) -> Vec<Self> {
        let filled_in = |makes: &str, word: &str| Self {
            makes: makes.replace("{}", word),
            count: self.count,
            shape: self.shape.clone(),
            of: self.of.iter().map(|phrase| phrase.replace("{}", word)).collect(),
            ..Self::default()
        };
        if let Some(list) = &self.each {
            phrases.words.list(list).iter().map(|word| filled_in(&self.makes, word)).collect()
        } else if let Some(family) = &self.every {
            (blocks.iter().filter(|block| block.family_name() == family))
                .filter_map(|block| Some(filled_in(block.name(), block.entry.like.as_deref()?)))
                .collect()
        } else {
            vec![self]
        }
    }

    fn baked(&self, id: RecipeId, phrases: &Phrases<'_>) -> Recipe {
        let product = Stack::new(phrases.item(&self.makes), self.count.unwrap_or(1));
        // Red wool is dyed from any wool but red.
        let ingredient = |phrase: &String| {
            let others = phrases.items(phrase).into_iter().filter(|&item| item != product.item);
            Ingredient(others.collect())
        };
        let ingredients: Vec<_> = self.of.iter().map(ingredient).collect();
        let Some(shape) = &self.shape else {
            let cells = ingredients.into_iter().map(Some).collect();
            return Recipe { id, product, columns: None, cells };
        };
        let columns = shape.find('/').unwrap_or(shape.len());
        assert!(shape.split('/').all(|row| row.len() == columns), "{}: ragged shape", self.makes);
        let cell = |letter: u8| {
            let ingredient = ingredients.get(usize::from(letter.wrapping_sub(b'a')));
            assert!(letter == b'.' || ingredient.is_some(), "{}: `of` is too short", self.makes);
            ingredient.cloned()
        };
        let cells = shape.split('/').flat_map(str::bytes).map(cell).collect();
        Recipe { id, product, columns: Some(columns), cells }
    }
}
