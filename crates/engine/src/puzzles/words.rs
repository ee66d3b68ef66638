//! Descriptions that the page and the command share.

use crate::format::counted;
use plyground_core::base::text::grouped;
use plyground_core::puzzles::life::{Kind, Object};

/// Of one kind.
const MOST_LISTED: usize = 8;
const HEADINGS: [(Kind, &str); 5] = [
    (Kind::Gun, "Guns"),
    (Kind::StillLife, "Still lifes"),
    (Kind::Oscillator, "Oscillators"),
    (Kind::Spaceship, "Spaceships"),
    (Kind::Changing, "Not seen to repeat"),
];

/// A sentence for each kind of object in Life, as in `Oscillators: 4 blinkers (period 2).`
pub fn objects_in_words(objects: &[Object]) -> Vec<String> {
    let mut sentences = Vec::new();
    for (kind, heading) in HEADINGS {
        let mut of_kind = objects.iter().filter(|object| object.kind == kind);
        let listed: Vec<String> = of_kind.by_ref().take(MOST_LISTED).map(described).collect();
        let more = if of_kind.next().is_some() { " and others" } else { "" };
        if !listed.is_empty() {
            sentences.push(format!("{heading}: {}{more}.", listed.join(", ")));
        }
    }
    sentences
}

fn plural_of_object(name: &str) -> String {
    if name == "loaf" { "loaves".to_owned() } else { format!("{name}s") }
}

fn described(object: &Object) -> String {
    let what = match &object.name {
        Some(name) => counted(object.count, name, &plural_of_object(name)),
        None if object.kind == Kind::Gun => grouped(object.count),
        None if object.period.is_some() => format!("{} unnamed", grouped(object.count)),
        None => counted(object.count, "part", "parts"),
    };
    let period = object.period.unwrap_or(1);
    match object.kind {
        Kind::StillLife | Kind::Changing => what,
        Kind::Oscillator | Kind::Gun => format!("{what} (period {period})"),
        Kind::Spaceship => {
            let [far, aside] = object.shift;
            let way = if far == aside { " diagonally" } else { "" };
            format!("{what} (period {period}, moving {}{way})", counted(far, "cell", "cells"))
        }
    }
}
