//! A sequence of turns, with the draws that depend on it.

use super::{Cause, IllegalTurn, Outcome, Position, Rules, Side, Turn};

/// A starting position and the turns played from it.
///
/// ```
/// # use merels::rules::{Game, Outcome, Cause, Rules};
/// let mut game = Game::new(Rules::default());
/// game.try_play("d6".parse()?)?;
/// assert!(game.try_play("d6".parse()?).is_err());
/// game.declare(Outcome::draw(Cause::Agreement));
/// assert_eq!((game.turns().len(), game.outcome().unwrap().winner), (1, None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// One longer than `turns`, so never empty.
    positions: Vec<Position>,
    turns: Vec<Turn>,
    declared: Option<Outcome>,
}

impl Game {
    /// A game on the empty board.
    pub fn new(rules: Rules) -> Game {
        Game::from_position(Position::new(rules))
    }

    /// A game that starts at `position`.
    pub fn from_position(position: Position) -> Game {
        Game { positions: vec![position], turns: Vec::new(), declared: None }
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        self.positions[0].rules()
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.positions[self.turns.len()]
    }

    /// The starting position, then the position after each turn.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The turns played.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Plays `turn`, or says why it is illegal and changes nothing.
    pub fn try_play(&mut self, turn: Turn) -> Result<(), IllegalTurn> {
        if self.outcome().is_some() {
            return Err(IllegalTurn::GameOver);
        }
        self.try_play_on(turn)
    }

    /// As [`Game::try_play`], but plays on past a draw by repetition or by the move limit, and
    /// past a declared result. Other programs' records do so.
    pub fn try_play_on(&mut self, turn: Turn) -> Result<(), IllegalTurn> {
        self.positions.push(self.position().try_play(turn)?);
        self.turns.push(turn);
        self.declared = None;
        Ok(())
    }

    /// Takes back the last turn, and any declared result.
    pub fn undo(&mut self) -> Option<Turn> {
        self.declared = None;
        let turn = self.turns.pop()?;
        self.positions.pop();
        Some(turn)
    }

    /// The game as it stood after its first `turns` turns, without a declared result.
    #[must_use]
    pub fn truncated(&self, turns: usize) -> Game {
        let turns = turns.min(self.turns.len());
        Game {
            positions: self.positions[..=turns].to_vec(),
            turns: self.turns[..turns].to_vec(),
            declared: None,
        }
    }

    /// Ends the game by something off the board: resignation, time or agreement.
    /// A game that has ended keeps its result.
    pub fn declare(&mut self, outcome: Outcome) {
        if self.outcome().is_none() {
            self.declared = Some(outcome);
        }
    }

    /// The result given to [`Game::declare`], if that is what ended the game.
    pub fn declared(&self) -> Option<Outcome> {
        self.declared
    }

    /// The result, once the game has ended. A loss comes before a draw on the same turn.
    pub fn outcome(&self) -> Option<Outcome> {
        self.declared.or_else(|| self.position().outcome()).or_else(|| {
            if self.occurrences(self.position()) >= 3 {
                Some(Outcome::draw(Cause::Repetition))
            } else {
                (self.turns_until_draw() == Some(0)).then_some(Outcome::draw(Cause::MoveLimit))
            }
        })
    }

    /// How many of the latest turns neither placed nor captured.
    pub fn quiet_turns(&self) -> usize {
        self.turns.iter().rev().take_while(|turn| turn.is_quiet()).count()
    }

    /// How often `position` has stood since the last placement or capture, counting now.
    pub fn occurrences(&self, position: &Position) -> usize {
        let recent = &self.positions[self.turns.len() - self.quiet_turns()..];
        recent.iter().filter(|&earlier| earlier == position).count()
    }

    /// How many more quiet turns draw the game, if there is a limit.
    pub fn turns_until_draw(&self) -> Option<usize> {
        let limit = self.position().draw_limit()?;
        Some(usize::from(limit).saturating_sub(self.quiet_turns()))
    }
}

impl Position {
    /// How many quiet turns in a row draw with this material, if there is a limit.
    #[inline]
    pub(crate) fn draw_limit(&self) -> Option<u16> {
        let short = u16::from(self.rules.three_men_draw_limit);
        let applies = short > 0 && Side::BOTH.iter().any(|&side| self.men_left(side) == 3);
        match (self.rules.draw_limit, applies) {
            (0, false) => None,
            (0, true) => Some(short),
            (limit, false) => Some(limit),
            (limit, true) => Some(limit.min(short)),
        }
    }
}
