use crate::widgets::markup::raw;
use plyground_core::search::Side;
use plyground_core::search::shown::{Algorithm, Frame, Happening};
use yew::Html;

const MINIMAX: [&str; 7] = [
    "if a leaf: return its value",
    "best = −∞ for Max, ∞ for Min",
    "for each child:",
    "  v = search(child)",
    "  Max: best = max(best, v)",
    "  Min: best = min(best, v)",
    "return best",
];
const ALPHA_BETA: [&str; 8] = [
    MINIMAX[0],
    MINIMAX[1],
    MINIMAX[2],
    "  v = search(child, α, β)",
    "  Max: raise best and α to v",
    "  Min: lower best and β to v",
    "  if α ≥ β: cut the rest",
    "return best",
];

/// With the line that the step is at marked.
pub fn pseudocode(algorithm: Algorithm, frame: &Frame) -> Html {
    let (heading, lines): (_, &[&str]) = match algorithm {
        Algorithm::Minimax => ("search(node):", &MINIMAX),
        Algorithm::AlphaBeta => ("search(node, α, β):", &ALPHA_BETA),
    };
    let current = match frame.happening {
        Happening::Leaf => 0,
        Happening::Enter => 1,
        Happening::Weigh { .. } if frame.nodes[frame.current].side == Some(Side::Left) => 4,
        Happening::Weigh { .. } => 5,
        Happening::Cut { .. } => 6,
        Happening::Return => lines.len() - 1,
    };
    let line = |(at, line): (usize, &&str)| match at == current {
        true => format!("<mark>  {line}</mark>"),
        false => format!("<span>  {line}</span>"),
    };
    let lines: String = lines.iter().enumerate().map(line).collect();
    raw(format!("<pre class='pseudocode stepping'><span>{heading}</span>{lines}</pre>"))
}
