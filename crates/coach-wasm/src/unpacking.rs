//! The unpacked network, on its way to and from the browser's cache.

use game2048_coach::network::Network;
use game2048_coach::{unpacked, weights};
use game2048_js::JsResult;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

/// Gives each piece of `bytes` in turn.
fn pieces_of(bytes: &Uint8Array) -> impl FnMut(usize) -> Uint8Array {
    let mut end = 0;
    move |length| {
        end += length as u32;
        bytes.subarray(end - length as u32, end)
    }
}

#[wasm_bindgen(js_name = unpackWeights, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
pub fn unpack_weights(file: &[u8]) -> JsResult<Uint8Array> {
    let bytes = Uint8Array::new_with_length(unpacked::LENGTH as u32);
    let mut next = pieces_of(&bytes);
    unpacked::write(&weights::read(file)?, move |piece| next(piece.len()).copy_from(piece));
    Ok(bytes)
}

/// Nothing if the bytes are too few or too many.
pub fn network_of(bytes: &Uint8Array) -> Option<Network> {
    let mut next = pieces_of(bytes);
    (bytes.length() as usize == unpacked::LENGTH)
        .then(|| unpacked::read(|piece| next(piece.len()).copy_to(piece)))
}
