//! The first screen, and the one beneath all others.

use macroquad::math::Rect;

use super::exercise::ExerciseScreen;
use super::start::show_saved_game;
use super::{game_summary, new_game, pages};
use crate::game::state::GameId;
use crate::rules::Position;
use crate::storage::file_name::Status;
use crate::storage::games;
use crate::storage::saved_game::SavedGame;
use crate::study::exercise::Task;
use crate::study::lessons::Lesson;
use crate::ui::board::diagram::diagram_of;
use crate::ui::data::Data;
use crate::ui::screen::{Effect, Input, Screen};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::gfx::shape::square;
use crate::ui::toolkit::page::{Button, Page};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

/// The board is left out where it would be smaller than this, in dp.
const SMALLEST_BOARD: f32 = 110.0;

#[derive(Default)]
pub struct HomeScreen {
    latest: Option<SavedGame>,
    has_waiting_games: bool,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Continue(GameId),
    Tutorial,
}

impl Screen for HomeScreen {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if let Input::Refresh = input {
            self.latest =
                games::with_status(&mut data.store, Status::Unfinished).into_iter().next();
            self.has_waiting_games = pages::has_waiting_games(data);
        }
        match input.pressed() {
            Some(Control::Continue(id)) => show_saved_game(id, data),
            Some(Control::Tutorial) => {
                data.settings.tutorial_offered = true;
                ExerciseScreen::opening(Task::Lesson(Lesson::ALL[0]))
            }
            None => new_game::update(input, data),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let area = canvas.placement.area;
        let side = (area.w - sheet::MAX_WIDTH - 60.0).min(area.h - 40.0).min(560.0);
        let beside = if side >= 2.0 * SMALLEST_BOARD { side + 20.0 } else { 0.0 };
        let width = (sheet::MAX_WIDTH + 40.0 + beside).min(area.w);
        let both = Rect { x: area.center().x - width / 2.0, w: width, ..area };
        let page_area =
            canvas.mirrored(Rect { x: both.x + beside, w: both.w - beside, ..both }, area);
        let card = sheet::draw_alone(canvas, &self.page(data), page_area);

        let room = match beside > 0.0 {
            true => canvas.mirrored(Rect { w: beside, ..both }, area),
            false => Rect { h: card.y - area.y, ..area },
        };
        let side = room.size().min_element() - 20.0;
        if side >= SMALLEST_BOARD {
            diagram_of(&Position::new(data.settings.rules))(canvas, square(room.center(), side));
        }
    }

    fn is_sheet(&self) -> bool {
        false
    }
}

impl HomeScreen {
    fn page(&self, data: &Data) -> Page {
        let (words, mut rows) = (&data.words, Vec::new());
        if let Some(saved) = &self.latest {
            let opponent = words.opponent(saved.session.players().opponent());
            let button =
                Button::new(None, words.get(Key::Continue), Control::Continue(saved.session.id()));
            let detail = format!("{opponent}\n{}", game_summary::progress(saved, data));
            rows.push(game_summary::card(saved, button.detail(detail).prominent(), None));
        }
        rows.extend(new_game::rows(data, self.latest.is_none()));
        if !data.settings.tutorial_offered {
            let offer = Button::new(Icon::Learn, words.get(Key::TutorialOffer), Control::Tutorial);
            rows.push(offer.detail(words.get(Key::TutorialOfferDetail)).row());
        }
        rows.push(pages::row(words, self.has_waiting_games));
        Page { title: words.get(Key::AppName), rows }
    }
}
