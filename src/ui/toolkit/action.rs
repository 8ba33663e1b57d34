//! What a control does when it is pressed.

use std::any::{Any, TypeId};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

/// A value of any type, so that each screen can name its controls with an enum of its own. Equal
/// values are the same control, to the focus and to screen readers.
#[derive(Clone)]
pub struct Action {
    id: u64,
    value: Rc<dyn Any>,
}

impl Action {
    pub fn new<T: Hash + 'static>(value: T) -> Action {
        Action { id: hash((TypeId::of::<T>(), &value)), value: Rc::new(value) }
    }

    pub fn get<T: Copy + 'static>(&self) -> Option<T> {
        self.value.downcast_ref().copied()
    }

    pub fn id(&self) -> u64 {
        self.id
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Action) -> bool {
        self.id == other.id
    }
}

/// The ways to leave a screen without doing anything.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Leave {
    /// A sheet's own close button.
    Close,
    /// A question's Cancel button. It gets the focus first, since it is the safe answer.
    Cancel,
}

pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
