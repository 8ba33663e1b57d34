//! The review's own controls.

#[derive(Clone, Copy, Hash)]
pub enum Control {
    /// Shows the turning point at this index.
    Show(usize),
    NextMistake,
    AllMistakes,
    /// Plays out the line that explains the mistake.
    ShowWhy,
    BackToGame,
    FindBetter,
    Analyse,
    Menu,
    Copy,
}
