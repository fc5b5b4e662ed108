//! Graphs that are pasted, dropped or opened, and a file of many.

use std::fs;

use tempfile::tempdir;

use crate::driver::Driver;

#[test]
fn a_pasted_plan_shows_how_it_was_read() {
    let mut driver = Driver::new(8, 2, "");
    driver.paste("(2,4),(5,7)").shows("Read as 2 days: 2,4/5,7.").has_plan("2,4/5,7");
    driver.paste("2,4\n5,9").shows("'9' on day 2 is not a house");
}

#[test]
fn a_pasted_graph_of_any_format_becomes_the_board() {
    for text in [
        "hall den\nden loft",
        "0 1\n1 2",
        "1 -> 2\n2 -> 3",
        "graph { a -- b -- c }",
        "Bg",
        "p edge 3 2\ne 1 2\ne 2 3",
        ",from,to\n0,a,b\n1,b,c",
    ] {
        let mut driver = Driver::new(8, 2, "1");
        driver.paste(text).shows("Read 3 houses and 2 edges.").keys("u").has_plan("1");
        driver.keys("n").paste(text).keys("\n").shows("Graph of 3 houses and 2 edges");
    }
}

#[test]
fn a_doubtful_paste_asks_for_its_format() {
    let mut driver = Driver::new(8, 2, "");
    driver.paste("3 2\n0 1\n1 2").shows("may count the rest").shows("contest");
    driver.keys("\tcontest one-way\n");
    assert_eq!(driver.work(), "rat 'graph:0 -> 1/1 -> 2' --traps 2");
}

#[test]
fn a_file_of_many_graphs_is_browsed_from_any_tab() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("all.g6");
    fs::write(&path, "DhC\nBw\nCF\n").unwrap();
    let mut driver = Driver::new(8, 1, "");
    driver.keys("2").input(ratgrid::tui::Input::Key(ratgrid::tui::Key::Ctrl('o')));
    driver.paste(&path.to_string_lossy()).keys("\n↓");
    insta::assert_snapshot!(driver.rest().screen());
    driver.keys("\n").shows("3 houses and 3 edges, 1 trap");
    driver.keys("O↓\n").shows("4 houses and 3 edges").keys("O\x1b").shows("Day 1");
}

#[test]
fn the_command_line_opens_on_the_list_with_its_rules() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("all.g6");
    fs::write(&path, "DhC\nBw\n").unwrap();
    let arguments = format!("rat --graph {} --traps fewest", path.display());
    Driver::opened_in(folder.path(), &arguments)
        .shows("2 graphs")
        .keys("↓\n")
        .shows("2 traps a day can win");
}
