//! The position at which a record starts: finds one in a line, and reads it.

use super::characters::{fold, folded};
use super::error::excerpt;
use super::replay::Move;
use super::{NotationError, Note, RecordError, sanmill, words};
use crate::rules::{Position, Rules, Side, Turn};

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

impl Position {
    /// Reads a position in our notation or in Sanmill's FEN, whose barred points count as empty.
    ///
    /// Our positions lie between whole turns. So a FEN that owes a capture gives a position before
    /// the mill, and a placement that closes it. The FEN does not say which man really moved.
    ///
    /// ```
    /// # use merels::rules::{Position, Rules};
    /// let fen = "********/@*@*****/OO*****O w p r 3 6 2 7";
    /// let (position, mill) = Position::from_fen(Rules::default(), fen)?;
    /// assert_eq!(position.removable(mill.unwrap()).len(), 2);
    /// # Ok::<(), merels::record::NotationError>(())
    /// ```
    pub fn from_fen(rules: Rules, text: &str) -> Result<(Position, Option<Turn>), NotationError> {
        // Phones and word processors make one character of three dots.
        let text = folded(&text.replace('…', "..."));
        if !sanmill::is_fen(&text) {
            return Ok((read_own(rules, &text)?, None));
        }
        let (setup, removes) = sanmill::read_fen(rules, &text)?;
        let position = setup.validate().map_err(NotationError::Setup)?;
        let side = position.side_to_move();
        let closings = rules.board().in_mills(position.men(side)).iter().filter_map(|point| {
            let mut before = setup;
            before.men[side as usize] = position.men(side) - point;
            before.hands[side as usize] += 1;
            let (before, mill) = (before.validate().ok()?, Turn::place(point));
            let victim = before.removable(mill).iter().next()?;
            Some((before, mill, before.check(mill.capturing(victim)).is_err()))
        });
        // A mill that earns one capture is likelier than one that earns two.
        let closing = closings.min_by_key(|&(_, _, earns_two)| earns_two);
        let owed = closing.filter(|_| removes && !position.must_open_full_board());
        Ok(owed.map_or((position, None), |(before, mill, _)| (before, Some(mill))))
    }
}

/// Reads a record's start. One that owes a capture takes it off the front of `moves`. If there are
/// none, it comes with the turn that waits for the capture.
pub(super) fn read(
    rules: Rules,
    text: &str,
    moves: &mut Vec<Move>,
    notes: &mut Vec<Note>,
) -> Result<(Position, Option<Turn>), RecordError> {
    let (position, mill) = Position::from_fen(rules, text).map_err(RecordError::StartPosition)?;
    let board = text.split_whitespace().next().unwrap_or_default();
    notes.extend(board.contains(['X', 'x']).then_some(Note::BarredPoints));
    let (Some(mill), Some(&capture)) = (mill, moves.first()) else { return Ok((position, mill)) };
    if capture.turn.to().is_some() {
        return Err(RecordError::CaptureOwed);
    }
    let (victims, side) = (capture.turn.captures(), position.side_to_move());
    let after =
        position.try_play(victims.iter().fold(mill, Turn::capturing)).map_err(|reason| {
            let (number, text) = (capture.number.unwrap_or(1), excerpt(capture.word.text));
            RecordError::IllegalTurn { number, side, text, reason }
        })?;
    notes.extend(victims.iter().map(Note::StartsAfterCapture));
    moves.remove(0);
    if let Some(reply) = moves.first_mut().filter(|_| side == Side::White) {
        reply.number = reply.number.or(capture.number);
    }
    Ok((after, None))
}

fn read_own(rules: Rules, text: &str) -> Result<Position, NotationError> {
    let text = text.to_ascii_lowercase();
    let mut words: Vec<String> = text.split_whitespace().take(7).map(excerpt).collect();
    if let Some(rows) = words.first_mut() {
        rows.make_ascii_uppercase();
    }
    Position::from_text(rules, &words.join(" "))
}
