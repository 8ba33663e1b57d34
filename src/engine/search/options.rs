//! What sets one player apart from another, beside how long it thinks.

#[derive(Clone, Copy)]
pub struct SearchOptions {
    /// The percentage of the evaluation that comes from the network. The rest is a count of men.
    pub network_weight: i32,
    /// The most, in hundredths of a man, that is added to a turn at random.
    pub noise: i32,
    pub seed: u64,
    /// How much worse than a level game it finds a draw.
    pub contempt: i32,
    /// Whether it follows captures beyond its depth.
    pub follows_captures: bool,
    /// Whether it uses the tables of endings, and remembers earlier searches.
    pub uses_tables: bool,
    /// Whether it uses the solved openings and games, and the networks fitted to the solution.
    pub uses_solution: bool,
}

impl SearchOptions {
    pub const BEST: SearchOptions = SearchOptions {
        network_weight: 100,
        noise: 0,
        seed: 0,
        contempt: 8,
        follows_captures: true,
        uses_tables: true,
        uses_solution: true,
    };
}
