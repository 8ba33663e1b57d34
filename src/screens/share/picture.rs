//! Makes a picture of a position, or an animation of a game, and offers it to be sent or saved.

use std::ops::RangeInclusive;
use std::rc::Rc;

use macroquad::math::{Rect, Vec2, vec2};

use crate::game::players::{Player, Players};
use crate::record::Record;
use crate::rules::{Game, Side};
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Output, Screen, Still};
use crate::screens::shared::records::{players_of, seat_names};
use crate::ui::board::diagram::diagram_of;
use crate::ui::table::draw::draw_in;
use crate::ui::table::layout::Layout;
use crate::ui::table::state::{Moment, Table, TableLook};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};
use crate::ui::wording::game::move_number;

/// In dp. An animation has one pixel to the dp, and a single picture two.
const SIZE: Vec2 = vec2(480.0, 604.0);

pub struct PictureSheet {
    subject: Rc<Subject>,
    /// Each picture shows the game after one of these numbers of turns.
    shown: RangeInclusive<usize>,
    done: usize,
    file: Option<Vec<u8>>,
}

struct Subject {
    game: Game,
    players: Players,
    names: [String; 2],
    look: TableLook,
    is_animated: bool,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Share,
    Save,
}

impl Subject {
    fn draw(&self, played: usize, canvas: &mut Canvas, rect: Rect) {
        let (words, game, table) = (canvas.words, &self.game, Table::default());
        let mut view = table.view(Moment { game, played, partial: None }, false, self.look, words);
        // Whoever sees the picture is not "you", so a player without a name goes by colour.
        let names = Side::BOTH.map(|side| match self.players[side] {
            Player::Computer(level) => words.level(level),
            _ => self.names[side as usize].clone(),
        });
        let names = names.each_ref().map(String::as_str);
        view.seat(self.players, names, words);
        for side in Side::BOTH.into_iter().filter(|&side| names[side as usize].is_empty()) {
            view.players[side as usize].name = words.side(side);
        }
        view.prompt.title = match (view.mover, game.outcome(), played.checked_sub(1)) {
            (None, Some(outcome), _) => words.result(outcome, Players::BOTH_LOCAL, names),
            (.., Some(last)) if self.is_animated => {
                format!(
                    "\u{2066}{}. {}\u{2069}",
                    words.number(move_number(game, last)),
                    game.turns()[last]
                )
            }
            _ => view.to_play(game.positions()[played].side_to_move(), words),
        };
        let layout = Layout::still(rect, &view);
        draw_in(canvas, view, layout);
    }
}

impl PictureSheet {
    /// `record` gives the players.
    pub fn new(
        record: &Record,
        game: &Game,
        shown: RangeInclusive<usize>,
        data: &Data,
    ) -> PictureSheet {
        let (players, names, is_animated) =
            (players_of(record), seat_names(record), shown.start() != shown.end());
        let subject =
            Subject { game: game.clone(), players, names, look: data.table_look(), is_animated };
        PictureSheet { subject: subject.into(), shown, done: 0, file: None }
    }

    fn count(&self) -> usize {
        self.shown.end() - self.shown.start() + 1
    }
}

impl Screen for PictureSheet {
    fn update(&mut self, input: &Input, _data: &mut Data) -> Vec<Effect> {
        if let Input::Photographed(file) = input {
            (self.done, self.file) = (self.done + 1, file.clone());
        }
        let name =
            if self.subject.is_animated { "merels-game.gif" } else { "merels-position.png" }.into();
        match (input.pressed(), &self.file) {
            (Some(Control::Share), Some(file)) => {
                vec![Output::SharePicture(name, file.clone()).into()]
            }
            (Some(Control::Save), Some(file)) => vec![Output::SaveFile(name, file.clone()).into()],
            _ => Vec::new(),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, is_ready) = (&data.words, self.file.is_some());
        let percent =
            words.fill(Key::Percent, &[("n", &words.number(100 * self.done / self.count()))]);
        let caption = if is_ready {
            words.get(Key::PictureReady)
        } else {
            format!("{} {percent}", words.get(Key::TransferWait))
        };
        let latest = self.shown.start() + self.done.saturating_sub(1);
        let button =
            |icon, label, control| Button::new(icon, words.get(label), control).enabled(is_ready);
        let save = button(Icon::Save, Key::SaveFile, Control::Save);
        let buttons = match data.abilities.share_sheet {
            true => vec![button(Icon::Share, Key::Share, Control::Share).prominent(), save],
            false => vec![save.prominent()],
        };
        let picture = diagram_of(&self.subject.game.positions()[latest]);
        let title = words.get(if self.subject.is_animated {
            Key::ShareAnimation
        } else {
            Key::SharePicture
        });
        sheet::draw(
            canvas,
            &Page { title, rows: vec![Row::Picture { picture, caption }, Row::Buttons(buttons)] },
        );
        canvas.scene.speech.extend(is_ready.then(|| words.get(Key::PictureReady)));
    }

    fn wanted_still(&self) -> Option<Still> {
        let (subject, played) = (self.subject.clone(), self.shown.start() + self.done);
        self.shown.contains(&played).then(|| Still {
            scale: if subject.is_animated { 1.0 } else { 2.0 },
            picture: Box::new(move |canvas, rect| subject.draw(played, canvas, rect)),
            size: SIZE,
            index: self.done,
            count: self.count(),
        })
    }
}
