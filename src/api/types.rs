//! The TypeScript types that the modules share, and typed values on their way out.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A way to move. */
export type Direction = "up" | "right" | "down" | "left";

/** Help that a game had. */
export type Aid = "undo" | "hint" | "autoplay" | "loaded" | "seed";

export type RawKind = "ordinary" | "daily" | "sprint" | "challenge";

/** How the answer to a challenge did. */
export type RawVerdict = "won" | "lost" | "tied";

/** Why a move is bad. */
export type RawReason = "corner" | "stray" | "exposed" | "gap" | "order" | "trapped" | "merge" | "risk";

/** A number for a square board, or `"3x4"`, rows first. */
export type Size = number | `${number}` | `${number}x${number}`;
"#;

#[cfg(any(feature = "engine", feature = "library", feature = "coach-wasm"))]
crate::engine::error::error_enum! {
    /// A fault of ours, such as a number that JavaScript cannot hold exactly.
    OutputError {
        Unrepresentable => Invalid, "unexpected", "A result cannot be given to JavaScript.";
    }
}

#[cfg(any(feature = "engine", feature = "library", feature = "coach-wasm"))]
pub(super) fn to_js<T: tsify::Tsify + serde::Serialize>(
    value: &T,
) -> crate::engine::error::Result<tsify::Ts<T>> {
    tsify::Ts::from_rust(value).map_err(|_| OutputError::Unrepresentable.into())
}
