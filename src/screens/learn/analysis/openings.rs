//! Browses the first turns of the standard game, whose results the engine has exactly.

use super::choice_rows::{self, Listing, in_order};
use super::control::Control;
use super::deepening::Deepening;
use crate::adviser::{Answer, Topic};
use crate::record::read_turns;
use crate::rules::{Game, Rules, Turn};
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Question, Reply, Screen};
use crate::study::analysis::openings::{EXACT_TURNS, Opening};
use crate::ui::board::diagram::diagram_of;
use crate::ui::table::engine_status::{EngineStatus, RetryEngine, engine_status_text};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key, Translations};

/// The results are known without a search. This many nodes find out why a losing reply loses.
const NODES: u64 = 300_000;

/// Each turn opens another sheet, so that Back takes one turn back.
pub struct OpeningsSheet {
    game: Game,
    verdicts: Option<Deepening>,
    reply: Reply<Control>,
}

#[derive(Clone, Copy, Hash)]
enum Choice {
    Reply(Turn),
    Named(Opening),
    Analyse,
}

fn name(opening: Opening) -> Key {
    match opening {
        Opening::Facing => Key::OpeningFacing,
        Opening::SideBySide => Key::OpeningSideBySide,
        Opening::Corners => Key::OpeningCorners,
        Opening::MillRace => Key::OpeningEarlyMill,
    }
}

impl OpeningsSheet {
    pub fn new(reply: Reply<Control>) -> OpeningsSheet {
        OpeningsSheet { game: Game::new(Rules::default()), verdicts: None, reply }
    }

    fn after(&self, turns: &[Turn]) -> OpeningsSheet {
        let mut game = self.game.clone();
        turns.iter().try_for_each(|&turn| game.try_play(turn)).ok();
        OpeningsSheet { game, verdicts: None, reply: self.reply.clone() }
    }

    fn is_at_end(&self) -> bool {
        self.game.turns().len() >= EXACT_TURNS
    }

    fn common_rows(&self, words: &Translations) -> Vec<Row> {
        let card = |opening: Opening| {
            let game = self.after(&read_turns(opening.turns()).unwrap_or_default()).game;
            let button = Button::new(None, words.get(name(opening)), Choice::Named(opening));
            let (picture, button) =
                (diagram_of(game.position()), button.detail(in_order(game.turns())));
            Row::Card { picture, side: 76.0, button, extra: None }
        };
        let first =
            [Row::Text(words.get(Key::OpeningsHelp)), Row::Heading(words.get(Key::CommonOpenings))];
        first.into_iter().chain(Opening::ALL.map(card)).collect()
    }

    fn position_row(&self, words: &Translations) -> Row {
        let position = self.game.position();
        let mover = position.side_to_move();
        let standing = self
            .verdicts
            .as_ref()
            .and_then(Deepening::standing)
            .map(|it| words.standing(mover, it));
        let texts = [in_order(self.game.turns()), words.to_play(mover)].into_iter().chain(standing);
        Row::Picture {
            picture: diagram_of(position),
            caption: texts.collect::<Vec<_>>().join("\n"),
        }
    }
}

impl Screen for OpeningsSheet {
    fn update(&mut self, input: &Input, _data: &mut Data) -> Vec<Effect> {
        if let Input::Answer(_, Answer::Verdicts(verdicts)) = input {
            self.verdicts.get_or_insert_default().accept(self.game.position(), verdicts);
        }
        let turns = match input.pressed() {
            Some(Choice::Reply(turn)) => vec![turn],
            Some(Choice::Named(opening)) => read_turns(opening.turns()).unwrap_or_default(),
            Some(Choice::Analyse) => {
                let turns = std::array::from_fn(|index| self.game.turns().get(index).copied());
                return self.reply.close_with(Control::StartOpening(turns));
            }
            None => return Vec::new(),
        };
        vec![Effect::Open(Box::new(self.after(&turns)))]
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, position) = (&data.words, self.game.position());
        let mut rows = match self.game.turns() {
            [] => self.common_rows(words),
            _ => vec![self.position_row(words)],
        };
        match &self.verdicts {
            _ if self.is_at_end() => rows.push(Row::Text(words.get(Key::OpeningsEnd))),
            Some(verdicts) => rows.extend(choice_rows::rows(
                position,
                verdicts,
                Listing::Opening,
                Choice::Reply,
                words,
            )),
            None => {
                let status = engine_status_text(&data.engine, words).map(|texts| texts.0);
                rows.push(Row::Text(status.unwrap_or_else(|| words.get(Key::Thinking))));
                if let EngineStatus::Failed(_) = data.engine {
                    rows.push(
                        Button::new(Icon::Again, words.get(Key::EngineRetry), RetryEngine).row(),
                    );
                }
                // Empty space keeps the sheet at its final height, so nothing moves when rows come.
                rows.push(Row::Drawing { height: 400.0, draw: Box::new(|_, _| {}) });
            }
        }
        let analyse = Button::new(Icon::Analyse, words.get(Key::Analyse), Choice::Analyse);
        sheet::draw_with_footer(
            canvas,
            &Page { title: words.get(Key::Openings), rows },
            analyse.prominent(),
        );
    }

    fn question<'a>(&'a self, _data: &'a Data) -> Option<Question<'a>> {
        let is_open = self.verdicts.is_none() && !self.is_at_end();
        is_open.then(|| Question::new(Topic::Verdicts(NODES), &self.game))
    }
}
