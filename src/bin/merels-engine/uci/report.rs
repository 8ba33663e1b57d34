//! The lines that tell what a search has found.

use merels::engine::lab::tokens;
use merels::engine::{Chances, Score, TurnVerdict, Verdicts};
use merels::study::winners_moves;

use super::go::SearchRequest;
use super::state::GameState;

/// An `info` line for each verdict.
pub fn info(request: &SearchRequest, verdicts: &Verdicts, ms: u64) -> String {
    let (SearchRequest { state, options, .. }, Verdicts { depth, nodes, .. }) = (request, verdicts);
    let speed = nodes.saturating_mul(1000) / ms.max(1);
    let line = |(number, verdict): (usize, &TurnVerdict)| {
        let number = if options.lines > 1 { format!(" multipv {number}") } else { String::new() };
        let score = match verdict.score {
            Score::Win(turns) => format!("mate {}", winners_moves(turns)),
            Score::Loss(turns) => format!("mate -{}", winners_moves(turns)),
            Score::Estimate(lead) => format!("cp {lead}"),
        };
        let Chances { win, draw, loss } = verdict.chances;
        let wdl = if options.show_wdl && verdict.has_result {
            format!(" wdl {win} {draw} {loss}")
        } else {
            String::new()
        };
        let pv = tokens_by_turn(state, verdict).concat().join(" ");
        format!(
            "info depth {depth}{number} score {score}{wdl} nodes {nodes} nps {speed} time {ms} pv {pv}"
        )
    };
    (1..).zip(&verdicts.turns).map(line).collect::<Vec<_>>().join("\n")
}

pub fn best_move(request: &SearchRequest, verdicts: &Verdicts) -> String {
    let turns = verdicts.turns.first().map(|best| tokens_by_turn(&request.state, best));
    match turns.as_deref().unwrap_or_default() {
        [] => "bestmove none".into(),
        // A turn with a capture takes two tokens, and `ponder` can name only one.
        [own, reply, ..] if request.options.ponder && own.len() == 1 && reply.len() == 1 => {
            format!("bestmove {} ponder {}", own[0], reply[0])
        }
        [own, ..] => format!("bestmove {}", own[0]),
    }
}

/// The verdict's line, without the part of its first turn that has been played.
fn tokens_by_turn(state: &GameState, verdict: &TurnVerdict) -> Vec<Vec<String>> {
    let mut position = *state.game.position();
    let mut played = state.so_far.map(|so_far| tokens(&position, so_far)).unwrap_or_default();
    let mut turns = Vec::new();
    for &turn in &verdict.line {
        let mut words = tokens(&position, turn);
        words.retain(|word| !played.contains(word));
        played.clear();
        turns.push(words);
        position = position.play_unchecked(turn);
    }
    turns
}
