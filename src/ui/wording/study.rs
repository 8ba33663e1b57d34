//! Puts the engine's verdicts, and the reasons for them, into words.

use crate::engine::{GameResult, Score, TurnVerdict};
use crate::rules::{Position, Side, Turn};
use crate::study::analysis::openings::Idea;
use crate::study::{Gain, Reason, Severity, winners_moves};
use crate::ui::toolkit::text::{Key, Translations};

/// With a lead of this size, a drawn position is called better for one side.
const EDGE: i32 = 40;

impl Translations {
    /// A sentence on the turn that is marked on the board.
    pub fn reason(&self, reason: Reason) -> String {
        self.get(match reason {
            Reason::Gains(Gain::Win(moves)) => return self.count(Key::ReasonWins, moves as usize),
            Reason::Gains(Gain::Man(moves)) => {
                return self.count(Key::ReasonGainsMan, moves as usize);
            }
            Reason::AvoidsLoss(others) => return self.count(Key::ReasonAvoidsLoss, others),
            Reason::Gains(Gain::RunningMill) => Key::ReasonGainsRunningMill,
            Reason::Gains(Gain::DoubleThreat) => Key::ReasonGainsDoubleThreat,
            Reason::Gains(Gain::Squeeze) => Key::ReasonGainsSqueeze,
            Reason::OnlyMove => Key::ReasonOnlyMove,
            Reason::HoldsOut => Key::ReasonHoldsOut,
            Reason::BestChance => Key::ReasonBestChance,
            Reason::OnlyWin { proved: true } => Key::ReasonOnlyWin,
            Reason::OnlyWin { proved: false } => Key::ReasonOnlyWinJudged,
            Reason::OnlyDefence { proved: true } => Key::ReasonOnlyDefence,
            Reason::OnlyDefence { proved: false } => Key::ReasonOnlyDefenceJudged,
            Reason::DoubleThreat => Key::ReasonDoubleThreat,
            Reason::OpensMill => Key::ReasonOpens,
            Reason::SavesMan => Key::ReasonSavesMan,
            Reason::KeepsWin => Key::ReasonKeepsWin,
            Reason::KeepsLevel => Key::ReasonKeepsLevel,
        })
    }

    /// What a bad turn allowed, given what the other side gains after it, and its best `reply`.
    pub fn allowed(&self, severity: Severity, gain: Option<Gain>, reply: Option<Turn>) -> String {
        if let (Severity::Mistake, Some(reply)) = (severity, reply) {
            return self.fill(Key::AllowsDrawBy, &[("turn", &reply.to_string())]);
        }
        self.get(match (severity, gain) {
            (Severity::Mistake, _) => Key::AllowsDraw,
            (Severity::Inaccuracy, _) => Key::AllowsHarderGame,
            (_, Some(Gain::Win(moves))) => return self.count(Key::AllowsWin, moves as usize),
            (_, Some(Gain::Man(moves))) => return self.count(Key::AllowsMan, moves as usize),
            (_, Some(Gain::RunningMill)) => Key::AllowsRunningMill,
            (_, Some(Gain::DoubleThreat)) => Key::AllowsDoubleThreat,
            (_, Some(Gain::Squeeze)) => Key::AllowsSqueeze,
            (_, None) => Key::AllowsSlowLoss,
        })
    }

    /// Says whose turn it was, and how badly it hurt their game.
    pub fn fault(&self, side: Side, turn: Turn, severity: Severity) -> String {
        let keys = match severity {
            Severity::Inaccuracy => [Key::InaccuracyWhite, Key::InaccuracyBlack],
            Severity::Mistake => [Key::MistakeWhite, Key::MistakeBlack],
            Severity::Blunder => [Key::BlunderWhite, Key::BlunderBlack],
        };
        self.fill(keys[side as usize], &[("turn", &turn.to_string())])
    }

    /// How a position stands, given its result and score for the `mover`.
    pub fn standing(&self, mover: Side, result: GameResult, score: Score, proved: bool) -> String {
        let ahead = if result == GameResult::Loss { !mover } else { mover };
        match (result, score) {
            (GameResult::Draw, _) if proved => self.get(Key::DrawProved),
            (GameResult::Draw, Score::Estimate(lead)) if lead.abs() >= EDGE => {
                let ahead = if lead > 0 { mover } else { !mover };
                self.by_side(ahead, Key::WhiteBetter, Key::BlackBetter)
            }
            (GameResult::Draw, _) => self.get(Key::LevelGame),
            (_, Score::Win(turns) | Score::Loss(turns)) => {
                let key = [Key::WhiteWinsIn, Key::BlackWinsIn][ahead as usize];
                self.count(key, winners_moves(turns) as usize)
            }
            _ if proved => self.by_side(ahead, Key::WhiteWinsProved, Key::BlackWinsProved),
            _ => self.by_side(ahead, Key::WhiteWinsJudged, Key::BlackWinsJudged),
        }
    }

    /// Says what a turn leads to, if that is simple and its worth mark does not show it already.
    pub fn outlook(&self, position: &Position, verdict: &TurnVerdict) -> Option<String> {
        let loses = verdict.result == GameResult::Loss;
        let side = if loses { !position.side_to_move() } else { position.side_to_move() };
        match Gain::in_line(position, verdict, side, 1)?.0 {
            Gain::Win(_) => None,
            gain if loses => Some(self.allowed(Severity::Blunder, Some(gain), None)),
            gain => Some(self.reason(Reason::Gains(gain))),
        }
    }

    pub fn idea(&self, idea: Idea) -> String {
        self.get(match idea {
            Idea::ClosesMill => Key::IdeaCloses,
            Idea::ThreatensTwoMills => Key::IdeaDoubleThreat,
            Idea::StopsMill => Key::IdeaStops,
            Idea::TakesCrossing => Key::IdeaCrossing,
            Idea::ThreatensMill => Key::IdeaThreatens,
        })
    }
}
