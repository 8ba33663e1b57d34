//! The strict notation of points, turns and positions.

use std::fmt;
use std::str::FromStr;

use crate::rules::{Board, Point, PointSet, Position, Rules, SetupError, Side, Turn, Variant};
use crate::sorting::sort_by_key;

/// Why a text is not the point, turn, position or rules that it should be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotationError {
    /// No point has this name.
    Point(String),
    /// The text is not a turn.
    Turn(String),
    /// The rows do not fit the board, or hold something other than `W`, `B` and `.`.
    Rows(String),
    /// The side to move or a number of men in hand is missing or malformed.
    Fields(String),
    /// The position is well written, but cannot stand in a game.
    Setup(SetupError),
    /// No variant has this name.
    Variant(String),
    /// The text is not a house rule.
    HouseRule(String),
    /// The name is malformed, or belongs to a tag that a record derives from its game.
    TagName(String),
    /// The text is not Sanmill's FEN, or its counts of men do not match its board.
    Fen(String),
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Point(text) => write!(f, "\"{text}\" is not a point"),
            Self::Turn(text) => write!(f, "\"{text}\" is not a turn such as d6, d6-d5 or d6-d5xb4"),
            Self::Rows(text) => {
                write!(f, "\"{text}\" is not the board's rows, with W, B or . for each point")
            }
            Self::Fields(text) => {
                write!(f, "\"{text}\" is not the side to move and both hands, such as \"w 9 9\"")
            }
            Self::Setup(error) => error.fmt(f),
            Self::Variant(text) => {
                let names: Vec<_> = Variant::ALL.iter().map(Variant::to_string).collect();
                write!(f, "\"{text}\" is not one of the variants {}", names.join(", "))
            }
            Self::HouseRule(text) => write!(f, "\"{text}\" is not a house rule"),
            Self::TagName(text) => write!(f, "\"{text}\" is not a tag that can be set"),
            Self::Fen(text) => write!(
                f,
                "\"{text}\" is not a FEN: three rings of eight points, the side, phase and action, \
                 and each side's men on that board and in hand"
            ),
        }
    }
}

impl std::error::Error for NotationError {}

impl FromStr for Point {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Point, NotationError> {
        match *text.as_bytes() {
            [file @ b'a'..=b'g', rank @ b'1'..=b'7'] => Point::at(file - b'a', rank - b'1'),
            _ => None,
        }
        .ok_or_else(|| NotationError::Point(text.into()))
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(from) = self.from() {
            write!(f, "{from}-")?;
        }
        if let Some(to) = self.to() {
            write!(f, "{to}")?;
        }
        self.captures().iter().try_for_each(|victim| write!(f, "x{victim}"))
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Turn {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Turn, NotationError> {
        let malformed = || NotationError::Turn(text.into());
        let point = |name: &str| {
            name.parse().map_err(|error| if name.len() == 2 { error } else { malformed() })
        };
        let mut parts = text.split('x');
        let step = parts.next().unwrap_or_default();
        let mut turn = match step.split_once('-') {
            Some((from, to)) => Turn::slide(point(from)?, point(to)?),
            None if step.is_empty() && !text.is_empty() => Turn::REMOVAL,
            None => Turn::place(point(step)?),
        };
        for name in parts {
            let victim = point(name)?;
            if turn.captures().contains(victim) {
                return Err(malformed());
            }
            turn = turn.capturing(victim);
        }
        Ok(turn)
    }
}

/// Turns with a space between each two.
pub(crate) fn turns_text(turns: &[Turn]) -> String {
    turns.iter().map(Turn::to_string).collect::<Vec<_>>().join(" ")
}

/// Reads what [`turns_text`] wrote.
pub(crate) fn read_turns(text: &str) -> Option<Vec<Turn>> {
    text.split_whitespace().map(|turn| turn.parse().ok()).collect()
}

/// The points of `board` as a position's text lists them: by rows from the top, left to right.
pub(crate) fn rows(board: Board) -> Vec<Vec<Point>> {
    let row = |rank| {
        let points = (0..7).filter_map(|file| Point::at(file, rank));
        points.filter(|&point| board.points().contains(point)).collect::<Vec<_>>()
    };
    (0..7).rev().map(row).filter(|row| !row.is_empty()).collect()
}

/// The legal turns in an order that links rely on, whatever order they are generated in.
pub(crate) fn sorted_turns(position: &Position) -> Vec<Turn> {
    let key = |turn: Turn| {
        let bits = |points: PointSet| -> u64 {
            points.iter().map(|point| 1 << (point.file() * 7 + point.rank())).sum()
        };
        [bits(turn.from().into()), bits(turn.to().into()), bits(turn.captures())]
    };
    let mut turns = position.legal_turns();
    sort_by_key(&mut turns, |&turn| key(turn));
    turns
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |&point: &Point| match self.owner(point) {
            Some(Side::White) => 'W',
            Some(Side::Black) => 'B',
            None => '.',
        };
        let rows: Vec<String> =
            rows(self.rules().board()).iter().map(|row| row.iter().map(letter).collect()).collect();
        let side = if self.side_to_move() == Side::White { 'w' } else { 'b' };
        let [white, black] = Side::BOTH.map(|side| self.in_hand(side));
        write!(f, "{} {side} {white} {black}", rows.join("/"))?;
        let barred = Side::BOTH.map(|side| self.barred(side));
        if barred != [None; 2] {
            for slide in barred {
                match slide {
                    Some((from, to)) => write!(f, " {from}-{to}")?,
                    None => write!(f, " -")?,
                }
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} ({})", self.rules())
    }
}

impl Position {
    /// Reads a position as [`Display`](fmt::Display) writes it.
    ///
    /// ```
    /// # use merels::rules::{Position, Rules};
    /// let start = Position::from_text(Rules::default(), ".../.../.../....../.../.../... w 9 9");
    /// assert_eq!(start, Ok(Position::new(Rules::default())));
    /// ```
    pub fn from_text(rules: Rules, text: &str) -> Result<Position, NotationError> {
        let mut words = text.split_whitespace();
        let mut setup = Position::new(rules).setup();
        let board = words.next().unwrap_or_default();
        setup.men = read_rows(rules.board(), board).ok_or(NotationError::Rows(board.into()))?;

        let fields: Vec<&str> = words.collect();
        let malformed = || NotationError::Fields(fields.join(" "));
        let [side, white, black, ref bars @ ..] = fields[..] else { return Err(malformed()) };
        setup.side_to_move = match side {
            "w" => Side::White,
            "b" => Side::Black,
            _ => return Err(malformed()),
        };
        let hand = |count: &str| count.parse().map_err(|_| malformed());
        setup.hands = [hand(white)?, hand(black)?];
        let bar = |slide: &str| match slide.split_once('-') {
            Some(("", "")) => Ok(None),
            Some((from, to)) => Ok(Some((from.parse()?, to.parse()?))),
            None => Err(malformed()),
        };
        setup.barred = match *bars {
            [] => [None; 2],
            [white, black] => [bar(white)?, bar(black)?],
            _ => return Err(malformed()),
        };
        setup.validate().map_err(NotationError::Setup)
    }
}

fn read_rows(board: Board, text: &str) -> Option<[PointSet; 2]> {
    let rows = rows(board);
    if !text.split('/').map(str::len).eq(rows.iter().map(Vec::len)) {
        return None;
    }
    let mut men = [PointSet::EMPTY; 2];
    for (letter, &point) in text.split('/').flat_map(str::bytes).zip(rows.iter().flatten()) {
        match letter {
            b'W' => men[Side::White as usize] |= point,
            b'B' => men[Side::Black as usize] |= point,
            b'.' => {}
            _ => return None,
        }
    }
    Some(men)
}
