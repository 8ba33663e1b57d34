//! How the board looks: its set, its coordinates, and which way round it lies.

use macroquad::math::{Rect, vec2};

use crate::platform::Role;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Screen};
use crate::storage::settings::BoardSet;
use crate::ui::board::diagram::sample_game;
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::gfx::shape::{RoundedRect, square};
use crate::ui::toolkit::materials::Materials;
use crate::ui::toolkit::page::{Page, Row};
use crate::ui::toolkit::scene::Item;
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::Key;
use crate::ui::toolkit::theme::BODY;

#[derive(Default)]
pub struct BoardSheet;

#[derive(Clone, Copy, Hash)]
enum Control {
    Set(BoardSet),
    Coordinates,
    Turned,
    FaceToFace,
}

const SETS: [(BoardSet, Key); 3] = [
    (BoardSet::Wood, Key::SetWood),
    (BoardSet::Stone, Key::SetStone),
    (BoardSet::Plain, Key::SetPlain),
];
const CAPTION_HEIGHT: f32 = 34.0;

impl Screen for BoardSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let settings = &mut data.settings;
        match input.pressed() {
            Some(Control::Set(set)) => settings.set = set,
            Some(Control::Coordinates) => settings.coordinates ^= true,
            Some(Control::Turned) => settings.board_turned ^= true,
            Some(Control::FaceToFace) => settings.face_to_face ^= true,
            None => {}
        }
        Vec::new()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, settings) = (&data.words, &data.settings);
        let (chosen, materials) = (settings.set, SETS.map(|(set, _)| data.materials_of(set)));
        let side = (canvas.placement.area.w.min(sheet::MAX_WIDTH) - 56.0) / 3.0;
        let mut rows = vec![
            Row::Group(words.get(Key::Set)),
            Row::Drawing {
                height: side + CAPTION_HEIGHT,
                draw: Box::new(move |canvas, rect| draw_sets(canvas, chosen, materials, rect)),
            },
            Row::switch(words.get(Key::Coordinates), settings.coordinates, Control::Coordinates),
            Row::switch(words.get(Key::TurnBoard), settings.board_turned, Control::Turned),
            Row::switch(words.get(Key::FaceToFace), settings.face_to_face, Control::FaceToFace),
        ];
        // The high-contrast theme has a board of its own, so the choice of sets is left out.
        rows.drain(..if data.theme().outlined { 2 } else { 0 });
        sheet::draw(canvas, &Page { title: words.get(Key::BoardLook), rows });
    }
}

fn draw_sets(canvas: &mut Canvas, chosen: BoardSet, materials: [&'static Materials; 3], row: Rect) {
    let (theme, own, width) = (canvas.theme, canvas.materials, (row.w - 16.0) / 3.0);
    let (labels, style) =
        (SETS.map(|set| canvas.words.get(set.1)), Style::body(BODY, theme.text).centred());
    let room = vec2(width, CAPTION_HEIGHT - 4.0);
    let shrink = canvas.shared_shrink(labels.iter().map(|label| ([(&**label, style)], room)));
    for (index, ((set, _), label)) in SETS.into_iter().zip(labels).enumerate() {
        let tile =
            canvas.mirrored(Rect { x: row.x + (width + 8.0) * index as f32, w: width, ..row }, row);
        canvas.plate(tile, 12.0, theme.raised);
        if set == chosen {
            canvas.paint(RoundedRect::new(tile, 12.0, theme.accent).outlined(2.5));
        }
        let picture = Rect { h: tile.h - CAPTION_HEIGHT + 4.0, ..tile };
        canvas.materials = materials[index];
        sample_game()(canvas, square(picture.center(), picture.size().min_element() - 18.0));
        canvas.materials = own;
        let caption = Rect { y: picture.bottom() - 6.0, h: room.y, ..tile };
        canvas.shrunk_texts(&[(&label, style)], caption, shrink);
        canvas.control(Item::control(
            Action::new(Control::Set(set)),
            Role::Radio { on: set == chosen },
            label,
            tile,
        ));
    }
}
