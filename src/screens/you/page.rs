//! The You tab: ratings, results and weak spots, each of which leads to practice.

use super::accuracy::{Accuracy, Phase};
use super::chart::Chart;
use super::games::{GamesPage, own_result};
use crate::engine::Level;
use crate::rules::{Position, Rules, Side};
use crate::screens::data::Data;
use crate::screens::learn::openings::explorer::OpeningsPage;
use crate::screens::online::lobby::LobbySheet;
use crate::screens::play::new_game::{NewGameSheet, Opponent};
use crate::screens::puzzles::exercise::ExerciseScreen;
use crate::screens::puzzles::themes::{self, Tally};
use crate::screens::screen::{Effect, Input, Screen, open};
use crate::screens::shared::bars::{self, with_bar};
use crate::screens::shared::tabs::{self, Tab};
use crate::sorting::sort_by_key;
use crate::storage::file_name::{Counted, FileName, GameStatus};
use crate::storage::history::Standing;
use crate::study::drills::Drill;
use crate::study::puzzle_choice::Filter;
use crate::study::task::Task;
use crate::ui::board::diagram::diagram_of;
use crate::ui::board::men;
use crate::ui::table::emblem::Emblem;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Card, Page, Picture, Row};
use crate::ui::toolkit::text::{Icon, Key, Translations};

/// The results by colour and the accuracy come from so many of the latest games.
const RECENT_GAMES: usize = 100;

#[derive(Default)]
pub struct YouPage {
    standing: Standing,
    /// The game rating, and the puzzle rating.
    charts: [Option<Chart>; 2],
    finished: usize,
    latest: Option<Position>,
    /// The games won, drawn and lost with each side.
    by_colour: [[usize; 3]; 2],
    accuracy: Accuracy,
    /// The themes that have been tried, the weakest first.
    themes: Vec<Tally>,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    FirstRatedGame,
    GameToReview,
    Against(Level),
    As(Side),
}

impl YouPage {
    fn load(data: &mut Data) -> YouPage {
        let (standing, names) = (data.standing(), data.list_finished_games());
        // Only a name that counts shows that its game is the player's own, and not an imported one.
        let counts = |it: &&FileName| {
            matches!(
                it.status,
                GameStatus::Finished { counted: Some(_), .. }
                    | GameStatus::Finished { online: Some(_), .. }
            )
        };
        let (recent, older) = names.split_at(names.len().min(RECENT_GAMES));
        let missing = RECENT_GAMES - recent.iter().filter(counts).count();
        let wanted: Vec<FileName> =
            recent.iter().chain(older.iter().filter(counts).take(missing)).copied().collect();
        let mut games = data.read_listed_games(&wanted).unwrap_or_default();
        let latest = games.first().map(|saved| saved.session.men());
        games.retain(|it| {
            !it.is_imported
                && !it.session.is_watched()
                && it.session.state().help == Default::default()
        });
        games.truncate(RECENT_GAMES);
        let mut by_colour = [[0; 3]; 2];
        for session in games.iter().map(|saved| &saved.session) {
            let counts = &mut by_colour[session.players().own_side() as usize];
            own_result(session).into_iter().for_each(|result| counts[2 - result as usize] += 1);
        }
        let mut themes = themes::tallies(None, data);
        themes.retain(|tally| tally.tried > 0 && tally.filter.theme.is_some());
        // One win and one loss are added, so that a single try does not put a theme at either end.
        sort_by_key(&mut themes, |tally| 1000 * (tally.won + 1) / (tally.tried + 2));
        let charts = [standing.dated_ratings(), data.progress().puzzle_ratings()]
            .map(|it| Chart::new(&it, data));
        YouPage {
            standing,
            charts,
            finished: names.len(),
            latest,
            by_colour,
            accuracy: Accuracy::of(&games),
            themes,
        }
    }

    fn rating_rows(&self, data: &Data) -> Vec<Row> {
        let (words, progress) = (&data.words, data.progress());
        let games = Button::new(None, words.get(Key::History), open::<GamesPage>());
        let board = diagram_of(&self.latest.unwrap_or(Position::new(Rules::default())));
        let number = |rating: Option<u32>| rating.map_or("–".into(), |it| words.number(it));
        let mut rows = vec![
            bars::figures(vec![
                [number(self.standing.rating()), words.get(Key::GameRating)],
                [words.number(progress.puzzle_rating()), words.get(Key::PuzzleRating)],
                [words.number(progress.streak(data.today())), words.get(Key::DailyStreak)],
            ]),
            Card::badge(board, games.detail(words.count(Key::GameCount, self.finished))).row(),
        ];
        let play =
            Button::new(Icon::Computer, words.get(Key::PlayComputer), Control::FirstRatedGame);
        let solve = Button::new(Icon::Puzzle, words.get(Key::NextPuzzle), Filter::default());
        let sections = [
            (Key::GameRating, play, Key::RatingHelp),
            (Key::PuzzleRating, solve, Key::PuzzleRatingHelp),
        ];
        for ((title, button, help), chart) in sections.into_iter().zip(&self.charts) {
            rows.push(Row::Heading(words.get(title)));
            rows.push(
                chart.as_ref().map_or_else(|| button.detail(words.get(help)).row(), Chart::row),
            );
        }
        let theme_card = |tally: &Tally| {
            let counts = [("n", &*words.number(tally.won)), ("total", &*words.number(tally.tried))];
            themes::card(
                tally,
                [tally.won, 0, tally.tried - tally.won],
                |_| words.fill(Key::FirstTries, &counts),
                words,
            )
        };
        rows.extend(section(
            Key::ThemesByStrength,
            self.themes.iter().filter_map(theme_card).collect(),
            words,
        ));
        rows
    }

    fn result_rows(&self, words: &Translations) -> Vec<Row> {
        let mut rows = section(Key::AccuracyByPhase, self.accuracy.cards(words), words);
        if rows.is_empty() {
            let play =
                Button::new(Icon::Chart, words.get(Key::PlayComputer), Control::GameToReview);
            rows = vec![
                Row::Heading(words.get(Key::AccuracyByPhase)),
                play.detail(words.get(Key::AccuracyHelp)).row(),
            ];
        }
        let levels = self.standing.totals.iter().filter_map(|totals| {
            let counts =
                [Counted::Won, Counted::Drawn, Counted::Lost].map(|it| totals.count(it) as usize);
            let button =
                Button::new(None, words.level(totals.level), Control::Against(totals.level));
            result_card(
                Emblem::of_level(totals.level).picture(),
                button,
                counts,
                totals.count(Counted::WonWithHelp),
                words,
            )
        });
        let online = Button::new(None, words.get(Key::Online), open::<LobbySheet>());
        let online = result_card(
            Emblem::coloured(Icon::Globe, 0x1F6F9E).picture(),
            online,
            self.standing.online,
            0,
            words,
        );
        rows.extend(section(Key::ByOpponent, levels.chain(online).collect(), words));
        let colour = |side: Side| {
            let man: Picture = Box::new(move |canvas, rect| {
                men::token(canvas, side, rect.center(), 0.45 * rect.w)
            });
            result_card(
                man,
                Button::new(None, words.side(side), Control::As(side)),
                self.by_colour[side as usize],
                0,
                words,
            )
        };
        rows.extend(section(
            Key::ByColour,
            Side::BOTH.into_iter().filter_map(colour).collect(),
            words,
        ));
        rows
    }
}

/// The cards under their title, or nothing if there are none.
fn section(title: Key, cards: Vec<Card>, words: &Translations) -> Vec<Row> {
    if cards.is_empty() {
        Vec::new()
    } else {
        vec![Row::Heading(words.get(title)), Row::Grid(cards)]
    }
}

/// `counts` are the games won, drawn and lost. Those won with help are told apart.
fn result_card(
    picture: Picture,
    button: Button,
    counts: [usize; 3],
    helped: u32,
    words: &Translations,
) -> Option<Card> {
    let [won, drawn, lost] = counts.map(|count| words.number(count));
    let mut lines =
        vec![words.fill(Key::Results, &[("won", &won), ("drawn", &drawn), ("lost", &lost)])];
    lines.extend(
        (helped > 0).then(|| words.fill(Key::WonWithHelp, &[("n", &words.number(helped))])),
    );
    (counts != [0; 3] || helped > 0)
        .then(|| Card::badge(with_bar(picture, counts), button.detail(lines.join("\n"))))
}

impl Screen for YouPage {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if let Input::Refresh = input {
            *self = YouPage::load(data);
        }
        match (input.pressed(), input.pressed(), input.pressed()) {
            (Some(control), ..) => {
                match control {
                    Control::Against(level) => data.settings.level = level,
                    Control::As(side) => data.settings.colour = Some(side),
                    Control::FirstRatedGame | Control::GameToReview => {}
                }
                vec![Effect::Open(NewGameSheet::against(Opponent::Computer))]
            }
            (_, Some(Phase::Placing), _) => vec![Effect::Open(Box::new(OpeningsPage::default()))],
            (_, Some(Phase::Sliding), _) => {
                ExerciseScreen::opening_puzzles(Filter::default(), data)
            }
            (_, Some(Phase::Endgame), _) => {
                let is_new = |task: &Task| data.progress().solved(&task.id()).is_none();
                let drills = Drill::ALL.map(Task::Drill);
                ExerciseScreen::opening(drills.into_iter().find(is_new).unwrap_or(drills[0]))
            }
            (.., Some(filter)) => ExerciseScreen::opening_puzzles(filter, data),
            _ => Vec::new(),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let rows = vec![Row::Columns([self.rating_rows(data), self.result_rows(&data.words)])];
        tabs::draw(canvas, Tab::You, &Page { title: data.words.get(Key::TabYou), rows });
    }

    fn is_sheet(&self) -> bool {
        false
    }
}
