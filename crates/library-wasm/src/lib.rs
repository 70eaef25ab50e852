//! The library, for the JavaScript that holds its database. Each call runs inside one transaction.
#![cfg(target_arch = "wasm32")]

mod backups;
mod database;

use backups::RawImport;
use database::RawDatabase;
use game2048_engine::Rules;
use game2048_engine::challenge::Challenge;
use game2048_engine::envelope::damaged;
use game2048_engine::verdict::{Grade, Reason};
use game2048_js::arguments::{self, option};
use game2048_js::clock::{now, today};
use game2048_js::fields::flag;
use game2048_js::{JsResult, Thrown};
use game2048_store::library::index::Index;
use game2048_store::library::journal::JournalUpdate;
use game2048_store::library::listing::{GameFilter, RawListedGame};
use game2048_store::library::practice::Findings;
use game2048_store::library::transaction::{Tab, Transaction};
use game2048_store::save::SaveStore;
use game2048_store::save::messages::{Reply, Request};
use game2048_store_web::save_store;
use js_sys::Function;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// After a transaction that fails, it must be replaced by a new one.
#[wasm_bindgen]
pub struct RawLibrary {
    store: SaveStore,
    index: Index,
    request: Request,
    answer: Option<(JournalUpdate, Reply)>,
}

#[derive(Serialize)]
struct Ranking {
    unassisted: Vec<RawListedGame>,
    assisted: Vec<RawListedGame>,
}

#[derive(Serialize)]
struct Mistake {
    size: String,
    cells: Vec<u64>,
    played: &'static str,
    solved: u8,
}

/// `www/library/types.ts` has the shapes.
fn to_js(value: &impl Serialize) -> JsResult<JsValue> {
    serde_wasm_bindgen::to_value(value).map_err(Thrown::unexpected)
}

/// With no size, it is for the library to take the board's rules.
fn rules_on(size: &JsValue, options: &JsValue) -> JsResult<Option<Rules>> {
    let Some(size) = arguments::parse_optional(size)? else { return Ok(None) };
    Ok(Some(arguments::rules(options, Some(size))?.on(size)))
}

fn game_filter(options: &JsValue) -> JsResult<GameFilter> {
    let given = |name| JsResult::Ok(Some(option(options, name)?).filter(|it| !it.is_undefined()));
    let limit =
        given("limit")?.map(|limit| arguments::whole_number(&limit, "a limit")).transpose()?;
    Ok(GameFilter {
        over: given("over")?.map(|over| over.is_truthy()),
        daily: given("daily")?.map(|daily| daily.is_truthy()),
        limit: limit.map(|limit| usize::try_from(limit).unwrap_or(usize::MAX)),
    })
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

#[wasm_bindgen]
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
    pub fn set_request(&mut self, request: &str) -> JsResult<()> {
        self.request = Request::decode(request)?;
        Ok(())
    }

    pub async fn sync(&mut self, database: RawDatabase) -> JsResult<()> {
        self.answer = Some(self.begin(&database).await?.commit().await?);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub async fn games(
        &mut self,
        database: RawDatabase,
        #[wasm_bindgen(unchecked_param_type = "object")] filter: JsValue,
    ) -> JsResult<JsValue> {
        let filter = game_filter(&filter)?;
        to_js(&self.begin(&database).await?.list(&filter))
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub async fn ranking(
        &mut self,
        database: RawDatabase,
        #[wasm_bindgen(unchecked_param_type = "Size | undefined")] size: JsValue,
        #[wasm_bindgen(unchecked_param_type = "object")] rules: JsValue,
    ) -> JsResult<JsValue> {
        let (rules, library) = (rules_on(&size, &rules)?, self.begin(&database).await?);
        let [unassisted, assisted] = library.rankings(rules);
        to_js(&Ranking { unassisted, assisted })
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub async fn stats(
        &mut self,
        database: RawDatabase,
        #[wasm_bindgen(unchecked_param_type = "Size | undefined")] size: JsValue,
        #[wasm_bindgen(unchecked_param_type = "object")] rules: JsValue,
    ) -> JsResult<JsValue> {
        let rules = rules_on(&size, &rules)?;
        to_js(&self.begin(&database).await?.stats(rules, today()).await?)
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

    /// The player's first game on a record's tiles.
    #[wasm_bindgen(js_name = firstTry, unchecked_return_type = "unknown")]
    pub async fn first_try(&mut self, database: RawDatabase, record: String) -> JsResult<JsValue> {
        let first = self.begin(&database).await?.first_try(&Challenge::read(&record)?).await?;
        to_js(&first)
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

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub async fn mistakes(&mut self, database: RawDatabase) -> JsResult<JsValue> {
        let mut library = self.begin(&database).await?;
        let mistakes = library.open_mistakes().await?.into_iter().map(|mistake| Mistake {
            size: mistake.board.size().to_string(),
            cells: mistake.board.cells().collect(),
            played: mistake.played.name(),
            solved: mistake.solved,
        });
        to_js(&mistakes.collect::<Vec<_>>())
    }

    pub async fn answer(
        &mut self,
        database: RawDatabase,
        #[wasm_bindgen(unchecked_param_type = "object")] mistake: JsValue,
        #[wasm_bindgen(unchecked_param_type = "{ isRight: boolean }")] answer: JsValue,
    ) -> JsResult<()> {
        let board = arguments::board(&option(&mistake, "cells")?, &option(&mistake, "size")?)?;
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
