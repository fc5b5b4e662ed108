//! Lists of primes.

/// The primes below 10,404. No answer has a larger prime factor; see `docs/elves.md`.
pub static SMALL: [u32; 1274] = {
    let (mut primes, mut count, mut candidate) = ([0; 1274], 0, 2);
    while count < primes.len() {
        let mut index = 0;
        while index < count
            && primes[index] * primes[index] <= candidate
            && candidate % primes[index] != 0
        {
            index += 1;
        }
        if index == count || primes[index] * primes[index] > candidate {
            primes[count] = candidate;
            count += 1;
        }
        candidate += 1;
    }
    primes
};

/// The primes up to `limit`, by the sieve of Eratosthenes on odd numbers.
pub fn up_to(limit: u32) -> Vec<u32> {
    let mut is_composite = fixedbitset::FixedBitSet::with_capacity((limit as usize).div_ceil(2));
    for odd in (3..=limit.isqrt() as usize).step_by(2) {
        if !is_composite[odd / 2] {
            (odd * odd / 2..is_composite.len())
                .step_by(odd)
                .for_each(|index| is_composite.insert(index));
        }
    }
    // The place of 1, which is not prime, serves for 2.
    is_composite
        .zeroes()
        .map(|index| (2 * index as u32 + 1).max(2))
        .filter(|&prime| prime <= limit)
        .collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_two_lists_agree_and_the_small_one_is_long_enough() {
        assert_eq!(super::up_to(101 * 103), super::SMALL);
    }
}
