//! The player's puzzle rating, and the puzzle that suits him next.

use super::puzzle::{Difficulty, Puzzle};
use super::theme::Theme;

const FIRST_RATING: f64 = 800.0;
const LOWEST_RATING: f64 = 100.0;
/// The most that a puzzle can change a rating: at first, and once it has settled.
const FIRST_STEP: f64 = 200.0;
const SETTLED_STEP: f64 = 32.0;

/// The Elo rating before `tries` and after each. A try is a puzzle's rating and whether it was solved.
pub fn ratings(tries: impl IntoIterator<Item = (u32, bool)>) -> Vec<u32> {
    let (mut rating, mut all) = (FIRST_RATING, vec![FIRST_RATING as u32]);
    for (earlier, (puzzle, won)) in (0..).zip(tries) {
        let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(puzzle) - rating) / 400.0));
        let step = (FIRST_STEP / (1.0 + f64::from(earlier) / 8.0)).max(SETTLED_STEP);
        rating = (rating + step * (f64::from(u8::from(won)) - expected)).max(LOWEST_RATING);
        all.push(rating.round() as u32);
    }
    all
}

pub fn rating_after(tries: impl IntoIterator<Item = (u32, bool)>) -> u32 {
    ratings(tries).pop().unwrap_or_default()
}

/// Which puzzles the player has asked for. The default is all.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Filter {
    pub theme: Option<Theme>,
    pub difficulty: Option<Difficulty>,
}

/// How well the player knows a puzzle. The earlier kinds are offered first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Familiarity {
    New,
    Tried,
    SolvedWithHelp,
    Solved,
}

impl Filter {
    pub fn admits(self, puzzle: &Puzzle) -> bool {
        self.theme.is_none_or(|theme| puzzle.themes.contains(&theme))
            && self.difficulty.is_none_or(|difficulty| difficulty == puzzle.difficulty())
    }

    /// The index of the least familiar puzzle that is not among those just `shown`, and of those
    /// the nearest to `rating`.
    pub fn next(
        self,
        rating: u32,
        shown: &[usize],
        familiarity: impl Fn(&Puzzle) -> Familiarity,
    ) -> Option<usize> {
        let is_open =
            |(index, puzzle): &(usize, Puzzle)| self.admits(puzzle) && !shown.contains(index);
        // Puzzles of one rating are listed by theme, so the last key mixes them.
        let order = |(index, puzzle): &(usize, Puzzle)| {
            (familiarity(puzzle), puzzle.rating.abs_diff(rating), index * 37 % 101)
        };
        Puzzle::all().enumerate().filter(is_open).min_by_key(order).map(|(index, _)| index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_settles_where_its_results_put_it() {
        let settled = |results: &[bool]| {
            rating_after(results.iter().cycle().take(600).map(|&won| (1500, won)))
        };
        assert_eq!(rating_after([]), 800);
        assert_eq!([true, false].map(|won| rating_after([(800, won)])), [900, 700]);
        assert!(settled(&[true, false]).abs_diff(1500) < 20);
        // Three in four are worth 191.
        assert!(settled(&[true, true, false, true]).abs_diff(1691) < 20);
        assert_eq!(rating_after([(450, false); 400]), 100);
    }

    #[test]
    fn the_next_puzzle_is_the_nearest_new_one_of_the_theme() {
        for (theme, rating) in Theme::ALL.into_iter().zip((900..).step_by(130)) {
            let filter = Filter { theme: Some(theme), difficulty: None };
            let distance = |puzzle: Puzzle| puzzle.rating.abs_diff(rating);
            let of_theme = Puzzle::all().filter(|puzzle| puzzle.themes.contains(&theme));
            let index = filter.next(rating, &[], |_| Familiarity::New).unwrap();
            let first = Puzzle::get(index).unwrap();
            assert!(first.themes.contains(&theme));
            assert_eq!(Some(distance(first.clone())), of_theme.map(distance).min());

            let tried =
                |it: &Puzzle| if *it == first { Familiarity::Tried } else { Familiarity::New };
            assert_ne!(filter.next(rating, &[], tried), Some(index));
            assert_ne!(filter.next(rating, &[index], |_| Familiarity::New), Some(index));
        }
        let all: Vec<usize> = (0..Puzzle::count()).collect();
        assert_eq!(Filter::default().next(800, &all, |_| Familiarity::New), None);
    }
}
