//! Fox and Geese. Pick a piece and then a square, or drag it; a square that only one piece can reach is enough.

use super::carry::{Carry, Piece};
use super::squares::centre;
use super::targets::badge;
use super::{Table, boxed};
use crate::widgets::Grid;
use crate::widgets::svg::{Markup, circle, markup, path, show};
use plyground_core::base::{BoardSize, Square};
use plyground_core::games::fox_geese::{Yard, square};
use yew::prelude::*;

const GOOSE: &str = "M-27 3C-24 20-12 26 2 26 17 26 23 16 17 6 13 0 11-5 11-13\
    L26-16 12-22C9-31-3-29-3-19-3-10 4-4 2 3-6 7-18 7-27 3z";
const FOX: &str = "M-25-27-9-13H9L25-27 23-4 29 4 0 29-29 4-23-4z";

fn middle(at: Square) -> (f64, f64) {
    centre(BoardSize::CHESS, 1.0, at)
}

fn squares(all: impl Iterator<Item = Square>) -> String {
    all.map(middle).map(|(x, y)| format!("M{} {}h100v100h-100z", x - 50.0, y - 50.0)).collect()
}

fn piece(yard: &Yard, at: Square) -> Markup {
    let (class, outline, face) = if at == square(yard.fox) {
        ("right", FOX, "M-16-1l11 6-9 2zM16-1 5 5l9 2zM-4 19h8l-4 5z".to_owned())
    } else {
        ("left", GOOSE, circle((5.0, -20.0), 2.2) + "M-14 12Q-2 22 10 11-1 17-14 12")
    };
    let (x, y) = middle(at);
    markup! {
        g class=(class) transform={ "translate(" (x) " " (y) ")" } {
            (path("disc", &circle((0.0, 0.0), 42.0)))
            (path("beast", outline))
            (path("disc", &face))
        }
    }
}

fn pieces(yard: &Yard) -> Markup {
    yard.geese().chain([square(yard.fox)]).map(|at| piece(yard, at)).collect()
}

/// Those that have one of these steps, which are in the order of the offers.
fn movable(yard: &Yard, steps: &[[Square; 2]]) -> Vec<Piece> {
    let mut movable = Vec::new();
    for at in yard.geese().chain([square(yard.fox)]) {
        let own = steps.iter().enumerate().filter(|(_, [from, _])| *from == at);
        let landings: Vec<_> = own.map(|(offer, &[_, to])| (middle(to), offer)).collect();
        if !landings.is_empty() {
            movable.push(Piece { middle: middle(at), markup: piece(yard, at), landings });
        }
    }
    movable
}

fn floor() -> Markup {
    let dark = BoardSize::CHESS.squares().filter(|it| (it.file + it.rank) % 2 == 0);
    path("light-floor", "M0 0h800v800H0z") + path("dark-floor", &squares(dark))
}

pub fn picture(yard: &Yard) -> Markup {
    boxed("yard small", (800.0, 800.0), floor() + pieces(yard))
}

fn read(name: &str) -> Option<[Square; 2]> {
    let (from, to) = name.split_once('-')?;
    Some([from.parse().ok()?, to.parse().ok()?])
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub yard: Yard,
    pub table: Table,
}

#[component]
pub fn Board(Props { yard, table }: &Props) -> Html {
    let held = use_state_eq(|| None::<(Yard, Square)>);
    let steps: Vec<[Square; 2]> =
        table.offers.iter().filter_map(|offer| read(&offer.name)).collect();
    let picked = held.filter(|it| it.0 == *yard).map(|it| it.1);
    let shown: Vec<[Square; 2]> =
        steps.iter().copied().filter(|it| picked.is_none_or(|from| from == it[0])).collect();

    let hold = {
        let (held, steps, yard) = (held.setter(), steps.clone(), *yard);
        Callback::from(move |at: Square| {
            steps.iter().filter(|it| it[0] == at).for_each(|_| held.set(Some((yard, at))))
        })
    };
    let onpick = {
        let (steps, onplay, held) = (steps.clone(), table.onplay.clone(), held.setter());
        move |at: Square| {
            let arriving: Vec<usize> = (0..steps.len()).filter(|&it| steps[it][1] == at).collect();
            match (arriving.iter().find(|&&it| Some(steps[it][0]) == picked), &arriving[..]) {
                (Some(&step), _) | (None, &[step]) => {
                    held.set(None);
                    onplay.emit(step);
                }
                // Where two geese could come, the first is picked up, to show that there is a choice.
                (None, &[first, ..]) => hold.emit(steps[first][0]),
                (None, []) => hold.emit(at),
            }
        }
    };
    let describe = {
        let (yard, steps, offers) = (*yard, steps.clone(), table.offers.clone());
        move |at: Square| {
            let arrival = |(&[from, _], offer): (&[Square; 2], &super::Offer)| {
                format!(
                    ", open to {from}{}",
                    offer
                        .outlook
                        .as_ref()
                        .map(|it| format!(": {}", it.spoken()))
                        .unwrap_or_default()
                )
            };
            let piece = if at == square(yard.fox) {
                "the fox"
            } else {
                ["empty", "a goose"][usize::from(yard.geese().any(|it| it == at))]
            };
            let arrivals: String =
                steps.iter().zip(&offers).filter(|it| it.0[1] == at).map(arrival).collect();
            format!("{piece}{}{arrivals}", if picked == Some(at) { ", picked up" } else { "" })
        }
    };
    let value = |(&[from, to], offer): (&[Square; 2], &super::Offer)| {
        let [(x1, y1), (x2, y2)] = [from, to].map(middle);
        badge((x1 + 0.76 * (x2 - x1), y1 + 0.76 * (y2 - y1)), offer)
    };
    let has_values = table.offers.iter().any(|it| it.outlook.is_some());
    let markup = [
        floor(),
        path("last-step", &squares(table.last().and_then(read).into_iter().flatten())),
        path("pen", &picked.map(|at| circle(middle(at), 46.0)).unwrap_or_default()),
        path(
            "reachable",
            &shown
                .iter()
                .filter(|_| !has_values)
                .map(|it| circle(middle(it[1]), 11.0))
                .collect::<String>(),
        ),
        pieces(yard),
        steps.iter().zip(&table.offers).map(value).collect(),
    ];
    html! {
        <Grid
            size={BoardSize::CHESS}
            label="The board. Arrow keys move, and Enter picks a piece and then its square."
            home={steps.first().map_or(square(yard.fox), |it| it[0])}
            {describe} {onpick}
        >
            <svg class="board yard" viewBox="0 0 800 800">{ show(Markup::from_iter(markup)) }</svg>
            <Carry extent={(800.0, 800.0)} pieces={movable(yard, &steps)} onplay={table.onplay.clone()} />
        </Grid>
    }
}
