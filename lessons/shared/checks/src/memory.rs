//! Measures an accumulator in bytes, which a hand-written `Debug` cannot hide.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::fmt::Debug;
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// An accumulator may hold this many bytes for each character that it may print. That is room
/// enough for a map or a list of `u64` zeros whose `Debug` is derived.
pub const BYTES_PER_CHARACTER: usize = 4;

/// Fails an accumulator that prints more than `characters`, or whose copy takes more than
/// [`BYTES_PER_CHARACTER`] bytes for each of them. The error is two rows for a case's message.
///
/// Bytes on the heap count only with the feature `count-bytes`, which the course's lessons have.
///
/// ```
/// assert!(checks::check_size(&[0; 10], 30).is_ok() && checks::check_size(&[0; 11], 30).is_err());
/// ```
pub fn check_size(accumulator: &(impl Clone + Debug), characters: usize) -> Result<(), String> {
    let printed = format!("{accumulator:?}").len();
    compare(printed, characters, "printed characters")?;
    compare(
        bytes_of(accumulator),
        characters.saturating_mul(BYTES_PER_CHARACTER),
        "bytes",
    )
}

fn compare(size: usize, allowed: usize, unit: &str) -> Result<(), String> {
    match size <= allowed {
        true => Ok(()),
        false => Err(format!("  size      {size} {unit}\n  allowed   {allowed}")),
    }
}

fn bytes_of<T: Clone>(value: &T) -> usize {
    size_of::<T>() + allocated_by(&|| _ = black_box(value.clone()))
}

static THREADS_COUNTING: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static ALLOCATED: Cell<usize> = const { Cell::new(0) };
}

pub(crate) fn allocated_by(call: &dyn Fn()) -> usize {
    let before = ALLOCATED.get();
    THREADS_COUNTING.fetch_add(1, Relaxed);
    call();
    THREADS_COUNTING.fetch_sub(1, Relaxed);
    ALLOCATED.get().wrapping_sub(before)
}

// A program has only one allocator, so a project that has its own leaves the feature off.
#[cfg_attr(any(test, feature = "count-bytes"), global_allocator)]
#[allow(dead_code, reason = "it is unused without the feature")]
static ALLOCATOR: Counting = Counting;

struct Counting;

// Every allocation of a case comes through here unoptimised, so the usual path makes few calls.
#[inline(always)]
fn count(bytes: usize) {
    if THREADS_COUNTING.load(Relaxed) > 0 {
        ALLOCATED.set(ALLOCATED.get().wrapping_add(bytes));
    }
}

// SAFETY: each method hands its arguments to `System` unchanged, and counting allocates nothing.
unsafe impl GlobalAlloc for Counting {
    #[inline(always)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size());
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    #[inline(always)]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size());
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc_zeroed(layout) }
    }

    #[inline(always)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size.saturating_sub(layout.size()));
        // SAFETY: the caller keeps the same contract.
        unsafe { System.realloc(block, layout, size) }
    }

    #[inline(always)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}

#[cfg(test)]
mod tests {
    use std::fmt;

    use mini_pipeline::{Schedule, prelude::*};

    use super::*;
    use crate::Budget;

    #[derive(Clone)]
    struct Quiet(Vec<u32>);

    impl fmt::Debug for Quiet {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("small")
        }
    }

    fn verdict(fresh: Vec<u32>, join: fn(Quiet, Quiet) -> Quiet) -> Result<(), String> {
        let inputs = Pipeline::new().apply(Create::of((0..500).map(|n| Quiet(vec![n]))));
        let all = inputs.apply(Combine::globally(BinaryFn::new(Quiet(fresh), join)));
        let budget = Budget::on_workers(4).accumulator_size(400);
        budget.covers(&all.trace(Schedule::even(4)).1)
    }

    #[test]
    fn a_copy_is_measured_with_all_that_it_owns() {
        assert_eq!(bytes_of(&7_u64), 8);
        let nested = vec![vec![1_u8; 1000]; 2];
        assert_eq!(bytes_of(&nested), 3 * size_of::<Vec<u8>>() + 2000);
    }

    #[test]
    fn a_short_debug_text_hides_no_list_from_a_budget() {
        let message = verdict(vec![], |a, b| Quiet([a.0, b.0].concat())).unwrap_err();
        assert!(
            message.contains("in bytes: 2000      allowed: 1600"),
            "{message}"
        );
    }

    #[test]
    fn room_that_a_fresh_accumulator_has_is_not_growth() {
        assert_eq!(verdict(vec![0; 5000], |a, _| a), Ok(()));
    }

    #[test]
    fn a_short_debug_text_hides_no_list_from_check_size() {
        assert_eq!(check_size(&Quiet(vec![0; 50]), 100), Ok(()));
        assert!(
            check_size(&Quiet(vec![0; 101]), 100)
                .unwrap_err()
                .contains("bytes")
        );
    }
}
