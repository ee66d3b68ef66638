/// How many guesses some games took, the winning guess included.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tally(Vec<u32>);

impl FromIterator<usize> for Tally {
    /// Counts each game by its number of guesses.
    fn from_iter<I: IntoIterator<Item = usize>>(games: I) -> Self {
        let mut won_at = Vec::new();
        for guesses in games.into_iter().filter(|&guesses| guesses > 0) {
            won_at.resize(won_at.len().max(guesses), 0);
            won_at[guesses - 1] += 1;
        }
        Self(won_at)
    }
}

impl Tally {
    /// The games won at guess 1, at guess 2, and so on.
    pub fn distribution(&self) -> &[u32] {
        &self.0
    }

    /// The number of games.
    pub fn games(&self) -> u32 {
        self.0.iter().sum()
    }

    /// The guesses of all the games together.
    pub fn total(&self) -> u32 {
        self.0.iter().zip(1..).map(|(games, guesses)| games * guesses).sum()
    }

    /// The mean guesses to a game.
    pub fn average(&self) -> f64 {
        f64::from(self.total()) / f64::from(self.games())
    }

    /// The standard error of the average, taking the games as independent draws. It needs two.
    pub fn standard_error(&self) -> Option<f64> {
        let games = f64::from(self.games());
        let mean = self.average();
        let squares = self.0.iter().zip(1..).map(|(&won, guesses)| {
            let off = f64::from(guesses) - mean;
            f64::from(won) * off * off
        });
        (games > 1.0).then(|| (squares.sum::<f64>() / (games - 1.0) / games).sqrt())
    }

    /// The guesses of the longest game.
    pub fn worst(&self) -> u32 {
        self.0.len() as u32
    }
}

#[test]
fn a_tally_sums_up_its_games() {
    let tally: Tally = [2, 4, 4, 6].into_iter().collect();
    assert_eq!(tally.distribution(), [0, 1, 0, 2, 0, 1]);
    assert_eq!((tally.total(), tally.average(), tally.worst()), (16, 4.0, 6));
    assert_eq!(tally.standard_error(), Some((8.0_f64 / 3.0 / 4.0).sqrt()));
}
