//! Digits and punctuation as other keyboards type them.

use std::borrow::Cow;

/// Each script's zero, which its other nine digits follow: Arabic, Persian, the scripts of
/// India, Thai, Lao, Tibetan, Burmese and Khmer.
const ZEROS: [char; 16] = [
    '\u{660}', '\u{6f0}', '\u{966}', '\u{9e6}', '\u{a66}', '\u{ae6}', '\u{b66}', '\u{be6}',
    '\u{c66}', '\u{ce6}', '\u{d66}', '\u{e50}', '\u{ed0}', '\u{f20}', '\u{1040}', '\u{17e0}',
];

/// From an ASCII character to its full-width form.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

/// The text with ASCII's digits and punctuation, and without marks of writing direction.
pub(super) fn to_ascii_forms(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.chars().filter_map(ascii_form).collect() }
}

fn ascii_form(character: char) -> Option<char> {
    match character {
        ..='\u{7f}' => Some(character),
        // Box drawing: its upright lines, its level ones, and then its corners and crossings.
        '│' | '┃' | '║' | '┆' | '┊' => Some('|'),
        '─' | '━' => Some('-'),
        '\u{2500}'..='\u{257f}' => Some('+'),
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET),
        // The Arabic and the ideographic comma, and the Arabic semicolon.
        '\u{60c}' | '、' => Some(','),
        '\u{61b}' => Some(';'),
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            None
        }
        _ => Some(ascii_digit(character).unwrap_or(character)),
    }
}

fn ascii_digit(character: char) -> Option<char> {
    let digit = |zero: char| char::from_digit((character as u32).checked_sub(zero as u32)?, 10);
    ZEROS.into_iter().find_map(digit)
}

/// White space, with the invisible marks that editors and chat programs add.
pub fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}' | '\u{ad}')
}

#[cfg(test)]
mod tests {
    use crate::Game;

    #[test]
    fn a_position_reads_the_same_from_any_keyboard() {
        let board = |text: &str| Game::parse(text).map(|game| *game.board());
        let expected = board("2 0 4 / 0 16 0 / 8 0 1024");
        assert!(expected.is_ok());
        for text in [
            "２ ０ ４\n０ １６ ０\n８ ０ １０２４",
            "２　０　４／０　１６　０／８　０　１０２４",
            "２，０，４；０，１６，０；８，０，１０２４",
            "2、0、4\n0、16、0\n8、0、1024",
            "［［２，０，４］，［０，１６，０］，［８，０，１０２４］］",
            "１０２０４０３０ａ",
            "٢ ٠ ٤\n٠ ١٦ ٠\n٨ ٠ ١٠٢٤",
            "2،0،4\n0،16،0\n8،0،1024",
            "٢، ٠، ٤؛ ٠، ١٦، ٠؛ ٨، ٠، ١٠٢٤",
            "\u{200f}٢ ٠ ٤\n\u{200f}٠ \u{2066}١٦\u{2069} ٠\n\u{200f}٨ ٠ ١٠٢٤",
            "۲ ۰ ۴ / ۰ ۱۶ ۰ / ۸ ۰ ۱۰۲۴",
            "२ ० ४ / ० १६ ० / ८ ० १०२४",
        ] {
            assert_eq!(board(text), expected, "{text}");
        }
    }

    #[test]
    fn a_wrong_number_in_other_digits_is_still_named() {
        let error = Game::parse("٢ ٠ ٤ / ٠ ١٥ ٠ / ٨ ٠ ٢").map(drop).unwrap_err();
        assert_eq!(error.code(), "bad-tile-in-row");
    }
}
