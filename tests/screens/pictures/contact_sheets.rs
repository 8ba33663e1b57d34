//! Every screen of the tour, for a designer to look at: `cargo xtask contact-sheets`.

use super::super::driver::screen;
use super::super::tour::tour;
use super::camera::{Camera, Picture, launch};
use crate::platform::Viewport;
use crate::ui::toolkit::text::LANGUAGES;

/// Each with the columns and rows of a sheet. The large ones are drawn at half their size.
const DEVICES: [(&str, Viewport, usize, usize); 5] = [
    ("small", screen(320.0, 568.0, 1.0), 6, 3),
    ("phone", screen(390.0, 844.0, 1.0), 5, 2),
    ("landscape", screen(844.0, 390.0, 0.75), 3, 5),
    ("tablet", screen(768.0, 1024.0, 0.5), 5, 3),
    ("desktop", screen(1280.0, 800.0, 0.5), 3, 4),
];

#[test]
#[ignore = "needs a display"]
fn draw_contact_sheets() {
    let wanted = std::env::var("MERELS_SHEETS").ok().filter(|names| !names.is_empty());
    let wanted = wanted.unwrap_or("-en -fa".into());
    Camera::open(850, move |camera| {
        let mut drawn = 0;
        for (device, viewport, columns, rows) in DEVICES {
            for (theme, language) in LANGUAGES.iter().flat_map(|it| [("light", it), ("dark", it)]) {
                let name = format!("{device}-{theme}-{}", language.code);
                if !wanted.split_whitespace().any(|part| name.contains(part)) {
                    continue;
                }
                let (mut driver, mut pictures) =
                    (launch(language.code, theme == "dark", viewport), Vec::new());
                tour(&mut driver, &mut |driver| pictures.push(camera.photograph(driver)));
                for (number, pictures) in (1..).zip(pictures.chunks(columns * rows)) {
                    let sheet = Picture::grid(pictures, columns, 10, [128, 128, 128, 255]);
                    sheet.save(&format!("target/contact-sheets/{name}-{number}.png"));
                    drawn += 1;
                }
            }
        }
        assert!(drawn > 0, "no sheet has any of \"{wanted}\" in its name");
    });
}
