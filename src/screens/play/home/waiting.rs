//! The unfinished games and the offers of a rematch on the home screen. Pressing one gives its id.

use macroquad::math::Rect;

use crate::game::state::GameId;
use crate::screens::data::Data;
use crate::screens::online::friend_asks::RematchSheet;
use crate::screens::screen::{Effect, Input};
use crate::screens::shared::game_summary;
use crate::screens::shared::start::show_saved_game;
use crate::screens::you::games::{GamesPage, Shown};
use crate::sorting::sort_by_key;
use crate::storage::saved_game::SavedGame;
use crate::ui::board::diagram::diagram_of;
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::gfx::shape::square;
use crate::ui::toolkit::page::{Button, Card, Row};
use crate::ui::toolkit::scene::Item;
use crate::ui::toolkit::text::{Icon, Key};
use crate::ui::toolkit::theme::{BODY, SMALL};

const MOST_CALLS: usize = 5;
const MOST_TILES: usize = 3;

#[derive(Clone, Copy, Hash)]
struct AllUnfinished;

/// Each list has its latest game first.
#[derive(Default)]
pub struct Waiting {
    /// Another person waits for the player's turn in these.
    turns: Vec<SavedGame>,
    rematches: Vec<SavedGame>,
    /// Those where the player is to move come first.
    others: Vec<SavedGame>,
}

impl Waiting {
    pub fn load(data: &mut Data) -> Waiting {
        let (turns, mut others): (Vec<_>, Vec<_>) =
            data.unfinished_games().into_iter().partition(|it| it.session.awaits_own_turn());
        sort_by_key(&mut others, |saved| {
            saved.session.is_watched()
                || !saved.session.mover().is_some_and(|side| saved.session.players().is_local(side))
        });
        Waiting { turns, rematches: data.rematch_offers(), others }
    }

    pub fn update(&self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if let Some(AllUnfinished) = input.pressed() {
            return vec![Effect::Open(Box::new(GamesPage::of(Shown::Unfinished)))];
        }
        let Some(id) = input.pressed::<GameId>() else { return Vec::new() };
        match self.rematches.iter().find(|saved| saved.session.id() == id) {
            Some(finished) => {
                vec![Effect::Open(Box::new(RematchSheet::of(&finished.session, data)))]
            }
            None => show_saved_game(id, data),
        }
    }

    pub fn rows(&self, data: &Data) -> Vec<Row> {
        let words = &data.words;
        let call = |saved: &SavedGame, label, detail| {
            let button = Button::new(None, label, saved.session.id());
            Card::badge(diagram_of(&saved.session.men()), button.detail(detail).prominent()).row()
        };
        let turns = self.turns.iter().take(MOST_CALLS).map(|saved| {
            let mut facts = game_summary::facts(saved, data);
            facts.extend(saved.session.clock_runs().then(|| words.get(Key::ClockRuns)));
            call(saved, words.your_turn_against(&saved.session), words.list(&facts))
        });
        let score =
            |saved: &SavedGame| game_summary::score(&saved.session, words).unwrap_or_default();
        let rematches = self.rematches.iter().map(|saved| {
            call(saved, words.about_friend(Key::FriendRematch, &saved.session), score(saved))
        });
        let mut rows: Vec<Row> =
            turns.chain(rematches).chain(other_rows(&self.others, data)).collect();
        if self.turns.len() > MOST_CALLS || self.others.len() > MOST_TILES {
            let count = words.number(self.turns.len() + self.others.len());
            let label = format!("{} ({count})", words.get(Key::UnfinishedGames));
            rows.push(Button::new(Icon::Shelf, label, AllUnfinished).row());
        }
        rows
    }

    /// Whether a person is waiting, so that nothing else should stand out.
    pub fn is_urgent(&self) -> bool {
        !self.turns.is_empty() || !self.rematches.is_empty()
    }
}

fn other_rows(waiting: &[SavedGame], data: &Data) -> Vec<Row> {
    let words = &data.words;
    if let [only] = waiting {
        let detail = format!(
            "{}\n{}",
            words.opponent(&only.session),
            game_summary::turn_and_time(only, data)
        );
        let button = Button::new(None, words.get(Key::Continue), only.session.id()).detail(detail);
        return vec![Card::new(diagram_of(&only.session.men()), 88.0, button).row()];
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
            let label = canvas.words.sentences([&*canvas.words.get(Key::Continue), opponent, turn]);
            canvas.control(Item::button(Action::new(*id), label, tile));
        }
    };
    let rows = vec![
        Row::Heading(words.get(Key::Continue)),
        Row::Drawing { height: 144.0, draw: Box::new(draw) },
    ];
    if waiting.is_empty() { Vec::new() } else { rows }
}
