//! What the device really shows. The accessibility nodes are there even if nothing is drawn.

use anyhow::{Context, Result, ensure};

/// Fails unless the PNG shows a light man on the `white` pixel and a dark one on the `black`.
pub fn check_men(file: &[u8], white: [i32; 2], black: [i32; 2]) -> Result<()> {
    let mut reader = png::Decoder::new(file).read_info().context("the screenshot is no PNG")?;
    let mut pixels = vec![0; reader.output_buffer_size()];
    let frame = reader.next_frame(&mut pixels)?;
    let green = |[x, y]: [i32; 2]| {
        let at = y as usize * frame.line_size + x as usize * frame.color_type.samples();
        pixels.get(at + 1).copied().context("a point lies outside the screenshot")
    };
    let (light, dark) = (green(white)?, green(black)?);
    ensure!(
        light > 190 && dark < 80,
        "the men are not drawn: they have brightness {light} and {dark}"
    );
    Ok(())
}

#[test]
fn only_a_light_and_a_dark_man_pass() {
    for (greys, passes) in
        [([230, 40], true), ([0, 0], false), ([230, 230], false), ([160, 40], false)]
    {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 1, 2);
        encoder.set_color(png::ColorType::Rgba);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(greys.map(|it| [it; 4]).as_flattened())
            .unwrap();
        assert_eq!(check_men(&file, [0, 0], [0, 1]).is_ok(), passes, "{greys:?}");
    }
}
