//! Runs the examples in the table of limits. Those that are links are for the browser tests.

mod common;

/// `⟨x·3⟩` is `xxx`.
fn spelled_out(example: &str) -> String {
    let Some((before, rest)) = example.split_once('⟨') else { return example.to_owned() };
    let (run, after) = rest.split_once('⟩').unwrap();
    let (text, count) = run.split_once('·').unwrap();
    format!("{before}{}{}", text.repeat(count.parse().unwrap()), spelled_out(after))
}

#[test]
fn each_example_is_refused_with_a_limit_that_its_row_states() {
    let table = std::fs::read_to_string("../../docs/limits.md").unwrap();
    let mut tested = 0;
    for row in table.lines().filter(|row| row.ends_with("` |") && !row.contains("`#/")) {
        let cells: Vec<&str> = row.split('|').map(str::trim).collect();
        let message = common::refusal(&spelled_out(cells[3].trim_matches('`')));
        let stated =
            cells[2].split([' ', ';', '`', '*', '×']).map(|word| word.trim_end_matches([',', '.']));
        let mut figures =
            stated.filter(|word| word.starts_with(|first: char| first.is_ascii_digit()));
        let said = message.split_once("limit").map_or("", |(_, after)| after);
        assert!(figures.any(|figure| said.contains(figure)), "{row}\n{message}");
        tested += 1;
    }
    assert!(tested > 25);
}

#[test]
fn the_limits_themselves_are_allowed() {
    for example in [
        "knight --board 256x1 --from a1 --moves 10000",
        "mastermind next ⟨1122=1,0;·32⟩",
        "mastermind score 11111111 CCCCCCCC --pegs 8 --colors 12",
        "tree solve mnk(19,19,1)",
        "tree solve nim(⟨1,·11⟩1000000)",
        "tree search --seed 1 --levels 5 --branching 6",
        "tree search [1,⟨7·15⟩]",
        "value 18446744073709551615",
        "value hackenbush(⟨B·128⟩)+toads(⟨T·64⟩)",
        "value ⟨(·99⟩1⟨)·99⟩",
        "heaps subtract(1,1000)",
    ] {
        assert!(common::answer(&spelled_out(example)).is_object(), "{example}");
    }
}
