//! The position at which a record starts: finds one in a line, and reads it.

use super::characters::{fold, folded};
use super::error::excerpt;
use super::replay::Move;
use super::{NotationError, Note, RecordError, sanmill, words};
use crate::rules::{IllegalTurn, MillCapture, PointSet, Position, Rules, Setup, Side};

/// No version of a FEN has more fields than this.
const MOST_FIELDS: usize = 40;

/// A position that stands in a line without a tag.
pub(super) struct BarePosition {
    pub position: String,
    /// Its length in bytes, including the word `moves` if that follows.
    pub length: usize,
    pub has_moves: bool,
}

/// Whether `text` starts with our board or Sanmill's. A mistyped one counts, so that it gets an
/// error.
fn starts_with_board(text: &str) -> bool {
    let word = text.chars().take(60).take_while(|letter| !letter.is_whitespace());
    let count = |letters: &str| word.clone().filter(|&letter| letters.contains(letter)).count();
    // Every word of a record comes here, so most must fail at once.
    let has_slash = text.bytes().take(12).take_while(|&byte| byte != b' ').any(|byte| byte == b'/');
    has_slash && text.starts_with(|letter| ".…WwBb*@OoXx".contains(letter)) && {
        let (slashes, all) = (count("/"), word.clone().count());
        let points = count(".…WwBb").max(count("*@OoXx"));
        slashes >= 2 && points + 2 * count("…") >= 9 && slashes + points + 2 >= all
    }
}

/// The position with which `text` starts, if any. `startpos` gives an empty one.
pub(super) fn find(text: &str, is_command: bool) -> Option<BarePosition> {
    let is_usual = is_command && text.starts_with("startpos");
    (is_usual || starts_with_board(text)).then_some(())?;
    let mut offset = 0;
    let with_offset = |word| {
        let word: &str = word;
        offset += word.len();
        (offset - word.len(), word.trim_end())
    };
    let fields = text.split_inclusive(char::is_whitespace).map(with_offset);
    let fields: Vec<(usize, &str)> =
        fields.filter(|field| !field.1.is_empty()).take(MOST_FIELDS).collect();
    let end_of = |index: usize| fields[index].0 + fields[index].1.len();
    let moves = fields
        .iter()
        .position(|(_, word)| word.trim_end_matches(':').eq_ignore_ascii_case("moves"));
    let is_slide = |index: usize| fields.get(index).is_some_and(|field| field.1.contains('-'));
    let needed = match (is_usual, sanmill::is_fen(text)) {
        (true, _) => 1,
        (_, true) => 8,
        _ if is_slide(4) && is_slide(5) && moves.unwrap_or(fields.len()) == 6 => 6,
        _ => 4,
    };
    let needed = needed.min(moves.unwrap_or(fields.len()));
    // The last fields of a FEN differ between versions, so it ends where something else starts.
    let is_other = |&index: &usize| {
        let (at, word) = fields[index];
        needed < 8
            || word.starts_with(['(', '{', ';'])
            || starts_with_board(word)
            || word.parse::<i64>().is_err() && word != "-" && words::opens_with_turn(&text[at..])
    };
    let after = (needed..fields.len()).find(is_other).unwrap_or(fields.len());
    let moves = moves.filter(|&index| index <= after);
    let position = if is_usual { "" } else { &text[..end_of(needed - 1)] };
    let is_mark = |letter| fold(letter).is_none_or(|letter| ".,;\"'`]".contains(letter));
    Some(BarePosition {
        position: position.trim_end_matches(|letter| needed > 1 && is_mark(letter)).into(),
        length: end_of(moves.unwrap_or(after - 1)),
        has_moves: moves.is_some(),
    })
}

/// Reads a position. One that owes a capture takes it off the front of `moves`.
pub(super) fn read(
    rules: Rules,
    text: &str,
    moves: &mut Vec<Move>,
    notes: &mut Vec<Note>,
) -> Result<Position, RecordError> {
    // Phones and word processors make one character of three dots.
    let text = folded(&text.replace('…', "..."));
    if !sanmill::is_fen(&text) {
        return read_own(rules, &text).map_err(RecordError::StartPosition);
    }
    let fen = sanmill::read_fen(rules, &text).map_err(RecordError::StartPosition)?;
    notes.extend(fen.has_barred_points.then_some(Note::BarredPoints));
    let position = validate(fen.setup)?;
    let has_mill = !rules.board().in_mills(position.men(position.side_to_move())).is_empty();
    if fen.removes && has_mill && !position.must_open_full_board() {
        after_capture(position, moves, notes)
    } else {
        Ok(position)
    }
}

fn read_own(rules: Rules, text: &str) -> Result<Position, NotationError> {
    let text = text.to_ascii_lowercase();
    let mut words: Vec<String> = text.split_whitespace().take(7).map(excerpt).collect();
    if let Some(rows) = words.first_mut() {
        rows.make_ascii_uppercase();
    }
    Position::from_text(rules, &words.join(" "))
}

fn validate(setup: Setup) -> Result<Position, RecordError> {
    setup.validate().map_err(|error| RecordError::StartPosition(NotationError::Setup(error)))
}

/// Our positions lie between whole turns, so the game can only start once the capture is made.
fn after_capture(
    position: Position,
    moves: &mut Vec<Move>,
    notes: &mut Vec<Note>,
) -> Result<Position, RecordError> {
    let first = moves.first().filter(|first| first.turn.to().is_none());
    let capture = *first.ok_or(RecordError::CaptureOwed)?;
    let (side, rules) = (position.side_to_move(), position.rules());
    let enemies = position.men(!side);
    let safe = match (rules.mill_capture, rules.board().in_mills(enemies)) {
        (MillCapture::Always, _) => PointSet::EMPTY,
        (MillCapture::WhenAllInMills, in_mills) if in_mills == enemies => PointSet::EMPTY,
        (_, in_mills) => in_mills,
    };
    let mut setup = position.setup();
    for (index, victim) in capture.turn.captures().iter().enumerate() {
        let reason = match index {
            0 if !enemies.contains(victim) => IllegalTurn::NotEnemyMan(victim),
            0 if safe.contains(victim) => IllegalTurn::Protected(victim),
            0 => {
                setup.men[!side as usize] = enemies - victim;
                notes.push(Note::StartsAfterCapture(victim));
                continue;
            }
            _ => IllegalTurn::CaptureUnearned,
        };
        let (number, text) = (capture.number.unwrap_or(1), excerpt(capture.word.text));
        return Err(RecordError::IllegalTurn { number, side, text, reason });
    }
    setup.side_to_move = !side;
    moves.remove(0);
    if let Some(reply) = moves.first_mut().filter(|_| side == Side::White) {
        reply.number = reply.number.or(capture.number);
    }
    validate(setup)
}
