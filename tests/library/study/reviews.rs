//! A review, fed with made-up engine answers and with real ones.

use merels::adviser::{Adviser, Answer, Topic, read_answer, request};
use merels::engine::Score::{self, Estimate, Loss, Win};
use merels::engine::{GameResult, Untimed};
use merels::record::Record;
use merels::rules::{Game, Rules, Side, Turn};
use merels::study::Severity::{self, Blunder, Doubtful, Inaccuracy, Mistake};
use merels::study::{Claim, Review, Reviewer};

fn game(record: &str) -> Game {
    Record::read(record.as_bytes()).unwrap().game
}

/// Only a win or a loss counts as proved.
fn answer(reviewer: &mut Reviewer, best: Turn, score: Score) {
    reviewer.accept(best, score, !matches!(score, Estimate(_)));
}

/// Answers until the review is done, and returns its searches. It checks the progress on the way.
fn finish(
    reviewer: &mut Reviewer,
    mut engine: impl FnMut(usize, u64) -> (Turn, Score),
) -> Vec<(usize, u64)> {
    let mut searches = Vec::new();
    while let Some((index, nodes)) = reviewer.next_search() {
        let (done, (best, score)) = (reviewer.percent(), engine(index, nodes));
        answer(reviewer, best, score);
        assert!(done < 100 && done <= reviewer.percent());
        searches.push((index, nodes));
    }
    assert_eq!(reviewer.percent(), 100);
    searches
}

/// A game without captures that goes on after 60 turns.
fn long_game() -> Game {
    let (mut game, mut random) = (Game::new(Rules::default()), fastrand::Rng::with_seed(1));
    while game.turns().len() < 60 {
        let quiet = game.position().legal_turns().into_iter().filter(|t| t.captures().is_empty());
        game.try_play(random.choice(quiet.collect::<Vec<_>>()).unwrap()).unwrap();
    }
    game
}

/// An engine that never likes the turn of `game`, and gives White's `lead` by the position's index
/// and the nodes.
fn leads(game: &Game, lead: impl Fn(usize, u64) -> i32) -> impl Fn(usize, u64) -> (Turn, Score) {
    move |index, nodes| {
        let (turns, played) = (game.positions()[index].legal_turns(), game.turns().get(index));
        let other = turns.into_iter().rfind(|turn| Some(turn) != played);
        (other.unwrap(), Estimate([1, -1][index % 2] * lead(index, nodes)))
    }
}

#[test]
fn the_scores_fill_in_as_answers_come() {
    let game = game("d6 f4");
    let mut reviewer = Reviewer::new(&game, "");
    answer(&mut reviewer, "a1".parse().unwrap(), Estimate(0));
    answer(&mut reviewer, "f4".parse().unwrap(), Win(9));
    assert_eq!(reviewer.next_search().unwrap().0, 2);
    let scores = [0, 1, 2].map(|index| reviewer.review().white_score(&game, index));
    assert_eq!(scores, [Some(Estimate(0)), Some(Loss(9)), None]);
}

#[test]
fn a_level_game_takes_few_nodes_and_a_doubtful_one_no_more_than_it_may() {
    let game = long_game();
    let nodes = |lead: i32| -> u64 {
        let searches = finish(&mut Reviewer::new(&game, ""), leads(&game, move |_, _| lead));
        assert!(searches[..61].iter().map(|search| search.0).eq(0..=60));
        searches.iter().map(|search| search.1).sum()
    };
    let (level, doubtful) = (nodes(0), nodes(88));
    assert!(level < 1_000_000 && (3_000_000..=3_620_000).contains(&doubtful), "{level} {doubtful}");
}

#[test]
fn deeper_searches_go_where_the_result_changes_and_can_move_the_blame() {
    // Black's turn 21 loses, which a glance sees two turns late.
    let lead = |index, nodes| match index {
        ..22 => 0,
        22..24 if nodes < 20_000 => 40,
        _ => 1000,
    };
    let game = long_game();
    let mut reviewer = Reviewer::new(&game, "");
    let searches = finish(&mut reviewer, leads(&game, lead));
    let deep: Vec<_> = searches.iter().filter(|search| search.1 > 100_000).collect();
    assert!(
        !deep.is_empty() && deep.iter().all(|search| (21..=24).contains(&search.0)),
        "{deep:?}"
    );
    let [point] = &reviewer.review().turning_points[..] else { panic!("{:?}", reviewer.review()) };
    assert_eq!((point.index, point.severity), (21, Blunder));
}

#[test]
fn standings_and_turning_points_agree_whatever_the_answers() {
    let game = long_game();
    for seed in 0..10 {
        let (mut reviewer, mut random) = (Reviewer::new(&game, ""), fastrand::Rng::with_seed(seed));
        finish(&mut reviewer, |index, _| {
            let played = game.turns().get(index).filter(|_| random.bool());
            let best = *played.unwrap_or(&game.positions()[index].legal_turns()[0]);
            (best, Estimate(random.i32(-300..300)))
        });
        let review = reviewer.review();
        let result = |index: usize| match review.standings[index].score.expectation() {
            ..0.25 => GameResult::Loss,
            0.75.. => GameResult::Win,
            _ => GameResult::Draw,
        };
        for index in 0..game.turns().len() {
            let (before, after) = (result(index), -result(index + 1));
            let point = review.turning_points.iter().find(|point| point.index == index);
            assert!(after <= before, "turn {index} of seed {seed}");
            assert_eq!(after < before, point.is_some_and(|it| it.severity > Inaccuracy));
            assert!(point.is_none_or(|it| it.better != it.played));
            assert!(review.standings[index].result().is_none_or(|stated| stated == before));
        }
        assert_eq!(Review::from_text(&review.to_text(), &game).as_ref(), Some(review));
    }
}

#[test]
fn a_result_from_the_tables_is_never_overruled() {
    let game = game("d6");
    let first_claim = |proved| {
        let mut reviewer = Reviewer::new(&game, "");
        reviewer.accept("a1".parse().unwrap(), Estimate(70), proved);
        answer(&mut reviewer, "f4".parse().unwrap(), Loss(9));
        reviewer.review().standings[0].claim
    };
    assert_eq!(first_claim(true), Claim::Proved(GameResult::Draw));
    assert_eq!(first_claim(false), Claim::Judged(GameResult::Win));
}

#[test]
fn a_real_review_is_the_same_in_one_piece_as_in_steps_between_other_work() {
    let (game, mut adviser) = (game("d6 f4 b6 f6 d2 f2xd6 d6 b4 d5 d7 a4"), Adviser::default());
    let whole = adviser.review(&game, |_| {});
    assert!(whole.turning_points.iter().any(|point| point.explanation.is_some()));
    let (mut topic, mut steps) = (Topic::Review(String::new()), 0);
    loop {
        let answer = read_answer(&adviser.answer(&request(1, topic, &game), &Untimed));
        let Some((_, Some(Answer::Review { text, notes, percent }))) = answer else { panic!() };
        let review = Review::from_text(&text, &game).unwrap();
        if percent == 100 {
            assert!(review == whole && steps > 1);
            break;
        }
        assert!(
            review.standings.len() >= 10 && (percent >= 90 || review.turning_points.is_empty())
        );
        adviser.answer(&request(2, Topic::Verdicts(2000), &game), &Untimed);
        (topic, steps) = (Topic::Review(notes), steps + 1);
    }
}

#[test]
fn a_text_that_does_not_fit_the_game_is_no_review() {
    let game = game("d6 f4 b6 b2");
    let good = "1;D0 D0 D0 D0 W1000;3 3 f6 0 7 0 b2 f6xf4";
    assert_eq!(Review::from_text(good, &game).unwrap().to_text(), good);
    for (from, to) in [
        ("1;", "0;"),
        (" W1000", ""),
        ("W1000", "W1000 D0"),
        ("f6 0", "d6 0"),
        ("xf4", "xa1"),
        (";3", ";9"),
        ("D0 W", "X0 W"),
        ("f6 0", "f6 6"),
    ] {
        assert_eq!(Review::from_text(&good.replace(from, to), &game), None, "{from} as {to}");
    }
}

#[test]
fn a_game_ended_by_its_rules_needs_no_last_search() {
    let searched = |record: &str| {
        let game = game(record);
        let mut reviewer = Reviewer::new(&game, "");
        let last = finish(&mut reviewer, leads(&game, |_, _| 0)).into_iter().max().unwrap().0;
        (last, *reviewer.review().standings.last().map(|it| &it.claim).unwrap())
    };
    assert_eq!(searched("Variant: Three\na7 a1 d7 d1 g7"), (4, Claim::Proved(GameResult::Loss)));
    let repeated = format!("Variant: Lasker\nd6 f4 {}", "d6-d5 f4-g4 d5-d6 g4-f4 ".repeat(2));
    assert_eq!(searched(&repeated), (9, Claim::Proved(GameResult::Draw)));
    assert_eq!(searched("d6 0-1").0, 1);
}

/// The game and its review when White's score is `scores` in turn, and no turn was the engine's.
fn reviewed(variant: &str, scores: &[Score]) -> (Game, Review) {
    let turns = ["a1", "a4", "d1", "g1", "b2", "d2", "f2", "f4"];
    let game = game(&format!("Variant: {variant}\n{} 1-0", turns[..scores.len() - 1].join(" ")));
    let mut reviewer = Reviewer::new(&game, "");
    let score = |index: usize| if index.is_multiple_of(2) { scores[index] } else { -scores[index] };
    finish(&mut reviewer, |index, _| ("e4".parse().unwrap(), score(index)));
    let review = reviewer.review().clone();
    (game, review)
}

fn severities(variant: &str, scores: &[Score]) -> Vec<(usize, Severity)> {
    let points = reviewed(variant, scores).1.turning_points;
    points.iter().map(|point| (point.index, point.severity)).collect()
}

#[test]
fn a_mistake_surely_changes_the_result_and_without_a_solution_only_a_proof_shows_that() {
    for (before, after, standard, twelve) in [
        (Win(9), Loss(9), Some(Blunder), Some(Blunder)),
        (Estimate(0), Loss(9), Some(Blunder), Some(Doubtful)),
        (Estimate(0), Estimate(-200), Some(Blunder), Some(Inaccuracy)),
        (Estimate(90), Estimate(-200), Some(Blunder), Some(Inaccuracy)),
        (Win(9), Estimate(0), Some(Mistake), Some(Inaccuracy)),
        (Estimate(0), Estimate(-95), Some(Doubtful), Some(Inaccuracy)),
        (Estimate(-80), Estimate(-200), Some(Doubtful), Some(Inaccuracy)),
        (Estimate(95), Estimate(70), Some(Doubtful), None),
        (Estimate(40), Estimate(-40), Some(Inaccuracy), Some(Inaccuracy)),
        (Win(9), Estimate(150), Some(Inaccuracy), Some(Inaccuracy)),
        (Estimate(0), Estimate(-30), None, None),
        (Win(9), Estimate(300), None, None),
        (Estimate(-180), Loss(3), None, None),
    ] {
        let found =
            ["Nine", "Twelve"].map(|it| severities(it, &[before, after]).pop().map(|it| it.1));
        assert_eq!(found, [standard, twelve], "{before:?} to {after:?}");
    }
    assert_eq!(
        reviewed("Twelve", &[Estimate(0), Estimate(300)]).1.standings[1].claim,
        Claim::LeadOnly
    );
}

#[test]
fn a_verdict_that_does_not_fit_its_neighbours_blames_no_one() {
    let mistakes = |leads: &[i32]| -> Vec<(usize, Severity)> {
        let found = severities("Nine", &leads.iter().map(|&it| Estimate(it)).collect::<Vec<_>>());
        found.into_iter().filter(|&(_, severity)| severity >= Mistake).collect()
    };
    // White's own turn cannot have won the game.
    assert_eq!(mistakes(&[0, 120, 0, 0]), []);
    assert_eq!(mistakes(&[60, 70, 95, 70, 60]), []);
    // A clear win that is given and given back is two mistakes.
    assert_eq!(mistakes(&[0, 0, 300, 0, 0]), [(1, Blunder), (2, Mistake)]);
    // A loss that the search sees late is put down to the turn that can have caused it.
    assert_eq!(mistakes(&[0, -85, -300, -300]), [(0, Blunder)]);
}

#[test]
fn accuracy_and_the_story_count_only_what_is_sure() {
    let story = |leads: &[i32]| {
        let (game, review) =
            reviewed("Nine", &leads.iter().map(|&it| Estimate(it)).collect::<Vec<_>>());
        let accuracy = Side::BOTH.map(|side| review.accuracy(&game, side));
        (review.deciding_point(&game).map(|point| point.index), accuracy)
    };
    // Black's second turn loses, and his third is made in a lost game.
    assert_eq!(story(&[0, 0, 0, 0, 300, 300, 300]), (Some(3), [Some(100), Some(50)]));
    assert_eq!(story(&[0, 0, 0, 0, 95]), (None, [Some(100), Some(100)]));
    // White won by resignation all the same, so this blunder decided nothing.
    assert_eq!(story(&[0, -300]), (None, [Some(0), None]));
}

#[test]
fn the_best_turn_its_mirror_image_and_a_lost_cause_are_never_blamed() {
    let game = game("d6");
    for (best, score) in [("d6", Estimate(0)), ("f4", Estimate(0)), ("a1", Loss(20))] {
        let mut reviewer = Reviewer::new(&game, "");
        answer(&mut reviewer, best.parse().unwrap(), score);
        answer(&mut reviewer, "b4".parse().unwrap(), Win(3));
        assert_eq!(reviewer.review().turning_points, []);
    }
}
