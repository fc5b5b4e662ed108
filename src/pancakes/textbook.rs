//! The obvious, slow methods. They share no logic with the rest, which makes them the tests'
//! oracle and the benchmarks' baseline.

use std::collections::HashSet;

/// Tries every cap against every plate.
pub fn every_cap(stacks: &[u32]) -> u64 {
    let minutes = |cap: u32| {
        u64::from(cap) + stacks.iter().map(|stack| u64::from((stack - 1) / cap)).sum::<u64>()
    };
    (1..=stacks.iter().copied().max().unwrap_or(0)).map(minutes).min().unwrap_or(0)
}

/// Breadth-first search over the literal rules: eating and moving in any order, to any plate.
pub fn every_move(stacks: &[u32]) -> u64 {
    let tidy = |mut stacks: Vec<u32>| {
        stacks.retain(|&stack| stack > 0);
        stacks.sort_unstable();
        stacks
    };
    let mut now = vec![tidy(stacks.to_vec())];
    let mut seen: HashSet<_> = now.iter().cloned().collect();
    let mut minutes = 0;
    while !seen.contains(&Vec::new()) {
        let next = now.iter().flat_map(|stacks| one_minute_on(stacks)).map(tidy);
        now = next.filter(|stacks| seen.insert(stacks.clone())).collect();
        minutes += 1;
    }
    minutes
}

fn one_minute_on(stacks: &[u32]) -> Vec<Vec<u32>> {
    let mut tables = vec![stacks.iter().map(|stack| stack - 1).collect()];
    for from in 0..stacks.len() {
        for to in (0..=stacks.len()).filter(|&to| to != from) {
            for count in 1..=stacks[from] {
                let mut table = [stacks, &[0]].concat();
                table[from] -= count;
                table[to] += count;
                tables.push(table);
            }
        }
    }
    tables
}
