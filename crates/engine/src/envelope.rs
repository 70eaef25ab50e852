//! The envelope of every stored text: a version, bytes and a CRC-32, in base64url.

use crate::error::{Error, Result};
use crate::error_enum;
// A quarter of the size of `base64` in wasm.
use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc};

/// The latest of anything that is stored. A record gets the lowest version that can hold it, so
/// older releases open all the links that they can.
pub const VERSION: u8 = 4;
/// Without a table it is a kilobyte less to download, and several times slower.
#[cfg(target_arch = "wasm32")]
type Table = crc::NoTable;
#[cfg(not(target_arch = "wasm32"))]
type Table = crc::Table<16>;
/// zlib's.
static CHECKSUM: Crc<u32, Table> = Crc::<u32, Table>::new(&CRC_32_ISO_HDLC);

error_enum! {
    /// Why a stored text cannot be read.
    FormatError {
        Damaged => Damaged, "damaged", "The game's text is damaged or was cut short.";
        Newer => Newer, "newer", "This game was saved by a newer version of 2048.";
    }
}

pub fn damaged() -> Error {
    FormatError::Damaged.into()
}

/// Refuses as damage what no writer could have written.
pub fn ensure(holds: bool) -> Result<()> {
    if holds { Ok(()) } else { Err(damaged()) }
}

pub fn crc32(bytes: &[u8]) -> u32 {
    CHECKSUM.checksum(bytes)
}

pub struct Writer(Vec<u8>);

impl Writer {
    pub fn of_version(version: u8) -> Self {
        Self(vec![version])
    }

    pub fn need_version(&mut self, version: u8) {
        self.0[0] = self.0[0].max(version);
    }

    pub fn byte(&mut self, byte: u8) {
        self.0.push(byte);
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    /// Unsigned LEB128.
    pub fn number(&mut self, mut number: u64) {
        while number >= 128 {
            self.byte(number as u8 | 128);
            number >>= 7;
        }
        self.byte(number as u8);
    }

    pub fn numbers(&mut self, numbers: &[u64]) {
        numbers.iter().for_each(|&number| self.number(number));
    }

    /// One byte, with the first flag in its lowest bit.
    pub fn flags<const N: usize>(&mut self, flags: [bool; N]) {
        self.byte(flags.iter().rfold(0, |bits, &flag| bits << 1 | u8::from(flag)));
    }

    pub fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        self.bytes(text.as_bytes());
    }

    /// A count, then each item.
    pub fn list<T>(&mut self, items: &[T], write: fn(&T, &mut Self)) {
        self.number(items.len() as u64);
        items.iter().for_each(|item| write(item, self));
    }

    pub fn finish(mut self) -> String {
        let checksum = crc32(&self.0);
        self.0.extend_from_slice(&checksum.to_le_bytes());
        Base64UrlUnpadded::encode_string(&self.0)
    }
}

pub struct Reader {
    bytes: Vec<u8>,
    at: usize,
}

impl Reader {
    pub fn open(text: &str) -> Result<Self> {
        Self::open_up_to(VERSION, text)
    }

    /// Checks the checksum before the version, so that damage is never taken for a newer format.
    pub(crate) fn open_up_to(latest: u8, text: &str) -> Result<Self> {
        let mut bytes = Base64UrlUnpadded::decode_vec(text).map_err(|_| damaged())?;
        let (body, &checksum) = bytes.split_last_chunk().ok_or_else(damaged)?;
        ensure(crc32(body) == u32::from_le_bytes(checksum))?;
        bytes.truncate(body.len());
        let mut reader = Self { bytes, at: 0 };
        match reader.byte()? {
            0 => Err(damaged()),
            version if version <= latest => Ok(reader),
            _ => Err(FormatError::Newer.into()),
        }
    }

    pub fn version(&self) -> u8 {
        self.bytes[0]
    }

    pub fn bytes(&mut self, count: usize) -> Result<&[u8]> {
        let rest = self.bytes.get(self.at..).unwrap_or_default();
        let bytes = rest.get(..count).ok_or_else(damaged)?;
        self.at += count;
        Ok(bytes)
    }

    pub fn byte(&mut self) -> Result<u8> {
        Ok(self.bytes(1)?[0])
    }

    /// No stored number needs more than 53 bits, so JavaScript holds each exactly.
    pub fn number(&mut self) -> Result<u64> {
        let mut number = 0;
        for place in 0..8 {
            let byte = self.byte()?;
            number |= u64::from(byte & 127) << (7 * place);
            if byte < 128 && number < 1 << 53 {
                return Ok(number);
            }
        }
        Err(damaged())
    }

    pub fn numbers<const N: usize>(&mut self) -> Result<[u64; N]> {
        let mut numbers = [0; N];
        for number in &mut numbers {
            *number = self.number()?;
        }
        Ok(numbers)
    }

    pub fn flags<const N: usize>(&mut self) -> Result<[bool; N]> {
        let bits = self.byte()?;
        Ok(std::array::from_fn(|at| bits >> at & 1 == 1))
    }

    /// The only texts inside an envelope are keys and other envelopes, which are ASCII.
    pub fn text(&mut self) -> Result<String> {
        let length = usize::try_from(self.number()?).map_err(|_| damaged())?;
        Ok(self.bytes(length)?.iter().copied().map(char::from).collect())
    }

    pub fn list<T>(&mut self, read: fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        for _ in 0..self.number()? {
            items.push(read(self)?);
        }
        Ok(items)
    }

    /// The bytes that have not been read.
    pub fn into_rest(mut self) -> Vec<u8> {
        self.bytes.split_off(self.at)
    }

    pub fn finish(self) -> Result<()> {
        ensure(self.at == self.bytes.len())
    }
}
