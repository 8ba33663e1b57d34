//! A review, fed with made-up engine answers.

use merels::engine::Score::{self, Estimate, Loss, Win};
use merels::record::Record;
use merels::study::{Reason, Review, Severity};

fn review(record: &str) -> Review {
    Review::new(&Record::read(record.as_bytes()).unwrap().game)
}

fn answer(review: &mut Review, answers: &[(&str, Score)]) {
    for &(best, score) in answers {
        assert!(review.accept(review.next_position().unwrap(), best.parse().unwrap(), score));
    }
}

#[test]
fn the_graph_is_whites_expectation_and_fills_in_as_answers_come() {
    let mut review = review("d6 f4");
    assert_eq!((review.progress(), review.graph()), ((0, 3), vec![None; 3]));
    answer(&mut review, &[("d6", Estimate(0)), ("f4", Win(9))]);
    assert_eq!((review.progress(), review.next_position()), ((2, 3), Some(2)));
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

#[test]
fn severity_follows_the_share_of_the_point_that_is_lost() {
    let lead_for =
        |share: f32| (0..).map(Estimate).find(|lead| lead.expectation() >= share).unwrap();
    for (enemys_share, expected) in [
        (0.60, None),
        (0.64, Some(Severity::Inaccuracy)),
        (0.74, Some(Severity::Mistake)),
        (0.87, Some(Severity::Blunder)),
    ] {
        let mut review = review("a1");
        answer(&mut review, &[("d6", Estimate(0)), ("d6", lead_for(enemys_share))]);
        assert_eq!(review.turning_points().first().map(|point| point.severity), expected);
    }
}

#[test]
fn the_best_turn_its_mirror_image_and_a_lost_cause_are_never_blamed() {
    for first in [("d6", Estimate(0)), ("f4", Estimate(0)), ("a1", Loss(20))] {
        let mut review = review("d6");
        answer(&mut review, &[first, ("b4", Win(3))]);
        assert_eq!(review.turning_points(), []);
    }
}
