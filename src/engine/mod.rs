//! Search, evaluation, endgame tables, levels and the UCI loop.
