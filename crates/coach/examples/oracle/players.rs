//! Players of several strengths. None asks the coach, so a change to it leaves their games alone.

use crate::solver::Solver;
use game2048_engine::error::Result;
use game2048_engine::{Board, Direction, Direction::*, Game, Seed, Size};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

#[derive(Clone, Copy)]
pub enum Player {
    Random,
    /// Left if it can, then down, right and up.
    Corner,
    /// Looks this many moves ahead, on a snake.
    Snake(u32),
    /// Perfect, but for one move in this many at random.
    Slipping(u32),
}

pub const PLAYERS: [Player; 5] =
    [Player::Random, Player::Corner, Player::Snake(1), Player::Snake(3), Player::Slipping(20)];

/// By weights that halve from one corner, back and forth along the rows.
fn snake_value(slid: &Board, ahead: u32) -> f64 {
    if ahead == 0 {
        let columns = slid.size().columns();
        let weighted = slid.cells().enumerate().map(|(square, tile)| {
            let (row, column) = (square / columns, square % columns);
            let along = if row % 2 == 0 { column } else { columns - 1 - column };
            tile as f64 / f64::from(1 << (row * columns + along))
        });
        return weighted.sum();
    }
    let outcomes = slid.spawns().map(|(spawn, chance)| {
        let mut next = *slid;
        next.place(spawn);
        let values = Direction::ALL.into_iter().filter_map(|way| snake_move(next, way, ahead));
        chance * values.fold(0.0, f64::max)
    });
    outcomes.sum()
}

fn snake_move(mut board: Board, direction: Direction, ahead: u32) -> Option<f64> {
    board.slide(direction)?;
    Some(snake_value(&board, ahead - 1))
}

impl Player {
    fn choose(self, board: &Board, solver: &mut Solver, rng: &mut impl Rng) -> Option<Direction> {
        let ratings = match self {
            Self::Corner => {
                return [Left, Down, Right, Up].into_iter().find(|&way| board.can_slide(way));
            }
            Self::Snake(ahead) => Direction::ALL.map(|way| snake_move(*board, way, ahead)),
            Self::Slipping(moves) if !rng.next_u32().is_multiple_of(moves) => {
                solver.move_values(board)
            }
            _ => Direction::ALL.map(|way| board.can_slide(way).then(|| rng.next_u32().into())),
        };
        let legal =
            Direction::ALL.into_iter().filter_map(|way| Some((way, ratings[way as usize]?)));
        legal.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(way, _)| way)
    }

    /// Each board of a whole game, with the move that was played from it.
    pub fn play(
        self,
        size: Size,
        seed: u64,
        solver: &mut Solver,
    ) -> Result<Vec<(Board, Direction)>> {
        let mut game = Game::with_seed(size, Seed::new(seed)?);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(!seed);
        let mut moves = Vec::new();
        while let Some(direction) = self.choose(game.board(), solver, &mut rng) {
            moves.push((*game.board(), direction));
            game.play(direction);
        }
        Ok(moves)
    }
}
