//! A binary range coder. The weights' format is written once against [`Coder`], for both
//! directions, so a reader and a writer cannot disagree.

/// The adaptive probability, out of 2¹⁶, that the next bit in some context is 0.
#[derive(Clone, Copy)]
pub struct Probability {
    of_zero: u16,
    seen: u8,
}

impl Probability {
    pub const EVEN: Self = Self { of_zero: 1 << 15, seen: 0 };

    /// The part of a range that stands for a 0.
    #[inline(always)]
    fn split(self, range: u32) -> u32 {
        (range >> 16) * u32::from(self.of_zero)
    }

    /// Quickly at first, then steadily.
    #[inline(always)]
    fn learn(&mut self, bit: bool) {
        self.seen = self.seen.saturating_add(1);
        let pace = 1 + self.seen.ilog2();
        if bit {
            self.of_zero -= self.of_zero >> pace;
        } else {
            self.of_zero += (u16::MAX - self.of_zero) >> pace;
        }
    }
}

pub trait Coder {
    /// Writes `bit` and gives it back, or ignores it and gives the bit that was read.
    fn code(&mut self, probability: &mut Probability, bit: bool) -> bool;
}

const NARROWEST: u32 = 1 << 24;

pub struct Encoder {
    bytes: Vec<u8>,
    low: u32,
    range: u32,
}

impl Default for Encoder {
    fn default() -> Self {
        Self { bytes: Vec::new(), low: 0, range: u32::MAX }
    }
}

impl Encoder {
    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(self.low.to_be_bytes());
        self.bytes
    }

    fn carry(&mut self) {
        for byte in self.bytes.iter_mut().rev() {
            *byte = byte.wrapping_add(1);
            if *byte != 0 {
                return;
            }
        }
    }
}

impl Coder for Encoder {
    fn code(&mut self, probability: &mut Probability, bit: bool) -> bool {
        let split = probability.split(self.range);
        if bit {
            let (low, carries) = self.low.overflowing_add(split);
            (self.low, self.range) = (low, self.range - split);
            if carries {
                self.carry();
            }
        } else {
            self.range = split;
        }
        while self.range < NARROWEST {
            self.bytes.push((self.low >> 24) as u8);
            (self.low, self.range) = (self.low << 8, self.range << 8);
        }
        probability.learn(bit);
        bit
    }
}

pub(super) struct Decoder<'a> {
    bytes: std::slice::Iter<'a, u8>,
    /// How far into the range the coded number lies.
    offset: u32,
    range: u32,
}

impl<'a> Decoder<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        let mut decoder = Self { bytes: bytes.iter(), offset: 0, range: u32::MAX };
        (0..4).for_each(|_| decoder.take_byte());
        decoder
    }

    fn take_byte(&mut self) {
        self.offset = self.offset << 8 | u32::from(self.bytes.next().copied().unwrap_or(0));
    }
}

impl Coder for Decoder<'_> {
    #[inline(always)]
    fn code(&mut self, probability: &mut Probability, _: bool) -> bool {
        let split = probability.split(self.range);
        let bit = self.offset >= split;
        if bit {
            (self.offset, self.range) = (self.offset - split, self.range - split);
        } else {
            self.range = split;
        }
        while self.range < NARROWEST {
            self.take_byte();
            self.range <<= 8;
        }
        probability.learn(bit);
        bit
    }
}
