//! Tells the player of trouble with the saved files.

use crate::screens::screen::Effect;
use crate::storage::store::{Notice, Trouble};
use crate::ui::toolkit::text::{Key, Translations};

/// One notice names at most this many files.
const MOST_NAMED_FILES: usize = 20;

/// One message for each kind of trouble, with the files that it concerns.
pub fn effects(notices: &[Notice], words: &Translations) -> Vec<Effect> {
    let kinds = [
        (Trouble::Damaged, Key::NoticeDamaged),
        (Trouble::FromNewerVersion, Key::NoticeNewer),
        (Trouble::Unreadable, Key::NoticeUnreadable),
        (Trouble::CannotSave, Key::NoticeCannotSave),
        (Trouble::Full, Key::NoticeFull),
    ];
    let message = |(trouble, key)| {
        let alike = notices.iter().filter(|notice| notice.trouble == trouble);
        let mut details: Vec<&str> = alike.map(|notice| &*notice.detail).collect();
        if details.len() > MOST_NAMED_FILES {
            details.splice(MOST_NAMED_FILES.., ["…"]);
        }
        (!details.is_empty()).then(|| match &*details.join("\n") {
            "" => words.get(key),
            details => words.with_detail(key, details),
        })
    };
    kinds.into_iter().filter_map(message).map(Effect::Notice).collect()
}
