use super::{Grade, Search, Trace};
use crate::{FromSettings, JobContext, Settings};
use plyground_core::search::shown::Answer;

fn search_of(game: &str) -> Search {
    Search::from_settings(&Settings::from_iter([("game", game)])).unwrap()
}

#[test]
fn each_step_of_a_search_is_narrated() {
    let context = JobContext::new(1, |_| {});
    let sentence =
        |game, step| context.complete(Trace { search: search_of(game), step }).unwrap().sentence;
    let expected = [
        "Max moves at A, and wants the largest value. Neither player is sure of anything yet.",
        "The leaf x is worth 3.",
        "3 is the first value that Max sees at A, so it is the best so far. α rises to 3.",
        "Min moves at B, and wants the smallest value. Max is already sure of α = 3 elsewhere.",
        "This leaf is worth −2.",
        "−2 is the first value that Min sees at B, so it is the best so far. β falls to −2.",
        "α ≥ β: Min holds B to at most −2, but Max can have 3 elsewhere, so Max has no reason to \
         come here. The last branch is cut.",
        "The value of B is at most −2. That is all its parent needs to know.",
        "−2 is no more than 3, so Max keeps 3.",
        "The largest value at A is 3, and it is passed up.",
    ];
    for (expected, step) in expected.into_iter().zip(0..) {
        assert_eq!(sentence("[x:3,[-2,9]]", step), expected);
    }
    assert_eq!(sentence("tictactoe(XOX/OXO/OX.)", 1), "X has won here, which is worth 1.");
}

#[test]
fn a_correction_names_the_node_and_gives_the_reason() {
    let context = JobContext::new(1, |_| {});
    let why = |change: fn(&mut [Answer])| {
        let mut answers = vec![Answer::default(); 5];
        answers[0].value = Some(3.0);
        answers[2].value = Some(2.0);
        answers[4].is_cut = true;
        change(&mut answers);
        let correction = context.complete(Grade { search: search_of("[3,[2,9]]"), answers });
        correction.unwrap().map(|correction| correction.why)
    };
    assert_eq!(why(|_| {}), None);
    assert_eq!(
        why(|answers| answers[2].value = Some(9.0)).unwrap(),
        "When B returns, its value is 2, not 9. Min sees only 2 there. What is cut is never seen, \
         so it does not count."
    );
    assert_eq!(
        why(|answers| answers[2].is_cut = true).unwrap(),
        "One cut too many: the branch from A to B is searched. At that moment A has α = 3 and \
         β = ∞, and a cut needs α ≥ β."
    );
}
