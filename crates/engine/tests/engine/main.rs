//! The engine, through its public API.

mod allocations;
mod common;
mod formats;
mod printed;
mod printers;
mod properties;
mod rules;
mod strategies;
mod text;
mod variants;
