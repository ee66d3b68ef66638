//! What must hold for every game in the catalogue, checked against plain searches of the rules.

use super::list::{LARGER_CASES, SMALL_CASES};
use super::*;
use crate::base::{Seed, Watch, text::list_items};
use crate::games::List;
use crate::search::census::MOST_POSITIONS;
use crate::search::{Appraisal, Level, Side, Status, Verdict};
use std::collections::{HashMap, HashSet};

const WORK: u64 = 10_000_000;

fn both_conventions(names: &[&str]) -> Vec<Ruleset> {
    let games = names.iter().map(|name| name.parse::<Ruleset>().unwrap());
    games.flat_map(|game| [false, true].map(|misere| game.with_misere(misere))).collect()
}

/// Minimax with no pruning, symmetry or hints.
fn plain_verdict(position: &Position, known: &mut HashMap<Position, Verdict>) -> Verdict {
    let side = match position.status() {
        Status::Over(score) => return Verdict { score, plies: Some(0) },
        Status::Turn(side) => side,
    };
    if !known.contains_key(position) {
        let replies = position.options().into_iter().map(|next| plain_verdict(&next, known));
        let best = replies.max_by_key(|verdict| verdict.merit(side)).unwrap();
        known
            .insert(position.clone(), Verdict { plies: best.plies.map(|plies| plies + 1), ..best });
    }
    known[position]
}

/// Where positions recur: round n finds those that end in n plies, and the rest are draws.
fn plain_verdicts_with_cycles(start: &Position) -> HashMap<Position, Verdict> {
    let mut open = HashSet::new();
    is_within(start, usize::MAX, &mut open);
    let mut open: Vec<_> = open.into_iter().map(|it| (it.options(), it)).collect();
    let mut known = HashMap::<Position, Verdict>::new();
    for plies in 0.. {
        let score = |(options, position): &(Vec<Position>, Position)| {
            let Status::Turn(side) = position.status() else {
                return Some(plain_verdict(position, &mut HashMap::new()).score);
            };
            let scores: Vec<_> =
                options.iter().map(|it| known.get(it).map(|it| it.score * side.sign())).collect();
            let best =
                if scores.contains(&Some(1)) { Some(1) } else { scores.into_iter().min()? };
            best.map(|best| best * side.sign())
        };
        let found: Vec<_> = open
            .iter()
            .filter_map(|it| {
                Some((it.1.clone(), Verdict { score: score(it)?, plies: Some(plies) }))
            })
            .collect();
        if found.is_empty() {
            break;
        }
        known.extend(found);
        open.retain(|it| !known.contains_key(&it.1));
    }
    known.extend(open.into_iter().map(|it| (it.1, Verdict { score: 0, plies: None })));
    known
}

fn random_game(start: &Position, seed: u32) -> Line {
    let mut dice = Seed(seed).dice(0);
    let (mut at, mut line) = (start.clone(), Line::new());
    while let Status::Turn(_) = at.status() {
        let names = at.move_names();
        assert_eq!(
            names.iter().collect::<HashSet<_>>().len(),
            at.move_count(),
            "two moves share a name"
        );
        assert!(names.iter().all(|name| list_items(name) == [name.clone()]));
        let twin = at.canonical();
        assert!(
            twin.canonical() == twin
                && (twin.status(), twin.move_count()) == (at.status(), names.len())
        );
        line.push(dice.roll(names.len() as u32));
        at = at.after(&line[line.len() - 1..]);
    }
    assert!(at.options().is_empty());
    line
}

/// Whether at most `most` positions can follow.
fn is_within(position: &Position, most: usize, seen: &mut HashSet<Position>) -> bool {
    let mut unexplored = vec![position.clone()];
    while let Some(next) = unexplored.pop() {
        if seen.len() + unexplored.len() / 20 > most || !next.features().lists_every_move {
            return false;
        }
        unexplored.extend(seen.insert(next.clone()).then(|| next.options()).into_iter().flatten());
    }
    true
}

fn check_solvers(game: &Ruleset, line: &[u32], known: &mut HashMap<Position, Verdict>) {
    let (position, watch) = (Position::start(game).after(line), &mut Watch::none());
    let verdict = plain_verdict(&position, known);
    let appraised = game.appraise(&[line.to_vec()], WORK, watch).unwrap();
    assert_eq!(appraised, [Appraisal::Proved(verdict)], "{game} after {line:?}");
    let Status::Turn(side) = position.status() else { return };

    let after: Vec<Verdict> =
        position.options().iter().map(|next| plain_verdict(next, known)).collect();
    let moves = || position.move_names().into_iter().zip(&after);
    let wins =
        moves().filter(|(_, it)| Side::winning(it.score) == Some(side)).map(|(name, _)| name);
    let solution = Solution { verdict, winning_moves: wins.collect(), may_be_more: false };
    assert_eq!(game.solve(line, WORK, watch), Ok(solution), "{game} after {line:?}");

    let (reply, is_proved) =
        game.reply(line, Level::Perfect, Seed(1), WORK, watch).unwrap().unwrap();
    let chosen = moves().find(|(name, _)| *name == reply).unwrap().1;
    assert!(
        is_proved && after.iter().all(|other| other.merit(side) <= chosen.merit(side)),
        "{game} after {line:?}"
    );
}

#[test]
fn every_game_ends_reads_back_and_is_solved_as_plain_minimax_solves_it() {
    let names = [Ruleset::examples(List::Gallery), SMALL_CASES.concat(), LARGER_CASES.concat()];
    for game in both_conventions(&names.concat()) {
        assert_eq!(game.to_string().parse(), Ok(game.clone()));
        let (start, mut known) = (Position::start(&game), HashMap::new());
        let has_cycles = start.features().has_cycles;
        if has_cycles && start.move_count() < 10 {
            known = plain_verdicts_with_cycles(&start);
        }
        let is_checkable = |position: &Position, known: &HashMap<_, _>| match has_cycles {
            true => known.contains_key(position),
            false => is_within(position, 2000, &mut HashSet::new()),
        };
        for seed in 0..if start.move_count() > 50 { 2 } else { 12 } {
            let line = random_game(&start, seed);
            assert_eq!(start.read_line(&start.write_line(&line)), Ok(line.clone()));
            let late = (0..=line.len()).rev().map(|played| &line[..played]);
            let late: Vec<_> =
                late.take_while(|line| is_checkable(&start.after(line), &known)).collect();
            late.into_iter().for_each(|line| check_solvers(&game, line, &mut known));
        }
    }
}

#[test]
fn every_level_makes_legal_moves_and_takes_a_win_in_one() {
    for game in Ruleset::examples(List::Gallery).iter().map(|name| name.parse::<Ruleset>().unwrap())
    {
        let start = Position::start(&game);
        for (seed, level) in
            (0..).zip([Level::Beginner, Level::Casual, Level::Strong, Level::Perfect])
        {
            let mut line = random_game(&start, seed);
            let end = start.after(&line).status();
            line.pop();
            let (reply, _) =
                game.reply(&line, level, Seed(seed), 500_000, &mut Watch::none()).unwrap().unwrap();
            let before = start.after(&line);
            let after = before.after(&before.read_line(&reply).unwrap());
            let could_win =
                before.status().mover().is_some_and(|side| end == Status::Over(side.sign()));
            assert!(!could_win || after.status() == end, "{game}, {level:?}");
        }
    }
}

/// The leaves of the smallest decision tree, its least depth, and the leaves of the whole tree.
fn plain_measures(
    position: &Position,
    merged: bool,
    known: &mut HashMap<Position, Verdict>,
) -> [u64; 3] {
    let Status::Turn(side) = position.status() else { return [1, 0, 1] };
    let (mut options, mut met) = (position.options(), HashSet::new());
    options.retain(|next| !merged || met.insert(next.canonical()));
    let below: Vec<[u64; 3]> =
        options.iter().map(|next| plain_measures(next, merged, known)).collect();
    let is_win = |next: &Position| Side::winning(plain_verdict(next, known).score) == Some(side);
    let wins: Vec<_> =
        options.iter().map(is_win).zip(&below).filter(|it| it.0).map(|it| it.1).collect();
    let least = |at: usize| wins.iter().map(|it| it[at]).min();
    let all = |at: usize| below.iter().map(move |it| it[at]);
    [least(0).unwrap_or(all(0).sum()), 1 + least(1).or(all(1).max()).unwrap(), all(2).sum()]
}

#[test]
fn the_census_and_the_smallest_proof_agree_with_plain_counts() {
    for game in both_conventions(&SMALL_CASES.concat()) {
        let (start, watch) = (Position::start(&game), &mut Watch::none());
        let census = game.census(MOST_POSITIONS, watch).unwrap();
        for (merged, found) in [(false, &census.plain), (true, &census.symmetric)] {
            let plain =
                plain_measures(&start, merged, &mut HashMap::new()).map(|count| count.to_string());
            assert_eq!(
                [found.decision_complexity.clone(), census.depth.to_string(), found.games.clone()],
                plain,
                "{game}"
            );
        }
        let mut reached = HashSet::new();
        is_within(&start, usize::MAX, &mut reached);
        let boards: HashSet<String> =
            reached.iter().map(|it| format!("{:?}", it.diagram())).collect();
        let is_impartial = ["nim", "cram", "kayles", "sylver"]
            .iter()
            .any(|name| game.with_misere(false).to_string().starts_with(name));
        let distinct = if is_impartial { boards.len() } else { reached.len() };
        let shapes = || reached.iter().map(Position::canonical).collect::<HashSet<_>>().len();
        let distinct = if matches!(start.diagram(), crate::games::Diagram::Sprouts(_)) {
            shapes()
        } else {
            distinct
        };
        assert_eq!(census.plain.positions, distinct as u64, "{game}");

        for (merged, measures) in [(false, &census.plain), (true, &census.symmetric)] {
            assert_eq!(
                proof_leaves(&game, merged).to_string(),
                measures.decision_complexity,
                "{game}"
            );
        }
    }
}

fn proof_leaves(game: &Ruleset, merges_symmetric: bool) -> usize {
    let proof = game.prove(&[], merges_symmetric, 100_000, WORK, &mut Watch::none()).unwrap();
    let parents: HashSet<u32> = proof.iter().map(|&(parent, _)| parent).collect();
    proof.len() + 1 - parents.len()
}

#[test]
fn symmetric_moves_are_merged_before_the_smallest_proof_is_chosen() {
    assert_eq!(
        [false, true].map(|merged| proof_leaves(&Ruleset::TIC_TAC_TOE, merged)),
        [10_812, 1_133]
    );
}
