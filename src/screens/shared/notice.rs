//! A message that waits to be read.

use crate::screens::data::Data;
use crate::screens::screen::Screen;
use crate::ui::toolkit::action::Leave;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

pub struct NoticeSheet(pub String);

impl Screen for NoticeSheet {
    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let ok = Button::new(Icon::Check, data.words.get(Key::Ok), Leave::Cancel).prominent();
        sheet::draw(
            canvas,
            &Page::question(data.words.get(Key::AppName), self.0.clone(), vec![ok]),
        );
    }
}
