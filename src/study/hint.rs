//! Why a turn is good, in terms that the board alone does not give.

use std::fmt;

use super::gain::Gain;
use super::patterns::threats;
use super::standing::Standing;
use crate::engine::{GameResult, Score, TurnVerdict, Verdicts};
use crate::rules::{Position, Side, Turn};

/// What speaks for the best turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// There is no other legal choice.
    OnlyMove,
    /// The game is proved lost, and this resists longest.
    HoldsOut,
    /// The game is judged lost.
    BestChance,
    /// It wins, and no other choice does.
    OnlyWin { proved: bool },
    /// It draws, and every other choice loses.
    OnlyDefence { proved: bool },
    /// It forces this.
    Gains(Gain),
    /// It makes two threats, and every reply leaves one.
    DoubleThreat,
    /// It leaves a mill that the man can close again, whatever the reply.
    OpensMill,
    /// The next best choice must lose a man, and this need not.
    SavesMan,
    /// It draws, and this many other choices lose.
    AvoidsLoss(usize),
    /// It wins, as others do.
    KeepsWin,
    /// It draws, as all others do.
    KeepsLevel,
    /// No result is sure, and it keeps the best lead. This is how the side stands.
    Stands(Side, Standing),
}

impl Reason {
    /// The strongest reason for the first of `verdicts`, which are those on every choice that the
    /// player has in `position`, the best first.
    pub fn of(position: &Position, verdicts: &Verdicts) -> Option<Reason> {
        let (standing, verdicts) = (Standing::of(verdicts)?, &verdicts.turns);
        let (best, others) = verdicts.split_first()?;
        let mover = position.side_to_move();
        let gain = Gain::forced(position, best, mover, 1);
        // Until he has closed the mill, a player thinks of a step with any capture as one choice.
        let has_steps = others.iter().any(|other| other.turn.step() != best.turn.step());
        let mut choices: Vec<&TurnVerdict> = Vec::new();
        for other in others.iter().filter(|it| !has_steps || it.turn.step() != best.turn.step()) {
            if !has_steps || choices.iter().all(|known| known.turn.step() != other.turn.step()) {
                choices.push(other);
            }
        }
        let worse = choices.iter().filter(|other| other.result < best.result).count();
        let proved = verdicts.iter().all(|verdict| verdict.proved);
        let loses_man =
            |verdict| matches!(Gain::forced(position, verdict, !mover, 1), Some(Gain::Man(_)));
        let threat = unstoppable_threat(position, best.turn);
        let are_others_lost = choices.iter().all(|it| it.proved && it.result == GameResult::Loss);
        Some(match (best.result, gain) {
            (_, Some(win @ Gain::Win(_))) => Reason::Gains(win),
            _ if choices.is_empty() => Reason::OnlyMove,
            _ if standing.result().is_none() => {
                let defence = are_others_lost.then_some(Reason::OnlyDefence { proved: true });
                defence
                    .or(threat)
                    .or(gain.map(Reason::Gains))
                    .unwrap_or(Reason::Stands(mover, standing))
            }
            (GameResult::Loss, _) if matches!(best.score, Score::Loss(_)) => Reason::HoldsOut,
            (GameResult::Loss, _) => Reason::BestChance,
            (GameResult::Draw, _) if worse == choices.len() => Reason::OnlyDefence { proved },
            (_, Some(gain @ Gain::RunningMill)) => Reason::Gains(gain),
            (_, Some(gain)) => threat.unwrap_or(Reason::Gains(gain)),
            (result, None) => threat.unwrap_or(match result {
                _ if worse == choices.len() => Reason::OnlyWin { proved },
                GameResult::Win => Reason::KeepsWin,
                _ if worse > 0 => Reason::AvoidsLoss(worse),
                _ if loses_man(choices[0]) && !loses_man(best) => Reason::SavesMan,
                _ => Reason::KeepsLevel,
            }),
        })
    }
}

/// A new threat of a mill that no reply can take away.
fn unstoppable_threat(before: &Position, turn: Turn) -> Option<Reason> {
    let (mover, after) = (before.side_to_move(), before.play_unchecked(turn));
    let all = threats(&after, mover);
    let new = all - threats(before, mover);
    let leaves_one = |reply| !(threats(&after.play_unchecked(reply), mover) & all).is_empty();
    if new.is_empty()
        || after.outcome().is_some()
        || !after.legal_turns().into_iter().all(leaves_one)
    {
        return None;
    }
    let reopened = new & before.rules().board().in_mills(before.men(mover));
    match all.len() {
        2.. => Some(Reason::DoubleThreat),
        _ => (!reopened.is_empty()).then_some(Reason::OpensMill),
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::Gains(Gain::Win(moves)) => return write!(f, "wins in {moves}"),
            Self::Gains(Gain::Man(moves)) => return write!(f, "wins a man within {moves}"),
            Self::AvoidsLoss(others) => return write!(f, "holds, unlike {others} of the others"),
            Self::OnlyMove => "is the only move",
            Self::HoldsOut => "holds out longest",
            Self::BestChance => "is the best chance",
            Self::OnlyWin { proved: true } => "is the only win",
            Self::OnlyWin { proved: false } => "seems to be the only win",
            Self::OnlyDefence { proved: true } => "is the only defence",
            Self::OnlyDefence { proved: false } => "seems to be the only defence",
            Self::Gains(Gain::RunningMill) => "leads to a running mill",
            Self::Gains(Gain::DoubleThreat) => "prepares two threats at once",
            Self::Gains(Gain::Squeeze) => "leaves the other side short of moves",
            Self::DoubleThreat => "makes two threats, of which only one can be met",
            Self::OpensMill => "opens a mill that cannot be kept from closing",
            Self::SavesMan => "keeps a man that the next best move loses",
            Self::KeepsWin => "keeps the win",
            Self::KeepsLevel => "keeps the game level",
            Self::Stands(..) => "keeps the best lead",
        })
    }
}
