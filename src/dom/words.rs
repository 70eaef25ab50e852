//! The element's words, which its host can replace. The English ones are in `labels.ts`.

use js_sys::Reflect;
use wasm_bindgen::JsValue;

pub(super) struct Words(pub JsValue);

impl Words {
    #[inline(never)]
    pub(super) fn get(&self, name: &str) -> String {
        Reflect::get(&self.0, &name.into())
            .ok()
            .and_then(|word| word.as_string())
            .unwrap_or_default()
    }

    #[inline(never)]
    pub(super) fn add_sentence(&self, text: &mut String, name: &str, numbers: &[u64]) {
        text.push(' ');
        text.push_str(&self.fill(name, numbers));
    }

    /// The words with `{1}`, `{2}` and so on filled in.
    #[inline(never)]
    pub(super) fn fill(&self, name: &str, numbers: &[u64]) -> String {
        let template = self.get(name);
        let (mut rest, mut filled) = (template.as_str(), String::new());
        while let Some(character) = rest.chars().next() {
            if let [b'{', digit @ b'1'..=b'9', b'}', ..] = rest.as_bytes()
                && let Some(number) = numbers.get(usize::from(digit - b'1'))
            {
                filled.push_str(&format!("{number}"));
                rest = rest.get(3..).unwrap_or_default();
            } else {
                filled.push(character);
                rest = rest.get(character.len_utf8()..).unwrap_or_default();
            }
        }
        filled
    }
}
