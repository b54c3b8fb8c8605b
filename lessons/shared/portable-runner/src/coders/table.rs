//! The types of the standard library that have a coder without being asked for.
//!
//! Each combination is compiled on its own, so the list is finite. `docs/runners.md` describes it.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::time::Duration;

use super::register;

/// Repeats some statements with `$name` standing for each type of a list.
macro_rules! for_each {
    ($name:ident in plain $body:block) => {
        for_each!($name in keys $body);
        for_each!($name in [f32, f64, (), i128, u128, isize, Duration] $body);
    };
    ($name:ident in keys $body:block) => {
        for_each!($name in [i8, i16, i32, i64, u8, u16, u32, u64, usize] $body);
        for_each!($name in [bool, char, String, &'static str] $body);
    };
    ($name:ident in common $body:block) => {
        for_each!($name in [i32, i64, u32, u64, usize, f64, String, &'static str] $body);
    };
    ($name:ident in [$($type:ty),*] $body:block) => {
        $({ type $name = $type; $body })*
    };
}

pub(super) fn register_standard_types() {
    for_each!(A in plain {
        register::<A>();
        register::<Option<A>>();
        register::<Vec<A>>();
        for_each!(B in plain { register::<(A, B)>() });
    });
    for_each!(A in keys {
        register::<BTreeSet<A>>();
        register::<HashSet<A>>();
    });
    for_each!(A in common {
        for_each!(B in common {
            register::<(A, Option<B>)>();
            register::<(A, Vec<B>)>();
            register::<Vec<(A, B)>>();
            register::<Option<(A, B)>>();
            for_each!(C in common { register::<(A, B, C)>() });
        });
    });
    for_each!(A in [i64, u64, f64] {
        for_each!(B in [i64, u64, f64] {
            for_each!(C in [i64, u64, f64] {
                for_each!(D in [i64, u64, f64] { register::<(A, B, C, D)>() });
            });
        });
    });
    for_each!(K in [i32, i64, String, &'static str] {
        for_each!(A in common {
            register::<BTreeMap<K, A>>();
            register::<HashMap<K, A>>();
            for_each!(B in common {
                register::<(K, (A, B))>();
                register::<((K, A), B)>();
            });
        });
    });
}
