//! The cost of a guess where the optimum is out of reach, from the information in its feedback.
//!
//! A guess that tells three quarters of what the best one tells has wasted about a quarter of a
//! turn. One that may be the secret also has its chance of ending the game at once.

use super::{Cost, weigh};
use crate::base::{Seed, Watch};
use crate::mastermind::packed::Packed;
use crate::mastermind::{Choice, Code, History, Rules, SolveError};

/// The search for a strong guess scores each against at most this many of the possible codes.
const SAMPLED_SECRETS: u32 = 4_000;
/// It tries at most this many of those as guesses.
const SAMPLED_GUESSES: usize = 600;
/// It looks for a probe from each of this many of the best.
const CLIMBS: usize = 4;
/// An estimate cannot tell a smaller loss from none.
const NOISE: f64 = 0.02;

impl Cost {
    /// Measures `guess` against the most informative guesses that a short search finds. In a hard
    /// game those must be possible codes.
    pub fn estimate(
        history: &History,
        guess: Code,
        is_hard: bool,
        watch: &mut Watch,
    ) -> Result<Self, SolveError> {
        let played = weigh(history, guess)?;
        let codes = f64::from(history.remaining());
        if history.remaining() == 1 {
            let loss = if played.possible { 0.0 } else { 1.0 };
            return Ok(Self { best: history.lowest_possible(), par: 1.0, loss, is_exact: true });
        }

        let mut rivals = Vec::new();
        for rival in strong_guesses(history, is_hard, watch)? {
            rivals.push(weigh(history, rival)?);
        }
        let most_bits = rivals.iter().map(|rival| rival.partition.entropy()).fold(0.0, f64::max);
        let worth = |choice: &Choice| {
            let chance = if choice.possible { 1.0 / codes } else { 0.0 };
            chance + choice.partition.entropy() / most_bits
        };
        let mut best = &rivals[0];
        for rival in &rivals {
            if worth(rival) > worth(best) {
                best = rival;
            }
        }

        let tells_nothing = !played.possible && played.partition.parts().len() == 1;
        let is_perfect = played.possible && played.partition.largest() == 1;
        let shortfall = worth(best) - worth(&played);
        let loss = if shortfall < NOISE { 0.0 } else { shortfall.min(1.0) };
        Ok(Self {
            best: if loss == 0.0 { guess } else { best.guess },
            // So many guesses find out the code, and one more plays it.
            par: codes.log2() / most_bits + 1.0,
            loss,
            is_exact: tells_nothing || is_perfect || history.remaining() == 2,
        })
    }
}

/// The most informative possible code found, and then any probe found that tells more.
fn strong_guesses(
    history: &History,
    is_hard: bool,
    watch: &mut Watch,
) -> Result<Vec<Code>, SolveError> {
    let rules = history.rules();
    let sample = sample(history)?;
    let secrets: Vec<Packed> = sample.iter().copied().map(Packed::new).collect();
    let is_opening = history.rows().is_empty();
    let stride = sample.len().div_ceil(SAMPLED_GUESSES);
    let guesses =
        if is_opening { rules.openings() } else { sample.into_iter().step_by(stride).collect() };

    let mut ranked = Vec::new();
    for guess in guesses {
        watch.report(Default::default())?;
        ranked.push(Scored::new(guess, &secrets));
    }
    ranked.sort_by(|a, b| b.bits.total_cmp(&a.bits));
    let possible = ranked[0];
    if is_hard || is_opening {
        return Ok(vec![possible.guess]);
    }

    let mut probe = possible;
    for &start in ranked.iter().take(CLIMBS) {
        let top = climb(rules, start, &secrets, watch)?;
        if top.beats(probe) {
            probe = top;
        }
    }
    let mut strong = vec![possible.guess, probe.guess];
    strong.dedup();
    Ok(strong)
}

/// All the possible codes, or some drawn from a fixed seed.
fn sample(history: &History) -> Result<Vec<Code>, SolveError> {
    if history.remaining() <= SAMPLED_SECRETS {
        return Ok(history.possible_codes()?.to_vec());
    }
    let mut dice = Seed(1).dice(0);
    let places: Vec<u32> = (0..SAMPLED_SECRETS).map(|_| dice.roll(history.remaining())).collect();
    Ok(history.meet_in_the_middle().pick(&places))
}

/// Changes one peg at a time, for as long as that makes the guess tell more.
fn climb(
    rules: Rules,
    start: Scored,
    secrets: &[Packed],
    watch: &mut Watch,
) -> Result<Scored, SolveError> {
    let mut top = start;
    loop {
        watch.report(Default::default())?;
        let from = top.guess;
        for peg in 0..rules.pegs() {
            for colour in rules.colours() {
                let guess = top.guess.with(peg, colour);
                if rules.allows(guess) {
                    let neighbour = Scored::new(guess, secrets);
                    if neighbour.beats(top) {
                        top = neighbour;
                    }
                }
            }
        }
        if top.guess == from {
            return Ok(top);
        }
    }
}

/// A guess, and the information in its feedback over a sample of secrets.
#[derive(Clone, Copy)]
struct Scored {
    guess: Code,
    bits: f64,
}

impl Scored {
    fn new(guess: Code, secrets: &[Packed]) -> Self {
        let packed = Packed::new(guess);
        let mut sizes = [[0_u32; 9]; 9];
        for &secret in secrets {
            let feedback = packed.score(secret);
            sizes[usize::from(feedback.black)][usize::from(feedback.white)] += 1;
        }
        let mut bits = 0.0;
        for &size in sizes.as_flattened() {
            if size > 0 {
                let chance = f64::from(size) / secrets.len() as f64;
                bits -= chance * chance.log2();
            }
        }
        // Rounded, so that the order of the sum never breaks a tie.
        Self { guess, bits: (bits * 1e9).round() / 1e9 }
    }

    fn beats(self, other: Self) -> bool {
        self.bits > other.bits
    }
}
