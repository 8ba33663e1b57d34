//! How the public library's types are written as JSON. Saved files use the first four as well, so
//! those must not change.

use crate::engine::{Chances, GameResult, Level, Score, TurnVerdict, Verdicts};
use crate::json_as::json_as;
use crate::rules::{Rules, Side, Turn};

const SIDE_NAMES: [&str; 2] = ["white", "black"];

json_as!(Turn, String, Turn::to_string, |text| text.parse().ok());
json_as!(Rules, String, Rules::to_string, |text| text.parse().ok());
json_as!(Level, u8, |level| level.number(), Level::new);
json_as!(Side, String, |&side| SIDE_NAMES[side as usize].into(), |name| {
    Side::BOTH.into_iter().find(|&side| SIDE_NAMES[side as usize] == name)
});

json_as!(
    TurnVerdict,
    (usize, bool, Score, Vec<Turn>),
    |verdict| (verdict.result as usize, verdict.proved, verdict.score, verdict.line.clone()),
    |(result, proved, score, line)| {
        let result = *GameResult::ALL.get(result)?;
        let chances = if proved { Chances::certain(result) } else { Chances::of(score) };
        Some(TurnVerdict { turn: *line.first()?, result, proved, chances, score, line })
    }
);

json_as!(
    Verdicts,
    (Vec<TurnVerdict>, u32, u64),
    |verdicts| (verdicts.turns.clone(), verdicts.depth, verdicts.nodes),
    |(turns, depth, nodes)| Some(Verdicts { turns, depth, nodes })
);

#[cfg(test)]
mod tests {
    use nanoserde::{DeJson, SerJson};

    use super::*;
    use crate::engine::{Engine, Limits, Untimed};
    use crate::record::Record;

    #[test]
    fn verdicts_cross_unchanged() {
        for text in ["d6 f4 b6 f2", "d6 f4 b6 f2 f6xf4 a1 d7 g1 d5xa1 b4"] {
            let game = Record::read(text.as_bytes()).unwrap().game;
            let verdicts = Engine::new().verdicts(&game, Limits::default().nodes(5000), &Untimed);
            assert_eq!(Verdicts::deserialize_json(&verdicts.serialize_json()).unwrap(), verdicts);
        }
    }
}
