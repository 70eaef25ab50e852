//! The library, for JavaScript. A call that changes something gives rows, for the board to save.

use crate::answers;
use game2048_engine::challenge::Challenge;
use game2048_engine::daily::date_of;
use game2048_engine::verdict::{Grade, Reason};
use game2048_engine::{Rules, Size};
use game2048_js::JsResult;
use game2048_js::arguments::{self, option};
use game2048_js::clock::{midnight, now, today};
use game2048_js::fields::{array, get, object};
use game2048_store::library::Library;
use game2048_store::library::lists::GameFilter;
use game2048_store::library::practice::Findings;
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// An argument that is yet to be checked, or an answer that `www/library/types.ts` describes.
    #[wasm_bindgen(typescript_type = "unknown")]
    pub type Unknown;
}

fn rules_on(size: &JsValue, options: &JsValue) -> JsResult<Rules> {
    let size: Size = arguments::parse(size)?;
    Ok(arguments::rules(options, Some(size))?.on(size))
}

#[wasm_bindgen]
#[derive(Default)]
pub struct RawLibrary(Library);

#[wasm_bindgen]
impl RawLibrary {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes in rows, and the key of the one on the board.
    pub fn take(&mut self, lines: &str, current: String) {
        self.0.take(lines);
        self.0.current = current;
        self.0.now = now();
    }

    pub fn games(&self, filter: &Unknown) -> JsResult<Unknown> {
        let given =
            |name| JsResult::Ok(Some(option(filter, name)?).filter(|it| !it.is_undefined()));
        let limit =
            given("limit")?.map(|it| arguments::whole_number(&it, "a limit")).transpose()?;
        let filter = GameFilter {
            over: given("over")?.map(|over| over.is_truthy()),
            daily: given("daily")?.map(|daily| daily.is_truthy()),
            limit: limit.map(|limit| usize::try_from(limit).unwrap_or(usize::MAX)),
        };
        Ok(answers::games(&self.0, &self.0.list(&filter)).unchecked_into())
    }

    pub fn ranking(&self, size: &Unknown, rules: &Unknown) -> JsResult<Unknown> {
        let rules = rules_on(size, rules)?;
        let games = |is_assisted| answers::games(&self.0, &self.0.ranking(rules, is_assisted));
        Ok(object(&[("unassisted", games(false)), ("assisted", games(true))]).unchecked_into())
    }

    pub fn stats(&self, size: &Unknown, rules: &Unknown) -> JsResult<Unknown> {
        Ok(answers::stats(self.0.stats(rules_on(size, rules)?, today())).unchecked_into())
    }

    pub fn days(&self) -> Unknown {
        array(self.0.days().into_iter().filter_map(|(day, _)| date_of(day))).unchecked_into()
    }

    pub fn record(&self, id: &str) -> JsResult<String> {
        Ok(self.0.record(id)?)
    }

    #[wasm_bindgen(js_name = rowsToOpen)]
    pub fn rows_to_open(&self, id: &str) -> JsResult<String> {
        Ok(self.0.rows_to_open(id)?)
    }

    #[wasm_bindgen(js_name = firstTry)]
    pub fn first_try(&self, record: &str) -> JsResult<Unknown> {
        let first = self.0.first_try(&Challenge::read(record)?);
        Ok(JsValue::from(first.map(|line| answers::game(&self.0, &line))).unchecked_into())
    }

    #[wasm_bindgen(js_name = keepReview)]
    pub fn keep_review(&self, id: &str, review: &Unknown) -> JsResult<String> {
        let (accuracy, moves) = (option(review, "accuracy")?.as_f64(), option(review, "moves")?);
        let Some(accuracy) = accuracy.filter(|it| it.is_finite() && Array::is_array(&moves)) else {
            return Err(arguments::wrong_type("A review must be what `review()` gave."));
        };
        let moves: Array = moves.unchecked_into();
        let mut found = Findings { length: moves.length().into(), accuracy, ..Findings::default() };
        // For a player who holds no corner, every other fault follows from that one.
        let holds_no_corner =
            get(review, "fault").as_string().as_deref() == Some(Reason::Stray.name());
        for (index, verdict) in (0..).zip(moves.iter()) {
            let grade = option(&verdict, "grade")?.as_string().unwrap_or_default();
            if Grade::named(&grade).is_some_and(Grade::is_mistake) {
                found.mistakes.push(index);
            }
            if let Some(reason) =
                get(&verdict, "reason").as_string().and_then(|it| Reason::named(&it))
            {
                found.faults.add(if holds_no_corner { Reason::Stray } else { reason }, 1);
            }
        }
        Ok(self.0.keep_review(id, &found)?)
    }

    pub fn mistakes(&self) -> Unknown {
        array(self.0.open_mistakes().iter().map(answers::mistake)).unchecked_into()
    }

    pub fn answer(&self, mistake: &Unknown, is_right: bool) -> JsResult<String> {
        let board = arguments::board(&option(mistake, "cells")?, &option(mistake, "size")?)?;
        Ok(self.0.practise(&board, is_right, midnight())?)
    }

    pub fn deletion(&self, id: &str) -> JsResult<String> {
        Ok(self.0.deletion(id)?)
    }

    pub fn clearing(&self) -> String {
        self.0.clearing()
    }
}
