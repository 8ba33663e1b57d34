//! Makes a PNG of one picture, or an animated GIF of several.
//!
//! The browser's module `web/pictures` includes this file by path, so it must not name `crate::`.

use std::error::Error;

use color_quant::NeuQuant;

/// How long each picture of a GIF stays, and its last one, in hundredths of a second.
const DELAYS: [u16; 2] = [90, 400];
/// The palette's last place stands for a pixel that has not changed.
const UNCHANGED: u8 = 255;
/// A palette is fitted to about this many pixels for each of its colours.
const SAMPLES_PER_COLOUR: usize = 250;

#[derive(Default)]
pub struct PictureEncoder {
    gif: Option<gif::Encoder<Vec<u8>>>,
    previous: Vec<u8>,
}

impl PictureEncoder {
    pub fn is_ready(&self) -> bool {
        true
    }

    /// Takes the picture at `index` of `count`, as opaque RGBA. The last one returns the file.
    pub fn add(
        &mut self,
        pixels: Vec<u8>,
        size: [u16; 2],
        index: usize,
        count: usize,
    ) -> Result<Option<Vec<u8>>, Box<dyn Error>> {
        let [width, height] = size;
        if count == 1 {
            return Ok(Some(png_of(&pixels, size)?));
        } else if index == 0 {
            self.previous = vec![0; pixels.len()];
            self.gif
                .insert(gif::Encoder::new(Vec::new(), width, height, &[])?)
                .set_repeat(gif::Repeat::Infinite)?;
        }
        let is_last = index + 1 == count;
        let (palette, indices) =
            changes(&pixels, &self.previous, if index == 0 { UNCHANGED } else { 96 });
        let mut frame =
            gif::Frame::from_palette_pixels(width, height, indices, palette, Some(UNCHANGED));
        frame.delay = DELAYS[usize::from(is_last)];
        let mut gif = self.gif.take().ok_or("the first picture is missing")?;
        gif.write_frame(&frame)?;
        if is_last {
            return Ok(Some(gif.into_inner()?));
        }
        (self.gif, self.previous) = (Some(gif), pixels);
        Ok(None)
    }
}

fn png_of(pixels: &[u8], [width, height]: [u16; 2]) -> Result<Vec<u8>, png::EncodingError> {
    let opaque: Vec<u8> = pixels.chunks_exact(4).flat_map(|pixel| &pixel[..3]).copied().collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width.into(), height.into());
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&opaque)?;
    Ok(file)
}

/// A palette of so many `colours` for the pixels that have changed, and each pixel's place in it.
fn changes(pixels: &[u8], previous: &[u8], colours: u8) -> (Vec<u8>, Vec<u8>) {
    let pairs = || pixels.as_chunks::<4>().0.iter().zip(previous.as_chunks::<4>().0);
    let changed: Vec<[u8; 4]> = pairs().filter(|(new, old)| new != old).map(|it| *it.0).collect();
    let wanted = SAMPLES_PER_COLOUR * usize::from(colours);
    // A few pixels are shown to the palette several times, and of many only some are.
    let mut samples = changed.repeat(wanted.div_ceil(changed.len().max(1)));
    samples.push([0, 0, 0, 255]);
    let fitted = NeuQuant::new(
        (samples.len() / wanted).clamp(1, 30) as i32,
        colours.into(),
        samples.as_flattened(),
    );
    let place =
        |(new, old): (&[u8; 4], _)| if new == old { UNCHANGED } else { fitted.index_of(new) as u8 };
    let mut palette = fitted.color_map_rgb();
    palette.resize(3 * 256, 0);
    (palette, pairs().map(place).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A gradient with a red square whose corner is at `x`.
    fn picture(x: usize) -> Vec<u8> {
        let pixel = |at: usize| match (x..x + 8).contains(&(at % 64)) && at / 64 < 8 {
            true => [200, 20, 20, 255],
            false => [180, 120 + (at % 64) as u8, 60 + (at / 64) as u8, 255],
        };
        (0..64 * 48).flat_map(pixel).collect()
    }

    #[test]
    fn a_gif_plays_back_its_pictures_even_if_two_are_alike() {
        let (pictures, mut encoder) = ([0, 20, 20, 50].map(picture), PictureEncoder::default());
        let files =
            (0..4).map(|index| encoder.add(pictures[index].clone(), [64, 48], index, 4).unwrap());
        let [None, None, None, Some(file)] = &files.collect::<Vec<_>>()[..] else {
            panic!("one file")
        };
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let (mut decoder, mut screen) =
            (options.read_info(&file[..]).unwrap(), vec![0; 64 * 48 * 4]);
        for picture in pictures {
            let frame = decoder.read_next_frame().unwrap().unwrap();
            let pairs = screen.chunks_mut(4).zip(frame.buffer.chunks(4));
            pairs.filter(|(_, new)| new[3] > 0).for_each(|(old, new)| old.copy_from_slice(new));
            let worst = screen
                .iter()
                .zip(&picture)
                .map(|(shown, true_value)| shown.abs_diff(*true_value))
                .max();
            assert!(worst < Some(24), "{worst:?}");
        }
    }

    #[test]
    fn one_picture_is_a_png_without_loss() {
        let file = PictureEncoder::default().add(picture(3), [64, 48], 0, 1).unwrap().unwrap();
        let mut shown = vec![0; 64 * 48 * 3];
        png::Decoder::new(&file[..]).read_info().unwrap().next_frame(&mut shown).unwrap();
        assert!(shown.chunks(3).eq(picture(3).chunks(4).map(|pixel| &pixel[..3])));
    }
}
