//! Hints, reviews and puzzles: what a player can learn from a position.
