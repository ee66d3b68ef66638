//! The heatmap as a picture that stands alone.

use super::heatmap::{centre, has_room_for_numbers, is_dark, label_markup};
use super::numbers::Numbers;
use super::shading::{Shading, colour, ink_on};
use crate::widgets::markup::escaped;
use plyground_core::base::{BoardSize, Square};
use plyground_engine::knight::{Names, Question};

/// The longer side of the board, and its corner, in pixels.
const SIDE: f64 = 800.0;
const LEFT: f64 = 40.0;
const TOP: f64 = 60.0;
const MOST_COORDINATES: u16 = 16;

pub fn svg(question: &Question, shading: &Shading, names: Names, title: &str) -> String {
    let size = shading.size;
    let pixels = SIDE / f64::from(size.files().max(size.ranks()));
    let foot = TOP + f64::from(size.ranks()) * pixels + 30.0;
    let height = (foot + 90.0).ceil();
    let mut text = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"880\" height=\"{height}\" viewBox=\"0 0 880 {height}\" \
         font-family=\"sans-serif\" font-size=\"17\">\n<rect width=\"880\" height=\"{height}\" fill=\"#fff\"/>\n\
         <text x=\"{LEFT}\" y=\"40\">{title}</text>\n\
         <g transform=\"translate({LEFT} {TOP}) scale({scale})\" font-size=\"28\" text-anchor=\"middle\" \
         shape-rendering=\"crispEdges\">\n",
        title = escaped(title),
        scale = pixels / 100.0,
    );
    for square in size.squares() {
        text += &tile(question, shading, names, square);
    }
    let (x, y) = centre(size, question.from, (0, 0));
    text += &format!(
        "<rect x=\"{}\" y=\"{}\" width=\"96\" height=\"96\" fill=\"none\" stroke=\"#0b6b63\" \
         stroke-width=\"4\"/>\n</g>\n",
        x - 48,
        y - 48
    );
    text + &coordinates(size, names, pixels) + &legend(shading, foot) + "</svg>\n"
}

fn tile(question: &Question, shading: &Shading, names: Names, square: Square) -> String {
    let (x, y) = centre(shading.size, square, (0, 0));
    let fill = shading.heat(square).map(colour);
    let paint = match fill {
        Some(fill) => format!("{fill:x}"),
        None if !question.walk.is_safe(square) => "000000".to_owned(),
        None if is_dark(square) => "d3c8b2".to_owned(),
        None => "ebe4d5".to_owned(),
    };
    let path = format!("<path d=\"M{} {}h100v100h-100z\" fill=\"#{paint}\"/>", x - 50, y - 50);
    match fill {
        Some(fill) if has_room_for_numbers(shading.size) => {
            let tooltip = format!("{}: {}", names.name(square), shading.full(square));
            let label = label_markup(&shading.label(square), (x, y), ink_on(fill));
            format!("<g><title>{}</title>{path}{label}</g>\n", escaped(&tooltip))
        }
        _ => path + "\n",
    }
}

fn coordinates(size: BoardSize, names: Names, pixels: f64) -> String {
    let every = usize::from(size.files().max(size.ranks()).div_ceil(MOST_COORDINATES));
    let bottom = TOP + f64::from(size.ranks()) * pixels;
    let label = |x: f64, y: f64, name: String| {
        format!(
            "<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"middle\" font-size=\"14\">{name}</text>\n"
        )
    };
    let mut text = String::new();
    for file in (0..size.files()).step_by(every) {
        let square = Square::new(file, 0);
        let name = match names {
            Names::Chess => square.file_name(),
            _ => names.coordinates(square).0.to_string(),
        };
        text += &label(LEFT + (f64::from(file) + 0.5) * pixels, bottom + 20.0, name);
    }
    for rank in (0..size.ranks()).step_by(every) {
        let name = names.coordinates(Square::new(0, rank)).1.to_string();
        text += &label(LEFT - 18.0, bottom - (f64::from(rank) + 0.5) * pixels + 5.0, name);
    }
    text
}

fn legend(shading: &Shading, foot: f64) -> String {
    let line = |x: u32, drop: f64, anchor: &str, words: &str| {
        format!("<text x=\"{x}\" y=\"{}\" text-anchor=\"{anchor}\">{words}</text>\n", foot + drop)
    };
    if shading.is_empty() {
        return line(40, 30.0, "start", "No square has any chance left.");
    }
    let mut text = String::new();
    for stop in 0..100 {
        let fill = colour(f64::from(stop) / 99.0);
        let left = 40 + 8 * stop;
        text += &format!("<path d=\"M{left} {}h9v16h-9z\" fill=\"#{fill:x}\"/>\n", foot + 10.0);
    }
    let places = [(40, "start"), (440, "middle"), (840, "end")];
    for (tick, (x, anchor)) in shading.ticks().iter().zip(places) {
        text += &line(x, 50.0, anchor, tick);
    }
    if shading.numbers == Numbers::Fraction && !shading.shows_fractions() {
        text += &line(40, 78.0, "start", "The exact fractions do not fit, so these are decimals.");
    }
    text
}
