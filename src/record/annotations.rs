//! The comments and variations of a record, each attached to the turn that it is about.

use super::characters::folded;
use super::replay::{self, Move};
use super::results;
use super::scan::{Mark, MarkKind};
use super::words::{self, Place};
use crate::rules::{Game, Position, Turn};

/// Positions are numbered: 0 is the start, then come those of the main line, and then one for each
/// item of `variations`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Annotations {
    /// Each turn, with the position in which it is played.
    pub variations: Vec<(usize, Turn)>,
    pub comments: Vec<(usize, String)>,
    /// Each sign, such as `!`, is about the turn that led to its position.
    pub signs: Vec<(usize, String)>,
    /// The first turn at which a variation had to be cut short.
    pub illegal: Option<Turn>,
}

/// Reads the `marks` of `text`. `places` has the place of each turn of `game`.
pub(super) fn read(
    text: &str,
    marks: &[Mark],
    game: &Game,
    places: &[Place],
    numbered_points: bool,
) -> Annotations {
    let mut found = Annotations::default();
    // Each position, with the number of the one before it.
    let mut nodes: Vec<(Option<usize>, Position)> =
        game.positions().iter().enumerate().map(|(n, &it)| (n.checked_sub(1), it)).collect();
    // For each open variation, the position that its bracket follows, and the one that it has
    // reached. A variation that has met an illegal turn has reached none.
    let mut open: Vec<(Option<usize>, Option<usize>)> = Vec::new();
    for Mark { place, kind, range } in marks {
        let (text, played) = (&text[range.clone()], places.partition_point(|it| it < place));
        let mut node = open.last().map_or(Some(played), |&(after, reached)| {
            let has_no_turn = reached == after.and_then(|after| nodes[after].0);
            if has_no_turn { after } else { reached }
        });
        let mut is_comment = *kind == MarkKind::Comment;
        match (kind, open.last_mut()) {
            (MarkKind::Open, _) => open.push((node, node.and_then(|node| nodes[node].0))),
            (MarkKind::Close, _) => drop(open.pop()),
            (MarkKind::Sign, variation) => {
                let (point, sign) = text.split_at(2);
                let turn_to = |node: usize| match node.checked_sub(game.positions().len()) {
                    Some(nth) => Some(found.variations[nth].1),
                    None => Some(game.turns()[node.checked_sub(1)?]),
                };
                // A question in somebody's talk is about no turn of the game.
                let is_beside = variation.is_some()
                    || places[..played].last().is_some_and(|it| it.0 == place.0);
                let is_named = |turn: Turn| turn.to_string().contains(&point.to_ascii_lowercase());
                let node = node.filter(|&node| is_beside && turn_to(node).is_some_and(is_named));
                found.signs.extend(node.map(|node| (node, sign.into())));
            }
            (MarkKind::Doubtful, _) => {
                let is_played = places.get(played).is_some_and(|next| next.0 == place.0);
                is_comment = !is_played && !results::is_ending(&folded(text));
            }
            (MarkKind::Turns, Some((_, reached))) => {
                let line = folded(text).replace('\n', " ");
                let words = words::split(0, &line);
                let talk = words.iter().position(|word| word.kind == words::Kind::Junk);
                let moves = words[..talk.unwrap_or(words.len())]
                    .iter()
                    .filter_map(|&word| Some(Move::unnumbered(word, word.turn(numbered_points)?)));
                let moves: Vec<Move> = moves.collect();
                let mut rest = &moves[..];
                while let Some(from) = reached.filter(|_| !rest.is_empty()) {
                    let (turn, length) = replay::whole_turn(&nodes[from].1, rest);
                    rest = &rest[length..];
                    if let Ok(position) = nodes[from].1.try_play(turn) {
                        (*reached, node) = (Some(nodes.len()), Some(nodes.len()));
                        nodes.push((Some(from), position));
                        found.variations.push((from, turn));
                    } else {
                        (*reached, found.illegal) = (None, found.illegal.or(Some(turn)));
                    }
                }
                // People put remarks in round brackets too. Above the turns they are part of a title.
                is_comment = talk.is_some() && played > 0 && !results::is_ending(&line);
            }
            _ => {}
        }
        let comment = is_comment.then(|| read_comment(text)).filter(|it| !it.is_empty());
        found.comments.extend(node.zip(comment));
    }
    found
}

/// Joins the lines of a comment, and turns each `&#125;` or the like back into its character.
fn read_comment(text: &str) -> String {
    let line = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    let mut parts = line.split("&#");
    let mut comment = parts.next().unwrap_or_default().to_string();
    for part in parts {
        let escape = part.split_once(';');
        match escape.and_then(|(code, rest)| Some((char::from_u32(code.parse().ok()?)?, rest))) {
            Some((letter, rest)) => comment.extend([letter].into_iter().chain(rest.chars())),
            None => comment.extend(["&#", part]),
        }
    }
    comment
}

/// `comment` in braces and on one line. PGN has no escapes, so a character that would not come back
/// is written as in HTML, which other programs pass over.
#[cfg(feature = "gui")]
pub(crate) fn comment_text(comment: &str) -> String {
    // A line that opens with `{"` is taken for JSON from a log.
    let mut text = String::from(if comment.starts_with('"') { "{ " } else { "{" });
    for (at, letter) in comment.char_indices() {
        let is_escaped = letter.is_control()
            || matches!(letter, '{' | '}' | '\u{2028}' | '\u{2029}')
            || ["&#", "  "].iter().any(|pair| comment[at..].starts_with(pair));
        if is_escaped { text += &format!("&#{};", u32::from(letter)) } else { text.push(letter) }
    }
    text + "}"
}
