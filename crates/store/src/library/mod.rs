//! Every game that has been played. The library only reads rows: to change something, it gives new
//! rows for a board to save.

mod backup;
mod backup_line;
pub mod backup_reader;
pub mod import;
pub mod lines;
pub mod lists;
pub mod practice;
pub mod review;
pub mod stats;

pub use backup::Export;
pub use lines::Library;
