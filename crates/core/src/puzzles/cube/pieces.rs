//! Which piece is in each place, and how it is turned.

use super::{FACES, Fault, Sticker, Stickers, Turn};

/// The faces of each place, clockwise from U or D. The last corner is the one that a 2×2×2 keeps still.
static CORNERS: [[u8; 3]; 8] =
    [[0, 1, 2], [0, 2, 4], [0, 4, 5], [0, 5, 1], [3, 2, 1], [3, 4, 2], [3, 1, 5], [3, 5, 4]];
/// The last four are the slice between U and D.
static EDGES: [[u8; 2]; 12] = [
    [0, 1],
    [0, 2],
    [0, 4],
    [0, 5],
    [3, 1],
    [3, 2],
    [3, 4],
    [3, 5],
    [2, 1],
    [2, 4],
    [5, 4],
    [5, 1],
];

/// For each place, the piece in it and its twist or flip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pieces {
    pub(super) corners: [(u8, u8); 8],
    pub(super) edges: [(u8, u8); 12],
}

impl Pieces {
    pub(super) fn solved() -> Self {
        Self {
            corners: std::array::from_fn(|at| (at as u8, 0)),
            edges: std::array::from_fn(|at| (at as u8, 0)),
        }
    }

    /// What each of the 18 turns does to a solved cube.
    pub(super) fn turns() -> [Self; 18] {
        std::array::from_fn(|number| {
            Self::read(&Stickers::solved(3).after(&[Turn::numbered(number)]))
                .expect("a turn keeps a cube whole")
        })
    }

    pub(super) fn then(&self, turn: &Self) -> Self {
        fn moved<const N: usize>(
            pieces: &[(u8, u8); N],
            by: [(u8, u8); N],
            ways: u8,
        ) -> [(u8, u8); N] {
            by.map(|(from, twist)| {
                (pieces[usize::from(from)].0, (pieces[usize::from(from)].1 + twist) % ways)
            })
        }
        Self {
            corners: moved(&self.corners, turn.corners, 3),
            edges: moved(&self.edges, turn.edges, 2),
        }
    }

    /// Fails unless turns can solve them.
    pub fn read(stickers: &Stickers) -> Result<Self, Fault> {
        Layout::new(stickers.size).solvable(stickers).ok_or_else(|| Fault::of(stickers))
    }

    pub(super) fn imbalance(&self, size: u8) -> Imbalance {
        let total = |pieces: &[(u8, u8)]| pieces.iter().map(|(_, twist)| twist).sum::<u8>();
        Imbalance {
            twist: total(&self.corners) % 3,
            flip: total(&self.edges) % 2,
            is_odd: size == 3 && is_odd(&self.corners) != is_odd(&self.edges),
        }
    }
}

/// The three things that no turn changes. All are nought on a cube that can be solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imbalance {
    pub twist: u8,
    pub flip: u8,
    /// The pieces are an odd number of swaps from home.
    pub is_odd: bool,
}

fn is_odd(pieces: &[(u8, u8)]) -> bool {
    let mut inversions = 0;
    for (at, (piece, _)) in pieces.iter().enumerate() {
        inversions += pieces[..at].iter().filter(|(earlier, _)| earlier > piece).count();
    }
    inversions % 2 == 1
}

/// The colour that belongs on each face.
pub(super) type Scheme = [u8; 6];

/// A place for a corner or an edge.
pub(super) struct Place {
    pub faces: &'static [u8],
    /// The number of its sticker on each of those faces.
    pub stickers: Vec<usize>,
}

impl Place {
    /// Each sticker here and its colour, if the piece from `home` were here with this twist.
    fn stickers_with(
        &self,
        home: &Self,
        twist: u8,
        scheme: &Scheme,
    ) -> impl Iterator<Item = (usize, u8)> {
        home.faces.iter().enumerate().map(move |(side, &face)| {
            let sticker = self.stickers[(side + usize::from(twist)) % self.stickers.len()];
            (sticker, scheme[usize::from(face)])
        })
    }

    /// How many of the stickers here differ from that piece's.
    pub fn misfit(&self, home: &Self, twist: u8, scheme: &Scheme, cube: &Stickers) -> u32 {
        let stickers_with = self.stickers_with(home, twist, scheme);
        stickers_with.filter(|&(sticker, colour)| cube.colours[sticker] != colour).count() as u32
    }

    /// The piece here, among those whose homes are `homes`, and its twist.
    pub fn piece(&self, homes: &[Self], scheme: &Scheme, cube: &Stickers) -> Option<(u8, u8)> {
        for (piece, home) in (0..).zip(homes) {
            for twist in 0..self.faces.len() as u8 {
                if self.misfit(home, twist, scheme, cube) == 0 {
                    return Some((piece, twist));
                }
            }
        }
        None
    }
}

/// Which stickers make up each piece. A 2×2×2 has no edges or centres.
pub(super) struct Layout {
    pub size: u8,
    pub corners: Vec<Place>,
    pub edges: Vec<Place>,
    pub centres: Vec<usize>,
}

impl Layout {
    pub fn new(size: u8) -> Self {
        let all = Stickers::places(size);
        let place = |faces: &'static [u8]| {
            let facings: Vec<_> =
                faces.iter().map(|&face| FACES[usize::from(face)].outward).collect();
            let piece = [0, 1, 2].map(|axis| facings.iter().map(|facing| facing[axis]).sum());
            let number =
                |&facing| all.iter().position(|&sticker| sticker == Sticker { piece, facing });
            Place { faces, stickers: facings.iter().filter_map(number).collect() }
        };
        let corners = CORNERS.iter().map(|faces| place(faces)).collect();
        if size == 2 {
            return Self { size, corners, edges: Vec::new(), centres: Vec::new() };
        }
        let edges = EDGES.iter().map(|faces| place(faces)).collect();
        Self { size, corners, edges, centres: (0..6).map(|face| 9 * face + 4).collect() }
    }

    pub fn solvable(&self, cube: &Stickers) -> Option<Pieces> {
        let (pieces, _) = self.identify(cube)?;
        (pieces.imbalance(self.size) == Imbalance::default()).then_some(pieces)
    }

    /// `None` unless each piece of a cube is there just once.
    pub fn identify(&self, cube: &Stickers) -> Option<(Pieces, Scheme)> {
        let scheme = self.scheme(cube);
        if !(0..6).all(|colour| scheme.contains(&colour)) {
            return None;
        }
        let mut pieces = Pieces::solved();
        for (places, found) in
            [(&self.corners, &mut pieces.corners[..]), (&self.edges, &mut pieces.edges[..])]
        {
            for (at, place) in places.iter().enumerate() {
                found[at] = place.piece(places, &scheme, cube)?;
                if found[..at].iter().any(|&(earlier, _)| earlier == found[at].0) {
                    return None;
                }
            }
        }
        Some((pieces, scheme))
    }

    /// The centres' colours. Without centres, the last corner is taken to be at home, and a
    /// colour's opposite is the one that shares no corner with it.
    fn scheme(&self, cube: &Stickers) -> Scheme {
        if self.size == 3 {
            return std::array::from_fn(|face| cube.colours[self.centres[face]]);
        }
        let colours = |place: &Place| [0, 1, 2].map(|side| cube.colours[place.stickers[side]]);
        let corners: Vec<[u8; 3]> = self.corners.iter().map(colours).collect();
        let opposite = |colour: u8| {
            let meets = |other: &u8| {
                corners.iter().any(|corner| corner.contains(&colour) && corner.contains(other))
            };
            (0..6).find(|other| !meets(other)).unwrap_or(colour)
        };
        let [down, back, left] = corners[7];
        [opposite(down), opposite(left), opposite(back), down, left, back]
    }

    /// The stickers that these pieces show.
    pub fn paint(&self, pieces: &Pieces, scheme: &Scheme) -> Stickers {
        let mut cube = Stickers::solved(self.size);
        for (&centre, &colour) in self.centres.iter().zip(scheme) {
            cube.colours[centre] = colour;
        }
        for (places, found) in
            [(&self.corners, &pieces.corners[..]), (&self.edges, &pieces.edges[..])]
        {
            for (place, &(piece, twist)) in places.iter().zip(found) {
                for (sticker, colour) in
                    place.stickers_with(&places[usize::from(piece)], twist, scheme)
                {
                    cube.colours[sticker] = colour;
                }
            }
        }
        cube
    }
}
