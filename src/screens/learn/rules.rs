//! The rules in force, with pictures.

use crate::game::clock::TimeControl;
use crate::game::handicap::men_given;
use crate::rules::Game;
use crate::rules::{MillCapture, PointSet, Rules};
use crate::screens::data::Data;
use crate::screens::screen::Screen;
use crate::ui::board::diagram::diagram;
use crate::ui::board::marks::Marks;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Key, Translations};

pub struct RulesSheet {
    rules: Rules,
    /// The men that each side gives up as a handicap.
    given: [u8; 2],
    time: TimeControl,
}

impl RulesSheet {
    pub fn of(game: &Game, time: TimeControl) -> RulesSheet {
        RulesSheet { rules: *game.rules(), given: men_given(game), time }
    }
}

impl Screen for RulesSheet {
    fn view(&self, data: &Data, canvas: &mut Canvas) {
        sheet::draw(canvas, &page(&data.words, self));
    }
}

/// The named points that this board has.
fn points(rules: &Rules, names: &str) -> PointSet {
    names.split(' ').filter_map(|name| name.parse().ok()).collect::<PointSet>()
        & rules.board().points()
}

fn picture(rules: &Rules, white: &str, black: &str, marks: Marks, caption: String) -> Row {
    let men = [points(rules, white), points(rules, black)];
    Row::Picture { picture: diagram(rules.board(), men, marks), caption }
}

/// Draws White's man on `from`, with every point that it can reach.
fn moves_picture(
    rules: &Rules,
    [white, black]: [&str; 2],
    from: &str,
    flying: bool,
    caption: String,
) -> Row {
    let board = rules.board();
    let reach = if flying { board.points() } else { board.neighbours(points(rules, from)) };
    let targets = reach - points(rules, white) - points(rules, black);
    picture(
        rules,
        white,
        black,
        Marks { selected: from.parse().ok(), targets, ..Marks::default() },
        caption,
    )
}

/// Joins the sentences whose rule is in force.
fn sentences(words: &Translations, choices: &[(bool, Key)]) -> String {
    let chosen: Vec<String> =
        choices.iter().filter(|choice| choice.0).map(|choice| words.get(choice.1)).collect();
    chosen.join(" ")
}

fn page(words: &Translations, RulesSheet { rules, given, time }: &RulesSheet) -> Page {
    let captures = !rules.first_line_wins;
    let mut placing = vec![
        words.count(Key::RulesMen, rules.men().into()),
        words.by_side(rules.first, Key::RulesFirstWhite, Key::RulesFirstBlack),
        sentences(words, &[(true, Key::RulesPlacing), (!captures, Key::RefusedCentre)]),
    ];
    let fewer =
        [Key::WhiteHasFewer, Key::BlackHasFewer].into_iter().zip(*given).filter(|it| it.1 > 0);
    placing.splice(1..1, fewer.map(|(key, men)| words.sentences([&*words.count(key, men.into())])));
    let mills = sentences(
        words,
        &[
            (!captures, Key::RulesFirstLine),
            (captures, Key::RulesMill),
            (rules.placing_takes_from_hand, Key::RulesFromHand),
            (captures && rules.mill_capture == MillCapture::WhenAllInMills, Key::RulesMillLast),
            (captures && rules.mill_capture == MillCapture::Always, Key::RulesMillAlways),
            (captures && rules.mill_capture == MillCapture::Never, Key::RulesMillNever),
            (captures && rules.double_capture, Key::RulesDoubleTwo),
            (captures && !rules.double_capture, Key::RulesDoubleOne),
        ],
    );
    let mill_marks = Marks {
        mills: vec![points(rules, "a7 d7 g7")],
        removable: if captures { points(rules, "a1 f4") } else { PointSet::EMPTY },
        ..Marks::default()
    };
    let sliding = sentences(
        words,
        &[
            (!rules.slides_while_placing, Key::RulesSliding),
            (rules.slides_while_placing, Key::RulesSlidingAnyTime),
            (rules.bars_shuttling, Key::RefusedShuttle),
        ],
    );
    let mut rows = vec![
        Row::Heading(words.get(Key::LessonPlacing)),
        picture(rules, "a7 d6", "g4 b4", Marks::default(), placing.join(" ")),
        Row::Heading(words.get(Key::LessonMills)),
        picture(rules, "a7 d7 g7", if captures { "a1 f4" } else { "a1 d4" }, mill_marks, mills),
        Row::Heading(words.get(Key::LessonSliding)),
        moves_picture(rules, ["a4 g7 d1 f2", "g1 d7 g4 d6"], "a4", false, sliding),
    ];
    if rules.flying {
        rows.push(Row::Heading(words.get(Key::LessonFlying)));
        rows.push(moves_picture(
            rules,
            ["a4 g7 d1", "g1 d7 g4 d6"],
            "a4",
            true,
            words.get(Key::RulesFlying),
        ));
    }
    rows.extend([
        Row::Heading(words.get(Key::RulesEndHeading)),
        Row::Text(ending(words, rules, *time)),
    ]);
    Page { title: words.rules(rules), rows }
}

fn ending(words: &Translations, rules: &Rules, time: TimeControl) -> String {
    let can_fill = usize::from(rules.men()) * 2 >= rules.board().points().len();
    let losses =
        sentences(words, &[(!rules.first_line_wins, Key::RulesTwoMen), (true, Key::RulesLoss)]);
    let mut draws = vec![sentences(
        words,
        &[
            (true, Key::RulesDraw),
            (can_fill && rules.full_board_draws, Key::RulesFullDraw),
            (can_fill && !rules.full_board_draws, Key::RulesFullRemove),
        ],
    )];
    let moves_each = |turns: u16| usize::from(turns).div_ceil(2);
    draws.extend((rules.draw_limit > 0).then(|| {
        words.count(
            if rules.first_line_wins { Key::RulesDrawLimitPlain } else { Key::RulesDrawLimit },
            moves_each(rules.draw_limit),
        )
    }));
    let short_limit = moves_each(rules.three_men_draw_limit.into());
    draws.extend((short_limit > 0).then(|| words.count(Key::RulesShortLimit, short_limit)));
    let on_time = match time {
        TimeControl::Off => String::new(),
        TimeControl::PerTurn(seconds) => {
            words.fill(Key::RulesTimePerTurn, &[("time", &words.duration(seconds))])
        }
        TimeControl::PerGame { .. } => {
            words.fill(Key::RulesTimePerGame, &[("time", &words.time_control(time))])
        }
    };
    format!("{}\n\n{}", words.sentences([&*losses, &on_time]), draws.join(" "))
}
