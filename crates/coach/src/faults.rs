//! Naming what is wrong with a move. Each reason is true of the move, and not of the better one.

use super::shape::Shape;
use super::squares::Squares;
use super::trial::Trial;
use game2048_engine::verdict::Reason;

/// Finds a fault, and gives any squares that show it on the board before the move.
type Check = fn(played: &Trial, best: &Trial) -> Option<Squares>;

/// In the order in which a beginner should learn them.
const CHECKS: [(Reason, Check); 7] = [
    (Reason::Corner, leaves_corner),
    (Reason::Stray, stays_out_of_corner),
    (Reason::Exposed, exposes_corner),
    (Reason::Order, breaks_chain),
    (Reason::Gap, leaves_gap),
    (Reason::Trapped, traps_tile),
    (Reason::Merge, passes_up_merge),
];

pub(super) fn find_fault(played: &Trial, best: &Trial) -> Option<(Reason, Squares)> {
    CHECKS.into_iter().find_map(|(reason, check)| Some((reason, check(played, best)?)))
}

fn leaves_corner(played: &Trial, best: &Trial) -> Option<Squares> {
    let opened = played.opened_corner().filter(|_| best.after.is_cornered());
    opened.or(played.left_corner().filter(|_| best.left_corner().is_none()))
}

fn stays_out_of_corner(played: &Trial, best: &Trial) -> Option<Squares> {
    let stays_out = !played.before.is_cornered() && !played.after.is_cornered();
    best.origins(best.after.held_corners()).some().filter(|_| stays_out)
}

fn exposes_corner(played: &Trial, best: &Trial) -> Option<Squares> {
    let is_exposed = best.after.is_cornered() && played.exposes_corner() && !best.exposes_corner();
    is_exposed.then(|| played.origins(played.after.held_corners()))
}

fn breaks_chain(played: &Trial, best: &Trial) -> Option<Squares> {
    let (before, after) = (played.before.chain(), played.after.chain());
    // Tiles that merge are what a chain is for, so long as their sum still hangs on it.
    let ranks = played.after.ranks();
    let linked = played.merged.filter(|square| {
        let links = Squares::beside(played.after.size(), square) & after.squares;
        after.squares.has(square) || links.iter().any(|link| ranks[link] >= ranks[square])
    });
    let unjoined = played.before.sum(before.squares - played.origins(linked));
    let is_broken = after.sum < unjoined && after.sum < best.after.chain().sum;
    is_broken.then_some(before.squares)
}

fn leaves_gap(played: &Trial, best: &Trial) -> Option<Squares> {
    let edge = played.before.main_edge();
    let gaps = |trial: &Trial| (edge & trial.after.empty_set()).count();
    let keeps_edge = !(edge & played.after.held_corners()).is_empty();
    // A merge in the edge has to leave one.
    let is_needless = (edge & played.merging()).is_empty();
    (keeps_edge && is_needless && gaps(played) > gaps(best)).then_some(edge)
}

/// The trap closes with the move, so nothing on the board before it shows one.
fn traps_tile(played: &Trial, best: &Trial) -> Option<Squares> {
    let trapped = |trial: &Trial| trial.origins(trial.after.trapped());
    let newly_trapped = trapped(played) - trapped(best) - played.before.trapped();
    (!newly_trapped.is_empty()).then(Squares::default)
}

fn passes_up_merge(played: &Trial, best: &Trial) -> Option<Squares> {
    let (tiles, rank) = best.largest_merge()?;
    let matches = |trial: &Trial| trial.largest_merge().is_some_and(|(_, own)| own >= rank);
    // A player who holds a corner may put a merge off for a move, to keep their shape.
    let is_put_off =
        played.before.is_cornered() && Trial::all(&played.after).any(|next| matches(&next));
    (!matches(played) && !is_put_off).then_some(tiles)
}
