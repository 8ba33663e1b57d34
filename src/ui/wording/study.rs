//! Puts the engine's verdicts, and the reasons for them, into words.

use crate::engine::{GameResult, Score};
use crate::record::turns_text;
use crate::rules::{Side, Turn};
use crate::study::opening::Idea;
use crate::study::{
    Blow, Claim, Gain, Reason, Review, Severity, Standing, TurningPoint, winners_moves,
};
use crate::ui::toolkit::text::{Key, Translations};

impl Translations {
    /// A sentence on the turn that is marked on the board.
    pub fn reason(&self, reason: Reason) -> String {
        self.get(match reason {
            Reason::Gains(Gain::Win(moves)) => return self.count(Key::ReasonWins, moves as usize),
            Reason::Gains(Gain::Man(moves)) => {
                return self.count(Key::ReasonGainsMan, moves as usize);
            }
            Reason::Stands(side, standing) => return self.standing(side, standing),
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

    /// Says that a bad turn lets the other side force `gain`.
    pub fn allowed(&self, gain: Gain) -> String {
        match gain {
            Gain::Win(moves) => self.count(Key::AllowsWin, moves as usize),
            Gain::Man(moves) => self.count(Key::AllowsMan, moves as usize),
            Gain::RunningMill => self.get(Key::AllowsRunningMill),
            Gain::DoubleThreat => self.get(Key::AllowsDoubleThreat),
            Gain::Squeeze => self.get(Key::AllowsSqueeze),
        }
    }

    /// What was wrong with a turn of `review`, and what was better, in the order to be read.
    pub fn findings(&self, review: &Review, point: &TurningPoint) -> [String; 2] {
        let better = |key| self.fill(key, &[("turn", &point.better.to_string())]);
        let (after, why) = (review.standings[point.index + 1], point.explanation.as_ref());
        let crossing = why.and_then(|why| why.crossing.iter().next());
        let fault = match (point.severity, why, crossing) {
            (Severity::Doubtful, ..) if review.can_explain(point) => {
                return [self.standing(!point.side, after), better(Key::BetterMayBe)];
            }
            (Severity::Doubtful, ..) => {
                return [self.get(Key::DoubtfulDetail), better(Key::BetterMayBe)];
            }
            (Severity::Inaccuracy, ..) if review.is_by_lead(point.index) => {
                self.fill(Key::CostsLead, &[("n", &self.men(review.cost(point.index)))])
            }
            (Severity::Inaccuracy, ..) => self.get(Key::AllowsHarderGame),
            (Severity::Mistake, Some(why), _) => {
                return [better(Key::BetterWas), self.blow(why.blow, point.severity)];
            }
            (_, _, Some(point)) => {
                self.fill(Key::GivesUpCrossing, &[("point", &point.to_string())])
            }
            (_, Some(why), _) => self.blow(why.blow, point.severity),
            (_, None, _) => self.standing(!point.side, after),
        };
        [fault, better(Key::BetterWas)]
    }

    /// How the line after a blunder ends, or that of the better turn than a mistake.
    pub fn blow(&self, blow: Blow, severity: Severity) -> String {
        self.get(match blow {
            Blow::OpenMill if severity == Severity::Mistake => Key::BlowMissedMill,
            Blow::OpenMill => Key::BlowOpenMill,
            Blow::UnstoppableMill => Key::BlowMill,
            Blow::TwoThreats => Key::BlowTwoThreats,
            Blow::RunningMill => Key::BlowRunningMill,
            Blow::LastFreeMove => Key::BlowFreeMove,
            Blow::NoRoom => Key::BlowRoom,
        })
    }

    /// Says whose turn it was, and how badly it hurt their game.
    pub fn fault(&self, name: &str, turn: Turn, severity: Severity) -> String {
        let key = match severity {
            Severity::Inaccuracy => Key::FaultInaccuracy,
            Severity::Doubtful => Key::FaultDoubtful,
            Severity::Mistake => Key::FaultMistake,
            Severity::Blunder => Key::FaultBlunder,
        };
        self.fill(key, &[("name", name), ("turn", &turn.to_string())])
    }

    /// How a position stands, in which `mover` is to move.
    pub fn standing(&self, mover: Side, Standing { claim, score }: Standing) -> String {
        let by_winner = |result, white, black| {
            self.by_side(if result == GameResult::Loss { !mover } else { mover }, white, black)
        };
        match (claim, score) {
            (_, Score::Win(turns) | Score::Loss(turns)) => {
                let winner = if matches!(score, Score::Win(_)) { mover } else { !mover };
                let key = [Key::WhiteWinsIn, Key::BlackWinsIn][winner as usize];
                self.count(key, winners_moves(turns) as usize)
            }
            (Claim::LeadOnly, Score::Estimate(lead)) => self.lead(mover, lead),
            (Claim::Proved(GameResult::Draw), _) => self.get(Key::DrawProved),
            (Claim::Judged(GameResult::Draw), _) => self.get(Key::LevelGame),
            (Claim::Proved(it), _) => by_winner(it, Key::WhiteWinsProved, Key::BlackWinsProved),
            (Claim::Judged(it), _) => by_winner(it, Key::WhiteWinsJudged, Key::BlackWinsJudged),
            (Claim::Possible(it), _) => by_winner(it, Key::WhiteMayWin, Key::BlackMayWin),
        }
    }

    pub fn accuracy(&self, percent: Option<usize>) -> Option<String> {
        percent.map(|percent| self.fill(Key::Accuracy, &[("n", &self.number(percent))]))
    }

    /// Who is ahead, if `side` has this `lead`.
    fn lead(&self, side: Side, lead: i32) -> String {
        let key = [Key::WhiteLeads, Key::BlackLeads][if lead > 0 { side } else { !side } as usize];
        match lead.abs() {
            0..5 => self.get(Key::NoLead),
            lead => self.fill(key, &[("n", &self.men(lead))]),
        }
    }

    /// Hundredths of a man as men, to one decimal and without a sign.
    pub fn men(&self, hundredths: i32) -> String {
        let tenths = (hundredths.unsigned_abs().min(990) + 5) / 10;
        self.number(format!("{}{}{}", tenths / 10, self.get(Key::DecimalPoint), tenths % 10))
    }

    /// Writes turns so that they keep their order in a right-to-left sentence.
    pub fn turns(&self, turns: &[Turn]) -> String {
        format!("\u{2066}{}\u{2069}", turns_text(turns))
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
