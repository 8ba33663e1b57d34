//! Agreement with the games and move counts in `../shared/rules`.

use merels::rules::{Cause, Game, Position, Rules, Side};

use crate::shared::shared_table;

#[test]
#[ignore = "needs ../shared"]
fn perft_matches_every_reference_count() {
    for row in shared_table("rules/perft.tsv") {
        let position = Position::from_text(row[0].parse().unwrap(), &row[1]).unwrap();
        assert_eq!(position.perft(row[2].parse().unwrap()).to_string(), row[3], "{row:?}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn reference_games_have_the_same_choices_and_results() {
    for variant in ["nine", "lasker", "twelve"] {
        let rules: Rules = variant.parse().unwrap();
        for row in shared_table(&format!("rules/games-{variant}.tsv")) {
            let mut game = Game::new(rules);
            let mut choices = Vec::new();
            for turn in row[2].split(' ') {
                choices.push(game.position().legal_turns().len().to_string());
                game.try_play(turn.parse().unwrap()).unwrap();
            }
            assert_eq!(choices.join(" "), row[3], "{row:?}");
            let outcome = game.outcome().unwrap();
            let result = match outcome.winner {
                Some(Side::White) => "1-0",
                Some(Side::Black) => "0-1",
                None => "1/2-1/2",
            };
            let cause = match outcome.cause {
                Cause::TwoMen => "two men",
                Cause::Blocked => "blocked",
                Cause::Repetition => "repetition",
                Cause::MoveLimit => "fifty moves",
                Cause::FullBoard => "full board",
                other => panic!("{other:?} in {row:?}"),
            };
            assert_eq!([result, cause], row[..2], "{row:?}");
        }
    }
}
