//! Everything that a control can do.

use crate::game::lessons::Lesson;
use crate::game::settings::ThemeChoice;
use crate::rules::{MillCapture, Point, Side, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Point(Point),
    Open(Sheet),
    /// Closes the top sheet.
    Back,
    /// As `Back`, for a button that a sheet has beside its own close button.
    Cancel,
    Set(Change),
    Play(PlayAction),
    Learn(LearnAction),
    Review(ReviewAction),
    Transfer(Transfer),
    /// Leaves a lesson, puzzle or review for the game on the table.
    ReturnToGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlayAction {
    /// Starts a game, after asking if one is in progress.
    Start(Mode),
    Replace {
        mode: Mode,
        keep: bool,
    },
    Rematch,
    Undo,
    Redo,
    Hint,
    Pause,
    Resume,
    Resign,
    OfferDraw,
    TakeUp(usize),
    DropShelved(usize),
}

/// Whom a new game is against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Computer,
    TwoPlayers,
    ByLink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LearnAction {
    Lesson(Lesson),
    Puzzle(usize),
    DailyPuzzle,
    FirstUnsolved,
    Restart,
    ShowSolution,
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ReviewAction {
    OpenCurrent,
    /// The game at this place on the open page of the history.
    OpenPast(usize),
    TurnPage(Step),
    Step(Step),
    Seek(usize),
    NextTurningPoint,
    PlayFromHere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transfer {
    CopyRecord,
    CopyLink,
    ShareRecord,
    ShareLink,
    Save,
    Paste,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Down,
    Up,
}

/// A change to the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    Timer(Step),
    Volume(Step),
    Sound,
    Haptics,
    Theme(ThemeChoice),
    FaceToFace,
    /// A language's code, or `None` for the system's.
    Language(Option<&'static str>),
    LargeText,
    ReducedMotion,
    Level(Step),
    Colour(Option<Side>),
    Variant(Variant),
    Flying,
    MillCapture(MillCapture),
    DoubleCapture,
    First(Side),
    DrawLimit(Step),
}

/// A page that lies over the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sheet {
    /// The new-game page, as the app opens with it.
    Welcome,
    NewGame,
    Menu,
    Settings,
    Language,
    Rules,
    Variants,
    Lessons,
    Puzzles,
    History,
    Shelf,
    Share,
    About,
    ConfirmNew(Mode),
    ConfirmResign,
    ConfirmDraw,
    ConfirmDrop(usize),
    Notice,
}
