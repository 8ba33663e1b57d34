//! A review as one line of text. It leaves the engine in this form, and is saved in it.
//!
//! Semicolons part the edition, the standings and each turning point. A standing is a letter for
//! its claim, and a lead or `#` and the turns to the end. A turning point is its index, severity
//! and better turn, and then perhaps its explanation: the kind, points, crossing and line.

use super::{Review, Severity, TurningPoint};
use crate::engine::GameResult::{Draw, Loss, Win};
use crate::engine::Score;
use crate::record::turns_text;
use crate::rules::{Game, PointSet};
use crate::study::explanation::{Blow, Explanation};
use crate::study::standing::{Claim, Standing};

/// A saved review of another edition is made anew, so raise this when reviews get better.
const EDITION: &str = "1";

const CLAIMS: [(char, Claim); 9] = [
    ('W', Claim::Proved(Win)),
    ('D', Claim::Proved(Draw)),
    ('L', Claim::Proved(Loss)),
    ('w', Claim::Judged(Win)),
    ('d', Claim::Judged(Draw)),
    ('l', Claim::Judged(Loss)),
    ('p', Claim::Possible(Win)),
    ('q', Claim::Possible(Loss)),
    ('u', Claim::LeadOnly),
];
const SEVERITIES: [Severity; 4] =
    [Severity::Inaccuracy, Severity::Doubtful, Severity::Mistake, Severity::Blunder];

impl Review {
    pub fn to_text(&self) -> String {
        let standings: Vec<String> = self.standings.iter().map(standing_text).collect();
        let points: String = self.turning_points.iter().map(point_text).collect();
        format!("{EDITION};{}{points}", standings.join(" "))
    }

    /// The review in `text`, if it is of this edition and fits `game`.
    pub fn from_text(text: &str, game: &Game) -> Option<Review> {
        let mut parts = text.split(';');
        parts.next().filter(|&edition| edition == EDITION)?;
        let standings: Vec<_> =
            parts.next()?.split_terminator(' ').map(read_standing).collect::<Option<_>>()?;
        let turning_points: Vec<_> = parts.map(|it| read_point(it, game)).collect::<Option<_>>()?;
        let fits = standings.len() <= game.positions().len()
            && turning_points.is_sorted_by(|a, b| a.index < b.index)
            && turning_points.iter().all(|point| point.index + 1 < standings.len());
        fits.then_some(Review { standings, turning_points })
    }
}

fn standing_text(standing: &Standing) -> String {
    let letter = CLAIMS.iter().find(|it| it.1 == standing.claim).map_or('u', |it| it.0);
    match standing.score {
        Score::Win(turns) | Score::Loss(turns) => format!("{letter}#{turns}"),
        Score::Estimate(lead) => format!("{letter}{lead}"),
    }
}

fn read_standing(text: &str) -> Option<Standing> {
    let (claim, score) = CLAIMS.iter().find_map(|it| Some((it.1, text.strip_prefix(it.0)?)))?;
    let score = match (score.strip_prefix('#'), claim) {
        (None, _) => Score::Estimate(score.parse().ok()?),
        (Some(turns), Claim::Proved(Win)) => Score::Win(turns.parse().ok()?),
        (Some(turns), _) => Score::Loss(turns.parse().ok()?),
    };
    Some(Standing { claim, score })
}

fn point_text(point: &TurningPoint) -> String {
    let why = point.explanation.as_ref().map(|it| {
        format!(" {} {} {} {}", it.blow as u8, it.points.0, it.crossing.0, turns_text(&it.line))
    });
    format!(";{} {} {}{}", point.index, point.severity as u8, point.better, why.unwrap_or_default())
}

fn read_point(text: &str, game: &Game) -> Option<TurningPoint> {
    let words: Vec<&str> = text.split(' ').collect();
    let number = |nth: usize| words.get(nth)?.parse::<usize>().ok();
    let (index, better) = (number(0)?, words.get(2)?.parse().ok()?);
    let (position, played) = (game.positions().get(index)?, *game.turns().get(index)?);
    position.check(better).ok()?;
    let mut explanation = None;
    if words.len() > 3 {
        let points = |nth| Some(PointSet(number(nth)? as u32) & position.rules().board().points());
        let line: Vec<_> =
            words.get(6..)?.iter().map(|it| it.parse().ok()).collect::<Option<_>>()?;
        line.iter().try_fold(*position, |at, &turn| at.try_play(turn).ok())?;
        let blow = *Blow::ALL.get(number(3)?).filter(|_| !line.is_empty())?;
        explanation = Some(Explanation { line, blow, points: points(4)?, crossing: points(5)? });
    }
    let (side, severity) = (position.side_to_move(), *SEVERITIES.get(number(1)?)?);
    Some(TurningPoint { index, side, played, better, severity, explanation })
}
