//! The bytes of rules. Only unusual ones are written, and they make their envelope version 2.

use crate::envelope::{Reader, Writer, damaged};
use crate::error::Result;
use crate::rules::RuleOptions;
use crate::{Rules, Size};

/// In the flags of a record or a summary.
const HAS_RULES: u8 = 1 << 6;

impl Rules {
    /// Writes the size, the flags and, if they are not the usual ones, the rest of the rules.
    #[doc(hidden)]
    pub fn write(self, flags: u8, writer: &mut Writer) {
        writer.byte(self.size().code());
        if self.is_usual() {
            return writer.byte(flags);
        }
        writer.need_version(2);
        writer.byte(flags | HAS_RULES);
        writer.numbers(&[self.goal(), self.move_limit.into(), self.time_limit.into()]);
    }

    /// Also gives the flags.
    #[doc(hidden)]
    pub fn read(reader: &mut Reader) -> Result<(Self, u8)> {
        let (usual, flags) = (Self::new(Size::from_code(reader.byte()?)?), reader.byte()?);
        if flags & HAS_RULES == 0 {
            return Ok((usual, flags));
        }
        let (goal, move_limit, time_limit) = (reader.number()?, reader.number()?, reader.number()?);
        match (RuleOptions { goal, move_limit, time_limit }).change(usual) {
            Ok(rules) if reader.version() >= 2 && rules != usual => Ok((rules, flags)),
            _ => Err(damaged()),
        }
    }
}
