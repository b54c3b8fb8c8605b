//! Coders for the types that transforms build of their users' types.
//!
//! Where a transform is applied, the compiler still knows the parts of such a type. So the
//! transform leaves a recipe there, and only the parts need coders of their own.

use std::collections::HashMap;

use portable_runner::coders::{Codec, MissingCoder, Registration, codec, learn, register, submit};

use crate::transforms::Side;
use crate::{
    Candidates, CountAccumulator, Element, Key, MeanAccumulator, Overflow, SumAccumulator,
};
use crate::{KeyValue, Pane, Timestamp, Timing, Window, Windowed};

crate::coder!(Timestamp(millis));
crate::coder!(Window { start, end });
crate::coder!(Pane { index, timing });
crate::coder!(
    enum Timing {
        Early,
        OnTime,
        Late,
    }
);
submit!(Registration(|| {
    register::<(i32, Timestamp)>();
    register::<(i64, Timestamp)>();
    register::<(f64, Timestamp)>();
}));
crate::coder!(CountAccumulator(count));
crate::coder!(MeanAccumulator { count, sum, lost });
crate::coder!(Overflow(type_name));

pub fn pair<A: Element, B: Element>() {
    learn(|| Ok(codec::<A>()?.and(codec::<B>()?)));
}

fn list<T: Element>() {
    learn(|| Ok(codec::<T>()?.list()));
}

/// What `AsMap` sends, and what it gives.
pub fn as_map<P: KeyValue<Key: Key>>() {
    pair::<P::Key, P::Value>();
    pair::<u32, P>();
    map::<P::Key, P::Value>();
}

fn map<K: Key, V: Element>() {
    learn::<HashMap<K, V>>(|| {
        let entries = codec::<K>()?.and(codec::<V>()?).list();
        Ok(entries.standing_for(
            |map: &HashMap<K, V>| Vec::from_iter(map.clone()),
            HashMap::from_iter,
        ))
    });
}

/// What `Latest` combines, and what its combiner gives.
pub fn latest<T: Element>() {
    pair::<Timestamp, T>();
    combiners::<T>();
}

pub fn windowed<T: Element>() {
    learn(|| {
        let parts = codec::<T>()?.and(codec()?).and(codec()?).and(codec()?);
        Ok(parts.standing_for(
            |it: &Windowed<T>| (((it.value.clone(), it.timestamp), it.window), it.pane),
            |(((value, timestamp), window), pane)| Windowed {
                value,
                timestamp,
                window,
                pane,
            },
        ))
    });
}

fn result<A: Element, B: Element>() -> Result<Codec<Result<A, B>>, MissingCoder> {
    let both = codec::<A>()?.optional().and(codec::<B>()?.optional());
    Ok(both.standing_for(
        |result: &Result<A, B>| (result.clone().ok(), result.clone().err()),
        |(ok, error)| ok.ok_or_else(|| error.expect("one of the two was written")),
    ))
}

/// What `CoGroupByKey` sends, and what it gives.
pub fn co_group<K: Key, A: Element, B: Element>() {
    learn(|| {
        let apart = |side: &Side<A, B>| match side.clone() {
            Side::Left(left) => Ok(left),
            Side::Right(right) => Err(right),
        };
        Ok(result()?.standing_for(apart, |it| it.map_or_else(Side::Right, Side::Left)))
    });
    learn(|| Ok(codec::<A>()?.list().and(codec::<B>()?.list())));
    pair::<K, (Vec<A>, Vec<B>)>();
}

/// The accumulators and outputs that the built-in combiners have for inputs of type `T`.
pub fn combiners<T: Element>() {
    list::<T>();
    learn(|| Ok(codec::<T>()?.optional()));
    learn(result::<T, Overflow>);
    learn(|| Ok(codec::<Vec<T>>()?.standing_for(|it: &Candidates<T>| it.0.clone(), Candidates)));
    learn(|| {
        Ok(codec::<T>()?.and(codec()?).standing_for(
            |it: &SumAccumulator<T>| (it.total.clone(), (it.wraps, it.float_sum, it.lost)),
            |(total, (wraps, float_sum, lost))| SumAccumulator {
                total,
                wraps,
                float_sum,
                lost,
            },
        ))
    });
}

/// Leaves the recipe for a tuple of any length.
macro_rules! learn_tuple {
    ($($part:ty: $index:tt),+) => {
        portable_runner::coders::learn(|| {
            let parts = ($(portable_runner::coders::codec::<$part>()?,)+);
            let writers = ($(parts.$index.write.clone(),)+);
            Ok(portable_runner::coders::Codec::new(
                move |tuple: &($($part,)+), out| { $((writers.$index)(&tuple.$index, out);)+ },
                move |bytes| Ok(($((parts.$index.read)(bytes)?,)+)),
            ))
        })
    };
}
pub(crate) use learn_tuple;
