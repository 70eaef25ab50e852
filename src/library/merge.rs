//! What to keep when a backup holds a game that is already here.

use super::entry::Entry;

/// The entry to store, or `None` if `kept` holds all that `incoming` does. Where the two
/// went different ways, or where `kept` must stay, the result is a game with another id.
pub(crate) fn merge(kept: &Entry, mut incoming: Entry, kept_must_stay: bool) -> Option<Entry> {
    let (kept_revision, revision) = (kept.card.log.revision, incoming.card.log.revision);
    let goes_on = match (&kept.record, &incoming.record) {
        (Some(_), Some(_)) if incoming.is_within(kept) => return None,
        (Some(_), Some(_)) => kept.is_within(&incoming),
        (None, Some(_)) if revision >= kept_revision => true,
        (_, None) if revision > kept_revision => kept.record.is_none(),
        _ => return None,
    };
    if goes_on && !kept_must_stay {
        incoming.card.log.revision = revision.max(kept_revision + 1);
    } else {
        incoming.fork();
    }
    Some(incoming)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::summary::{Card, Log, Standing};
    use crate::{Direction, Direction::*, Game, Seed, Size};

    fn entry(moves: &[Direction]) -> Entry {
        let mut game = Game::with_seed(Size::CLASSIC, Seed::new(3).unwrap());
        moves.iter().for_each(|&direction| assert!(game.play(direction).is_some()));
        let log = Log { id: 7, revision: moves.len() as u64, ..Log::default() };
        Entry { card: Card { log, standing: Standing::of(&game) }, record: Some(game.record) }
    }

    #[test]
    fn the_longer_line_of_one_game_wins() {
        let (short, long) = (entry(&[Left]), entry(&[Left, Down, Right]));
        assert_eq!(merge(&short, long.clone(), false), Some(long.clone()));
        assert_eq!(merge(&long, short, false), None);
        assert_eq!(merge(&long, long.clone(), false), None);
    }

    #[test]
    fn lines_that_part_are_both_kept_once() {
        let (kept, other) = (entry(&[Left, Down]), entry(&[Right]));
        let forked = merge(&kept, other.clone(), false).unwrap();
        assert_ne!(forked.card.log.id, 7);
        assert_eq!(merge(&forked, merge(&kept, other, false).unwrap(), false), None);
    }

    #[test]
    fn a_dropped_replay_comes_back_and_never_erases_one() {
        let whole = entry(&[Left, Down]);
        let card_only = Entry { record: None, ..whole.clone() };
        assert_eq!(merge(&card_only, whole.clone(), false).unwrap().record, whole.record);
        assert_eq!(merge(&whole, card_only, false), None);
    }
}
