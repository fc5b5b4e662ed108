//! What is said about a search.

use ratgrid::elves::commentary::{Remark, Topic, fact, news, on_house};
use ratgrid::elves::{Progress, Puzzle, Rule};
use ratgrid::task::Task;

fn puzzle(rule: Rule) -> Puzzle {
    Puzzle::new(34_000_000, rule).expect("a target")
}

fn at(rule: Rule, house: u64) -> Progress {
    Progress::recalled(rule, house, &Task::default()).expect("nothing stops it")
}

fn told(remark: Remark) -> String {
    format!("{}: {}\n", remark.topic.title(), remark.text)
}

#[test]
fn what_is_said_along_the_default_search() {
    let rule = Rule::PART_1;
    let street = [1, 6, 10, 48].map(|house| on_house(rule, house));
    let spans = [(100_000, 121_000), (400_000, 430_000), (725_000, 776_000), (776_000, 780_000)];
    let events =
        spans.into_iter().filter_map(|(since, now)| news(puzzle(rule), &at(rule, now), since));
    let facts = (0..6).filter_map(|turn| fact(puzzle(rule), &at(rule, 500_000), turn));
    let retired = fact(puzzle(Rule::PART_2), &at(Rule::PART_2, 500_000), 0);
    insta::assert_snapshot!(String::from_iter(
        street.into_iter().chain(events).chain(facts).chain(retired).map(told)
    ));
}

#[test]
fn each_new_prime_is_told_once_at_the_first_record_with_all_before_it() {
    let (rule, mut joined) = (Rule::PART_1, Vec::new());
    for record in at(rule, 700_000).records {
        let house = record.house as u64;
        let topic = news(puzzle(rule), &at(rule, house), house - 1).map(|it| it.topic);
        joined.extend((topic == Some(Topic::NewPrime)).then_some(house));
    }
    assert_eq!(joined, [2, 6, 30, 210, 4_620, 120_120]);
}

#[test]
fn a_drought_is_told_once_when_it_becomes_the_longest() {
    let rule = Rule::PART_1;
    let records = at(rule, 720_720).records;
    let longest =
        records.array_windows().map(|[last, next]| next.house - last.house).max().unwrap();
    let first = 720_720 + longest as u64 + 1;
    let topic = |house| news(puzzle(rule), &at(rule, house), house - 1).map(|it| it.topic);
    assert_eq!([first - 1, first, first + 1].map(topic), [None, Some(Topic::Drought), None]);
}

#[test]
fn there_is_always_something_to_say_under_any_rule() {
    for visits in [None, Some(1), Some(2), Some(50), Some(1_000)] {
        let rule = Rule::new(7, visits).unwrap();
        for house in [1, 2, 11, 999, 100_000] {
            let progress = at(rule, house);
            assert!((0..8).all(|turn| fact(puzzle(rule), &progress, turn).is_some()));
            assert!(
                news(puzzle(rule), &progress, 0).is_some()
                    && on_house(rule, house).text.ends_with('.')
            );
        }
    }
}
