//! A review in the making: the engine's answers so far, and what they show together.

use nanoserde::{DeJson, SerJson};

use super::results::{
    BLAMELESS, ENGINES_MISTAKE, MISTAKE, Shares, combined_shares, likeliest_results,
};
use super::schedule::Schedule;
use super::{Review, Severity, TurningPoint};
use crate::engine::{Chances, GameResult, Score, WINNING_LEAD, can_judge};
use crate::rules::{Game, Turn};
use crate::study::mirror::are_mirror_images;
use crate::study::standing::{Claim, SURE, Standing};

/// The lead, in hundredths of a man, that a turn must give up to be an inaccuracy.
const INACCURACY: i32 = 40;
/// A turning point adds this much doubt to the positions around it, so that they are searched
/// again.
const MISTAKE_DOUBT: f64 = 0.1;
const INACCURACY_DOUBT: f64 = 0.03;
/// The weight of an answer's own doubt, beside the doubt that is left once the whole game is
/// weighed.
const OWN_DOUBT: f64 = 0.3;

/// The engine's latest answer for a position.
#[derive(Clone, Copy, SerJson, DeJson)]
struct Searched {
    best: Turn,
    score: Score,
    proved: bool,
    /// Whether the game went on with `best`, or a mirror image of it.
    followed: bool,
    /// How often the position has been searched.
    looks: u32,
}

/// Takes one answer at a time. A later one can change what it says of any position, since each is
/// judged in the light of the whole game.
pub struct Reviewer<'a> {
    game: &'a Game,
    /// This grows as the first pass goes through the game.
    answers: Vec<Searched>,
    schedule: Schedule,
    review: Review,
}

/// What the whole game shows of one position.
#[derive(Clone, Copy)]
struct Weighed {
    result: GameResult,
    /// By the position's own search, and in the light of all.
    own: Shares,
    shares: Shares,
}

impl<'a> Reviewer<'a> {
    /// Goes on from the [`Reviewer::notes`] on the same game, or starts if there are none.
    pub fn new(game: &'a Game, notes: &str) -> Reviewer<'a> {
        let positions = game.turns().len() + usize::from(ending(game).is_none());
        let mut answers: Vec<Searched> = DeJson::deserialize_json(notes).unwrap_or_default();
        answers.truncate(positions);
        let schedule = Schedule::new(positions);
        let mut reviewer = Reviewer { game, answers, schedule, review: Review::default() };
        reviewer.judge();
        reviewer
    }

    pub fn notes(&self) -> String {
        self.answers.serialize_json()
    }

    /// What the answers so far show, without explanations.
    pub fn review(&self) -> &Review {
        &self.review
    }

    /// The search that is wanted next: of `game.truncated(index)`, with this many nodes. A limit of
    /// time would vary from run to run.
    pub fn next_search(&self) -> Option<(usize, u64)> {
        self.schedule.next()
    }

    /// How much of the work is done. It never falls, and is 100 only when no search is wanted.
    pub fn percent(&self) -> u8 {
        self.schedule.percent()
    }

    /// Takes the answer to [`Reviewer::next_search`]: the best turn, its score, and whether the
    /// position's result is proved.
    pub fn accept(&mut self, best: Turn, score: Score, proved: bool) {
        let Some((index, _)) = self.next_search() else { return };
        let (position, played) = (&self.game.positions()[index], self.game.turns().get(index));
        let followed = played.is_some_and(|&played| are_mirror_images(position, best, played));
        let answer = Searched { best, score, proved, followed, looks: 1 };
        match self.answers.get_mut(index) {
            Some(earlier) => *earlier = Searched { looks: earlier.looks + 1, ..answer },
            None => self.answers.push(answer),
        }
        self.judge();
    }

    /// Finds what the answers show, and the search that would help most.
    fn judge(&mut self) {
        let ending = ending(self.game).filter(|_| self.answers.len() == self.game.turns().len());
        let weighed = self.weigh(ending);
        let standings = (0..self.answers.len()).map(|index| self.standing(index, weighed[index]));
        self.review.standings = standings.chain(ending).collect();
        let turning_point = |index: usize| {
            let severity = self.severity(index, weighed[index], weighed[index + 1])?;
            let side = self.game.positions()[index].side_to_move();
            let (played, better) = (self.game.turns()[index], self.answers[index].best);
            Some(TurningPoint { index, side, played, better, severity, explanation: None })
        };
        let turns = 0..weighed.len().saturating_sub(1);
        self.review.turning_points = turns.filter_map(turning_point).collect();

        let mut blame = vec![0.0f64; weighed.len()];
        for &TurningPoint { index, severity, .. } in &self.review.turning_points {
            let doubt =
                if severity == Severity::Inaccuracy { INACCURACY_DOUBT } else { MISTAKE_DOUBT };
            blame[index..=index + 1].iter_mut().for_each(|blame| *blame = blame.max(doubt));
        }
        let doubt = |((answer, it), blame): ((&Searched, Weighed), f64)| {
            let doubt = it.shares.against(it.result) + OWN_DOUBT * it.own.against(it.result);
            let is_open = matches!(answer.score, Score::Estimate(_));
            (answer.looks, if is_open { doubt + blame } else { 0.0 })
        };
        let doubts: Vec<_> = self.answers.iter().zip(weighed).zip(blame).map(doubt).collect();
        self.schedule.plan(&doubts);
    }

    fn weigh(&self, ending: Option<Standing>) -> Vec<Weighed> {
        let own = |(answer, position): (&Searched, _)| match answer.proved {
            true => Shares::certain(GameResult::of(answer.score)),
            false => Shares::of(Chances::of(answer.score, position)),
        };
        let mut evidence: Vec<_> =
            self.answers.iter().zip(self.game.positions()).map(own).collect();
        evidence.extend(ending.and_then(Standing::result).map(Shares::certain));
        let risks = |of_best: f64| -> Vec<f64> {
            let turns = self.answers.iter().take(evidence.len().saturating_sub(1));
            turns.map(|answer| if answer.followed { of_best } else { MISTAKE }).collect()
        };
        // If the engine's own turn seems to lose, the search has only seen further. That is no
        // mistake, but it is a reason to search again.
        let results = likeliest_results(&evidence, &risks(BLAMELESS));
        let shares = combined_shares(&evidence, &risks(ENGINES_MISTAKE));
        let all = results.into_iter().zip(evidence).zip(shares);
        all.map(|((result, own), shares)| Weighed { result, own, shares }).collect()
    }

    fn standing(&self, index: usize, weighed: Weighed) -> Standing {
        let Searched { score, proved, .. } = self.answers[index];
        match score {
            Score::Estimate(lead) if !proved && can_judge(&self.game.positions()[index]) => {
                // The lead is moved just far enough to agree with the result.
                let lead = match weighed.result {
                    GameResult::Win => lead.max(WINNING_LEAD),
                    GameResult::Draw => lead.clamp(1 - WINNING_LEAD, WINNING_LEAD - 1),
                    GameResult::Loss => lead.min(-WINNING_LEAD),
                };
                let claim = Claim::judged(weighed.result, weighed.shares.0);
                Standing { claim, score: Score::Estimate(lead) }
            }
            _ if proved => Standing { claim: Claim::Proved(GameResult::of(score)), score },
            _ => Standing { claim: Claim::LeadOnly, score },
        }
    }

    fn severity(&self, index: usize, before: Weighed, after: Weighed) -> Option<Severity> {
        let standings = &self.review.standings;
        let (had, left) = (GameResult::of(standings[index].score), standings[index + 1]);
        let has = -GameResult::of(left.score);
        let is_costly = self.review.cost(index) >= INACCURACY;
        if self.answers[index].followed {
            return None;
        } else if self.review.is_by_lead(index) {
            // The game may have been lost before, beyond what the search saw.
            let is_lost = left.claim == Claim::Proved(GameResult::Win) && had != GameResult::Loss;
            return is_lost
                .then_some(Severity::Doubtful)
                .or(is_costly.then_some(Severity::Inaccuracy));
        } else if has >= had {
            // A proved draw has no lead to give up.
            let had_lead = standings[index].claim != Claim::Proved(GameResult::Draw);
            let is_slip = is_costly && had_lead && had != GameResult::Loss;
            return (is_slip && before.own.at_least(had) > 0.5).then_some(Severity::Inaccuracy);
        }
        // The better turn must really reach what this one gave up.
        let gave_up = |result: GameResult, worse: GameResult| {
            let (was, is) = (before.shares.at_least(result), after.shares.at_least(-worse));
            had >= result
                && has <= worse
                && was.min(is) >= SURE
                && before.own.at_least(result) > 0.5
        };
        Some(match () {
            _ if gave_up(GameResult::Draw, GameResult::Loss) => Severity::Blunder,
            _ if gave_up(GameResult::Win, GameResult::Draw) => Severity::Mistake,
            _ => Severity::Doubtful,
        })
    }
}

/// The last position's standing, if the game ended there by its rules. A resignation or a fallen
/// flag says nothing about the board.
fn ending(game: &Game) -> Option<Standing> {
    let outcome = game.outcome().filter(|_| game.declared().is_none())?;
    let score = if outcome.winner.is_some() { Score::Loss(0) } else { Score::Estimate(0) };
    Some(Standing { claim: Claim::Proved(GameResult::of(score)), score })
}
