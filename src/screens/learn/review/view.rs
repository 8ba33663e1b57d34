//! What a review shows and offers.

use super::control::Control;
use super::state::ReviewState;
use crate::game::players::LONGEST_NAME;
use crate::rules::Side;
use crate::screens::data::Data;
use crate::screens::shared::records::names_of;
use crate::study::analysis::openings::Idea;
use crate::study::{Severity, TurningPoint};
use crate::ui::board::marks::severity_sign;
use crate::ui::table::graph::Graph;
use crate::ui::table::panel::{Panel, PanelBody, PanelButton, Symbol};
use crate::ui::table::state::Table;
use crate::ui::table::view::{Prompt, Tool, TurnMark};
use crate::ui::table::{draw, steps};
use crate::ui::toolkit::action::{Action, Leave};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::KeyPress;
use crate::ui::toolkit::text::{Icon, Key, Translations};
use crate::ui::wording::game::{move_number, shortened};

pub fn draw(state: &ReviewState, table: &Table, data: &Data, canvas: &mut Canvas) {
    let (words, moment) = (&data.words, state.moment());
    let names = names_of(&state.record).map(|name| shortened(name, LONGEST_NAME));
    let names = names.each_ref().map(String::as_str);
    let mut view = table.view(moment, false, data.table_look(), words);
    view.seat(state.players, names, words);
    view.caption = words.rules(state.record.game.rules());
    if state.shows_summary() {
        for side in Side::BOTH {
            view.players[side as usize].summary = Some(summary(state, side, words));
        }
    }
    let in_view = |point: &&TurningPoint| state.punishment.is_none() || point.index < state.played;
    let faults = state.turning_points.iter().filter(in_view);
    view.turn_marks = faults.map(|point| (point.index, TurnMark::Fault(point.severity))).collect();
    view.marks.fault =
        state.turning_point().filter(|_| moment.played == state.played).map(|it| it.severity);
    (view.prompt, view.panel) = (prompt(state, names, words), Some(panel(state, words)));

    view.tools = vec![Tool::new(Icon::Close, Key::Close, Leave::Close)];
    view.tools.extend(steps::tools(moment.played > 0, moment.played < moment.game.turns().len()));
    view.tools.extend([
        Tool::new(Icon::Skip, Key::Mistakes, Control::NextMistake)
            .enabled(!state.turning_points.is_empty())
            .prominent(state.shows_summary() && state.changes().next().is_some()),
        Tool::new(Icon::Analyse, Key::Analyse, Control::Analyse),
        Tool::new(Icon::More, Key::More, Control::Menu),
    ]);
    view.show_engine_status(&data.engine, Key::Mistakes, words);
    table.add_messages(&mut view, words);
    canvas.scene.back = state.punishment.as_ref().map(|_| Action::new(Control::ShowWhy));
    steps::add_shortcuts(canvas);
    canvas.shortcut(KeyPress::Copy, Action::new(Control::Copy));
    draw::draw(canvas, view);
}

fn summary(state: &ReviewState, side: Side, words: &Translations) -> String {
    let own = state.turning_points.iter().filter(|point| state.side_of(point) == side);
    let (slight, grave): (Vec<&TurningPoint>, Vec<_>) =
        own.partition(|it| it.severity == Severity::Inaccuracy);
    let mut facts = vec![match grave.len() {
        0 => words.get(Key::NoMistakes),
        count => words.count(Key::MistakeCount, count),
    }];
    facts.extend((!slight.is_empty()).then(|| words.count(Key::InaccuracyCount, slight.len())));
    words.list(&facts)
}

fn prompt(state: &ReviewState, names: [&str; 2], words: &Translations) -> Prompt {
    let (game, mut prompt) = (&state.record.game, Prompt::default());
    let mover = game.positions()[state.played].side_to_move();
    if let Some(outcome) = game.outcome().filter(|_| state.is_at_end()) {
        prompt.title = words.result(outcome, state.players, names);
        prompt.detail = words.cause(outcome, game.rules());
    } else {
        let number = words.number(move_number(game, state.played));
        prompt.title =
            words.list(&[words.fill(Key::MoveNumbered, &[("n", &number)]), words.to_play(mover)]);
        let known = state.review.result(state.played).zip(state.review.score(state.played));
        prompt.detail = known
            .map(|(result, score)| words.standing(mover, result, score, false))
            .unwrap_or_default();
    }
    match state.turning_point() {
        Some(point) => {
            prompt.title = match state.punishment {
                Some(_) => words.fill(Key::BestPlayAfter, &[("turn", &point.played.to_string())]),
                None => words.fault(!mover, point.played, point.severity),
            };
            let (gain, reply) =
                (state.gain_after(point).map(|it| it.0), state.replies.get(&point.index));
            let has_ended = game.positions()[state.played].outcome().is_some();
            prompt.detail = match reply {
                None if !has_ended => words.get(Key::Thinking),
                _ => words.allowed(point.severity, gain, reply.map(|reply| reply.turn)),
            };
            prompt.note = narration(state, words).unwrap_or_default();
        }
        None if state.shows_summary() => {
            prompt.note = match state.changes().count() {
                0 => words.get(Key::ResultUnchanged),
                count => words.count(Key::ResultChanged, count),
            }
        }
        None => {}
    }
    prompt
}

/// What the punishment's latest turn does.
fn narration(state: &ReviewState, words: &Translations) -> Option<String> {
    let line = state.punishment.as_ref().filter(|line| line.played > state.played)?;
    let (before, turn) =
        (&line.game.positions()[line.played - 1], line.game.turns()[line.played - 1]);
    Some(words.list(&[turn.to_string(), words.idea(Idea::of(before, turn)?)]))
}

fn panel(state: &ReviewState, words: &Translations) -> Panel {
    let (done, total) = state.review.progress();
    let percent = words.number(100 * done / total.max(1));
    let graph = Graph {
        shares: state.review.graph(),
        current: state.played,
        turning_points: state
            .changes()
            .map(|point| (point.index + 1, state.side_of(point)))
            .collect(),
        progress: if done < total {
            words.fill(Key::Analysing, &[("n", &percent)])
        } else {
            String::new()
        },
    };
    let button =
        |icon, label, control| PanelButton::new(Symbol::Icon(icon), words.get(label), control);
    let buttons = match state.turning_point() {
        Some(point) => {
            let why = match state.punishment {
                Some(_) => button(Icon::Undo, Key::BackToGame, Control::ShowWhy),
                None => button(Icon::Play, Key::ShowWhy, Control::ShowWhy),
            };
            // An inaccuracy keeps the result, so there is no better result to look for.
            let better = (point.severity >= Severity::Mistake)
                .then(|| button(Icon::Target, Key::FindBetter, Control::FindBetter));
            [why].into_iter().chain(better).collect()
        }
        None => state.changes().map(|point| change_button(state, point, words)).collect(),
    };
    let needs_buttons = state.turning_point().is_some() || state.is_at_end();
    Panel { body: Some(PanelBody::Graph(graph)), buttons, needs_buttons }
}

fn change_button(state: &ReviewState, point: &TurningPoint, words: &Translations) -> PanelButton {
    let (side, number) = (state.side_of(point), move_number(&state.record.game, point.index));
    let text = format!(
        "\u{2066}{number}. {}{}\u{2069}",
        point.played.step(),
        severity_sign(point.severity).0
    );
    let label = words.list(&[
        words.fill(Key::MoveNumbered, &[("n", &words.number(number))]),
        words.fault(side, point.played, point.severity),
    ]);
    PanelButton { label, ..PanelButton::new(Symbol::Man(side), text, Control::Show(point.index)) }
}
