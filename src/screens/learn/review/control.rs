//! The review's own controls.

#[derive(Clone, Copy, Hash)]
pub enum Control {
    /// Shows the turning point at this index.
    Show(usize),
    NextMistake,
    /// Starts or stops playing out the line that punishes the mistake.
    ShowWhy,
    FindBetter,
    Analyse,
    Menu,
    Copy,
}
