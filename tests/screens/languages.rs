//! Every language is whole, can be drawn, and fits the smallest screen.

use std::collections::BTreeSet;

use macroquad::math::{Rect, Vec2};
use rustybuzz::ttf_parser;

use super::driver::{Driver, PHONE, SMALLEST, screen};
use super::fake_host::FakeHost;
use super::tour::{tour, tour_of_texts};
use crate::app::display::Display;
use crate::engine::Level;
use crate::platform::{Preferences, Viewport};
use crate::ui::table::draw::draw;
use crate::ui::table::layout::Layout;
use crate::ui::table::state::{Moment, Table};
use crate::ui::table::view::{Prompt, Tool};
use crate::ui::toolkit::canvas::Style;
use crate::ui::toolkit::gfx::shape::Shape;
use crate::ui::toolkit::scene::Scene;
use crate::ui::toolkit::text::{
    Face, Icon, KEYS, Key, LANGUAGES, Language, Translations, is_invisible,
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
fn the_twenty_languages_translate_every_key_with_its_placeholders() {
    let codes: Vec<&str> = LANGUAGES.iter().map(|language| language.code).collect();
    let promised = "en ar de es fa fr hi hu id it ja ko nl pl pt ro ru tr uk zh";
    assert!(promised.split(' ').all(|code| codes.contains(&code)), "{codes:?}");
    let placeholders = |text: &str| -> BTreeSet<String> {
        text.split('{').skip(1).map(|rest| rest.split('}').next().unwrap().into()).collect()
    };
    let english = words("en");
    for language in LANGUAGES {
        assert!(language.untranslated.is_empty(), "{}: {:?}", language.code, language.untranslated);
        let words = Translations::load(language).unwrap();
        for &key in KEYS {
            for (index, form) in words.get(key).split('\x01').enumerate() {
                let [mut own, wanted] = [form, &english.get(key)].map(placeholders);
                // Arabic says none, one and two without a number.
                if language.code == "ar" && index < 3 && english.get(key).contains('\x01') {
                    own.insert("n".into());
                }
                assert_eq!(own, wanted, "{} {key:?}", language.code);
            }
        }
    }
}

#[test]
fn no_sentence_is_left_in_english() {
    let english = words("en");
    for words in LANGUAGES[1..].iter().flat_map(Translations::load) {
        for &key in KEYS {
            let text = english.get(key);
            let own_words = text.split(' ').filter(|word| !word.contains('{')).count();
            assert!(
                own_words < 3 || words.get(key) != text || text.trim().len() < 3,
                "{} {key:?}",
                words.language.code
            );
        }
    }
}

#[test]
fn a_nameless_friend_has_a_capital_only_at_the_start_of_a_sentence() {
    let english = words("en");
    let is_about_friend = |key: &&Key| {
        english.get(**key).contains("{name}") && format!("{key:?}").starts_with("Friend")
            || [Key::ResultName, Key::MayClaim].contains(key)
    };
    for words in LANGUAGES.iter().flat_map(Translations::load) {
        let has_capital = words.get(Key::YourFriend).starts_with(char::is_uppercase);
        for &key in KEYS.iter().filter(is_about_friend) {
            let text = words.get(key);
            assert!(!has_capital || text.starts_with("{name}"), "{text}");
        }
    }
}

/// If this fails, run `cargo xtask fonts`.
#[test]
fn each_languages_font_has_every_letter_of_its_catalogue() {
    let letters_of = |name: &str| {
        let file = std::fs::read(format!("{}/assets/fonts/{name}.ttf", env!("CARGO_MANIFEST_DIR")));
        let file = file.unwrap_or_default();
        move |c| ttf_parser::Face::parse(&file, 0).is_ok_and(|font| font.glyph_index(c).is_some())
    };
    let [plain, title] = ["en", "title"].map(letters_of);
    assert!(plain('é') && !plain('碁'));
    for words in LANGUAGES.iter().flat_map(Translations::load) {
        let (code, name) = (words.language.code, words.language.name);
        let texts: String = KEYS.iter().map(|&key| words.get(key)).chain([name.into()]).collect();
        let (own, is_latin) = (letters_of(code), name.chars().all(&plain));
        for c in texts.chars().filter(|&c| !is_invisible(c) && c != '\x01').collect::<BTreeSet<_>>()
        {
            assert!((own(c) || plain(c)) && (title(c) || !is_latin), "{code}: {c:?}");
        }
    }
}

#[test]
fn a_name_that_no_font_has_gives_way_to_the_colour_and_a_comment_to_question_marks() {
    let english = words("en");
    let glyphs = |text| english.typesetter.line(text, Face::Body).glyphs.clone();
    assert!(glyphs("a สม") == glyphs("a ??"));
    let mut driver = Driver::new();
    let record = "[White \"สมชาย\"]\n[Black \"Łukasz Мир\"]\n\n1. d6 b4";
    driver.paste(record);
    driver.expect("White to play");
    driver.expect("Łukasz Мир");
    assert!(!driver.shows("สมชาย"));
}

/// The labels of the table's tools, if they differ in size or touch.
fn uneven_tools(scene: &Scene) -> Option<String> {
    let layout = scene.probes.iter().find_map(|probe| probe.downcast_ref::<Layout>())?;
    let is_label = |at| layout.tools.iter().any(|it| it.contains(at) && at.y > it.y + 0.6 * it.h);
    let mut labels = Vec::new();
    for shape in scene.shapes.iter().filter(|_| scene.sheet.is_none()) {
        let Shape::TextRun(text) = shape else { continue };
        let Vec2 { x, y } = text.origin;
        labels.extend(is_label(text.origin).then_some([
            y,
            x,
            x + text.line.width * text.size,
            text.size,
        ]));
    }
    assert!(scene.sheet.is_some() || labels.len() >= layout.tools.len(), "{labels:?}");
    labels.sort_by(|a, b| a.partial_cmp(b).unwrap());
    let is_even = |pair: &[[f32; 4]]| {
        let [[y, _, end, size], [next_y, start, _, next_size]] = [pair[0], pair[1]];
        size == next_size && (y != next_y || start - end >= 4.9)
    };
    (!labels.windows(2).all(is_even)).then(|| format!("{labels:?}"))
}

#[test]
fn a_score_follows_the_whole_of_a_name_in_two_scripts() {
    let driver = launch_in("ar", PHONE, false);
    let mut canvas = driver.app.display.canvas(&driver.app.data);
    canvas.one_line(
        "علي Bob",
        " (0)",
        Style::body(15.0, canvas.theme.text),
        Rect::new(0.0, 0.0, 300.0, 30.0),
    );
    let Shape::TextRun(drawn) = &canvas.scene.shapes[0] else { panic!("a text is drawn") };
    let place = |letter| {
        let glyph = &canvas.words.typesetter.line(letter, Face::Body).glyphs[0].0;
        drawn.line.glyphs.iter().position(|placed| placed.0 == *glyph).unwrap()
    };
    assert!(place("0") < place("B"), "reading leftwards, the score comes last");
}

#[test]
fn a_clock_keeps_its_width_as_it_runs() {
    for (code, faces) in [("en", ["1:11", "0:48"]), ("fa", ["۱:۱۱", "۰:۳۸"])] {
        let [narrow, wide] = faces.map(|face| words(code).typesetter.line(face, Face::Body).width);
        assert_eq!(narrow, wide);
    }
}

#[test]
fn a_paragraph_wraps_without_spaces_and_loses_nothing() {
    let (chinese, english) = (words("zh"), words("en"));
    let text = chinese.get(Key::RulesMill);
    let (lines, broke_a_word) = chinese.typesetter.wrap(&text, Face::Body, 6.0);
    assert!(lines.len() > 3 && lines.concat() == text && !broke_a_word);
    assert!(lines.iter().all(|line| !line.starts_with(['。', '，'])), "{lines:?}");
    let width = |text| chinese.typesetter.paragraph(text, Face::Body, 9.0).lines[0].width;
    assert_eq!(width("好。 好"), width("好。好"));
    let wrapped = english.typesetter.wrap("a mmmmmmmmmm b", Face::Body, 4.0);
    assert_eq!(wrapped, (vec!["a", "mmmm", "mmmm", "mm b"], true));
}

#[test]
fn no_screen_overflows_at_320_by_568_and_its_tools_are_even() {
    let mut faults = BTreeSet::new();
    let cramped = [(SMALLEST, false), (SMALLEST, true), (screen(568.0, 320.0, 2.0), false)];
    for language in LANGUAGES {
        let mut look = |driver: &mut Driver| {
            let app = &mut driver.app;
            for (viewport, large_text) in cramped {
                app.data.preferences.large_text = large_text;
                let scene = Display { viewport }.compose(&app.stack, &app.data, Default::default());
                let place = |text| format!("{} {}: {text}", language.code, viewport.width / 2.0);
                faults.extend(uneven_tools(&scene).into_iter().chain(scene.overflows).map(place));
            }
        };
        let mut driver = launch_in(language.code, SMALLEST, false);
        tour(&mut driver, &mut look);
        tour_of_texts(&mut driver, &mut look);
    }
    assert!(faults.is_empty(), "{faults:#?}");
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
            prompts.push(prompt(Key::FaultMistake, text(key), String::new()));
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
            let mut view = table.view(
                Moment::latest(driver.game(), None),
                true,
                driver.app.data.table_look(),
                &driver.app.data.words,
            );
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
    for (tag, code) in [
        ("fa-IR", "fa"),
        ("de_AT.UTF-8", "de"),
        ("TR", "tr"),
        ("th-TH", "en"),
        ("", "en"),
        ("pt-BR", "pt"),
        ("zh-Hans-SG", "zh"),
        ("zh_TW.UTF-8", "zh"),
        ("nl@euro", "nl"),
        ("in-ID", "id"),
        ("fil", "en"),
    ] {
        assert_eq!(launch_in(tag, PHONE, false).app.window_state().language, code);
    }
    let mut driver = Driver::new();
    driver.press("Settings > Language > فارسی");
    assert!(driver.app.window_state().right_to_left);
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
    let kinds = |code, counts: &[usize]| {
        let forms = seconds(code, counts).into_iter().map(|it| it.replace(char::is_numeric, ""));
        forms.collect::<BTreeSet<_>>().len()
    };
    assert_eq!([kinds("pl", &[1, 22, 21]), kinds("pl", &[5, 12, 21, 101])], [3, 1]);
    assert_eq!([kinds("ro", &[1, 19, 20]), kinds("ro", &[2, 101, 119])], [3, 1]);
    assert_eq!([kinds("ar", &[1, 2, 3, 11]), kinds("ar", &[3, 10, 103])], [4, 1]);
}

#[test]
fn persian_joins_its_letters_and_runs_leftwards_round_latin_points() {
    let persian = words("fa").typesetter;
    let glyphs = |text| {
        persian
            .line(text, Face::Body)
            .glyphs
            .iter()
            .map(|placed| placed.0.clone())
            .collect::<Vec<_>>()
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
            driver.aim_at(&driver.control(&words(code).get(Key::GameChoices))).x / driver.scale();
        driver.choose(Key::TwoPlayers);
        driver.choose(Key::Start);
        (button, (driver.pixel_of("a7"), driver.layout().seats.map(|seat| seat.hand)))
    });
    assert!((english + persian - 390.0).abs() < 0.5 && persian < english);
    assert_eq!(en_table, fa_table);
}
