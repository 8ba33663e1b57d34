//! The table during a review.

use crate::engine::Score;
use crate::game::replay::Replay;
use crate::rules::Side;
use crate::study::{Severity, winners_moves};
use crate::ui::action::{Action, ReviewAction, Sheet, Step};
use crate::ui::app::App;
use crate::ui::table::{Graph, Prompt, TableView, Tool};
use crate::ui::text::{Icon, Key, move_number};

/// White's expectation beyond which he stands better, and below one less which Black does.
const BETTER: f32 = 0.62;
/// A record's names are cut to this many letters, to fit a player's card.
const LONGEST_NAME: usize = 12;

impl App {
    pub(super) fn review_view(&self, replay: &Replay) -> TableView<'_> {
        let (words, game) = (&self.words, &replay.record.game);
        let mut view = self.plain_view(false);
        for (side, tag) in Side::BOTH.into_iter().zip(["White", "Black"]) {
            if let Some(name) =
                replay.record.tag(tag).filter(|name| !matches!(name.trim(), "" | "?"))
            {
                view.names[side as usize] = name.chars().take(LONGEST_NAME).collect();
            }
        }
        self.seat_against_computer(&mut view, replay.opponent);
        view.marks.advice = replay.turning_point().map(|point| point.better);
        view.prompt = self.review_prompt(replay);

        let (done, total) = replay.review.progress();
        let progress = words
            .fill(Key::Analysing, &[("n", &words.number(done)), ("total", &words.number(total))]);
        view.graph = Some(Graph {
            shares: replay.review.graph(),
            current: replay.at(),
            turning_points: replay.turning_points.iter().map(|point| point.index).collect(),
            progress: if done < total { progress } else { String::new() },
        });

        let tool = |icon, label, action| Tool::new(icon, label, Action::Review(action));
        let can_go_on = game.truncated(replay.at()).outcome().is_none();
        view.tools = vec![
            Tool::new(Icon::Menu, Key::Menu, Action::Open(Sheet::Menu)),
            tool(Icon::Left, Key::Previous, ReviewAction::Step(Step::Down))
                .enabled(replay.at() > 0),
            tool(Icon::Right, Key::Next, ReviewAction::Step(Step::Up)).enabled(!replay.at_end()),
            tool(Icon::Skip, Key::Mistakes, ReviewAction::NextTurningPoint)
                .enabled(!replay.turning_points.is_empty()),
            tool(Icon::Play, Key::TryAgain, ReviewAction::PlayFromHere)
                .enabled(can_go_on)
                .prominent(replay.turning_point().is_some()),
            Tool::new(Icon::Close, Key::Close, Action::ReturnToGame),
        ];
        view
    }

    fn review_prompt(&self, replay: &Replay) -> Prompt {
        let (words, game, at) = (&self.words, &replay.record.game, replay.at());
        let mover = game.positions()[at].side_to_move();
        let (title, detail) =
            match (replay.turning_point(), game.outcome().filter(|_| replay.at_end())) {
                (_, Some(outcome)) => {
                    (words.result(outcome, replay.opponent.computer_side()), words.cause(outcome))
                }
                (Some(point), _) => {
                    let verdict = match point.severity {
                        Severity::Inaccuracy => Key::WasInaccuracy,
                        Severity::Mistake => Key::WasMistake,
                        Severity::Blunder => Key::WasBlunder,
                    };
                    let better = words.fill(Key::BetterWas, &[("turn", &point.better.to_string())]);
                    let detail = format!("{better} {}", words.reason(point.reason));
                    (words.fill(verdict, &[("turn", &point.played.to_string())]), detail)
                }
                (None, None) => {
                    let number = words
                        .fill(Key::MoveNumbered, &[("n", &words.number(move_number(game, at)))]);
                    let to_play = words.by_side(mover, Key::WhiteToPlay, Key::BlackToPlay);
                    (words.list(&[number, to_play]), self.standing(replay.review.white_score(at)))
                }
            };
        Prompt { title, detail, ..Prompt::default() }
    }

    fn standing(&self, for_white: Option<Score>) -> String {
        let words = &self.words;
        match for_white {
            None => String::new(),
            Some(Score::Win(turns)) => words.count(Key::WhiteWinsIn, winners_moves(turns) as usize),
            Some(Score::Loss(turns)) => {
                words.count(Key::BlackWinsIn, winners_moves(turns) as usize)
            }
            Some(score) if score.expectation() > BETTER => words.get(Key::WhiteBetter),
            Some(score) if score.expectation() < 1.0 - BETTER => words.get(Key::BlackBetter),
            Some(_) => words.get(Key::LevelGame),
        }
    }
}
