//! Plays the turns of a record, checking them against the rules and their move numbers.

use super::error::excerpt;
use super::words::{Place, Word};
use super::{Note, RecordError};
use crate::rules::{Game, IllegalTurn, Position, Side, Turn};

/// A turn, or a capture written apart from its turn, as a record has it.
#[derive(Clone, Copy)]
pub(super) struct Move<'a> {
    pub word: Word<'a>,
    /// The move number that stands before it.
    pub number: Option<usize>,
    /// Whether dots after that number show it to be the second turn of its move.
    pub is_reply: bool,
    pub turn: Turn,
    /// The offset of its line.
    pub offset: usize,
}

impl<'a> Move<'a> {
    pub fn unnumbered(word: Word<'a>, turn: Turn) -> Move<'a> {
        Move { word, number: None, is_reply: false, turn, offset: 0 }
    }
}

/// Plays `moves` on `game`, which keeps those before a fault, and adds where each turn stands to
/// `places`. A log may stop before a capture.
pub(super) fn replay(
    game: &mut Game,
    mut moves: &[Move],
    is_log: bool,
    places: &mut Vec<Place>,
) -> Result<Option<Note>, RecordError> {
    let first_number = moves.first().and_then(|first| first.number);
    let (mut numbering, all) = (Numbering::new(game.position(), first_number), moves.len());
    while let Some(written) = moves.first() {
        let position = *game.position();
        let place = Preceding { turns: game.turns().len(), words: all - moves.len() };
        match written.number {
            Some(number) if !numbering.admits(place, number, written.is_reply) => {
                return Err(RecordError::Misnumbered { line: written.word.line, number });
            }
            Some(_) => {}
            None => numbering.skip_number(),
        }
        let (turn, length) = whole_turn(&position, moves);
        let parts = &moves[..length];
        moves = &moves[length..];
        let text = || excerpt(&parts.iter().map(|it| it.word.text).collect::<Vec<_>>().join(" "));
        match game.try_play_on(turn) {
            Ok(()) => places.push((written.offset, written.word.at)),
            Err(IllegalTurn::CaptureMissing) if is_log && moves.is_empty() => {
                return Ok(Some(Note::HalfTurn(text())));
            }
            Err(reason) => {
                let (number, side) = (numbering.number_at(place), position.side_to_move());
                return Err(RecordError::IllegalTurn { number, side, text: text(), reason });
            }
        }
    }
    Ok(None)
}

/// The turn with which `moves` start, and how many of them it takes.
pub(super) fn whole_turn(position: &Position, moves: &[Move]) -> (Turn, usize) {
    let (mut turn, mut length) = (moves[0].turn, 1);
    while let Some(longer) = moves.get(length).and_then(|next| joined(position, turn, next)) {
        (turn, length) = (longer, length + 1);
    }
    (turn, length)
}

/// `turn` with `next` added, if that is a part of it which was written apart.
fn joined(position: &Position, turn: Turn, next: &Move) -> Option<Turn> {
    let with_captures = |turn| next.turn.captures().iter().fold(turn, Turn::capturing);
    let Some(point) = next.turn.to() else {
        // A capture alone belongs to the turn before, unless it opens a full board.
        let opens_board = position.try_play(turn).is_ok_and(|after| after.must_open_full_board());
        let is_new = (next.turn.captures() & turn.captures()).is_empty();
        return (is_new && !opens_board).then(|| with_captures(turn));
    };
    // Where the sign between two points is lost, the board leaves only one legal reading.
    let from = turn.to().filter(|_| next.word.follows_lost_sign && next.turn.is_placement())?;
    if turn.is_placement() && position.owner(from) == Some(position.side_to_move()) {
        return Some(with_captures(Turn::slide(from, point)));
    }
    (!position.removable(turn).is_empty()).then(|| with_captures(turn.capturing(point)))
}

/// How much of the record comes before a turn.
#[derive(Clone, Copy)]
struct Preceding {
    turns: usize,
    /// The turns, and the captures that are written apart.
    words: usize,
}

/// What a move number stands for.
#[derive(Clone, Copy)]
enum Scheme {
    /// Each number has two turns, but the first number lacks this many.
    Pairs(usize),
    Turns,
    /// A turn or a capture, as in Sanmill's ring coordinates.
    Words,
}

impl Scheme {
    /// How many numbers come before `place`, and whether it is in the middle of one.
    fn count(self, place: Preceding) -> (usize, bool) {
        match self {
            Scheme::Pairs(lacking) => {
                ((place.turns + lacking) / 2, (place.turns + lacking) % 2 == 1)
            }
            Scheme::Turns => (place.turns, false),
            Scheme::Words => (place.words, false),
        }
    }
}

/// The ways of numbering that fit the record so far.
struct Numbering {
    first: usize,
    last: Option<usize>,
    schemes: Vec<Scheme>,
}

impl Numbering {
    fn new(start: &Position, first_written: Option<usize>) -> Numbering {
        let is_set_up = *start != Position::new(*start.rules());
        let lacking = usize::from(start.side_to_move() == Side::Black);
        Numbering {
            first: first_written.filter(|_| is_set_up).unwrap_or(1),
            last: None,
            schemes: vec![Scheme::Pairs(lacking), Scheme::Pairs(0), Scheme::Turns, Scheme::Words],
        }
    }

    fn admits(&mut self, place: Preceding, number: usize, is_reply: bool) -> bool {
        let first = self.first;
        // A new number in the middle of a move shows that the move before had three turns.
        let may_be_second = is_reply || self.last.is_none_or(|last| last == number);
        self.schemes.retain(|scheme| {
            let (earlier, is_second) = scheme.count(place);
            first + earlier == number && (may_be_second || !is_second)
        });
        self.last = Some(number);
        !self.schemes.is_empty()
    }

    /// A turn without a number rules out the schemes that number every turn, unless only those are
    /// left.
    fn skip_number(&mut self) {
        let is_pairs = |scheme: &Scheme| matches!(scheme, Scheme::Pairs(_));
        if self.schemes.iter().any(is_pairs) {
            self.schemes.retain(is_pairs);
        }
    }

    fn number_at(&self, place: Preceding) -> usize {
        self.first + self.schemes[0].count(place).0
    }
}
