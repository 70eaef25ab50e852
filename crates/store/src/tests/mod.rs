//! The store's tests. Each plays on a [`device::Device`], whose two stores are in memory.

mod backups;
mod device;
mod join;
mod kinds;
mod lists;
mod migration;
mod promises;
mod saving;
mod simulation;
mod starter;
mod tabs;
mod time;
