//! A game in storage: immutable chunks of moves, and a small head that a move rewrites.

use super::save_store::{SaveStore, head_key};
use crate::engine::error::Result;
use crate::engine::record::{MOST_MOVES, Record};
use crate::format::envelope::{Reader, Writer, crc32, damaged, ensure};
use crate::library::{entry::Entry, summary::Summary};

const CHUNK_MOVES: usize = 1024;

/// What this tab last knew storage to hold of a game.
#[derive(Default)]
pub(super) struct ChunkedSave {
    /// Each chunk's name, oldest first. A name is its chunk's checksum, so tabs that race
    /// never write different moves under one key.
    chunks: Vec<u32>,
    /// Chunks that a branch cut off. They stay until a head no longer leads to them.
    cut: Vec<(usize, u32)>,
    pub head: Option<String>,
    /// The checksum of the last head that the head's writer read rather than wrote.
    pub seen: u32,
}

impl ChunkedSave {
    /// Forgets the chunks from the one that holds this move of the line.
    pub(super) fn cut_at(&mut self, changed_move: usize) {
        while self.chunks.len() > changed_move / CHUNK_MOVES
            && let Some(name) = self.chunks.pop()
        {
            self.cut.push((self.chunks.len(), name));
        }
    }

    pub(super) fn head_checksum(&self) -> Option<u32> {
        self.head.as_ref().map(|head| crc32(head.as_bytes()))
    }

    /// Writes the first `end` moves of a record. Chunks go first and the head last, so a tab
    /// killed at any point leaves a whole game.
    pub(super) fn write(
        &mut self,
        store: &SaveStore,
        summary: &Summary,
        record: &Record,
        end: usize,
    ) -> bool {
        let id = summary.log.id;
        let last_name = |chunks: &[u32]| chunks.last().copied().unwrap_or(0).into();
        while self.chunks.len() < end / CHUNK_MOVES {
            let index = self.chunks.len();
            let mut writer = Writer::new();
            writer.number(last_name(&self.chunks));
            record.line.write(index * CHUNK_MOVES..(index + 1) * CHUNK_MOVES, &mut writer);
            let chunk = writer.finish();
            let name = crc32(chunk.as_bytes());
            if !store.set(&chunk_key(id, index, name), &chunk) {
                return false;
            }
            self.chunks.push(name);
        }
        let mut writer = Writer::new();
        summary.write(&mut writer);
        writer.number(self.seen.into());
        record.write_opening(end, &mut writer);
        writer.numbers(&[self.chunks.len() as u64, last_name(&self.chunks)]);
        record.line.write(self.chunks.len() * CHUNK_MOVES..end, &mut writer);
        let head = writer.finish();
        if !store.set(&head_key(id), &head) {
            return false;
        }
        self.head = Some(head);
        while let Some((index, name)) = self.cut.pop() {
            if self.chunks.get(index) != Some(&name) {
                store.remove(&chunk_key(id, index, name));
            }
        }
        true
    }

    /// Writes a game that is not on this tab's board.
    pub(super) fn write_entry(store: &SaveStore, Entry { summary, record }: &Entry) -> bool {
        let write = |record: &Record| {
            Self::default().write(store, summary, record, record.line.moves.len())
        };
        record.as_ref().is_some_and(write)
    }

    /// Reads the game of a head, with no replay.
    pub(super) fn read(store: &SaveStore, head: String) -> Result<(Self, Entry)> {
        let mut reader = Reader::open(&head)?;
        let summary = Summary::read(&mut reader)?;
        let seen = reader.number()? as u32;
        let mut record = Record::read_opening(&mut reader)?;
        let (count, mut name) = (reader.number()?, reader.number()? as u32);
        ensure(count <= (MOST_MOVES / CHUNK_MOVES) as u64)?;
        let mut chunks = vec![0; count as usize];
        let mut parts = vec![reader];
        for (index, slot) in chunks.iter_mut().enumerate().rev() {
            let chunk = store.get(&chunk_key(summary.log.id, index, name));
            let mut part = Reader::open(&chunk.ok_or_else(damaged)?)?;
            *slot = name;
            name = part.number()? as u32;
            parts.push(part);
        }
        while let Some(mut part) = parts.pop() {
            record.line.read_more(&mut part)?;
        }
        ensure(record.line.moves.len() / CHUNK_MOVES == chunks.len())?;
        let save = Self { chunks, cut: Vec::new(), head: Some(head), seen };
        Ok((save, Entry { summary, record: Some(record) }))
    }

    /// The stored game with this id, if it can be read.
    pub(super) fn read_entry(store: &SaveStore, id: u64) -> Option<Entry> {
        Some(Self::read(store, store.get(&head_key(id))?).ok()?.1)
    }
}

fn chunk_key(id: u64, index: usize, name: u32) -> String {
    format!("game:{id}:{index}:{name}")
}
