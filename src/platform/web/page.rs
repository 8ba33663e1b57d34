//! The functions of the page's script, `web/src/app/main.js`.
//!
//! A function that has bytes to return leaves them with the page, where [`reply`] fetches them.

use std::marker::PhantomData;

/// A borrowed text as the page reads it.
#[repr(C)]
pub struct Text<'a> {
    start: *const u8,
    length: usize,
    borrowed: PhantomData<&'a str>,
}

pub fn text(text: &str) -> Text<'_> {
    bytes(text.as_bytes())
}

pub fn bytes(bytes: &[u8]) -> Text<'_> {
    Text { start: bytes.as_ptr(), length: bytes.len(), borrowed: PhantomData }
}

// SAFETY: the page only reads a `Text` during the call, and writes only where it is told to.
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn reply_length() -> usize;
    unsafe fn take_reply(destination: *mut u8);

    /// Whether there was an event. If so, the reply is its kind, a line break and its content.
    pub safe fn next_event() -> bool;
    /// Replies with a line of flags and a line of language tags.
    pub safe fn preferences();
    /// The seconds by which local time is ahead of UTC, at `time` in seconds since 1970.
    pub safe fn utc_offset(time: f64) -> i32;
    /// Fills in the pixels in one dp, then the insets.
    pub safe fn measure(figures: &mut [f32; 5]);
    /// Asks for a frame in that many seconds, or for none if it is negative.
    pub safe fn end_frame(next_wake: f64, clock_runs: bool, handles_back: bool);

    pub safe fn set_appearance(language: &Text, right_to_left: bool, dark: bool);
    /// `parent` is negative if the element has none.
    pub safe fn add_element(
        id: u32,
        parent: f64,
        role: &Text,
        label: &Text,
        bounds: &[f32; 4],
        on: bool,
        enabled: bool,
        focused: bool,
    );
    /// Replaces what assistive technology sees with the elements added since the last call.
    pub safe fn show_elements();
    pub safe fn announce(words: &Text);

    // These answer the methods of `Storage` with the same names.
    pub safe fn storage_prefetch(name: &Text) -> bool;
    /// Whether there is such a file. If so, its text is the reply.
    pub safe fn storage_read(name: &Text) -> bool;
    /// Whether the file could not be fetched. If so, the reason is the reply.
    pub safe fn storage_read_error(name: &Text) -> bool;
    pub safe fn storage_write(name: &Text, content: &Text);
    pub safe fn storage_remove(name: &Text);
    pub safe fn storage_discard(name: &Text);
    /// Replies with the new name.
    pub safe fn storage_set_aside(name: &Text);
    /// Replies with a line for each name.
    pub safe fn storage_names();
    pub safe fn storage_names_revision() -> u32;
    pub safe fn storage_is_busy() -> bool;
    pub safe fn storage_is_stored(name: &Text) -> bool;
    /// Whether saving has failed. The reply is the reason, and is empty if there was no room.
    pub safe fn storage_error() -> bool;

    /// Asks the browser, at a fitting moment, never to delete what is stored.
    pub safe fn keep_files();
    pub safe fn start_update();
    /// Has the page show this message in place of the game, permanently.
    pub safe fn show_failure(message: &Text);

    /// Whether this tab has a note. If so, it is the reply.
    pub safe fn tab_note() -> bool;
    pub safe fn set_tab_note(note: &Text);
    pub safe fn random_bits() -> u32;

    pub safe fn ask_engine(request: &Text);
    pub safe fn cancel_engine();

    pub safe fn ask_network(request: &Text);
    /// Replies with the relays that the page names.
    pub safe fn relays();
    pub safe fn set_title(title: &Text, turns_waiting: usize);
    pub safe fn ask_to_notify();
    pub safe fn notify(words: &Text, link: &Text);
    pub safe fn steady_time() -> f64;

    // `lettering.rs` describes these.
    pub safe fn has_letter(letter: u32, language: &Text) -> bool;
    pub safe fn choose_font(language: &Text, face: u32, right_to_left: bool);
    pub safe fn measure_text(line: &Text, figures: &mut [f32; 5]);
    pub safe fn paint_text(line: &Text, texture: u32, patch: &[f32; 7]);

    /// Whether the texts of a language have come. If so, they are the reply.
    pub safe fn words(code: &Text) -> bool;

    pub safe fn has_audio() -> bool;
    /// Starts the audio output, which stops again after a silence.
    pub safe fn wake_audio();
    pub safe fn has_haptics() -> bool;
    pub safe fn haptic_tick();

    pub safe fn show_field(
        version: u32,
        label: &Text,
        content: &Text,
        is_multiline: bool,
        text_size: f32,
        bounds: &[f32; 4],
    );
    pub safe fn hide_field();

    pub safe fn has_picture_encoder() -> bool;
    /// Whether it has worked. The reply is the file after the last picture, or else the error.
    pub safe fn encode_picture(
        pixels: &Text,
        width: u16,
        height: u16,
        index: usize,
        count: usize,
    ) -> bool;

    pub safe fn copy(content: &Text);
    pub safe fn paste();
    pub safe fn save_file(name: &Text, content: &Text);
    pub safe fn open_file(limit: usize);
    pub safe fn can_share() -> bool;
    pub safe fn share(content: &Text);
    pub safe fn share_picture(name: &Text, content: &Text);
    /// Replies with the page's address, without a fragment.
    pub safe fn link_base();
}

/// Fetches the bytes that the last call left with the page.
pub fn reply() -> Vec<u8> {
    let mut bytes = vec![0; reply_length()];
    // SAFETY: the page writes as many bytes as it has just said.
    unsafe { take_reply(bytes.as_mut_ptr()) };
    bytes
}

pub fn reply_text() -> String {
    String::from_utf8_lossy(&reply()).into_owned()
}
