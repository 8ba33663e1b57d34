//! The unfinished games on the home screen. Pressing one gives its id.

use macroquad::math::Rect;

use crate::screens::data::Data;
use crate::screens::play::unfinished::UnfinishedSheet;
use crate::screens::screen::open;
use crate::screens::shared::game_summary;
use crate::sorting::sort_by_key;
use crate::storage::saved_game::SavedGame;
use crate::ui::board::diagram::diagram_of;
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::gfx::shape::square;
use crate::ui::toolkit::page::{Button, Row};
use crate::ui::toolkit::scene::{Item, sentences};
use crate::ui::toolkit::text::{Icon, Key};
use crate::ui::toolkit::theme::{BODY, SMALL};

const MOST_TILES: usize = 3;

/// Loads the unfinished games: first those where the player is to move, each group latest first.
pub fn load(data: &mut Data) -> Vec<SavedGame> {
    let mut waiting = data.unfinished_games();
    sort_by_key(&mut waiting, |saved| {
        saved.session.is_watched()
            || !saved.session.mover().is_some_and(|side| saved.session.players().is_local(side))
    });
    waiting
}

pub fn rows(waiting: &[SavedGame], data: &Data) -> Vec<Row> {
    let words = &data.words;
    if let [only] = waiting {
        let detail = format!(
            "{}\n{}",
            words.opponent(&only.session),
            game_summary::turn_and_time(only, data)
        );
        let button = Button::new(None, words.get(Key::Continue), only.session.id()).detail(detail);
        return vec![game_summary::card(only, button, None)];
    }
    let tile = |saved: &SavedGame| {
        let texts = [words.opponent_name(&saved.session), game_summary::turn(saved, data)];
        (diagram_of(&saved.session.men()), texts, saved.session.id())
    };
    let tiles: Vec<_> = waiting.iter().take(MOST_TILES).map(tile).collect();
    let draw = move |canvas: &mut Canvas, row: Rect| {
        let (theme, width) = (canvas.theme, (row.w + 8.0) / tiles.len() as f32 - 8.0);
        for (index, (picture, [opponent, turn], id)) in tiles.iter().enumerate() {
            let tile = canvas
                .mirrored(Rect { x: row.x + (width + 8.0) * index as f32, w: width, ..row }, row);
            canvas.plate(tile, 12.0, theme.card);
            let board = Rect { y: tile.y + 9.0, h: 84.0, ..tile };
            picture(canvas, square(board.center(), board.h.min(width - 12.0)));
            let line = |y| Rect::new(tile.x + 4.0, board.bottom() + y, width - 8.0, 20.0);
            canvas.one_line(opponent, "", Style::body(BODY, theme.text).centred(), line(5.0));
            canvas.one_line(turn, "", Style::body(SMALL, theme.soft_text).centred(), line(24.0));
            let label = sentences([&*canvas.words.get(Key::Continue), opponent, turn]);
            canvas.control(Item::button(Action::new(*id), label, tile));
        }
    };
    let mut rows = vec![
        Row::Heading(words.get(Key::Continue)),
        Row::Drawing { height: 144.0, draw: Box::new(draw) },
    ];
    if waiting.len() > MOST_TILES {
        let label =
            format!("{} ({})", words.get(Key::UnfinishedGames), words.number(waiting.len()));
        rows.push(Button::new(Icon::Shelf, label, open::<UnfinishedSheet>()).row());
    }
    if waiting.is_empty() { Vec::new() } else { rows }
}
