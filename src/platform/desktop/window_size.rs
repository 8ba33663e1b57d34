//! The window's first size. On X11 and Windows miniquad takes it in pixels, whatever the scale.

use macroquad::miniquad::conf::Conf;

/// The window grows to at most this share of the screen, which leaves room for its frame.
const SHARE_OF_SCREEN: f32 = 0.9;

/// Enlarges the window by the display's scale, as far as a screen of this width and height allows.
pub fn scale(conf: &mut Conf, density: f32, screen: [i32; 2]) {
    for (side, room) in [&mut conf.window_width, &mut conf.window_height].into_iter().zip(screen) {
        let wanted = (*side as f32 * density).min(room as f32 * SHARE_OF_SCREEN);
        *side = (wanted.round() as i32).max(*side);
    }
}

#[test]
fn the_window_grows_with_the_scale_and_stays_on_the_screen() {
    for (density, screen, size) in [
        (1.0, [3840, 2160], [1140, 680]),
        (2.0, [3840, 2160], [2280, 1360]),
        (1.5, [1920, 1020], [1710, 918]),
        (2.0, [1140, 680], [1140, 680]),
    ] {
        let mut conf = Conf { window_width: 1140, window_height: 680, ..Conf::default() };
        scale(&mut conf, density, screen);
        assert_eq!([conf.window_width, conf.window_height], size);
    }
}
