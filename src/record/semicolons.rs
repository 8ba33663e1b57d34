//! Whether what follows a semicolon is a comment, as in PGN, or more turns, as people type them.

use super::words::{Kind, Word};
use super::{prose, results};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tail {
    Comment,
    LikelyComment,
    LikelyTurns,
    Turns,
}

/// The last move number, and how many of that move's two turns have been written.
pub(super) type Count = Option<(usize, usize)>;

pub(super) fn count_on(count: Count, word: &Word) -> Count {
    match (word.kind, count) {
        (Kind::Number(number), _) => Some((number, usize::from(word.has_dots))),
        (_, Some((number, turns))) if word.is_step() => Some((number, turns + 1)),
        _ => count,
    }
}

/// Whether the `next` move number shows that no turn comes before it.
pub(super) fn leaves_no_room(count: Count, next: Option<usize>) -> bool {
    matches!(count, Some((number, turns @ 1..=2)) if next == Some(number + turns - 1))
}

/// Judges the words of `text` after its semicolon `at`. `next` is the move number with which the
/// next line of turns opens.
pub(super) fn judge(
    text: &str,
    at: usize,
    tail: &[Word],
    count: Count,
    next: Option<usize>,
) -> Tail {
    let is_alone = !text[at + 1..].trim_end().trim_end_matches(';').contains(';');
    let is_spaced = is_alone && text[..at].ends_with(' ');
    if !tail.iter().any(Word::is_step) {
        let is_cut_off = is_spaced && tail.iter().any(|it| !matches!(it.kind, Kind::Number(_)));
        return if is_cut_off { Tail::LikelyComment } else { Tail::Turns };
    }
    let opening = tail[0].kind;
    let has_talk = tail.iter().any(prose::is_prose) && !tail.iter().any(results::is_result);
    match count {
        _ if leaves_no_room(count, next) => Tail::Comment,
        _ if is_alone && has_talk => Tail::Comment,
        Some((number, turns)) if opening == Kind::Number(number + turns / 2) => Tail::Turns,
        Some((number, 1)) if opening == Kind::Number(number + 1) => Tail::Turns,
        Some(_) if matches!(opening, Kind::Number(_)) => Tail::LikelyComment,
        Some((_, 2)) if is_alone && tail[0].is_step() => Tail::LikelyComment,
        Some((number, 1)) if next == Some(number + 1) => Tail::Turns,
        _ if is_spaced => Tail::LikelyTurns,
        _ => Tail::Turns,
    }
}
