//! Naming what a good move is for.

use super::corner_cost;
use super::shape::Shape;
use super::squares::Squares;
use super::trial::Trial;
use game2048_engine::Board;

/// A merge of 16s or more says more about a move than the shape that it keeps.
const LARGE_RANK: u8 = 4;

/// What the coach's move does that the next best does not.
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

/// Gives the squares that show a purpose, on the board before the move, if the next best move
/// does not serve it as well.
type Check = fn(best: &Trial, next: &Trial) -> Option<Squares>;

/// The most telling first.
const CHECKS: [(Purpose, Check); 8] = [
    (Purpose::TakeCorner, |best, next| alone(takes_corner, best, next)),
    (Purpose::LeaveCorner, |best, next| alone(leaves_corner, best, next)),
    (Purpose::Join, |best, next| larger(Trial::largest_merge, LARGE_RANK, best, next)),
    (Purpose::FillEdge, |best, next| alone(fills_edge, best, next)),
    (Purpose::LineUp, |best, next| larger(lines_up, LARGE_RANK, best, next)),
    (Purpose::Join, |best, next| larger(Trial::largest_merge, 1, best, next)),
    (Purpose::LineUp, |best, next| larger(lines_up, 1, best, next)),
    (Purpose::KeepCorner, |best, next| alone(keeps_corner, best, next)),
];

/// What the best move does that the next best, if there is one, does not.
pub(super) fn find_purpose(best: &Trial, next: Option<&Trial>) -> (Purpose, Squares) {
    let Some(next) = next else { return (Purpose::OnlyMove, Squares::default()) };
    let found = CHECKS.into_iter().find_map(|(purpose, check)| Some((purpose, check(best, next)?)));
    found.unwrap_or((Purpose::Outlook, Squares::default()))
}

/// What only the best move does.
fn alone(does: fn(&Trial) -> Option<Squares>, best: &Trial, next: &Trial) -> Option<Squares> {
    does(best).filter(|_| does(next).is_none())
}

/// What the best move does to larger tiles than the next best does it to.
fn larger(
    does: fn(&Trial) -> Option<(Squares, u8)>,
    least_rank: u8,
    best: &Trial,
    next: &Trial,
) -> Option<Squares> {
    let (tiles, rank) = does(best)?;
    let is_matched = does(next).is_some_and(|(_, other)| other >= rank);
    (rank >= least_rank && !is_matched).then_some(tiles)
}

fn takes_corner(trial: &Trial) -> Option<Squares> {
    trial.origins(trial.after.held_corners()).some().filter(|_| !trial.before.is_cornered())
}

/// The coach holds no corner with a small tile, so it has nothing to excuse when that one leaves.
fn leaves_corner(trial: &Trial) -> Option<Squares> {
    trial.left_corner().filter(|_| trial.before.top_rank() >= corner_cost::FROM_RANK)
}

fn fills_edge(trial: &Trial) -> Option<Squares> {
    let edge = trial.before.main_edge();
    let has_gap = |board: &Board| !(edge & board.empty_set()).is_empty();
    (has_gap(&trial.before) && !has_gap(&trial.after)).then_some(edge)
}

/// The largest tiles that come side by side, with their rank.
fn lines_up(trial: &Trial) -> Option<(Squares, u8)> {
    let paired = |board: &Board| {
        board.squares_where(|rank| rank > 0).filter(|square| {
            let mut beside = Squares::beside(board.size(), square).iter();
            beside.any(|other| board.ranks()[other] == board.ranks()[square])
        })
    };
    let tiles = trial.origins(paired(&trial.after)) - paired(&trial.before) - trial.merging();
    let rank = tiles.iter().map(|square| trial.before.ranks()[square]).max()?;
    let pair = tiles.filter(|square| trial.before.ranks()[square] == rank);
    (pair.count() > 1).then_some((pair, rank))
}

fn keeps_corner(trial: &Trial) -> Option<Squares> {
    let held = trial.before.held_corners();
    ((held - trial.moved(held)) & trial.after.held_corners()).some()
}
