//! The card with the choices for the next game. No choice here touches a game that has started.

use super::house_rules::HouseRulesSheet;
use super::ladder::LadderSheet;
use super::time::ClockOf;
use super::variants::VariantsSheet;
use crate::game::handicap;
use crate::game::players::Players;
use crate::rules::{Game, Position, Rules, Side};
use crate::screens::data::Data;
use crate::screens::learn::rules::RulesSheet;
use crate::screens::screen::{Effect, Input, Output, Screen, open};
use crate::screens::shared::names::{self, NameOf};
use crate::screens::shared::start::{self, show_new_game};
use crate::ui::table::emblem::Emblem;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::Direction;
use crate::ui::toolkit::page::{Button, Card, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub enum Opponent {
    #[default]
    Computer,
    Local,
    Friend,
}

#[derive(Default)]
pub struct NewGameSheet {
    opponent: Opponent,
    shows_more: bool,
    /// White starts with this many men fewer. A negative number takes them from Black.
    handicap: i8,
    /// The position that a friend is invited to play from, which also fixes the rules.
    start: Option<Position>,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Opponent(Opponent),
    Colour(Option<Side>),
    FriendColour(Side),
    Live,
    Time,
    Rules,
    More,
    Handicap(Direction),
    FaceToFace,
    StandardGame,
    Paste,
    Start,
}

impl NewGameSheet {
    pub fn against(opponent: Opponent) -> Box<dyn Screen> {
        Box::new(NewGameSheet { opponent, ..NewGameSheet::default() })
    }

    pub fn inviting_to(start: Position) -> Box<dyn Screen> {
        Box::new(NewGameSheet {
            opponent: Opponent::Friend,
            start: Some(start),
            ..NewGameSheet::default()
        })
    }

    fn clock(&self) -> ClockOf {
        if self.opponent == Opponent::Friend { ClockOf::NextWithFriend } else { ClockOf::NextGame }
    }

    /// The handicap after `steps` more, if the rules allow that many men.
    fn stepped_handicap(&self, steps: i8, rules: &Rules) -> i8 {
        let most = handicap::most_men_given(rules) as i8;
        (self.handicap.clamp(-most, most) + steps).clamp(-most, most)
    }

    fn game(&self, rules: Rules) -> Game {
        let handicap = if self.opponent == Opponent::Local { self.handicap } else { 0 };
        handicap::game_with(rules, [handicap, -handicap].map(|men| men.max(0).unsigned_abs()))
    }

    fn start(&self, data: &mut Data) -> Vec<Effect> {
        let rules = data.settings.rules;
        let session = match self.opponent {
            Opponent::Computer => return start::play_computer(data),
            Opponent::Local => data
                .new_session(Players::BOTH_LOCAL, self.game(rules))
                .named(data.settings.names.clone()),
            Opponent::Friend => {
                return start::invite_friend(self.start.unwrap_or(Position::new(rules)), data);
            }
        };
        show_new_game(session, data)
    }

    fn opponent_rows(&self, data: &Data) -> Vec<Row> {
        let (words, settings) = (&data.words, &data.settings);
        match self.opponent {
            Opponent::Computer => {
                let level =
                    Button::new(None, words.numbered_level(settings.level), open::<LadderSheet>());
                let colours = Side::BOTH.map(|side| (words.side(side), Some(side)));
                let colours = colours.into_iter().chain([(words.get(Key::Alternate), None)]);
                vec![
                    Card::badge(
                        Emblem::of_level(settings.level).picture(),
                        level.detail(words.manner(settings.level)),
                    )
                    .row(),
                    Row::choice(
                        words.get(Key::YourColour),
                        settings.colour,
                        Control::Colour,
                        colours,
                    ),
                ]
            }
            Opponent::Local => Side::BOTH
                .into_iter()
                .flat_map(|side| names::rows(NameOf::Side(side), data))
                .collect(),
            Opponent::Friend => [
                // This text comes first, so that it shows even on a short screen.
                Row::Text(match data.relays() {
                    Ok(relays) if settings.plays_live && !relays.is_empty() => {
                        words.what_is_sent(&relays)
                    }
                    Ok(_) => words.get(Key::ByLinkOnly),
                    Err(_) => format!(
                        "{}\n{}",
                        data.why_not_live().unwrap_or_default(),
                        words.get(Key::ByLinkOnly)
                    ),
                }),
                Row::choice(
                    words.get(Key::YourColour),
                    settings.friend_colour,
                    Control::FriendColour,
                    Side::BOTH.map(|side| (words.side(side), side)),
                ),
            ]
            .into_iter()
            .chain(names::rows(NameOf::Player, data))
            .collect(),
        }
    }

    fn more_rows(&self, data: &Data) -> Vec<Row> {
        let (words, settings, mut rows) = (&data.words, &data.settings, Vec::new());
        let (handicap, rules) = (self.stepped_handicap(0, &settings.rules), settings.rules);
        if self.opponent == Opponent::Local {
            let value = match handicap {
                0 => words.get(Key::NoHandicap),
                men => words.count(
                    if men > 0 { Key::WhiteHasFewer } else { Key::BlackHasFewer },
                    men.unsigned_abs().into(),
                ),
            };
            let can_step =
                |way: Direction| self.stepped_handicap(way.sign() as i8, &rules) != handicap;
            rows.push(Row::stepper(words.get(Key::Handicap), value, Control::Handicap, can_step));
            rows.push(Row::switch(
                words.get(Key::FaceToFace),
                settings.face_to_face,
                Control::FaceToFace,
            ));
        }
        if self.opponent == Opponent::Friend {
            rows.push(Row::switch(words.get(Key::PlayLive), settings.plays_live, Control::Live));
        }
        rows.push(
            Button::new(Icon::Sliders, words.get(Key::HouseRules), open::<HouseRulesSheet>()).row(),
        );
        if rules != Rules::default() {
            rows.push(
                Button::new(Icon::Again, words.get(Key::StandardGame), Control::StandardGame).row(),
            );
        }
        rows
    }
}

impl Screen for NewGameSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        names::update(input, data);
        let settings = &mut data.settings;
        match input.pressed() {
            Some(Control::Opponent(opponent)) => self.opponent = opponent,
            Some(Control::Colour(colour)) => settings.colour = colour,
            Some(Control::FriendColour(side)) => settings.friend_colour = side,
            Some(Control::Live) => settings.plays_live ^= true,

            Some(Control::Time) => return vec![Effect::Open(self.clock().sheet())],
            Some(Control::Rules) => {
                let (game, time) = (self.game(settings.rules), self.clock().time(data));
                return vec![Effect::Open(Box::new(RulesSheet::of(&game, time)))];
            }
            Some(Control::More) => self.shows_more ^= true,
            Some(Control::Handicap(way)) => {
                self.handicap = self.stepped_handicap(way.sign() as i8, &settings.rules)
            }
            Some(Control::FaceToFace) => settings.face_to_face ^= true,
            Some(Control::StandardGame) => {
                (settings.rules, settings.house_rules) = (Rules::default(), None)
            }
            Some(Control::Paste) => return vec![Output::Paste.into()],
            Some(Control::Start) => return self.start(data),
            None => {}
        }
        Vec::new()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, settings) = (&data.words, &data.settings);
        let opponents = [
            (Key::Computer, Opponent::Computer),
            (Key::TwoPlayers, Opponent::Local),
            (Key::AFriend, Opponent::Friend),
        ];
        let opponents = opponents.map(|(key, opponent)| (words.get(key), opponent));
        let mut rows = self.opponent_rows(data);
        let time = Button::new(Icon::Timer, words.get(Key::Clock), Control::Time)
            .detail(words.time_control(self.clock().time(data)));
        if self.start.is_some() {
            rows.extend([
                time.row(),
                Row::switch(words.get(Key::PlayLive), settings.plays_live, Control::Live),
            ]);
            let invite =
                Button::new(Icon::Link, words.get(Key::Invite), Control::Start).prominent();
            return sheet::draw_with_footer(
                canvas,
                &Page { title: words.get(Key::InviteFriend), rows },
                invite,
            );
        }
        rows.insert(
            0,
            Row::choice(words.get(Key::Opponent), self.opponent, Control::Opponent, opponents),
        );
        let game = Button::new(Icon::Board, words.get(Key::Game), open::<VariantsSheet>())
            .detail(words.rules(&settings.rules));
        rows.push(Row::Buttons(vec![time, game]));
        let (icon, label) =
            if self.shows_more { (Icon::Up, Key::Less) } else { (Icon::Down, Key::More) };
        rows.push(Row::Buttons(vec![
            Button::new(Icon::Book, words.get(Key::Rules), Control::Rules),
            Button::new(icon, words.get(label), Control::More),
        ]));
        if self.shows_more {
            rows.extend(self.more_rows(data));
        }
        let is_friend = self.opponent == Opponent::Friend;
        rows.extend(
            is_friend
                .then(|| Button::new(Icon::Paste, words.get(Key::PasteLink), Control::Paste).row()),
        );
        let (icon, label) =
            if is_friend { (Icon::Link, Key::Invite) } else { (Icon::Play, Key::Start) };
        let start = Button::new(icon, words.get(label), Control::Start).prominent();
        sheet::draw_with_footer(canvas, &Page { title: words.get(Key::NewGame), rows }, start);
    }
}
