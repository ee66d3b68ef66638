//! Games and heap codes, as people write them.

// Each test program uses only some of the shared helpers.
#[allow(dead_code)]
mod common;

use common::{answer, output, refusal};
use serde_json::{Value, json};

/// Through standard input, so that the text may have spaces.
fn value_of(text: &str) -> Value {
    let done = output("--json value - --steps", text.as_bytes());
    assert_eq!(String::from_utf8_lossy(&done.stderr), "", "{text}");
    serde_json::from_slice(&done.stdout).unwrap()
}

#[test]
fn latex_reads_as_the_plain_notation_does() {
    for (latex, plain) in [
        (r"\{0|1\}", "{0|1}"),
        (r"$\left\{ 0, \ast \,\middle|\, 0 \right\}$", "{0,*|0}"),
        (r"\( G = \{3 \| 2 \mid 1\} \)", "{3||2|1}"),
        (r"\[\lbrace 3 \mid\mid 2 \vert 1 \rbrace\]", "{3||2|1}"),
        (r"-1\tfrac{3}{4} + \frac12 - \frac{-1}{8}", "-7/4 + 1/2 + 1/8"),
        (r"{\uparrow}{\ast} + \ast 2 + \ast_{12}", "^* + *2 + *12"),
        (r"\uparrow^2 - \downarrow^{[3]}", "^<2> - v[3]"),
        (r"3 \cdot \uparrow + \Downarrow", "^"),
        (r"4 \pm 1", "{5|3}"),
        (r"{+}_{2} + \cgminy_{\frac{1}{4}}", "Tiny(2) + Miny(1/4)"),
        (r"\{\emptyset \mid \varnothing\}", "0"),
        (r"\{\mathbf{on} \mid 0\}", "{on|0}"),
        (r"\uparrow^{[\mathbf{on}]}", "{pass|*}"),
        (r"\text{domineering}(2 \times 3) - \{1|0\}", "domineering(2x3) - {1|0}"),
        (r"\{\,|\,\}", "0"),
        ("$1/2$", "1/2"),
        ("↑^2 + ↓^[3]", "^<2> + v[3]"),
        ("∗₁₂ + *_2", "*14"),
        ("G = {1|0}.", "{1|0}"),
        // Here a backslash only parts the rows.
        (r"domineering(..\#.)", "domineering(../#.)"),
    ] {
        assert_eq!(value_of(latex)["value"], value_of(plain)["value"], "{latex}");
    }
    assert_eq!(value_of(r"\{-1,0\mid 1\}")["steps"], value_of("{-1,0|1}")["steps"]);
}

#[test]
fn latex_that_cannot_be_read_is_named_where_it_stands() {
    for (text, cause) in [
        (r"\{0|\alpha\}", r"“\alpha” at character 5"),
        (r"\frac{1+2}{4}", r"“\frac” at character 1"),
        (r"\frac{1}{3}", "not a power of two"),
        (r"\{0|\omega\}", "Infinite games"),
        (r"\{0|1", "“}” is missing"),
        (r"\{1\}", "needs a bar"),
    ] {
        let message = refusal(&format!("value {text}"));
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_side_may_be_marked_empty_or_written_as_a_set() {
    for (text, value) in [
        ("{∅|∅}", "0"),
        ("{ 0 | ∅ }", "1"),
        ("Ø|0", "-1"),
        ("{·|-1}", "-2"),
        ("{1|−}", "2"),
        ("{.5|-.5}", "+-1/2"),
        ("{{0,*}|{0}}", "^*"),
        ("{{0}|{}}", "1"),
        ("{{|}|}", "1"),
    ] {
        assert_eq!(value_of(text)["value"], value, "{text}");
    }
    assert!(refusal("value {∅,0|1}").contains("stands alone"));
    assert!(refusal("value {{1}}").contains("needs a bar"));
}

/// The forms and the order are those of Siegel's *Combinatorial Game Theory*.
#[test]
fn ups_and_tinies_go_on_for_ever() {
    for (first, relation, second) in [
        ("^[on]", "=", "{pass|*}"),
        ("downon", "=", "v[ON]"),
        ("upon*", "=", "{0,pass|0}"),
        ("^[on]", ">", "^[9]"),
        ("^[on]", "<", "^^"),
        ("^<on>", "<", "^<9>"),
        ("^<on>", ">", "Tiny(1)"),
        ("Tiny(on)", "=", "{0||0|off}"),
        ("+_on", "<", "Tiny(1000)"),
        ("Tiny(on)", ">", "0"),
        ("Miny(on)", "=", "{on|0||0}"),
    ] {
        let found = answer(&format!("compare {first} {second}"));
        assert_eq!(found["relation"], relation, "{first} {second}");
    }
}

#[test]
fn what_could_be_taken_two_ways_gets_a_note() {
    for (text, value, note) in [
        ("3*5", "3*5", "Read “3*5” as 3 plus the rest."),
        ("2↑", "2^", "write 2·G."),
        ("-1^", "-1^", "only its first part negative"),
        ("3+-1", "{4|2}", "Read “+-1” as a switch"),
        ("↑2", "^^", "Read “↑2” as 2·↑."),
        ("1 3/4", "7/4", "as 1 + 3/4."),
        ("{0,5|}", "6", "Read “0,5” as two games."),
        ("{{}|}", "0", "Read “{}” as no options."),
        ("nim(1,000)", "*", "Write a thousand as 1000."),
    ] {
        let found = value_of(text);
        assert_eq!(found["value"], value, "{text}");
        assert!(found["read_as"][0].as_str().unwrap().contains(note), "{text}: {found}");
    }
    for plain in ["{0,*|1}", "2*", "1/2^*3", "-1*", "4 ± 1", "+-1", "3·↑", "heat(1,5)", "{0, 5|}"]
    {
        assert_eq!(value_of(plain)["read_as"], Value::Null, "{plain}");
    }
    assert_eq!(answer("compare 0 2^")["read_as"].as_array().unwrap().len(), 1);
    assert!(answer("heaps 4,3")["read_as"][0].as_str().unwrap().contains("as 4.3."));
    assert!(answer("heaps nim --sum 1,000")["read_as"][0].as_str().unwrap().contains("2 heaps"));
}

/// The values of Grundy's game and Lasker's Nim are those in *Winning Ways*, chapter 4.
#[test]
fn a_heap_game_may_be_named() {
    for (names, values) in [
        (["nim", "NIM", "0.333…", "0.(3)"], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]),
        (["lasker", "Lasker's-Nim", "4.333...", "4.3..."], [0, 1, 2, 4, 3, 5, 6, 8, 7, 9]),
        (["grundy", "Grundy’s-game", "GRUNDY", "grundys_game"], [0, 0, 0, 1, 0, 2, 1, 0, 2, 1]),
        (["1,2", "S={1,2}", "subtract{1,2}", "S({1,2})"], [0, 1, 2, 0, 1, 2, 0, 1, 2, 0]),
    ] {
        for name in names {
            assert_eq!(
                answer(&format!("heaps {name} --up-to 9"))["values"],
                json!(values),
                "{name}"
            );
        }
    }
    assert_eq!(answer("heaps nim --up-to 1000")["period"], Value::Null);
    let normal = &answer("heaps nim --sum 1000000,3")["sum"];
    assert_eq!(normal["winning_moves"], json!([{"heap": 1_000_000, "leaves": [3]}]));
    let misere = &answer("heaps nim --misere --sum 1000,1")["sum"];
    assert_eq!(misere["winning_moves"], json!([{"heap": 1000, "leaves": []}]));
    assert!(refusal("heaps dawson").contains("Dawson’s Kayles, Dawson’s chess"));
}
