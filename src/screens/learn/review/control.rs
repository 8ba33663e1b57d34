//! The review's own controls.

#[derive(Clone, Copy, Hash)]
pub enum Control {
    /// Shows the turning point at this index.
    Show(usize),
    NextMistake,
    /// Starts or ends the punishment.
    ShowWhy,
    FindBetter,
    Analyse,
    Menu,
    Copy,
}
