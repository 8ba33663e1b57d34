//! The exact value of a position, as the tables hold it.

use crate::rules::Turn;

/// The draw limit that the tables know of.
pub const DRAW_LIMIT: u8 = 100;

/// A draw, or the turns to the next capture, placement or end of the game, with best play.
///
/// The turns are odd when the mover wins, so a capture by the loser counts as two. A *late* result
/// is one that the draw limit would forbid, now or after later captures. It counts on from
/// [`DRAW_LIMIT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value(pub u8);

impl Value {
    /// Neither side can force a win.
    pub const DRAW: Value = Value(0);
    /// The mover has lost already.
    pub const LOST: Value = Value::in_turns(0);
    /// The mover wins by a capture or a placement.
    pub const WON: Value = Value::in_turns(1);
    /// The most turns that a value can hold.
    pub const LONGEST: u8 = u8::MAX - 1;
    /// All the values that a position can have while men are placed, from the worst to the best.
    pub const GRADES: [Value; 5] = [
        Value::in_turns(2),
        Value::in_turns(DRAW_LIMIT + 2),
        Value::DRAW,
        Value::in_turns(DRAW_LIMIT + 1),
        Value::WON,
    ];

    /// A win if `turns` is odd, and otherwise a loss.
    #[inline]
    pub const fn in_turns(turns: u8) -> Value {
        Value(turns + 1)
    }

    /// The turns, unless it is a draw.
    #[inline]
    pub fn turns(self) -> Option<u8> {
        self.0.checked_sub(1)
    }

    /// 1 for a win, 0 for a draw and -1 for a loss, if there is no draw limit.
    #[inline]
    pub fn sign(self) -> i32 {
        self.turns().map_or(0, |turns| i32::from(turns % 2) * 2 - 1)
    }

    /// Higher for a value that the mover prefers: a quicker win, or a slower loss.
    #[inline]
    pub fn merit(self) -> i32 {
        self.sign() * (256 - i32::from(self.0))
    }

    /// The value that has this [`Value::merit`].
    #[inline]
    pub fn with_merit(merit: i32) -> Value {
        Value((256 - merit.abs()) as u8)
    }

    /// Which of [`Value::GRADES`] is of the same kind.
    #[inline]
    pub fn grade(self) -> u8 {
        let late = self.0 > Value::in_turns(DRAW_LIMIT).0;
        (2 + self.sign() * (2 - i32::from(late))) as u8
    }

    /// The value for the player whose `turn` led here.
    #[inline]
    pub fn before(self, turn: Turn) -> Value {
        if turn.is_quiet() { self.before_slide() } else { self.before_restart(DRAW_LIMIT) }
    }

    /// The value for the player whose quiet turn led here.
    #[inline]
    pub fn before_slide(self) -> Value {
        if self == Value::DRAW { self } else { Value(self.0.saturating_add(1)) }
    }

    /// The value for the player whose capture or placement led here, and restarted the count
    /// towards `limit`, which must be even.
    #[inline]
    pub fn before_restart(self, limit: u8) -> Value {
        self.turns().map_or(Value::DRAW, |turns| {
            Value::in_turns(1 + turns % 2 + if turns > limit { limit } else { 0 })
        })
    }
}
