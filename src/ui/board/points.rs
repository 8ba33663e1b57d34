//! The board's points as controls. Pressing one gives its [`Point`].

use super::geometry::BoardGeometry;
use super::marks::Marks;
use crate::record::rows;
use crate::rules::{Point, Position, Side};
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::gfx::shape::square;
use crate::ui::toolkit::scene::{Item, TOUCH_SIZE};
use crate::ui::toolkit::text::Key;

/// Makes each point a control whose label says all that the eye would see there.
pub fn add_controls(
    canvas: &mut Canvas,
    geometry: &BoardGeometry,
    position: &Position,
    marks: &Marks,
) {
    let (words, points): (_, Vec<Point>) = (canvas.words, rows(geometry.board).concat());
    canvas.scene.first_focus = points.first().map(|&point| Action::new(point));
    let reach = Some((1.75 * geometry.man_radius()).max(0.72 * TOUCH_SIZE));
    for point in points {
        let (owner, is_selected) = (position.owner(point), marks.selected == Some(point));
        // A point counts as a new control once a man has arrived, left or been selected there.
        let meaning = if is_selected { 3 } else { owner.map_or(0, |side| 1 + side as u8) };
        let holds = match owner {
            Some(Side::White) => Key::PointWhite,
            Some(Side::Black) => Key::PointBlack,
            None => Key::PointEmpty,
        };
        let in_mill = |side| geometry.board.in_mills(position.men(side)).contains(point);
        let states = [
            (owner.is_some_and(in_mill), Key::PointInMill),
            (is_selected, Key::PointSelected),
            (marks.selected.is_some() && marks.targets.contains(point), Key::PointTarget),
            (marks.removable.contains(point), Key::PointRemovable),
        ];
        let label = words.fill(holds, &[("point", &point.to_string())]);
        let label = states
            .iter()
            .filter(|state| state.0)
            .fold(label, |label, state| words.fill(state.1, &[("point", &label)]));
        let worths = marks.worths.iter().filter(|mark| mark.point == point);
        let label = worths.fold(label, |label, mark| {
            let to = mark.towards.map(|to| format!("{point}-{to}: ")).unwrap_or_default();
            format!("{label}. {to}{}", mark.worth.text(words))
        });
        let rect = square(geometry.at(point), geometry.man_radius() * 2.3);
        canvas.control(Item { reach, meaning, ..Item::button(Action::new(point), label, rect) });
    }
}
