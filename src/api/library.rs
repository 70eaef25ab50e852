//! The library, for the JavaScript that holds its database. Each call runs inside one transaction.

use super::arguments;
use super::database::RawDatabase;
use super::fields::{self, flag};
use super::parsed;
use super::types::to_js;
use crate::Rules;
use crate::dom::{now, save_store, today};
use crate::engine::error::Result;
use crate::engine::verdict::{Grade, Reason};
use crate::format::envelope::damaged;
use crate::library::backup::BackupReader;
use crate::library::import::Import;
use crate::library::index::Index;
use crate::library::journal::JournalUpdate;
use crate::library::listing::{GameFilter, RawListedGame};
use crate::library::practice::Findings;
use crate::library::stats::RawStats;
use crate::library::transaction::{Tab, Transaction};
use crate::save::messages::{Reply, Request};
use crate::save::{SaveStore, kind::Challenge};
use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

type JsResult<T> = std::result::Result<T, JsValue>;

/// After a transaction that fails, it must be replaced by a new one.
#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
pub struct RawLibrary {
    store: SaveStore,
    index: Index,
    request: Request,
    answer: Option<(JournalUpdate, Reply)>,
}

#[derive(Serialize, Tsify)]
pub struct RawRanking {
    unassisted: Vec<RawListedGame>,
    assisted: Vec<RawListedGame>,
}

#[derive(Serialize, Tsify)]
pub struct RawGameList {
    games: Vec<RawListedGame>,
}

#[derive(Serialize, Tsify)]
pub struct RawMistake {
    #[tsify(type = "`${number}x${number}`")]
    size: String,
    cells: Vec<u64>,
    #[tsify(type = "Direction")]
    played: &'static str,
    solved: u8,
}

#[derive(Serialize, Tsify)]
pub struct RawMistakeList {
    mistakes: Vec<RawMistake>,
}

/// With no size, it is for the library to take the board's rules.
fn rules_on(size: Option<String>, options: &JsValue) -> JsResult<Option<Rules>> {
    parsed(size)?.map(|size| arguments::rules(options, size)).transpose()
}

impl RawLibrary {
    async fn begin<'a>(
        &'a mut self,
        database: &'a RawDatabase,
    ) -> JsResult<Transaction<'a, RawDatabase>> {
        let tab = Tab { store: &self.store, request: &self.request, now: now() };
        Transaction::begin(database, &mut self.index, tab).await
    }
}

#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
impl RawLibrary {
    #[wasm_bindgen(constructor)]
    pub fn new(storage_key: &str) -> Self {
        Self {
            store: save_store(storage_key),
            index: Index::default(),
            request: Request::default(),
            answer: None,
        }
    }

    /// Once a write has committed: updates the journal, and gives the board its reply.
    pub fn committed(&mut self) -> Option<String> {
        let (update, reply) = self.answer.take()?;
        self.store.update(&update);
        Some(reply.encode())
    }

    /// Takes the board's games, for the calls that follow.
    #[wasm_bindgen(js_name = setRequest)]
    pub fn set_request(&mut self, request: &str) -> Result<()> {
        self.request = Request::decode(request)?;
        Ok(())
    }

    pub async fn sync(&mut self, database: RawDatabase) -> JsResult<()> {
        self.answer = Some(self.begin(&database).await?.commit().await?);
        Ok(())
    }

    pub async fn games(
        &mut self,
        database: RawDatabase,
        #[wasm_bindgen(
            unchecked_param_type = "{ over?: boolean; daily?: boolean; limit?: number }"
        )]
        filter: JsValue,
    ) -> JsResult<Ts<RawGameList>> {
        let filter = GameFilter {
            over: fields::get(&filter, "over").as_bool(),
            daily: fields::get(&filter, "daily").as_bool(),
            limit: fields::get(&filter, "limit").as_f64().map(|limit| limit as usize),
        };
        Ok(to_js(&RawGameList { games: self.begin(&database).await?.list(&filter) })?)
    }

    pub async fn ranking(
        &mut self,
        database: RawDatabase,
        size: Option<String>,
        #[wasm_bindgen(unchecked_param_type = "object")] rules: JsValue,
    ) -> JsResult<Ts<RawRanking>> {
        let (rules, library) = (rules_on(size, &rules)?, self.begin(&database).await?);
        let [unassisted, assisted] = library.rankings(rules);
        Ok(to_js(&RawRanking { unassisted, assisted })?)
    }

    pub async fn stats(
        &mut self,
        database: RawDatabase,
        size: Option<String>,
        #[wasm_bindgen(unchecked_param_type = "object")] rules: JsValue,
    ) -> JsResult<Ts<RawStats>> {
        let rules = rules_on(size, &rules)?;
        Ok(to_js(&self.begin(&database).await?.stats(rules, today()).await?)?)
    }

    /// A game's record, up to the move where it stands.
    pub async fn record(&mut self, database: RawDatabase, id: String) -> JsResult<String> {
        let entry = self.begin(&database).await?.playable(&id).await?;
        Ok(entry.record.ok_or_else(damaged)?.encode_to(entry.summary.standing.moves))
    }

    /// A game for `RawReplay.ofEntry`.
    pub async fn entry(&mut self, database: RawDatabase, id: String) -> JsResult<String> {
        Ok(self.begin(&database).await?.playable(&id).await?.encode())
    }

    /// The player's first game on a record's tiles, in a list of one or none.
    #[wasm_bindgen(js_name = firstTry)]
    pub async fn first_try(
        &mut self,
        database: RawDatabase,
        record: String,
    ) -> JsResult<Ts<RawGameList>> {
        let first = self.begin(&database).await?.first_try(&Challenge::read(&record)?).await?;
        Ok(to_js(&RawGameList { games: first.into_iter().collect() })?)
    }

    /// Both lists have a name for each move, which is empty where it has no reason.
    #[wasm_bindgen(js_name = keepReview)]
    pub async fn keep_review(
        &mut self,
        database: RawDatabase,
        id: String,
        accuracy: f64,
        grades: Vec<String>,
        reasons: Vec<String>,
    ) -> JsResult<()> {
        let mut found = Findings { length: grades.len() as u64, accuracy, ..Findings::default() };
        for (index, (grade, reason)) in (0..).zip(grades.iter().zip(&reasons)) {
            found
                .mistakes
                .extend(Grade::named(grade).is_some_and(Grade::is_mistake).then_some(index));
            Reason::named(reason).inspect(|&reason| found.faults.add(reason, 1));
        }
        let mut library = self.begin(&database).await?;
        library.keep_review(&id, &found).await?;
        self.answer = Some(library.commit().await?);
        Ok(())
    }

    pub async fn mistakes(&mut self, database: RawDatabase) -> JsResult<Ts<RawMistakeList>> {
        let mut library = self.begin(&database).await?;
        let mistakes = library.open_mistakes().await?.into_iter().map(|mistake| RawMistake {
            size: mistake.board.size().to_string(),
            cells: mistake.board.cells().collect(),
            played: mistake.played.name(),
            solved: mistake.solved,
        });
        Ok(to_js(&RawMistakeList { mistakes: mistakes.collect() })?)
    }

    pub async fn answer(
        &mut self,
        database: RawDatabase,
        cells: Vec<f64>,
        size: Option<String>,
        #[wasm_bindgen(unchecked_param_type = "{ isRight: boolean }")] answer: JsValue,
    ) -> JsResult<()> {
        let board = arguments::board_of_numbers(&cells, size)?;
        let mut library = self.begin(&database).await?;
        library.practise(&board, flag(&answer, "isRight")).await?;
        self.answer = Some(library.commit().await?);
        Ok(())
    }

    /// Deletes a game or, with no id, everything.
    pub async fn remove(
        &mut self,
        database: RawDatabase,
        id: Option<String>,
        #[wasm_bindgen(unchecked_param_type = "{ isDiskFull: boolean }")] options: JsValue,
    ) -> JsResult<()> {
        let mut library = self.begin(&database).await?;
        match id {
            Some(id) => library.remove(&id).await?,
            None => library.clear()?,
        }
        let is_full = flag(&options, "isDiskFull");
        self.answer =
            Some(if is_full { library.commit_deletions()? } else { library.commit().await? });
        Ok(())
    }

    #[wasm_bindgen(js_name = dropOldestReplays)]
    pub async fn drop_oldest_replays(&mut self, database: RawDatabase) -> JsResult<bool> {
        self.begin(&database).await?.drop_oldest_replays()
    }

    /// Gives the number of damaged games.
    #[wasm_bindgen(js_name = exportBackup)]
    pub async fn export_backup(
        &mut self,
        database: RawDatabase,
        #[wasm_bindgen(unchecked_param_type = "(piece: string) => void")] write: Function,
    ) -> JsResult<usize> {
        let write = |piece: &str| _ = write.call1(&JsValue::UNDEFINED, &piece.into());
        self.begin(&database).await?.export(write).await
    }

    #[wasm_bindgen(js_name = importChecked)]
    pub async fn import_checked(
        &mut self,
        database: RawDatabase,
        import: &mut RawImport,
    ) -> JsResult<()> {
        let mut library = self.begin(&database).await?;
        library.import(&mut import.0).await?;
        self.answer = Some(library.commit().await?);
        Ok(())
    }
}

/// Finds out whether a text is a whole backup, before any of it is imported.
#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
#[derive(Default)]
pub struct RawBackupCheck(BackupReader);

#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
impl RawBackupCheck {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn read(&mut self, piece: &str) -> Result<()> {
        self.0.read(piece).map(drop)
    }

    pub fn finish(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "{ mayBeCut: boolean }")] options: &JsValue,
    ) -> Result<()> {
        self.0.check_end(flag(options, "mayBeCut"))
    }
}

#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
#[derive(Default)]
pub struct RawImport(Import);

#[cfg_attr(feature = "pkg", wasm_bindgen(js_namespace = _private))]
#[cfg_attr(not(feature = "pkg"), wasm_bindgen)]
impl RawImport {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The next piece of the text, or nothing at its end.
    pub fn read(&mut self, piece: Option<String>) -> Result<()> {
        self.0.read(piece.as_deref())
    }

    /// False once all that was read has been checked.
    pub fn step(&mut self) -> bool {
        self.0.step()
    }

    /// Once `importChecked` has committed: gives the number of games that it added or advanced.
    pub fn committed(&mut self) -> usize {
        self.0.committed()
    }

    /// Why each line that was left out, since the last call, could not be read.
    #[wasm_bindgen(js_name = takeSkipped, unchecked_return_type = "Error[]")]
    pub fn take_skipped(&mut self) -> Vec<JsValue> {
        self.0.skipped.drain(..).map(JsValue::from).collect()
    }
}
