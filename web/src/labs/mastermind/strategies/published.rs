//! Averages from the literature. They are only ever shown as such, beside our own.

use plyground_core::mastermind::Genetic;
use plyground_engine::mastermind::{Evaluate, Method};

const KOOI: &str = "Kooi 2005";
const KOYAMA: &str = "Koyama and Lai 1993";
const BERGHMAN: &str = "Berghman et al. 2008";

/// The average as printed, and its source, if the request is for just what was published.
pub fn published(request: &Evaluate) -> Option<(&'static str, &'static str)> {
    let rules = request.board.rules;
    let board = (rules.pegs(), rules.colours().len(), rules.repeats());
    let cap = match request.method {
        _ if request.first.is_some() || !request.board.rows.is_empty() => return None,
        Method::Optimal(optimal) if optimal.consistent_only => return None,
        Method::Genetic(genetic) if genetic != Genetic::new(rules, genetic.seed) => return None,
        Method::Optimal(optimal) => optimal.max_guesses,
        _ => None,
    };
    Some(match (request.method.name(), board, cap) {
        ("simple", (4, 6, true), _) => ("5.765", KOOI),
        ("knuth", (4, 6, true), _) => ("4.476", KOOI),
        ("expected-size", (4, 6, true), _) => ("4.395", KOOI),
        ("entropy", (4, 6, true), _) => ("4.415", KOOI),
        ("most-parts", (4, 6, true), _) => ("4.373", KOOI),
        ("optimal", (4, 6, true), None) => ("4.340", KOYAMA),
        ("optimal", (4, 6, true), Some(5)) => ("4.341", KOYAMA),
        ("optimal", (4, 7, true), None) => ("4.676", "Ville 2013"),
        ("optimal", (4, 10, false), None) => ("5.213", "Tanaka 1996"),
        ("genetic", (4, 6, true), _) => ("4.39", BERGHMAN),
        ("genetic", (5, 8, true), _) => ("5.618", BERGHMAN),
        ("genetic", (6, 9, true), _) => ("6.475", BERGHMAN),
        ("genetic", (8, 12, true), _) => ("8.366", BERGHMAN),
        _ => return None,
    })
}
