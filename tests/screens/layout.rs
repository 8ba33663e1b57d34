//! Sizes, places and colours, on screens from the smallest to 4K.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

use super::driver::{Driver, PHONE, SMALLEST, screen};
use super::tour::tour;
use crate::platform::Viewport;
use crate::ui::toolkit::gfx::shape::{Paint, RoundedRect, Shape, inset};
use crate::ui::toolkit::scene::Item;

const SCREENS: [Viewport; 9] = [
    SMALLEST,
    screen(568.0, 320.0, 1.0),
    PHONE,
    Viewport { insets: [120.0, 0.0, 60.0, 50.0], ..screen(844.0, 390.0, 2.625) },
    Viewport { insets: [0.0, 110.0, 0.0, 60.0], ..screen(360.0, 800.0, 2.0) },
    screen(700.0, 700.0, 1.5),
    screen(768.0, 1024.0, 2.0),
    screen(1140.0, 680.0, 1.0),
    screen(3840.0, 2160.0, 1.0),
];

fn safe_area(driver: &Driver) -> Rect {
    let Viewport { width, height, insets: [left, top, right, bottom], .. } = driver.viewport;
    let [x, y, w, h] =
        [left, top, width - left - right, height - top - bottom].map(|px| px / driver.scale());
    Rect::new(x, y, w, h)
}

fn encloses(outer: Rect, inner: Rect) -> bool {
    inset(outer, -0.1).combine_with(inner).size().abs_diff_eq(outer.size() + 0.2, 0.01)
}

#[test]
fn the_board_takes_the_room_with_the_men_in_hand_at_its_left() {
    let mut driver = Driver::after("d6");
    driver.wait(1.0);
    for viewport in SCREENS {
        driver.resize(viewport);
        let (table, area) = (driver.layout(), safe_area(&driver));
        let board = table.board.rect;
        let share = if area.w == area.h { 0.6 } else { 0.88 };
        assert!(board.w >= share * area.size().min_element(), "{viewport:?}: {board:?}");
        let leftmost = table.board.at("a4".parse().unwrap()).x - table.board.man_radius();
        for (seat, in_hand) in table.seats.iter().zip([8, 9]) {
            assert!(
                encloses(table.rack, seat.hand)
                    && encloses(table.rack, seat.count)
                    && table.rack.right() < leftmost,
                "{viewport:?}"
            );
            assert_eq!(driver.men_drawn_in(seat.hand), in_hand, "{viewport:?}");
        }
    }
}

#[test]
fn at_360_by_640_the_points_are_44_dp_apart_and_captured_men_can_be_read() {
    for card in ["Two players", "Two players > More > Players sit"] {
        let mut driver = Driver::pressing(&format!("{card} > Start"));
        driver.resize(screen(360.0, 640.0, 2.0));
        let table = driver.layout();
        assert!(
            table.board.step() >= 44.0 && table.seats[0].captured.h >= 24.0,
            "{}",
            table.board.step()
        );
        assert!(table.strip.is_some() || table.far_prompt.is_some());
    }
}

#[test]
fn controls_are_48_dp_and_nothing_overlaps_or_leaves_the_safe_area() {
    for viewport in SCREENS {
        tour(&mut Driver::launch(Default::default(), viewport), &mut |driver| {
            let scene = &driver.app.scene;
            // Resume lies on the board, and a clock on its seat's card.
            let lies_on_another = |label: &str| {
                ["Resume", "Time left", "Clock:", "Show move"]
                    .iter()
                    .any(|start| label.starts_with(start))
            };
            let is_tool = |item: &Item| driver.table().is_some() && !lies_on_another(&item.label);
            let mut parts: Vec<Rect> = Vec::new();
            for (_, item) in scene.controls().filter(|(_, item)| item.reach.is_none()) {
                let dp = item.rect.size().min_element() * driver.scale() / viewport.density;
                // The turns are a short cut, and need only WCAG's 24.
                assert!(
                    dp >= if item.label.starts_with("Show move") { 24.0 } else { 47.99 },
                    "{viewport:?}: {} is {dp} dp",
                    item.label
                );
                parts.extend((is_tool(item)).then_some(item.rect));
            }
            parts.extend(scene.sheet.map(|sheet| sheet.card));
            if let Some(table) = driver.table() {
                parts.extend([
                    table.board.rect.combine_with(table.rack),
                    table.prompt,
                    table.seats[0].card,
                    table.seats[1].card,
                ]);
                // A panel's own buttons lie on it.
                parts.retain(|&part| !table.panel.is_some_and(|panel| encloses(panel, part)));
                parts.extend(
                    table
                        .panel
                        .into_iter()
                        .chain(table.moves)
                        .chain(table.strip)
                        .chain(table.far_prompt),
                );
            }
            for (index, &part) in parts.iter().enumerate() {
                assert!(encloses(safe_area(driver), part), "{viewport:?}: {part:?}");
                assert!(
                    !parts[..index].iter().any(|other| inset(part, 0.1).overlaps(other)),
                    "{viewport:?}: {part:?}"
                );
            }
        });
    }
}

#[test]
fn a_window_that_is_a_little_wider_than_tall_has_room_for_the_names() {
    let mut driver = Driver::after("d6");
    for width in (760..1100).step_by(20) {
        driver.resize(screen(width as f32, 730.0, 1.0));
        let rooms = driver.layout().seats.map(|seat| seat.name.w);
        assert!(rooms.iter().all(|&room| room >= 60.0), "{width}: {rooms:?}");
    }
}

#[test]
fn a_window_of_no_size_does_no_harm() {
    let mut driver = Driver::after("d6");
    for (width, height) in [(0.0, 0.0), (1.0, 900.0), (5000.0, 3.0)] {
        driver.resize(screen(width, height, 1.0));
        assert!(driver.layout().board.rect.w.is_finite());
    }
    driver.resize(PHONE);
    driver.tap("f4");
    assert_eq!(driver.turns(), "d6 f4");
}

#[test]
fn men_glide_unless_motion_is_reduced() {
    let mut driver = Driver::after("d6");
    assert_eq!(driver.next_wake, Some(0.0));
    driver.press("Menu > Home > Settings > Reduced motion > Close > Continue");
    driver.wait(1.0);
    driver.tap("f4");
    assert!(driver.next_wake.unwrap() > 0.1);
}

/// The ratio that WCAG 2 defines.
fn contrast(a: Color, b: Color) -> f32 {
    let linear = |c: f32| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
    let [a, b] =
        [a, b].map(|c| 0.2126 * linear(c.r) + 0.7152 * linear(c.g) + 0.0722 * linear(c.b) + 0.05);
    a.max(b) / a.min(b)
}

/// The two extremes of colour that `shape` paints at `at`, if it is solid there.
fn colours_at(shape: &RoundedRect, at: Vec2) -> Option<[Color; 2]> {
    let local = (at - shape.centre).rotate(shape.direction * Vec2::new(1.0, -1.0)).abs();
    let (Paint::Fade(colours) | Paint::Pattern { ramp: colours, .. }) = shape.paint;
    let depth = (shape.half_size - local).min_element();
    (depth >= 0.0
        && (shape.outline == 0.0 || depth < shape.outline && shape.outline > 8.0)
        && colours[0].a == 1.0)
        .then_some(colours)
}

#[test]
fn all_text_meets_wcag_aa_in_every_theme() {
    assert!((contrast(Color::from_hex(0x767676), Color::from_hex(0xFFFFFF)) - 4.54).abs() < 0.01);
    for theme in ["Light", "Dark", "High contrast"] {
        let mut driver = Driver::launch(Default::default(), screen(1140.0, 680.0, 1.0));
        driver.press(&format!("Settings > {theme} > Close"));
        let mut checked = 0;
        tour(&mut driver, &mut |driver| {
            let (shapes, colours) = (&driver.app.scene.shapes, driver.app.data.theme());
            for (index, shape) in shapes.iter().enumerate() {
                let Shape::TextRun(text) = shape else { continue };
                let at = text.origin
                    + Vec2::new(0.3, -0.35) * if text.upside_down { -text.size } else { text.size };
                let clipped = driver
                    .app
                    .scene
                    .sheet
                    .is_some_and(|sheet| sheet.is_dialog && !sheet.card.contains(at));
                // WCAG exempts disabled controls.
                if text.colour == colours.disabled || clipped {
                    continue;
                }
                let beneath = shapes[..index].iter().rev().find_map(|shape| match shape {
                    Shape::RoundedRect(shape) => colours_at(shape, at),
                    _ => None,
                });
                for ground in beneath.unwrap_or([colours.background; 2]) {
                    assert!(
                        contrast(text.colour, ground) >= 4.5,
                        "{theme}: {:?} on {ground:?} at {at}",
                        text.colour
                    );
                    checked += 1;
                }
            }
        });
        assert!(checked > 1000);
    }
}
