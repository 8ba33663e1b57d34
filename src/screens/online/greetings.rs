//! The few things that friends can say. There is no free chat.

use crate::game::command::Command;
use crate::game::friend::seat_state::Greeting;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Screen};
use crate::screens::shared::feedback;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::Key;

#[derive(Default)]
pub struct GreetingsSheet;

impl Screen for GreetingsSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let (Some(greeting), Some(session)) = (input.pressed(), data.session()) else {
            return Vec::new();
        };
        let said = data.words.fill(Key::YouSay, &[("text", &data.words.greeting(greeting))]);
        let mut effects =
            feedback::command(data, session.players().own_side(), Command::Greet(greeting));
        effects.extend([Effect::CloseSheets, Effect::remark(said)]);
        effects
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let button = |greeting| Button::new(None, data.words.greeting(greeting), greeting);
        let rows = vec![Row::Buttons(Greeting::ALL.map(button).into())];
        sheet::draw(canvas, &Page { title: data.words.get(Key::Say), rows });
    }
}
