//! Phutball. A press on a free point puts a man there, one on a man beside the ball jumps that way, and one
//! on the ball ends the jumps. The ball can be dragged too.

use super::carry::Piece;
use super::squares::{Props, extent};
use super::{Table, boxed, side_class, words};
use crate::widgets::svg::{Markup, circle, markup, path};
use plyground_core::base::Square;
use plyground_core::games::phutball::{DIRECTIONS, Field, Kick, Phutball, Pitch, Point};
use plyground_core::search::{Game, Side};
use yew::Callback;

/// A ball that has left the field is drawn on its edge.
fn place(field: Field, at: Point) -> (f64, f64) {
    let (width, height) = extent(field.size, 1.0);
    let (x, y) = (100.0 * f64::from(at.file) + 50.0, height - 100.0 * f64::from(at.rank) - 50.0);
    (x.clamp(0.0, width), y.clamp(0.0, height))
}

fn point(square: Square) -> Point {
    Point { file: square.file as i8, rank: square.rank as i8 }
}

/// `trail` goes under the stones.
fn field_markup(field: Field, pitch: &Pitch, trail: Markup) -> Markup {
    let (width, height) = extent(field.size, 1.0);
    let uprights =
        (0..field.size.files()).map(|file| format!("M{} 50V{}", 100 * file + 50, height - 50.0));
    let levels =
        (0..field.size.ranks()).map(|rank| format!("M50 {}H{}", 100 * rank + 50, width - 50.0));
    let men = field
        .size
        .squares()
        .map(point)
        .filter(|&at| pitch.has_man(at))
        .map(|at| circle(place(field, at), 40.0));
    [
        path("turf", &format!("M0 0h{width}v{height}H0z")),
        path("goal left", &format!("M0 0h{width}v100H0z")),
        path("goal right", &format!("M0 {height}h{width}v-100H0z")),
        path("chalk", &uprights.chain(levels).collect::<String>()),
        trail,
        path("man", &men.collect::<String>()),
        ball(place(field, pitch.ball)),
    ]
    .into_iter()
    .collect()
}

fn ball((x, y): (f64, f64)) -> Markup {
    path("ball", &circle((x, y), 42.0))
        + path("ball-patch", &format!("M{x} {}l18 13-7 21h-22l-7-21z", y - 19.0))
}

/// The ball, if it can jump. It may be let go where it would land, or on any man on the way.
fn jumping_ball(field: Field, pitch: &Pitch, kicks: &[Kick]) -> Option<Piece> {
    let mut landings = Vec::new();
    for (offer, &kick) in kicks.iter().enumerate() {
        let Kick::Jump(direction) = kick else { continue };
        let end = field.after(pitch, kick).ball;
        let mut at = pitch.ball;
        while at != end {
            at = at.toward(direction);
            landings.push((place(field, at), offer));
        }
    }
    let middle = place(field, pitch.ball);
    (!landings.is_empty()).then(|| Piece { middle, markup: ball(middle), landings })
}

pub fn picture(field: Field, pitch: &Pitch) -> Markup {
    boxed("pitch small", extent(field.size, 1.0), field_markup(field, pitch, Markup::default()))
}

fn read(name: &str) -> Kick {
    if let Some(way) = name.strip_prefix("jump-")
        && let Some(direction) = DIRECTIONS.iter().position(|direction| direction.0 == way)
    {
        return Kick::Jump(direction as u8);
    }
    match name.parse() {
        Ok(square) if name != "stop" => Kick::Place(point(square)),
        _ => Kick::Stop,
    }
}

/// The last turn's jumps, if it had any, and the men that they took off.
fn trail(field: Field, table: &Table) -> Markup {
    let Some(&(side, _)) = table.history.last() else { return Markup::default() };
    let first = table.history.iter().rposition(|&(mover, _)| mover != side).map_or(0, |at| at + 1);
    let after = |pitch: &mut Pitch, (_, name): &(Side, String)| {
        *pitch = field.after(pitch, read(name));
        Some(*pitch)
    };
    let start = Phutball::new(field.size).start();
    let turn: Vec<Pitch> =
        [start].into_iter().chain(table.history.iter().scan(start, after)).skip(first).collect();
    let (before, now) = (turn[0], turn[turn.len() - 1]);
    let taken =
        field.size.squares().map(point).filter(|&at| before.has_man(at) && !now.has_man(at));
    let rings: String = taken.map(|at| circle(place(field, at), 34.0)).collect();
    let stops: Vec<String> = turn
        .iter()
        .map(|pitch| place(field, pitch.ball))
        .map(|(x, y)| format!("{x} {y}"))
        .collect();
    let flight = if rings.is_empty() { String::new() } else { format!("M{}", stops.join("L")) };
    path(&format!("flight {}", side_class(Some(side))), &flight) + path("jumped", &rings)
}

/// The point that is pressed to make a kick.
fn pressed(pitch: &Pitch, kick: Kick) -> Point {
    match kick {
        Kick::Place(at) => at,
        Kick::Jump(direction) => pitch.ball.toward(direction),
        Kick::Stop => pitch.ball,
    }
}

/// An arrow on a man that can be jumped, or a ring round a ball that can stop.
fn prompt(field: Field, pitch: &Pitch, kick: Kick, mover: Option<Side>) -> Markup {
    let (x, y) = place(field, pressed(pitch, kick));
    match kick {
        Kick::Place(_) => Markup::default(),
        Kick::Jump(_) => {
            let (ball_x, ball_y) = place(field, pitch.ball);
            let angle = (y - ball_y).atan2(x - ball_x).to_degrees();
            let placing = format!("translate({x} {y}) rotate({angle:.0})");
            markup! { path class={ "kick " (side_class(mover)) } transform=(placing) d="M-9-17 11 0-9 17" {} }
        }
        Kick::Stop => path("pen", &circle((x, y), 52.0)),
    }
}

pub(super) fn board(field: Field, pitch: Pitch, mut table: Table) -> Props {
    // Hundreds of guesses would hide the field.
    for offer in table.offers.iter_mut().filter(|offer| !offer.is_best && field.size.area() > 49) {
        offer.outlook.take_if(|outlook| !outlook.is_proved());
    }
    let kicks: Vec<Kick> = table.offers.iter().map(|offer| read(&offer.name)).collect();
    let newest = match table.last().map(read) {
        Some(Kick::Place(at)) => circle(place(field, at), 12.0),
        _ => String::new(),
    };
    // While the ball is in the air no man can be placed, so its landing can be pressed too.
    let takes = move |kick: Kick, at: Point| {
        pressed(&pitch, kick) == at || pitch.is_jumping && field.after(&pitch, kick).ball == at
    };
    Props {
        size: field.size,
        stretch: 1.0,
        class: "pitch",
        label: "The field. Enter puts a man on a free point, jumps a man beside the ball, or stops the ball.",
        picture: field_markup(field, &pitch, trail(field, &table))
            + path("just-placed", &newest)
            + kicks.iter().map(|&kick| prompt(field, &pitch, kick, table.mover)).collect(),
        places: kicks.iter().map(|&kick| pressed(&pitch, kick).square()).collect(),
        offer_at: Callback::from({
            let kicks = kicks.clone();
            move |square| kicks.iter().position(|&kick| takes(kick, point(square)))
        }),
        pieces: Vec::from_iter(jumping_ball(field, &pitch, &kicks)),
        contents: Callback::from({
            let kicks = kicks.clone();
            move |square| {
                let at = point(square);
                let kick = kicks.iter().copied().find(|&kick| pressed(&pitch, kick) == at);
                words::phutball_point(kick, pitch.has_man(at), at == pitch.ball).to_owned()
            }
        }),
        preview: Callback::from(move |offer: usize| match kicks[offer] {
            Kick::Place(at) => path("man", &circle(place(field, at), 40.0)),
            kick => path("ball", &circle(place(field, field.after(&pitch, kick).ball), 42.0)),
        }),
        table,
    }
}
