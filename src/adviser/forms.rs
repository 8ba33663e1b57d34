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
    (Vec<Turn>, Score, [u16; 2], bool),
    |it| (it.line.clone(), it.score, [it.chances.win, it.chances.loss], it.has_result),
    |(line, score, [win, loss], has_result)| {
        let chances = Chances { win, draw: 1000u16.checked_sub(win.checked_add(loss)?)?, loss };
        let result = GameResult::of(score);
        let proved = chances == Chances::certain(result);
        Some(TurnVerdict { turn: *line.first()?, result, proved, has_result, chances, score, line })
    }
);

json_as!(
    Verdicts,
    (Vec<TurnVerdict>, bool, u32, u64),
    |verdicts| (verdicts.turns.clone(), verdicts.proved, verdicts.depth, verdicts.nodes),
    |(turns, proved, depth, nodes)| Some(Verdicts { turns, proved, depth, nodes })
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
