//! Plays the turns of a record, checking them against the rules and their move numbers.

use super::RecordError;
use super::error::excerpt;
use crate::rules::{Game, Position, Side, Turn};

/// A turn, or a capture written apart from its turn, as a record has it.
pub(super) struct Move<'a> {
    pub line: usize,
    pub text: &'a str,
    /// The move number that stands before it.
    pub number: Option<usize>,
    pub turn: Turn,
}

pub(super) fn replay(start: Position, moves: &[Move]) -> Result<Game, RecordError> {
    let mut game = Game::from_position(start);
    let mut numbering = Numbering::new(&start, moves.first().and_then(|first| first.number));
    let mut moves = moves.iter().peekable();
    while let Some(written) = moves.next() {
        let (position, index) = (*game.position(), game.turns().len());
        match written.number {
            Some(number) if !numbering.admits(index, number) => {
                return Err(RecordError::Misnumbered { line: written.line, number });
            }
            Some(_) => {}
            None => numbering.skip_number(),
        }
        let (mut turn, mut text) = (written.turn, String::from(written.text));
        // A capture alone belongs to the turn before, unless it opens a full board.
        while let Some(capture) = moves.next_if(|next| {
            next.turn.to().is_none()
                && (next.turn.captures() & turn.captures()).is_empty()
                && !position.try_play(turn).is_ok_and(|after| after.must_open_full_board())
        }) {
            turn = capture.turn.captures().iter().fold(turn, Turn::capturing);
            text.extend([" ", capture.text]);
        }
        game.try_play_on(turn).map_err(|reason| RecordError::IllegalTurn {
            number: numbering.number_of(index),
            side: position.side_to_move(),
            text: excerpt(&text),
            reason,
        })?;
    }
    Ok(game)
}

/// The ways of numbering that fit the record so far.
struct Numbering {
    first: usize,
    /// Each holds the turns to a number, and how many the first number lacks.
    schemes: Vec<(usize, usize)>,
}

impl Numbering {
    fn new(start: &Position, first_written: Option<usize>) -> Numbering {
        let is_set_up = *start != Position::new(*start.rules());
        Numbering {
            first: first_written.filter(|_| is_set_up).unwrap_or(1),
            schemes: vec![(2, usize::from(start.side_to_move() == Side::Black)), (2, 0), (1, 0)],
        }
    }

    fn admits(&mut self, index: usize, number: usize) -> bool {
        let first = self.first;
        self.schemes.retain(|&(turns, lacking)| first + (index + lacking) / turns == number);
        !self.schemes.is_empty()
    }

    /// A record that numbers single turns numbers them all, until it stops numbering.
    fn skip_number(&mut self) {
        if self.schemes.len() > 1 {
            self.schemes.retain(|&(turns, _)| turns > 1);
        }
    }

    fn number_of(&self, index: usize) -> usize {
        let (turns, lacking) = self.schemes[0];
        self.first + (index + lacking) / turns
    }
}
