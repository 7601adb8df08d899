//! The colour of a player's shirt, which tells them apart from afar.

/// The names of its textures.
#[derive(Clone, Copy)]
pub struct Cloth {
    pub chest: &'static str,
    pub back: &'static str,
    pub arm: &'static str,
}

macro_rules! cloths {
    ($($dye:literal),+) => {
        [$(Cloth {
            chest: concat!("player/chest", $dye),
            back: concat!("player/back", $dye),
            arm: concat!("player/arm", $dye),
        }),+]
    };
}

const WARDROBE: [Cloth; 11] = cloths!(
    "", "_gold", "_lime", "_pine", "_teal", "_sky", "_navy", "_violet", "_rose", "_snow", "_coal"
);

/// The default is that of a player who is alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shirt(usize);

impl Shirt {
    /// It is the same on every machine, and however the name is capitalised.
    pub fn of(name: &str) -> Self {
        /// It gives the default to `Player`.
        const START: usize = 4;
        let stir = |sum: usize, letter: u8| sum * 7 + usize::from(letter.to_ascii_lowercase());
        Self(name.bytes().fold(START, |sum, letter| stir(sum, letter) % WARDROBE.len()))
    }

    pub fn textures(self) -> Cloth {
        WARDROBE[self.0]
    }
}

#[cfg(test)]
mod tests {
    use scree_art::Art;

    use super::*;

    #[test]
    fn every_shirt_is_drawn_and_can_be_had() {
        let names = WARDROBE.map(|cloth| [cloth.chest, cloth.back, cloth.arm]);
        assert!(names.as_flattened().iter().all(|name| Art::builtin().get(name).is_some()));
        let worn: Vec<_> = ('a'..='z').map(|last| Shirt::of(&format!("Ad{last}"))).collect();
        assert!((0..WARDROBE.len()).all(|index| worn.contains(&Shirt(index))));
        assert_eq!(Shirt::of("Ada"), Shirt::of("ADA"));
        assert_eq!(Shirt::of("Player"), Shirt::default());
    }
}
