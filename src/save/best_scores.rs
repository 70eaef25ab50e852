//! The best scores and the last daily game in storage: numbers that only rise.

use super::save_store::SaveStore;
use crate::Rules;
use crate::library::best_scores::BestScores;

const BEST: &str = "best:";
const LAST_DAILY: &str = "daily";

impl SaveStore {
    /// Gives what the number is now.
    fn raise(&self, name: &str, number: u64) -> u64 {
        let stored = self.number(name).unwrap_or(0);
        if number > stored {
            self.set(name, &format!("{number}"));
        }
        stored.max(number)
    }

    pub(super) fn raise_best(&self, rules: Rules, score: u64) -> u64 {
        self.raise(&format!("{BEST}{rules}"), score)
    }

    pub(super) fn raise_last_daily(&self, day: u64) -> u64 {
        self.raise(LAST_DAILY, day)
    }

    pub(super) fn best_scores(&self) -> BestScores {
        let mut best = BestScores { scores: Vec::new(), last_daily: self.raise_last_daily(0) };
        for rules in self.names_after(BEST).iter().filter_map(|rules| rules.parse().ok()) {
            best.raise(rules, self.raise_best(rules, 0));
        }
        best
    }

    pub(super) fn raise_best_scores(&self, best: &BestScores) {
        best.scores.iter().for_each(|&(rules, score)| _ = self.raise_best(rules, score));
        self.raise_last_daily(best.last_daily);
    }

    pub(super) fn clear_best_scores(&self) {
        self.remove_all(BEST);
        self.remove(LAST_DAILY);
    }
}
