//! The grades of a review. Each guess is a job of its own, so that a page can show it as it comes.

use super::Board;
use super::budgets::optimum_and_played;
use crate::{Failure, Job, JobContext};
use plyground_core::mastermind::Code;
use plyground_core::mastermind::review::{Cost, Judgement};
use serde::{Deserialize, Serialize};

/// How many codes were possible at the start, and after each row?
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountByRow(pub Board);

impl Job for CountByRow {
    const NAME: &'static str = "count-by-row";
    type Answer = Vec<u32>;

    async fn run(self, _: &JobContext) -> Result<Vec<u32>, Failure> {
        let Board { rules, rows, .. } = self.0;
        let mut counts = Vec::new();
        for played in 0..=rows.len() {
            counts.push(Board::new(rules, rows[..played].to_vec()).history()?.remaining());
        }
        Ok(counts)
    }
}

/// How good was this guess? The request holds only what the player knew when making it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgeGuess {
    pub before: Board,
    pub guess: Code,
    /// Only possible codes could be guessed.
    pub is_hard: bool,
}

impl JudgeGuess {
    /// For the row at `place` of a game, if it has one.
    pub fn of_row(game: &Board, place: usize, is_hard: bool) -> Option<Self> {
        let guess = game.rows.get(place)?.guess;
        Some(Self { before: Board::new(game.rules, game.rows[..place].to_vec()), guess, is_hard })
    }
}

impl Job for JudgeGuess {
    const NAME: &'static str = "judge-guess";
    type Answer = Judgement;

    async fn run(self, context: &JobContext) -> Result<Judgement, Failure> {
        let history = self.before.history()?;
        // A link can hold a guess that the board would have refused. It had every code to choose from.
        let is_hard = self.is_hard && history.fits(self.guess);
        let cost = match optimum_and_played(&history, self.guess, is_hard, context) {
            Some((optimal, played)) => Cost::exact(&history, &optimal, &played)?,
            None => Cost::estimate(&history, self.guess, is_hard, &mut context.watch())?,
        };
        Ok(Judgement::new(&history, self.guess, cost)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::Review;
    use plyground_core::mastermind::review::{Accuracy, Grade, Reason};
    use plyground_core::mastermind::{Row, Rules};

    fn game(rules: Rules, secret: &str, guesses: &str) -> Board {
        let row = |guess: &str| Row::scored(secret.parse().unwrap(), guess.parse().unwrap());
        Board::new(rules, guesses.split(' ').map(row).collect())
    }

    fn judge(game: &Board, is_hard: bool) -> Vec<Judgement> {
        let jobs = (0..).map_while(|place| JudgeGuess::of_row(game, place, is_hard));
        jobs.map(|job| JobContext::new(1, |_| ()).complete(job).unwrap()).collect()
    }

    fn accuracy(secret: &str, guesses: &str) -> f64 {
        Accuracy::of(&judge(&game(Rules::CLASSIC, secret, guesses), false)).unwrap().percent()
    }

    #[test]
    fn the_field_is_counted_after_each_row() {
        let knuths = game(Rules::CLASSIC, "3632", "1122 1344 3526 1462 3632");
        let counts = JobContext::new(1, |_| ()).complete(CountByRow(knuths)).unwrap();
        assert_eq!(counts, [1296, 256, 44, 7, 1, 1]);
    }

    #[test]
    fn a_lucky_win_is_graded_as_the_same_guess_that_misses() {
        let lucky = judge(&game(Rules::CLASSIC, "1111", "1111"), false);
        assert_eq!(lucky, judge(&game(Rules::CLASSIC, "3632", "1111"), false));
        assert_eq!(lucky[0].grade, Grade::Mistake);
        assert_eq!(lucky[0].reason, Reason::FewColours { colours: 1 });
    }

    #[test]
    fn accuracy_is_the_same_however_long_luck_makes_the_game() {
        // After one poor opening, every guess is a best one.
        let at_once = accuracy("1112", "1112");
        assert!(at_once < 100.0);
        for secret in ["1121", "3632", "6655"] {
            let mut board = game(Rules::CLASSIC, secret, "1112");
            let secret: Code = secret.parse().unwrap();
            while board.rows.last().unwrap().guess != secret {
                let job = JudgeGuess {
                    before: board.clone(),
                    guess: board.rows[0].guess,
                    is_hard: false,
                };
                let best = JobContext::new(1, |_| ()).complete(job).unwrap().best.guess;
                board.rows.push(Row::scored(secret, best));
            }
            assert_eq!(Accuracy::of(&judge(&board, false)).unwrap().percent(), at_once);
        }
    }

    #[test]
    fn a_wasted_guess_adds_one_to_what_perfect_play_needs() {
        let par = 5625.0 / 1296.0;
        assert_eq!(accuracy("3632", "1123"), 100.0);
        assert!((accuracy("3632", "1123 1123") - 100.0 * par / (par + 1.0)).abs() < 1e-9);
    }

    #[test]
    fn a_hard_game_is_judged_against_the_guesses_that_were_allowed() {
        // The possible codes are so alike that only a probe can test several at once.
        let board = game(Rules::CLASSIC, "1116", "1112 1113 1114");
        let free = judge(&board, false);
        let hard = judge(&board, true);
        assert!(free[2].grade > Grade::Best && !free[2].best.possible);
        assert!(hard.iter().all(|judgement| judgement.best.possible));
        assert!(hard[2].cost.loss < free[2].cost.loss);

        let numbers = JobContext::new(1, |_| ()).complete(Review { board, is_hard: true }).unwrap();
        for (judgement, row) in hard.iter().zip(numbers) {
            assert!((judgement.cost.loss + row.skill()).abs() < 1e-9);
        }
    }

    #[test]
    fn a_guess_that_breaks_the_hard_rule_is_judged_against_every_guess() {
        let board = game(Rules::CLASSIC, "3632", "1122 1111");
        assert_eq!(judge(&board, true)[1], judge(&board, false)[1]);
    }

    #[test]
    fn the_largest_board_is_estimated() {
        let rules = Rules::new(8, 12, true).unwrap();
        let judged = judge(&game(rules, "1A2B3C44", "11111111 11223345 11223345"), false);
        assert_eq!(judged[0].grade, Grade::Mistake);
        assert!(!Accuracy::of(&judged).unwrap().is_exact);
        assert_eq!((&judged[2].reason, judged[2].cost.loss), (&Reason::Repeat { row: 1 }, 1.0));
    }
}
