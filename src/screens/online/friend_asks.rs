//! A friend's offers are answered on a sheet, so that a stray tap at the table cannot answer one.

use crate::game::command::Command;
use crate::game::session::Session;
use crate::game::state::GameId;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Screen};
use crate::screens::shared::feedback;
use crate::screens::shared::start::{rematch, show_saved_game};
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

/// The offer that waits for an answer, with the commands that accept and decline it.
pub fn open_offer(session: &Session) -> Option<(Key, [Command; 2])> {
    let offers = [
        (Key::FriendAsksTakeBack, [Command::AcceptTakeBack, Command::DeclineTakeBack]),
        (Key::FriendOffersDraw, [Command::AcceptDraw, Command::DeclineDraw]),
    ];
    let own = session.players().own_side();
    offers.into_iter().find(|(_, [accept, _])| session.check(own, *accept).is_ok())
}

/// Holds the offer that the sheet was opened for, and closes if that offer changes.
#[derive(Default)]
pub struct AnswerSheet(Option<(Key, [Command; 2])>);

impl Screen for AnswerSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let Some(session) = data.session() else { return Vec::new() };
        let (own, offer) = (session.players().own_side(), open_offer(session));
        self.0 = self.0.or(offer);
        if offer.is_none() || offer != self.0 {
            return vec![Effect::CloseSheets];
        }
        let Some(answer) = input.pressed() else { return Vec::new() };
        feedback::command_and_close(data, own, answer)
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (Some(session), Some((question, [yes, no]))) = (data.session(), self.0) else { return };
        let words = &data.words;
        let answers = vec![
            Button::new(Icon::Check, words.get(Key::Accept), yes),
            Button::new(Icon::Play, words.get(Key::PlayOn), no),
        ];
        let text = words.about_friend(question, session);
        sheet::draw(canvas, &Page::question(words.get(Key::Answer), text, answers));
        canvas.scene.first_focus = Some(Action::new(no));
    }
}

#[derive(Clone, Copy, Hash)]
enum Answer {
    Yes,
    No,
}

fn draw_question(title: Key, text: &str, data: &Data, canvas: &mut Canvas) {
    let words = &data.words;
    let answers = vec![
        Button::new(Icon::Play, words.get(Key::Accept), Answer::Yes).prominent(),
        Button::new(Icon::Close, words.get(Key::Decline), Answer::No),
    ];
    sheet::draw(canvas, &Page::question(words.get(title), text.into(), answers));
}

/// The offer of a rematch, to a player who has left that game's table. If the sheet is only closed,
/// the offer waits on the home screen.
pub struct RematchSheet {
    finished: GameId,
    text: String,
}

impl RematchSheet {
    pub fn of(finished: &Session, data: &Data) -> RematchSheet {
        RematchSheet {
            finished: finished.id(),
            text: data.words.about_friend(Key::FriendRematch, finished),
        }
    }
}

impl Screen for RematchSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let Some(answer) = input.pressed() else { return Vec::new() };
        let Some(mut game) = data.load_game(self.finished) else { return vec![Effect::Back] };
        if let Answer::Yes = answer {
            data.set_game(Some(game));
            return rematch(data);
        }
        game.session.apply(game.session.players().own_side(), Command::DeclineRematch).ok();
        data.save_other_game(&mut game);
        vec![Effect::Back]
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        draw_question(Key::Rematch, &self.text, data, canvas);
    }
}

/// Calls a player who is doing something else to the stranger who has come.
pub struct CallSheet {
    pub game: GameId,
    pub text: String,
}

impl Screen for CallSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        match input.pressed() {
            Some(Answer::Yes) => return show_saved_game(self.game, data),
            Some(Answer::No) => data.remove_game(self.game),
            // The game may have been dropped meanwhile.
            None if !matches!(input, Input::FriendActed) => return Vec::new(),
            None if data.load_game(self.game).is_some_and(|it| it.is_listed()) => {
                return Vec::new();
            }
            None => {}
        }
        vec![Effect::Back]
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        draw_question(Key::PlayOnline, &self.text, data, canvas);
    }
}
