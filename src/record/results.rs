//! Separates a statement of the result from talk that only mentions one.

use super::scan::Line;
use super::words::{self, Kind, Word};
use crate::rules::Side;

/// What may stand before a result.
const LEADS: &str = "a|agreed|and|ended in a|final|game|game over|is|it's|its|result|score|the|was";

/// What says that the loser's time ran out.
const ON_TIME: &str = "on time|by time|out of time|time ran out|time is up|time forfeit|timeout|\
    time out|timed out|flag fell|flagged|on the clock";

/// What else may follow a result in words. `#` is any number.
const ENDINGS: &str = "by|ran|white|black|white's|black's|wins|won|lost|loses|forfeits|forfeit|\
    the game|game over|resignation|resigns|resigned|agreed|accepted|offered and accepted|\
    mutual|agreement|threefold|repetition|move limit|# move rule|full board|blockade|\
    by blocking|is blocked|cannot move|has no moves|has two men|has two men left|\
    after # moves|on move #|at move #|easily|convincingly|again|at last|in style|well done|\
    good game|nice game|well played|gg|thanks|thank you|congratulations";

/// These words show that a result is only imagined.
const HEDGES: &str = "if|unless|when|maybe|perhaps|hope|wish|think|not|no|would|next time|soon|\
    offer|offered|declined";

/// A result that a record states.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Statement {
    /// The winner, or `None` for a draw, each time that it is said.
    pub winners: Vec<Option<Side>>,
    pub is_on_time: bool,
}

pub(super) fn is_result(word: &Word) -> bool {
    matches!(word.kind, Kind::Result(_))
}

/// Whether a result is written as `1-0` is, and not in words.
pub(super) fn is_score(word: &Word) -> bool {
    is_result(word) && !word.text.starts_with(|letter: char| letter.is_ascii_alphabetic())
}

fn winner(word: &Word) -> Option<Option<Side>> {
    if let Kind::Result(winner) = word.kind { Some(winner) } else { None }
}

/// The words other than results, in lower case and each followed by one space.
fn plain(text: &str) -> String {
    let words = words::split(0, text);
    let parts = words.iter().filter(|word| !is_result(word)).flat_map(|word| {
        word.text.split(|letter: char| !letter.is_alphanumeric() && letter != '\'')
    });
    let plain = |part: &str| match part.parse::<u32>() {
        Ok(_) => "# ".into(),
        Err(_) => part.to_ascii_lowercase() + " ",
    };
    parts.filter(|part| !part.is_empty()).map(plain).collect()
}

/// Whether `text` consists of the phrases in `lists` and of results.
fn is_made_of(text: &str, lists: &[&str]) -> bool {
    let plain = plain(text);
    let mut rest = plain.as_str();
    while !rest.is_empty() {
        let phrases = lists.iter().flat_map(|list| list.split('|'));
        let after = phrases.filter_map(|phrase| rest.strip_prefix(phrase)?.strip_prefix(' '));
        let Some(after) = after.min_by_key(|after| after.len()) else { return false };
        rest = after;
    }
    !text.contains('?')
}

/// Whether `text` says no more than how a game ended.
pub(super) fn is_ending(text: &str) -> bool {
    plain(text) == "time " || is_made_of(text, &[ON_TIME, ENDINGS])
}

/// Whether the words beside a result say that it came on time.
pub(super) fn is_on_time(text: &str) -> bool {
    plain(text) == "time " || mentions(text, ON_TIME)
}

fn mentions(text: &str, list: &str) -> bool {
    let plain = format!(" {}", plain(text));
    list.split('|').any(|phrase| plain.contains(&format!(" {phrase} ")))
}

/// Whether a bracket takes back the result in `words`, as in `Black wins (if White is careless)`.
pub(super) fn is_hedged(line: &Line, words: &[Word]) -> bool {
    let mut after = line.asides.iter().filter(|(at, _)| *at > words[0].at);
    !words.iter().any(is_score) && after.next().is_some_and(|(_, aside)| mentions(aside, HEDGES))
}

/// Whether `tail` tells the circumstances of a result that has come about. With "wins", the same
/// words may be a forecast.
fn is_report(result: &Word, tail: &str) -> bool {
    let (verb, tail_words) = (result.text.to_ascii_lowercase(), plain(tail));
    let has_happened = ["resigns", "resigned", "won", "lost"].iter().any(|it| verb.ends_with(it));
    let is_how = ["after ", "because ", "in # moves "].iter().any(|it| tail_words.starts_with(it));
    has_happened && is_how && !mentions(tail, HEDGES) && !tail.contains('?')
}

/// What `text` states, which is the rest of a line. `None` if it is talk.
pub(super) fn statement(text: &str, follows_turn: bool) -> Option<Statement> {
    let first = words::split(0, text).into_iter().find(is_result)?;
    let tail = &text[first.at + first.text.len()..];
    is_made_of(&text[..first.at], &[LEADS]).then_some(())?;
    // Only the first sentence counts, except after a bare "Draw", which may be an offer that is
    // declined.
    let is_one_word = !is_score(&first) && !first.text.contains(' ');
    let sentence = tail
        .split(['.', '!'])
        .next()
        .filter(|_| !is_one_word && !tail.starts_with(".."))
        .unwrap_or(tail);
    let known = if is_score(&first) {
        let goes_on = sentence.trim_start().starts_with(|it: char| it.is_lowercase() || it == '?');
        (is_ending(sentence) || follows_turn || !goes_on).then_some(())?;
        if is_ending(sentence) { sentence } else { "" }
    } else {
        let is_known = is_made_of(sentence, &[ON_TIME, ENDINGS]);
        (is_known || is_report(&first, sentence)).then_some(())?;
        if is_known { sentence } else { "" }
    };
    let repeated = words::split(0, known);
    Some(Statement {
        winners: [first].iter().chain(&repeated).filter_map(winner).collect(),
        is_on_time: is_on_time(if is_ending(tail) { tail } else { sentence }),
    })
}

/// The result in a title such as `North - South 1-0`.
pub(super) fn in_title(line: &Line) -> Option<Statement> {
    let end = line.text.trim_end().len();
    let closing = line.asides.iter().filter(|(at, _)| *at >= end);
    let text = closing.take(2).fold(line.text.clone(), |text, (_, aside)| text + " " + aside);
    // A lone "1/2" may be a page number.
    let is_whole = |word: &Word| is_score(word) && word.text.contains(['-', ':']);
    let score = words::split(0, &text).into_iter().find(is_whole)?;
    let (names, tail) = (&text[..score.at], &text[score.at + score.text.len()..]);
    let is_pairing = names.split(' ').any(|word| {
        ["-", "v", "vs", "versus"].contains(&&*word.trim_end_matches('.').to_ascii_lowercase())
    });
    let is_sentence = |text: &str| text.split(' ').any(|word| word.starts_with(char::is_lowercase));
    let is_stated = (is_pairing || !is_sentence(names))
        && (is_ending(tail) || !is_sentence(tail) && !tail.contains(['?', '-']));
    statement(&text[score.at..], true).filter(|_| is_stated)
}
