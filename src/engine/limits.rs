//! What ends a search.

/// The caller's clock and stop button. A search polls both every few hundred positions.
///
/// ```
/// # use merels::engine::{Engine, Limits, Watch};
/// # use merels::rules::{Game, Rules};
/// struct Stopwatch(std::time::Instant);
/// impl Watch for Stopwatch {
///     fn elapsed_ms(&self) -> u64 { self.0.elapsed().as_millis() as u64 }
///     fn cancelled(&self) -> bool { false }
/// }
/// let (game, watch) = (Game::new(Rules::default()), Stopwatch(std::time::Instant::now()));
/// assert!(Engine::new().search(&game, Limits::default().time_ms(20), &watch).is_some());
/// ```
pub trait Watch {
    /// Milliseconds since the request was made.
    fn elapsed_ms(&self) -> u64;
    /// Whether the answer is wanted at once, or no longer at all.
    fn cancelled(&self) -> bool;
}

/// A watch on which no time passes, for searches that are limited by depth or nodes.
#[derive(Clone, Copy, Debug)]
pub struct Untimed;

impl Watch for Untimed {
    fn elapsed_ms(&self) -> u64 {
        0
    }

    fn cancelled(&self) -> bool {
        false
    }
}

/// Bounds on a search, which ends at the first that it meets. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// How many turns to look ahead.
    pub depth: Option<u32>,
    /// How many positions to visit.
    pub nodes: Option<u64>,
    /// When to stop, by [`Watch::elapsed_ms`].
    pub time_ms: Option<u64>,
}

impl Limits {
    /// These limits, looking `turns` ahead.
    #[must_use]
    pub const fn depth(self, turns: u32) -> Limits {
        Limits { depth: Some(turns), ..self }
    }

    /// These limits, visiting about `nodes` positions.
    #[must_use]
    pub const fn nodes(self, nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..self }
    }

    /// These limits, stopping after `ms` milliseconds.
    #[must_use]
    pub const fn time_ms(self, ms: u64) -> Limits {
        Limits { time_ms: Some(ms), ..self }
    }

    /// The tighter of each pair of limits.
    pub(super) fn within(self, other: Limits) -> Limits {
        Limits {
            depth: self.depth.into_iter().chain(other.depth).min(),
            nodes: self.nodes.into_iter().chain(other.nodes).min(),
            time_ms: self.time_ms.into_iter().chain(other.time_ms).min(),
        }
    }
}
