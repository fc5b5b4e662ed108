//! Sharing work among threads so that the result does not depend on how many there are.
//!
//! Work is cut into parts by its size alone, and the parts' results are taken in order.

use rayon::prelude::*;

/// How many parts are handed out before their results are taken.
pub const PARTS: usize = 16;

/// A single part is done on this thread, so a small search starts no others.
pub fn in_parts<T: Sync, R: Send>(
    items: &[T],
    size: usize,
    work: impl Fn(&[T]) -> R + Sync + Send,
) -> Vec<R> {
    if items.len() <= size { vec![work(items)] } else { items.par_chunks(size).map(work).collect() }
}

/// Runs `work` compiled for the best instructions that this processor has.
#[inline(always)]
pub fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    pulp::Arch::new().dispatch(work)
}
