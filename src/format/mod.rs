//! Games as text. `docs/formats.md` gives the bytes.

pub(crate) mod envelope;
pub(crate) mod import;
mod record;
mod rules;
