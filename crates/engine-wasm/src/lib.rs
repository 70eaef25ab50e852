//! The engine's module, built for size: `Game`, `Endgame`, and the readers of what comes from elsewhere. That is
//! pasted text, backups, and the saves of earlier formats.
#![cfg(target_arch = "wasm32")]

mod backups;
mod migration;

// Linked for their exports.
use {game2048_bindings as _, game2048_endgame_bindings as _, game2048_text_bindings as _};
