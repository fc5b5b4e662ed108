//! A small counter for each of a word's houses, held bit by bit so that all change at once.

/// Plane `p` holds bit `p` of every counter.
#[derive(Clone, Copy)]
pub struct BitCounters<const PLANES: usize> {
    planes: [usize; PLANES],
    /// The counters that have overflowed, and so stand for "too many" from then on.
    full: usize,
}

impl<const PLANES: usize> BitCounters<PLANES> {
    pub const ZERO: Self = Self { planes: [0; PLANES], full: 0 };
    pub const MOST: usize = (1 << PLANES) - 1;

    #[inline(always)]
    pub fn add_one(&mut self, mut houses: usize) {
        for plane in &mut self.planes {
            (*plane, houses) = (*plane ^ houses, *plane & houses);
        }
        self.full |= houses;
    }

    #[inline(always)]
    pub fn take_one(&mut self, mut houses: usize) {
        for plane in &mut self.planes {
            (*plane, houses) = (*plane ^ houses, !*plane & houses);
        }
    }

    #[inline(always)]
    pub fn above_zero(&self) -> usize {
        self.planes.iter().fold(self.full, |any, plane| any | plane)
    }

    /// The houses whose counters are from 1 to `most`.
    #[inline(always)]
    pub fn up_to(&self, most: usize) -> usize {
        let most = most.min(Self::MOST);
        let mut above = 0;
        for (bit, plane) in self.planes.iter().enumerate() {
            let is_clear = (most >> bit & 1).wrapping_sub(1);
            above = (plane & above) | ((plane | above) & is_clear);
        }
        self.above_zero() & !(above | self.full)
    }
}
