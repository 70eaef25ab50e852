//! The envelope of every stored text: a version, bytes and a CRC-32, in base64url.

use super::error::{Error, ErrorKind, Result};

const VERSION: u8 = 1;
const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

pub(crate) struct Writer(Vec<u8>);

impl Writer {
    pub(crate) fn new() -> Self {
        Self::of_version(VERSION)
    }

    pub(crate) fn of_version(version: u8) -> Self {
        Self(vec![version])
    }

    #[inline(never)]
    pub(crate) fn byte(&mut self, byte: u8) {
        self.0.push(byte);
    }

    /// Unsigned LEB128.
    pub(crate) fn number(&mut self, mut number: u64) {
        while number >= 128 {
            self.byte(number as u8 | 128);
            number >>= 7;
        }
        self.byte(number as u8);
    }

    pub(crate) fn seal(mut self) -> String {
        let checksum = crc32(&self.0);
        self.0.extend_from_slice(&checksum.to_le_bytes());
        let mut text = String::with_capacity(self.0.len() * 4 / 3 + 1);
        for group in self.0.chunks(3) {
            let byte = |at: usize| usize::from(group.get(at).copied().unwrap_or(0));
            let bits = byte(0) << 16 | byte(1) << 8 | byte(2);
            for digit in 0..=group.len() {
                text.push(char::from(ALPHABET[bits >> (18 - 6 * digit) & 63] & 127));
            }
        }
        text
    }
}

pub(crate) struct Reader {
    bytes: Vec<u8>,
    at: usize,
}

impl Reader {
    /// Checks the checksum before the version, so that damage is never taken for a newer format.
    pub(crate) fn open(text: &str) -> Result<Self> {
        let mut bytes = decode(text).ok_or_else(Error::damaged)?;
        match bytes.split_last_chunk() {
            Some((body, &checksum)) if crc32(body) == u32::from_le_bytes(checksum) => {
                bytes.truncate(body.len());
            }
            _ => return Err(Error::damaged()),
        }
        let mut reader = Self { bytes, at: 0 };
        match reader.byte()? {
            VERSION => Ok(reader),
            0 => Err(Error::damaged()),
            _ => {
                let message = format_args!("This game was saved by a newer version of 2048.");
                Err(Error::new(ErrorKind::Newer, message))
            }
        }
    }

    pub(crate) fn bytes(&mut self, count: usize) -> Result<&[u8]> {
        let rest = self.bytes.get(self.at..).unwrap_or_default();
        let bytes = rest.get(..count).ok_or_else(Error::damaged)?;
        self.at += count;
        Ok(bytes)
    }

    pub(crate) fn byte(&mut self) -> Result<u8> {
        Ok(self.bytes(1)?[0])
    }

    /// No stored number needs more than 53 bits, so JavaScript holds each exactly.
    pub(crate) fn number(&mut self) -> Result<u64> {
        let mut number = 0;
        for place in 0..8 {
            let byte = self.byte()?;
            number |= u64::from(byte & 127) << (7 * place);
            if byte < 128 && number < 1 << 53 {
                return Ok(number);
            }
        }
        Err(Error::damaged())
    }

    pub(crate) fn finish(self) -> Result<()> {
        ensure(self.at == self.bytes.len())
    }
}

/// Refuses as damage what no writer could have written.
pub(crate) fn ensure(holds: bool) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::damaged()) }
}

/// A base64url character's value.
pub(crate) fn digit(character: u8) -> Option<u8> {
    match character {
        b'A'..=b'Z' => Some(character - b'A'),
        b'a'..=b'z' => Some(character - b'a' + 26),
        b'0'..=b'9' => Some(character - b'0' + 52),
        b'-' => Some(62),
        b'_' => Some(63),
        _ => None,
    }
}

fn decode(text: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(text.len() / 4 * 3 + 2);
    let (mut bits, mut held) = (0u32, 0);
    for character in text.bytes() {
        bits = bits << 6 | u32::from(digit(character)?);
        held += 6;
        if held >= 8 {
            held -= 8;
            bytes.push((bits >> held) as u8);
        }
    }
    (held < 6 && bits & ((1 << held) - 1) == 0).then_some(bytes)
}

/// The CRC-32 of zlib and PNG, without a table: a kilobyte less to download.
pub(crate) fn crc32(bytes: &[u8]) -> u32 {
    let step = |crc: u32, _| crc >> 1 ^ (0xedb8_8320 & (crc & 1).wrapping_neg());
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), step))
}
