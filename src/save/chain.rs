//! A game in the store: immutable chunks of moves, and a small head that a move rewrites.

use super::saved::Saved;
use super::shelf::Shelf;
use crate::Game;
use crate::engine::error::Result;
use crate::engine::record::{MOST_MOVES, Record};
use crate::engine::replay::Replay;
use crate::format::envelope::{Reader, Writer, crc32, ensure};
use crate::library::summary::Card;

const CHUNK_MOVES: usize = 1024;

/// What this tab last knew the store to hold of its game.
#[derive(Default)]
pub(super) struct Chain {
    /// Each chunk's name, oldest first. A name is its chunk's checksum, so tabs that race
    /// never write different moves under one key.
    chunks: Vec<u32>,
    /// Chunks that a branch cut off. They stay until a head no longer leads to them.
    cut: Vec<(usize, u32)>,
    pub head: Option<String>,
    /// The checksum of the last head that the head's writer read rather than wrote.
    pub seen: u32,
}

impl Chain {
    /// Forgets the chunks from the one that holds this move of the line.
    pub(super) fn cut_at(&mut self, changed_move: usize) {
        while self.chunks.len() > changed_move / CHUNK_MOVES
            && let Some(name) = self.chunks.pop()
        {
            self.cut.push((self.chunks.len(), name));
        }
    }

    /// Chunks go first and the head last, so a tab killed at any point leaves a whole game.
    pub(super) fn write(&mut self, shelf: &Shelf, saved: &Saved) -> bool {
        let (id, record, end) = (saved.log.id, &saved.game.record, saved.game.end);
        let last_name = |chunks: &[u32]| chunks.last().copied().unwrap_or(0).into();
        while self.chunks.len() < end / CHUNK_MOVES {
            let index = self.chunks.len();
            let mut writer = Writer::new();
            writer.number(last_name(&self.chunks));
            record.line.write(index * CHUNK_MOVES..(index + 1) * CHUNK_MOVES, &mut writer);
            let chunk = writer.finish();
            let name = crc32(chunk.as_bytes());
            if !shelf.set(&chunk_key(id, index, name), &chunk) {
                return false;
            }
            self.chunks.push(name);
        }
        let mut writer = Writer::new();
        saved.card().write(&mut writer);
        writer.number(self.seen.into());
        record.write_opening(&mut writer);
        writer.number(self.chunks.len() as u64);
        writer.number(last_name(&self.chunks));
        record.line.write(self.chunks.len() * CHUNK_MOVES..end, &mut writer);
        let head = writer.finish();
        if !shelf.set(&head_key(id), &head) {
            return false;
        }
        self.head = Some(head);
        while let Some((index, name)) = self.cut.pop() {
            if self.chunks.get(index) != Some(&name) {
                shelf.remove(&chunk_key(id, index, name));
            }
        }
        true
    }

    /// Reads the game of a head. Moves that `known` shares with it are not replayed.
    pub(super) fn read(shelf: &Shelf, head: String, known: Option<&Game>) -> Result<(Self, Saved)> {
        let (chain, card, record) = Self::read_record(shelf, head)?;
        let mut replay = Replay::new(record);
        if let Some(known) = known {
            replay = replay.skip_shared(known);
        }
        Ok((chain, Saved::restore(card, replay)?))
    }

    pub(super) fn read_record(shelf: &Shelf, head: String) -> Result<(Self, Card, Record)> {
        let mut reader = Reader::open(&head)?;
        let card = Card::read(&mut reader)?;
        let seen = reader.number()? as u32;
        let mut record = Record::read_opening(&mut reader)?;
        let (count, mut name) = (reader.number()?, reader.number()? as u32);
        ensure(count <= (MOST_MOVES / CHUNK_MOVES) as u64)?;
        let mut chunks = vec![0; count as usize];
        let mut parts = vec![reader];
        for (index, slot) in chunks.iter_mut().enumerate().rev() {
            let chunk = shelf.get(&chunk_key(card.log.id, index, name));
            let mut part = Reader::open(&chunk.ok_or_else(crate::format::envelope::damaged)?)?;
            *slot = name;
            name = part.number()? as u32;
            parts.push(part);
        }
        while let Some(mut part) = parts.pop() {
            record.line.read_more(&mut part)?;
        }
        ensure(record.line.moves.len() / CHUNK_MOVES == chunks.len())?;
        Ok((Self { chunks, cut: Vec::new(), head: Some(head), seen }, card, record))
    }
}

pub(super) fn head_key(id: u64) -> String {
    format!("game:{id}")
}

fn chunk_key(id: u64, index: usize, name: u32) -> String {
    format!("game:{id}:{index}:{name}")
}
