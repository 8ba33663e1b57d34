//! A review, fed with made-up engine answers.

use merels::engine::Score::{self, Estimate, Loss, Win};
use merels::record::Record;
use merels::study::{Reason, Review, Severity};

fn review(record: &str) -> Review {
    Review::new(&Record::read(record.as_bytes()).unwrap().game)
}

fn answer(review: &mut Review, answers: &[(&str, Score)]) {
    for &(best, score) in answers {
        assert!(review.accept(review.next_search().unwrap().0, best.parse().unwrap(), score));
    }
}

#[test]
fn the_graph_is_whites_expectation_and_fills_in_as_answers_come() {
    let mut review = review("d6 f4");
    assert_eq!((review.progress(), review.graph()), ((0, 3), vec![None; 3]));
    answer(&mut review, &[("d6", Estimate(0)), ("f4", Win(9))]);
    assert_eq!((review.progress(), review.next_search().unwrap().0), ((2, 3), 2));
    assert_eq!(review.graph(), [Some(0.5), Some(0.0), None]);
    assert_eq!((review.score(1), review.score(2), review.score(3)), (Some(Win(9)), None, None));
}

#[test]
fn an_answer_that_cannot_belong_to_the_position_is_refused() {
    let mut review = review("d6 f4");
    assert!(!review.accept(1, "d6".parse().unwrap(), Estimate(0)));
    assert!(!review.accept(3, "a1".parse().unwrap(), Estimate(0)));
    assert_eq!(review.progress(), (0, 3));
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
fn a_turning_point_names_the_better_turn_and_its_reason() {
    let mut review = review("d6 f4 b6 a1 d2");
    answer(&mut review, &[("d6", Estimate(0)), ("f4", Estimate(0)), ("b4", Estimate(0))]);
    answer(&mut review, &[("f6", Estimate(0)), ("f6xa1", Win(7))]);
    let [point] = review.turning_points()[..] else { panic!("{:?}", review.turning_points()) };
    assert_eq!((point.index, point.severity), (3, Severity::Blunder));
    assert_eq!(
        format!("{} {} {}", point.played, point.better, point.reason),
        "a1 f6 stops the mill on f6"
    );
    answer(&mut review, &[("f6", Estimate(0))]);
    assert_eq!(review.turning_points()[1].reason, Reason::WinsIn(4));
}

/// The severity of each turning point, by index, when White's score is `scores` in turn and no
/// turn was the engine's choice.
fn severities(scores: &[Score]) -> Vec<(usize, Severity)> {
    let turns = ["a1", "a4", "d1", "g1", "b2", "d2", "f2", "f4"];
    let mut review = review(&turns[..scores.len() - 1].join(" "));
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
