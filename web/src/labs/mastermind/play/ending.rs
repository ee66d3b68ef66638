//! How a game stands in words, and what follows it.

use super::date::Date;
use super::game::{Game, Maker};
use super::page::Play;
use plyground_engine::format::counted;
use yew::prelude::*;

/// In a game of two, the players by number: who sets the code this round, and who breaks it.
fn roles(round: u32) -> (u32, u32) {
    (2 - round % 2, 1 + round % 2)
}

/// The codemaker scores a point for each guess, and one more than the limit if none finds the code.
fn score_after(game: &Game, round: u32, mut score: [u32; 2]) -> [u32; 2] {
    score[roles(round).0 as usize - 1] +=
        if game.is_won() { game.guesses.len() as u32 } else { game.limit + 1 };
    score
}

pub fn next_game(game: &Game) -> Game {
    let maker = match game.maker {
        Maker::Adversary(_) => Maker::Adversary(None),
        Maker::Pass { round, score } => {
            Maker::Pass { round: round + 1, score: score_after(game, round, score) }
        }
        Maker::Random | Maker::Daily(_) | Maker::Friend => Maker::Random,
    };
    Game::new(game.rules, game.limit, maker)
}

/// Key pegs without their guesses say nothing about the code.
pub fn shared_result(game: &Game, date: Date, link: &str) -> String {
    let guesses = if game.is_won() { game.guesses.len().to_string() } else { "X".to_owned() };
    let mut text = format!("Plyground Mastermind {date}: {guesses}/{}\n", game.limit);
    for row in game.rows() {
        let (black, white) = (usize::from(row.feedback.black), usize::from(row.feedback.white));
        text += &[
            "●".repeat(black),
            "○".repeat(white),
            "·".repeat(game.rules.pegs() - black - white),
            "\n".into(),
        ]
        .concat();
    }
    text + link
}

pub fn sentence(play: &Play) -> Html {
    let game = &play.game;
    let (pegs, limit, played) =
        (game.rules.pegs(), counted(game.limit, "guess"), game.guesses.len() as u32);
    let who = match game.maker {
        Maker::Pass { round, .. } => format!("Player {}", roles(round).1),
        // A lesson's game is a replay only so that it is not saved.
        _ if play.view.is_replay() && play.router.settings().get("lesson").is_none() => {
            "Your friend".to_owned()
        }
        _ => "You".to_owned(),
    };
    let (before, bold, after) = match (game.rows().last(), game.maker) {
        _ if play.is_challenge() => (
            "Your code is hidden in a link. Send it to a friend.".into(),
            String::new(),
            String::new(),
        ),
        _ if game.is_won() => {
            (format!("{who} cracked it in "), counted(played, "guess"), ".".into())
        }
        _ if game.is_over() => {
            (format!("{who} did not find it. The shield is off."), String::new(), String::new())
        }
        (Some(row), _) => {
            let (black, white) = (row.feedback.black, row.feedback.white);
            (
                format!("Guess {played}: "),
                format!("{black} in place, {white} misplaced"),
                ".".into(),
            )
        }
        (None, Maker::Pass { round, .. }) if game.secret.is_none() => (
            String::new(),
            format!("Player {}", roles(round).0),
            format!(", set a code while {who} looks away."),
        ),
        (None, Maker::Pass { .. }) => ("Pass the device. ".into(), who, format!(" has {limit}.")),
        (None, Maker::Friend) if game.secret.is_none() => {
            ("Set a code for a friend to crack.".into(), String::new(), String::new())
        }
        (None, Maker::Friend) => {
            (String::new(), "A friend".into(), format!(" has set this code. You have {limit}."))
        }
        (None, Maker::Daily(Some(date))) => {
            ("Everyone gets this code on ".into(), date.to_string(), format!(". You have {limit}."))
        }
        (None, Maker::Adversary(_)) => (
            String::new(),
            "The adversary".into(),
            " never lies, but always gives the least helpful answer.".into(),
        ),
        (None, _) => (
            format!("Find the {pegs} pegs behind the shield in {limit}."),
            String::new(),
            String::new(),
        ),
    };
    let score = match game.maker {
        Maker::Pass { round, score } if game.is_over() => Some(score_after(game, round, score)),
        Maker::Pass { score, .. } => Some(score),
        _ => None,
    };
    html! {
        <>
            { before }<b>{ bold }</b>{ after }
            if let Some([first, second]) = score {
                <span class="score caption">{ format!(" Score: Player 1 has {first}, Player 2 has {second}.") }</span>
            }
        </>
    }
}

#[cfg(test)]
mod tests {
    use super::super::game::tests::game;
    use super::*;

    #[test]
    fn the_codemaker_scores_and_the_roles_swap() {
        let won = game("maker=pass&round=2&score=5,0&secret=3632&line=1122,3632");
        assert_eq!(next_game(&won).maker, Maker::Pass { round: 3, score: [5, 2] });
        let lost = game("maker=pass&secret=3632&limit=1&line=1122");
        assert_eq!(next_game(&lost).maker, Maker::Pass { round: 2, score: [2, 0] });
    }

    #[test]
    fn a_shared_result_shows_keys_and_no_pegs() {
        let text = shared_result(
            &game("secret=3632&line=3526,3632"),
            "2026-12-25".parse().unwrap(),
            "LINK",
        );
        assert_eq!(text, "Plyground Mastermind 2026-12-25: 2/10\n●○○·\n●●●●\nLINK");
    }
}
