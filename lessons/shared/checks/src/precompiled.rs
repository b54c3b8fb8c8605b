//! Generic code is compiled where it is first used with some type. Using the lessons' commonest
//! types here compiles it once, with this crate, and not again at each save.

use mini_pipeline::prelude::*;

use crate::{Budget, Data, Draw, Kata, Value, generated, given, typical};

/// Never called. It is public so that the compiler cannot leave it out.
pub fn precompiled(numbers: PCollection<i32>, pairs: PCollection<(&'static str, i32)>) {
    kata(&numbers, numbers.apply(Count::globally()));
    kata(&numbers, numbers.apply(Sum::globally()));
    kata(&numbers, numbers.apply(Mean::globally()));
    kata(&pairs, pairs.apply(Mean::per_key()));
    _ = (
        numbers.apply(Min::globally()),
        numbers.apply(Max::globally()),
    );
    _ = numbers.pipeline().apply(Create::of([0.0])).collect();
    _ = (given(0..1), given(0..=1), given::<i32>([]), given([0]));
    _ = (given([0; 2]), given([0; 3]), given([0; 4]));
    _ = generated(|draw| draw.list(|draw| draw.int_mostly(0..=1, 0..=1)));
    _ = typical(|draw| draw.list(Draw::i32));
    _ = typical(|draw| draw.list(|draw| (draw.station(), draw.i32())));
    crate::assert_contains_in_any_order::<Value>(Vec::new(), Vec::new());
}

fn kata<T: Element, O: Element + Data>(_input: &PCollection<T>, _output: PCollection<O>) {
    let kata = Kata::<Vec<T>, O>::transform(|_| unreachable!(), |_| unreachable!());
    let kata = kata.asserting(|_, _, _| ());
    kata.check(given(Vec::new()), "");
    kata.check_cost(Vec::new(), Budget::on_workers(1), "");
}
