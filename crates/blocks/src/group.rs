//! The shelves that items are sorted on to, for a player who is looking for one.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Group {
    Terrain,
    Plants,
    Wood,
    Masonry,
    Colours,
    Fittings,
    /// Tools, and all else that is not a block.
    #[default]
    Items,
}

impl Group {
    pub const ALL: [Self; 7] = [
        Self::Terrain,
        Self::Plants,
        Self::Wood,
        Self::Masonry,
        Self::Colours,
        Self::Fittings,
        Self::Items,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Terrain => "Terrain",
            Self::Plants => "Plants",
            Self::Wood => "Wood",
            Self::Masonry => "Stone, glass and metal",
            Self::Colours => "Colours",
            Self::Fittings => "Lights and fittings",
            Self::Items => "Tools and materials",
        }
    }
}
