//! Hands pictures to the encoder's own module, `web/pictures`.

use super::page;

#[derive(Default)]
pub struct PictureEncoder(());

impl PictureEncoder {
    /// The first call starts the module's download, and a frame follows when it has come.
    pub fn is_ready(&self) -> bool {
        page::has_picture_encoder()
    }

    /// Takes the picture at `index` of `count`, as opaque RGBA. The last one returns the file.
    pub fn add(
        &mut self,
        pixels: Vec<u8>,
        [width, height]: [u16; 2],
        index: usize,
        count: usize,
    ) -> Result<Option<Vec<u8>>, String> {
        match page::encode_picture(&page::bytes(&pixels), width, height, index, count) {
            true => Ok(Some(page::reply()).filter(|file| !file.is_empty())),
            false => Err(page::reply_text()),
        }
    }
}
