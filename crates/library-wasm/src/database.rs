//! IndexedDB, as `www/library/database.ts` offers it.

use game2048_js::{JsResult, Thrown};
use game2048_store::library::database::{Database, Table};
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type RawTable = "cards" | "records" | "checkpoints";

/** One transaction. */
export interface RawDatabase {
  get(table: RawTable, keys: string[]): Promise<unknown[]>;
  keys(table: RawTable): Promise<unknown[]>;
  values(table: RawTable): Promise<unknown[]>;
  /** With no value, it deletes. */
  put(table: RawTable, key: string, value: string | undefined): void;
  clear(table: RawTable): void;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "RawDatabase")]
    pub type RawDatabase;

    #[wasm_bindgen(method, catch, js_name = get)]
    fn get_rows(this: &RawDatabase, table: &str, keys: Vec<String>) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch, js_name = keys)]
    fn all_keys(this: &RawDatabase, table: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch, js_name = values)]
    fn all_values(this: &RawDatabase, table: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch, js_name = put)]
    fn put_row(
        this: &RawDatabase,
        table: &str,
        key: &str,
        value: Option<&str>,
    ) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = clear)]
    fn clear_rows(this: &RawDatabase, table: &str) -> Result<(), JsValue>;
}

fn name(table: Table) -> &'static str {
    match table {
        Table::Cards => "cards",
        Table::Records => "records",
        Table::Checkpoints => "checkpoints",
    }
}

/// A value that is not text reads as empty text, which is damage like any other.
async fn texts(rows: Promise) -> JsResult<Vec<Option<String>>> {
    let rows: Array = JsFuture::from(rows).await?.unchecked_into();
    Ok(rows
        .iter()
        .map(|row| (!row.is_undefined()).then(|| row.as_string().unwrap_or_default()))
        .collect())
}

async fn all_texts(rows: Promise) -> JsResult<Vec<String>> {
    Ok(texts(rows).await?.into_iter().map(Option::unwrap_or_default).collect())
}

impl Database for RawDatabase {
    type Error = Thrown;

    async fn get(&self, table: Table, keys: &[String]) -> JsResult<Vec<Option<String>>> {
        texts(self.get_rows(name(table), keys.to_vec())?).await
    }

    async fn keys(&self, table: Table) -> JsResult<Vec<String>> {
        all_texts(self.all_keys(name(table))?).await
    }

    async fn values(&self, table: Table) -> JsResult<Vec<String>> {
        all_texts(self.all_values(name(table))?).await
    }

    fn put(&self, table: Table, key: &str, value: Option<&str>) -> JsResult<()> {
        Ok(self.put_row(name(table), key, value)?)
    }

    fn clear(&self, table: Table) -> JsResult<()> {
        Ok(self.clear_rows(name(table))?)
    }
}
