//! What surrounds the board: scores, buttons, overlays and the legend.

use super::advice::Advice;
use super::controls::Controls;
use super::grid::Grid;
use super::names::class;
use super::nodes::{Label, child, div, part, set};
use super::settings::Settings;
use super::voice::Voice;
use super::words::Words;
use crate::Outcome;
use crate::input::{Command, Wish};
use crate::save::Session;
use web_sys::{Element, ShadowRoot};

/// Up to 131072, the largest tile of a 4×4 board.
const LEGEND_RANKS: usize = 17;

pub(super) struct Frame {
    pub grid: Grid,
    pub advice: Advice,
    pub controls: Controls,
    pub voice: Voice,
    pub stage: Element,
    pub timer: Label,
    outer: Element,
    game: Label,
    score: Label,
    best: Label,
    gain: Label,
    problem: Label,
    legend: Element,
    /// Fixed texts, each with its label's name.
    captions: Vec<(Label, &'static str)>,
    gains: usize,
    /// When the win was announced, while it is still on show.
    pub win_shown_at: Option<u64>,
}

impl Frame {
    pub(super) fn new(root: &ShadowRoot) -> Self {
        let outer = div(root, "frame");
        let game = part(&outer, "game");
        let mut controls = Controls::default();
        let mut captions = Vec::new();
        let mut caption =
            |parent: &Element, name| captions.push((Label::new(div(parent, name)), name));

        let header = part(&game, "header");
        caption(&header, "title");
        let [(score, score_box), (best, _)] =
            [("score", class::SCORE), ("best", class::BEST)].map(|(name, class)| {
                let tally = part(&header, "tally");
                caption(&tally, name);
                (Label::new(div(&tally, class)), tally)
            });
        let gain = Label::new(div(&score_box, "gain"));
        set(&gain.element, "aria-hidden", "true");

        let timer = Label::new(part(&game, "timer"));

        let stage = div(&game, "stage");
        let grid = Grid::new(&stage);
        let advice = Advice::new(&stage);
        let overlay = |class| {
            let overlay = div(&stage, class);
            set(&overlay, "part", "overlay");
            overlay
        };
        let win = overlay("overlay on-win");
        caption(&win, "win");
        caption(&win, "goalReached");
        controls.add(&div(&win, "choices"), "keepGoing", Command::KeepGoing);
        let over = overlay("overlay on-over");
        caption(&over, "over");
        caption(&over, "overAndWon");
        let choices = div(&over, "choices");
        controls.add(&choices, "undoLast", Command::Undo);
        set(&child(&choices, "slot", ""), "name", "game-over");
        controls.add(&choices, "tryAgain", Command::NewGame);
        let toast = part(&stage, "toast");
        let problem = Label::new(div(&toast, "problem"));
        set(&problem.element, "role", "alert");
        controls.add(&toast, "retry", Command::Ask(Wish::Retry));
        controls.add(&toast, "dismiss", Command::Dismiss);

        let legend = part(&game, "legend");
        set(&legend, "role", "img");
        for rank in 1..=LEGEND_RANKS {
            let text = if rank < 10 {
                format!("{}", 1u64 << rank)
            } else {
                format!("{}k", (1u64 << rank) / 1000)
            };
            div(&legend, &format!("chip{}{rank}", class::RANK)).set_text_content(Some(&text));
        }

        let toolbar = part(&game, "toolbar");
        controls.add(&toolbar, "takeBack", Command::TakeBack);
        controls.add(&toolbar, "undo", Command::Undo);
        controls.add(&toolbar, "redo", Command::Redo);
        controls.add(&toolbar, "hint", Command::Ask(Wish::Hint));
        controls.add(&toolbar, "speed", Command::Ask(Wish::NextSpeed));
        controls.add(&toolbar, "autoplay", Command::Ask(Wish::Autoplay));
        controls.add(&toolbar, "newGame", Command::NewGame);
        set(&child(&toolbar, "slot", ""), "name", "actions");
        controls.add_direction_pad(&part(&game, "pad"));

        let voice = Voice::new(&game);
        let game = Label::new(game);
        Self {
            grid,
            advice,
            controls,
            voice,
            stage,
            timer,
            outer,
            game,
            score,
            best,
            gain,
            problem,
            legend,
            captions,
            gains: 0,
            win_shown_at: None,
        }
    }

    pub(super) fn relabel(&mut self, words: &Words, settings: Settings, session: &Session) {
        let size = session.game().size();
        for (label, name) in &mut self.captions {
            label.write(&words.fill(name, &[size.goal()]));
        }
        self.controls.relabel(words, settings);
        set(&self.legend, "aria-label", &words.get("legend"));
        let shape = [size.rows() as u64, size.columns() as u64];
        set(&self.grid.element, "aria-label", &words.fill("board", &shape));
        set(&self.grid.element, "aria-description", &words.get("boardHelp"));
    }

    pub(super) fn paint(&mut self, session: &Session, outcome: Option<&Outcome>, animates: bool) {
        let game = session.game();
        self.grid.paint(game.board(), outcome, animates);
        self.score.write(&format!("{}", game.score()));
        self.best.write(&format!("{}", session.best()));
        if let Some(outcome) = outcome.filter(|outcome| outcome.gain > 0) {
            self.gains ^= 1;
            self.gain.write(&format!("+{}", outcome.gain));
            self.gain.dress(&format!("gain {}", class::BEATS[self.gains & 1]));
        }
        self.paint_state(session);
    }

    /// The classes by which CSS shapes the game and shows its parts.
    pub(super) fn paint_state(&mut self, session: &Session) {
        let game = session.game();
        let (rows, columns) = (game.size().rows(), game.size().columns());
        let top = usize::from(game.board().top_rank().max(game.size().goal_rank()));
        let mut classes = format!("game rows-{rows} columns-{columns} top-{top}");
        for (class, applies) in [
            (" won", game.is_won()),
            (" can-take-back", session.can_take_back()),
            (" winning", self.win_shown_at.is_some()),
            (" long-score", session.best().max(game.score()) > 9_999_999),
        ] {
            classes.push_str(if applies { class } else { "" });
        }
        self.game.dress(&classes);
        self.controls.enable(Command::Undo, game.can_undo());
        self.controls.enable(Command::Redo, game.can_redo());
    }

    /// Shows a problem until it is dismissed. No text hides it.
    pub(super) fn show_problem(&mut self, text: &str, can_retry: bool) {
        self.problem.write(text);
        self.problem.dress(match text {
            "" => "problem",
            _ if can_retry => "problem shown can-retry",
            _ => "problem shown",
        });
    }
}

impl Drop for Frame {
    fn drop(&mut self) {
        self.outer.remove();
    }
}
