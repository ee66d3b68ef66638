//! The numbers day by day, and the games born by day 2.

use crate::jobs::use_job;
use crate::labs::values::lab_tabs;
use crate::routes::Route;
use crate::shell::{Router, Step, use_router};
use crate::widgets::markup::{circle, escaped, path, raw, section, text};
use crate::widgets::{Lab, Playback, Tab, Waiting, alert, output, tabs, typeset};
use plyground_core::base::text::grouped;
use plyground_engine::Settings;
use plyground_engine::format::counted;
use plyground_engine::values::{Birthdays, DatedGame, ListBirthdays};
use yew::prelude::*;

const LAST_DAY: u32 = 6;
const LAST_DAY_OF_GAMES: u32 = 3;
const SIZE: (f64, f64) = (760.0, 560.0);
type Point = (f64, f64);

fn form(born: &DatedGame) -> String {
    format!("{{{}}}", born.options.each_ref().map(|side| side.join(",")).join("|"))
}

/// A link to the calculator, round any picture.
fn linked(router: &Router, born: &DatedGame, picture: &str) -> String {
    let href = router.href_with(Route::Calculator, Settings::from_iter([("game", form(born))]));
    let title = format!(
        "{} = {}, born on day {}",
        typeset::plain(&born.value),
        typeset::plain(&form(born)),
        born.day
    );
    format!(r#"<a href="{}"><title>{}</title>{picture}</a>"#, escaped(&href), escaped(&title))
}

fn pill(router: &Router, born: &DatedGame, (x, y): Point, class: &str) -> String {
    let label = typeset::plain(&born.value);
    let half = (4.6 * label.chars().count() as f64 - 7.0).max(0.0);
    let outline = format!(
        "M{:.1} {:.1}h{across:.1}a14 14 0 0 1 0 28h-{across:.1}a14 14 0 0 1 0-28z",
        x - half,
        y - 14.0,
        across = 2.0 * half
    );
    linked(
        router,
        born,
        &(path(&format!("pill {class}"), &outline) + &text("pill-text", (x, y + 5.0), &label)),
    )
}

fn figure(label: &str, markup: &str) -> Html {
    raw(format!(
        r#"<svg class="plot births" viewBox="0 0 {} {}" role="group" aria-label="{label}">{markup}</svg>"#,
        SIZE.0, SIZE.1
    ))
}

/// In order from left to right, a row for each day.
fn numbers(router: &Router, numbers: &[DatedGame], today: u32) -> Html {
    // Day 4 is too crowded for one row.
    let stagger = |at: usize| if numbers[at].day == 4 { [-16.0, 16.0][at / 8 % 2] } else { 0.0 };
    let place = |at: usize| {
        (
            60.0 + (SIZE.0 - 70.0) * (at as f64 + 1.0) / (numbers.len() as f64 + 1.0),
            30.0 + 66.0 * f64::from(numbers[at].day) + stagger(at),
        )
    };
    let (mut branches, mut nodes) = ([String::new(), String::new()], String::new());
    for (at, born) in numbers.iter().enumerate() {
        // Its parent is the nearest number on either side that is a day older.
        let parent = (0..numbers.len())
            .filter(|&it| numbers[it].day + 1 == born.day)
            .min_by_key(|it| it.abs_diff(at));
        if let Some(parent) = parent {
            let ((x1, y1), (x2, y2)) = (place(parent), place(at));
            branches[usize::from(born.day > today)] += &format!("M{x1:.1} {y1}L{x2:.1} {y2}");
        }
        nodes += &match born.day {
            day if day > today => String::new(),
            day @ ..=4 => pill(router, born, place(at), if day == today { "new" } else { "" }),
            _ => path("end", &circle(place(at), 3.0)),
        };
    }
    let days: String = (0..=LAST_DAY)
        .map(|day| text("day", (0.0, 35.0 + 66.0 * f64::from(day)), &format!("day {day}")))
        .collect();
    let (foot, middle) = (30.0 + 66.0 * f64::from(LAST_DAY), numbers.len() / 2);
    let limits = [
        (0, 14.0, "−ω"),
        (middle - 1, -26.0, "−1/ω"),
        (middle + 1, 26.0, "1/ω"),
        (numbers.len() - 1, -4.0, "ω"),
    ]
    .map(|(from, shift, name)| {
        let x = place(from).0;
        path("onward", &format!("M{x:.1} {foot}l{shift} 76"))
            + &text("limit", (x + shift, foot + 100.0), name)
    });
    let parts = [
        path("branch unborn", &branches[1]),
        path("branch", &branches[0]),
        nodes,
        days,
        text("day", (0.0, foot + 100.0), "day ω"),
        limits.concat(),
    ];
    figure("The numbers, by birthday", &parts.concat())
}

/// Each game above all that are less, and drawn towards its neighbours in the order.
fn lattice(router: &Router, Birthdays { games, covers, .. }: &Birthdays, today: u32) -> Html {
    let mut ranks = vec![0; games.len()];
    for _ in games {
        covers.iter().for_each(|&(low, high)| ranks[high] = ranks[high].max(ranks[low] + 1));
    }
    let top = ranks.iter().copied().max().unwrap_or(1);
    let mut rows: Vec<Vec<usize>> =
        (0..=top).map(|rank| (0..games.len()).filter(|&it| ranks[it] == rank).collect()).collect();
    let mut xs = vec![0.0; games.len()];
    for row in (0..4).flat_map(|_| (0..=top).chain((0..=top).rev())) {
        let pull = |game: usize| {
            let others: Vec<f64> = covers
                .iter()
                .filter(|it| it.0 == game || it.1 == game)
                .map(|it| xs[it.0 + it.1 - game])
                .collect();
            others.iter().sum::<f64>() / others.len() as f64
        };
        rows[row].sort_by(|&a, &b| pull(a).total_cmp(&pull(b)));
        rows[row]
            .iter()
            .enumerate()
            .for_each(|(at, &game)| xs[game] = at as f64 - (rows[row].len() - 1) as f64 / 2.0);
    }
    let place = |game: usize| {
        (
            SIZE.0 / 2.0 + 150.0 * xs[game],
            SIZE.1 - 24.0 - (SIZE.1 - 48.0) * ranks[game] as f64 / top as f64,
        )
    };
    let line = |&(low, high): &(usize, usize)| {
        format!(
            "M{:.0} {:.0}L{:.0} {:.0}",
            place(low).0,
            place(low).1,
            place(high).0,
            place(high).1
        )
    };
    let class = |game: &DatedGame| {
        if game.day > today {
            "unborn"
        } else if game.day == today {
            "new"
        } else {
            ""
        }
    };
    let pills: String = rows
        .iter()
        .rev()
        .flatten()
        .map(|&game| pill(router, &games[game], place(game), class(&games[game])))
        .collect();
    figure(
        "The games born by day 2, the greater above the less",
        &(path("branch", &covers.iter().map(line).collect::<String>()) + &pills),
    )
}

#[component]
pub fn Page() -> Html {
    let router = use_router();
    let view = router.settings().choice("view", "a view", &[("numbers", false), ("games", true)]);
    let shows_games = view.clone().ok().flatten().unwrap_or(false);
    let last = if shows_games { LAST_DAY_OF_GAMES } else { LAST_DAY };
    let read = router.settings().number("day", "the day", 0..=last);
    let day = read.clone().ok().flatten().unwrap_or(if shows_games { 2 } else { 3 });
    let job = use_job(Some(ListBirthdays { last_day: LAST_DAY }));

    // On a phone it scrolls, and should start at zero.
    let frame = use_node_ref();
    use_effect_with((job.fresh().is_some(), shows_games, frame.clone()), |(.., frame)| {
        frame
            .cast::<web_sys::Element>()
            .iter()
            .for_each(|it| it.set_scroll_left((it.scroll_width() - it.client_width()) / 2));
    });

    let (lead, figure) = match job.fresh() {
        None => Default::default(),
        Some(found) if shows_games => {
            let count = found.counts[day as usize];
            let more = if day == 3 {
                " Only those of day 2 are drawn."
            } else {
                " A line goes up to a game that is better for Left."
            };
            (
                html! { <>{ format!("By day {day}: ") }{ output("games", count, counted(count, "game")) }{ "." }{ more }</> },
                lattice(&router, found, day),
            )
        }
        Some(found) => {
            let count = found.numbers.iter().filter(|it| it.day <= day).count() as u32;
            let newest =
                found.numbers.iter().find(|it| it.day == day && !it.value.starts_with('-'));
            let example = newest
                .map(|it| format!(" Today brings, for example, `{}` = `{}`.", it.value, form(it)))
                .unwrap_or_default();
            let lead = html! {
                <>
                    { format!("By day {day}: ") }
                    { output("numbers", count, counted(count, "number")) }
                    { "." }
                    <span class="spoiler">{ typeset::sentence(&example) }</span>
                </>
            };
            (lead, numbers(&router, &found.numbers, day))
        }
    };
    let tab = |(name, key): (&'static str, &str)| {
        let mut settings = Settings::from_iter([("view", key)]);
        if let Ok(Some(day)) = read
            && (key == "numbers" || day <= LAST_DAY_OF_GAMES)
        {
            settings.set("day", day.to_string());
        }
        Tab {
            name,
            href: router.href_with(router.route(), settings),
            current: shows_games == (key == "games"),
        }
    };
    let error = view.err().or(read.clone().err());
    let counts = job
        .fresh()
        .filter(|_| shows_games)
        .map(|it| it.counts.iter().map(|&count| grouped(count)).collect::<Vec<_>>().join("; "));
    html! {
        <>
            { lab_tabs(&router) }
            <Lab
                class="values withholds"
                title="Birthdays"
                {lead}
                figure={html! { <div class="births-frame" ref={frame}>{ figure }</div> }}
                refused={error.is_some()}
                notes={notes()}
            >
                { tabs("What is born", "segments", [("Numbers", "numbers"), ("All games", "games")].map(tab)) }
                <Playback label="Day" step={day} {last} step_ms={1400} onchange={router.setter::<u32>("day", Step::Gesture)} />
                { alert(error.as_ref(), &["view", "day"]) }
                <Waiting work={job.work.clone()} />
                <p class="caption spoiler">
                    { "Pick any value to open it in the calculator. " }
                    { counts.map(|counts| format!("The games born by days 0 to 3, counted here just now: {counts}.")) }
                </p>
            </Lab>
        </>
    }
}

fn notes() -> Html {
    html! {
        <>
            { section("Out of nothing",
                "On day 0 there is nothing to move to, so the only game is { | }, which is 0. Each later day brings the \
                 games whose options are already there. A game is a <i>number</i> if its options are numbers and each of \
                 Left’s is less than each of Right’s. It is then the first-born number that lies between them.") }
            { section("And on to ω",
                "Finite days give only fractions over powers of two. On day ω, after all of them, come the other real \
                 numbers, and more: ω = {1, 2, 3, … | } is greater than every integer, and 1/ω = {0 | 1, ½, ¼, …} is \
                 positive yet less than every positive fraction. These are Conway’s <i>surreal numbers</i>.") }
        </>
    }
}
