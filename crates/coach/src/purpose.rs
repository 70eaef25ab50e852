//! Naming what a good move is for.

use super::corner_cost;
use super::shape::Shape;
use super::squares::Squares;
use super::trial::Trial;
use game2048_engine::{Board, Direction};

/// A merge of 16s or more says more about a move than the shape that it keeps.
const LARGE_RANK: u8 = 4;

/// Why the coach's move is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Purpose {
    /// No other move is legal.
    OnlyMove,
    /// It puts the largest tile in a corner.
    TakeCorner,
    /// It gives the corner up, since no move keeps it at a fair price.
    LeaveCorner,
    /// It merges tiles.
    Join,
    /// It fills a gap in the edge that holds the large tiles.
    FillEdge,
    /// It brings two equal tiles side by side.
    LineUp,
    /// It keeps the largest tile in its corner.
    KeepCorner,
    /// The search rates it highest, for none of the other reasons.
    Outlook,
}

impl Purpose {
    /// Its code in JavaScript, such as `"keep-corner"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::OnlyMove => "only-move",
            Self::TakeCorner => "take-corner",
            Self::LeaveCorner => "leave-corner",
            Self::Join => "join",
            Self::FillEdge => "fill-edge",
            Self::LineUp => "line-up",
            Self::KeepCorner => "keep-corner",
            Self::Outlook => "outlook",
        }
    }
}

/// Gives the squares that show a purpose, on the board before the move.
type Check = fn(&Trial) -> Option<Squares>;

/// The most telling first.
const CHECKS: [(Purpose, Check); 9] = [
    (Purpose::OnlyMove, |trial| (Trial::all(&trial.before).count() == 1).then(Squares::default)),
    (Purpose::TakeCorner, takes_corner),
    (Purpose::LeaveCorner, leaves_corner),
    (Purpose::Join, |trial| joins(trial, LARGE_RANK)),
    (Purpose::FillEdge, fills_edge),
    (Purpose::LineUp, |trial| lines_up(trial, LARGE_RANK)),
    (Purpose::Join, |trial| joins(trial, 1)),
    (Purpose::LineUp, |trial| lines_up(trial, 1)),
    (Purpose::KeepCorner, keeps_corner),
];

/// `None` if the move is not legal.
pub(super) fn find_purpose(board: &Board, direction: Direction) -> Option<(Purpose, Squares)> {
    let trial = Trial::of(board, direction)?;
    let found = CHECKS.into_iter().find_map(|(purpose, check)| Some((purpose, check(&trial)?)));
    Some(found.unwrap_or((Purpose::Outlook, Squares::default())))
}

fn takes_corner(trial: &Trial) -> Option<Squares> {
    trial.origins(trial.after.held_corners()).some().filter(|_| !trial.before.is_cornered())
}

/// The coach holds no corner with a small tile, so it has nothing to excuse when that one leaves.
fn leaves_corner(trial: &Trial) -> Option<Squares> {
    trial.left_corner().filter(|_| trial.before.top_rank() >= corner_cost::FROM_RANK)
}

fn joins(trial: &Trial, least_rank: u8) -> Option<Squares> {
    trial.largest_merge().filter(|&(_, rank)| rank >= least_rank).map(|(tiles, _)| tiles)
}

fn fills_edge(trial: &Trial) -> Option<Squares> {
    let edge = trial.before.main_edge();
    let has_gap = |board: &Board| !(edge & board.empty_set()).is_empty();
    (has_gap(&trial.before) && !has_gap(&trial.after)).then_some(edge)
}

fn lines_up(trial: &Trial, least_rank: u8) -> Option<Squares> {
    let paired = |board: &Board| {
        board.squares_where(|rank| rank >= least_rank).filter(|square| {
            let mut beside = Squares::beside(board.size(), square).iter();
            beside.any(|other| board.ranks()[other] == board.ranks()[square])
        })
    };
    let tiles = trial.origins(paired(&trial.after)) - paired(&trial.before) - trial.merging();
    let rank = tiles.iter().map(|square| trial.before.ranks()[square]).max()?;
    Some(tiles.filter(|square| trial.before.ranks()[square] == rank))
        .filter(|pair| pair.count() > 1)
}

fn keeps_corner(trial: &Trial) -> Option<Squares> {
    let held = trial.before.held_corners();
    ((held - trial.moved(held)) & trial.after.held_corners()).some()
}
