//! Every language is whole, can be drawn, and fits the smallest screen.

use std::collections::BTreeSet;

use super::driver::{Driver, PHONE, SMALLEST, screen};
use super::fake_host::FakeHost;
use super::tour::{tour, tour_of_texts};
use crate::engine::Level;
use crate::platform::{Preferences, Viewport};
use crate::ui::table::draw::draw;
use crate::ui::table::state::{Moment, Table};
use crate::ui::table::view::{Prompt, Tool};
use crate::ui::toolkit::text::{
    Face, Icon, KEYS, Key, LANGUAGES, Language, Translations, Typesetter,
};

fn launch_in(language: &str, viewport: Viewport, large_text: bool) -> Driver {
    let preferences =
        Preferences { languages: vec![language.into()], large_text, ..Preferences::default() };
    Driver::launch(FakeHost { preferences, ..FakeHost::default() }, viewport)
}

fn words(code: &str) -> Translations {
    Translations::load(Language::best_for([&code.to_string()])).unwrap()
}

#[test]
fn the_seven_languages_translate_every_key_with_its_placeholders() {
    let codes: Vec<&str> = LANGUAGES.iter().map(|language| language.code).collect();
    assert!(
        ["en", "fa", "de", "es", "fr", "ru", "tr"].iter().all(|code| codes.contains(code)),
        "{codes:?}"
    );
    let placeholders = |text: &str| -> BTreeSet<String> {
        text.split('{').skip(1).map(|rest| rest.split('}').next().unwrap().into()).collect()
    };
    let english = words("en");
    for language in LANGUAGES {
        assert!(language.untranslated.is_empty(), "{}: {:?}", language.code, language.untranslated);
        let words = Translations::load(language).unwrap();
        for &key in KEYS {
            for form in words.get(key).split('\x01') {
                assert_eq!(
                    placeholders(form),
                    placeholders(&english.get(key)),
                    "{} {key:?}",
                    language.code
                );
            }
        }
    }
}

#[test]
fn the_fonts_have_every_letter() {
    let is_drawn = |text: &str, words: &Translations, face| {
        let line = Typesetter::new(words.right_to_left()).line(text, face);
        line.glyphs.iter().all(|glyph| glyph.id != 0)
    };
    assert!(!is_drawn("碁", &words("en"), Face::Body));
    for words in LANGUAGES.iter().flat_map(Translations::load) {
        let texts = KEYS.iter().map(|&key| words.get(key).replace('\x01', " "));
        let names = LANGUAGES.iter().map(|language| language.name.into());
        let joined = [
            words.list(&["a".into(), "b".into()]),
            words.with_detail(Key::Ok, "x").replace('\n', " "),
        ];
        for text in texts.chain(names).chain(joined) {
            assert!(
                [Face::Body, Face::Title].iter().all(|&face| is_drawn(&text, &words, face)),
                "{text}"
            );
        }
    }
}

#[test]
fn no_screen_overflows_at_320_by_568() {
    let mut overflows = BTreeSet::new();
    for language in LANGUAGES {
        for (viewport, large_text) in
            [(SMALLEST, false), (SMALLEST, true), (screen(568.0, 320.0, 2.0), false)]
        {
            let mut look = |driver: &mut Driver| {
                let place = |text| format!("{} {}: {text}", language.code, viewport.width / 2.0);
                overflows.extend(driver.app.scene.overflows.iter().map(place));
            };
            let mut driver = launch_in(language.code, viewport, large_text);
            tour(&mut driver, &mut look);
            tour_of_texts(&mut driver, &mut look);
        }
    }
    assert!(overflows.is_empty(), "{overflows:#?}");
}

/// The tour cannot meet every remark, cause and reason, so each is put in the prompt here.
#[test]
fn every_prompt_and_level_name_fits_at_320_by_568() {
    let starting = |prefixes: &'static [&str]| {
        KEYS.iter()
            .copied()
            .filter(move |key| prefixes.iter().any(|p| format!("{key:?}").starts_with(p)))
    };
    let mut overflows = BTreeSet::new();
    for language in LANGUAGES {
        let mut driver = launch_in(language.code, SMALLEST, false);
        driver.choose(Key::PlayComputer);
        let words = &driver.app.data.words;
        let longest =
            [("turn", "d6-d5xb4"), ("point", "d6"), ("first", "d6"), ("second", "b4"), ("n", "20")];
        let text = |key| words.fill(key, &longest).rsplit('\x01').next().unwrap().to_owned();
        let prompt =
            |title, detail, note| Prompt { title: text(title), detail, note, ..Prompt::default() };
        let mut prompts = vec![prompt(Key::Ok, "far too long ".repeat(30), String::new())];
        for key in starting(&[
            "Refused",
            "Cause",
            "Allows",
            "Do",
            "Puzzle",
            "OtherGameKept",
            "DrawDeclined",
            "Engine",
        ]) {
            prompts.push(prompt(Key::MistakeWhite, text(key), String::new()));
        }
        for (task, warning) in starting(&["DoCho", "DoSl"])
            .flat_map(|task| starting(&["Warn", "Mill", "Reason"]).map(move |w| (task, w)))
        {
            prompts.push(prompt(Key::WhiteToPlay, text(task), text(warning)));
        }
        prompts.extend(
            starting(&["Result"])
                .map(|title| prompt(title, text(Key::CauseMoveLimit), String::new())),
        );
        let table = Table::default();
        for (index, prompt) in prompts.into_iter().enumerate() {
            let mut view = table.view(Moment::latest(driver.game(), None), true, &driver.app.data);
            (view.prompt, view.tools) = (prompt, vec![Tool::new(Icon::Menu, Key::Menu, ())]);
            view.players[1].name = words.level(Level::new(index as u8 % 8 + 1).unwrap());
            let mut canvas = driver.app.display.canvas(&driver.app.data);
            draw(&mut canvas, view);
            match index {
                0 => assert!(!canvas.scene.overflows.is_empty(), "an overflow is noticed"),
                _ => overflows.extend(canvas.scene.overflows),
            }
        }
    }
    assert!(overflows.is_empty(), "{overflows:#?}");
}

#[test]
fn the_system_chooses_the_language_until_the_player_does() {
    for (tag, code) in
        [("fa-IR", "fa"), ("de_AT.UTF-8", "de"), ("TR", "tr"), ("ja-JP", "en"), ("", "en")]
    {
        assert_eq!(launch_in(tag, PHONE, false).app.status().language, code);
    }
    let mut driver = Driver::new();
    driver.press("Settings > Language > فارسی");
    assert!(driver.app.status().right_to_left);
    driver.expect("زبان");
}

#[test]
fn counts_take_each_languages_plural_form_and_digits() {
    let seconds = |code, counts: &[usize]| {
        counts.iter().map(|&n| words(code).count(Key::Seconds, n)).collect::<Vec<_>>()
    };
    assert_eq!(seconds("en", &[1, 101]), ["1 second", "101 seconds"]);
    assert_eq!(
        seconds("ru", &[1, 3, 11, 21, 112, 1022]),
        ["1 секунда", "3 секунды", "11 секунд", "21 секунда", "112 секунд", "1022 секунды"]
    );
    assert_eq!(seconds("fr", &[0, 2]).concat().replace('\u{a0}', " "), "0 seconde2 secondes");
    assert_eq!(seconds("fa", &[45]), ["۴۵ ثانیه"]);
}

#[test]
fn persian_joins_its_letters_and_runs_leftwards_round_latin_points() {
    let persian = Typesetter::new(true);
    let glyphs = |text| {
        persian.line(text, Face::Body).glyphs.iter().map(|glyph| glyph.id).collect::<Vec<_>>()
    };
    let (joined, apart) = (glyphs("هم"), [glyphs("م"), glyphs("ه")].concat());
    assert!(joined.iter().all(|glyph| !apart.contains(glyph)));
    let with_non_joiner = glyphs("ه\u{200c}م");
    assert!(apart.iter().all(|glyph| with_non_joiner.contains(glyph)));
    let mixed = glyphs("دوز d6-d5 مهره");
    assert!(mixed.starts_with(&glyphs("مهره")) && mixed.ends_with(&glyphs("دوز")));
    assert!(mixed.windows(5).any(|run| run == glyphs("d6-d5")));
}

#[test]
fn persian_mirrors_the_menus_but_not_the_board_or_the_men_in_hand() {
    let [(english, en_table), (persian, fa_table)] = ["en", "fa"].map(|code| {
        let mut driver = launch_in(code, PHONE, false);
        let button =
            driver.aim_at(&driver.control(&words(code).get(Key::TwoPlayers))).x / driver.scale();
        driver.choose(Key::TwoPlayers);
        driver.choose(Key::Start);
        (button, (driver.pixel_of("a7"), driver.layout().seats.map(|seat| seat.hand)))
    });
    assert!((english + persian - 390.0).abs() < 0.5 && english < persian);
    assert_eq!(en_table, fa_table);
}
