//! The words of a verdict. The coach gives them, the board warns by them, and the library counts them.

/// How good a move was, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// The coach's own move, or the only one.
    Best,
    /// No harm can be shown.
    Good,
    /// A little harmful.
    Inaccuracy,
    /// Clearly harmful. A player who asks for warnings gets one from here on.
    Mistake,
    /// Far worse.
    Blunder,
}

impl Grade {
    const ALL: [Self; 5] = [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// Its name in JavaScript, such as `"mistake"`.
    pub fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// The grade with this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.name() == name)
    }

    /// Whether it is a mistake or a blunder.
    pub fn is_mistake(self) -> bool {
        self >= Self::Mistake
    }
}

/// What is wrong with a move. The discriminant is its code in a kept review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It takes the largest tile out of its corner.
    Corner,
    /// It leaves the largest tile outside the corners, where another move puts it in one.
    Stray,
    /// After it, a new tile could leave no move but one that opens the corner.
    Exposed,
    /// It leaves a gap in the edge that holds the large tiles.
    Gap,
    /// It breaks the chain of falling tiles that starts at the largest.
    Order,
    /// It shuts a small tile in among larger ones.
    Trapped,
    /// It passes up a merge.
    Merge,
    /// It makes a loss likelier, for none of the other reasons.
    Risk,
}

impl Reason {
    /// In the order of their codes.
    pub const ALL: [Self; 8] = [
        Self::Corner,
        Self::Stray,
        Self::Exposed,
        Self::Gap,
        Self::Order,
        Self::Trapped,
        Self::Merge,
        Self::Risk,
    ];

    /// Its code in JavaScript, such as `"corner"`.
    pub fn name(self) -> &'static str {
        ["corner", "stray", "exposed", "gap", "order", "trapped", "merge", "risk"][self as usize]
    }

    /// The reason with this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|reason| reason.name() == name)
    }
}

/// How many moves had each reason.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReasonCounts(pub [u64; Reason::ALL.len()]);

impl ReasonCounts {
    /// How many had this reason.
    pub fn of(&self, reason: Reason) -> u64 {
        self.0[reason as usize]
    }

    /// Counts more moves with this reason.
    pub fn add(&mut self, reason: Reason, count: u64) {
        self.0[reason as usize] = self.of(reason).saturating_add(count);
    }

    /// The fault to work on. Every lost game ends in risky moves, so any other reason comes first.
    pub fn commonest(&self) -> Option<Reason> {
        let found = Reason::ALL.into_iter().rev().filter(|&reason| self.of(reason) > 0);
        found.max_by_key(|&reason| (reason != Reason::Risk, self.of(reason)))
    }
}
