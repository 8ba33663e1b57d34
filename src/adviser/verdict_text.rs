//! Scores and verdicts as the text that crosses from the engine's worker.

use crate::engine::{Chances, GameResult, Score, TurnVerdict, Verdicts};
use crate::record::{read_turns, turns_text};

pub fn score(score: Score) -> String {
    match score {
        Score::Win(turns) => format!("win {turns}"),
        Score::Loss(turns) => format!("loss {turns}"),
        Score::Estimate(lead) => format!("estimate {lead}"),
    }
}

pub fn read_score(kind: &str, value: &str) -> Option<Score> {
    Some(match kind {
        "win" => Score::Win(value.parse().ok()?),
        "loss" => Score::Loss(value.parse().ok()?),
        _ => Score::Estimate(value.parse().ok()?),
    })
}

/// The depth and the nodes, then for each turn its result, whether that is proved, its score and
/// its line.
pub fn write(verdicts: &Verdicts) -> String {
    let mut text = format!("verdicts {} {}", verdicts.depth, verdicts.nodes);
    for verdict in &verdicts.turns {
        let (result, line) = (verdict.result as u8, turns_text(&verdict.line));
        text += &format!(",{result} {} {} {line}", verdict.proved, score(verdict.score));
    }
    text
}

pub fn read(text: &str) -> Option<Verdicts> {
    let mut parts = text.strip_prefix("verdicts ")?.split(',');
    let (depth, nodes) = parts.next()?.split_once(' ')?;
    let turns = parts.map(read_verdict).collect::<Option<_>>()?;
    Some(Verdicts { turns, depth: depth.parse().ok()?, nodes: nodes.parse().ok()? })
}

fn read_verdict(text: &str) -> Option<TurnVerdict> {
    let [result, proved, kind, value, line] = *text.splitn(5, ' ').collect::<Vec<_>>() else {
        return None;
    };
    let result = *GameResult::ALL.get(result.parse::<usize>().ok()?)?;
    let (proved, score, line) = (proved == "true", read_score(kind, value)?, read_turns(line)?);
    let chances = if proved { Chances::certain(result) } else { Chances::of(score) };
    Some(TurnVerdict { turn: *line.first()?, result, proved, chances, score, line })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Engine, Limits, lab::Untimed};
    use crate::record::Record;

    #[test]
    fn verdicts_cross_unchanged() {
        for text in ["d6 f4 b6 f2", "d6 f4 b6 f2 f6xf4 a1 d7 g1 d5xa1 b4"] {
            let game = Record::read(text.as_bytes()).unwrap().game;
            let verdicts = Engine::new().verdicts(&game, Limits::default().nodes(5000), &Untimed);
            assert_eq!(read(&write(&verdicts)), Some(verdicts));
        }
    }
}
