//! Every block state, item and recipe, baked into tables.

use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;
use scree_physics::{Aabb, Cell};

use crate::catalogue::Words;
use crate::cells::DistinctCells;
use crate::crafting::{self, Phrases, Smeltery};
use crate::item::ItemTable;
use crate::support::Support;
use crate::tag::Tag;
use crate::{Block, Optics, Recipe, State, StateId, catalogue};

pub struct Registry {
    blocks: Vec<Block>,
    block_by_name: FxHashMap<String, usize>,
    block_of_state: Vec<u16>,
    cells: Vec<Cell>,
    supports: Vec<Support>,
    optics: Vec<Optics>,
    pub(crate) items: ItemTable,
    pub(crate) recipes: Vec<Recipe>,
    pub(crate) smeltery: Smeltery,
}

impl Registry {
    /// The game's own blocks and items, baked on first use.
    pub fn builtin() -> Arc<Self> {
        static BUILTIN: LazyLock<Arc<Registry>> = LazyLock::new(|| Arc::new(Registry::bake()));
        Arc::clone(&BUILTIN)
    }

    fn bake() -> Self {
        let (mut blocks, mut block_by_name) = (Vec::new(), FxHashMap::default());
        let (mut block_of_state, mut cells, mut supports) = (Vec::new(), Vec::new(), Vec::new());
        let (mut optics, mut distinct, words) =
            (Vec::new(), DistinctCells::default(), Words::read());
        for (index, entry) in catalogue::blocks(&words).into_iter().enumerate() {
            let block = Block::new(entry, StateId(cells.len() as u16));
            for state in block.states() {
                let (cell, support) = distinct.share(state.bake_cell());
                supports.push(match () {
                    () if block.has(Tag::Flimsy) => Support::default(),
                    () if block.has(Tag::Firm) => Support::of(&[Aabb::UNIT]),
                    () => support,
                });
                optics.push(Optics::of(state, &cell));
                cells.push(cell);
                block_of_state.push(index as u16);
            }
            let earlier = block_by_name.insert(block.name().to_owned(), index);
            assert!(earlier.is_none(), "two blocks are called {}", block.name());
            blocks.push(block);
        }
        let mut items = ItemTable::new(&blocks, catalogue::items(&words));
        let phrases = Phrases::new(&words, &items);
        let recipes = crafting::recipes(&blocks, &phrases);
        let (smeltery, fuels) = Smeltery::read(&phrases);
        items.set_fuels(fuels);
        Self {
            blocks,
            block_by_name,
            block_of_state,
            cells,
            supports,
            optics,
            items,
            recipes,
            smeltery,
        }
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.blocks.iter()
    }

    /// Every state, in the order of its id.
    pub fn states(&self) -> impl Iterator<Item = State<'_>> {
        self.blocks().flat_map(Block::states)
    }

    #[inline]
    pub fn state(&self, id: StateId) -> State<'_> {
        State { block: &self.blocks[usize::from(self.block_of_state[id.index()])], id }
    }

    /// What physics sees of a state.
    #[inline]
    pub fn cell(&self, id: StateId) -> &Cell {
        &self.cells[id.index()]
    }

    /// What physics sees of every state, by [`StateId::index`].
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// What every state does to light, by [`StateId::index`].
    #[inline]
    pub fn optics(&self) -> &[Optics] {
        &self.optics
    }

    /// A state that the program itself names.
    ///
    /// # Panics
    /// If there is no such state. For what users type, see [`parse_state`](Self::parse_state).
    pub fn known_state(&self, text: &str) -> StateId {
        self.parse_state(text).unwrap_or_else(|error| panic!("{error}"))
    }

    /// Whether this names a block that Scree has and Java Edition does not.
    pub fn is_own_block(&self, name: &str) -> bool {
        self.block_named(name).is_some_and(|block| block.has(Tag::Own))
    }

    pub(crate) fn block_named(&self, name: &str) -> Option<&Block> {
        self.block_by_name.get(name).map(|&index| &self.blocks[index])
    }

    pub(crate) fn support(&self, id: StateId) -> Support {
        self.supports[id.index()]
    }
}
