//! Answering `go`.

use std::path::Path;

use merels::adviser::open_tables;
use merels::engine::lab::{self, Query, turns_from};
use merels::engine::{Engine, Limits, Score, TableError, Untimed, Verdicts};
use merels::rules::{Game, Rules};
use merels::study::winners_moves;

use super::go::SearchRequest;
use super::report;
use super::signals::Signals;
use crate::output::{error_line, say};

#[derive(Default)]
pub struct Searcher {
    pub engine: Engine,
    /// The last answer, whose captures will be asked for next.
    chosen: Option<(Game, Verdicts)>,
}

impl Searcher {
    /// Searches the empty board briefly, so that the network and tables are decoded before a clock
    /// runs.
    pub fn new_game(&mut self, rules: Rules) {
        self.engine.search(&Game::new(rules), Limits::default().depth(1), &Untimed);
        lab::forget(&mut self.engine);
        self.chosen = None;
        self.report_lost_tables();
    }

    pub fn use_tables(&mut self, folder: Option<&Path>) {
        let tables = folder.map(open_tables).transpose();
        self.engine.use_tables(tables.inspect_err(say_table_error).ok().flatten());
        self.chosen = None;
    }

    fn report_lost_tables(&mut self) {
        self.engine.take_table_error().inspect(say_table_error);
    }

    /// Prints the `info` lines, and returns the `bestmove` line once it may be printed.
    pub fn answer(&mut self, request: &SearchRequest, signals: &Signals) -> String {
        let SearchRequest { state, go, .. } = request;
        let query = query(request);
        let mut reported_nodes = None;
        let verdicts = self.recall(request, &query).unwrap_or_else(|| {
            query.run(&mut self.engine, &state.game, signals, &mut |verdicts| {
                say(report::info(request, &verdicts, signals.running_ms()));
                reported_nodes = Some(verdicts.nodes);
                if let (Score::Win(turns), Some(moves)) = (verdicts.turns[0].score, go.mate)
                    && winners_moves(turns) <= moves
                {
                    signals.end_search();
                }
            })
        });
        // A depth that was cut short may have changed the choice.
        if !verdicts.turns.is_empty() && reported_nodes != Some(verdicts.nodes) {
            say(report::info(request, &verdicts, signals.running_ms()));
        }
        self.report_lost_tables();
        signals.wait_until_answer_is_due();
        let line = report::best_move(request, &verdicts);
        self.chosen = Some((state.game.clone(), verdicts));
        line
    }

    /// The turn that was chosen before, if this only asks for its capture.
    fn recall(&mut self, request: &SearchRequest, query: &Query) -> Option<Verdicts> {
        let (game, mut verdicts) = self.chosen.take()?;
        let SearchRequest { state, go, .. } = request;
        verdicts.turns.truncate(1);
        verdicts.nodes = 0;
        let continues = state.so_far.is_some()
            && game == state.game
            && query.turns.contains(&verdicts.turns.first()?.turn);
        let analyses = go.infinite || query.lines > 1;
        (continues && !analyses).then_some(verdicts)
    }
}

fn say_table_error(error: &TableError) {
    say(error_line(format_args!("{error}, so play goes on without the tables")));
}

fn query(SearchRequest { state, options, go }: &SearchRequest) -> Query {
    let mut turns = turns_from(state.game.position(), state.so_far);
    turns.retain(|turn| go.only.is_empty() || go.only.contains(turn));
    let mut limits = go.limits;
    let allowance = go.clock.allowance_ms(options.overhead_ms);
    let time_ms = limits.time_ms.into_iter().chain(allowance).min();
    // The clock stays at 0 while pondering, so a limit of 0 would end the search at once.
    limits.time_ms = time_ms.map(|ms| ms.max(go.ponder.into()));
    // A level makes mistakes on purpose, and ranking several turns would undo them.
    let lines = if options.level.is_some() { 1 } else { options.lines };
    Query { turns, lines, limits, level: options.level.map(|level| (level, options.seed)) }
}
