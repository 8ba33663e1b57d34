//! From a pointer or a key to the press of a control.

use super::App;
use super::stack::Layer;
use crate::platform::Host;
use crate::screens::learn::page::LearnPage;
use crate::screens::play::home::StartUpdate;
use crate::screens::puzzles::page::PuzzlesPage;
use crate::screens::screen::{Effect, Input, Open, Output, Screen};
use crate::screens::shared::tabs::Tab;
use crate::screens::you::page::YouPage;
use crate::ui::table::engine_status::RetryEngine;
use crate::ui::toolkit::action::{Action, Leave};
use crate::ui::toolkit::events::{KeyPress, Pointer, PointerPhase};
use crate::ui::toolkit::gestures::Gesture;

impl App {
    pub(super) fn handle_pointer(&mut self, host: &mut dyn Host, pointer: Pointer) {
        if pointer.phase == PointerPhase::Down {
            // A press shows that the app is in front, even if the system never said so.
            (self.is_hidden, self.focus_shows) = (false, false);
        }
        let pointer = Pointer { at: pointer.at / self.display.scale(), ..pointer };
        if pointer.phase == PointerPhase::Down {
            let pressed = self.scene.hit(pointer.at).and_then(|item| item.action.as_ref());
            // A tap beside a sheet first only ends the typing.
            if self.typing.take_if(|it| pressed != Some(&it.action)).is_some() && pressed.is_none()
            {
                return;
            }
        }
        let scroll = &mut self.stack.top_mut().scroll;
        let gesture = self.gestures.handle(pointer, &self.scene, scroll, self.uptime);
        if self.data.reduced_motion() {
            scroll.catch();
        }
        match gesture {
            Some(Gesture::Tap(action)) => self.focus_and_press(host, action),
            Some(Gesture::Drag(drag)) => self.send(host, Input::Drag(drag)),
            // A tap beside a notice does not close it, since it must be read.
            Some(Gesture::TapBesideDialog) if !self.stack.has_notice() => {
                self.carry_out(host, vec![Effect::CloseSheets])
            }
            Some(Gesture::TapBesideDialog) | None => {}
        }
    }

    pub(super) fn handle_key(&mut self, host: &mut dyn Host, key: KeyPress) {
        self.is_hidden = false;
        if !matches!(key, KeyPress::Enter | KeyPress::Space) {
            self.gestures.guard.note_other_key();
        }
        if self.type_key(host, key) {
            return;
        }
        match (self.scene.shortcut(key), key) {
            (Some((action, true)), _) => self.press(host, action),
            (Some((_, false)), _) => {}
            (None, KeyPress::Escape) => self.go_back(host),
            (None, KeyPress::Paste) => self.carry_out(host, vec![Output::Paste.into()]),
            (None, KeyPress::Character(character)) => self.send(host, Input::Character(character)),
            (None, _) => {
                let Layer { focus, scroll, .. } = self.stack.top_mut();
                let pressed = focus.handle_key(key, &mut self.focus_shows, &self.scene, scroll);
                if let Some(action) = pressed
                    .filter(|action| self.gestures.allows_enter(action, &self.scene, self.uptime))
                {
                    self.press(host, action);
                }
            }
        }
    }

    pub(super) fn go_back(&mut self, host: &mut dyn Host) {
        match self.scene.back.clone() {
            Some(action) => self.press(host, action),
            None => self.carry_out(host, vec![Effect::Back]),
        }
    }

    pub(super) fn focus_and_press(&mut self, host: &mut dyn Host, action: Action) {
        self.stack.top_mut().focus.set(action.clone());
        self.press(host, action);
    }

    pub(super) fn press(&mut self, host: &mut dyn Host, action: Action) {
        if self.typing.as_ref().is_some_and(|it| it.action == action) || self.start_typing(&action)
        {
            return;
        }
        if let Some(tab) = action.get::<Tab>() {
            self.show_tab(host, tab);
        } else if let Some(open) = action.get::<Open>() {
            self.carry_out(host, vec![Effect::Open((open.make)())]);
        } else if action.get::<Leave>().is_some() {
            self.carry_out(host, vec![Effect::Back]);
        } else if action.get::<RetryEngine>().is_some() {
            self.engine.retry();
        } else if action.get::<StartUpdate>().is_some() {
            host.start_update();
        } else {
            self.outputs.watch_value(action.clone());
            self.send(host, Input::Press(action));
        }
    }

    /// Play lies beneath the other tabs, so that Back leads to it before it leaves the app.
    fn show_tab(&mut self, host: &mut dyn Host, tab: Tab) {
        let page: Option<Box<dyn Screen>> = match tab {
            Tab::Play => None,
            Tab::Puzzles => Some(Box::new(PuzzlesPage::default())),
            Tab::Learn => Some(Box::new(LearnPage::default())),
            Tab::You => Some(Box::new(YouPage::default())),
        };
        self.carry_out(
            host,
            [Effect::ShowHome].into_iter().chain(page.map(Effect::Open)).collect(),
        );
        // The keyboard stays among the tabs.
        if self.focus_shows {
            self.stack.top_mut().focus.set(Action::new(tab));
        }
    }
}
