//! What a review shows and offers.

use super::control::Control;
use super::state::{Playout, ReviewState};
use crate::rules::PointSet;
use crate::screens::data::Data;
use crate::screens::shared::records::seat_names;
use crate::study::opening::Idea;
use crate::study::{Blow, TurningPoint};
use crate::ui::board::marks::{Marks, severity_sign};
use crate::ui::table::graph::Graph;
use crate::ui::table::panel::{Panel, PanelBody, PanelButton, Symbol};
use crate::ui::table::state::Table;
use crate::ui::table::view::{Prompt, TableView, Tool, TurnMark};
use crate::ui::table::{draw, steps};
use crate::ui::toolkit::action::{Action, Leave};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::KeyPress;
use crate::ui::toolkit::text::{Icon, Key, Translations};
use crate::ui::wording::game::move_number;

/// No panel is wide enough for more of the player's mistakes.
const MOST_BUTTONS: usize = 6;
/// A mill that is further off is marked only at the end of its line, where it can be recognised.
const NEAR_TURNS: usize = 6;

pub fn draw(state: &ReviewState, table: &Table, data: &Data, canvas: &mut Canvas) {
    let (words, moment) = (&data.words, state.moment());
    let names = seat_names(&state.record);
    let names = names.each_ref().map(String::as_str);
    let mut view = table.view(moment, false, data.table_look(), words);
    view.seat(state.players, names, words);
    view.caption = words.rules(state.record.game.rules());
    for (seat, accuracy) in view.players.iter_mut().zip(state.job.accuracy) {
        seat.summary = words.accuracy(accuracy);
    }
    let in_view =
        |point: &&TurningPoint| state.playout.as_ref().is_none_or(|it| point.index < it.start);
    let faults = state.review().turning_points.iter().filter(in_view);
    view.turn_marks = faults.map(|point| (point.index, TurnMark::Fault(point.severity))).collect();
    if let Some(point) = state.turning_point() {
        add_marks(&mut view.marks, state, point);
    }
    (view.prompt, view.panel) = (prompt(state, &view, names, words), Some(panel(state, words)));

    view.tools = vec![Tool::new(Icon::Close, Key::Close, Leave::Close)];
    view.tools.extend(steps::tools(moment.played > 0, moment.played < moment.game.turns().len()));
    view.tools.extend([
        Tool::new(Icon::Skip, Key::Mistakes, Control::NextMistake)
            .enabled(!state.review().turning_points.is_empty()),
        Tool::new(Icon::Analyse, Key::Analyse, Control::Analyse),
        Tool::new(Icon::More, Key::More, Control::Menu),
    ]);
    view.show_engine_status(&data.engine, Key::Mistakes, words);
    table.add_messages(&mut view, words);
    canvas.scene.back = state.playout.as_ref().map(|_| Action::new(Control::BackToGame));
    steps::add_shortcuts(canvas);
    canvas.shortcut(KeyPress::Copy, Action::new(Control::Copy));
    draw::draw(canvas, view);
}

/// Shows the better turn and the weak points at a mistake, and the blow at the end of its line.
fn add_marks(marks: &mut Marks, state: &ReviewState, point: &TurningPoint) {
    let why = point.explanation.as_ref();
    if let Some(line) = &state.playout {
        let marked = marks.mills.iter().fold(marks.blocked, |marked, &mill| marked | mill);
        marks.weak =
            why.filter(|_| line.is_at_end()).map(|why| why.points - marked).unwrap_or_default();
        return;
    }
    (marks.fault, marks.better) = (Some(point.severity), Some(point.better));
    let position = &state.record.game.positions()[state.played];
    marks.weak = match why {
        Some(why) if !why.crossing.is_empty() => why.crossing,
        // Only those men are marked who already stand where they will be stuck.
        Some(why) if why.blow == Blow::NoRoom => {
            let loser = if why.line[0] == point.played { point.side } else { !point.side };
            why.points & position.men(loser)
        }
        Some(why) if why.line.len() <= NEAR_TURNS => why.points,
        _ => PointSet::EMPTY,
    };
}

fn prompt(state: &ReviewState, view: &TableView, names: [&str; 2], words: &Translations) -> Prompt {
    let (game, mut prompt) = (&state.record.game, Prompt::default());
    let mover = game.positions()[state.played].side_to_move();
    if let Some(outcome) = game.outcome().filter(|_| state.is_at_end()) {
        prompt.title = words.result(outcome, state.players, names);
        prompt.detail = words.cause_between(outcome, game.rules(), state.players, names);
    } else {
        let number = words.number(move_number(game, state.played));
        prompt.title = words
            .list(&[words.fill(Key::MoveNumbered, &[("n", &number)]), view.to_play(mover, words)]);
        let standing = state.review().standings.get(state.played);
        prompt.detail = standing.map(|&it| words.standing(mover, it)).unwrap_or_default();
    }
    match (state.turning_point(), &state.playout) {
        (Some(point), Some(line)) => prompt = narration(point, line, words),
        (Some(point), None) => {
            let is_deciding = state.review().deciding_point(game) == Some(point);
            let mut title: Vec<_> =
                is_deciding.then(|| words.get(Key::DecidingMove)).into_iter().collect();
            title.push(words.fault(&state.name(point.side, words), point.played, point.severity));
            prompt.title = words.list(&title);
            [prompt.detail, prompt.note] = words.findings(state.review(), point);
        }
        (None, _) if state.is_at_end() && state.job.percent == 100 => {
            prompt.note = summary(state, words).unwrap_or_default()
        }
        (None, _) => {}
    }
    prompt
}

/// How many turns changed the result. That none did is said only if it is known.
fn summary(state: &ReviewState, words: &Translations) -> Option<String> {
    let review = state.review();
    let is_known = review.is_sure() && review.key_points().count() == 0;
    match review.key_points().filter(|point| point.is_mistake()).count() {
        0 => is_known.then(|| words.get(Key::ResultUnchanged)),
        count => Some(words.count(Key::ResultChanged, count)),
    }
}

/// What the latest turn of a line does, and at its end what it has come to.
fn narration(point: &TurningPoint, line: &Playout, words: &Translations) -> Prompt {
    let first = line.game.turns()[point.index];
    let title = words.fill(Key::BestPlayAfter, &[("turn", &first.to_string())]);
    let blow = point
        .explanation
        .as_ref()
        .filter(|_| line.is_at_end())
        .map(|why| words.blow(why.blow, point.severity));
    let note = (line.start..line.played).last().map(|index| {
        let (before, turn) = (&line.game.positions()[index], line.game.turns()[index]);
        let mut facts = vec![turn.to_string()];
        facts.extend(Idea::of(before, turn).map(|idea| words.idea(idea)));
        words.list(&facts)
    });
    Prompt {
        title,
        detail: blow.unwrap_or_default(),
        note: note.unwrap_or_default(),
        ..Prompt::default()
    }
}

fn panel(state: &ReviewState, words: &Translations) -> Panel {
    let (game, review, percent) = (&state.record.game, state.review(), state.job.percent);
    let share = |index| Some(review.white_score(game, index)?.expectation());
    let progress =
        (percent < 100).then(|| words.fill(Key::Analysing, &[("n", &words.number(percent))]));
    let graph = Graph {
        shares: (0..game.positions().len()).map(share).collect(),
        current: state.played,
        mistakes: state.own_points().map(|point| (point.index + 1, point.severity)).collect(),
        progress: progress.unwrap_or_default(),
    };
    let button =
        |icon, label, control| PanelButton::new(Symbol::Icon(icon), words.get(label), control);
    let mut buttons = Vec::new();
    if state.playout.is_some() {
        buttons.push(button(Icon::Undo, Key::BackToGame, Control::BackToGame));
    } else if review.key_points().count() > 0 {
        let has_line = state.turning_point().is_some_and(|point| point.explanation.is_some());
        buttons.extend(has_line.then(|| button(Icon::Play, Key::ShowWhy, Control::ShowWhy)));
        buttons
            .extend(state.own_points().take(MOST_BUTTONS).map(|it| point_button(state, it, words)));
        buttons.push(button(Icon::List, Key::AllMistakes, Control::AllMistakes));
    }
    let needs_buttons = state.turning_point().is_some() || state.is_at_end();
    Panel { body: Some(PanelBody::Graph(graph)), buttons, needs_buttons }
}

fn point_button(state: &ReviewState, point: &TurningPoint, words: &Translations) -> PanelButton {
    let (side, number) = (point.side, move_number(&state.record.game, point.index));
    let text =
        format!("\u{2066}{}{}\u{2069}", point.played.step(), severity_sign(point.severity).0);
    let label = words.list(&[
        words.fill(Key::MoveNumbered, &[("n", &words.number(number))]),
        words.fault(&state.name(side, words), point.played, point.severity),
    ]);
    PanelButton { label, ..PanelButton::new(Symbol::Man(side), text, Control::Show(point.index)) }
}
