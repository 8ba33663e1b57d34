//! Sends a game or an analysis out: as a link, as text, or as a picture.

pub mod import;
mod picture;

use picture::PictureSheet;

use crate::record::FullLink;
use crate::rules::Game;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Output, Screen};
use crate::screens::shared::records::address_of;
use crate::study::analysis::tree::{NodeId, Tree};
use crate::study::analysis::tree_text;
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::KeyPress;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

pub struct ShareSheet {
    link: FullLink,
    text: String,
    /// The line that pictures show, and how many of its turns are on the board.
    game: Game,
    played: usize,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    ShareLink,
    ShareRecord,
    CopyLink,
    CopyRecord,
    Save,
    Picture,
    Animation,
}

impl ShareSheet {
    /// For a game without variations.
    pub fn of_game(link: FullLink) -> ShareSheet {
        ShareSheet {
            text: link.record.to_string(),
            game: link.record.game.clone(),
            played: link.shown,
            link,
        }
    }

    pub fn of_tree(tree: &Tree, shown: NodeId) -> ShareSheet {
        let (link, is_in_main_line) = (tree.link(shown), tree.start_of_branch(shown) == Tree::ROOT);
        let game = if is_in_main_line {
            link.record.game.clone()
        } else {
            tree.game(tree.end_of_line(shown))
        };
        ShareSheet { link, text: tree_text::write(tree), game, played: tree.depth(shown) }
    }
}

impl Screen for ShareSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let Some(control) = input.pressed() else { return Vec::new() };
        let picture = |shown| {
            let sheet = PictureSheet::new(&self.link.record, &self.game, shown, data);
            vec![Effect::Open(Box::new(sheet))]
        };
        let output = match (control, address_of(&self.link, data)) {
            (Control::Picture, _) => return picture(self.played..=self.played),
            (Control::Animation, _) => return picture(0..=self.game.turns().len()),
            (Control::ShareRecord, _) => Output::Share(self.text.clone()),
            (Control::CopyRecord, _) => Output::Copy(self.text.clone()),
            (Control::Save, _) => {
                Output::SaveFile("merels-game.txt".into(), self.text.clone().into())
            }
            (_, None) => return vec![Effect::Notice(data.words.get(Key::LinkTooLong))],
            (Control::ShareLink, Some(link)) => Output::Share(link),
            (Control::CopyLink, Some(link)) => Output::Copy(link),
        };
        // Only copying closes the sheet. The rest take time, and an open sheet stops the clock.
        let close = matches!(output, Output::Copy(_)).then_some(Effect::CloseSheets);
        [output.into()].into_iter().chain(close).collect()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let button = |icon, label, control| Button::new(icon, words.get(label), control);
        let mut buttons = vec![
            button(Icon::Picture, Key::SharePicture, Control::Picture),
            button(Icon::Film, Key::ShareAnimation, Control::Animation)
                .enabled(!self.game.turns().is_empty()),
            button(Icon::Share, Key::ShareLink, Control::ShareLink),
            button(Icon::Share, Key::ShareRecord, Control::ShareRecord),
            button(Icon::Link, Key::CopyLink, Control::CopyLink),
            button(Icon::Copy, Key::CopyRecord, Control::CopyRecord),
            button(Icon::Save, Key::SaveFile, Control::Save),
        ];
        buttons.drain(2..if data.abilities.share_sheet { 2 } else { 4 });
        canvas.shortcut(KeyPress::Copy, Action::new(Control::CopyRecord));
        sheet::draw(
            canvas,
            &Page { title: words.get(Key::Share), rows: vec![Row::Buttons(buttons)] },
        );
    }
}
