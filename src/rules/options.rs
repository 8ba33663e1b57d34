//! The games of the morris family and their house rules, as data.

use super::{Board, Side};

/// A game of the morris family.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// The standard game.
    #[default]
    Nine,
    /// Three men on a 3×3 grid. The first line wins, and the first man may not take the centre.
    Three,
    /// Six men on two squares, without flying.
    Six,
    /// Ten men. On any turn a player places or slides.
    Lasker,
    /// Twelve men on a board with diagonals. A full board is a draw.
    Twelve,
    /// As `Twelve`, but a man may not shuttle between two mills, and endings draw sooner.
    Morabaraba,
    /// As `Twelve`, but a mill while placing takes from the hand, and no man is safe.
    Dooz,
}

impl Variant {
    /// Every variant, the standard game first.
    pub const ALL: &[Variant] = &[
        Variant::Nine,
        Variant::Three,
        Variant::Six,
        Variant::Lasker,
        Variant::Twelve,
        Variant::Morabaraba,
        Variant::Dooz,
    ];
}

/// When a man who stands in a mill may be removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MillCapture {
    /// Only when all his fellows on the board stand in mills too.
    WhenAllInMills,
    /// At any time.
    Always,
    /// Never. A mill then takes nothing if every enemy man stands in one.
    Never,
}

/// A variant with its house rules. Start from [`Rules::new`] and change the public fields.
///
/// ```
/// # use merels::rules::{Rules, Variant};
/// let mut rules = Rules::new(Variant::Lasker);
/// rules.flying = false;
/// assert_eq!(rules.men(), 10);
/// assert_eq!(rules, "lasker flying=off".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// Whether a player with three men, and none in hand, moves to any empty point.
    pub flying: bool,
    /// When a man in a mill may be removed.
    pub mill_capture: MillCapture,
    /// Whether two mills closed at once take two men.
    pub double_capture: bool,
    /// Who plays the first turn.
    pub first: Side,
    /// How many turns in a row without a capture or a placement draw. 0 means no limit.
    pub draw_limit: u16,
    variant: Variant,
    board: Board,
    men: u8,
    pub(crate) slides_while_placing: bool,
    pub(crate) first_line_wins: bool,
    pub(crate) bars_shuttling: bool,
    pub(crate) placing_takes_from_hand: bool,
    pub(crate) full_board_draws: bool,
    /// A shorter draw limit, once a side is down to three men. 0 means none.
    pub(crate) three_men_draw_limit: u8,
}

impl Rules {
    /// The usual rules of `variant`.
    pub const fn new(variant: Variant) -> Rules {
        let nine = Rules {
            flying: true,
            mill_capture: MillCapture::WhenAllInMills,
            double_capture: false,
            first: Side::White,
            draw_limit: 100,
            variant,
            board: Board::THREE_SQUARES,
            men: 9,
            slides_while_placing: false,
            first_line_wins: false,
            bars_shuttling: false,
            placing_takes_from_hand: false,
            full_board_draws: true,
            three_men_draw_limit: 0,
        };
        let twelve = Rules { board: Board::WITH_DIAGONALS, men: 12, ..nine };
        match variant {
            Variant::Nine => nine,
            Variant::Three => {
                Rules { board: Board::GRID, men: 3, flying: false, first_line_wins: true, ..nine }
            }
            Variant::Six => Rules { board: Board::TWO_SQUARES, men: 6, flying: false, ..nine },
            Variant::Lasker => Rules { men: 10, slides_while_placing: true, ..nine },
            Variant::Twelve => twelve,
            Variant::Morabaraba => {
                Rules { bars_shuttling: true, three_men_draw_limit: 10, ..twelve }
            }
            Variant::Dooz => Rules {
                placing_takes_from_hand: true,
                mill_capture: MillCapture::Always,
                full_board_draws: false,
                ..twelve
            },
        }
    }

    /// The variant that these rules start from.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The board.
    #[inline]
    pub fn board(&self) -> Board {
        self.board
    }

    /// How many men each player starts with.
    #[inline]
    pub fn men(&self) -> u8 {
        self.men
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::new(Variant::Nine)
    }
}
