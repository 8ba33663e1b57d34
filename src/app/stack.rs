//! The open screens, each with its own focus and scrolling.

use std::collections::VecDeque;

use crate::screens::screen::Screen;
use crate::ui::toolkit::focus::Focus;
use crate::ui::toolkit::scroll::Scroll;

pub struct Layer {
    pub screen: Box<dyn Screen>,
    /// This number is unique among all the screens that have been opened.
    pub number: u64,
    pub focus: Focus,
    pub scroll: Scroll,
    /// Whether it has yet to be shown.
    pub is_new: bool,
}

pub struct Stack {
    /// The home screen is always first, so this is never empty.
    layers: Vec<Layer>,
    /// Messages that lie over everything until they are read, the oldest first.
    notices: VecDeque<Layer>,
    opened: u64,
}

impl Stack {
    pub fn new(home: Box<dyn Screen>) -> Stack {
        let mut stack = Stack { layers: Vec::new(), notices: VecDeque::new(), opened: 0 };
        stack.push(home);
        stack
    }

    pub fn push(&mut self, screen: Box<dyn Screen>) {
        let layer = self.layer(screen);
        self.layers.push(layer);
    }

    pub fn push_notice(&mut self, screen: Box<dyn Screen>) {
        let layer = self.layer(screen);
        self.notices.push_back(layer);
    }

    fn layer(&mut self, screen: Box<dyn Screen>) -> Layer {
        self.opened += 1;
        Layer {
            screen,
            number: self.opened,
            focus: Focus::default(),
            scroll: Scroll::default(),
            is_new: true,
        }
    }

    /// Takes off the top screen, unless that is the home screen.
    pub fn pop(&mut self) -> Option<Layer> {
        self.notices.pop_front().or_else(|| self.pop_if(|_| true))
    }

    /// Takes off the screen beneath any notices, if `closes` says so and it is not the home screen.
    pub fn pop_if(&mut self, closes: impl FnOnce(&dyn Screen) -> bool) -> Option<Layer> {
        let is_home = self.layers.len() == 1;
        self.layers.pop_if(|layer| !is_home && closes(&*layer.screen))
    }

    pub fn top(&self) -> &Layer {
        self.notices.front().unwrap_or(&self.layers[self.layers.len() - 1])
    }

    pub fn top_mut(&mut self) -> &mut Layer {
        let last = self.layers.len() - 1;
        self.notices.front_mut().unwrap_or(&mut self.layers[last])
    }

    /// The screen that fills the window, if the top one is a sheet over it.
    pub fn beneath_sheet(&self) -> Option<&Layer> {
        self.layers
            .iter()
            .rfind(|layer| !layer.screen.is_sheet())
            .filter(|_| self.top().screen.is_sheet())
    }

    /// Whether the top screen is a sheet that was opened from another.
    pub fn is_nested(&self) -> bool {
        let sheets = self.layers.iter().rev().take_while(|layer| layer.screen.is_sheet());
        self.notices.is_empty() && sheets.count() > 1
    }

    pub fn has_notice(&self) -> bool {
        !self.notices.is_empty()
    }

    /// Whether a screen of this kind is open, on top or not.
    pub fn has<S: Screen>(&self) -> bool {
        self.layers.iter().any(|layer| (&*layer.screen as &dyn std::any::Any).is::<S>())
    }

    pub fn is_at_home(&self) -> bool {
        self.layers.len() == 1 && self.notices.is_empty()
    }

    pub fn screens_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut Box<dyn Screen>> {
        self.layers.iter_mut().map(|layer| &mut layer.screen)
    }
}
