//! The first screen, and the one beneath all others.

mod banner;
mod waiting;

use macroquad::math::Rect;
use waiting::Waiting;

use super::ladder::{self, LadderSheet};
use super::new_game::{NewGameSheet, Opponent};
use crate::screens::data::Data;
use crate::screens::learn::analysis::AnalysisScreen;
use crate::screens::learn::lessons::LessonsSheet;
use crate::screens::online::lobby::LobbySheet;
use crate::screens::puzzles::daily;
use crate::screens::puzzles::exercise::ExerciseScreen;
use crate::screens::screen::{Effect, Input, Screen, open};
use crate::screens::settings::general::SettingsSheet;
use crate::screens::shared::start::play_computer;
use crate::screens::you::history::HistorySheet;
use crate::storage::history::Standing;
use crate::study::lessons::Lesson;
use crate::study::task::Task;
use crate::ui::table::emblem::Emblem;
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::page::{Button, Row};
use crate::ui::toolkit::scene::Item;
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};
use crate::ui::toolkit::theme::SMALL;

#[derive(Default)]
pub struct HomeScreen {
    waiting: Waiting,
    standing: Standing,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    PlayComputer,
    NewGame(Opponent),
    Ladder,
    DailyPuzzle,
    Tutorial,
    Analysis,
}

/// The control that starts a new release. The app handles it.
#[derive(Clone, Copy, Hash)]
pub struct StartUpdate;

impl Screen for HomeScreen {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if let Input::Refresh | Input::FriendActed = input {
            (self.waiting, self.standing) = (Waiting::load(data), data.standing());
        }
        match input.pressed() {
            Some(Control::PlayComputer) => play_computer(data),
            Some(Control::NewGame(opponent)) => vec![Effect::Open(NewGameSheet::against(opponent))],
            Some(Control::Ladder) => {
                vec![Effect::Open(Box::new(LadderSheet::leading_to(|| {
                    NewGameSheet::against(Opponent::Computer)
                })))]
            }
            Some(Control::DailyPuzzle) => ExerciseScreen::opening_daily(data),
            Some(Control::Analysis) => AnalysisScreen::opening_latest(data),
            Some(Control::Tutorial) => {
                data.settings.tutorial_offered = true;
                ExerciseScreen::opening(Task::Lesson(Lesson::ALL[0]))
            }
            None => input.pressed().map(|id| self.waiting.open(id, data)).unwrap_or_default(),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (area, mut rows) = (canvas.placement.area, self.rows(data));
        if area.w < 1.15 * area.h || area.w < 520.0 {
            // The banner takes the height that the rest leaves.
            let spare = area.h - sheet::plain_height(canvas, &rows, area.w) - 8.0;
            rows.insert(
                0,
                Row::Drawing { height: spare.clamp(104.0, 470.0), draw: Box::new(banner::draw) },
            );
            return sheet::draw_plain(canvas, &rows, area);
        }
        let list_width = (area.w * 0.56).min(sheet::MAX_WIDTH);
        let width = (list_width + area.h).min(area.w);
        let picture = Rect { x: area.center().x - width / 2.0, w: width - list_width, ..area };
        banner::draw(canvas, canvas.mirrored(picture, area));
        sheet::draw_plain(
            canvas,
            &rows,
            canvas.mirrored(Rect { x: picture.right(), w: list_width, ..area }, area),
        );
    }

    fn is_sheet(&self) -> bool {
        false
    }

    fn next_wake(&self, data: &Data) -> Option<f64> {
        Some(data.until_date_check())
    }
}

impl HomeScreen {
    fn rows(&self, data: &Data) -> Vec<Row> {
        let (words, settings) = (&data.words, &data.settings);
        let button = |icon, label, control| Button::new(icon, words.get(label), control);
        let mut rows = Vec::new();
        // Updating restarts the app, so it is not offered while saving fails.
        if data.is_update_ready && data.can_save() {
            let update = Button::new(Icon::Again, words.get(Key::UpdateReady), StartUpdate);
            rows.push(update.detail(words.get(Key::UpdateReadyDetail)).row());
        }
        rows.extend(self.waiting.rows(data));

        let side = words.by_side(settings.next_colour(), Key::YouPlayWhite, Key::YouPlayBlack);
        let mut terms = vec![words.time_control(settings.time_control)];
        terms.extend((settings.rules != Default::default()).then(|| words.rules(&settings.rules)));
        let detail =
            format!("{}\n{}", words.list(&[words.level(settings.level), side]), words.list(&terms));
        let play =
            Button::new(None, words.get(Key::PlayComputer), Control::PlayComputer).detail(detail);
        let play = if self.waiting.is_urgent() { play } else { play.prominent() };
        let choices = button(Icon::Sliders, Key::GameChoices, Control::NewGame(Opponent::Computer));
        rows.push(Row::badge(Emblem::of_level(settings.level).picture(), play, Some(choices)));
        rows.push(self.ladder_row(data));
        let online = Button::new(None, words.get(Key::PlayOnline), open::<LobbySheet>());
        let detail = match data.seeking {
            Some(_) => words.get(Key::Seeking),
            None => {
                words.list(&[words.get(Key::AStranger), words.time_control(settings.online_time)])
            }
        };
        rows.push(Row::badge(Emblem::of_icon(Icon::Globe).picture(), online.detail(detail), None));
        rows.push(Row::Buttons(vec![
            button(Icon::People, Key::TwoPlayers, Control::NewGame(Opponent::Local)),
            button(Icon::Link, Key::AFriend, Control::NewGame(Opponent::Friend)),
        ]));
        if !settings.tutorial_offered {
            let offer = button(Icon::Learn, Key::TutorialOffer, Control::Tutorial);
            rows.push(offer.detail(words.get(Key::TutorialOfferDetail)).row());
        }
        rows.push(daily::card(data, Control::DailyPuzzle));
        let rating = self
            .standing
            .rating()
            .map(|rating| words.fill(Key::RatingOf, &[("n", &words.number(rating))]));
        rows.push(Row::Buttons(vec![
            Button::new(Icon::Book, words.get(Key::Learn), open::<LessonsSheet>()),
            button(Icon::Analyse, Key::Analysis, Control::Analysis),
            Button::new(Icon::History, words.get(Key::History), open::<HistorySheet>())
                .detail(rating.unwrap_or_default()),
            Button::new(Icon::Settings, words.get(Key::Settings), open::<SettingsSheet>()),
        ]));
        rows
    }

    fn ladder_row(&self, data: &Data) -> Row {
        let (standing, summary) =
            (self.standing.clone(), ladder::summary(&self.standing, &data.words));
        let draw = move |canvas: &mut Canvas, rect: Rect| {
            canvas.plate(rect, 12.0, canvas.theme.card);
            ladder::draw_emblems(
                canvas,
                &standing,
                Rect::new(rect.x + 6.0, rect.y + 7.0, rect.w - 12.0, 46.0),
            );
            let caption = Rect::new(rect.x + 8.0, rect.y + 55.0, rect.w - 16.0, rect.h - 60.0);
            canvas.text(&summary, Style::body(SMALL, canvas.theme.soft_text).centred(), caption);
            let label = format!("{}. {summary}", canvas.words.get(Key::Opponents));
            canvas.control(Item::button(Action::new(Control::Ladder), label, rect));
        };
        Row::Drawing { height: 82.0, draw: Box::new(draw) }
    }
}
