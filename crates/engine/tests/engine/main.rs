//! The engine, through its public API.

mod allocations;
mod common;
mod formats;
mod properties;
mod rules;
mod strategies;
mod text;
mod variants;
