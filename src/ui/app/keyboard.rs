//! The keyboard: a focus that moves among the controls, typed points, and shortcuts.

use macroquad::math::{Rect, Vec2};

use super::{Activity, App};
use crate::platform::Host;
use crate::rules::Point;
use crate::ui::action::{Action, LearnAction, PlayAction, ReviewAction, Sheet, Step, Transfer};
use crate::ui::scene::Item;
use crate::ui::text::Key;

/// How far an arrow scrolls a sheet towards a control that is still out of sight, in dp.
const SCROLL_STEP: f32 = 80.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyPress {
    /// A unit step, with y downwards.
    Arrow(Vec2),
    Tab(Step),
    Page(Step),
    /// Home and End.
    Extreme(Step),
    Enter,
    Escape,
    Undo,
    Redo,
    Copy,
    Paste,
    /// A lower-case Latin letter or digit.
    Character(char),
}

#[derive(Default)]
pub struct Keyboard {
    pub focus: Option<Action>,
    /// Whether the focus is drawn. A pointer hides it.
    pub focus_shows: bool,
    /// The letter of a point whose digit is still to come.
    file: Option<char>,
}

impl App {
    pub(super) fn press_key(&mut self, host: &mut dyn Host, key: KeyPress) {
        use {Action::*, PlayAction as Game};
        let file = self.keyboard.file.take();
        let uncovered = self.top_sheet().is_none();
        let reviewing = uncovered && matches!(self.activity, Activity::Review(_));
        let sign = |step| if step == Step::Up { 1.0 } else { -1.0 };
        match key {
            KeyPress::Arrow(way) if reviewing && way.y == 0.0 => {
                self.act(
                    host,
                    Review(ReviewAction::Step(if way.x > 0.0 { Step::Up } else { Step::Down })),
                );
            }
            KeyPress::Extreme(step) if reviewing => {
                self.act(
                    host,
                    Review(ReviewAction::Seek(if step == Step::Up { usize::MAX } else { 0 })),
                );
            }
            KeyPress::Extreme(step) => self.scroll_by(sign(step) * f32::INFINITY),
            KeyPress::Page(step) => {
                self.scroll_by(
                    sign(step) * self.scene.sheet.map_or(0.0, |sheet| sheet.window.h * 0.85),
                );
            }
            // The first key only shows where the focus is.
            KeyPress::Arrow(_) | KeyPress::Tab(_) | KeyPress::Enter
                if !self.keyboard.focus_shows =>
            {
                self.focus_on(self.keyboard.focus.or_else(|| self.first_focus()));
            }
            KeyPress::Arrow(way) => self.move_focus(way),
            KeyPress::Tab(step) => self.focus_on(self.next_in_order(step)),
            KeyPress::Enter => self.press_first_of(host, self.keyboard.focus.as_slice().to_vec()),
            KeyPress::Escape if !self.is_playing() => self.act(host, Back),
            KeyPress::Escape if self.games.current.entry.selected.take().is_some() => {}
            KeyPress::Escape => self.act(host, Open(Sheet::Menu)),
            KeyPress::Undo => self.press_first_of(
                host,
                vec![Play(Game::Undo), Review(ReviewAction::Step(Step::Down))],
            ),
            KeyPress::Redo => self
                .press_first_of(host, vec![Play(Game::Redo), Review(ReviewAction::Step(Step::Up))]),
            KeyPress::Copy if self.game_in_view().turns().is_empty() => {}
            KeyPress::Copy => self.act(host, Transfer(self::Transfer::CopyRecord)),
            KeyPress::Paste => self.act(host, Transfer(self::Transfer::Paste)),
            KeyPress::Character('p') => {
                self.press_first_of(host, vec![Play(Game::Resume), Play(Game::Pause)])
            }
            KeyPress::Character('h') => {
                self.press_first_of(host, vec![Play(Game::Hint), Learn(LearnAction::ShowSolution)]);
            }
            KeyPress::Character(letter @ 'a'..='g') if uncovered => {
                self.keyboard.file = Some(letter)
            }
            KeyPress::Character(digit @ '0'..='9') => {
                file.into_iter()
                    .for_each(|letter| self.type_point(host, &format!("{letter}{digit}")));
            }
            KeyPress::Character(_) => {}
        }
    }

    fn press_first_of(&mut self, host: &mut dyn Host, actions: Vec<Action>) {
        if let Some(action) = actions.into_iter().find(|&action| self.scene.is_enabled(action)) {
            self.act(host, action);
        }
    }

    fn type_point(&mut self, host: &mut dyn Host, name: &str) {
        let on_board =
            |point: &Point| self.game_in_view().rules().board().points().contains(*point);
        match name.parse().ok().filter(on_board).map(Action::Point) {
            Some(point) if self.scene.is_enabled(point) => {
                self.focus_on(Some(point));
                self.act(host, point);
            }
            Some(_) => {}
            None => self.remark(self.words.get(Key::RefusedOffBoard)),
        }
    }

    pub(super) fn focus_on(&mut self, action: Option<Action>) {
        self.keyboard.focus = action.or(self.keyboard.focus);
        self.keyboard.focus_shows = true;
        self.scroll_by(action.map_or(0.0, |action| self.hidden_distance(action)));
    }

    fn hidden_distance(&self, action: Action) -> f32 {
        self.scene.control(action).map_or(0.0, |item| self.scene.distance_to_reveal(item))
    }

    /// Puts a visible focus back on a control once its own has gone. Says whether it did.
    pub(super) fn repair_focus(&mut self) -> bool {
        let lost = self.keyboard.focus.is_none_or(|action| self.scene.control(action).is_none());
        if lost {
            self.keyboard.focus = self.first_focus().filter(|_| self.keyboard.focus_shows);
        }
        lost && self.keyboard.focus.is_some()
    }

    /// On a sheet its first control in sight, or Cancel where it asks a question.
    fn first_focus(&self) -> Option<Action> {
        let enabled =
            self.scene.controls().filter(|(_, item)| item.enabled).map(|(action, _)| action);
        let in_content =
            |&action: &Action| action != Action::Back && self.hidden_distance(action) <= 0.0;
        let cancel = enabled.clone().find(|&action| action == Action::Cancel);
        cancel.or(enabled.clone().find(in_content)).or(enabled.clone().next())
    }

    fn next_in_order(&self, step: Step) -> Option<Action> {
        let usable =
            |&(action, item): &(Action, &Item)| item.enabled || Some(action) == self.keyboard.focus;
        let order: Vec<Action> =
            self.scene.controls().filter(usable).map(|(action, _)| action).collect();
        let here = order.iter().position(|&action| Some(action) == self.keyboard.focus)?;
        Some(order[(here + if step == Step::Up { 1 } else { order.len() - 1 }) % order.len()])
    }

    fn move_focus(&mut self, way: Vec2) {
        let next = self.neighbour(way);
        // Text between controls must not fly past unread.
        match next.map(|action| self.hidden_distance(action)) {
            Some(distance) if distance.abs() <= 2.0 * SCROLL_STEP => self.focus_on(next),
            _ => self.scroll_by(way.y * SCROLL_STEP),
        }
    }

    /// The nearest enabled control in the direction `way`.
    fn neighbour(&self, way: Vec2) -> Option<Action> {
        let from = self.scene.control(self.keyboard.focus?)?;
        let on_board = matches!(from.action, Some(Action::Point(_)));
        // The header stays put, so it counts as lying above all of the scrolled content.
        let place = |item: &Item| -> Rect {
            item.rect.offset(Vec2::Y * if item.scrolls { self.scroll() } else { 0.0 })
        };
        let here = place(from);
        let cost = |there: Rect| {
            let offset = there.center() - here.center();
            let reach = (there.size() + here.size()) / 2.0;
            let ahead = offset.dot(way) - reach.dot(way.abs());
            let aside = (offset.abs() - reach).dot(way.perp().abs()) + 4.0;
            let off_line = if aside > 0.0 && (on_board || way.y == 0.0) { 1e4 } else { 0.0 };
            let beyond = ahead > -4.0 && !(off_line > 0.0 && self.scene.sheet.is_some());
            beyond.then_some(ahead + off_line + 0.02 * offset.dot(way.perp()).abs())
        };
        let candidates = self.scene.controls().filter(|(_, item)| item.enabled);
        let costed = candidates.filter_map(|(action, item)| Some((cost(place(item))?, action)));
        costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, action)| action)
    }
}
