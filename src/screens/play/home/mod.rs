//! The Play tab, which is the first screen and lies beneath all others.

mod banner;
mod waiting;

use crate::engine::Level;
use crate::screens::shared::tabs::{self, Tab};
use crate::storage::file_name::Counted;
use crate::ui::toolkit::full_page;
use macroquad::math::Rect;
use waiting::Waiting;

use super::ladder::{self, LadderSheet};
use super::new_game::{NewGameSheet, Opponent};
use crate::screens::data::Data;
use crate::screens::online::lobby::LobbySheet;
use crate::screens::puzzles::exercise::ExerciseScreen;
use crate::screens::screen::{Effect, Input, Screen, open};
use crate::screens::shared::start::play_computer;
use crate::storage::history::Standing;
use crate::study::lessons::Lesson;
use crate::study::task::Task;
use crate::ui::table::emblem::Emblem;
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::page::{Button, Card, Page, Row};
use crate::ui::toolkit::scene::Item;
use crate::ui::toolkit::text::{Icon, Key};
use crate::ui::toolkit::theme::SMALL;

/// A window whose short side has fewer dp is taken for a phone's.
const SMALLEST_TABLET: f32 = 560.0;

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
    NextOpponent(Level),
    Lesson(Lesson),
    DismissLessons,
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
            Some(Control::NextOpponent(level)) => {
                data.settings.level = level;
                play_computer(data)
            }
            Some(Control::Lesson(lesson)) => ExerciseScreen::opening(Task::Lesson(lesson)),
            Some(Control::DismissLessons) => {
                data.settings.tutorial_dismissed = true;
                Vec::new()
            }
            None => self.waiting.update(input, data),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, mut first) = (&data.words, Vec::new());
        // Updating restarts the app, so it is not offered while saving fails.
        if data.is_update_ready && data.can_save() {
            let update = Button::new(Icon::Again, words.get(Key::UpdateReady), StartUpdate);
            first.push(update.detail(words.get(Key::UpdateReadyDetail)).row());
        }
        first.extend(self.waiting.rows(data));
        first.extend(lessons_offer(data));
        let area = canvas.placement.area;
        let height = area.h - 100.0 - 110.0 * first.len() as f32;
        if full_page::is_wide(canvas) && height >= 160.0 {
            first.push(Row::Drawing { height, draw: Box::new(banner::draw) });
        }
        let mut second = self.computer_rows(data);
        second.extend(people_rows(area.size().min_element() < SMALLEST_TABLET, data));
        tabs::draw(
            canvas,
            Tab::Play,
            &Page { title: words.get(Key::AppName), rows: vec![Row::Columns([first, second])] },
        );
    }

    fn is_sheet(&self) -> bool {
        false
    }
}

fn lessons_offer(data: &Data) -> Option<Row> {
    let (words, lesson) =
        (&data.words, data.next_lesson().filter(|_| !data.settings.tutorial_dismissed)?);
    let detail = match lesson {
        Lesson::Placing => words.get(Key::TutorialOfferDetail),
        _ => words.fill(Key::NextOpponent, &[("name", &words.task_name(Task::Lesson(lesson)))]),
    };
    let offer =
        Button::new(None, words.get(Key::TutorialOffer), Control::Lesson(lesson)).detail(detail);
    let dismiss =
        Button::new(Icon::Close, words.get(Key::TutorialDismiss), Control::DismissLessons);
    Some(
        Card::badge(Emblem::coloured(Icon::Learn, 0x9C5A0A).picture(), offer)
            .with_extra(dismiss)
            .row(),
    )
}

fn people_rows(is_phone: bool, data: &Data) -> [Row; 4] {
    let (words, settings) = (&data.words, &data.settings);
    let card = |icon, colour, button: Button, detail| {
        Card::badge(Emblem::coloured(icon, colour).picture(), button.detail(detail))
    };
    let seek = match data.seeking {
        Some(_) => words.get(Key::Seeking),
        None => words.list(&[words.get(Key::AStranger), words.time_control(settings.online_time)]),
    };
    let online = Button::new(None, words.get(Key::PlayOnline), open::<LobbySheet>());
    let friend = Button::new(None, words.get(Key::AFriend), Control::NewGame(Opponent::Friend));
    let two = Button::new(None, words.get(Key::TwoPlayers), Control::NewGame(Opponent::Local));
    [
        Row::Heading(words.get(Key::Online)),
        Row::Grid(vec![
            card(Icon::Globe, 0x1F6F9E, online, seek),
            card(Icon::Link, 0x74489A, friend, words.get(Key::AFriendDetail)),
        ]),
        Row::Heading(words.get(if is_phone { Key::OnThisPhone } else { Key::OnThisDevice })),
        card(Icon::People, 0xA8481C, two, words.get(Key::TwoPlayersDetail)).row(),
    ]
}

impl HomeScreen {
    /// The level above the chosen one, if the player has just beaten that.
    fn next_opponent(&self, data: &Data) -> Option<Level> {
        let (level, result) = self.standing.latest?;
        let is_beaten =
            level == data.settings.level && matches!(result, Counted::Won | Counted::WonWithHelp);
        Level::new(level.number() + 1).filter(|_| is_beaten)
    }

    fn computer_rows(&self, data: &Data) -> Vec<Row> {
        let (words, settings, next) = (&data.words, &data.settings, self.next_opponent(data));
        let stand_out =
            |button: Button| if self.waiting.is_urgent() { button } else { button.prominent() };
        let offer = next.map(|level| {
            let label = words.fill(Key::NextOpponent, &[("name", &words.level(level))]);
            let button =
                Button::new(None, label, Control::NextOpponent(level)).detail(words.manner(level));
            Card::badge(Emblem::of_level(level).picture(), stand_out(button)).row()
        });
        let side = words.by_side(settings.next_colour(), Key::YouPlayWhite, Key::YouPlayBlack);
        let mut terms = vec![words.time_control(settings.time_control)];
        terms.extend((settings.rules != Default::default()).then(|| words.rules(&settings.rules)));
        let detail =
            format!("{}\n{}", words.list(&[words.level(settings.level), side]), words.list(&terms));
        let play =
            Button::new(None, words.get(Key::PlayComputer), Control::PlayComputer).detail(detail);
        let play = if next.is_some() { play } else { stand_out(play) };
        let choices = Button::new(
            Icon::Sliders,
            words.get(Key::GameChoices),
            Control::NewGame(Opponent::Computer),
        );
        let card = Card::new(banner::with_opponent(Emblem::of_level(settings.level)), 84.0, play);
        offer.into_iter().chain([card.with_extra(choices).row(), self.ladder_row(data)]).collect()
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
            let label = format!(
                "{} {summary}",
                canvas.words.sentences([&*canvas.words.get(Key::Opponents)])
            );
            canvas.control(Item::button(Action::new(Control::Ladder), label, rect));
        };
        Row::Drawing { height: 82.0, draw: Box::new(draw) }
    }
}
