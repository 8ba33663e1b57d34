//! The game that `position` sets up.

use merels::rules::{Game, Position, Rules, Turn};

use crate::Result;

/// A game, perhaps in the middle of a turn.
#[derive(Clone)]
pub struct GameState {
    pub game: Game,
    /// The part of a turn that still owes a capture.
    pub so_far: Option<Turn>,
}

impl GameState {
    pub fn new(position: Position) -> GameState {
        GameState { game: Game::from_position(position), so_far: None }
    }

    /// Reads what follows `position`.
    pub fn parse(words: &[&str], rules: Rules) -> Result<GameState> {
        let moves_at = words.iter().position(|&word| word == "moves").unwrap_or(words.len());
        let (position, so_far) = match &words[..moves_at] {
            ["startpos"] => (Position::new(rules), None),
            ["fen", board, ..] if board.contains('X') => {
                return Err("the board is not one of ours: no variant bars points with X".into());
            }
            ["fen", text @ ..] => Position::from_fen(rules, &text.join(" "))?,
            _ => {
                return Err(
                    "expected position startpos or position fen POSITION, then moves".into()
                );
            }
        };
        let mut state = GameState { so_far, ..GameState::new(position) };
        for (number, token) in words[moves_at..].iter().enumerate().skip(1) {
            state.play(token).map_err(|error| format!("move {number}, {token}: {error}"))?;
        }
        Ok(state)
    }

    /// The turn so far, with `token` added: a step, a capture, or a whole turn.
    pub fn extended(&self, token: &str) -> Result<Turn> {
        let part = token.parse::<Turn>()?;
        let turn = match self.so_far {
            None => part,
            Some(_) if part.to().is_some() => return Err("a capture is still owed".into()),
            Some(so_far) => format!("{so_far}{token}").parse()?,
        };
        self.game.position().check_so_far(turn)?;
        Ok(turn)
    }

    fn play(&mut self, token: &str) -> Result<()> {
        let turn = self.extended(token)?;
        self.so_far = Some(turn).filter(|&turn| !self.game.position().removable(turn).is_empty());
        if self.so_far.is_none() {
            self.game.try_play_on(turn)?;
        }
        Ok(())
    }
}
