//! Why some stickers are no cube that turns can solve, and the likeliest way to mend them.

use super::nearest::nearest;
use super::pieces::{Imbalance, Layout, Place, Scheme};
use super::{COLOURS, FACES, Pieces, Stickers};
use crate::base::text::listed;
use std::fmt;

/// More pieces or stickers than this are counted, and not named.
const MOST_NAMED: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// What is wrong, in sentences.
    pub why: String,
    /// The stickers of the pieces at fault.
    pub suspects: Vec<usize>,
    /// What to do about it, in sentences.
    pub mend: String,
    /// The stickers after that, which can be solved.
    pub mended: Stickers,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.why, self.mend)
    }
}

impl Fault {
    pub(super) fn of(cube: &Stickers) -> Self {
        let layout = Layout::new(cube.size);
        match layout.identify(cube) {
            Some((pieces, scheme)) => of_pieces(&layout, pieces, &scheme),
            None => of_stickers(&layout, cube),
        }
    }
}

/// Some stickers were copied wrongly, so the pieces are not those of a cube.
fn of_stickers(layout: &Layout, cube: &Stickers) -> Fault {
    let (mended, scheme) = nearest(layout, cube);
    let changed: Vec<usize> =
        (0..cube.colours.len()).filter(|&at| cube.colours[at] != mended.colours[at]).collect();

    let mut flaws = bad_centres(layout, cube, &scheme);
    flaws.extend(bad_pieces(&layout.corners, cube, &scheme));
    flaws.extend(bad_pieces(&layout.edges, cube, &scheme));
    let mut sentences: Vec<String> = wrong_counts(cube).into_iter().collect();
    sentences.extend(flaws.iter().take(MOST_NAMED).map(|flaw| flaw.words.clone()));
    if flaws.len() > MOST_NAMED {
        sentences.push(format!("That is {MOST_NAMED} of {} faults.", flaws.len()));
    }
    let why = sentences.join(" ");
    let suspects = flaws.into_iter().flat_map(|flaw| flaw.stickers).collect();

    // One slip is likelier than several.
    if changed.len() > 2
        && let Some((mend, mended)) = turned_face(layout, cube)
    {
        return Fault { why, suspects, mend, mended };
    }
    let repaint = |&at: &usize| {
        format!("{} ({})", cube.place_name(at), COLOURS[usize::from(mended.colours[at])])
    };
    let mend = match changed[..] {
        [at] => {
            let colour = COLOURS[usize::from(mended.colours[at])];
            format!(
                "The likeliest mend: on the {}, paint the sticker {colour}.",
                cube.place_name(at)
            )
        }
        _ if changed.len() <= MOST_NAMED => {
            let each: Vec<String> = changed.iter().map(repaint).collect();
            format!("The likeliest mend repaints {} stickers: {}.", changed.len(), each.join("; "))
        }
        _ => format!("The likeliest mend repaints {} stickers.", changed.len()),
    };
    Fault { why, suspects, mend, mended }
}

struct Flaw {
    words: String,
    stickers: Vec<usize>,
}

fn wrong_counts(cube: &Stickers) -> Option<String> {
    let each = cube.colours.len() / 6;
    let mut wrong = Vec::new();
    for (colour, name) in (0..).zip(COLOURS) {
        let count = cube.colours.iter().filter(|&&other| other == colour).count();
        if count != each {
            wrong.push(format!("{count} {name}"));
        }
    }
    let counts = listed(&wrong, "and");
    (!wrong.is_empty())
        .then(|| format!("There should be {each} of each colour, but there are {counts}."))
}

fn bad_centres(layout: &Layout, cube: &Stickers, scheme: &Scheme) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    for (face, &centre) in layout.centres.iter().enumerate() {
        let colour = cube.colours[centre];
        if colour == scheme[face] {
            continue;
        }
        let is_shared =
            layout.centres.iter().any(|&other| other != centre && cube.colours[other] == colour);
        let why =
            if is_shared { "as another centre is too" } else { "which does not fit the corners" };
        let words =
            format!("The {} centre is {}, {why}.", FACES[face].1, COLOURS[usize::from(colour)]);
        flaws.push(Flaw { words, stickers: vec![centre] });
    }
    flaws
}

/// Pieces that cannot exist, and pieces that occur more than once.
fn bad_pieces(places: &[Place], cube: &Stickers, scheme: &Scheme) -> Vec<Flaw> {
    let piece_at = |place: &Place| place.piece(places, scheme, cube).map(|(piece, _)| piece);
    let pieces: Vec<Option<u8>> = places.iter().map(piece_at).collect();
    let mut flaws = Vec::new();
    for (at, place) in places.iter().enumerate() {
        let colours =
            place.stickers.iter().map(|&sticker| COLOURS[usize::from(cube.colours[sticker])]);
        let colours = listed(colours, "and");
        let kind = place.kind();
        if pieces[at].is_none() {
            let order = if place.faces.len() == 3 { " in that order" } else { "" };
            let words =
                format!("The {} {kind} shows {colours}, which no piece has{order}.", place.name());
            flaws.push(Flaw { words, stickers: place.stickers.clone() });
            continue;
        }
        let alike: Vec<usize> =
            (0..places.len()).filter(|&other| pieces[other] == pieces[at]).collect();
        if alike.len() > 1 && alike[0] == at {
            let names = listed(alike.iter().map(|&other| places[other].name()), "and");
            let words = format!("The {names} {kind}s are the same piece: {colours}.");
            let stickers = alike.iter().flat_map(|&other| places[other].stickers.clone()).collect();
            flaws.push(Flaw { words, stickers });
        }
    }
    flaws
}

/// A face is easily copied while it is held the wrong way up.
fn turned_face(layout: &Layout, cube: &Stickers) -> Option<(String, Stickers)> {
    let size = usize::from(cube.size);
    for (face, (_, name, _)) in FACES.iter().enumerate() {
        let start = face * size * size;
        let mut turned = cube.clone();
        for how in ["a quarter clockwise", "half way round", "a quarter anticlockwise"] {
            let before = turned.colours.clone();
            for row in 0..size {
                for column in 0..size {
                    turned.colours[start + row * size + column] =
                        before[start + (size - 1 - column) * size + row];
                }
            }
            if layout.solvable(&turned).is_some() {
                let mend = format!(
                    "The likeliest mend: the {name} face was copied the wrong way up, so turn its picture {how}."
                );
                return Some((mend, turned));
            }
        }
    }
    None
}

/// Taking pieces out and putting them back.
struct Repair {
    pieces: Pieces,
    words: String,
    stickers: Vec<usize>,
}

/// Each piece is there once, but they are put together wrongly. Any corner could be the twisted one,
/// and so on, so the repair chosen is the one that leaves the faces most nearly of one colour.
fn of_pieces(layout: &Layout, mut pieces: Pieces, scheme: &Scheme) -> Fault {
    let why = listed(symptoms(pieces.imbalance(layout.size)), "and");
    let why = format!("This cube is impossible: {why}, which no turns can undo.");
    let merit = |repair: &Repair| {
        let left = symptoms(repair.pieces.imbalance(layout.size)).len();
        (left, seams(&layout.paint(&repair.pieces, scheme)), repair.stickers.len())
    };
    let mut steps = Vec::new();
    let mut suspects = Vec::new();
    while let Some(repair) = repairs(layout, &pieces).into_iter().min_by_key(merit) {
        pieces = repair.pieces;
        steps.push(repair.words);
        suspects.extend(repair.stickers);
    }
    let mended = layout.paint(&pieces, scheme);
    let mut mend = format!("The likeliest mend: {}.", listed(steps, "and"));
    if !mended.is_solved() {
        mend += " The stickers cannot prove which piece it was, and others would serve too.";
    }
    Fault { why, suspects, mend, mended }
}

fn symptoms(imbalance: Imbalance) -> Vec<&'static str> {
    let all = [
        (imbalance.twist != 0, "a corner is twisted"),
        (imbalance.flip != 0, "an edge is flipped"),
        (imbalance.is_odd, "two pieces are swapped"),
    ];
    all.into_iter().filter(|&(is_present, _)| is_present).map(|(_, words)| words).collect()
}

/// The neighbouring stickers on a face that differ.
fn seams(cube: &Stickers) -> usize {
    let size = usize::from(cube.size);
    let mut count = 0;
    for face in cube.colours.chunks(size * size) {
        for at in 0..face.len() {
            count += usize::from(at % size > 0 && face[at] != face[at - 1]);
            count += usize::from(at >= size && face[at] != face[at - size]);
        }
    }
    count
}

/// Every way to put right one thing that is wrong.
fn repairs(layout: &Layout, pieces: &Pieces) -> Vec<Repair> {
    let imbalance = pieces.imbalance(layout.size);
    let mut repairs = Vec::new();
    if imbalance.is_odd {
        for (corners, words, stickers) in swaps(&layout.corners, pieces.corners) {
            repairs.push(Repair { pieces: Pieces { corners, ..*pieces }, words, stickers });
        }
        for (edges, words, stickers) in swaps(&layout.edges, pieces.edges) {
            repairs.push(Repair { pieces: Pieces { edges, ..*pieces }, words, stickers });
        }
    } else if imbalance.twist != 0 {
        let way = if imbalance.twist == 1 { "anticlockwise" } else { "clockwise" };
        for (at, place) in layout.corners.iter().enumerate() {
            let mut pieces = *pieces;
            pieces.corners[at].1 = (pieces.corners[at].1 + 3 - imbalance.twist) % 3;
            let words = format!("twist the {} corner {way}", place.name());
            repairs.push(Repair { pieces, words, stickers: place.stickers.clone() });
        }
    } else if imbalance.flip != 0 {
        for (at, place) in layout.edges.iter().enumerate() {
            let mut pieces = *pieces;
            pieces.edges[at].1 ^= 1;
            let words = format!("flip the {} edge", place.name());
            repairs.push(Repair { pieces, words, stickers: place.stickers.clone() });
        }
    }
    repairs
}

/// The corners or the edges of [`Pieces`].
type Row<const N: usize> = [(u8, u8); N];

/// Each two pieces exchanged, and put back each way round.
fn swaps<const N: usize>(places: &[Place], pieces: Row<N>) -> Vec<(Row<N>, String, Vec<usize>)> {
    let ways = places[0].faces.len() as u8;
    let mut swaps = Vec::new();
    for (first, one) in places.iter().enumerate() {
        for (second, other) in places.iter().enumerate().skip(first + 1) {
            let words = format!("swap the {} and {} {}s", one.name(), other.name(), one.kind());
            for twists in 0..ways * ways {
                let mut swapped = pieces;
                swapped[first] = (pieces[second].0, twists / ways);
                swapped[second] = (pieces[first].0, twists % ways);
                swaps.push((swapped, words.clone(), [&one.stickers[..], &other.stickers].concat()));
            }
        }
    }
    swaps
}
