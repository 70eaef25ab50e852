//! Numbers in attributes, links and storage.

/// Plain decimal digits. Past `u64::MAX` it saturates, which is past every limit.
pub fn whole_number(text: &str) -> Option<u64> {
    let append = |number: u64, digit: u8| {
        digit
            .is_ascii_digit()
            .then(|| number.saturating_mul(10).saturating_add((digit - b'0').into()))
    };
    text.bytes().try_fold(0, append).filter(|_| !text.is_empty())
}
