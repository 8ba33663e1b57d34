//! The reason given for a turn.

use std::collections::HashSet;

use merels::adviser::Adviser;
use merels::engine::{Engine, GameResult, Limits, Score, TurnVerdict, Untimed};
use merels::record::Record;
use merels::rules::{Game, Position, Rules, Side, Variant};
use merels::study::{Gain, Reason, Standing};

fn hint(game: &Game) -> String {
    let verdicts = Adviser::default().advise(game, None, &Untimed);
    format!("{} {}", verdicts.turns[0].turn, Reason::of(game.position(), &verdicts).unwrap())
}

fn after(turns: &str) -> Game {
    Record::read(turns.as_bytes()).unwrap().game
}

fn at(position: &str) -> Game {
    Game::from_position(Position::from_text(Rules::default(), position).unwrap())
}

#[test]
fn a_block_is_explained_by_what_is_at_stake_and_not_by_the_mill_that_anyone_can_see() {
    assert_eq!(hint(&after("d6 e3 c3 b2 b6")), "f6 is the only defence");
}

#[test]
fn a_proof_counts_the_winners_own_moves_and_a_forced_turn_is_called_so() {
    assert!(hint(&at("WW./.../B../B....W/W../.../..B w 0 0")).ends_with("wins in 1"));
    assert_eq!(hint(&at("WWW/.B./.../B....B/B../.../W.. w 0 0")), "a1-d1 is the only move");
}

#[test]
fn a_hint_for_an_owed_capture_weighs_only_the_captures() {
    let game = after("d6 a1 b6 d1");
    let verdicts = Adviser::default().advise(&game, "f6".parse().ok(), &Untimed);
    let mut turns: Vec<String> = verdicts.turns.iter().map(|it| it.turn.to_string()).collect();
    turns.sort();
    assert_eq!(turns, ["f6xa1", "f6xd1"]);
    assert_ne!(Reason::of(game.position(), &verdicts).unwrap(), Reason::OnlyMove);
}

fn can_close_mill(position: &Position) -> bool {
    position.legal_turns().into_iter().any(|turn| position.closes_mill(turn))
}

/// Whether `side` wins or reaches `goal` within `turns`, by trying every turn of both sides.
fn forces(position: &Position, side: Side, turns: u32, goal: &dyn Fn(&Position) -> bool) -> bool {
    let reaches = |turn| forces(&position.play_unchecked(turn), side, turns - 1, goal);
    match position.outcome() {
        Some(outcome) => outcome.winner == Some(side),
        None if goal(position) => true,
        None if turns == 0 => false,
        None if position.side_to_move() == side => position.legal_turns().into_iter().any(reaches),
        None => position.legal_turns().into_iter().all(reaches),
    }
}

#[test]
fn a_man_that_the_other_side_need_not_give_up_is_not_promised() {
    let game = Game::new(Rules::default());
    let mut verdict =
        Engine::new().verdicts(&game, Limits::default().depth(1), &Untimed).turns.remove(0);
    let gain =
        |verdict: &TurnVerdict, game: &Game| Gain::forced(game.position(), verdict, Side::White, 1);
    verdict.line = after("b6 a1 d6 e3 f6xa1").turns().into();
    assert_eq!(gain(&verdict, &game), None);
    // Here b6 makes two threats, so that a mill follows whatever Black does.
    verdict.line = after("d6 a1 b4 e3 b6 f6 b2xa1").turns()[4..].into();
    assert_eq!(gain(&verdict, &after("d6 a1 b4 e3")), Some(Gain::Man(2)));
}

fn is_true(reason: Reason, before: &Position, verdicts: &[TurnVerdict]) -> bool {
    let (best, mover) = (&verdicts[0], before.side_to_move());
    let after = before.play_unchecked(best.turn);
    let line = || {
        best.line.iter().scan(*before, |at, &turn| {
            *at = at.play_unchecked(turn);
            Some(*at)
        })
    };
    let others = || verdicts.iter().filter(|other| other.turn.step() != best.turn.step());
    let lead = |at: &Position| i32::from(at.men_left(mover)) - i32::from(at.men_left(!mover));
    let shuttles = |at: &Position, side: Side| {
        let mut setup = at.setup();
        setup.side_to_move = side;
        let Ok(at) = setup.validate() else { return false };
        let in_mills = at.rules().board().in_mills(at.men(side));
        at.legal_turns()
            .iter()
            .any(|it| it.from().is_some_and(|man| in_mills.contains(man)) && at.closes_mill(*it))
    };
    match reason {
        Reason::OnlyMove => others().count() == 0,
        Reason::HoldsOut => matches!(best.score, Score::Loss(_)),
        Reason::BestChance => best.result == GameResult::Loss,
        Reason::OnlyDefence { proved: true } => {
            others().all(|other| other.proved && other.result == GameResult::Loss)
        }
        Reason::OnlyWin { proved } | Reason::OnlyDefence { proved } => {
            others().all(|other| other.result < best.result && (other.proved || !proved))
        }
        Reason::Gains(Gain::Win(moves)) => {
            matches!(best.score, Score::Win(turns) if turns < 2 * moves + 1)
        }
        Reason::Gains(Gain::Man(moves)) if moves <= 3 => {
            forces(&after, mover, 2 * moves - 2, &|at| lead(at) > lead(&after))
        }
        Reason::Gains(Gain::Man(_)) => line().any(|at| lead(&at) > lead(&after)),
        Reason::Gains(Gain::RunningMill) => line().any(|at| shuttles(&at, mover)),
        Reason::Gains(Gain::DoubleThreat | Gain::Squeeze) => best.line.len() > 1,
        Reason::Stands(side, standing) => side == mover && best.score == standing.score,
        Reason::DoubleThreat | Reason::OpensMill => after
            .legal_turns()
            .into_iter()
            .all(|reply| can_close_mill(&after.play_unchecked(reply))),
        Reason::AvoidsLoss(count) => {
            let losing = others().filter(|other| other.result == GameResult::Loss).count();
            best.result == GameResult::Draw && (losing >= count || others().count() == 0)
        }
        Reason::KeepsWin => verdicts[1].result == GameResult::Win,
        Reason::SavesMan | Reason::KeepsLevel => best.result == GameResult::Draw,
    }
}

#[test]
fn every_reason_is_true_of_its_position_in_every_variant() {
    let (mut random, mut engine, mut kinds) =
        (fastrand::Rng::with_seed(5), Engine::new(), HashSet::new());
    for &variant in Variant::ALL.iter().cycle().take(28) {
        let mut game = Game::new(Rules::new(variant));
        while game.outcome().is_none() && game.turns().len() < 60 {
            let verdicts = engine.verdicts(&game, Limits::default().nodes(4000), &Untimed);
            let reason = Reason::of(game.position(), &verdicts).unwrap();
            let (is_sure, verdicts) =
                (Standing::of(&verdicts).unwrap().result().is_some(), verdicts.turns);
            assert!(is_true(reason, game.position(), &verdicts), "{:?}: {reason}", game.position());
            let names_result = matches!(
                reason,
                Reason::BestChance
                    | Reason::AvoidsLoss(_)
                    | Reason::KeepsWin
                    | Reason::KeepsLevel
                    | Reason::OnlyWin { .. }
                    | Reason::OnlyDefence { proved: false }
            );
            assert!(!names_result || is_sure, "{variant}: {reason}");
            kinds.insert(reason.to_string().replace(|c: char| c.is_ascii_digit(), ""));
            game.try_play(verdicts[random.usize(..verdicts.len().min(3))].turn).unwrap();
        }
    }
    assert!(kinds.len() >= 14, "{kinds:?}");
}
