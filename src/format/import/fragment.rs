//! The `name=value` pairs after a link's `#`.

pub(super) struct Fragment<'a>(&'a str);

impl<'a> Fragment<'a> {
    pub(super) fn of(link: &'a str) -> Option<Self> {
        Some(Self(link.split_once('#')?.1))
    }

    /// The first value under this name, which is empty for a name alone.
    pub(super) fn get(&self, name: &str) -> Option<String> {
        let mut pairs = self.0.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        pairs.find(|(key, _)| cleaned(key) == name).map(|(_, value)| cleaned(value))
    }
}

/// Decoded as in a URL's query, without the punctuation of the sentence around the link.
fn cleaned(text: &str) -> String {
    let (mut bytes, mut at) = (Vec::new(), 0);
    while let Some(&byte) = text.as_bytes().get(at) {
        let digits = text.get(at + 1..at + 3).filter(|_| byte == b'%');
        let escaped = digits.and_then(|digits| u8::from_str_radix(digits, 16).ok());
        bytes.push(escaped.unwrap_or(if byte == b'+' { b' ' } else { byte }));
        at += if escaped.is_some() { 3 } else { 1 };
    }
    String::from_utf8_lossy(&bytes).trim_end_matches(|mark| ".,;:!?)]>\"'`”".contains(mark)).into()
}
