use super::Symbols;
use crate::mastermind::Rules;

fn own(list: &str) -> Symbols {
    let rules = Rules::new(4, Symbols::count(list).unwrap(), true).unwrap();
    Symbols::read(rules, list).unwrap()
}

#[test]
fn a_set_is_listed_by_symbol_by_range_or_by_name() {
    for (list, letters) in [
        ("rgbyop", "RGBYOP"),
        ("R, G, B, Y, O and P", "RGBYOP"),
        ("0-5", "012345"),
        ("a to h", "ABCDEFGH"),
        ("black white red blue green yellow", "KWRBGY"),
        ("Red; light blue; lime; brown; blue", "RILNB"),
        ("🔴🟢🔵⚪", "RGBW"),
        ("Červená, černá, bílá", "ČEB"),
    ] {
        let symbols = own(list);
        assert_eq!(symbols.letters(), letters, "{list}");
        assert_eq!(own(&symbols.to_string()), symbols, "{list}");
    }
    assert!(own("123456").is_usual());
}

#[test]
fn every_code_reads_back_from_its_symbols_and_from_its_names() {
    let sets = ["RGBYWK", "543210", "red, light blue, lime, black, blue", "Červená černá bílá"];
    for symbols in sets.map(own).into_iter().chain([Symbols::usual(Rules::CLASSIC)]) {
        for code in symbols.rules().codes() {
            assert_eq!(symbols.read_code(&symbols.write(code).to_lowercase()), Ok(code));
            let names: Option<Vec<&str>> = code.colours().map(|c| symbols.name(c)).collect();
            if let Some(names) = names {
                assert_eq!(symbols.read_code(&names.join(" ").to_uppercase()), Ok(code));
            }
        }
    }
}

#[test]
fn only_a_row_that_could_be_taken_otherwise_is_doubtful() {
    let is_plain = |text| Symbols::usual(Rules::CLASSIC).read_typed_rows(text).unwrap()[0].is_plain;
    for text in ["1122=1,0", "1122=B", "1122=1b2w", "1122 1 0", "1122=2 black and 1 white"] {
        assert!(is_plain(text), "{text}");
    }
    for text in ["RRBB=1,0", "1122=-", "1122=--", "1122=2B", "1122=1 red", "1122=1A1B"] {
        assert!(!is_plain(text), "{text}");
    }
}
