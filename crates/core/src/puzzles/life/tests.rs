use super::*;
use crate::base::{Seed, Watch};
use proptest::prelude::*;

fn cells(text: &str) -> Cells {
    text.parse::<Pattern>().unwrap().cells
}

fn at(pattern: &str, generation: u64) -> Universe {
    let mut universe = Universe::new(&cells(pattern), Rule::LIFE).unwrap();
    universe.go_to(generation, &mut Watch::none()).unwrap();
    universe
}

fn soup(seed: u32) -> Cells {
    let mut dice = Seed(seed).dice(0);
    (0..200)
        .map(|_| Cell { x: i64::from(dice.roll(24)) - 9, y: i64::from(dice.roll(20)) - 17 })
        .collect()
}

/// LifeWiki.
#[test]
fn the_classics_have_their_known_populations() {
    let runs = [
        ("R-pentomino", 1103),
        ("acorn", 5206),
        ("diehard", 129),
        ("diehard", 130),
        ("Gosper glider gun", 3_000_000_000),
    ];
    assert_eq!(
        runs.map(|(name, generation)| at(name, generation).population()),
        [116, 633, 2, 0, 500_000_036]
    );
    let far = at("glider", Universe::LAST_GENERATION).bounds().unwrap();
    assert_eq!(far.map(|corner| corner.x), [250_000_000_000_000, 250_000_000_000_002]);
}

#[test]
fn hashlife_agrees_with_the_plain_rule_forward_and_back() {
    for (seed, rule) in
        (0..).zip(["Life", "b36s23", "34678/3678", "B2/S", "B1/S012345678", "S08/B38"])
    {
        let rule: Rule = rule.parse().unwrap();
        let plain: Vec<Cells> =
            std::iter::successors(Some(soup(seed)), |cells| Some(rule.step(cells)))
                .take(70)
                .collect();
        let mut universe = Universe::new(&plain[0], rule).unwrap();
        for generation in [1, 2, 7, 69, 64, 0, 33] {
            universe.go_to(generation as u64, &mut Watch::none()).unwrap();
            assert_eq!(
                universe.cells(1_000_000).as_ref(),
                Some(&plain[generation]),
                "{rule} at {generation}"
            );
            let coarse: Cells = plain[generation]
                .iter()
                .map(|cell| Cell { x: cell.x >> 4, y: cell.y >> 4 })
                .collect();
            assert_eq!(universe.blocks([-999, 999].map(|end| Cell { x: end, y: end }), 4), coarse);
        }
    }
}

#[test]
fn a_small_memory_is_swept_and_then_gives_out() {
    let mut universe = Universe::within(&cells("r-pentomino"), Rule::LIFE, 6000).unwrap();
    assert_eq!(universe.go_to(1103, &mut Watch::none()), Ok(()));
    assert!(universe.population() == 116 && universe.size() <= 6000);
    let mut chaos = Universe::within(&soup(1), "Seeds".parse().unwrap(), 6000).unwrap();
    assert_eq!(chaos.go_to(1_000_000, &mut Watch::none()), Err(RunError::TooLarge));
}

#[test]
fn files_read_as_golly_and_lifewiki_write_them() {
    let glider = cells("glider");
    for text in [
        "\u{feff}#N Glider\r\n#C A comment with $ and !\r\nx = 3, y = 3, rule = B3/S23\r\nbob$2b\r\no$3o!\r\nAnything.",
        "X=3,Y=3,RULE=23/3\nBO$2BO$3O!",
        "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
        "bo$2bo$3o",
        "!Name: Glider\r\n!\r\n.O\r\n..O\r\nOOO\r\n",
        ".*./..*/***",
    ] {
        assert_eq!(cells(text), glider, "{text}");
    }
    assert_eq!(cells("O\n\nO"), cells("o2$o!"));
    for seed in 0..5 {
        let rule = "HighLife".parse().unwrap();
        let soup = soup(seed);
        let rle = Pattern::rle(&soup, rule);
        assert!(rle.lines().all(|line| line.len() <= 70));
        assert_eq!(
            rle.parse(),
            Ok(Pattern { cells: soup.clone(), rule: Some(rule), read_as: None })
        );
        assert_eq!(
            Pattern::runs(&cells(&Pattern::plaintext(&soup).unwrap())),
            Pattern::runs(&soup)
        );
    }
    for (text, cause) in [
        ("unicorn", "“unicorn” is not a pattern"),
        ("x=1,y=1\n2?!", "“?” is not a cell"),
        ("9999999o!", "limit"),
        ("x=1,y=1,rule=B03/S2\no!", "B0"),
    ] {
        assert!(text.parse::<Pattern>().unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn grids_and_other_programs_files_are_read_and_say_how() {
    for (text, remark) in [
        ("010/001/111", "a grid 3 wide and 3 high, with “1” alive"),
        ("0 1 0\n0 0 1\n1 1 1", "spaces only as gaps"),
        ("010 001 111", "3 wide and 3 high"),
        ("[[0, 1, 0],\n [0, 0, 1],\n [1, 1, 1]]", "3 wide and 3 high"),
        ("0;1;0\r\n0;0;1\r\n1;1;1\r\n", "3 wide and 3 high"),
        (",x,\n,,x\nx,x,x", "“x” alive"),
        (".#.\n..#\n###", "“#” alive"),
        ("# A glider\n010\n001\n111", "are comments"),
        (" #\n  #\n###", "spaces dead"),
        ("x = 3, y = 3\nbx$2by$3z!", "every letter but b alive"),
        ("x = 3, y = 3, rule = LifeHistory\nBAD$2BC$2AE!", "LifeHistory"),
        ("x = 3, y = 3\nbo$2bo$3o!\nx = 2, y = 2\n2o$2o!", "nothing after the first “!”"),
        ("bo$2bo$3o!5o", "nothing after the first “!”"),
        ("#Life 1.05\n#P 0 0\n.*\n..*\n***", ""),
        ("#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2", ""),
        ("```rle\nbo$2bo$3o!\n```", ""),
    ] {
        let pattern: Pattern = text.parse().unwrap();
        assert_eq!(pattern.cells, cells("glider"), "{text}");
        let read_as = pattern.read_as.map(|remark| remark.to_string()).unwrap_or_default();
        assert!(read_as.contains(remark) && read_as.is_empty() == remark.is_empty(), "{read_as}");
    }
    assert_eq!(cells("##\n##"), cells("block"));
}

#[test]
fn other_formats_and_families_of_rules_are_refused_by_name() {
    let with_rule = |rule: &str| format!("x = 2, y = 1, rule = {rule}\n2A!");
    for (text, name) in [
        ("#MCell 4.20\n#L 3A".to_owned(), "MCell"),
        ("[M2] (golly 4.2)\n***$\n4 1 0 0 0".to_owned(), "macrocell"),
        (with_rule("345/2/4"), "Generations"),
        (with_rule("B2/S/C3"), "Generations"),
        (with_rule("g3b2s"), "Generations"),
        (with_rule("B3/S23:T20,20"), "bounded"),
        (with_rule("B2-a/S12"), "non-totalistic"),
        (with_rule("B2/S34H"), "hexagonal"),
        (with_rule("R5,C0,M1,S34..58,B34..45,NM"), "Larger than Life"),
    ] {
        assert!(text.parse::<Pattern>().unwrap_err().to_string().contains(name), "{text}");
    }
}

#[test]
fn a_chart_leaves_the_universe_at_its_generation() {
    let mut universe = at("diehard", 129);
    let populations = universe.populations(&[0, 130], &mut Watch::none());
    assert_eq!(populations, Ok(vec![(0, 7), (130, 0)]));
    assert_eq!(universe.population(), 2);
}

#[test]
fn objects_are_named_with_their_periods() {
    let named = |pattern: &str, generation| {
        let found = objects(&at(pattern, generation).cells(9999).unwrap(), Rule::LIFE);
        found
            .iter()
            .map(|object| {
                format!(
                    "{} {} p{}",
                    object.count,
                    object.name.as_deref().unwrap_or("?"),
                    object.period.unwrap_or(0)
                )
            })
            .collect::<Vec<_>>()
            .join(", ")
    };
    assert_eq!(
        named("r-pentomino", 1103),
        "8 block p1, 6 glider p4, 4 beehive p1, 4 blinker p2, 1 boat p1, 1 loaf p1, 1 ship p1"
    );
    for (name, period) in [
        ("pulsar", 3),
        ("pentadecathlon", 15),
        ("toad", 2),
        ("beacon", 2),
        ("heavyweight spaceship", 4),
        ("eater", 1),
    ] {
        for generation in 0..=period {
            assert_eq!(named(name, generation), format!("1 {name} p{period}"));
        }
    }
    let lwss = &objects(&cells("lwss"), Rule::LIFE)[0];
    assert_eq!((lwss.kind, lwss.shift), (Kind::Spaceship, [2, 0]));
    assert_eq!(named("acorn", 0), "1 ? p0");
}

#[test]
fn an_old_file_gives_its_rule_in_a_comment() {
    let rule = |text: &str| text.parse::<Pattern>().unwrap().rule.map(|rule| rule.to_string());
    assert_eq!(rule("#r 23/36\nx = 3, y = 1\n3o!").as_deref(), Some("B36/S23"));
    assert_eq!(rule("#R -1 0\nx = 3, y = 1\n3o!"), None);
}

#[test]
fn a_gun_is_known_at_any_generation_with_its_gliders() {
    let mut gun = cells("gosper-gun");
    for generation in 0..125 {
        let found = objects(&gun, Rule::LIFE);
        assert!(
            found.iter().any(|object| (object.kind, object.period) == (Kind::Gun, Some(30))),
            "{generation}"
        );
        assert!(
            found
                .iter()
                .all(|object| object.kind == Kind::Gun || object.name.as_deref() == Some("glider"))
        );
        gun = Rule::LIFE.step(&gun);
    }
    assert_eq!(objects(&cells("r-pentomino"), Rule::LIFE)[0].kind, Kind::Changing);
}

#[test]
fn a_cell_or_a_generation_that_is_too_far_is_refused() {
    let far = Cells::from([Cell { x: i64::MIN, y: 0 }]);
    assert_eq!(Universe::new(&far, Rule::LIFE).err(), Some(RunError::TooLarge));
    assert_eq!(at("glider", 0).go_to(u64::MAX, &mut Watch::none()), Err(RunError::TooLarge));
}

fn any_rule() -> impl Strategy<Value = Rule> {
    prop_oneof![Just("B3/S23".to_owned()), "B[1-8]{0,3}/S[0-8]{0,4}"]
        .prop_map(|text| text.parse().unwrap())
}

proptest! {
    #![proptest_config(crate::base::seeded_cases(60))]

    #[test]
    fn hashlife_agrees_with_any_rule_stepped_plainly(
        seed: u32,
        rule in any_rule(),
        visits in proptest::collection::vec(0_usize..40, 1..5),
    ) {
        let mut plain = vec![soup(seed)];
        let mut universe = Universe::new(&plain[0], rule).unwrap();
        for generation in visits {
            while plain.len() <= generation {
                plain.push(rule.step(plain.last().unwrap()));
            }
            let cells = &plain[generation];
            universe.go_to(generation as u64, &mut Watch::none()).unwrap();
            prop_assert_eq!(&universe.cells(u32::MAX).unwrap(), cells);
            prop_assert_eq!(universe.population(), cells.len() as u128);
            let (first, (width, height)) = Pattern::frame(cells);
            let last = Cell { x: first.x + width - 1, y: first.y + height - 1 };
            prop_assert_eq!(universe.bounds(), (!cells.is_empty()).then_some([first, last]));
        }
    }
}
