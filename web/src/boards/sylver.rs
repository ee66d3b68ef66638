//! Sylver coinage as a table of numbers. Its width is a multiple of the least coin, so that each column is
//! open down to some number and paid for from there on.

use super::squares::{centre, extent};
use super::{Table, boxed, side_class};
use crate::widgets::Grid;
use crate::widgets::svg::{Markup, circle, markup, path, show, text};
use plyground_core::base::text::{Quoted, whole_number};
use plyground_core::base::{BoardSize, Square};
use plyground_core::games::sylver::Coins;
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub fn picture(coins: Coins) -> Markup {
    let named = coins.named();
    let across = (named.len() as f64).sqrt().ceil().max(1.0) as usize;
    let coin = |(at, number): (usize, String)| {
        let (x, y) = (50.0 + 100.0 * (at % across) as f64, 50.0 + 100.0 * (at / across) as f64);
        path("coin", &circle((x, y), 46.0)) + text("coin-value", (x, y + 16.0), &number)
    };
    let numbers = named.iter().map(u8::to_string).chain(named.is_empty().then(|| "?".to_owned()));
    let rows = named.len().div_ceil(across).max(1);
    boxed(
        "mint small",
        (100.0 * across as f64, 100.0 * rows as f64),
        numbers.enumerate().map(coin).collect(),
    )
}

/// It has room for every coin, and for every move if they are few enough to list.
fn layout(coins: Coins) -> BoardSize {
    let named = coins.named();
    let least = named.first().map_or(10, |&coin| u16::from(coin));
    let largest = named.last().map_or(0, |&coin| u16::from(coin));
    let wanted = if coins.is_all_in_view() {
        (coins.gaps().0 as u16 + least).max(30)
    } else {
        largest.max(100)
    };
    let side = f64::from(wanted).sqrt().ceil() as u16;
    let files = if least <= 16 { ((side + least / 2) / least).max(1) * least } else { side };
    BoardSize::new(files, wanted.div_ceil(files)).unwrap_or(BoardSize::CHESS)
}

pub fn moves_in_view(coins: Coins) -> usize {
    let last = layout(coins).area();
    coins.nameable().filter(|&number| usize::from(number) <= last).count()
}

fn number_at(size: BoardSize, at: Square) -> Option<u8> {
    u8::try_from((size.ranks() - 1 - at.rank) * size.files() + at.file + 1).ok()
}

fn explanation(coins: Coins, number: u8) -> String {
    let term = |&(count, coin): &(u8, u8)| {
        if count == 1 { coin.to_string() } else { format!("{count} × {coin}") }
    };
    match coins.change_for(number).as_deref() {
        None if number == 1 => "1 is what the loser has to name".to_owned(),
        None => format!("{number} can still be named"),
        Some([(1, _)]) => format!("{number} has been named"),
        Some(change) => {
            format!("{number} = {}", change.iter().map(term).collect::<Vec<_>>().join(" + "))
        }
    }
}

fn read_number(text: &str) -> Result<u8, String> {
    match whole_number(text).map(u8::try_from) {
        Some(Ok(number @ 1..)) => Ok(number),
        _ if text.trim().is_empty() => Err("Type a number first.".to_owned()),
        _ => Err(format!("{} is not a whole number within the limit of 255.", Quoted::from(text))),
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub coins: Coins,
    pub table: Table,
}

fn numbers(coins: Coins, table: &Table, looked_at: Option<u8>) -> Markup {
    let (size, named) = (layout(coins), coins.named());
    let ruled_out = looked_at
        .filter(|it| table.offer_named(&it.to_string()).is_some())
        .map_or(coins, |it| coins.with(it));
    let cell = |at: Square| {
        let (number, (x, y)) = (number_at(size, at)?, centre(size, 1.0, at));
        let name = number.to_string();
        let namer = table.history.iter().find(|it| it.1 == name).map(|it| it.0);
        let offer = table.offer_named(&name).map(|at| &table.offers[at]);
        let class = match (namer, coins.can_make(number)) {
            (Some(_), _) => format!("named {}", side_class(namer)),
            _ if named.contains(&number) => "named drawn".to_owned(),
            (_, true) => "paid".to_owned(),
            _ if number == 1 => "poison".to_owned(),
            _ if ruled_out.can_make(number) => "nameable doomed".to_owned(),
            _ => {
                format!("nameable {}", if offer.is_some_and(|it| it.is_best) { "best" } else { "" })
            }
        };
        let outlook = offer.and_then(|it| it.outlook.as_ref());
        let value = outlook
            .map(|it| text(&format!("verdict {}", it.tone), (x, y + 33.0), &it.abbreviated()))
            .unwrap_or_default();
        let face = text("", (x, y + if outlook.is_some() { 4.0 } else { 12.0 }), &name);
        Some(markup! { g class=(class) { (path("", &circle((x, y), 45.0))) (face) (value) } })
    };
    size.squares().filter_map(cell).collect()
}

#[component]
pub fn Board(Props { coins, table }: &Props) -> Html {
    let (coins, size, looked_at, refusal) =
        (*coins, layout(*coins), use_state_eq(|| None::<u8>), use_state_eq(String::new));
    let name = {
        let (table, looked_at, refusal) = (table.clone(), looked_at.setter(), refusal.setter());
        Callback::from(move |number: u8| {
            let offer = table.offer_named(&number.to_string());
            looked_at.set(offer.is_none().then_some(number));
            refusal.set(String::new());
            offer.into_iter().for_each(|offer| table.onplay.emit(offer));
        })
    };
    let input = use_node_ref();
    // Not on leaving the field, where a press on the board would then make two moves.
    let onsubmit = {
        let (name, input, refusal) = (name.clone(), input.clone(), refusal.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            let Some(input) = input.cast::<HtmlInputElement>() else { return };
            match read_number(&input.value()) {
                Ok(number) => {
                    name.emit(number);
                    input.set_value("");
                }
                Err(why) => refusal.set(why),
            }
        }
    };
    let describe = {
        let table = table.clone();
        move |at: Square| {
            let Some(number) = number_at(size, at) else { return "past the limit".to_owned() };
            let outlook = table
                .offer_named(&number.to_string())
                .and_then(|at| table.offers[at].outlook.as_ref());
            explanation(coins, number)
                + &outlook.map(|it| format!(": {}", it.spoken())).unwrap_or_default()
        }
    };
    let (look, (width, height)) = (looked_at.setter(), extent(size, 1.0));
    let prompt = if coins.named().is_empty() {
        ""
    } else {
        "Point at a faded number to see how it is made."
    };
    html! {
        <div class="mint">
            <Grid
                {size} {describe}
                is_unlettered=true
                label="The numbers. Arrow keys move, and Enter names one."
                home={Square::new(0, size.ranks() - 1)}
                onpick={move |at| number_at(size, at).into_iter().for_each(|number| name.emit(number))}
                onlook={move |at: Option<Square>| at.into_iter().for_each(|at| look.set(number_at(size, at)))}
            >
                <svg class="board" viewBox={format!("0 0 {width} {height}")}>{ show(numbers(coins, table, *looked_at)) }</svg>
            </Grid>
            <div class="split">
                <p class="change" role="status">{ looked_at.map_or(prompt.to_owned(), |it| explanation(coins, it)) }</p>
                if !coins.is_all_in_view() {
                    <form class="naming" {onsubmit}>
                        <label class="field inline">
                            <span>{ "Or name" }</span><input ref={input} type="text" inputmode="numeric" />
                        </label>
                        <button class="button">{ "Play" }</button>
                    </form>
                }
            </div>
            if !refusal.is_empty() { <p class="alert" role="alert">{ &*refusal }</p> }
        </div>
    }
}
