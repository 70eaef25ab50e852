//! The help that a game had.

/// One kind of help. The discriminant is its bit in a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Aid {
    /// A move was taken back.
    Undo,
    /// The coach was asked.
    Hint,
    /// The coach played.
    Autoplay,
    /// The game began from a given position or text.
    Loaded,
    /// The seed was chosen.
    Seed,
}

impl Aid {
    const ALL: [Self; 5] = [Self::Undo, Self::Hint, Self::Autoplay, Self::Loaded, Self::Seed];

    /// The aid's name in JavaScript, such as `"undo"`.
    pub fn name(self) -> &'static str {
        ["undo", "hint", "autoplay", "loaded", "seed"][self as usize]
    }
}

/// The aids that a game used. They are the player's own word, and are never cleared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids(pub u8);

impl Aids {
    #[doc(hidden)]
    pub const BITS: u8 = 0b1_1111;

    /// Whether this aid was used.
    pub fn has(self, aid: Aid) -> bool {
        self.0 >> aid as u8 & 1 == 1
    }

    /// Whether the game is unassisted.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The aids used, in a fixed order.
    pub fn iter(self) -> impl Iterator<Item = Aid> {
        Aid::ALL.into_iter().filter(move |&aid| self.has(aid))
    }

    #[doc(hidden)]
    pub fn add(&mut self, aid: Aid) {
        self.0 |= 1 << aid as u8;
    }

    /// Autoplayed and loaded games don't raise the best score.
    #[doc(hidden)]
    pub fn allow_best(self) -> bool {
        !self.has(Aid::Autoplay) && !self.has(Aid::Loaded)
    }
}
