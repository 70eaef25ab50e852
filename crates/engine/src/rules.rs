//! What a game is played under: its size, its goal and its limits.

use crate::digits::whole_number;
use crate::error::{Error, Result, RuleError, excerpt};
use crate::size::Size;
use crate::tile::{rank_of, value_of};
use std::{fmt, str::FromStr};

/// The most that a record holds.
pub const MOST_MOVES: usize = 10_000_000;
/// Of moves, and of seconds.
const LARGEST_LIMIT: u64 = MOST_MOVES as u64;
/// A position's tiles sum to 2^40 at most.
const LARGEST_GOAL_RANK: usize = 40;

/// A board size, a winning tile, and limits on moves and time. Games are ranked only against
/// others under the same rules.
///
/// ```
/// use game2048_engine::{Rules, Size};
///
/// let rules = Rules::new(Size::CLASSIC).with_goal(256)?.with_move_limit(200)?;
/// assert_eq!(rules.to_string(), "4x4+goal256+moves200");
/// assert_eq!(rules.with_goal(100).unwrap_err().code(), "bad-goal");
/// # Ok::<(), game2048_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    pub(crate) goal_rank: u8,
    /// Here and below, 0 is no limit.
    pub(crate) move_limit: u32,
    pub(crate) time_limit: u32,
}

impl Rules {
    /// The usual rules of a size: its own goal, and no limits.
    pub fn new(size: Size) -> Self {
        Self { size, goal_rank: size.goal_rank(), move_limit: 0, time_limit: 0 }
    }

    /// With another winning tile: a power of two from 4 to the largest that the board can hold.
    pub fn with_goal(self, goal: u64) -> Result<Self> {
        let largest = largest_goal(self.size);
        let refusal = || RuleError::BadGoal { text: format!("{goal}"), largest }.into();
        self.checked_goal(goal).ok_or_else(refusal)
    }

    /// The same, for a module that is too small to hold the errors' messages.
    #[doc(hidden)]
    pub fn checked_goal(self, goal: u64) -> Option<Self> {
        let goal_rank =
            rank_of(goal).filter(|&rank| rank >= 2 && goal <= largest_goal(self.size))?;
        Some(Self { goal_rank, ..self })
    }

    /// The game ends once it has this many moves, from 1 to 10,000,000.
    pub fn with_move_limit(self, moves: u64) -> Result<Self> {
        let refusal = || RuleError::BadMoveLimit { text: format!("{moves}") };
        Ok(Self { move_limit: limit(moves).ok_or_else(refusal)?, ..self })
    }

    /// The game ends this many seconds after its first move, from 1 to 10,000,000. A
    /// [`Game`](crate::Game) has no clock: it only carries this limit, for the element to keep.
    pub fn with_time_limit(self, seconds: u64) -> Result<Self> {
        let refusal = || RuleError::BadTimeLimit { text: format!("{seconds}") };
        Ok(Self { time_limit: limit(seconds).ok_or_else(refusal)?, ..self })
    }

    /// The board's shape.
    pub fn size(self) -> Size {
        self.size
    }

    /// The winning tile.
    pub fn goal(self) -> u64 {
        value_of(self.goal_rank)
    }

    /// The most moves that a game can have.
    pub fn move_limit(self) -> Option<u64> {
        (self.move_limit > 0).then_some(self.move_limit.into())
    }

    /// In seconds.
    pub fn time_limit(self) -> Option<u64> {
        (self.time_limit > 0).then_some(self.time_limit.into())
    }

    #[doc(hidden)]
    pub fn is_usual(self) -> bool {
        self == Self::new(self.size)
    }
}

fn limit(number: u64) -> Option<u32> {
    (1..=LARGEST_LIMIT).contains(&number).then_some(number as u32)
}

/// Every square holds a different tile, down to a new 4.
fn largest_goal(size: Size) -> u64 {
    value_of((size.squares() + 1).min(LARGEST_GOAL_RANK) as u8)
}

/// The rules that somebody asks for, on a size that may be chosen later. 0 is not asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct RuleOptions {
    pub goal: u64,
    pub move_limit: u64,
    pub time_limit: u64,
}

#[doc(hidden)]
impl RuleOptions {
    /// Reads a goal, a move limit and a time limit. With no size, the goal may be any board's.
    pub fn parse(size: Option<Size>, texts: [Option<&str>; 3]) -> Result<Self> {
        let size = size.unwrap_or(Size::LARGEST);
        let mut numbers = [0; 3];
        for (at, text) in texts.into_iter().enumerate() {
            let Some(text) = text else { continue };
            numbers[at] = whole_number(text.trim_ascii()).unwrap_or(0);
            if numbers[at] == 0 || numbers[at] >= 1 << 53 {
                let text = excerpt(text);
                return Err(Error::from(match at {
                    0 => RuleError::BadGoal { text, largest: largest_goal(size) },
                    1 => RuleError::BadMoveLimit { text },
                    _ => RuleError::BadTimeLimit { text },
                }));
            }
        }
        let [goal, move_limit, time_limit] = numbers;
        let options = Self { goal, move_limit, time_limit };
        options.change(Rules::new(size)).map(|_| options)
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn change(self, mut rules: Rules) -> Result<Rules> {
        if self.goal > 0 {
            rules = rules.with_goal(self.goal)?;
        }
        if self.move_limit > 0 {
            rules = rules.with_move_limit(self.move_limit)?;
        }
        if self.time_limit > 0 {
            rules = rules.with_time_limit(self.time_limit)?;
        }
        Ok(rules)
    }

    pub fn suits(self, size: Size) -> bool {
        self.goal <= largest_goal(size)
    }

    /// For options that have been checked. A board too small for the goal keeps its own.
    pub fn on(self, size: Size) -> Rules {
        let goal = if self.suits(size) { self.goal } else { 0 };
        Self { goal, ..self }.change(Rules::new(size)).unwrap_or(Rules::new(size))
    }
}

const NAMES: [&str; 3] = ["goal", "moves", "seconds"];

impl fmt::Display for Rules {
    /// The size, then what is not usual, such as `4x4+seconds180`.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.size)?;
        let goal = if self.goal_rank == self.size.goal_rank() { 0 } else { self.goal() };
        let numbers = [goal, self.move_limit.into(), self.time_limit.into()];
        for (name, number) in NAMES.into_iter().zip(numbers) {
            if number > 0 {
                write!(out, "+{name}{number}")?;
            }
        }
        Ok(())
    }
}

fn first_part(text: &str) -> (&str, &str) {
    text.split_once(['+']).unwrap_or((text, ""))
}

impl FromStr for Rules {
    type Err = Error;

    /// Reads what `Display` writes.
    fn from_str(text: &str) -> Result<Self> {
        let ((size, mut rest), mut texts) = (first_part(text), [None; 3]);
        for (name, found) in NAMES.into_iter().zip(&mut texts) {
            if let Some((number, after)) = rest.strip_prefix(name).map(first_part) {
                (*found, rest) = (Some(number), after);
            }
        }
        // Text that names no rule is refused as a size.
        let size = if rest.is_empty() { size } else { text }.parse()?;
        Ok(RuleOptions::parse(Some(size), texts)?.on(size))
    }
}
