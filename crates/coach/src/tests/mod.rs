mod other_sizes;
mod reasons;
mod review;

use super::network::{PREFIXES_PER_TUPLE, extension_start};
use super::shape::Shape;
use super::weight_predictor::{TargetWeight, step_of};
use super::weights::TargetPrefix;
use super::*;
use game2048_engine::{Board, Direction, Direction::*, ErrorKind, Game, Seed};
use std::sync::{LazyLock, Mutex, MutexGuard};

fn file() -> Vec<u8> {
    std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/weights.bin")).unwrap()
}

fn coach() -> MutexGuard<'static, Coach> {
    static COACH: LazyLock<Mutex<Coach>> = LazyLock::new(|| Mutex::new(Coach::load().unwrap()));
    COACH.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

fn board(text: &str) -> Board {
    *Game::parse(text).unwrap().board()
}

fn coached_game(size: &str, seed: u64, depth: u32, moves: u64) -> Game {
    let (mut game, mut coach) =
        (Game::with_seed(size.parse().unwrap(), Seed::new(seed).unwrap()), coach());
    while let Some(direction) =
        coach.hint(game.board(), SearchLimits::depth(depth)).best().filter(|_| game.moves() < moves)
    {
        game.play(direction).unwrap();
    }
    game
}

#[test]
fn written_weights_read_back_within_half_a_step() {
    let weight = |index: usize, precision: usize| TargetWeight {
        precision: if precision < 8 { precision as u8 } else { 0 },
        value: (index * 7919 % 40_001) as f32 - 20_000.0,
    };
    let wanted = |prefix: usize| TargetPrefix {
        weight: weight(prefix, prefix % 97),
        extension: ((1..8).contains(&(prefix % 97)) && prefix.is_multiple_of(5)).then(|| {
            std::array::from_fn(|sixth| weight(prefix + sixth + 1, (prefix + sixth) % 11))
        }),
    };
    let (bytes, written) = weights::write(wanted);
    let read = weights::read(&bytes).unwrap();
    assert!(read == written);
    for (index, prefix) in read.prefixes.iter().enumerate() {
        let TargetPrefix { weight, extension } = wanted(index);
        let is_near = |found: f32, value: f32, precision| {
            (found - value).abs() <= step_of(precision) as f32 / 2.0
        };
        assert_eq!(prefix.extension != 0, extension.is_some());
        match weight.precision {
            0 => assert_eq!(prefix.weight, 0),
            precision => assert!(is_near(prefix.weight.into(), weight.value, precision)),
        }
        let found =
            &read.extensions[extension_start(index / PREFIXES_PER_TUPLE, prefix.extension)..];
        for (&found, each) in found.iter().zip(extension.unwrap_or_default()) {
            match each.precision {
                0 => assert_eq!(found, 0),
                precision => assert!(is_near(
                    f32::from(prefix.weight) + f32::from(found),
                    weight.value + each.value,
                    precision
                )),
            }
        }
    }
}

#[test]
fn a_tuple_reads_its_own_squares() {
    // Each square holds its own number.
    let mut read = Vec::new();
    network::read_tuples(bitboard::Bitboard(0xfedc_ba98_7654_3210), |lookup| {
        read.push(lookup.sixth << 20 | (lookup.prefix % PREFIXES_PER_TUPLE))
    });
    assert_eq!(read[..4], [0x543210, 0x987654, 0x654210, 0xa98654]);
    let mut corners: Vec<usize> = read.iter().step_by(4).map(|squares| squares & 0xff).collect();
    corners.sort();
    assert_eq!(corners, [0x10, 0x23, 0x40, 0x73, 0x8c, 0xbf, 0xdc, 0xef]);
}

#[test]
fn damaged_weights_are_refused() {
    let mut bytes = file();
    let kind = |bytes: &[u8]| weights::read(bytes).err().map(|error| error.kind());
    assert_eq!(kind(&bytes[..bytes.len() - 1]), Some(ErrorKind::Damaged));
    bytes[1000] ^= 1;
    assert_eq!((kind(&bytes), kind(b"")), (Some(ErrorKind::Damaged), Some(ErrorKind::Damaged)));
}

#[test]
fn a_board_and_its_mirror_image_get_the_same_values() {
    let hint = |text| coach().hint(&board(text), SearchLimits::depth(1)).values;
    let [up, right, down, left] = hint("4096 512 64 8 / 2 32 16 4 / 0 2 8 0 / 0 0 2 0");
    assert_eq!(hint("8 64 512 4096 / 4 16 32 2 / 0 8 2 0 / 0 2 0 0"), [up, left, down, right]);
    assert_eq!(hint("4096 2 0 0 / 512 32 2 0 / 64 16 8 2 / 8 4 0 0"), [left, down, right, up]);
}

#[test]
fn depth_two_is_the_average_best_of_depth_one() {
    let start = board("2 256 64 8 / 1024 32 16 4 / 4 2 8 2 / 0 0 2 2");
    let (mut slid, mut coach) = (start, coach());
    let gain = slid.slide(Left).unwrap() as f32;
    let empty: Vec<usize> = (0..16).filter(|&square| slid.ranks()[square] == 0).collect();
    let kept = corner_cost::corner_factor(downgrade::downgraded(&slid).unwrap());
    let mut expected = gain;
    for (&square, (is_four, chance)) in
        empty.iter().flat_map(|square| [(false, 0.9), (true, 0.1)].map(|tile| (square, tile)))
    {
        let mut next = slid;
        next.place(game2048_engine::Spawn::new(square, is_four));
        let best = coach
            .hint(&next, SearchLimits::depth(1))
            .values
            .into_iter()
            .flatten()
            .fold(0.0, f32::max);
        expected += kept * best * chance / empty.len() as f32;
    }
    let found = coach.hint(&start, SearchLimits::depth(2)).values[Left as usize].unwrap();
    assert!((found - expected).abs() < 0.5, "{found} and {expected}");
}

#[test]
fn tiles_past_32768_keep_their_legal_moves() {
    for text in [
        "32768 32768 8 4 / 2 4 16 2 / 4 2 8 4 / 2 4 2 8",
        "65536 32768 8 4 / 2 4 16 2 / 4 2 8 4 / 2 4 2 8",
        "65536 65536 131072 4 / 2 4 16 2 / 4 2 8 4 / 2 4 2 8",
        "32768 32768 16384 8192 / 512 1024 2048 4096 / 256 128 64 32 / 2 4 8 16",
        "131072 65536 32768 16384 / 1024 2048 4096 8192 / 512 256 128 64 / 0 8 16 32",
        "549755813888 0 0 0 / 0 0 0 0 / 0 0 0 0 / 549755813888 0 0 0",
    ] {
        let board = board(text);
        let hint = coach().hint(&board, SearchLimits::depth(3));
        assert_eq!(
            hint.values.map(|value| value.is_some()),
            Direction::ALL.map(|way| board.can_slide(way)),
            "{text}"
        );
    }
    let pair = board("32768 32768 2 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");
    assert!(matches!(coach().hint(&pair, SearchLimits::depth(1)), Hint { is_trained: true, .. }));
}

#[test]
fn no_time_at_all_still_gives_a_move() {
    let hint = coach().hint(
        &board("2 0 0 0 / 0 0 0 0 / 0 0 4 0 / 0 0 0 0"),
        SearchLimits { depth: 9, milliseconds: 0.0 },
    );
    assert!(hint.best().is_some() && hint.depth <= 2);
}

#[test]
fn it_plays_well_on_every_size() {
    let mean = |size, depth, games: u64| {
        (0..games).map(|seed| coached_game(size, seed, depth, 4000).score()).sum::<u64>() / games
    };
    // Random play scores about 1,100 on 4×4, 180 on 3×3, 130 on 2×4 and 7,500 on 5×5.
    for (size, depth, games, least) in
        [("4", 1, 20, 60_000), ("3", 3, 10, 1200), ("2x4", 3, 10, 700), ("5", 2, 2, 60_000)]
    {
        let score = mean(size, depth, games);
        assert!(score > least, "{size}: {score}");
    }
}

#[test]
fn it_does_not_give_up_just_short_of_32768() {
    let start = board("16384 8192 4096 2048 / 128 256 512 1024 / 4 2 0 0 / 0 0 0 0");
    let mut coach = coach();
    let makes_it = |&seed: &u64| {
        let mut game = Game::from_position(start, Seed::new(seed).ok()).unwrap();
        while game.board().top_rank() < 15 {
            let Some(way) = coach.hint(game.board(), SearchLimits::depth(3)).best() else {
                return false;
            };
            game.play(way).unwrap();
        }
        true
    };
    let made = (0..100).filter(makes_it).count();
    assert!(made >= 40, "{made}");
}

#[test]
fn it_keeps_its_largest_tile_in_a_corner() {
    let mut game = coached_game("4", 1, 2, 1500);
    let mut held = Vec::new();
    while game.board().top_rank() >= 7 && game.undo() {
        held.push(game.board().is_cornered());
    }
    let share = held.iter().filter(|&&is_held| is_held).count() as f64 / held.len() as f64;
    assert!(held.len() > 1000 && share > 0.95, "{share} of {}", held.len());
}
