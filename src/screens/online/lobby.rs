//! The search for a stranger, with the others who are waiting. Opening it starts the search.

use crate::game::clock::TimeControl;
use crate::game::friend::stranger::name_of;
use crate::net::messages::{RelayStatus, Signer};
use crate::rules::{Rules, Variant};
use crate::screens::data::Data;
use crate::screens::data::seeking::{SeekTerms, Seeking};
use crate::screens::puzzles::exercise::ExerciseScreen;
use crate::screens::screen::{Effect, Input, Screen};
use crate::screens::shared::start::play_computer;
use crate::ui::table::emblem::Emblem;
use crate::ui::toolkit::action::Leave;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::Direction;
use crate::ui::toolkit::page::{Button, Page, Row, step};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key, isolated};

#[derive(Default)]
pub struct LobbySheet {
    /// The player's games won, drawn and lost against strangers.
    record: [usize; 3],
    has_opened: bool,
    /// Whether the search goes on once the sheet has closed.
    keeps_seeking: bool,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Time(TimeControl),
    Game(Direction),
    /// Seeking on another's terms leads to them, or to the next who comes if they have gone.
    Join(Signer, SeekTerms),
    Puzzle,
    Computer,
    Unblock,
}

fn next_variant(terms: SeekTerms, way: Direction) -> Option<Variant> {
    let place = |variant| Variant::ALL.iter().take_while(|&&it| it != variant).count() as u32;
    step(Variant::ALL, terms.rules.variant(), way, place)
}

impl Screen for LobbySheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if !std::mem::replace(&mut self.has_opened, true) {
            self.record = data.standing().online;
            if data.seeking.is_none() {
                data.seek(SeekTerms { rules: Rules::default(), time: data.settings.online_time });
            }
        } else if data.seeking.is_none()
            && data.why_not_live().is_none()
            && !matches!(input, Input::Closed)
        {
            // Another tab has found an opponent.
            return vec![Effect::CloseSheets];
        }
        let Some(terms) = data.seeking.as_ref().map(|it| it.terms) else { return Vec::new() };
        match input.pressed() {
            None if matches!(input, Input::Closed) && !self.keeps_seeking => data.stop_seeking(),
            None => {}
            Some(Control::Time(time)) => {
                data.settings.online_time = time;
                data.seek(SeekTerms { time, ..terms });
            }
            Some(Control::Game(way)) => {
                let rules = next_variant(terms, way).map_or(terms.rules, Rules::new);
                data.seek(SeekTerms { rules, ..terms });
            }
            Some(Control::Join(_, terms)) => data.seek(terms),
            Some(Control::Unblock) => data.settings.blocked.clear(),
            Some(pastime) => {
                self.keeps_seeking = true;
                let effects = match pastime {
                    Control::Puzzle => ExerciseScreen::opening_daily(data),
                    _ => play_computer(data),
                };
                let goes_on = Effect::remark(data.words.get(Key::Seeking));
                return [Effect::CloseSheets].into_iter().chain(effects).chain([goes_on]).collect();
            }
        }
        Vec::new()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, title) = (&data.words, data.words.get(Key::PlayOnline));
        let Some(seeking) = &data.seeking else {
            let ok = Button::new(Icon::Check, words.get(Key::Ok), Leave::Cancel);
            let why = data.why_not_live().unwrap_or_default();
            return sheet::draw(canvas, &Page::question(title, why, vec![ok]));
        };
        let terms = seeking.terms;
        let clocks = TimeControl::ONLINE.map(|time| (words.time_control(time), time));
        // What comes and goes lies below the choices, and has a row even when there is none of it.
        let mut rows = vec![
            Row::Note {
                picture: Emblem::of_icon(Icon::Globe).picture(),
                text: status(seeking, data),
            },
            Row::choice(words.get(Key::Clock), terms.time, Control::Time, clocks),
            Row::stepper(words.get(Key::Game), words.rules(&terms.rules), Control::Game, |way| {
                next_variant(terms, way).is_some()
            }),
            Row::Heading(words.get(Key::WhileWaiting)),
            Row::Buttons(vec![
                Button::new(Icon::Puzzle, words.get(Key::PuzzleOfTheDay), Control::Puzzle),
                Button::new(Icon::Computer, words.get(Key::PlayComputer), Control::Computer),
            ]),
        ];
        let others: Vec<Row> = others(seeking)
            .map(|(player, terms)| {
                let detail =
                    words.list(&[words.rules(&terms.rules), words.time_control(terms.time)]);
                Button::new(Icon::Person, name_of(player), Control::Join(player, terms))
                    .detail(detail)
                    .row()
            })
            .collect();
        rows.extend((!others.is_empty()).then(|| Row::Heading(words.get(Key::OpenSeeks))));
        rows.extend(others);
        rows.push(Row::Text(self.about_player(seeking, data)));
        let blocked = data.settings.blocked.len();
        rows.extend((blocked > 0).then(|| {
            let label = format!("{} ({})", words.get(Key::Unblock), words.number(blocked));
            Button::new(Icon::Ban, label, Control::Unblock).row()
        }));
        let stop = Button::new(Icon::Close, words.get(Key::StopSeeking), Leave::Cancel);
        sheet::draw_with_footer(canvas, &Page { title, rows }, stop);
    }
}

impl LobbySheet {
    fn about_player(&self, seeking: &Seeking, data: &Data) -> String {
        let (words, [won, drawn, lost]) =
            (&data.words, self.record.map(|it| data.words.number(it)));
        let name = seeking.view.as_ref().map_or("…".into(), |view| isolated(&name_of(view.own)));
        let mut lines = vec![words.fill(Key::YourOnlineName, &[("name", &name)])];
        let counts = [("won", &*won), ("drawn", &drawn), ("lost", &lost)];
        lines.extend((self.record != [0; 3]).then(|| words.fill(Key::Results, &counts)));
        lines.join("\n")
    }
}

/// The seeks of others whose terms this version can play, and which are not the player's own.
fn others(seeking: &Seeking) -> impl Iterator<Item = (Signer, SeekTerms)> {
    let all = seeking.view.iter().flat_map(|view| &view.others);
    all.filter_map(|(player, text)| Some((*player, SeekTerms::parse(text)?)))
        .filter(|it| it.1 != seeking.terms)
}

fn status(seeking: &Seeking, data: &Data) -> String {
    let words = &data.words;
    words.get(match seeking.view.as_ref().map(|view| view.status).unwrap_or_default() {
        _ if seeking.is_paired() => Key::SeekFound,
        _ if data.friends.has_failed => Key::NetworkMissing,
        RelayStatus::Connecting => Key::Connecting,
        RelayStatus::Offline => Key::KeepsTrying,
        RelayStatus::WrongClock => Key::WrongClock,
        RelayStatus::Online if others(seeking).next().is_some() => Key::Seeking,
        RelayStatus::Online => {
            return format!("{}\n{}", words.get(Key::Seeking), words.get(Key::LobbyEmpty));
        }
    })
}
