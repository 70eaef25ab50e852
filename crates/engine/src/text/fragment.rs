//! The `name=value` pairs after a link's `#`.

use super::identified::Identified;
use crate::Size;
use crate::error::Result;

/// What ends a value: the next pair, a tracker's query, or the marks around the link.
const VALUE_ENDS: &str = "&?#)]<>\"'`”";
/// The punctuation of the sentence around the link.
const PUNCTUATION: &str = ".,;:!/*+…";

/// All the text after each place where a pair opens with this name.
fn after_name<'a>(link: &'a str, name: &str) -> impl Iterator<Item = &'a str> {
    let fragment = link.find('#').map_or("", |at| &link[at..]);
    // HTML writes `&` as `&amp;`, and does so again each time that it is quoted.
    (fragment.match_indices(['#', '&']))
        .filter_map(move |(at, _)| fragment[at + 1..].trim_start_matches("amp;").strip_prefix(name))
}

/// All the text after the first `name=`.
pub(super) fn after<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    after_name(link, name).find_map(|rest| rest.strip_prefix('='))
}

fn value(rest: &str) -> &str {
    let end = rest.find(|mark| VALUE_ENDS.contains(mark)).unwrap_or(rest.len());
    rest[..end].trim_matches('+').trim_end_matches(|mark| PUNCTUATION.contains(mark))
}

/// Whether a name is there, with or without a value.
pub(super) fn has(link: &str, name: &str) -> bool {
    after_name(link, name).any(|rest| rest.starts_with('=') || value(rest).is_empty())
}

pub(super) fn seed(link: &str) -> Option<Result<Identified>> {
    let seed = value(after(link, "seed")?);
    let size = after(link, "size").map_or(Ok(Size::CLASSIC), |size| value(size).parse());
    Some(size.and_then(|size| Ok(Identified::Seed { seed: seed.parse()?, size })))
}

pub(super) fn lesson(link: &str) -> Option<Identified> {
    value(after(link, "lesson")?).parse().ok().map(Identified::Lesson)
}

pub(super) fn endgame(link: &str) -> Option<Identified> {
    match value(after(link, "endgame")?) {
        "today" => Some(Identified::Endgame(None)),
        number => Some(Identified::Endgame(Some(number.parse().ok()?))),
    }
}

/// What follows `daily=`, if it is meant as a date. `#daily=1` is today's.
pub(super) fn daily_date(link: &str) -> Option<String> {
    let rest = after_name(link, "daily").find_map(|rest| rest.strip_prefix('='))?;
    let date: String =
        rest.chars().take_while(|&mark| mark.is_ascii_digit() || mark == '-').take(24).collect();
    (date.len() > 1).then_some(date)
}
