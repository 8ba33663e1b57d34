//! A review, fed with made-up engine answers and with real ones.

use merels::adviser::Adviser;
use merels::engine::Score::{self, Estimate, Loss, Win};
use merels::engine::{GameResult, Untimed};
use merels::record::Record;
use merels::rules::{Game, Rules, Turn};
use merels::study::{Review, Severity};

/// No table has the opening of this game, so its answers are open to doubt.
const UNSOLVED: &str = "Variant: Lasker\n";

fn review(record: &str) -> Review {
    Review::new(&Record::read(record.as_bytes()).unwrap().game)
}

fn answer(review: &mut Review, answers: &[(&str, Score)]) {
    for &(best, score) in answers {
        assert!(review.accept(review.next_search().unwrap().0, best.parse().unwrap(), score));
    }
}

/// Answers until the review is done, and returns its searches. It checks the progress on the way.
fn finish(
    review: &mut Review,
    mut engine: impl FnMut(&Game, u64) -> (Turn, Score),
) -> Vec<(usize, u64)> {
    let mut searches = Vec::new();
    while let Some((index, nodes)) = review.next_search() {
        let (done, total) = review.progress();
        let (best, score) = engine(&review.game().truncated(index), nodes);
        assert!(review.accept(index, best, score));
        assert!(done < total && done <= review.progress().0 && total == review.progress().1);
        searches.push((index, nodes));
    }
    assert_eq!(review.progress().0, review.progress().1);
    searches
}

/// A game of Lasker's that goes on after 60 turns.
fn long_game() -> Game {
    let mut random = fastrand::Rng::with_seed(1);
    let mut game = Game::new("lasker".parse::<Rules>().unwrap());
    while game.turns().len() < 60 {
        let quiet = game.position().legal_turns().into_iter().filter(|t| t.captures().is_empty());
        game.try_play(random.choice(quiet.collect::<Vec<_>>()).unwrap()).unwrap();
    }
    game
}

/// An engine that never likes the turn of the long game, and gives White's `lead` by the position's
/// index and the nodes.
fn leads(lead: impl Fn(usize, u64) -> i32) -> impl Fn(&Game, u64) -> (Turn, Score) {
    let turns = long_game().turns().to_vec();
    move |game, nodes| {
        let index = game.turns().len();
        let played = turns.get(index);
        let other = game.position().legal_turns().into_iter().rfind(|turn| Some(turn) != played);
        (other.unwrap(), Estimate([1, -1][index % 2] * lead(index, nodes)))
    }
}

#[test]
fn the_graph_is_whites_expectation_and_fills_in_as_answers_come() {
    let mut review = review("d6 f4");
    assert_eq!((review.progress(), review.graph()), ((0, 3), vec![None; 3]));
    answer(&mut review, &[("a1", Estimate(0)), ("f4", Win(9))]);
    assert_eq!(review.next_search().unwrap().0, 2);
    assert_eq!(review.graph(), [Some(0.5), Some(0.0), None]);
    assert_eq!((review.score(1), review.score(2), review.score(3)), (Some(Win(9)), None, None));
    assert_eq!((review.result(1), review.result(2)), (Some(GameResult::Win), None));
    assert_eq!((review.best(1), review.best(2)), ("f4".parse().ok(), None));
}

#[test]
fn a_clear_game_takes_few_nodes_and_a_doubtful_one_no_more_than_it_may() {
    let nodes = |lead: i32| -> u64 {
        let searches = finish(&mut Review::new(&long_game()), leads(move |_, _| lead));
        assert!(searches[..61].iter().map(|search| search.0).eq(0..=60));
        searches.iter().map(|search| search.1).sum()
    };
    assert!(nodes(500) < 1_000_000 && (2_300_000..=2_720_000).contains(&nodes(88)));
}

#[test]
fn deeper_searches_go_where_the_result_changes_and_can_move_the_blame() {
    // Black's turn 21 loses, which a glance sees two turns late.
    let lead = |index, nodes| match index {
        ..22 => 0,
        22..24 if nodes < 20_000 => 40,
        _ => 300,
    };
    let mut review = Review::new(&long_game());
    let searches = finish(&mut review, leads(lead));
    let deep: Vec<_> = searches.iter().filter(|search| search.1 > 100_000).collect();
    assert!(
        !deep.is_empty() && deep.iter().all(|search| (21..=24).contains(&search.0)),
        "{deep:?}"
    );
    let [point] = review.turning_points()[..] else { panic!("{:?}", review.turning_points()) };
    assert_eq!((point.index, point.severity), (21, Severity::Blunder));
}

#[test]
fn results_scores_and_turning_points_agree_whatever_the_answers() {
    for seed in 0..10 {
        let (mut review, mut random) = (Review::new(&long_game()), fastrand::Rng::with_seed(seed));
        let turns = review.game().turns().to_vec();
        finish(&mut review, |game, _| {
            let played = turns.get(game.turns().len()).filter(|_| random.bool());
            (*played.unwrap_or(&game.position().legal_turns()[0]), Estimate(random.i32(-300..300)))
        });
        let points = review.turning_points();
        for index in 0..turns.len() {
            let (before, after) =
                (review.result(index).unwrap(), -review.result(index + 1).unwrap());
            let point = points.iter().find(|point| point.index == index);
            assert!(after <= before, "turn {index} of seed {seed}");
            assert_eq!(after < before, point.is_some_and(|p| p.severity > Severity::Inaccuracy));
            assert!(
                point.is_none_or(|p| Some(p.better) == review.best(index) && p.better != p.played)
            );
            let expectation = review.score(index).unwrap().expectation();
            assert_eq!(before as u8, u8::from(expectation > 0.25) + u8::from(expectation > 0.75));
        }
    }
}

#[test]
fn a_win_that_only_the_game_shows_is_backed_up_with_its_turn() {
    let mut review = review(&format!("{UNSOLVED}d6"));
    answer(&mut review, &[("a1", Estimate(30)), ("f4", Loss(8))]);
    assert_eq!((review.result(0), review.best(0)), (Some(GameResult::Win), "d6".parse().ok()));
}

#[test]
fn a_result_from_the_tables_is_never_overruled() {
    let first_result = |variant: &str| {
        let mut review = review(&format!("{variant}d6"));
        answer(&mut review, &[("a1", Estimate(44)), ("f4", Estimate(-400))]);
        review.result(0).unwrap()
    };
    assert_eq!([first_result(""), first_result(UNSOLVED)], [GameResult::Draw, GameResult::Win]);
}

#[test]
fn a_real_game_gets_the_same_review_from_an_engine_that_has_done_other_work() {
    let record = "d6 f4 d2 b4 g4 d7 a4 d3 d1 e3 c3";
    let mut adviser = Adviser::default();
    let mut run = || {
        let mut review = review(record);
        let searches =
            finish(&mut review, |game, nodes| adviser.review(game, nodes, &Untimed).unwrap());
        (searches, review.graph(), review.turning_points())
    };
    let first = run();
    assert!(first.0.len() > 12 && first == run());
}

#[test]
fn an_answer_that_cannot_belong_to_the_position_is_refused() {
    let mut review = review("d6 f4");
    answer(&mut review, &[("d6", Estimate(0))]);
    for (index, best) in [(1, "d6"), (0, "a1"), (2, "a1"), (3, "a1")] {
        assert!(!review.accept(index, best.parse().unwrap(), Estimate(0)));
    }
    assert_eq!(review.graph(), [Some(0.5), None, None]);
}

#[test]
fn a_game_ended_by_its_rules_needs_no_last_analysis() {
    let won = review("Variant: Three\na7 a1 d7 d1 g7");
    assert_eq!((won.progress(), won.graph()[5]), ((0, 5), Some(1.0)));
    let drawn = review(&format!("Variant: Lasker\nd6 f4 {}", "d6-d5 f4-g4 d5-d6 g4-f4 ".repeat(2)));
    assert_eq!((drawn.progress(), drawn.graph()[10]), ((0, 10), Some(0.5)));
    assert_eq!(review("d6 0-1").progress(), (0, 2));
}

#[test]
fn a_turning_point_names_the_better_turn() {
    let mut review = review("d6 f4 b6 a1 d2");
    answer(&mut review, &[("d6", Estimate(0)), ("f4", Estimate(0)), ("b4", Estimate(0))]);
    answer(&mut review, &[("f6", Estimate(0)), ("f6xa1", Win(7))]);
    let [point] = review.turning_points()[..] else { panic!("{:?}", review.turning_points()) };
    assert_eq!((point.index, point.severity), (3, Severity::Blunder));
    assert_eq!(format!("{} {}", point.played, point.better), "a1 f6");
    answer(&mut review, &[("f6", Estimate(0))]);
    assert_eq!(review.turning_points()[1].better.to_string(), "f6xa1");
}

/// The severity of each turning point, by index, when White's score is `scores` in turn and no
/// turn was the engine's choice.
fn severities(scores: &[Score]) -> Vec<(usize, Severity)> {
    let turns = ["a1", "a4", "d1", "g1", "b2", "d2", "f2", "f4"];
    let mut review = review(&format!("{UNSOLVED}{}", turns[..scores.len() - 1].join(" ")));
    for (index, &score) in scores.iter().enumerate() {
        answer(&mut review, &[("e4", if index % 2 == 0 { score } else { -score })]);
    }
    review.turning_points().iter().map(|point| (point.index, point.severity)).collect()
}

#[test]
fn a_mistake_changes_the_result_and_an_inaccuracy_only_makes_it_harder() {
    for (before, after, expected) in [
        (Win(9), Loss(9), Some(Severity::Blunder)),
        (Estimate(0), Estimate(-200), Some(Severity::Blunder)),
        (Win(9), Estimate(0), Some(Severity::Mistake)),
        (Estimate(120), Estimate(55), Some(Severity::Mistake)),
        (Estimate(60), Estimate(-60), Some(Severity::Inaccuracy)),
        (Win(9), Estimate(130), Some(Severity::Inaccuracy)),
        (Estimate(0), Estimate(-30), None),
        (Win(9), Estimate(300), None),
        (Estimate(-130), Loss(3), None),
    ] {
        let found = severities(&[before, after]).first().map(|&(_, severity)| severity);
        assert_eq!(found, expected, "{before:?} to {after:?}");
    }
}

#[test]
fn a_verdict_that_does_not_fit_its_neighbours_blames_no_one() {
    let mistakes = |leads: &[i32]| -> Vec<(usize, Severity)> {
        let found = severities(&leads.iter().map(|&lead| Estimate(lead)).collect::<Vec<_>>());
        found.into_iter().filter(|&(_, severity)| severity > Severity::Inaccuracy).collect()
    };
    // White's own turn cannot have won the game.
    assert_eq!(mistakes(&[0, 150, 0, 0]), []);
    assert_eq!(mistakes(&[60, 70, 95, 70, 60]), []);
    // A clear win that is given and given back is two mistakes.
    assert_eq!(mistakes(&[0, 0, 300, 0, 0]), [(1, Severity::Blunder), (2, Severity::Mistake)]);
    // A loss that the search sees late is put down to the turn that can have caused it.
    assert_eq!(mistakes(&[0, -70, -300, -300]), [(0, Severity::Blunder)]);
}

#[test]
fn the_best_turn_its_mirror_image_and_a_lost_cause_are_never_blamed() {
    for first in [("d6", Estimate(0)), ("f4", Estimate(0)), ("a1", Loss(20))] {
        let mut review = review("d6");
        answer(&mut review, &[first, ("b4", Win(3))]);
        assert_eq!(review.turning_points(), []);
    }
}
