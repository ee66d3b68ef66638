//! Painting a grid of Domineering or Cram.

use super::{stepper, svg};
use crate::boards::parts::{picture, region_labels};
use crate::widgets::{Grid, typeset};
use plyground_core::base::{BoardSize, Square};
use plyground_core::games::parts::{Dominoes, Part, cells};
use yew::prelude::*;

const LONGEST_SIDE: usize = 11;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub board: Dominoes,
    pub regions: Vec<Option<String>>,
    pub onchange: Callback<String>,
}

fn expression(board: Dominoes) -> String {
    let free = board.free;
    Part::Dominoes(board).expression(free)
}

/// New squares are free, and the top left stays where it is.
fn resized(board: &Dominoes, rows: usize, columns: usize) -> Dominoes {
    let size = BoardSize::new(columns as u16, rows as u16)
        .filter(|it| it.area() <= Dominoes::MOST_SQUARES)
        .unwrap_or(board.size);
    let (old, new) = (board.columns(), u32::from(size.files()));
    let blocked = cells(!board.free)
        .take_while(|&cell| cell < board.size.area() as u32)
        .filter(|cell| cell % old < new);
    let moved =
        blocked.map(|cell| cell / old * new + cell % old).filter(|&cell| cell < size.area() as u32);
    Dominoes {
        size,
        free: moved.fold(u128::MAX >> (128 - size.area()), |free, cell| free & !(1 << cell)),
        ..*board
    }
}

#[component]
pub fn GridEditor(Props { board, regions, onchange }: &Props) -> Html {
    // A drag paints as its first square was painted: that square, and whether the drag has left it.
    let stroke = use_mut_ref(|| None::<(Square, bool, bool)>);
    let is_free = |board: &Dominoes, square| board.free >> board.cell(square) & 1 == 1;
    let paint = {
        let board = board.clone();
        onchange.reform(move |(squares, frees): ([Square; 2], bool)| {
            let brush = squares.iter().fold(0, |all, &square| all | 1 << board.cell(square));
            expression(Dominoes {
                free: if frees { board.free | brush } else { board.free & !brush },
                ..board.clone()
            })
        })
    };
    let ondrag = {
        let (stroke, paint, board) = (stroke.clone(), paint.clone(), board.clone());
        Callback::from(move |square: Square| {
            let (first, frees, has_left) =
                stroke.borrow().unwrap_or((square, !is_free(&board, square), false));
            stroke.replace(Some((first, frees, has_left || square != first)));
            if has_left || square != first {
                paint.emit(([first, square], frees));
            }
        })
    };
    // The second half of a double tap starts a stroke that no click ends.
    let onpointerdown = {
        let stroke = stroke.clone();
        move |_| *stroke.borrow_mut() = None
    };
    let (picked, described) = (board.clone(), board.clone());
    let onpick = move |square: Square| {
        if !stroke.take().is_some_and(|(.., has_left)| has_left) {
            paint.emit(([square; 2], !is_free(&picked, square)));
        }
    };
    let (rows, columns) = (usize::from(board.size.ranks()), usize::from(board.size.files()));
    let resize = |to: fn(usize, usize, usize) -> (usize, usize)| {
        let board = board.clone();
        onchange.reform(move |count| {
            expression(resized(&board, to(rows, columns, count).0, to(rows, columns, count).1))
        })
    };
    let (drawn, (labels, lettered)) =
        (picture(&Part::Dominoes(board.clone()), board.free, &[]), region_labels(board, regions));
    html! {
        <>
            // Above the grid, whose height they change.
            <div class="buttons tight sizing">
                { stepper("row", rows, 1..=LONGEST_SIDE.max(rows), resize(|_, columns, count| (count, columns))) }
                { stepper("column", columns, 1..=LONGEST_SIDE.max(columns), resize(|rows, _, count| (rows, count))) }
            </div>
            <div {onpointerdown}>
                <Grid
                    size={board.size}
                    label="The grid. Arrow keys pick a square, and Enter blocks or frees it."
                    home={board.square(0)}
                    describe={move |square| if is_free(&described, square) { "free" } else { "blocked" }.to_owned()}
                    {onpick} {ondrag}
                >
                    { svg("", drawn.extent, &(drawn.markup + labels)) }
                </Grid>
            </div>
            <p class="caption">
                { "Press or drag to block squares." }
                for (letter, value) in lettered.into_iter().filter(|_| regions.len() > 1) {
                    { format!(" {letter} = ") }{ typeset::value(&value) }
                }
            </p>
        </>
    }
}

#[test]
fn resizing_keeps_the_top_left() {
    let Some(Ok(Part::Dominoes(board))) = Part::read(&"cram(.#./#.#)".parse().unwrap()) else {
        panic!()
    };
    assert_eq!(
        [(3, 2), (1, 4)].map(|(rows, columns)| expression(resized(&board, rows, columns))),
        ["cram(.#/#./..)", "cram(.#..)"]
    );
}
