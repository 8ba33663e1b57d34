//! What the analysis board shows and offers.

use super::control::Control;
use super::line::AnalysisLine;
use crate::engine::GameResult;
use crate::rules::Position;
use crate::screens::data::Data;
use crate::screens::screen::open;
use crate::screens::share::import::ImportSheet;
use crate::screens::shared::records::{players_of, seat_names};
use crate::study::opening::choices;
use crate::study::{Gain, Severity, Standing};
use crate::ui::board::worth::{self, Worth};
use crate::ui::table::lines::Lines;
use crate::ui::table::panel::{Panel, PanelBody, PanelButton, Symbol};
use crate::ui::table::state::Table;
use crate::ui::table::view::{Prompt, TableView, Tone, Tool, TurnMark};
use crate::ui::table::{draw, steps};
use crate::ui::toolkit::action::{Action, Leave};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::KeyPress;
use crate::ui::toolkit::text::{Icon, Key, Translations, isolated};
use crate::ui::toolkit::typing::TITLE_LIMITS;
use crate::ui::wording::game::shortened;

/// The prompt shows this many characters of a comment. The sheet of notes shows all of it.
const SHOWN_COMMENT: usize = 60;

pub fn draw(line: &AnalysisLine, table: &Table, data: &Data, canvas: &mut Canvas) {
    let (words, tree, verdicts) = (&data.words, &line.analysis.tree, line.verdicts_at(line.played));
    let is_over = line.game_so_far().outcome().is_some();
    let mut view = table.view(line.moment(), !is_over, data.table_look(), words);
    let names = seat_names(tree.source());
    let names = names.each_ref().map(String::as_str);
    view.seat(players_of(tree.source()), names, words);
    view.caption = words
        .name(&shortened(tree.name(), TITLE_LIMITS.letters))
        .unwrap_or_else(|| words.rules(line.game.rules()));
    view.marks.worths =
        worth::marks(line.moment().position(), line.partial, table.selection(), verdicts);
    let mark = |&node| match tree.sign(node) {
        "" => tree.has_alternatives(node).then_some(TurnMark::Branches),
        sign => Some(TurnMark::Sign(sign.into())),
    };
    let marks = line.nodes[1..].iter().map(mark).enumerate();
    view.turn_marks = marks.filter_map(|(index, mark)| Some((index, mark?))).collect();
    view.prompt = prompt(line, table, &view, names, words);
    let unmarked = worth::drop_common(&mut view.marks.worths).filter(|it| it.lead.is_none());
    // Where every move is only judged, the prompt has said all that is known.
    let is_news = |worth: &Worth| worth.proved || !view.marks.worths.is_empty();
    if let Some(worth) = unmarked.filter(|it| is_news(it) && view.prompt.note.is_empty()) {
        let key = if view.marks.worths.is_empty() { Key::EveryMove } else { Key::OtherMoves };
        view.prompt.note = words.fill(key, &[("worth", &worth.text(words))]);
    }
    view.panel = Some(panel(line, is_over, words));

    let can_go_on = line.played < line.game.turns().len() || !verdicts.is_empty();
    view.tools = vec![Tool::new(Icon::Close, Key::Close, Leave::Close)];
    view.tools.extend(steps::tools(line.played > 0 || line.partial.is_some(), can_go_on));
    view.tools.push(Tool::new(Icon::Note, Key::Notes, Control::Notes));
    view.tools.push(Tool::new(Icon::More, Key::More, Control::Menu));
    view.show_engine_status(&data.engine, Key::Next, words);
    table.add_messages(&mut view, words);

    steps::add_shortcuts(canvas);
    canvas.shortcut(KeyPress::Copy, Action::new(Control::Copy));
    if table.selection().is_some() || line.partial.is_some() {
        canvas.shortcut(KeyPress::Escape, Action::new(Control::Deselect));
    }
    draw::draw(canvas, view);
}

fn prompt(
    line: &AnalysisLine,
    table: &Table,
    view: &TableView,
    names: [&str; 2],
    words: &Translations,
) -> Prompt {
    let (game, comment) = (line.game_so_far(), line.analysis.tree.comment_line(line.analysis.node));
    let mover = game.position().side_to_move();
    let mut prompt = Prompt { title: view.to_play(mover, words), ..Prompt::default() };
    match (game.outcome(), line.deepening().standing()) {
        (Some(outcome), _) => {
            let players = players_of(line.analysis.tree.source());
            prompt.title = words.result(outcome, players, names);
            prompt.detail = words.cause_between(outcome, game.rules(), players, names);
        }
        (None, Some(standing)) if line.partial.is_none() => {
            prompt.detail = words.standing(mover, standing);
            if let Some((severity, gain)) = last_fault(line, standing) {
                prompt.title =
                    words.fault(&view.name(!mover), game.turns()[line.played - 1], severity);
                prompt.detail = gain.map_or(prompt.detail, |gain| words.allowed(gain));
            }
        }
        _ => prompt.detail = table.instruction(line.moment(), words),
    }
    if line.partial.is_some() {
        prompt.tone = Tone::Highlight;
    } else if !comment.is_empty() {
        prompt.note = isolated(&shortened(&comment, SHOWN_COMMENT));
    }
    prompt
}

/// Returns how bad the last turn was and what it allowed, if the results before and after it are
/// sure enough, and agree that it was.
fn last_fault(line: &AnalysisLine, now: Standing) -> Option<(Severity, Option<Gain>)> {
    let last = line.played.checked_sub(1)?;
    let (before, turn) = (line.verdicts.get(&line.nodes[last])?, line.game.turns()[last]);
    let played = before.turns().iter().find(|verdict| verdict.turn == turn)?;
    let has_fallen =
        played.result == -now.result()? && played.result < before.standing()?.result()?;
    has_fallen.then(|| match played.result {
        GameResult::Loss => {
            (Severity::Blunder, before.gain_of(turn).filter(|it| !matches!(it, Gain::Win(_))))
        }
        _ => (Severity::Mistake, None),
    })
}

fn panel(line: &AnalysisLine, is_over: bool, words: &Translations) -> Panel {
    let (position, deepening) = (line.moment().position(), line.deepening());
    let best = choices(position, deepening.turns()).into_iter().take(3).map(|choice| {
        (Worth::of(choice.verdict), choice.verdict.line.iter().map(ToString::to_string).collect())
    });
    let depth = words.fill(Key::SearchDepth, &[("n", &words.number(deepening.depth()))]);
    let status = match deepening.topic() {
        _ if is_over => words.get(Key::RefusedGameOver),
        _ if deepening.turns().is_empty() => words.get(Key::Thinking),
        Some(_) => depth + "…",
        None => depth,
    };
    let mut panel = Panel {
        body: Some(PanelBody::Lines(Lines { best: best.collect(), status })),
        ..Panel::default()
    };
    if line.game.turns().is_empty() && *position == Position::new(*position.rules()) {
        panel.needs_buttons = true;
        panel.buttons = vec![
            PanelButton::new(
                Symbol::Icon(Icon::Import),
                words.get(Key::Import),
                open::<ImportSheet>(),
            ),
            PanelButton::new(Symbol::Icon(Icon::Pencil), words.get(Key::SetUp), Control::SetUp),
        ];
    }
    if line.analysis.tree.comment(line.analysis.node).chars().nth(SHOWN_COMMENT).is_some() {
        panel.needs_buttons = true;
        panel.buttons = vec![PanelButton::new(
            Symbol::Icon(Icon::Note),
            words.get(Key::ReadComment),
            Control::Comment,
        )];
    }
    panel
}
