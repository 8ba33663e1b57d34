//! The review's own controls.

#[derive(Clone, Copy, Hash)]
pub enum Control {
    /// Shows the turning point at this index.
    Show(usize),
    NextMistake,
    AllMistakes,
    /// Starts or stops playing out the line that explains the mistake.
    ShowWhy,
    FindBetter,
    Analyse,
    Menu,
    Copy,
}
