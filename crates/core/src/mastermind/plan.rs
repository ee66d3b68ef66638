use super::{Code, Feedback, History, Row, SolveError, Strategy, Tally};
use crate::base::{Progress, Watch};

/// A strategy written out in full: a guess, and a plan for each feedback short of the win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub(super) guess: Code,
    /// In the order of their feedback.
    pub(super) branches: Vec<(Feedback, Plan)>,
}

impl Plan {
    /// A plan written by hand. [`Self::replay`] says whether it is complete.
    pub fn new(guess: Code, mut branches: Vec<(Feedback, Plan)>) -> Self {
        branches.sort_by_key(|&(feedback, _)| feedback);
        Self { guess, branches }
    }

    /// Asks `strategy` for its guess in every position that it can reach from `history`.
    pub fn build(
        history: &History,
        strategy: &mut dyn Strategy,
        watch: &mut Watch,
    ) -> Result<Self, SolveError> {
        history.possible_codes()?;
        let progress = Progress::new(0, history.remaining().into());
        Builder { strategy, watch, progress }.plan(history)
    }

    /// The guess to make now.
    pub fn guess(&self) -> Code {
        self.guess
    }

    /// What to do after each feedback.
    pub fn branches(&self) -> &[(Feedback, Plan)] {
        &self.branches
    }

    /// The plan after this feedback, if there is one.
    pub fn after(&self, feedback: Feedback) -> Option<&Plan> {
        self.branches.iter().find(|(given, _)| *given == feedback).map(|(_, plan)| plan)
    }

    /// The secrets that it finds, from the lowest, among those that `is_possible` allows.
    #[doc(hidden)]
    pub fn secrets(&self, is_possible: &dyn Fn(Code) -> bool) -> Vec<Code> {
        let mut guesses = Vec::new();
        let mut pending = vec![self];
        while let Some(plan) = pending.pop() {
            guesses.push(plan.guess);
            pending.extend(plan.branches.iter().map(|(_, next)| next));
        }
        guesses.sort_unstable();
        guesses.dedup();
        guesses.retain(|&code| is_possible(code) && self.path(code).is_ok());
        guesses
    }

    /// Adds `branch` at the end of `path`. Branches must be added in the order of their paths.
    pub(super) fn graft(&mut self, path: &[Feedback], branch: Plan) {
        match (path, self.branches.last_mut()) {
            ([_, rest @ ..], Some((_, newest))) if !rest.is_empty() => newest.graft(rest, branch),
            _ => self.branches.push((path[0], branch)),
        }
    }

    /// The rows that this plan plays against `secret`.
    pub fn path(&self, secret: Code) -> Result<Vec<Row>, SolveError> {
        let mut plan = self;
        let mut rows = Vec::new();
        loop {
            let row = Row::scored(secret, plan.guess);
            rows.push(row);
            if plan.guess == secret {
                return Ok(rows);
            }
            plan = plan.after(row.feedback).ok_or(SolveError::Incomplete { secret, row })?;
        }
    }

    /// Plays against every code that may be the secret after `history`. It trusts nothing about
    /// how the plan was made, and scores with the plain rule.
    pub fn replay(&self, history: &History) -> Result<Tally, SolveError> {
        history.possible_codes()?.iter().map(|&secret| Ok(self.path(secret)?.len())).collect()
    }
}

struct Builder<'a, 'w> {
    strategy: &'a mut dyn Strategy,
    watch: &'a mut Watch<'w>,
    /// Counts the secrets found.
    progress: Progress,
}

impl Builder<'_, '_> {
    fn plan(&mut self, history: &History) -> Result<Plan, SolveError> {
        self.watch.report(self.progress)?;
        let guess = self.strategy.next_guess(history, &mut self.watch.showing(self.progress))?;
        self.progress.done += u64::from(history.fits(guess));
        let branches = history.branches(guess)?.into_iter();
        let branches = branches.map(|(feedback, next)| Ok((feedback, self.plan(&next)?)));
        Ok(Plan { guess, branches: branches.collect::<Result<_, SolveError>>()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::{OneStep, Rules, Simple};

    fn tally(rules: Rules, strategy: &mut dyn Strategy) -> Tally {
        let start = History::start(rules);
        Plan::build(&start, strategy, &mut Watch::none()).unwrap().replay(&start).unwrap()
    }

    #[test]
    fn knuths_rule_takes_5801_guesses_and_five_at_worst() {
        // Knuth, "The computer as Master Mind", 1977.
        let tally = tally(Rules::CLASSIC, &mut OneStep::Knuth);
        assert_eq!((tally.total(), tally.worst()), (5801, 5));
        assert_eq!(tally.distribution(), [1, 6, 62, 533, 694]);
    }

    #[test]
    fn the_other_rules_match_a_brute_force() {
        use OneStep::*;
        for (rules, simple, totals) in [
            (Rules::CLASSIC, 7471, [5801, 5696, 5722, 5668]),
            (Rules::BULLS_AND_COWS, 28024, [27139, 26551, 26424, 26751]),
        ] {
            assert_eq!(tally(rules, &mut Simple).total(), simple);
            let found =
                [Knuth, ExpectedSize, Entropy, MostParts].map(|mut rule| tally(rules, &mut rule));
            assert_eq!(found.map(|tally| tally.total()), totals);
        }
    }

    #[test]
    fn a_strategy_that_never_wins_or_cheats_is_stopped() {
        struct FixedGuess(&'static str);
        impl Strategy for FixedGuess {
            fn next_guess(&mut self, _: &History, _: &mut Watch) -> Result<Code, SolveError> {
                Ok(self.0.parse().unwrap())
            }
        }
        let build = |guess| {
            Plan::build(&History::start(Rules::CLASSIC), &mut FixedGuess(guess), &mut Watch::none())
        };
        assert_eq!(build("1122"), Err(SolveError::Endless));
        assert!(matches!(build("777"), Err(SolveError::IllegalGuess(..))));
    }
}
