//! Sanmill's names for points and positions: ring coordinates and FEN.

use super::NotationError;
use super::error::excerpt;
use crate::rules::{Point, PointSet, Position, Rules, Setup, Side};

/// From the middle of the top side, clockwise, as steps in file and rank.
const PLACES: [(i8, i8); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// The point `(ring,place)`. Both count from 1, and the first ring is the inner one.
pub(super) fn ring_point(ring: usize, place: usize) -> Option<Point> {
    let ring = (1..=3).contains(&ring).then_some(ring as i8)?;
    let (file, rank) = PLACES.get(place.checked_sub(1)?)?;
    Point::at((3 + ring * file) as u8, (3 + ring * rank) as u8)
}

/// Whether `text` starts with a FEN's board, rather than with ours.
pub(super) fn is_fen(text: &str) -> bool {
    text.trim_start().starts_with(['*', '@', 'O', 'o', 'X', 'x'])
}

/// Reads the first eight fields, and tells whether the side to move is to remove a man. The fields
/// after them differ between versions, and are not needed.
pub(super) fn read_fen(rules: Rules, text: &str) -> Result<(Setup, bool), NotationError> {
    read_fields(rules, &text.to_ascii_lowercase())
        .ok_or_else(|| NotationError::Fen(excerpt(text.trim())))
}

fn read_fields(rules: Rules, text: &str) -> Option<(Setup, bool)> {
    let fields: Vec<&str> = text.split_whitespace().take(8).collect();
    let [board, side, _phase, action, ref counts @ ..] = fields[..] else { return None };
    board.split('/').map(str::len).eq([8; 3]).then_some(())?;
    let mut setup = Position::new(rules).setup();
    for (index, letter) in board.bytes().filter(|&letter| letter != b'/').enumerate() {
        let point = ring_point(index / 8 + 1, index % 8 + 1)?;
        match letter {
            b'o' => setup.men[Side::White as usize] |= point,
            b'@' => setup.men[Side::Black as usize] |= point,
            b'*' | b'x' => {}
            _ => return None,
        }
    }
    setup.side_to_move = match side {
        "w" => Side::White,
        "b" => Side::Black,
        _ => return None,
    };
    let counts: Option<Vec<u8>> = counts.iter().map(|count| count.parse().ok()).collect();
    let [first, first_hand, second, second_hand] = counts?[..] else { return None };
    setup.hands = match setup.men.map(|men: PointSet| men.len() as u8) {
        on_board if on_board == [first, second] => [first_hand, second_hand],
        // Early versions count Black first.
        on_board if on_board == [second, first] => [second_hand, first_hand],
        _ => return None,
    };
    Some((setup, action == "r"))
}
