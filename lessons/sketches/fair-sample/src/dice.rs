//! Random numbers for your combiner.

// An answer needs only one of the two kinds.
#![allow(dead_code)]

use std::cell::RefCell;
use std::hash::{BuildHasher, RandomState};

use fastrand::Rng;

thread_local! {
    // Workers that shared a seed would all draw the same tickets, so each gets its own.
    static DICE: RefCell<Rng> = RefCell::new(Rng::with_seed(RandomState::new().hash_one(())));
}

/// Any `u64`, each as likely as the next.
pub fn random() -> u64 {
    DICE.with_borrow_mut(|dice| dice.u64(..))
}

/// A number from 0 to `limit - 1`, each as likely as the next. It panics if `limit` is 0.
pub fn below(limit: u64) -> u64 {
    DICE.with_borrow_mut(|dice| dice.u64(..limit))
}

/// Lets the checks give an answer the same verdict every time.
#[cfg(test)]
pub fn reseed(seed: u64) {
    DICE.set(Rng::with_seed(seed));
}
